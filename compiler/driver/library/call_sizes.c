#include "driver/library/call_sizes.h"

#include "ir/ranged.h"

/* How far from its first choice a seeded size may move, to meet the model's conditions. */
enum { FARTHEST_SEARCH = 16384, SEARCH_ROUNDS = 3 };

const Sizes *build_sizes(const Build *build) {
    return &build->compilation.graph->model->sizes;
}

bool build_grows(const Build *build) {
    FOR_EACH (i, build_sizes(build)->variables)
        if (build_sizes(build)->variables.items[i].kind == VARIABLE_STATE)
            return true;
    return false;
}

CallSizes first_sizes(const Build *build) {
    CallSizes sizes = {0};
    for (int i = 0; i < sizes_range_count(build_sizes(build)); i++)
        sizes.values[i] = build_sizes(build)->variables.items[i].low;
    return sizes;
}

int64_t *all_sizes(Context *context, const Build *build, const CallSizes *sizes) {
    int64_t *values = NEW_ARRAY(context, int64_t, build_sizes(build)->variables.count + 1);
    FOR_EACH (i, build_sizes(build)->variables) {
        const SizeVariable *variable = &build_sizes(build)->variables.items[i];
        values[i] = variable->kind == VARIABLE_MEASURED ? variable->high : sizes->values[i];
    }
    return values;
}

CallSizes next_sizes(const Build *build, const int64_t *values) {
    CallSizes next = {0};
    for (int i = 0; i < sizes_range_count(build_sizes(build)); i++)
        next.values[i] = size_value(build_sizes(build)->variables.items[i].next, values);
    return next;
}

/* The highest, the lowest, then an odd size between. A state that grows must last the calls. */
static int64_t seeded_size(const SizeVariable *variable, size_t call, bool grows) {
    const int64_t span = variable->high - variable->low;
    const int64_t steps[][3] = {{span, 0, span * 3 / 8}, {span > 24 ? 6 : span / 4, 0, span > 8}};
    const int64_t size = variable->low + steps[grows][call % 3];
    return call % 3 == 2 && !grows && size < variable->high ? size | 1 : size;
}

static int64_t violation(const Sizes *sizes, const int64_t *values) {
    int64_t total = 0;
    FOR_EACH (i, sizes->conditions)
        if (sizes->conditions.items[i].after < sizes_range_count(sizes))
            total =
                size_add(total, size_min(size_value(sizes->conditions.items[i].spare, values), 0));
    return -total;
}

/* Moves one variable to the nearest value that breaks the conditions least. */
static void improve(const Sizes *sizes, size_t position, int64_t *values) {
    const SizeVariable *variable = &sizes->variables.items[position];
    const int64_t start = values[position];
    int64_t best = start, least = violation(sizes, values);
    for (int64_t step = 2; step < 2 * FARTHEST_SEARCH && least > 0; step++) {
        values[position] = step % 2 ? start + step / 2 : start - step / 2;
        if (values[position] >= variable->low && values[position] <= variable->high &&
            violation(sizes, values) < least) {
            least = violation(sizes, values);
            best = values[position];
        }
    }
    values[position] = best;
}

static uint64_t read_arguments(const Build *build, const Shape *const *shapes, CallSizes *call) {
    const Sizes *sizes = build_sizes(build);
    uint64_t given = 0;
    FOR_EACH (index, build->inputs) {
        const Port *port = &build->inputs.items[index];
        if (!shapes[index] || !shape_allows(&port->real, shapes[index]))
            continue;
        for (int axis = 0; axis < port->real.rank; axis++) {
            const int position = variable_position(sizes, port->real.dims[axis]);
            if (position < 0 || sizes->variables.items[position].kind != VARIABLE_ARGUMENT ||
                given >> position & 1)
                continue;
            call->values[position] = shapes[index]->dims[axis];
            given |= UINT64_C(1) << position;
        }
    }
    return given;
}

bool find_sizes(Context *context, const Build *build, const Shape *const *shapes, size_t call,
                CallSizes *chosen) {
    const Sizes *sizes = build_sizes(build);
    uint64_t open = ~read_arguments(build, shapes, chosen);
    const size_t ranges = (size_t)sizes_range_count(sizes);
    for (size_t i = 0; i < ranges; i++) {
        if (sizes->variables.items[i].kind != VARIABLE_ARGUMENT)
            open &= ~(UINT64_C(1) << i);
        if (open >> i & 1)
            chosen->values[i] = seeded_size(&sizes->variables.items[i], call, build_grows(build));
    }
    for (int round = 0; round < SEARCH_ROUNDS; round++)
        for (size_t i = ranges; i-- > 0;)
            if (open >> i & 1)
                improve(sizes, i, chosen->values);
    FOR_EACH (index, build->inputs) {
        const Port *port = &build->inputs.items[index];
        const Shape wanted = shape_at(&port->real, chosen->values);
        if (shapes[index] && shape_varies(&port->real) && !shape_equal(shapes[index], &wanted))
            return report_error(
                context, build->compilation.source->location, NULL,
                "input \"%s\" is %s, which in this call is %s, but its values are %s", port->name,
                shape_text(context, &port->real), shape_text(context, &wanted),
                shape_text(context, shapes[index]));
    }
    return true;
}
