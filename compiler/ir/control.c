/* The shape functions of the primitives that have subgraphs. */
#include "ir/element.h"
#include "ir/infer.h"

static bool is_scalar(const Tensor *tensor, Type type) {
    return tensor->type == type && tensor_count(tensor) == 1;
}

/* The body's inputs from `first_input` on must be the node's from `first_operand` on. */
static const char *check_arguments(const Node *node, const Graph *body, size_t first_operand,
                                   size_t first_input) {
    if (!body || body->inputs.count + first_operand != node->inputs.count + first_input)
        return problem(node, "%s needs a subgraph that takes its inputs", node->op);
    for (size_t i = first_input; i < body->inputs.count; i++)
        if (!tensors_alike(body->inputs.items[i],
                           node->inputs.items[i - first_input + first_operand]))
            return problem(node, "input %zu of the subgraph does not match its argument", i + 1);
    return NULL;
}

static const char *add_results_like(Node *node, const Graph *body, size_t first, size_t end) {
    const char *wrong = NULL;
    for (size_t i = first; i < end && !wrong; i++)
        wrong = add_result(node, graph_output(body, i)->type, &graph_output(body, i)->shape);
    return wrong;
}

const char *infer_fused(Node *node) {
    const Graph *body = node_graph(node, "body");
    const char *wrong = check_arguments(node, body, 0, 0);
    return wrong ? wrong : add_results_like(node, body, 0, body->outputs.count);
}

const char *infer_if(Node *node) {
    const Graph *yes = node_graph(node, "then_branch"), *no = node_graph(node, "else_branch");
    const char *wrong;
    if ((wrong = check_arguments(node, yes, 1, 0)) || (wrong = check_arguments(node, no, 1, 0)))
        return wrong;
    if (!is_scalar(node->inputs.items[0], TYPE_BOOL))
        return problem(node, "the condition is %s, not one bool",
                       operand_text(node, node->inputs.items[0]));
    if (yes->outputs.count != no->outputs.count)
        return "its branches differ in their number of outputs";
    FOR_EACH (i, yes->outputs)
        if (!tensors_alike(graph_output(yes, i), graph_output(no, i)))
            return problem(node, "its branches give %s and %s, and the condition is not constant",
                           operand_text(node, graph_output(yes, i)),
                           operand_text(node, graph_output(no, i)));
    return add_results_like(node, yes, 0, yes->outputs.count);
}

static const char *add_stack(Node *node, const Tensor *row) {
    if (row->shape.rank == MAX_RANK)
        return "a stacked output has too many axes";
    Shape shape = {row->shape.rank + 1, {node_integer(node, "capacity", 0)}};
    for (int axis = 0; axis < row->shape.rank; axis++)
        shape.dims[axis + 1] = row->shape.dims[axis];
    return add_result(node, row->type, &shape);
}

const char *infer_loop(Node *node) {
    const Graph *body = node_graph(node, "body");
    const Tensor *condition = node->inputs.items[LOOP_CONDITION];
    size_t carried = loop_carried_count(node);
    const char *wrong = check_arguments(node, body, LOOP_FIRST_CARRIED, 1);
    if (wrong)
        return wrong;
    if (carried >= body->inputs.count || carried >= body->outputs.count)
        return "its body lacks an input or an output for a carried value";
    if (!is_scalar(node->inputs.items[LOOP_TRIP_COUNT], TYPE_INT64) ||
        !is_scalar(body->inputs.items[0], TYPE_INT64) ||
        (condition && !is_scalar(condition, TYPE_BOOL)) ||
        !is_scalar(graph_output(body, 0), TYPE_BOOL))
        return "a loop counts with one int64, and goes on by one bool";
    for (size_t i = 1; i <= carried; i++)
        if (!tensors_alike(body->inputs.items[i], graph_output(body, i)))
            return problem(node, "a carried value changes from %s to %s",
                           operand_text(node, body->inputs.items[i]),
                           operand_text(node, graph_output(body, i)));
    wrong = add_results_like(node, body, 1, 1 + carried);
    for (size_t i = 1 + carried; i < body->outputs.count && !wrong; i++)
        wrong = add_stack(node, graph_output(body, i));
    return wrong ? wrong : add_result(node, TYPE_INT64, &(Shape){0});
}

size_t loop_carried_count(const Node *loop) {
    return (size_t)node_integer(loop, "carried", 0);
}

static bool is_fixed(const Tensor *tensor) {
    return tensor_is_constant(tensor) && !tensor->retrainable;
}

static bool is_true(const Tensor *flag) {
    return !flag || (is_fixed(flag) && *(const uint8_t *)flag->data);
}

int64_t loop_fixed_steps(const Node *loop) {
    const Tensor *trips = node_input(loop, LOOP_TRIP_COUNT);
    if (!is_fixed(trips) || !is_true(node_input(loop, LOOP_CONDITION)) ||
        !is_true(graph_output(node_graph(loop, "body"), 0)))
        return -1;
    const int64_t steps = *(const int64_t *)trips->data;
    const bool has_stacks = loop_carried_count(loop) + 1 < loop->outputs.count;
    return !has_stacks || steps == node_integer(loop, "capacity", 0) ? steps : -1;
}

int64_t loop_expected_steps(const Node *loop) {
    const Tensor *count = loop->inputs.items[LOOP_TRIP_COUNT];
    int64_t steps = count->data ? element_integer(TYPE_INT64, count->data, 0) : -1;
    int64_t capacity = size_high(node_integer(loop, "capacity", 0));
    return steps >= 0 && steps <= INT32_MAX ? steps : capacity > 0 ? capacity : 1;
}
