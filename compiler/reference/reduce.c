/* The primitives that work along axes: Reduce, Prefix and Sort. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "reference/numbers.h"
#include "reference/primitives.h"
#include "reference/walk.h"

/* Where a line starts, in a tensor whose axis has this length. */
static int64_t line_start(Lines lines, int64_t line, int64_t length) {
    return line / lines.inner * length * lines.inner + line % lines.inner;
}

/* `direction` is 1 for the largest and -1 for the smallest. */
static Evaluation find_extreme(Task *task, int direction) {
    size_t count;
    const Tensor *x = task_input(task, 0);
    Lines lines = lines_along(&x->shape, node_integers(task->node, "axes", &count)[0]);
    for (int64_t line = 0; line < lines.outer * lines.inner; line++) {
        int64_t start = line_start(lines, line, lines.length), found = 0;
        Number best = {0};
        for (int64_t i = 0; i < lines.length; i++) {
            Number value = number_load(x->type, task->inputs[0], start + i * lines.inner);
            bool is_nan = type_is_float(x->type) && isnan(value.real);
            if (i == 0 || is_nan || numbers_compare(x->type, value, best) * direction > 0) {
                best = value;
                found = i;
            }
            if (is_nan)
                break;
        }
        ((int64_t *)task->outputs[0])[line] = found;
    }
    return EVALUATION_DONE;
}

Evaluation evaluate_reduce(Task *task) {
    const char *operation = node_string(task->node, "operation", "");
    if (strncmp(operation, "arg", 3) == 0)
        return find_extreme(task, strcmp(operation, "argmax") == 0 ? 1 : -1);

    const Tensor *x = task_input(task, 0), *y = task_output(task);
    Arithmetic *combine = arithmetic_named(operation, x->type);
    Number identity = arithmetic_identity(operation, x->type);
    int64_t count = shape_count(&y->shape);
    Number *totals = task_allocate(task, count, sizeof *totals);
    for (int64_t i = 0; i < count; i++)
        totals[i] = identity;

    Walk walk = {.shape = x->shape};
    shape_strides(&x->shape, walk.strides[0]);
    shape_broadcast_strides(&y->shape, &x->shape, walk.strides[1]);
    for (bool more = walk_start(&walk); more; more = walk_next(&walk))
        for (int64_t i = 0; i < walk.length; i++) {
            Number value = number_load(x->type, task->inputs[0], walk.offsets[0] + i);
            combine(&totals[walk.offsets[1] + i * walk.steps[1]], &value, NULL, 1);
        }
    numbers_store(y->type, task->outputs[0], 0, count, totals, false);
    return EVALUATION_DONE;
}

Evaluation evaluate_prefix(Task *task) {
    const Tensor *x = task_input(task, 0);
    const char *operation = node_string(task->node, "operation", "");
    Arithmetic *combine = arithmetic_named(operation, x->type);
    Number identity = arithmetic_identity(operation, x->type);
    Lines lines = lines_along(&x->shape, node_integer(task->node, "axis", 0));
    for (int64_t line = 0; line < lines.outer * lines.inner; line++) {
        Number total = identity;
        for (int64_t i = 0; i < lines.length; i++) {
            int64_t at = line_start(lines, line, lines.length) + i * lines.inner;
            Number value = number_load(x->type, task->inputs[0], at);
            combine(&total, &value, NULL, 1);
            number_store(x->type, task->outputs[0], at, total);
        }
    }
    return EVALUATION_DONE;
}

/* Each entry carries the order, since qsort passes nothing else. */
typedef struct {
    Number value;
    int64_t index;
    Type type;
    int direction;
} Entry;

static int compare_entries(const void *first, const void *second) {
    const Entry *a = first, *b = second;
    int order = numbers_compare(a->type, a->value, b->value) * a->direction;
    return order ? order : (a->index > b->index) - (a->index < b->index);
}

Evaluation evaluate_sort(Task *task) {
    const Tensor *x = task_input(task, 0);
    int64_t axis = node_integer(task->node, "axis", 0), kept = task_output(task)->shape.dims[axis];
    int direction = node_integer(task->node, "descending", 0) ? -1 : 1;
    Lines lines = lines_along(&x->shape, axis);
    Entry *entries = task_allocate(task, lines.length, sizeof *entries);
    for (int64_t line = 0; line < lines.outer * lines.inner; line++) {
        int64_t from = line_start(lines, line, lines.length), to = line_start(lines, line, kept);
        for (int64_t i = 0; i < lines.length; i++)
            entries[i] = (Entry){number_load(x->type, task->inputs[0], from + i * lines.inner), i,
                                 x->type, direction};
        qsort(entries, lines.length, sizeof *entries, compare_entries);
        for (int64_t i = 0; i < kept; i++) {
            number_store(x->type, task->outputs[0], to + i * lines.inner, entries[i].value);
            ((int64_t *)task->outputs[1])[to + i * lines.inner] = entries[i].index;
        }
    }
    return EVALUATION_DONE;
}
