/* Prints the primitives that mostly move data. Pad and Concat are each a few loop nests that copy a
 * box of elements. */
#include <string.h>

#include "codegen/emitter.h"
#include "ir/ranged.h"

/* Copies `from`, or repeats it if it is one element, into the box of `to` at `corner`. */
static void print_box(Function *function, const Tensor *from, const Tensor *to, const Shape *box,
                      const int64_t *corner) {
    if (shape_count(box) == 0)
        return;
    View source = tensor_count(from) == 1 ? (View){.shape = *box} : view_dense(box);
    if (from->producer && !from->placement) { /* a View that planning left for this copy to do */
        source = node_view(from->producer);
        from = from->producer->inputs.items[0];
    }
    View destination = view_dense(&to->shape);
    destination.shape = *box;
    for (int axis = 0; axis < box->rank; axis++)
        destination.offset =
            size_add(destination.offset, size_multiply(corner[axis], destination.strides[axis]));
    Nest nest = {*box, .store = view_access(to, &destination)};
    LIST_PUSH(function->context, nest.values,
              (NestValue){.type = to->type, .load = view_access(from, &source)});
    print_nest(function, nest, false);
}

static void print_pad(Function *function, const Node *node) {
    const Tensor *x = node->inputs.items[0], *value = node->inputs.items[1];
    const Tensor *y = node->outputs.items[0];
    size_t count = 0;
    const int64_t *pads = node_integers(node, "pads", &count);
    Shape box = y->shape;
    int64_t corner[MAX_RANK] = {0};
    for (int axis = 0; axis < box.rank; axis++) {
        box.dims[axis] = pads[axis];
        print_box(function, value, y, &box, corner);
        box.dims[axis] = pads[box.rank + axis];
        corner[axis] = size_add(pads[axis], x->shape.dims[axis]);
        print_box(function, value, y, &box, corner);
        box.dims[axis] = x->shape.dims[axis];
        corner[axis] = pads[axis];
    }
    print_box(function, x, y, &box, corner);
}

static void print_concat(Function *function, const Node *node) {
    const Tensor *y = node->outputs.items[0];
    const int axis = (int)node_integer(node, "axis", 0);
    int64_t corner[MAX_RANK] = {0};
    FOR_EACH (i, node->inputs) {
        const Tensor *part = node->inputs.items[i];
        if (!function->workload->parts_in_place[i])
            print_box(function, part, y, &part->shape, corner);
        corner[axis] = size_add(corner[axis], part->shape.dims[axis]);
    }
}

static void print_prefix(Function *function, const Node *node) {
    const Tensor *result = node->outputs.items[0];
    const Shape *shape = &result->shape;
    const int axis = (int)node_integer(node, "axis", 0);
    const char *inner =
        size_code(function->context, shape_span_size(shape, axis + 1, shape->rank), true);
    const char *span =
        size_code(function->context, shape_span_size(shape, axis, shape->rank), true);
    const char *y = pointer_to(function, result, true);
    const char *x = pointer_to(function, node->inputs.items[0], false);
    const bool in_register = x != y && shape_span_size(shape, axis + 1, shape->rank) == 1;
    const char *operands[] = {
        in_register ? "total" : format_string(function->context, "%s[j - %s]", y, inner),
        format_string(function->context, "%s[j]", x)};
    Code *code = &function->code;
    line(code, "for (ptrdiff_t i = 0; i < %s; i += %s) {",
         size_code(function->context, shape_size(shape), false), span);
    if (in_register)
        line(code, "%s total = %s[i] = %s[i];", c_type(result->type), y, x);
    else if (x != y)
        line(code, "memcpy(&%s[i], &%s[i], %s * sizeof *%s);", y, x, inner, y);
    line(code, "for (ptrdiff_t j = i + %s; j < i + %s; j++) {", inner, span);
    line(code, "%s[j] = %s%s;", y, in_register ? "total = " : "",
         scalar_expression(function->emitter, node_string(node, "operation", "add"), result->type,
                           result->type, operands));
    line(code, "}");
    line(code, "}");
}

static void print_scatter(Function *function, const Node *node) {
    const Tensor *result = node->outputs.items[0], *indices = node->inputs.items[1];
    Context *context = function->context;
    const char *rows = size_code(context, result->shape.dims[0], true);
    const char *length =
        size_code(context, shape_span_size(&result->shape, 1, result->shape.rank), true);
    const char *operation = node_string(node, "operation", "copy");
    const char *y = pointer_to(function, result, true);
    const char *bytes = size_code(context, tensor_real_bytes(result), false);
    Code *code = &function->code;
    if (function->workload->onto_zeros) {
        line(code, "memset(%s, 0, %s);", y, bytes);
    } else {
        const char *x = pointer_to(function, node->inputs.items[0], false);
        if (x != y)
            line(code, "memcpy(%s, %s, %s);", y, x, bytes);
    }
    if (tensor_count(indices) == 0)
        return;
    function->fallible = true;
    line(code, "for (ptrdiff_t i = 0; i < %s; i++) {",
         size_code(context, shape_size(&indices->shape), false));
    line(code, "const int64_t row = %s[i];", pointer_to(function, indices, false));
    line(code, "if (row < -%s || row >= %s) {", rows, rows);
    line(code, "return 1;");
    line(code, "}");
    line(code, "%s *const to = &%s[(row < 0 ? row + %s : row) * %s];", c_type(result->type), y,
         rows, length);
    const char *update = format_string(function->context, "%s[i * %s",
                                       pointer_to(function, node->inputs.items[2], false), length);
    if (strcmp(operation, "copy") == 0) {
        line(code, "memcpy(to, &%s], %s * sizeof *to);", update, length);
    } else {
        const char *operands[] = {"to[j]", format_string(function->context, "%s + j]", update)};
        line(code, "for (ptrdiff_t j = 0; j < %s; j++) {", length);
        line(code, "to[j] = %s;",
             scalar_expression(function->emitter, operation, result->type, result->type, operands));
        line(code, "}");
    }
    line(code, "}");
    line(code, "return 0;");
}

static void print_sizes(Function *function, const Node *node) {
    const Tensor *result = node->outputs.items[0];
    const char *y = pointer_to(function, result, true);
    for (size_t i = 0; i < tensor_count(result); i++) {
        const Size size = tensor_sizes(result)[i];
        line(&function->code, "%s[%zu] = (%s)%s;", y, i, c_type(result->type),
             size_varies(size) ? size_code(function->context, size, true)
                               : integer_literal(size).text);
    }
}

void print_movement(Function *function, const Node *node) {
    static void (*const printers[PRIMITIVE_COUNT])(Function *, const Node *) = {
        [PRIMITIVE_PAD] = print_pad,       [PRIMITIVE_CONCAT] = print_concat,
        [PRIMITIVE_PREFIX] = print_prefix, [PRIMITIVE_SCATTER] = print_scatter,
        [PRIMITIVE_SIZES] = print_sizes,
    };
    printers[node->primitive](function, node);
}
