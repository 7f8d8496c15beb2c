/* The schemes that narrow only weights. They leave the model's own operators and open sizes as they
 * are, and put ONNX's operators for narrow weights in the place of each large constant. */
#include <math.h>
#include <string.h>

#include "driver/quantization/quantizer.h"
#include "ir/element.h"
#include "ir/table.h"
#include "ir/view.h"

enum { BLOCK = 16, TOP_CODE = 15, TRIALS = 5 };

/* That a block's range is cut into; further trials cut it finer, and clip. */
#define FEWEST_STEPS 14.4f

/* Small tensors and short rows, as in a first or depthwise layer, would lose much for little. */
enum { FEWEST_WEIGHTS = 256, SHORTEST_ROW = 8, SHORTEST_ROW_OF_NIBBLES = 64 };

/* Weights as rows, one for each output channel. */
typedef struct {
    Context *scratch;
    Graph *graph;
    Tensor *tensor;
    int axis;
    bool is_filter;      /* of a Conv that has its channels first */
    int order[MAX_RANK]; /* that axis, and then the others as kernels go through them */
    View view;           /* in that order */
    size_t rows, depth;
    const float *reals;
} Matrix;

static Tensor *add_constant(const Matrix *matrix, const char *role, Type type, Shape shape,
                            const void *data) {
    Tensor *constant = constant_create(matrix->graph, type, &shape, data);
    constant->name = format_string(matrix->graph->context, "%s.%s", matrix->tensor->name, role);
    graph_add_constant(matrix->graph, constant, TENSOR_CONSTANT);
    return constant;
}

static Tensor *add_integers(const Matrix *matrix, const char *role, int rank, const int64_t *values,
                            int count) {
    return add_constant(matrix, role, TYPE_INT64, (Shape){rank, {count}},
                        copy_bytes(matrix->graph->context, values, (size_t)count * sizeof *values));
}

/* `inputs` ends with NULL. The graph is sorted again at the end. */
static Node *add_node(Graph *graph, const char *domain, const char *op, Tensor *const *inputs) {
    Node *node = node_create(graph, domain, op);
    node->opset = *domain ? 1 : WRITTEN_OPSET;
    for (; *inputs; inputs++)
        node_add_input(node, *inputs);
    node_add_output(node, tensor_create(graph, NULL));
    graph_insert(graph, node, NULL);
    return node;
}

#define ADD_NODE(matrix, op, ...) add_node((matrix)->graph, "", op, (Tensor *[]){__VA_ARGS__, NULL})

/* With a scale for each row, to the weights' own type. */
static Tensor *dequantize(const Matrix *matrix, Tensor *codes, const float *scales, int axis) {
    Shape rows = {1, {(int64_t)matrix->rows}};
    Node *node = ADD_NODE(matrix, "DequantizeLinear", codes,
                          add_constant(matrix, "scales", TYPE_FLOAT32, rows, scales));
    node_set_integer(node, "axis", axis);
    if (matrix->tensor->type != TYPE_FLOAT32) {
        node = ADD_NODE(matrix, "Cast", node->outputs.items[0]);
        node_set_integer(node, "to", type_info(matrix->tensor->type)->onnx_code);
    }
    return node->outputs.items[0];
}

static Tensor *in_bytes(const Matrix *matrix) {
    Context *context = matrix->graph->context;
    size_t count = matrix->rows * matrix->depth;
    int8_t *rows = NEW_ARRAY(matrix->scratch, int8_t, count),
           *codes = NEW_ARRAY(context, int8_t, count);
    float *scales = NEW_ARRAY(context, float, matrix->rows);
    for (size_t row = 0; row < matrix->rows; row++) {
        const float *reals = matrix->reals + row * matrix->depth;
        float largest = 0;
        for (size_t i = 0; i < matrix->depth; i++)
            largest = fabsf(reals[i]) > largest ? fabsf(reals[i]) : largest;
        scales[row] = largest > 1e-30f ? largest / INT8_MAX : 1;
        for (size_t i = 0; i < matrix->depth; i++)
            rows[row * matrix->depth + i] = (int8_t)lrintf(reals[i] / scales[row]);
    }
    view_scatter(&matrix->view, 1, rows, codes);
    return dequantize(matrix,
                      add_constant(matrix, "codes", TYPE_INT8, matrix->tensor->shape, codes),
                      scales, matrix->axis);
}

/* Its scale is a byte too, in units of its row's, which makes such short blocks affordable. */
typedef struct {
    int scale, zero, codes[BLOCK];
    float error;
} Block;

static int nearest_within(float real, int low, int high) {
    real += 0.5f;
    return real > (float)low ? real < (float)high ? (int)real : high : low;
}

/* Rounds to steps of about `scale`, and gives the scale that fits those codes best. */
static float try_scale(const float *reals, float scale, float middle, Block *best) {
    Block block = {nearest_within(scale, 1, UINT8_MAX), .error = 0};
    float step = (float)block.scale, inverse = 1 / step, along = 0, squares = 0;
    block.zero = nearest_within(TOP_CODE / 2.0f - middle * inverse, 0, TOP_CODE);
    for (int i = 0; i < BLOCK; i++)
        block.codes[i] = nearest_within(reals[i] * inverse + (float)block.zero, 0, TOP_CODE);
    for (int i = 0; i < BLOCK; i++) {
        float steps = (float)(block.codes[i] - block.zero), error = reals[i] - steps * step;
        along += steps * reals[i], squares += steps * steps, block.error += error * error;
    }
    if (block.error < best->error)
        *best = block;
    return squares > 0 ? along / squares : scale;
}

static void find_ends(const float *reals, size_t count, float *low, float *high) {
    *low = *high = 0;
    for (size_t i = 0; i < count; i++)
        *low = reals[i] < *low ? reals[i] : *low, *high = reals[i] > *high ? reals[i] : *high;
}

static Block round_block(const float *reals) {
    float low, high, refit = 0;
    find_ends(reals, BLOCK, &low, &high);
    Block best = {.error = INFINITY};
    for (int trial = 0; trial < TRIALS; trial++) {
        float before = best.error, steps = FEWEST_STEPS + 0.35f * (float)trial;
        float fitted = try_scale(reals, (high - low) / steps, (low + high) / 2, &best);
        refit = best.error < before ? fitted : refit;
    }
    try_scale(reals, refit, (low + high) / 2, &best);
    return best;
}

/* Gives the row's unit. */
static float round_row(const float *row, size_t depth, uint8_t *codes, uint8_t *scales,
                       uint8_t *zeros) {
    float low, high;
    find_ends(row, depth, &low, &high);
    float unit = high - low > 1e-25f ? (high - low) / FEWEST_STEPS / UINT8_MAX : 1;
    for (size_t index = 0; index * BLOCK < depth; index++) {
        float reals[BLOCK] = {0};
        for (size_t i = 0; i < BLOCK && index * BLOCK + i < depth; i++)
            reals[i] = row[index * BLOCK + i] / unit;
        Block block = round_block(reals);
        scales[index] = (uint8_t)block.scale;
        zeros[index / 2] |= (uint8_t)(block.zero << index % 2 * 4);
        for (size_t i = 0; i < BLOCK; i += 2)
            *codes++ = (uint8_t)(block.codes[i] | block.codes[i + 1] << 4);
    }
    return unit;
}

typedef struct {
    Tensor *codes, *scales, *zeros;
} Nibbles;

static Tensor *add_rows(const Matrix *matrix, const char *role, size_t length,
                        const uint8_t *bytes) {
    return add_constant(matrix, role, TYPE_UINT8,
                        (Shape){2, {(int64_t)matrix->rows, (int64_t)length}}, bytes);
}

static Nibbles round_blocks(const Matrix *matrix, size_t blocks) {
    Context *context = matrix->graph->context;
    size_t code_bytes = blocks * BLOCK / 2, zero_bytes = (blocks + 1) / 2;
    uint8_t *codes = NEW_ARRAY(context, uint8_t, matrix->rows * code_bytes);
    uint8_t *scales = NEW_ARRAY(context, uint8_t, matrix->rows * blocks);
    uint8_t *zeros = NEW_ARRAY(context, uint8_t, matrix->rows * zero_bytes);
    float *units = NEW_ARRAY(context, float, matrix->rows);
    for (size_t row = 0; row < matrix->rows; row++)
        units[row] =
            round_row(matrix->reals + row * matrix->depth, matrix->depth, codes + row * code_bytes,
                      scales + row * blocks, zeros + row * zero_bytes);
    return (Nibbles){add_rows(matrix, "codes", code_bytes, codes),
                     dequantize(matrix, add_rows(matrix, "block_scales", blocks, scales), units, 0),
                     add_rows(matrix, "zero_points", zero_bytes, zeros)};
}

static void multiply_by_nibbles(const Matrix *matrix, const Nibbles *nibbles, Node *node) {
    node->domain = "com.microsoft";
    node->op = "MatMulNBits";
    node->opset = 1;
    node_set_input(node, 1, nibbles->codes);
    node_add_input(node, nibbles->scales);
    node_add_input(node, nibbles->zeros);
    node_set_integer(node, "K", (int64_t)matrix->depth);
    node_set_integer(node, "N", (int64_t)matrix->rows);
    node_set_integer(node, "block_size", BLOCK);
}

/* All the rows, in the weights' own shape, for the operators that have no form for nibbles. */
static Tensor *decode_nibbles(const Matrix *matrix, const Nibbles *nibbles) {
    const Shape *shape = &matrix->view.shape;
    int64_t numbers[] = {0, 1, (int64_t)matrix->rows, (int64_t)matrix->depth}, order[MAX_RANK];
    Node *node = ADD_NODE(matrix, "Range", add_integers(matrix, "first", 0, &numbers[0], 1),
                          add_integers(matrix, "rows", 0, &numbers[2], 1),
                          add_integers(matrix, "step", 0, &numbers[1], 1));
    node = add_node(matrix->graph, "com.microsoft", "GatherBlockQuantized",
                    (Tensor *[]){nibbles->codes, node->outputs.items[0], nibbles->scales,
                                 nibbles->zeros, NULL});
    node_set_integer(node, "block_size", BLOCK);
    if (matrix->depth % BLOCK)
        node = ADD_NODE(matrix, "Slice", node->outputs.items[0],
                        add_integers(matrix, "start", 1, &numbers[0], 1),
                        add_integers(matrix, "end", 1, &numbers[3], 1),
                        add_integers(matrix, "axis", 1, &numbers[1], 1));
    if (shape->rank != 2)
        node = ADD_NODE(matrix, "Reshape", node->outputs.items[0],
                        add_integers(matrix, "shape", 1, shape->dims, shape->rank));
    bool moves = false;
    for (int axis = 0; axis < shape->rank; axis++) {
        order[matrix->order[axis]] = axis;
        moves |= matrix->order[axis] != axis;
    }
    if (moves) {
        node = ADD_NODE(matrix, "Transpose", node->outputs.items[0]);
        node_set_integers(node, "perm", order, (size_t)shape->rank);
    }
    return node->outputs.items[0];
}

static bool is_operator(const Node *node, const char *op) {
    return node && node->op && !*node->domain && !strcmp(node->op, op);
}

static Tensor *in_nibbles(const Matrix *matrix) {
    Nibbles nibbles = round_blocks(matrix, (matrix->depth + BLOCK - 1) / BLOCK);
    const Tensor *tensor = matrix->tensor;
    for (size_t i = tensor->uses.count; tensor->shape.rank == 2 && matrix->axis == 1 && i--;) {
        Use use = tensor->uses.items[i];
        if (is_operator(use.node, "MatMul") && use.index == 1)
            multiply_by_nibbles(matrix, &nibbles, use.node);
    }
    return tensor->uses.count ? decode_nibbles(matrix, &nibbles) : NULL;
}

/* False if the tensor is not worth narrowing, or has values that no scale could hold. */
static bool read_matrix(Matrix *matrix) {
    const Tensor *tensor = matrix->tensor;
    size_t count = tensor_count(tensor);
    matrix->axis += matrix->axis < 0 ? tensor->shape.rank : 0;
    if (!type_is_float(tensor->type) || tensor->type == TYPE_FLOAT64 ||
        type_bytes(tensor->type) < 2 || count < FEWEST_WEIGHTS || matrix->axis < 0 ||
        matrix->axis >= tensor->shape.rank)
        return false;
    if (tensor->shape.dims[matrix->axis] == 1) /* as TFLite's depthwise weights are */
        matrix->axis = tensor->shape.rank - 1;
    matrix->rows = (size_t)tensor->shape.dims[matrix->axis];
    matrix->depth = count / matrix->rows;
    View dense = matrix->view = view_dense(&tensor->shape);
    for (int axis = 0, last = dense.shape.rank - 1; axis <= last; axis++) {
        int from = axis ? axis - (axis <= matrix->axis) : matrix->axis;
        if (matrix->is_filter && matrix->axis == 0 && axis > 0)
            from = axis % last + 1;
        matrix->order[axis] = from;
        matrix->view.shape.dims[axis] = dense.shape.dims[from];
        matrix->view.strides[axis] = dense.strides[from];
    }
    void *rows = allocate(matrix->scratch, count, type_bytes(tensor->type));
    view_gather(&matrix->view, type_bytes(tensor->type), tensor->data, rows);
    float *reals = tensor->type == TYPE_FLOAT32 ? rows : NEW_ARRAY(matrix->scratch, float, count);
    bool fits = true;
    for (size_t i = 0; i < count; i++) {
        reals[i] = reals == rows ? reals[i] : (float)element_real(tensor->type, rows, i);
        fits &= fabsf(reals[i]) < 1e30f;
    }
    matrix->reals = reals;
    return fits && matrix->depth >= SHORTEST_ROW;
}

typedef struct {
    Context *context;
    Script *script;
    int bits;
    Table axes;    /* of the constants to narrow */
    Table filters; /* those that a Conv reads with its channels first */
    size_t narrowed;
} Narrower;

/* The constant behind an operand, through what only changes its type or turns a matrix. */
static Tensor *stored_weights(Tensor *tensor, int *axis) {
    static const char *const conversions[] = {"Cast", "Convert", "Identity", "DequantizeLinear"};
    const Node *node = tensor->producer;
    if (!node)
        return tensor_is_constant(tensor) ? tensor : NULL;
    for (size_t i = 0; node->inputs.count == 1 && i < COUNT_OF(conversions); i++)
        if (!strcmp(node->op, conversions[i]))
            return stored_weights(node->inputs.items[0], axis);
    if (!is_operator(node, "Transpose") || node->inputs.items[0]->shape.rank != 2)
        return NULL;
    *axis = *axis == 0 || *axis == -2;
    return stored_weights(node->inputs.items[0], axis);
}

/* Some exporters hold weights in Constant nodes. */
static void adopt_constant(Graph *graph, Node *node) {
    const Attribute *value = is_operator(node, "Constant") ? node_attribute(node, "value") : NULL;
    if (!value || value->kind != ATTRIBUTE_TENSOR || tensor_count(value->tensor) < FEWEST_WEIGHTS ||
        node->outputs.count != 1 || !node->outputs.items[0])
        return;
    Tensor *constant =
        constant_create(graph, value->tensor->type, &value->tensor->shape, value->tensor->data);
    constant->name = node->outputs.items[0]->name;
    graph_add_constant(graph, constant, TENSOR_CONSTANT);
    tensor_replace_uses(node->outputs.items[0], constant);
    node_remove(node);
}

static bool find_weights(Narrower *narrower, Graph *graph) {
    FOR_EACH_NODE (node, graph) {
        int *axes = NEW_ARRAY(narrower->context, int, node->inputs.count + 1);
        if (!script_weight_axes(narrower->script, node, axes))
            return false;
        FOR_EACH (i, node->inputs) {
            Tensor *input = axes[i] == NOT_WEIGHTS ? NULL : node->inputs.items[i];
            Tensor *weights = input ? stored_weights(input, &axes[i]) : NULL;
            if (weights)
                *table_pointer_slot(narrower->context, &narrower->axes, weights) = &axes[i];
            if (weights && !strcmp(node->op, "Conv") && strcmp(node->domain, "tflite") != 0)
                *table_pointer_slot(narrower->context, &narrower->filters, weights) = node;
        }
        FOR_EACH_SUBGRAPH (body, node)
            if (!find_weights(narrower, body))
                return false;
        adopt_constant(graph, node);
    }
    return true;
}

static bool narrow_constant(Narrower *narrower, Graph *graph, Tensor *tensor) {
    const int *axis = table_find_pointer(&narrower->axes, tensor);
    if (!axis)
        return false;
    Matrix matrix = {context_create_child(narrower->context), graph, tensor, .axis = *axis};
    matrix.is_filter = table_find_pointer(&narrower->filters, tensor);
    if (!tensor->name)
        tensor->name = "weights";
    bool narrows = read_matrix(&matrix);
    Tensor *decoded = !narrows ? NULL
                      : narrower->bits == 8 || matrix.depth < SHORTEST_ROW_OF_NIBBLES
                          ? in_bytes(&matrix)
                          : in_nibbles(&matrix);
    if (decoded) {
        decoded->name = tensor->name;
        tensor_replace_uses(tensor, decoded);
    }
    context_destroy(matrix.scratch);
    narrower->narrowed += narrows;
    return narrows;
}

static void narrow_graph(Narrower *narrower, Graph *graph) {
    TensorList constants = graph->constants;
    graph->constants = (TensorList){0};
    FOR_EACH (i, constants)
        if (!narrow_constant(narrower, graph, constants.items[i]))
            LIST_PUSH(graph->context, graph->constants, constants.items[i]);
    FOR_EACH_NODE (node, graph)
        FOR_EACH_SUBGRAPH (body, node)
            narrow_graph(narrower, body);
}

bool narrow_weights(Context *context, Script *script, Graph *source, int bits) {
    Narrower narrower = {context, script, .bits = bits};
    if (!find_weights(&narrower, source))
        return false;
    narrow_graph(&narrower, source);
    if (!narrower.narrowed)
        report_warning(context, source->location, "quantize",
                       "the model has no float weights that are worth narrowing");
    return graph_sort(source);
}
