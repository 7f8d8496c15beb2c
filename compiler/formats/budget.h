/* Holds a reader to the limits. */
#ifndef INGOT_FORMATS_BUDGET_H
#define INGOT_FORMATS_BUDGET_H

#include "ir/diagnostic.h"

enum { MOST_ATTRIBUTES = 1024 }; /* of one node, where they are found by search */

/* What an expansion spends besides its text, in bytes, so that short names are not free. */
enum { BINDING_COST = 64, PART_COST = 16 };

/* What one import may still use up. A small file can expand into a huge graph, or hold any number
 * of mistakes, and must be refused quickly all the same. */
typedef struct {
    Context *context;
    size_t earlier_errors;
    size_t expanded_bytes, compared_words;
    bool exhausted;
} Budget;

Budget budget_start(Context *context);
bool budget_has_errors(const Budget *budget);

/* False once a limit is passed, or so many errors are reported that the rest would not be read. */
bool budget_remains(const Budget *budget);

/* `; did you mean "x"?`, or "" if nothing is close or the search has grown too dear. */
const char *budget_suggest(Budget *budget, const char *word, const StringList *candidates);

/* Counts text that an expansion repeats. */
bool budget_spend(Budget *budget, size_t bytes, Location location);

/* Counts a node or element that an expansion repeats, with the searches among its attributes. */
bool budget_spend_on_part(Budget *budget, size_t attribute_count, Location location);

/* Each reports a figure past its limit in ir/limits.h, and then returns false. */
bool budget_check_nodes(Budget *budget, size_t count, Location location);
bool budget_check_nesting(Budget *budget, int depth, Location location);
bool budget_check_name(Budget *budget, const char *name, Location location);

#endif
