/* Prints a loop nest for the native JIT. libtcc's own code is slow, so the index space is cut into
 * strips, and each step of the nest is one call that does a whole strip in code built into ingot:
 *
 *     strip_read(walk0, x0, at, count, t0);
 *     strip_exp_float32_float32(count, t1, t0);
 *
 * An operation that is not built in becomes a plain loop over the strip. */
#include <string.h>

#include "codegen/engines/built_in.h"
#include "codegen/vectors.h"

enum { STRIP_LENGTH = 512 };

/* Declares how an access walks memory, as built_in.h describes. Returns whether it is in order. */
static bool print_walk(Function *function, const Nest *nest, const Access *access, size_t index) {
    View view = {.shape = nest->shape};
    memcpy(view.strides, access->strides, sizeof view.strides);
    view = view_coalesce(&view);
    Text axes = {.context = function->context};
    bool varies = shape_varies(&view.shape);
    for (int axis = view.shape.rank - 1; axis >= 0; axis--) {
        text_print(&axes, ", %s, %s", size_code(function->context, view.shape.dims[axis], false),
                   size_code(function->context, view.strides[axis], false));
        varies |= size_varies(view.strides[axis]);
    }
    line(&function->code, "%sconst int64_t walk%zu[] = {%zu, %d%s};", varies ? "" : "static ",
         index, type_bytes(access->tensor->type), view.shape.rank ? view.shape.rank : 1,
         view.shape.rank ? text_string(&axes) : ", 1, 1");
    return view_is_contiguous(&view);
}

static const char *start_of(Function *function, const Access *access) {
    return format_string(function->context, "%s + %s", pointer_to(function, access->tensor, false),
                         size_code(function->context, access->offset, true));
}

static void print_operation(Function *function, const Nest *nest, size_t index) {
    const NestValue *value = &nest->values.items[index];
    const char *name = built_in_strip(function->emitter->unit->target->name, value->operation->name,
                                      operand_type(nest, value), value->type);
    const char *operands[3] = {0};
    Text arguments = {.context = function->context};
    for (int i = 0; i < value->operation->arity; i++) {
        operands[i] = format_string(function->context, "t%zu[i]", value->operands[i]);
        text_print(&arguments, ", t%zu", value->operands[i]);
    }
    for (int i = value->operation->arity; i < 3; i++)
        text_print(&arguments, ", NULL");
    if (name)
        line(&function->code, "{ extern void %s(); %s(count, t%zu%s); }", name, name, index,
             text_string(&arguments));
    else
        line(&function->code, "for (size_t i = 0; i < count; i++) t%zu[i] = %s;", index,
             scalar_expression(function->emitter, value->operation->name, operand_type(nest, value),
                               value->type, operands));
}

static bool is_literal(const Function *function, const NestValue *value) {
    return !value->operation &&
           tensor_is_literal(value->load.tensor, function->emitter->unit->options);
}

static void print_repeated(Function *function, const NestValue *value, size_t index, int length) {
    line(&function->code, "static const int64_t walk%zu[] = {%zu, 1, %d, 0};", index,
         type_bytes(value->type), length);
    line(&function->code, "*t%zu = %s;", index,
         element_literal(value->type, value->load.tensor->data, 0).text);
    line(&function->code, "strip_read(walk%zu, t%zu, (size_t)0, (size_t)%d, t%zu + 1);", index,
         index, length - 1, index);
}

static void print_step(Function *function, const Nest *nest, size_t index) {
    const NestValue *value = &nest->values.items[index];
    if (value->operation)
        print_operation(function, nest, index);
    else if (is_literal(function, value))
        return;
    else if (print_walk(function, nest, &value->load, index))
        line(&function->code, "t%zu = (void *)(%s + at);", index, start_of(function, &value->load));
    else
        line(&function->code, "strip_read(walk%zu, %s, at, count, t%zu);", index,
             start_of(function, &value->load), index);
}

bool suits_strips(const Nest *nest) {
    /* A reduction over nothing must still give its identity. */
    if (shape_count(&nest->shape) == 0 ||
        (nest->reduction && size_low(shape_size(&nest->shape)) <= 0))
        return false;
    return !nest->reduction || (nest_type(nest) == TYPE_FLOAT32 && !finds_index(nest) &&
                                !sum_drifts(nest, nest->shape.rank - 1, STRIP_LENGTH));
}

void print_strips(Function *function, const Nest *nest) {
    Code *code = &function->code;
    const size_t last = nest->values.count - 1;
    const int64_t most = shape_count(&nest->shape);
    const char *total = size_code(function->context, shape_size(&nest->shape), true);
    const int length = most < STRIP_LENGTH ? (int)most : STRIP_LENGTH;
    const char *reduction = nest->reduction;
    FOR_EACH (i, nest->values) {
        const NestValue *value = &nest->values.items[i];
        line(code, "%s buffer%zu[%d], *t%zu = buffer%zu;", c_type(value->type), i, length, i, i);
        if (is_literal(function, value))
            print_repeated(function, value, i, length);
    }
    const bool direct = print_walk(function, nest, &nest->store, last + 1) && !reduction &&
                        nest->values.items[last].operation;
    line(code, "for (size_t at = 0; at < %s; at += %d) {", total, length);
    line(code, "const size_t count = at + %d < %s ? %d : %s - at;", length, total, length, total);
    if (direct)
        line(code, "t%zu = %s + at;", last, start_of(function, &nest->store));
    FOR_EACH (i, nest->values)
        print_step(function, nest, i);
    if (!direct)
        line(code, "strip_%s%s(walk%zu, %s, at, count, t%zu);", reduction ? "reduce_" : "write",
             reduction ? reduction : "", last + 1, start_of(function, &nest->store), last);
    line(code, "}");
}
