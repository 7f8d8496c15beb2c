/* The shape functions, geometry and cost of MatMul, Conv, ConvTranspose and Pool. */
#include <inttypes.h>
#include <string.h>

#include "ir/infer.h"
#include "ir/limits.h"
#include "ir/scalar.h"
#include "ir/stage.h"

static const char *check_operand(const Node *node, size_t index, Type type, const Shape *shape) {
    static const char *const names[] = {"input",    "weight",     "bias",
                                        "residual", "multiplier", "shift"};
    const Tensor *operand = node_input(node, index);
    if (!operand || (operand->type == type && shape_equal(&operand->shape, shape)))
        return NULL;
    return problem(node, "the %s is %s, but should be %s %s", names[index],
                   operand_text(node, operand), type_name(type),
                   shape_text(node->graph->context, shape));
}

static const char *check_activation(const Node *node) {
    const char *name = node_string(node, "activation", NULL);
    const ScalarOperation *operation = name ? scalar_operation_named(name) : NULL;
    size_t count;
    node_reals(node, "activation_arguments", &count);
    if (name && (!operation || operation->signature != SIGNATURE_SAME ||
                 !(operation->classes & CLASS_FLOAT) || (size_t)operation->arity != count + 1))
        return problem(node, "there is no activation \"%s\" with %zu arguments", name, count);
    return NULL;
}

static const char *check_requantization(const Node *node, const Shape *channels, Type *type) {
    const char *rounding = node_string(node, "rounding", "");
    bool by_float = strcmp(rounding, "float") == 0;
    if (!by_float && strcmp(rounding, "double") != 0 && strcmp(rounding, "single") != 0)
        return problem(node, "there is no rounding \"%s\"", rounding);
    if (!by_float && !node_input(node, OPERAND_SHIFT))
        return "an integer multiplier needs a shift";
    *type = type_named(node_string(node, "type", ""));
    if (!type_is(*type, CLASS_INTEGER))
        return "requantising needs an integer type";
    const char *wrong =
        check_operand(node, OPERAND_MULTIPLIER, by_float ? TYPE_FLOAT32 : TYPE_INT32, channels);
    return wrong ? wrong : check_operand(node, OPERAND_SHIFT, TYPE_INT32, channels);
}

static Type accumulator_type(Node *node) {
    bool wide = strcmp(node_string(node, "accumulator", ""), "int64") == 0;
    for (size_t i = OPERAND_INPUT; i <= OPERAND_BIAS; i++)
        wide |= node_input(node, i) && type_info(node_input(node, i)->type)->bits == 64;
    node_set_string(node, "accumulator", wide ? "int64" : "int32");
    return wide ? TYPE_INT64 : TYPE_INT32;
}

static const char *add_epilogue_result(Node *node, const Shape *shape) {
    const Tensor *x = node->inputs.items[OPERAND_INPUT], *w = node->inputs.items[OPERAND_WEIGHT];
    bool integer = type_is(x->type, CLASS_INTEGER) && type_is(w->type, CLASS_INTEGER);
    if (!integer && (x->type != w->type || !type_is(x->type, CLASS_FLOAT)))
        return problem(node, "cannot multiply %s by %s", type_name(x->type), type_name(w->type));
    if (integer ? node_input(node, OPERAND_RESIDUAL) || node_attribute(node, "activation")
                : node_input(node, OPERAND_MULTIPLIER) || node_input(node, OPERAND_SHIFT))
        return problem(node, "its epilogue does not suit %s", type_name(x->type));
    Type type = integer ? accumulator_type(node) : x->type;
    Shape channels = {1, {shape->dims[shape->rank - 1]}};
    const char *wrong;
    if ((wrong = check_operand(node, OPERAND_BIAS, type, &channels)) ||
        (wrong = check_operand(node, OPERAND_RESIDUAL, type, shape)) ||
        (wrong = check_activation(node)))
        return wrong;
    if (node_input(node, OPERAND_MULTIPLIER) &&
        (wrong = check_requantization(node, &channels, &type)))
        return wrong;
    return add_result(node, type, shape);
}

const char *infer_matmul(Node *node) {
    Shape a = node->inputs.items[0]->shape, b = node->inputs.items[1]->shape, shape;
    a.rank -= 2;
    b.rank -= 2;
    if (a.rank < 0 || b.rank < 0 || a.dims[a.rank + 1] != b.dims[b.rank] ||
        !shape_broadcast(&a, &b, &shape))
        return problem(node, "cannot multiply %s by %s", operand_text(node, node->inputs.items[0]),
                       operand_text(node, node->inputs.items[1]));
    shape.dims[shape.rank++] = a.dims[a.rank];
    shape.dims[shape.rank++] = b.dims[b.rank + 1];
    return add_epilogue_result(node, &shape);
}

/* Fills in the spatial axes of `shape`, and writes the defaults back for later stages. */
static const char *slide_window(Node *node, const int64_t *kernel, Shape *shape) {
    int count = shape->rank - 2;
    bool transposed = node->primitive == PRIMITIVE_CONV_TRANSPOSE;
    int64_t strides[WINDOW_AXES], dilations[WINDOW_AXES], pads[2 * WINDOW_AXES];
    const char *wrong;
    if ((wrong = read_integers(node, "strides", count, 1, 1, strides)) ||
        (wrong = read_integers(node, "dilations", count, 1, 1, dilations)) ||
        (wrong = read_sizes(node, "pads", 2 * count, transposed ? -INT32_MAX : 0, 0, pads)))
        return wrong;
    node_set_integers(node, "strides", strides, (size_t)count);
    node_set_integers(node, "dilations", dilations, (size_t)count);
    node_set_integers(node, "pads", pads, 2 * (size_t)count);
    for (int axis = 0; axis < count; axis++) {
        Size *size = &shape->dims[axis + 1];
        const Size padding = size_add(pads[axis], pads[count + axis]);
        const Size padded = size_add(*size, padding);
        if (size_varies(kernel[axis]))
            return "the size of its window cannot be chosen at run time";
        int64_t reach = (kernel[axis] - 1) * dilations[axis] + 1;
        if (kernel[axis] < 1 || reach > INT32_MAX || size_high(padded) > INT32_MAX ||
            (!transposed && !size_require_at_most(reach, padded)))
            return problem(
                node, "a window of %" PRId64 " does not fit %s positions with %s of padding", reach,
                size_text(node->graph->context, *size), size_text(node->graph->context, padding));
        *size = transposed
                    ? size_add(size_multiply(size_subtract(*size, 1), strides[axis]),
                               size_subtract(reach, padding))
                    : size_add(size_quotient(size_subtract(padded, reach), strides[axis]), 1);
    }
    return NULL;
}

static const char *need_spatial_axes(const Node *node) {
    const Tensor *x = node->inputs.items[0];
    if (x->shape.rank < 3 || x->shape.rank > 2 + WINDOW_AXES)
        return problem(node, "%s does not have one to three spatial axes", operand_text(node, x));
    return NULL;
}

const char *infer_convolution(Node *node) {
    const Tensor *x = node->inputs.items[OPERAND_INPUT], *w = node->inputs.items[OPERAND_WEIGHT];
    Shape shape = x->shape;
    int last = shape.rank - 1;
    int64_t groups;
    const char *wrong;
    if ((wrong = need_spatial_axes(node)) ||
        (wrong = read_integers(node, "group", 1, 1, 1, &groups)))
        return wrong;
    if (shape_varies(&w->shape) || size_varies(shape.dims[last]))
        return "its channels and the size of its window cannot be chosen at run time";
    if (w->shape.rank != shape.rank || w->shape.dims[last] * groups != shape.dims[last] ||
        w->shape.dims[0] % groups)
        return problem(node, "weight %s in %" PRId64 " groups does not fit channels-last input %s",
                       operand_text(node, w), groups, operand_text(node, x));
    node_set_integer(node, "group", groups);
    shape.dims[last] = w->shape.dims[0];
    wrong = slide_window(node, &w->shape.dims[1], &shape);
    return wrong ? wrong : add_epilogue_result(node, &shape);
}

const char *infer_pool(Node *node) {
    static const char *const operations[] = {"max", "add", NULL};
    const Tensor *x = node->inputs.items[0];
    Shape shape = x->shape;
    int64_t kernel[WINDOW_AXES];
    const char *wrong;
    if ((wrong = need_spatial_axes(node)) || (wrong = check_operation(node, operations)) ||
        (wrong = read_integers(node, "kernel", shape.rank - 2, 1, 0, kernel)) ||
        (wrong = slide_window(node, kernel, &shape)))
        return wrong;
    if (!type_is(x->type, CLASS_NUMBER))
        return problem(node, "cannot pool %s", type_name(x->type));
    bool widens =
        strcmp(node_string(node, "operation", ""), "add") == 0 && type_info(x->type)->bits < 32;
    return add_result(node, widens ? TYPE_INT32 : x->type, &shape);
}

Window node_window(const Node *node) {
    const Shape *x = &node->inputs.items[0]->shape, *y = &node->outputs.items[0]->shape;
    int last = x->rank - 1, missing = WINDOW_AXES - (x->rank - 2);
    size_t count;
    const int64_t *kernel = node->primitive == PRIMITIVE_POOL
                                ? node_integers(node, "kernel", &count)
                                : &node->inputs.items[OPERAND_WEIGHT]->shape.dims[1];
    Window window = {.batch = x->dims[0],
                     .input_channels = x->dims[last],
                     .output_channels = y->dims[last],
                     .groups = node_integer(node, "group", 1)};
    for (int axis = 0; axis < WINDOW_AXES; axis++) {
        int own = axis - missing;
        window.input[axis] = own < 0 ? 1 : x->dims[own + 1];
        window.output[axis] = own < 0 ? 1 : y->dims[own + 1];
        window.kernel[axis] = own < 0 ? 1 : kernel[own];
        window.stride[axis] = own < 0 ? 1 : node_integers(node, "strides", &count)[own];
        window.dilation[axis] = own < 0 ? 1 : node_integers(node, "dilations", &count)[own];
        window.pad_before[axis] = own < 0 ? 0 : node_integers(node, "pads", &count)[own];
    }
    return window;
}

int64_t window_source(const Window *window, bool transposed, int64_t pixel, int64_t tap) {
    int64_t source = 0, span = 1;
    for (int axis = WINDOW_AXES - 1; axis >= 0; axis--) {
        int64_t place = pixel % window->output[axis], stride = window->stride[axis];
        int64_t reach =
            tap % window->kernel[axis] * window->dilation[axis] - window->pad_before[axis];
        if (transposed && (place - reach) % stride != 0)
            return -1;
        int64_t at = transposed ? (place - reach) / stride : place * stride + reach;
        if (at < 0 || at >= window->input[axis])
            return -1;
        source += at * span;
        span *= window->input[axis];
        pixel /= window->output[axis];
        tap /= window->kernel[axis];
    }
    return pixel * span + source;
}

/* In floating point, since nested loops can overflow any integer. */
static double multiplications(const Node *node) {
    const Shape *x = node_input(node, 0) ? &node->inputs.items[0]->shape : NULL;
    const Shape *w = node_input(node, 1) ? &node->inputs.items[1]->shape : NULL;
    if (node->primitive == PRIMITIVE_MATMUL && x)
        return (double)tensor_count(node->outputs.items[0]) *
               (double)size_high(x->dims[x->rank - 1]);
    if (node->primitive == PRIMITIVE_CONV && w)
        return (double)tensor_count(node->outputs.items[0]) * (double)shape_span(w, 1, w->rank);
    if (node->primitive == PRIMITIVE_CONV_TRANSPOSE && x && w)
        return (double)shape_span(x, 0, x->rank - 1) * (double)shape_count(w);
    double most = (double)size_high(node_integer(node, "macs", 0));
    FOR_EACH_SUBGRAPH (body, node) {
        double total = 0;
        FOR_EACH_NODE (inner, body)
            total += multiplications(inner);
        most = total > most ? total : most;
    }
    if (node->primitive == PRIMITIVE_STAGE)
        return most * (double)node_turns(node);
    return node->primitive == PRIMITIVE_LOOP ? most * (double)loop_expected_steps(node) : most;
}

int64_t node_macs(const Node *node) {
    double count = multiplications(node);
    return count < 0x1p53 ? (int64_t)count : INT64_C(1) << 53;
}
