/* What must hold of the variables for a call to go on. */
#include "ir/formula.h"

static bool follows(Size a, Size b, bool from_local_ones) {
    if (size_at_most(a, b))
        return true;
    const Size spare = size_subtract(b, a);
    const Sizes *sizes = size_varies(spare) ? size_formula(spare)->owner : NULL;
    for (size_t i = 0; sizes && i < sizes->conditions.count; i++) {
        const SizeCondition *known = &sizes->conditions.items[i];
        const int newest = size_newest(known->spare);
        /* Thousands of sizes may be measured, and one seldom tells of another. */
        if ((!known->is_local || (from_local_ones && sizes->is_lowered)) &&
            (newest == size_newest(spare) || !size_is_measured(known->spare)) &&
            size_at_most(known->spare, spare))
            return true;
    }
    return false;
}

bool size_is_held(Size a, Size b) {
    return follows(a, b, false);
}

bool size_require_at_most(Size a, Size b) {
    if (follows(a, b, true))
        return true;
    const Size spare = size_subtract(b, a);
    if (!size_varies(spare) || size_high(spare) < 0)
        return false;
    Sizes *sizes = size_formula(spare)->owner;
    LIST_PUSH(sizes->context, sizes->conditions, (SizeCondition){spare, size_newest(spare), false});
    return true;
}

bool size_require_equal(Size a, Size b) {
    const Size difference = size_subtract(a, b);
    return size_low(difference) <= 0 && size_require_at_most(b, a) && size_require_at_most(a, b);
}

bool sizes_allow(const Sizes *sizes, const int64_t *values, int position) {
    const SizeVariable *variable = &sizes->variables.items[position];
    if (values[position] < variable->low || values[position] > variable->high)
        return false;
    FOR_EACH (i, sizes->conditions)
        if (sizes->conditions.items[i].after == position &&
            size_value(sizes->conditions.items[i].spare, values) < 0)
            return false;
    return true;
}

int sizes_range_count(const Sizes *sizes) {
    size_t count = 0;
    while (count < sizes->variables.count &&
           sizes->variables.items[count].kind != VARIABLE_MEASURED)
        count++;
    return (int)count;
}

bool sizes_allow_start(const Sizes *sizes, const int64_t *values) {
    for (int position = 0; position < sizes_range_count(sizes); position++)
        if (!sizes_allow(sizes, values, position))
            return false;
    return true;
}
