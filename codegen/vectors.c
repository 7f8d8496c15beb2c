/* Tries each axis of a nest against a rough count of instructions for each element. */
#include "codegen/vectors.h"

#include <string.h>

enum { SCALAR_MATH_COST = 100, VECTOR_MATH_COST = 12, FOLDING_COST = 6, PARTIAL_COST = 2 };
enum { SCATTER_COST = 3, TRANSPOSING_COST = 2 }; /* for each lane */

/* Enough to hide an addition's latency, and to use whole cache lines. */
enum { MOST_TOTALS = 8 };

/* The body of a square's loop is repeated for each row. */
enum { MOST_VALUES_IN_SQUARES = 16 };

Type operand_type(const Nest *nest, const NestValue *value) {
    return nest->values.items[value->operands[value->operation->arity - 1]].type;
}

int64_t reduced_count(const Nest *nest) {
    int64_t count = 1;
    for (int axis = 0; axis < nest->shape.rank; axis++)
        count *= nest->reduced[axis] ? nest->shape.dims[axis] : 1;
    return count;
}

const char *vector_word(const Emitter *emitter, const Nest *nest, const NestValue *value) {
    const char *operation = value->operation->name;
    const Type type = operand_type(nest, value);
    if (type == TYPE_BOOL)
        return strcmp(operation, "bit_and") == 0  ? "vmask_and"
               : strcmp(operation, "bit_or") == 0 ? "vmask_or"
                                                  : NULL;
    const char *word = format_string(emitter->context, "vf32_%s", operation);
    return type == TYPE_FLOAT32 && library_has(emitter->library, word) ? word : NULL;
}

/* Operations that the runtime's scalar code computes in double precision. */
static bool is_costly(const Emitter *emitter, const NestValue *value) {
    const char *name = format_string(emitter->context, "scalar_%s_f32", value->operation->name);
    return value->type == TYPE_FLOAT32 && value->operation->signature == SIGNATURE_SAME &&
           !library_has(emitter->library, name);
}

static bool hold_value(const Emitter *emitter, const Nest *nest, int axis, Held *held,
                       size_t index) {
    const NestValue *value = &nest->values.items[index];
    if (!value->operation) {
        held[index] = value->load.strides[axis] ? HELD_VECTOR : HELD_SCALAR;
        return held[index] == HELD_SCALAR || value->type == TYPE_FLOAT32;
    }
    int scalars = 0;
    for (int i = 0; i < value->operation->arity; i++)
        scalars += held[value->operands[i]] == HELD_SCALAR;
    const char *word = vector_word(emitter, nest, value);
    if (scalars == value->operation->arity && !(word && is_costly(emitter, value))) {
        held[index] = HELD_SCALAR;
        return true;
    }
    held[index] = value->type == TYPE_BOOL ? HELD_MASK : HELD_VECTOR;
    return word && (operand_type(nest, value) != TYPE_BOOL || scalars == 0);
}

bool is_transposed(const Vectors *vectors, const Access *load) {
    return vectors->across >= 0 && load->strides[vectors->across] == 1 &&
           load->strides[vectors->axis] != 0 && load->strides[vectors->axis] != 1;
}

/* How many of a vector's lanes an axis fills, on average. */
static double average_lanes(const Nest *nest, int axis, int lanes) {
    const int64_t size = nest->shape.dims[axis], steps = (size + lanes - 1) / lanes;
    return (double)size / (double)steps;
}

static double access_cost(const Access *access, int axis, double filled, int lanes, double each) {
    const int64_t stride = access->strides[axis];
    return stride == 0          ? 0.5
           : stride != 1        ? each * filled + 1
           : filled < lanes - 1 ? PARTIAL_COST
                                : 1;
}

static double vector_cost(const Emitter *emitter, const Nest *nest, const Vectors *vectors) {
    const int lanes = emitter->unit->target->lanes, axis = vectors->axis;
    const double filled = average_lanes(nest, axis, lanes);
    double cost = nest->reduced[axis]
                      ? FOLDING_COST * filled
                      : access_cost(&nest->store, axis, filled, lanes, SCATTER_COST);
    cost /= (double)reduced_count(nest);
    FOR_EACH (i, nest->values) {
        const NestValue *value = &nest->values.items[i];
        if (value->operation)
            cost += is_costly(emitter, value) ? VECTOR_MATH_COST : 1;
        else if (is_transposed(vectors, &value->load))
            cost +=
                (filled + lanes * TRANSPOSING_COST) / average_lanes(nest, vectors->across, lanes);
        else
            cost += access_cost(&value->load, axis, filled, lanes, 1);
    }
    return (cost + 1) / filled;
}

static double scalar_cost(const Emitter *emitter, const Nest *nest) {
    double cost = 2;
    FOR_EACH (i, nest->values) {
        const NestValue *value = &nest->values.items[i];
        cost += value->operation && is_costly(emitter, value) ? SCALAR_MATH_COST : 1;
    }
    return cost;
}

static bool can_reduce(const Emitter *emitter, const Nest *nest, int axis) {
    if (!nest->reduction)
        return true;
    const int64_t lanes = nest->reduced[axis] ? emitter->unit->target->lanes : 1;
    if (strcmp(nest->reduction, "add") == 0)
        return reduced_count(nest) / lanes <= 16 * (int64_t)LONGEST_FLOAT_SUM;
    return strcmp(nest->reduction, "min") == 0 || strcmp(nest->reduction, "max") == 0;
}

/* The count divides the whole vectors, so that only a partial one is ever left over. */
static int count_totals(const Emitter *emitter, const Nest *nest, int axis) {
    if (!nest->reduction || emitter->unit->options->optimize_memory)
        return 1;
    const int64_t vectors = nest->shape.dims[axis] / emitter->unit->target->lanes;
    int64_t most = MOST_TOTALS;
    FOR_EACH (i, nest->values)
        if (nest->values.items[i].operation && is_costly(emitter, &nest->values.items[i]))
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

Vectors choose_vectors(const Emitter *emitter, const Nest *nest) {
    const size_t count = nest->values.count;
    Vectors best = {-1, -1, 1, NEW_ARRAY(emitter->context, Held, count)};
    if (emitter->unit->target->lanes == 1 || emitter->form == FORM_NATIVE ||
        nest_type(nest) != TYPE_FLOAT32 || shape_count(&nest->shape) == 0)
        return best;
    double least = scalar_cost(emitter, nest);
    for (int axis = nest->shape.rank - 1; axis >= 0; axis--) {
        Vectors trial = {axis, -1, count_totals(emitter, nest, axis),
                         NEW_ARRAY(emitter->context, Held, count)};
        bool possible = can_reduce(emitter, nest, axis);
        for (size_t i = 0; i < count && possible; i++)
            possible = hold_value(emitter, nest, axis, trial.held, i);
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
