/* The primitives that move elements: View, Reshape, Pad, Concat, Gather and Scatter. */
#include <string.h>

#include "ir/view.h"
#include "reference/numbers.h"
#include "reference/primitives.h"
#include "reference/walk.h"

void move_bytes(void *to, size_t to_offset, const void *from, size_t from_offset, size_t size) {
    if (size)
        memmove((char *)to + to_offset, (const char *)from + from_offset, size);
}

/* Inlined for each element size, so that the memcpy becomes one move. */
static inline void copy_rows(Walk *walk, char *to, const char *from, int64_t size) {
    for (bool more = walk_start(walk); more; more = walk_next(walk)) {
        char *target = to + walk->offsets[0] * size;
        const char *source = from + walk->offsets[1] * size;
        int64_t length = walk->length, to_step = walk->steps[0], from_step = walk->steps[1];
        if (to_step == 1 && from_step == 1)
            memcpy(target, source, length * size);
        else
            for (int64_t i = 0; i < length; i++)
                memcpy(target + i * to_step * size, source + i * from_step * size, size);
    }
}

/* The views have one shape. */
static void copy_view(Type type, void *to, const View *target, const void *from,
                      const View *source) {
    Walk walk = {.shape = source->shape, .offsets = {target->offset, source->offset}};
    memcpy(walk.strides[0], target->strides, sizeof target->strides);
    memcpy(walk.strides[1], source->strides, sizeof source->strides);
    switch (type_bytes(type)) {
    case 1:
        copy_rows(&walk, to, from, 1);
        break;
    case 2:
        copy_rows(&walk, to, from, 2);
        break;
    case 4:
        copy_rows(&walk, to, from, 4);
        break;
    default:
        copy_rows(&walk, to, from, 8);
    }
}

Evaluation evaluate_view(Task *task) {
    View source = node_view(task->node), target = view_dense(&source.shape);
    copy_view(task_output(task)->type, task->outputs[0], &target, task->inputs[0], &source);
    return EVALUATION_DONE;
}

Evaluation evaluate_reshape(Task *task) {
    move_bytes(task->outputs[0], 0, task->inputs[0], 0, tensor_bytes(task_output(task)));
    return EVALUATION_DONE;
}

Evaluation evaluate_pad(Task *task) {
    const Tensor *y = task_output(task);
    View target = view_dense(&y->shape), value = {.shape = y->shape};
    copy_view(y->type, task->outputs[0], &target, task->inputs[1], &value);

    size_t count;
    const int64_t *pads = node_integers(task->node, "pads", &count);
    for (int axis = 0; axis < y->shape.rank; axis++)
        target.offset += pads[axis] * target.strides[axis];
    View source = view_dense(&task_input(task, 0)->shape);
    copy_view(y->type, task->outputs[0], &target, task->inputs[0], &source);
    return EVALUATION_DONE;
}

Evaluation evaluate_concat(Task *task) {
    const Tensor *y = task_output(task);
    int64_t axis = node_integer(task->node, "axis", 0);
    View target = view_dense(&y->shape);
    FOR_EACH (i, task->node->inputs) {
        View source = view_dense(&task_input(task, i)->shape);
        copy_view(y->type, task->outputs[0], &target, task->inputs[i], &source);
        target.offset += source.shape.dims[axis] * target.strides[axis];
    }
    return EVALUATION_DONE;
}

/* An element of the second input, counted from the start; negative if it is out of range. */
static int64_t index_at(const Task *task, size_t position, int64_t length) {
    int64_t index =
        number_load(task_input(task, 1)->type, task->inputs[1], (int64_t)position).integer;
    if (index >= length)
        return -1;
    return index < 0 ? index + length : index;
}

Evaluation evaluate_gather(Task *task) {
    const Tensor *x = task_input(task, 0);
    Lines lines = lines_along(&x->shape, node_integer(task->node, "axis", 0));
    size_t row = lines.inner * type_bytes(x->type), count = tensor_count(task_input(task, 1));
    for (int64_t outer = 0; outer < lines.outer; outer++)
        for (size_t i = 0; i < count; i++) {
            int64_t index = index_at(task, i, lines.length);
            if (index < 0)
                return EVALUATION_OUT_OF_RANGE;
            move_bytes(task->outputs[0], (outer * count + i) * row, task->inputs[0],
                       (outer * lines.length + index) * row, row);
        }
    return EVALUATION_DONE;
}

Evaluation evaluate_scatter(Task *task) {
    Type type = task_output(task)->type;
    Lines lines = lines_along(&task_output(task)->shape, 0);
    Arithmetic *combine = arithmetic_named(node_string(task->node, "operation", "copy"), type);
    size_t row = lines.inner * type_bytes(type), count = tensor_count(task_input(task, 1));
    void *y = task->outputs[0];
    evaluate_reshape(task);
    for (size_t i = 0; i < count; i++) {
        int64_t index = index_at(task, i, lines.length);
        if (index < 0)
            return EVALUATION_OUT_OF_RANGE;
        if (!combine) {
            move_bytes(y, index * row, task->inputs[2], i * row, row);
            continue;
        }
        for (int64_t j = 0; j < lines.inner; j++) {
            Number value = number_load(type, y, index * lines.inner + j);
            Number update = number_load(type, task->inputs[2], (int64_t)i * lines.inner + j);
            combine(&value, &update, NULL, 1);
            number_store(type, y, index * lines.inner + j, value);
        }
    }
    return EVALUATION_DONE;
}
