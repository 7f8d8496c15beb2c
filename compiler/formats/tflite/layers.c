/* Operators whose nodes need more than their options: what TFLite leaves to the declarations of
 * their tensors becomes attributes. */
#include "formats/tflite/importer.h"

enum { DEPTH_MULTIPLIER = 3 };

/* Weights are [O H W C/group]. */
static bool connect_convolution(const Operation *operation, Node *node, int64_t group) {
    int64_t weights = flat_integer_item(operation->inputs, 1);
    int64_t kernel[] = {tflite_dimension(operation->scope, weights, 1),
                        tflite_dimension(operation->scope, weights, 2)};
    if (kernel[0] > 0 && kernel[1] > 0)
        node_set_integers(node, "kernel_shape", kernel, COUNT_OF(kernel));
    node_set_integer(node, "group", group > 0 ? group : 1);
    return tflite_connect(operation, node);
}

static int64_t channels(const Operation *operation, size_t input) {
    return tflite_dimension(operation->scope, flat_integer_item(operation->inputs, input), 3);
}

bool tflite_import_conv(const Operation *operation, Node *node) {
    int64_t each = channels(operation, 1);
    return connect_convolution(operation, node, each > 0 ? channels(operation, 0) / each : 1);
}

/* Weights are [1 H W O]. Converters have written wrong multipliers, so the input decides. */
bool tflite_import_depthwise(const Operation *operation, Node *node) {
    int64_t group = channels(operation, 0);
    int64_t multiplier = flat_integer(operation->options, DEPTH_MULTIPLIER, 4, 1);
    if (group == UNKNOWN && multiplier > 0)
        group = channels(operation, 1) / multiplier;
    node_set_integer(node, "depthwise", 1);
    return connect_convolution(operation, node, group);
}

bool tflite_import_bilinear(const Operation *operation, Node *node) {
    node_set_string(node, "mode", "linear");
    return tflite_connect(operation, node);
}

bool tflite_import_bucketize(const Operation *operation, Node *node) {
    Importer *importer = operation->scope->importer;
    FlatVector stored = flat_vector(operation->options, 0, 4);
    if (!tflite_spend(importer, 2 * sizeof(double) * stored.count))
        return false;
    double *boundaries = NEW_ARRAY(importer->context, double, stored.count);
    for (size_t i = 0; i < stored.count; i++)
        boundaries[i] = flat_real_item(stored, i);
    node_set_reals(node, "boundaries", boundaries, stored.count);
    return tflite_connect(operation, node);
}

/* An integer LSTM keeps the scales of its gates and its hidden value in tensors without data. */
static bool read_intermediates(const Operation *operation, Node *node) {
    enum { COUNT = 5 };
    FlatVector indices = flat_vector(operation->table, OPERATOR_INTERMEDIATES, 4);
    if (indices.count != COUNT)
        return true;
    double scales[COUNT] = {0};
    int64_t zero = 0;
    for (size_t i = 0; i < COUNT; i++) {
        Tensor *tensor = tflite_declare(operation->scope, flat_integer_item(indices, i), false);
        if (!tensor)
            return false;
        scales[i] = tensor->quantization ? tensor->quantization->scales[0] : 0;
        zero = tensor->quantization ? tensor->quantization->zero_points[0] : 0;
    }
    node_set_reals(node, "gate_scales", scales, COUNT - 1);
    node_set_real(node, "hidden_scale", scales[COUNT - 1]);
    node_set_integer(node, "hidden_zero_point", zero);
    return true;
}

/* These update variable inputs in place. Here each next value is a further output. */
bool tflite_import_recurrent(const Operation *operation, Node *node) {
    Scope *scope = operation->scope;
    if (!read_intermediates(operation, node) || !tflite_connect(operation, node))
        return false;
    for (size_t i = 0; i < operation->inputs.count; i++) {
        int64_t index = flat_integer_item(operation->inputs, i);
        if (index < 0 || !scope->bindings[index].variable)
            continue;
        Tensor *next = tflite_write(scope, index);
        if (!next)
            return false;
        node_add_output(node, next);
    }
    return true;
}

bool tflite_import_cast(const Operation *operation, Node *node) {
    if (tflite_is_complex(operation->scope, flat_integer_item(operation->inputs, 0)))
        node_set_integer(node, "from_complex", 1);
    if (tflite_is_complex(operation->scope, flat_integer_item(operation->outputs, 0)))
        node_set_integer(node, "to_complex", 1);
    return tflite_connect(operation, node);
}

/* Each result has two operands of its own, and gets a node of its own. */
bool tflite_import_decode(const Operation *operation) {
    Scope *scope = operation->scope;
    for (size_t i = 0; i < operation->outputs.count; i++) {
        Operation one = *operation;
        one.inputs = flat_part(operation->inputs, 2 * i, 2);
        one.outputs = flat_part(operation->outputs, i, 1);
        Shape shape;
        if (!tflite_spend(scope->importer, sizeof(Node)) ||
            !tflite_shape(scope, flat_integer_item(one.outputs, 0), &shape))
            return false;
        Node *node = tflite_node(scope, operation->name);
        node_set_integers(node, "shape", shape.dims, (size_t)shape.rank);
        if (!tflite_connect(&one, node))
            return false;
    }
    return true;
}
