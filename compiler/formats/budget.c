#include "formats/budget.h"

#include <string.h>

#include "ir/limits.h"
#include "ir/text.h"

enum { MOST_ERRORS = 100, MOST_EXPANDED_MIB = 256, MOST_COMPARED_WORDS = 50000 };

Budget budget_start(Context *context) {
    return (Budget){.context = context,
                    .earlier_errors = context_diagnostics(context)->error_count};
}

static size_t error_count(const Budget *budget) {
    return context_diagnostics(budget->context)->error_count - budget->earlier_errors;
}

bool budget_has_errors(const Budget *budget) {
    return error_count(budget) > 0;
}

bool budget_remains(const Budget *budget) {
    return !budget->exhausted && error_count(budget) < MOST_ERRORS;
}

const char *budget_suggest(Budget *budget, const char *word, const StringList *candidates) {
    budget->compared_words += candidates->count;
    const char *guess = budget->compared_words <= MOST_COMPARED_WORDS
                            ? closest_word(word, candidates->items, candidates->count)
                            : NULL;
    return guess ? format_string(budget->context, "; did you mean \"%s\"?", guess) : "";
}

static bool exhaust(Budget *budget, Location location, const char *format, int limit) {
    if (!budget->exhausted)
        report_error(budget->context, location, "limit", format, limit);
    budget->exhausted = true;
    return false;
}

bool budget_spend(Budget *budget, size_t bytes, Location location) {
    budget->expanded_bytes += bytes;
    return budget->expanded_bytes <= (size_t)MOST_EXPANDED_MIB << 20 ||
           exhaust(budget, location, "modules or functions expand past the limit of %d MiB of text",
                   MOST_EXPANDED_MIB);
}

bool budget_spend_on_part(Budget *budget, size_t attribute_count, Location location) {
    return budget_spend(budget, PART_COST + attribute_count * attribute_count, location);
}

bool budget_check_nodes(Budget *budget, size_t count, Location location) {
    return count <= LIMIT_NODES ||
           exhaust(budget, location,
                   "the model has more than the limit of %d nodes, counting those that modules or "
                   "functions expand to",
                   LIMIT_NODES);
}

bool budget_check_nesting(Budget *budget, int depth, Location location) {
    return depth <= LIMIT_NESTING ||
           exhaust(budget, location,
                   "subgraphs, modules or functions are nested deeper than the limit of %d",
                   LIMIT_NESTING);
}

bool budget_check_name(Budget *budget, const char *name, Location location) {
    return strnlen(name, LIMIT_NAME_BYTES + 1) <= LIMIT_NAME_BYTES ||
           exhaust(budget, location, "a name is longer than the limit of %d bytes",
                   LIMIT_NAME_BYTES);
}
