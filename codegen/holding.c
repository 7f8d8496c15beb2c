/* How each value of a loop nest is held in vectors, and how its operation is then spelt.
 *
 * A bool is a mask. An integer is the float of the same value, for as long as its range shows that
 * nothing rounds or wraps:
 *
 *     cast(sub(cast(int8 x), 3))    becomes    vf32_sub(x, vf32_splat(3.0f)) */
#include <math.h>
#include <string.h>

#include "codegen/vectors.h"
#include "ir/element.h"

typedef struct {
    double low, high;
} Range;

static bool is_named(const NestValue *value, const char *name) {
    return strcmp(value->operation->name, name) == 0;
}

static bool is_cast(const NestValue *value) {
    return value->operation->signature == SIGNATURE_CONVERT && !is_named(value, "bitcast");
}

/* Unbounded for what is not an integer. */
static Range range_of_type(Type type) {
    const double count = ldexp(1, type_info(type)->bits);
    return type == TYPE_BOOL               ? (Range){0, 1}
           : type_is(type, CLASS_SIGNED)   ? (Range){-count / 2, count / 2 - 1}
           : type_is(type, CLASS_UNSIGNED) ? (Range){0, count - 1}
                                           : (Range){-INFINITY, INFINITY};
}

static bool is_within(Range inner, Range outer) {
    return inner.low >= outer.low && inner.high <= outer.high;
}

static bool is_exact(Range range) {
    return is_within(range, (Range){-LARGEST_EXACT_FLOAT, LARGEST_EXACT_FLOAT});
}

/* The range of an operation on integers if it did not wrap, or an unbounded one. */
static Range unwrapped_range(const NestValue *value, const Range *ranges) {
    const bool selects = value->operation->signature == SIGNATURE_SELECT;
    const Range a = ranges[value->operands[selects]], b = ranges[value->operands[selects + 1]];
    const Range c = ranges[value->operands[2]];
    if (is_cast(value))
        return a;
    if (is_named(value, "add"))
        return (Range){a.low + b.low, a.high + b.high};
    if (is_named(value, "sub"))
        return (Range){a.low - b.high, a.high - b.low};
    if (is_named(value, "clamp"))
        return (Range){fmin(b.low, c.low), c.high};
    if (selects || is_named(value, "min") || is_named(value, "max"))
        return (Range){fmin(a.low, b.low), fmax(a.high, b.high)};
    return range_of_type(TYPE_FLOAT32);
}

/* A float's range has whole bounds, and takes in the 0 that a NaN is cast to. */
static Range float_range(const NestValue *value, const Range *ranges) {
    const bool rounds = is_named(value, "round") || is_named(value, "round_away") ||
                        is_named(value, "floor") || is_named(value, "ceil");
    const Range range = is_named(value, "clamp") ? unwrapped_range(value, ranges)
                        : rounds                 ? ranges[value->operands[0]]
                                                 : range_of_type(value->type);
    return (Range){fmin(floor(range.low), 0), fmax(ceil(range.high), 0)};
}

static Range range_of(const Emitter *emitter, const NestValue *value, const Range *ranges) {
    const Range whole = range_of_type(value->type);
    if (value->type != TYPE_FLOAT32 && !type_is(value->type, CLASS_INTEGER))
        return whole;
    if (value->operation && value->type == TYPE_FLOAT32)
        return float_range(value, ranges);
    if (value->operation) {
        const Range range = unwrapped_range(value, ranges);
        return is_within(range, whole) ? range : whole;
    }
    if (!tensor_is_literal(value->load.tensor, emitter->unit->options))
        return whole;
    const double number = element_real(value->type, value->load.tensor->data, 0);
    return isfinite(number) ? (Range){fmin(floor(number), 0), fmax(ceil(number), 0)} : whole;
}

Type operand_type(const Nest *nest, const NestValue *value) {
    return nest->values.items[value->operands[value->operation->arity - 1]].type;
}

static const char *vector_word(const Emitter *emitter, const Nest *nest, const NestValue *value) {
    const char *operation = value->operation->name;
    const char *word = operand_type(nest, value) != TYPE_BOOL
                           ? format_string(emitter->brief, "vf32_%s", operation)
                       : strncmp(operation, "bit_", strlen("bit_")) == 0
                           ? format_string(emitter->brief, "vmask_%s", operation + strlen("bit_"))
                           : NULL;
    return word && library_has(emitter->library, word) ? word : NULL;
}

bool is_costly(const Emitter *emitter, const NestValue *value) {
    if (!value->operation || value->type != TYPE_FLOAT32 ||
        value->operation->signature != SIGNATURE_SAME)
        return false;
    const char *name = format_string(emitter->brief, "scalar_%s_f32", value->operation->name);
    return !*value->operation->spelling && !library_has(emitter->library, name);
}

static bool fits_vectors(Type type) {
    return type == TYPE_FLOAT32 || type_is(type, CLASS_INTEGER | CLASS_BOOL);
}

static bool can_compute(const Emitter *emitter, const Nest *nest, const NestValue *value,
                        const Range *ranges) {
    const Type from = operand_type(nest, value), to = value->type;
    if (!fits_vectors(from) || !fits_vectors(to))
        return false;
    /* A wide integer rounds as it is loaded, just as this cast would. */
    if (is_cast(value) && !type_is(to, CLASS_INTEGER))
        return true;
    if (is_cast(value) && from == TYPE_FLOAT32)
        return is_exact(range_of_type(to)) || is_exact(ranges[value->operands[0]]);
    if (!is_cast(value) && !vector_word(emitter, nest, value))
        return false;
    for (int i = 0; i < value->operation->arity; i++)
        if (type_is(from, CLASS_INTEGER) && !is_exact(ranges[value->operands[i]]))
            return false;
    const Range result = unwrapped_range(value, ranges);
    return !type_is(to, CLASS_INTEGER) ||
           (is_exact(result) && is_within(result, range_of_type(to)));
}

static bool needs_vector(const Emitter *emitter, const Nest *nest, int axis, const NestValue *value,
                         const Held *held) {
    if (!value->operation)
        return value->load.strides[axis] != 0;
    for (int i = 0; i < value->operation->arity; i++)
        if (held[value->operands[i]] != HELD_SCALAR)
            return true;
    return is_costly(emitter, value) && vector_word(emitter, nest, value);
}

Held *hold_values(const Emitter *emitter, const Nest *nest, int axis) {
    Held *held = NEW_ARRAY(emitter->brief, Held, nest->values.count);
    Range *ranges = NEW_ARRAY(emitter->brief, Range, nest->values.count);
    FOR_EACH (i, nest->values) {
        const NestValue *value = &nest->values.items[i];
        ranges[i] = range_of(emitter, value, ranges);
        if (!needs_vector(emitter, nest, axis, value, held))
            continue;
        if (value->operation ? !can_compute(emitter, nest, value, ranges)
                             : !fits_vectors(value->type))
            return NULL;
        held[i] = value->type == TYPE_BOOL ? HELD_MASK : HELD_VECTOR;
    }
    return nest_type(nest) == TYPE_FLOAT32 || is_exact(ranges[nest->values.count - 1]) ? held
                                                                                       : NULL;
}

static const char *converted(Context *context, Type from, Type to, const char *x) {
    if ((from == TYPE_BOOL) != (to == TYPE_BOOL))
        return format_string(context, "vf32_%s_mask(%s)", to == TYPE_BOOL ? "to" : "from", x);
    if (from != TYPE_FLOAT32 || to == TYPE_FLOAT32)
        return x;
    const Range range = range_of_type(to);
    return format_string(context, "vf32_saturate(%s, %d, %d)", x,
                         (int)fmax(range.low, -LARGEST_EXACT_FLOAT),
                         (int)fmin(range.high, LARGEST_EXACT_FLOAT));
}

const char *vector_expression(const Emitter *emitter, const Nest *nest, const NestValue *value,
                              const char *const *operands) {
    if (is_cast(value))
        return converted(emitter->brief, operand_type(nest, value), value->type, operands[0]);
    Text call = {.context = emitter->brief};
    text_print(&call, "%s(", vector_word(emitter, nest, value));
    for (int i = 0; i < value->operation->arity; i++)
        text_print(&call, "%s%s", i ? ", " : "", operands[i]);
    text_print(&call, ")");
    return text_string(&call);
}
