#include "passes/states.h"

#include <inttypes.h>
#include <string.h>

#include "ir/infer.h"
#include "ir/ranged.h"
#include "ir/view.h"
#include "passes/dimensions.h"
#include "passes/nodes.h"

bool link_state(const Compilation *compilation, const StateLink *link) {
    Graph *source = compilation->source;
    StringList inputs = {0}, outputs = {0};
    Tensor *state = NULL;
    FOR_EACH (i, source->inputs) {
        Tensor *input = source->inputs.items[i];
        if (input->kind == TENSOR_INPUT && strcmp(input->name, link->input) == 0)
            state = input;
        else if (input->kind == TENSOR_INPUT)
            LIST_PUSH(compilation->context, inputs, input->name);
    }
    if (!state)
        return report_unknown_name(compilation->context, "--state", "input", link->input, &inputs);
    FOR_EACH (i, source->outputs) {
        Output *output = &source->outputs.items[i];
        if (output->kind != OUTPUT_VALUE)
            continue;
        if (strcmp(output->name, link->output) == 0) {
            state->kind = TENSOR_STATE;
            output->kind = OUTPUT_STATE;
            output->state = state;
            return true;
        }
        LIST_PUSH(compilation->context, outputs, output->name);
    }
    return report_unknown_name(compilation->context, "--state", "output", link->output, &outputs);
}

static int growing_axis(const Shape *shape) {
    for (int axis = 0; axis < shape->rank; axis++)
        if (size_varies(shape->dims[axis]))
            return axis;
    return 0;
}

static View with_axis_moved(const Shape *shape, int from, int to) {
    const View dense = view_dense(shape);
    View view = dense;
    for (int axis = 0, next = 0; axis < shape->rank; axis++) {
        next += next == from;
        const int source = axis == to ? from : next++;
        view.shape.dims[axis] = shape->dims[source];
        view.strides[axis] = shape->dims[source] == 1 ? 0 : dense.strides[source];
    }
    return view;
}

static Tensor *move_axis(Graph *graph, Tensor *tensor, int from, int to) {
    if (from == to)
        return tensor;
    const View view = with_axis_moved(&tensor->shape, from, to);
    return place_view((Place){.graph = graph}, tensor, &view);
}

Tensor *store_state(Tensor *state) {
    const int axis = growing_axis(&state->shape);
    state->shape = with_axis_moved(&state->shape, axis, 0).shape;
    return move_axis(state->graph, state, 0, axis);
}

/* Whether a state of this shape can take the other, whose sizes its variables are then to have. */
static bool take_sizes(Sizes *sizes, const Shape *shape, const Shape *next) {
    bool fits = shape->rank == next->rank;
    for (int axis = 0; fits && axis < shape->rank; axis++) {
        const int position = variable_position(sizes, shape->dims[axis]);
        const Size size = next->dims[axis];
        if (position < 0) {
            fits = !size_varies(shape->dims[axis]) && size_require_equal(shape->dims[axis], size);
            continue;
        }
        SizeVariable *variable = &sizes->variables.items[position];
        variable->next = variable->next == variable->size ? size : variable->next;
        fits = variable->kind == VARIABLE_STATE && size_require_equal(variable->next, size) &&
               size_require_at_most(variable->low, size) &&
               size_require_at_most(size, variable->high);
    }
    return fits;
}

bool add_state_output(const Compilation *compilation, Tensor *value, Output output) {
    Graph *graph = compilation->graph;
    const Tensor *seen = output.state->lowered;
    Tensor *state = seen->producer ? seen->producer->inputs.items[0] : output.state->lowered;
    if (state->kind != TENSOR_STATE || value->container || state->type != value->type ||
        !take_sizes(&graph->model->sizes, &seen->shape, &value->shape))
        return report_error(compilation->context, output.state->location, "state",
                            "state \"%s\" is %s%s, but its next value is %s", output.state->name,
                            state->kind == TENSOR_STATE ? "" : "the constant ",
                            operand_text(graph->exit, seen), operand_text(graph->exit, value));
    output.state = state;
    graph_add_output(graph, move_axis(graph, value, growing_axis(&seen->shape), 0), output);
    return true;
}

bool add_kept_sizes(const Compilation *compilation) {
    Graph *graph = compilation->graph;
    const Sizes *sizes = &graph->model->sizes;
    FOR_EACH (i, graph->inputs) {
        Tensor *holder = graph->inputs.items[i];
        if (!holder->gives || holder->kind != TENSOR_STATE)
            continue;
        const SizeVariable *variable =
            &sizes->variables.items[variable_position(sizes, holder->gives)];
        if (variable->next == variable->size)
            return report_error(
                compilation->context, compilation->source->location, "state",
                "the state keeps the dimension \"%s\", and no call changes it from %" PRId64
                "; give it one size",
                variable->name, variable->low);
        Node *node = sizes_node(graph, TYPE_INT64, &holder->shape, &variable->next);
        graph_insert(graph, node, NULL);
        graph_add_output(graph, node->outputs.items[0],
                         (Output){.name = variable->name, .kind = OUTPUT_STATE, .state = holder});
    }
    return true;
}
