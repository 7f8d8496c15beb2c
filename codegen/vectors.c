/* Tries each axis of a nest against a rough count of instructions for each element. */
#include "codegen/vectors.h"

#include <string.h>

enum { SCALAR_MATH_COST = 100, VECTOR_MATH_COST = 12, FOLDING_COST = 6, PARTIAL_COST = 2 };
enum { SCALAR_TOTAL_COST = 4, SCALAR_BRANCH_COST = 4 };
enum { SCATTER_COST = 3, TRANSPOSING_COST = 2 }; /* for each lane */

/* Enough to hide an addition's latency, and to use whole cache lines. */
enum { MOST_TOTALS = 8 };

/* The rounding of more additions into one float could exceed a thousandth of the total. */
enum { MOST_FLOAT_ADDITIONS = 65536 };

/* The body of a square's loop is repeated for each row. */
enum { MOST_VALUES_IN_SQUARES = 16 };

int64_t reduced_count(const Nest *nest) {
    int64_t count = 1;
    for (int axis = 0; axis < nest->shape.rank; axis++)
        count *= nest->reduced[axis] ? size_high(nest->shape.dims[axis]) : 1;
    return count;
}

bool finds_index(const Nest *nest) {
    return nest->reduction && strncmp(nest->reduction, "arg", 3) == 0;
}

bool moves_whole(Type type, bool stores) {
    return type == TYPE_FLOAT32 || type_bytes(type) == 1 || type == TYPE_INT16 ||
           (type == TYPE_INT32 && !stores);
}

bool is_transposed(const Vectors *vectors, const Access *load) {
    return vectors->across >= 0 && load->strides[vectors->across] == 1 &&
           load->tensor->type == TYPE_FLOAT32 && load->strides[vectors->axis] != 0 &&
           load->strides[vectors->axis] != 1;
}

/* How many of a vector's lanes an axis fills, on average. */
static double average_lanes(const Nest *nest, int axis, int lanes) {
    const int64_t size = size_high(nest->shape.dims[axis]), steps = (size + lanes - 1) / lanes;
    return (double)size / (double)steps;
}

bool sum_drifts(const Nest *nest, int axis, int width) {
    const double terms = nest->reduced[axis] ? average_lanes(nest, axis, width) : 1;
    return strcmp(nest->reduction, "add") == 0 &&
           (double)reduced_count(nest) / terms > MOST_FLOAT_ADDITIONS;
}

static double access_cost(const Access *access, int axis, double filled, int lanes, bool stores) {
    const int64_t stride = access->strides[axis];
    const Type type = access->tensor->type;
    if (stride == 0)
        return 0.5;
    if (stride != 1 || !moves_whole(type, stores))
        return (stores ? SCATTER_COST : 1) * filled + 1;
    return filled >= lanes - 1 ? 1 : type == TYPE_FLOAT32 ? PARTIAL_COST : filled;
}

static double vector_cost(const Emitter *emitter, const Nest *nest, const Vectors *vectors) {
    const int lanes = emitter->unit->target->lanes, axis = vectors->axis;
    const double filled = average_lanes(nest, axis, lanes);
    double cost = nest->reduced[axis] ? FOLDING_COST * filled
                                      : access_cost(&nest->store, axis, filled, lanes, true);
    cost /= (double)reduced_count(nest);
    FOR_EACH (i, nest->values) {
        const NestValue *value = &nest->values.items[i];
        if (value->operation)
            cost += is_costly(emitter, value) ? VECTOR_MATH_COST : 1;
        else if (is_transposed(vectors, &value->load))
            cost +=
                (filled + lanes * TRANSPOSING_COST) / average_lanes(nest, vectors->across, lanes);
        else
            cost += access_cost(&value->load, axis, filled, lanes, false);
    }
    return (cost + 1) / filled;
}

static double scalar_cost(const Emitter *emitter, const Nest *nest) {
    double cost = nest->reduction ? SCALAR_TOTAL_COST : 2;
    FOR_EACH (i, nest->values) {
        const NestValue *value = &nest->values.items[i];
        const bool branches = value->operation && value->operation->signature != SIGNATURE_SAME;
        cost += is_costly(emitter, value) ? SCALAR_MATH_COST : branches ? SCALAR_BRANCH_COST : 1;
    }
    return cost;
}

static bool can_reduce(const Emitter *emitter, const Nest *nest, int axis) {
    if (!nest->reduction)
        return true;
    if (finds_index(nest))
        return nest_type(nest) != TYPE_BOOL && reduced_count(nest) <= LARGEST_EXACT_FLOAT;
    return nest_type(nest) == TYPE_FLOAT32 && strcmp(nest->reduction, "mul") != 0 &&
           !sum_drifts(nest, axis, emitter->unit->target->lanes);
}

/* The count divides the whole vectors, so that only a partial one is ever left over. */
static int count_totals(const Emitter *emitter, const Nest *nest, int axis) {
    if (!nest->reduction || finds_index(nest) || emitter->unit->options->optimize_memory ||
        size_varies(nest->shape.dims[axis]))
        return 1;
    const int64_t vectors = nest->shape.dims[axis] / emitter->unit->target->lanes;
    int64_t most = MOST_TOTALS;
    FOR_EACH (i, nest->values)
        if (is_costly(emitter, &nest->values.items[i]))
            return 1;
    if (nest->reduced[axis])
        most = vectors / 4 < most / 2 ? vectors / 4 : most / 2;
    while (most > 1 && (vectors % most != 0 || vectors == 0))
        most--;
    return most > 1 ? (int)most : 1;
}

static bool can_transpose(const Nest *nest, int axis, int across) {
    return across != axis && !nest->reduction && nest->values.count <= MOST_VALUES_IN_SQUARES;
}

/* C compilers do better with nests of nothing but integers. */
static bool has_floats(const Nest *nest) {
    FOR_EACH (i, nest->values)
        if (nest->values.items[i].type == TYPE_FLOAT32)
            return true;
    return false;
}

/* But they do not vectorise a search along a row. */
static bool searches_rows(const Emitter *emitter, const Nest *nest) {
    return finds_index(nest) && nest->reduced[nest->shape.rank - 1] &&
           nest_type(nest) != TYPE_BOOL && !emitter->unit->target->flash &&
           reduced_count(nest) >= 4 * emitter->unit->target->lanes;
}

Vectors no_vectors(const Emitter *emitter, const Nest *nest) {
    return (Vectors){-1, -1, 1, NEW_ARRAY(emitter->brief, Held, nest->values.count)};
}

Vectors choose_vectors(const Emitter *emitter, const Nest *nest) {
    Vectors best = no_vectors(emitter, nest);
    if (emitter->unit->target->lanes == 1 || emitter->dialect == DIALECT_NATIVE ||
        !(has_floats(nest) || searches_rows(emitter, nest)) || shape_count(&nest->shape) == 0)
        return best;
    double least = scalar_cost(emitter, nest);
    for (int axis = nest->shape.rank - 1; axis >= 0; axis--) {
        Vectors trial = {axis, -1, count_totals(emitter, nest, axis),
                         hold_values(emitter, nest, axis)};
        const bool possible = trial.held && can_reduce(emitter, nest, axis);
        for (; possible && trial.across < nest->shape.rank; trial.across++) {
            if (trial.across >= 0 && !can_transpose(nest, axis, trial.across))
                continue;
            const double cost = vector_cost(emitter, nest, &trial);
            if (cost < least) {
                best = trial;
                least = cost;
            }
        }
    }
    return best;
}
