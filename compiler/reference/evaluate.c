/* Runs graphs and control flow. A result lives from its producer to its last use. */
#include <string.h>

#include "ir/element.h"
#include "ir/primitive.h"
#include "ir/ranged.h"
#include "ir/table.h"
#include "reference/primitives.h"

static Evaluation run_task(Task task);

typedef struct {
    const void *data;
    void *owned;
    size_t uses_left, bytes;
} Value;

typedef struct {
    Context *context;
    Table values;
} Frame;

static void bind(Frame *frame, const Tensor *tensor, Value value) {
    *table_pointer_slot(frame->context, &frame->values, tensor) =
        copy_bytes(frame->context, &value, sizeof value);
}

static const void *data_of(const Frame *frame, const Tensor *tensor) {
    const Value *value = tensor ? table_find_pointer(&frame->values, tensor) : NULL;
    if (value)
        return value->data;
    return tensor ? tensor->data : NULL;
}

static void drop_use(Frame *frame, const Tensor *tensor) {
    Value *value = tensor ? table_find_pointer(&frame->values, tensor) : NULL;
    if (value && value->owned && --value->uses_left == 0)
        release_block(value->owned, value->bytes);
}

static size_t real_bytes(const Task *task, const Tensor *tensor) {
    return (size_t)size_value(tensor_real_bytes(tensor), task->evaluator->sizes);
}

static Evaluation run_in_frame(const Task *outer, Frame *frame, const Node *node) {
    const Evaluator *evaluator = outer->evaluator;
    const void **inputs = NEW_ARRAY(frame->context, const void *, node->inputs.count);
    void **outputs = NEW_ARRAY(frame->context, void *, node->outputs.count);
    FOR_EACH (i, node->inputs)
        inputs[i] = data_of(frame, node->inputs.items[i]);
    FOR_EACH (i, node->outputs) {
        const Tensor *tensor = node->outputs.items[i];
        const size_t bytes = real_bytes(outer, tensor);
        outputs[i] = allocate(frame->context, bytes, 1);
        bind(frame, tensor, (Value){outputs[i], outputs[i], tensor->uses.count + 1, bytes});
    }
    const bool varies = node->primitive != PRIMITIVE_MEASURE && node_varies(node);
    const Node *real = varies ? node_at(frame->context, node, evaluator->sizes) : node;
    Evaluation status =
        run_task((Task){evaluator, real, inputs, outputs, NULL, frame->context, outer->steps});
    FOR_EACH (i, node->outputs) {
        if (evaluator->observe && status == EVALUATION_DONE)
            evaluator->observe(evaluator->argument, real->outputs.items[i], outputs[i]);
        drop_use(frame, node->outputs.items[i]);
    }
    FOR_EACH (i, node->inputs)
        drop_use(frame, node->inputs.items[i]);
    return status;
}

static Evaluation run_graph(const Task *outer, const Graph *graph, const void *const *inputs,
                            void *const *outputs) {
    Frame frame = {.context = context_create_child(outer->parent)};
    FOR_EACH (i, graph->inputs)
        bind(&frame, graph->inputs.items[i], (Value){.data = inputs[i]});
    Evaluation status = EVALUATION_DONE;
    for (const Node *node = graph->first; node && status == EVALUATION_DONE; node = node->next)
        status = run_in_frame(outer, &frame, node);
    for (size_t i = 0; i < graph->outputs.count && status == EVALUATION_DONE; i++) {
        const Tensor *tensor = graph_output(graph, i);
        move_bytes(outputs[i], 0, data_of(&frame, tensor), 0, real_bytes(outer, tensor));
    }
    context_destroy(frame.context);
    return status;
}

static bool is_true(const void *flag) {
    return *(const uint8_t *)flag != 0;
}

static Evaluation evaluate_if(Task *task) {
    const char *branch = is_true(task->inputs[0]) ? "then_branch" : "else_branch";
    return run_graph(task, node_graph(task->node, branch), task->inputs + 1, task->outputs);
}

static Evaluation evaluate_fused(Task *task) {
    return run_graph(task, node_graph(task->node, "body"), task->inputs, task->outputs);
}

/* The carried values live in the Loop's own outputs. The body's outputs are one further on, after
 * its condition, and are copied out once all of them are known. */
static Evaluation evaluate_loop(Task *task) {
    const Graph *body = node_graph(task->node, "body");
    size_t carried = loop_carried_count(task->node), results = body->outputs.count - 1;
    int64_t capacity = node_integer(task->node, "capacity", 0), limit = task->evaluator->step_limit;
    int64_t *step = task->outputs[results], trips = *(const int64_t *)task->inputs[LOOP_TRIP_COUNT];
    const void **arguments = task_allocate(task, (int64_t)body->inputs.count, sizeof *arguments);
    void **next = task_allocate(task, (int64_t)results + 1, sizeof *next);
    FOR_EACH (i, body->outputs)
        next[i] = allocate(task_scratch(task), tensor_bytes(graph_output(body, i)), 1);
    arguments[0] = step;
    for (size_t i = 0; i + 1 < body->inputs.count; i++)
        arguments[i + 1] = i < carried ? task->outputs[i] : task->inputs[LOOP_FIRST_CARRIED + i];
    FOR_EACH (i, task->node->outputs) {
        size_t size = tensor_bytes(task->node->outputs.items[i]);
        if (i < carried)
            move_bytes(task->outputs[i], 0, task->inputs[LOOP_FIRST_CARRIED + i], 0, size);
        else if (size)
            memset(task->outputs[i], 0, size);
    }

    const void *go_on = task->inputs[LOOP_CONDITION];
    for (; *step < trips && (!go_on || is_true(go_on)); ++*step, go_on = next[0]) {
        if (results > carried && *step >= capacity)
            return EVALUATION_OUT_OF_RANGE;
        if (limit && ++*task->steps > limit)
            return EVALUATION_TOO_LONG;
        Evaluation status = run_graph(task, body, arguments, next);
        if (status != EVALUATION_DONE)
            return status;
        for (size_t i = 0; i < results; i++) {
            size_t size = real_bytes(task, graph_output(body, i + 1));
            move_bytes(task->outputs[i], i < carried ? 0 : *step * size, next[i + 1], 0, size);
        }
    }
    return EVALUATION_DONE;
}

static Evaluation evaluate_sizes(Task *task) {
    size_t count = 0;
    const int64_t *values = node_integers(task->node, "values", &count);
    for (size_t i = 0; i < count; i++)
        element_set_integer(task_output(task)->type, task->outputs[0], i, values[i]);
    return EVALUATION_DONE;
}

static Evaluation evaluate_measure(Task *task) {
    const Sizes *sizes = &task->node->graph->model->sizes;
    const int position = variable_position(sizes, node_integer(task->node, "size", 0));
    task->evaluator->sizes[position] = *(const int64_t *)task->inputs[0];
    return sizes_allow(sizes, task->evaluator->sizes, position) ? EVALUATION_DONE
                                                                : EVALUATION_OUT_OF_RANGE;
}

static Procedure *const procedures[PRIMITIVE_COUNT] = {
    [PRIMITIVE_MAP] = evaluate_map,         [PRIMITIVE_VIEW] = evaluate_view,
    [PRIMITIVE_RESHAPE] = evaluate_reshape, [PRIMITIVE_PAD] = evaluate_pad,
    [PRIMITIVE_CONCAT] = evaluate_concat,   [PRIMITIVE_REDUCE] = evaluate_reduce,
    [PRIMITIVE_PREFIX] = evaluate_prefix,   [PRIMITIVE_MATMUL] = evaluate_matmul,
    [PRIMITIVE_CONV] = evaluate_conv,       [PRIMITIVE_CONV_TRANSPOSE] = evaluate_conv,
    [PRIMITIVE_POOL] = evaluate_pool,       [PRIMITIVE_GATHER] = evaluate_gather,
    [PRIMITIVE_SCATTER] = evaluate_scatter, [PRIMITIVE_SORT] = evaluate_sort,
    [PRIMITIVE_IF] = evaluate_if,           [PRIMITIVE_LOOP] = evaluate_loop,
    [PRIMITIVE_FUSED] = evaluate_fused,     [PRIMITIVE_CALL] = evaluate_call,
    [PRIMITIVE_SIZES] = evaluate_sizes,     [PRIMITIVE_MEASURE] = evaluate_measure,
};

/* An empty tensor's other dimensions can be huge, and must not be counted through. */
static bool has_elements(const Node *node) {
    FOR_EACH (i, node->outputs)
        if (tensor_count(node->outputs.items[i]) > 0)
            return true;
    return node->primitive == PRIMITIVE_MEASURE;
}

static Evaluation run_task(Task task) {
    Procedure *procedure = procedures[task.node->primitive];
    if (!procedure)
        return EVALUATION_UNSUPPORTED;
    Evaluation status = has_elements(task.node) ? procedure(&task) : EVALUATION_DONE;
    if (task.scratch)
        context_destroy(task.scratch);
    return status;
}

Evaluation evaluate_node(const Evaluator *evaluator, const Node *node, const void *const *inputs,
                         void *const *outputs) {
    int64_t steps = 0;
    return run_task((Task){evaluator, node, inputs, outputs, NULL, evaluator->context, &steps});
}

Evaluation evaluate_graph(const Evaluator *evaluator, const Graph *graph, const void *const *inputs,
                          void *const *outputs) {
    int64_t steps = 0;
    Task task = {.evaluator = evaluator, .parent = evaluator->context, .steps = &steps};
    return run_graph(&task, graph, inputs, outputs);
}
