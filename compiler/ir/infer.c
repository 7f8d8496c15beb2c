#include "ir/infer.h"

#include <string.h>

#include "ir/limits.h"
#include "ir/text.h"

const char *problem(const Node *node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_string_list(node->graph->context, format, arguments);
    va_end(arguments);
    return text;
}

const char *operand_text(const Node *node, const Tensor *tensor) {
    return problem(node, "%s %s", type_name(tensor->type),
                   shape_text(node->graph->context, &tensor->shape));
}

const char *add_result(Node *node, Type type, const Shape *shape) {
    for (int axis = 0; axis < shape->rank; axis++)
        size_require_at_most(0, shape->dims[axis]);
    const Shape most = shape_capacity(shape);
    if (!shape_fits(&most, type))
        return problem(node, "a result of shape %s is %s", shape_text(node->graph->context, shape),
                       shape_is_known(&most) ? "over the limit of 2 GiB a tensor" : "impossible");
    Tensor *result = tensor_create(node->graph, NULL);
    result->type = type;
    result->shape = *shape;
    node_add_output(node, result);
    return NULL;
}

const char *read_sizes(const Node *node, const char *name, int count, int64_t lowest,
                       int64_t fallback, Size *values) {
    size_t given;
    const int64_t *integers = node_integers(node, name, &given);
    if (node_attribute(node, name) && given != (size_t)count)
        return problem(node, "%s needs %d integers, but has %zu", name, count, given);
    for (int i = 0; i < count; i++) {
        values[i] = integers ? integers[i] : fallback;
        if (size_high(values[i]) > LIMIT_TENSOR_BYTES || !size_require_at_most(lowest, values[i]))
            return problem(node, "%s cannot be %s", name,
                           size_text(node->graph->context, values[i]));
    }
    return NULL;
}

const char *read_integers(const Node *node, const char *name, int count, int64_t lowest,
                          int64_t fallback, int64_t *values) {
    const char *wrong = read_sizes(node, name, count, lowest, fallback, values);
    for (int i = 0; i < count && !wrong; i++)
        if (size_varies(values[i]))
            wrong = problem(node, "its %s cannot be chosen at run time", name);
    return wrong;
}

const char *check_operation(const Node *node, const char *const *names) {
    const char *operation = node_string(node, "operation", "");
    for (; *names; names++)
        if (strcmp(*names, operation) == 0)
            return NULL;
    return problem(node, "%s has no operation \"%s\"", node->op, operation);
}
