#include "ir/infer.h"

#include <inttypes.h>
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
    if (!shape_fits(shape, type))
        return problem(node, "a result of shape %s is %s", shape_text(node->graph->context, shape),
                       shape_is_known(shape) ? "over the limit of 2 GiB a tensor" : "impossible");
    Tensor *result = tensor_create(node->graph, NULL);
    result->type = type;
    result->shape = *shape;
    node_add_output(node, result);
    return NULL;
}

const char *read_integers(const Node *node, const char *name, int count, int64_t lowest,
                          int64_t fallback, int64_t *values) {
    size_t given;
    const int64_t *integers = node_integers(node, name, &given);
    if (node_attribute(node, name) && given != (size_t)count)
        return problem(node, "%s needs %d integers, but has %zu", name, count, given);
    for (int i = 0; i < count; i++) {
        values[i] = integers ? integers[i] : fallback;
        if (values[i] < lowest || values[i] > LIMIT_TENSOR_BYTES)
            return problem(node, "%s cannot be %" PRId64, name, values[i]);
    }
    return NULL;
}

const char *check_operation(const Node *node, const char *const *names) {
    const char *operation = node_string(node, "operation", "");
    for (; *names; names++)
        if (strcmp(*names, operation) == 0)
            return NULL;
    return problem(node, "%s has no operation \"%s\"", node->op, operation);
}
