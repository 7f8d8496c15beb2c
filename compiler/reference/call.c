/* Call: an algorithm of the runtime, or a custom operator's own C. The tuned kernels are not here,
 * since the evaluator runs the primitives that they replace. */
#include <math.h>
#include <string.h>

#include "reference/primitives.h"

#define INLINE static inline
#define KERNEL static inline
#include "runtime/algorithms/matrices.h"
#include "runtime/algorithms/regions.h"
#include "runtime/algorithms/suppression.h"

#define PARAMETER(name) .name = (int)node_integer(task->node, "p." #name, 0)

static void *workspace(Task *task) {
    return task_allocate(task, node_integer(task->node, "workspace", 0), 1);
}

static region_parameters region_settings(const Task *task) {
    return (region_parameters){
        PARAMETER(images),
        PARAMETER(height),
        PARAMETER(width),
        PARAMETER(channels),
        PARAMETER(regions),
        PARAMETER(output_height),
        PARAMETER(output_width),
        PARAMETER(sampling_ratio),
        PARAMETER(half_pixel),
        PARAMETER(takes_maximum),
        .scale = (float)node_real(task->node, "p.scale", 0),
    };
}

static int call_region_align(Task *task, const void *const *in, void *const *out) {
    region_parameters p = region_settings(task);
    return region_align(&p, in[0], in[1], in[2], out[0]);
}

static int call_region_maximum(Task *task, const void *const *in, void *const *out) {
    region_parameters p = region_settings(task);
    return region_maximum(&p, in[0], in[1], in[2], out[0]);
}

static int call_suppress_boxes(Task *task, const void *const *in, void *const *out) {
    suppression_parameters p = {PARAMETER(batch), PARAMETER(classes), PARAMETER(boxes),
                                PARAMETER(capacity)};
    suppress_boxes(&p, in[0], in[1], in[2], in[3], in[4], out[0], out[1], workspace(task));
    return 0;
}

static int call_matrix_determinants(Task *task, const void *const *in, void *const *out) {
    matrices_parameters p = {PARAMETER(count), PARAMETER(size)};
    matrix_determinants(&p, in[0], out[0], workspace(task));
    return 0;
}

static int call_couple_probabilities(Task *task, const void *const *in, void *const *out) {
    matrices_parameters p = {PARAMETER(count), PARAMETER(size)};
    couple_probabilities(&p, in[0], out[0], workspace(task));
    return 0;
}

static const struct {
    const char *kernel;
    int (*call)(Task *task, const void *const *in, void *const *out);
} algorithms[] = {
    {"couple_probabilities", call_couple_probabilities},
    {"matrix_determinants", call_matrix_determinants},
    {"region_align", call_region_align},
    {"region_maximum", call_region_maximum},
    {"suppress_boxes", call_suppress_boxes},
};

Evaluation evaluate_call(Task *task) {
    const Evaluator *evaluator = task->evaluator;
    if (node_attribute(task->node, "source"))
        return evaluator->call
                   ? evaluator->call(evaluator->argument, task->node, task->inputs, task->outputs)
                   : EVALUATION_UNSUPPORTED;
    for (size_t i = 0; i < COUNT_OF(algorithms); i++)
        if (strcmp(algorithms[i].kernel, node_string(task->node, "kernel", "")) == 0)
            return algorithms[i].call(task, task->inputs, task->outputs) ? EVALUATION_OUT_OF_RANGE
                                                                         : EVALUATION_DONE;
    return EVALUATION_UNSUPPORTED;
}
