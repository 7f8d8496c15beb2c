/* Map: one scalar operation over broadcast operands. */
#include <string.h>

#include "reference/numbers.h"
#include "reference/primitives.h"
#include "reference/walk.h"

enum { MOST_OPERANDS = 3, RESULT = MOST_OPERANDS };

static Walk broadcast_walk(const Task *task) {
    Walk walk = {.shape = task_output(task)->shape};
    FOR_EACH (k, task->node->inputs)
        shape_broadcast_strides(&task_input(task, k)->shape, &walk.shape, walk.strides[k]);
    shape_strides(&walk.shape, walk.strides[RESULT]);
    return walk;
}

/* Moves bytes, so that every code of a narrow float survives. */
static Evaluation select_elements(Task *task) {
    size_t size = type_bytes(task_output(task)->type);
    const uint8_t *conditions = task->inputs[0];
    Walk walk = broadcast_walk(task);
    for (bool more = walk_start(&walk); more; more = walk_next(&walk))
        for (int64_t i = 0; i < walk.length; i++) {
            int k = conditions[walk.offsets[0] + i * walk.steps[0]] ? 1 : 2;
            move_bytes(task->outputs[0], (walk.offsets[RESULT] + i) * size, task->inputs[k],
                       (walk.offsets[k] + i * walk.steps[k]) * size, size);
        }
    return EVALUATION_DONE;
}

Evaluation evaluate_map(Task *task) {
    const char *operation = node_string(task->node, "operation", "");
    Type from = task_input(task, 0)->type, to = task_output(task)->type;
    Arithmetic *arithmetic = arithmetic_named(operation, from);
    if (strcmp(operation, "where") == 0)
        return select_elements(task);
    if (strcmp(operation, "bitcast") == 0 || (!arithmetic && from == to))
        return evaluate_reshape(task);

    bool unbounded = strcmp(operation, "cast_unbounded") == 0;
    Number strips[MOST_OPERANDS][STRIP];
    Walk walk = broadcast_walk(task);
    for (bool more = walk_start(&walk); more; more = walk_next(&walk))
        for (int64_t done = 0; done < walk.length; done += STRIP) {
            int64_t count = walk.length - done < STRIP ? walk.length - done : STRIP;
            FOR_EACH (k, task->node->inputs)
                numbers_load(from, task->inputs[k], walk.offsets[k] + done * walk.steps[k],
                             walk.steps[k], count, strips[k]);
            if (arithmetic)
                arithmetic(strips[0], strips[1], strips[2], count);
            else
                numbers_convert(from, to, count, strips[0]);
            numbers_store(to, task->outputs[0], walk.offsets[RESULT] + done, count, strips[0],
                          unbounded);
        }
    return EVALUATION_DONE;
}
