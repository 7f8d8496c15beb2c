/* Prints the primitives that mostly move data. Pad and Concat are each a few loop nests that copy a
 * box of elements. */
#include <inttypes.h>
#include <string.h>

#include "codegen/emitter.h"

/* Copies `from`, or repeats it if it is one element, into the box of `to` that starts at `corner`.
 */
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
        destination.offset += corner[axis] * destination.strides[axis];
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
        corner[axis] = pads[axis] + x->shape.dims[axis];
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
        corner[axis] += part->shape.dims[axis];
    }
}

static void print_prefix(Function *function, const Node *node) {
    const Tensor *result = node->outputs.items[0];
    const Shape *shape = &result->shape;
    const int axis = (int)node_integer(node, "axis", 0);
    const int64_t inner = shape_span(shape, axis + 1, shape->rank),
                  span = inner * shape->dims[axis];
    const char *y = pointer_to(function, result, true);
    const char *x = pointer_to(function, node->inputs.items[0], false);
    const char *operands[] = {format_string(function->context, "%s[j - %" PRId64 "]", y, inner),
                              format_string(function->context, "%s[j]", x)};
    Code *code = &function->code;
    line(code, "for (ptrdiff_t i = 0; i < %" PRId64 "; i += %" PRId64 ") {", shape_count(shape),
         span);
    if (x != y)
        line(code, "memcpy(&%s[i], &%s[i], %" PRId64 " * sizeof *%s);", y, x, inner, y);
    line(code, "for (ptrdiff_t j = i + %" PRId64 "; j < i + %" PRId64 "; j++) {", inner, span);
    line(code, "%s[j] = %s;", y,
         scalar_expression(function->emitter, node_string(node, "operation", "add"), result->type,
                           result->type, operands));
    line(code, "}");
    line(code, "}");
}

static void print_scatter(Function *function, const Node *node) {
    const Tensor *result = node->outputs.items[0], *indices = node->inputs.items[1];
    const int64_t rows = result->shape.dims[0];
    const int64_t length = shape_span(&result->shape, 1, result->shape.rank);
    const char *operation = node_string(node, "operation", "copy");
    const char *y = pointer_to(function, result, true);
    const char *x = pointer_to(function, node->inputs.items[0], false);
    Code *code = &function->code;
    if (x != y)
        line(code, "memcpy(%s, %s, %zu);", y, x, tensor_bytes(result));
    if (tensor_count(indices) == 0)
        return;
    function->fallible = true;
    line(code, "for (ptrdiff_t i = 0; i < %zu; i++) {", tensor_count(indices));
    line(code, "const int64_t row = %s[i];", pointer_to(function, indices, false));
    line(code, "if (row < -%" PRId64 " || row >= %" PRId64 ") {", rows, rows);
    line(code, "return 1;");
    line(code, "}");
    line(code, "%s *const to = &%s[(row < 0 ? row + %" PRId64 " : row) * %" PRId64 "];",
         c_type(result->type), y, rows, length);
    const char *update = format_string(function->context, "%s[i * %" PRId64,
                                       pointer_to(function, node->inputs.items[2], false), length);
    if (strcmp(operation, "copy") == 0) {
        line(code, "memcpy(to, &%s], %" PRId64 " * sizeof *to);", update, length);
    } else {
        const char *operands[] = {"to[j]", format_string(function->context, "%s + j]", update)};
        line(code, "for (ptrdiff_t j = 0; j < %" PRId64 "; j++) {", length);
        line(code, "to[j] = %s;",
             scalar_expression(function->emitter, operation, result->type, result->type, operands));
        line(code, "}");
    }
    line(code, "}");
    line(code, "return 0;");
}

void print_movement(Function *function, const Node *node) {
    static void (*const printers[PRIMITIVE_COUNT])(Function *, const Node *) = {
        [PRIMITIVE_PAD] = print_pad,
        [PRIMITIVE_CONCAT] = print_concat,
        [PRIMITIVE_PREFIX] = print_prefix,
        [PRIMITIVE_SCATTER] = print_scatter,
    };
    printers[node->primitive](function, node);
}
