/* Finds the sizes in each range that the lowered model's conditions allow. */
#include <inttypes.h>

#include "ir/text.h"
#include "passes/dimensions.h"

/* By the conditions that are on this variable alone. */
static bool suits(const Sizes *sizes, const int64_t *values, int position) {
    FOR_EACH (i, sizes->conditions) {
        const SizeCondition *condition = &sizes->conditions.items[i];
        if (condition->after == position && size_is_of_one(condition->spare) &&
            size_value(condition->spare, values) < 0)
            return false;
    }
    return true;
}

static bool check_range(const Compilation *compilation, int position) {
    enum { MOST_TRIED = 1 << 20, SHOWN = 3 };
    const Sizes *sizes = &compilation->graph->model->sizes;
    const SizeVariable *variable = &sizes->variables.items[position];
    int64_t values[MOST_RANGES], first[SHOWN] = {0}, last = 0, count = 0;
    if (variable->high - variable->low > MOST_TRIED)
        return true;
    for (values[position] = variable->low; values[position] <= variable->high; values[position]++)
        if (suits(sizes, values, position)) {
            last = values[position];
            if (count < SHOWN)
                first[count] = last;
            count++;
        }
    const Location location = {compilation->source->location.file, 0};
    if (count == 0)
        return report_error(compilation->context, location, "ranged-size",
                            "no size of \"%s\" from %" PRId64 " to %" PRId64 " suits the model",
                            variable->name, variable->low, variable->high);
    Text text = {.context = compilation->context};
    if (count > 1 && last - first[0] + 1 == count)
        text_print(&text, "%" PRId64 "..%" PRId64, first[0], last);
    else
        for (int64_t i = 0; i < count && i < SHOWN; i++)
            text_print(&text, "%s%" PRId64, i ? ", " : "", first[i]);
    if (count > SHOWN && last - first[0] + 1 > count)
        text_print(&text, " and %" PRId64 " more up to %" PRId64, count - SHOWN, last);
    if (count <= variable->high - variable->low)
        report_note(compilation->context, location,
                    "the model takes \"%s\" only as %s; a call with another size is refused",
                    variable->name, text_string(&text));
    return true;
}

bool check_ranges(const Compilation *compilation) {
    bool sound = true;
    for (int i = 0; i < sizes_range_count(&compilation->graph->model->sizes); i++)
        sound &= check_range(compilation, i);
    return sound;
}
