/* Spells one scalar operation: as a C operator where that is exact and cannot overflow, and
 * otherwise as a call to runtime/scalar*.h. Operands are names, literals or array elements. */
#include <string.h>

#include "codegen/emitter.h"

static const char *wrapped(Context *context, Type type, const char *value) {
    const int bits = type_info(type)->bits;
    if (bits >= 8 || type == TYPE_BOOL)
        return format_string(context, "(%s)%s", c_type(type), value);
    return format_string(context, "(%s)scalar_wrap_%s((int32_t)%s, %d)", c_type(type),
                         type_is(type, CLASS_SIGNED) ? "signed" : "unsigned", value, bits);
}

static const char *saturated(Context *context, Type from, Type to, const char *x) {
    if (to == TYPE_UINT64)
        return format_string(context, "scalar_saturate_u64(%s)", x);
    if (from == TYPE_FLOAT32 && to == TYPE_INT64)
        return format_string(context, "scalar_saturate_f32_i64(%s)", x);
    const bool single = from == TYPE_FLOAT32 && (type_bytes(to) < 4 || to == TYPE_INT32);
    return format_string(context, "(%s)scalar_saturate_%s(%s, %s, %s)", c_type(to),
                         single ? "f32" : "f64", x, extreme_literal(to, false).text,
                         extreme_literal(to, true).text);
}

static const char *converted(Context *context, Type from, Type to, bool saturate, const char *x) {
    if (type_is(from, CLASS_NARROW_FLOAT)) {
        x = format_string(context, "scalar_from_%s(%s)", type_name(from), x);
        from = TYPE_FLOAT32;
    }
    if (from == to)
        return x;
    if (to == TYPE_BOOL)
        return format_string(context, "%s != 0", x);
    if (type_is(to, CLASS_NARROW_FLOAT))
        return format_string(context, "scalar_to_%s((double)%s, %d)", type_name(to), x, saturate);
    if (type_is(to, CLASS_FLOAT))
        return format_string(context, "(%s)%s", c_type(to), x);
    return type_is(from, CLASS_FLOAT) ? saturated(context, from, to, x) : wrapped(context, to, x);
}

/* The narrowest function that can hold the type; NULL stands for the widest. */
static const char *narrow_function(const Emitter *emitter, const char *operation, Type type) {
    const char *suffix = type == TYPE_FLOAT32                         ? "f32"
                         : type == TYPE_UINT64                        ? "u64"
                         : type_bytes(type) < 4 || type == TYPE_INT32 ? "i32"
                                                                      : NULL;
    if (!suffix)
        return NULL;
    const char *name = format_string(emitter->brief, "scalar_%s_%s", operation, suffix);
    if (library_has(emitter->library, name))
        return name;
    /* A vector of one lane is a float, and its maths is quicker than double precision. */
    name = format_string(emitter->brief, "vf32_%s", operation);
    const bool usable = type == TYPE_FLOAT32 && emitter->unit->target->lanes == 1;
    return usable && library_has(emitter->library, name) ? name : NULL;
}

static const char *called(const Emitter *emitter, const char *operation, Type from, Type to,
                          const char *const *operands) {
    const char *name = narrow_function(emitter, operation, from);
    Text call = {.context = emitter->brief};
    if (name)
        text_print(&call, "%s(", name);
    else
        text_print(&call, "scalar_%s_%s(", operation, type_is_float(from) ? "f64" : "i64");
    for (int i = 0; i < scalar_operation_named(operation)->arity; i++)
        text_print(&call, "%s%s%s", i ? ", " : "", from == TYPE_UINT64 && !name ? "(int64_t)" : "",
                   operands[i]);
    text_print(&call, ")");
    const bool exact = to == TYPE_INT64 || to == TYPE_FLOAT64 || (name && type_bytes(to) >= 4);
    return exact ? text_string(&call) : wrapped(emitter->brief, to, text_string(&call));
}

const char *scalar_expression(const Emitter *emitter, const char *operation, Type from, Type to,
                              const char *const *operands) {
    Context *context = emitter->brief;
    if (strcmp(operation, "where") == 0)
        return format_string(context, "%s ? %s : %s", operands[0], operands[1], operands[2]);
    if (strcmp(operation, "bitcast") == 0)
        return format_string(context, "((union { %s from; %s to; }){%s}).to", c_type(from),
                             c_type(to), operands[0]);
    const ScalarOperation *row = scalar_operation_named(operation);
    if (row->signature == SIGNATURE_CONVERT)
        return converted(context, from, to, strcmp(operation, "cast") == 0, operands[0]);
    if (*row->spelling && (type_is(from, CLASS_FLOAT) || row->classes == CLASS_BITS))
        return format_string(context, "%s %s %s", operands[0], row->spelling, operands[1]);
    return called(emitter, operation, from, to, operands);
}
