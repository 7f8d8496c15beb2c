/* Keeps a stage and its passages in the node's attributes, as lists of integers. */
#include "ir/stage.h"

Stage node_stage(const Node *node) {
    const int64_t *values = node_attribute(node, "turns")->integers;
    return (Stage){values[0], values[1], values[2], values[3], values[4]};
}

void node_set_stage(Node *node, const Stage *stage) {
    const int64_t values[] = {stage->first, stage->period, stage->end, stage->rows, stage->band};
    node_set_integers(node, "turns", values, COUNT_OF(values));
}

int64_t node_turns(const Node *node) {
    if (!node || node->primitive != PRIMITIVE_STAGE)
        return 1;
    const Stage stage = node_stage(node);
    return stage_turns(&stage);
}

static const char *passage_name(const Node *node, size_t operand) {
    return format_string(node->graph->context, "passage_%zu", operand);
}

Passage stage_passage(const Node *node, size_t operand) {
    const int64_t *values = node_attribute(node, passage_name(node, operand))->integers;
    return (Passage){(PassageKind)values[0], (int)values[1],     values[2], values[3],
                     values[4] != 0,         (uint32_t)values[5]};
}

void stage_set_passage(Node *node, size_t operand, const Passage *passage) {
    const int64_t values[] = {passage->kind,    passage->axis,   passage->start,
                              passage->advance, passage->padded, passage->fill};
    node_set_integers(node, passage_name(node, operand), values, COUNT_OF(values));
}

size_t row_bytes(const Tensor *tensor, int axis) {
    return (size_t)shape_span(&tensor->shape, axis + 1, tensor->shape.rank) *
           type_bytes(tensor->type);
}

int64_t plane_count(const Tensor *tensor, int axis) {
    return shape_span(&tensor->shape, 0, axis);
}

bool is_read_in_place(const Tensor *tensor, const Passage *passage, int64_t count, int64_t turns) {
    const int64_t end = passage->start + (turns - 1) * passage->advance + count;
    return plane_count(tensor, passage->axis) == 1 && passage->start >= 0 &&
           end <= tensor->shape.dims[passage->axis];
}
