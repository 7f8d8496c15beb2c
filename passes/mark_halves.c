/* Marks the float weights that are to be stored as halves: those that lose nothing, and under
 * --half-weights the rest, unless a small change could make another choice or index. The folder has
 * marked those that were halves in the file. */
#include <math.h>
#include <string.h>

#include "ir/element.h"
#include "passes/decisions.h"
#include "passes/nodes.h"
#include "passes/passes.h"

enum { FEWEST_LOSSLESS = 1 << 16 };
#define LARGEST_HALF 65504.0f
#define SMALLEST_NORMAL_HALF 0x1p-14f

typedef struct {
    const Options *options;
    Table decisions;
    bool failed;
} Marker;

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
static bool fits(Marker *marker, const Node *reader, const Tensor *tensor) {
    const float largest = largest_magnitude(tensor);
    if (marker->options->weights != WEIGHTS_EXTERNAL)
        return largest <= LARGEST_HALF && (largest == 0 || largest >= SMALLEST_NORMAL_HALF) &&
               !would_renumber(tensor);
    if (largest > LARGEST_HALF)
        marker->failed = !report_node(
            reader, "half-weights", "a weight of %g is too large for float16; drop --half-weights",
            (double)largest);
    return tensor->retrainable || !would_renumber(tensor);
}

/* Whether it is made of truth values, as a one-hot row is. Multiplying by that looks up a table. */
static bool picks_rows(const Tensor *tensor) {
    const Node *node = tensor ? tensor->producer : NULL;
    if (!node)
        return false;
    const Tensor *first = node->inputs.count ? node->inputs.items[0] : NULL;
    if (is_view_or_reshape(node))
        return picks_rows(first);
    if (strcmp(node_head(node), "where") == 0)
        return tensor_is_constant(node->inputs.items[1]) &&
               tensor_is_constant(node->inputs.items[2]);
    return strcmp(node_head(node), "cast") == 0 && (first->type == TYPE_BOOL || picks_rows(first));
}

/* How many of a node's first inputs may be weights. A depthwise layer packs its bias with them. */
static size_t factor_count(const Node *node) {
    switch (node->primitive) {
    case PRIMITIVE_GATHER:
        return 1;
    case PRIMITIVE_CONV:
        return node_input(node, OPERAND_BIAS) && node_integer(node, "group", 1) > 1 ? 3 : 2;
    case PRIMITIVE_MATMUL:
    case PRIMITIVE_CONV_TRANSPOSE:
        return 2;
    default:
        return strcmp(node_head(node), "attention") == 0 ? 3 : 0;
    }
}

static bool must_be_exact(const Marker *marker, const Node *node) {
    const unsigned decisions = decisions_of(&marker->decisions, node->outputs.items[0]);
    bool looks_up = node->primitive == PRIMITIVE_GATHER;
    FOR_EACH (i, node->inputs)
        looks_up |= picks_rows(node->inputs.items[i]);
    return decisions & DECIDES_INDEX || (decisions && looks_up);
}

/* Marks the unmarked factors of the nodes that must be exact, or of all the others. */
static void mark_factors(Marker *marker, Graph *graph, bool exact) {
    FOR_EACH_NODE (node, graph) {
        FOR_EACH_SUBGRAPH (body, node)
            if (node->primitive != PRIMITIVE_FUSED)
                mark_factors(marker, body, exact);
        for (size_t i = 0; i < factor_count(node); i++) {
            Tensor *x = node->inputs.items[i];
            const bool is_bias = node->primitive == PRIMITIVE_CONV && i == OPERAND_BIAS;
            if (tensor_is_constant(x) && x->type == TYPE_FLOAT32 && !x->stored_as &&
                (is_bias || tensor_count(x) >= FEWEST_HALVED) &&
                must_be_exact(marker, node) == exact)
                x->stored_as = !exact && fits(marker, node, x) ? TYPE_FLOAT16 : TYPE_FLOAT32;
        }
    }
}

/* The half type that holds every value, or else the mark that the tensor has. */
static Type lossless_type(const Tensor *tensor) {
    const float *values = tensor->data;
    bool bfloat16 = true, float16 = true;
    for (size_t i = 0, count = tensor_count(tensor); i < count && (bfloat16 || float16); i++) {
        const float least_steps = values[i] * 0x1p24f;
        uint32_t bits;
        memcpy(&bits, values + i, sizeof bits);
        bfloat16 &= !(bits & 0xffff);
        float16 = float16 && !(bits & 0x1fff) && fabsf(values[i]) <= LARGEST_HALF &&
                  least_steps == (float)(int64_t)least_steps;
    }
    return bfloat16 ? TYPE_BFLOAT16 : float16 ? TYPE_FLOAT16 : tensor->stored_as;
}

/* Models that were trained or published in halves are often exported in float32. */
static void mark_lossless(const Options *options, Graph *graph) {
    FOR_EACH_NODE (node, graph) {
        FOR_EACH_SUBGRAPH (body, node)
            if (node->primitive != PRIMITIVE_FUSED)
                mark_lossless(options, body);
        if (node->primitive != PRIMITIVE_MATMUL && node->primitive != PRIMITIVE_GATHER)
            continue;
        Tensor *x = node->inputs.items[node->primitive == PRIMITIVE_MATMUL];
        if (tensor_is_constant(x) && x->type == TYPE_FLOAT32 && x->shape.rank == 2 &&
            !x->stored_as && tensor_count(x) >= FEWEST_LOSSLESS && tensor_origin(x)->source &&
            !tensor_is_replaceable(x, options))
            x->stored_as = lossless_type(x);
    }
}

bool pass_mark_halves(Compilation *compilation, const char *argument) {
    (void)argument;
    Marker marker = {.options = compilation->options};
    mark_lossless(compilation->options, compilation->graph);
    if (compilation->options->half_weights) {
        find_decisions(compilation->context, compilation->graph, &marker.decisions);
        mark_factors(&marker, compilation->graph, true);
        mark_factors(&marker, compilation->graph, false);
    }
    return !marker.failed;
}
