/* With --half-weights, stores the packed weights of float kernels as float16. Each is widened into
 * scratch just before its kernel, or before the If or Loop that holds it; a table that is gathered
 * from stays narrow, and only the rows that were taken are widened. */
#include <math.h>
#include <string.h>

#include "ir/element.h"
#include "ir/primitive.h"
#include "ir/table.h"
#include "passes/passes.h"

/* A smaller tensor saves less than the code that widens it. */
enum { FEWEST_ELEMENTS = 64 };
#define LARGEST_HALF 65504.0f
#define SMALLEST_NORMAL_HALF 0x1p-14f

typedef struct {
    const Compilation *compilation;
    Table halves; /* by the float32 constant; itself if it stays */
    bool failed;
} Halver;

static float largest_magnitude(const Tensor *tensor) {
    const float *values = tensor->data;
    float largest = 0;
    for (size_t i = 0, count = tensor_count(tensor); i < count; i++)
        if (isfinite(values[i]) && fabsf(values[i]) > largest)
            largest = fabsf(values[i]);
    return largest;
}

/* The layout of a weights file may not depend on the values, so there none can stay wide. */
static bool fits(Halver *halver, const Node *reader, const Tensor *tensor) {
    const float largest = largest_magnitude(tensor);
    if (halver->compilation->options->weights != WEIGHTS_EXTERNAL)
        return largest <= LARGEST_HALF && (largest == 0 || largest >= SMALLEST_NORMAL_HALF);
    if (largest > LARGEST_HALF)
        halver->failed = !report_node(
            reader, "half-weights", "a weight of %g is too large for float16; drop --half-weights",
            (double)largest);
    return true;
}

/* NULL if the tensor stays as it is. */
static Tensor *halved(Halver *halver, const Node *reader, Tensor *tensor) {
    if (!tensor || !tensor_is_constant(tensor) || tensor->type != TYPE_FLOAT32 ||
        tensor_count(tensor) < FEWEST_ELEMENTS)
        return NULL;
    Context *context = halver->compilation->context;
    Tensor *half = table_find_pointer(&halver->halves, tensor);
    if (!half && fits(halver, reader, tensor)) {
        const size_t count = tensor_count(tensor);
        uint16_t *codes = NEW_ARRAY(context, uint16_t, count);
        for (size_t i = 0; i < count; i++)
            element_set_real(TYPE_FLOAT16, codes, i, ((const float *)tensor->data)[i]);
        half = constant_create(reader->graph, TYPE_FLOAT16, &tensor->shape, codes);
        half->retrainable = tensor->retrainable;
    }
    *table_pointer_slot(context, &halver->halves, tensor) = half ? half : tensor;
    return half == tensor ? NULL : half;
}

/* A Call with no input yet, which stands before `position`. */
static Node *add_widening(Graph *graph, const Node *reader, const Shape *shape, Node *position) {
    Node *call = primitive_create(graph, PRIMITIVE_CALL);
    Tensor *wide = tensor_create(graph, NULL);
    wide->type = TYPE_FLOAT32;
    wide->shape = *shape;
    node_add_output(call, wide);
    node_set_string(call, "kernel", "widen_halves");
    node_set_integer(call, "p.count", shape_count(shape));
    node_inherit_sources(call, reader);
    graph_insert(graph, call, position);
    return call;
}

static void halve_table(Halver *halver, Node *gather) {
    Tensor *half = halved(halver, gather, gather->inputs.items[0]);
    if (!half)
        return;
    Tensor *rows = gather->outputs.items[0];
    Node *call = add_widening(gather->graph, gather, &rows->shape, gather->next);
    tensor_replace_uses(rows, call->outputs.items[0]);
    node_add_input(call, rows);
    call->outputs.items[0]->source = rows->source;
    rows->source = NULL;
    rows->type = TYPE_FLOAT16;
    node_set_input(gather, 0, half);
    node_set_integer(gather, "p.row_bytes", node_integer(gather, "p.row_bytes", 0) / 2);
}

static void halve_operands(Halver *halver, Node *node, Node *outermost) {
    FOR_EACH (i, node->inputs) {
        Tensor *half = halved(halver, node, node->inputs.items[i]);
        if (!half)
            continue;
        Node *call = add_widening(outermost->graph, node, &half->shape, outermost);
        node_add_input(call, half);
        node_set_input(node, i, call->outputs.items[0]);
    }
}

static void halve_node(Halver *halver, Node *node, Node *outermost) {
    if (node->primitive == PRIMITIVE_IF || node->primitive == PRIMITIVE_LOOP) {
        FOR_EACH_SUBGRAPH (body, node)
            FOR_EACH_NODE (inner, body)
                halve_node(halver, inner, outermost);
        node_close_subgraphs(node);
    } else if (strcmp(node_string(node, "kernel", ""), "gather_rows") == 0) {
        halve_table(halver, node);
    } else if (node->primitive == PRIMITIVE_CALL && node_macs(node) > 0 &&
               node->inputs.items[0]->type == TYPE_FLOAT32) {
        halve_operands(halver, node, outermost);
    }
}

bool pass_halve(Compilation *compilation, const char *argument) {
    (void)argument;
    Halver halver = {.compilation = compilation};
    if (compilation->options->half_weights)
        FOR_EACH_NODE (node, compilation->graph)
            halve_node(&halver, node, node);
    return !halver.failed;
}
