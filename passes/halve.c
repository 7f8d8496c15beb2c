/* Most products decode their own halves. After selection, the weights of the others that
 * mark_halves.c has marked are narrowed, and are widened just before their kernel, or the If or
 * Loop that holds that. */
#include <string.h>

#include "ir/element.h"
#include "passes/nodes.h"
#include "passes/replace.h"

/* Without --half-weights, a smaller tensor saves too little for the time that widening takes. */
enum { FEWEST_UNASKED = 1024 };

typedef struct {
    Compilation *compilation;
    Table halves; /* by the float32 constant */
    bool failed;
} Halver;

static Tensor *halved(Halver *halver, Graph *graph, const Tensor *tensor) {
    Context *context = halver->compilation->context;
    void **slot = table_pointer_slot(context, &halver->halves, tensor);
    if (*slot)
        return *slot;
    uint16_t *codes = NEW_ARRAY(context, uint16_t, tensor_count(tensor));
    for (size_t i = 0, count = tensor_count(tensor); i < count; i++)
        element_set_real(tensor->stored_as, codes, i, ((const float *)tensor->data)[i]);
    Tensor *half = *slot = constant_create(graph, tensor->stored_as, &tensor->shape, codes);
    half->retrainable = tensor->retrainable;
    half->origin = tensor_origin(tensor);
    return half;
}

/* A bias may be a folded threshold, and a residual a grid of positions. */
static bool is_factor(const char *operand) {
    return !strstr(operand, "bias") && strcmp(operand, "residual") != 0 &&
           strcmp(operand, "mask") != 0;
}

static void halve_operands(Halver *halver, Node *node, Node *outermost) {
    const bool asked = halver->compilation->options->half_weights;
    const char *const *names = node_attribute(node, "arguments")->strings;
    FOR_EACH (i, node->inputs) {
        const Tensor *x = node->inputs.items[i];
        if (!x || !x->stored_as || x->stored_as == TYPE_FLOAT32 || !is_factor(names[i]) ||
            tensor_count(x) < (asked ? FEWEST_HALVED : FEWEST_UNASKED))
            continue;
        Tensor *wide = place_cast((Place){outermost->graph, outermost, node},
                                  halved(halver, node->graph, x), TYPE_FLOAT32);
        node_set_input(node, i, wide);
        halver->failed |= !select_node(halver->compilation, wide->producer);
    }
}

static void halve_node(Halver *halver, Node *node, Node *outermost) {
    if (node->primitive == PRIMITIVE_IF || node->primitive == PRIMITIVE_LOOP) {
        FOR_EACH_SUBGRAPH (body, node)
            FOR_EACH_NODE (inner, body)
                halve_node(halver, inner, outermost);
        node_close_subgraphs(node);
    } else if (node->primitive == PRIMITIVE_ROWS || node->primitive == PRIMITIVE_STAGE) {
        /* Widened once for the whole chain, the weights would take the RAM that it saves. */
        FOR_EACH_NODE (inner, node_graph(node, "body"))
            halve_node(halver, inner, inner);
    } else if (node->primitive == PRIMITIVE_CALL && node_macs(node) > 0) {
        halve_operands(halver, node, outermost);
    }
}

bool pass_halve(Compilation *compilation, const char *argument) {
    (void)argument;
    Halver halver = {.compilation = compilation};
    FOR_EACH_NODE (node, compilation->graph)
        halve_node(&halver, node, node);
    return !halver.failed;
}
