/* Call: a custom operator's own C. */
#include "reference/primitives.h"

Evaluation evaluate_call(Task *task) {
    const Evaluator *evaluator = task->evaluator;
    if (!evaluator->call || !node_attribute(task->node, "source"))
        return EVALUATION_UNSUPPORTED;
    return evaluator->call(evaluator->argument, task->node, task->inputs, task->outputs);
}
