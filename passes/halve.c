/* With --half-weights, stores weights as float16. Before selection, a table that is gathered from
 * becomes narrow, and only the rows that were taken are widened. After it, each packed operand of a
 * float kernel does, and is widened just before the kernel, or the If or Loop that holds it.
 * What a small change could turn into another choice or index stays as it is. */
#include <math.h>
#include <string.h>

#include "ir/element.h"
#include "ir/primitive.h"
#include "ir/table.h"
#include "passes/decisions.h"
#include "passes/replace.h"

/* A smaller tensor saves less than the code that widens it. */
enum { FEWEST_ELEMENTS = 64 };
#define LARGEST_HALF 65504.0f
#define SMALLEST_NORMAL_HALF 0x1p-14f

typedef struct {
    Compilation *compilation;
    bool tables;
    Table halves; /* by the float32 constant; itself if it stays */
    Table decisions;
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

/* Whole numbers that float16 would change are labels or indices. */
static bool would_renumber(const Tensor *tensor) {
    const float *values = tensor->data;
    bool changes = false;
    for (size_t i = 0, count = tensor_count(tensor); i < count; i++) {
        if (values[i] != floorf(values[i]))
            return false;
        uint16_t code;
        element_set_real(TYPE_FLOAT16, &code, 0, values[i]);
        changes |= element_real(TYPE_FLOAT16, &code, 0) != values[i];
    }
    return changes;
}

/* The layout of a weights file may not depend on the values, so there none can stay wide. */
static bool fits(Halver *halver, const Node *reader, const Tensor *tensor) {
    const float largest = largest_magnitude(tensor);
    if (halver->compilation->options->weights != WEIGHTS_EXTERNAL)
        return largest <= LARGEST_HALF && (largest == 0 || largest >= SMALLEST_NORMAL_HALF) &&
               !would_renumber(tensor);
    if (largest > LARGEST_HALF)
        halver->failed = !report_node(
            reader, "half-weights", "a weight of %g is too large for float16; drop --half-weights",
            (double)largest);
    return tensor->retrainable || !would_renumber(tensor);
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

static Node *add_widening(const Node *reader, Tensor *half, Node *position) {
    Node *cast = primitive_create(position->graph, PRIMITIVE_MAP);
    node_set_string(cast, "operation", "cast");
    node_set_string(cast, "type", "float32");
    node_add_input(cast, half);
    primitive_infer(cast);
    node_inherit_sources(cast, reader);
    graph_insert(position->graph, cast, position);
    return cast;
}

static void halve_table(Halver *halver, Node *gather) {
    if (decisions_of(&halver->decisions, gather->outputs.items[0]))
        return;
    Tensor *half = halved(halver, gather, gather->inputs.items[0]);
    if (!half)
        return;
    Node *narrow = primitive_create(gather->graph, PRIMITIVE_GATHER);
    node_copy_attributes(narrow, gather);
    node_add_input(narrow, half);
    node_add_input(narrow, gather->inputs.items[1]);
    primitive_infer(narrow);
    node_inherit_sources(narrow, gather);
    graph_insert(gather->graph, narrow, gather);
    replace_node(halver->compilation, gather,
                 add_widening(gather, narrow->outputs.items[0], gather)->outputs.items);
}

/* A bias may be a folded threshold, a residual a grid of positions, and a transform's roots are no
 * weights at all. */
static bool is_factor(const char *operand) {
    return !strstr(operand, "bias") && strcmp(operand, "residual") != 0 &&
           strcmp(operand, "mask") != 0 && strcmp(operand, "roots") != 0;
}

/* Whether it is made of truth values, as a one-hot row is. Multiplying by that looks up a table. */
static bool picks_rows(const Tensor *tensor) {
    const Node *node = tensor ? tensor->producer : NULL;
    if (!node)
        return false;
    const Tensor *first = node->inputs.count ? node->inputs.items[0] : NULL;
    if (node->primitive == PRIMITIVE_VIEW || node->primitive == PRIMITIVE_RESHAPE)
        return picks_rows(first);
    if (strcmp(node_head(node), "where") == 0)
        return tensor_is_constant(node->inputs.items[1]) &&
               tensor_is_constant(node->inputs.items[2]);
    return strcmp(node_head(node), "cast") == 0 && (first->type == TYPE_BOOL || picks_rows(first));
}

static void halve_operands(Halver *halver, Node *node, Node *outermost) {
    const unsigned decisions = decisions_of(&halver->decisions, node->outputs.items[0]);
    if (decisions & DECIDES_INDEX)
        return;
    FOR_EACH (i, node->inputs)
        if (decisions && picks_rows(node->inputs.items[i]))
            return;
    const char *const *names = node_attribute(node, "arguments")->strings;
    FOR_EACH (i, node->inputs) {
        Tensor *half = is_factor(names[i]) ? halved(halver, node, node->inputs.items[i]) : NULL;
        if (!half)
            continue;
        Node *cast = add_widening(node, half, outermost);
        node_set_input(node, i, cast->outputs.items[0]);
        halver->failed |= !select_node(halver->compilation, cast);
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
    } else if (halver->tables && node->primitive == PRIMITIVE_GATHER) {
        halve_table(halver, node);
    } else if (!halver->tables && node->primitive == PRIMITIVE_CALL && node_macs(node) > 0 &&
               node->inputs.items[0]->type == TYPE_FLOAT32) {
        halve_operands(halver, node, outermost);
    }
}

bool pass_halve(Compilation *compilation, const char *argument) {
    Halver halver = {compilation, .tables = argument != NULL};
    if (!compilation->options->half_weights)
        return true;
    find_decisions(compilation->context, compilation->graph, &halver.decisions);
    FOR_EACH_NODE (node, compilation->graph)
        halve_node(&halver, node, node);
    return !halver.failed;
}
