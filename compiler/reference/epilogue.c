#include "reference/epilogue.h"

#include <string.h>

#include "ir/primitive.h"
#include "runtime/scalar_cast.h"
#include "runtime/scalar_integer.h"

static Rounding rounding_named(const char *name) {
    if (strcmp(name, "float") == 0)
        return ROUNDING_FLOAT;
    return strcmp(name, "single") == 0 ? ROUNDING_SINGLE : ROUNDING_DOUBLE;
}

Epilogue epilogue_of(const Task *task) {
    const Node *node = task->node;
    const Tensor *y = task_output(task);
    Epilogue epilogue = {
        .task = task,
        .channels = y->shape.dims[y->shape.rank - 1],
        .is_float = type_is_float(y->type),
        .add = arithmetic_named("add", y->type),
        .activation = arithmetic_named(node_string(node, "activation", ""), y->type),
        .wide = strcmp(node_string(node, "accumulator", ""), "int64") == 0,
        .rounding = rounding_named(node_string(node, "rounding", "")),
        .output_zero = node_integer(node, "output_zero", 0),
        .low = node_integer(node, "low", arithmetic_identity("max", y->type).integer),
        .high = node_integer(node, "high", arithmetic_identity("min", y->type).integer),
    };
    size_t count = 0;
    const double *arguments = node_reals(node, "activation_arguments", &count);
    for (size_t i = 0; i < count && i < COUNT_OF(epilogue.arguments); i++)
        epilogue.arguments[i].real = arguments[i];
    epilogue.has_operands = epilogue.activation || !epilogue.is_float ||
                            task_input(task, OPERAND_BIAS) || task_input(task, OPERAND_RESIDUAL);
    return epilogue;
}

static Number operand_at(const Task *task, size_t operand, int64_t index) {
    const Tensor *tensor = task_input(task, operand);
    return tensor ? number_load(tensor->type, task->inputs[operand], index) : (Number){0};
}

static int64_t requantize(const Epilogue *epilogue, int64_t sum, int64_t channel) {
    Number multiplier = operand_at(epilogue->task, OPERAND_MULTIPLIER, channel);
    int32_t shift = (int32_t)operand_at(epilogue->task, OPERAND_SHIFT, channel).integer;
    int64_t scaled;
    if (epilogue->rounding == ROUNDING_FLOAT)
        scaled =
            scalar_saturate_f64(rintf(((float)sum + (float)shift / 65536) * (float)multiplier.real),
                                INT64_MIN / 2, INT64_MAX / 2);
    else if (epilogue->rounding == ROUNDING_SINGLE)
        scaled = scalar_rescale_single(sum, (int32_t)multiplier.integer, shift);
    else
        scaled = scalar_rescale_i64(sum, multiplier.integer, shift);
    return scalar_clamp_i64(scalar_add_i64(scaled, epilogue->output_zero), epilogue->low,
                            epilogue->high);
}

static void finish(const Epilogue *epilogue, int64_t row, int64_t channel, Number *sum) {
    const Task *task = epilogue->task;
    Number bias = operand_at(task, OPERAND_BIAS, channel);
    Number residual = operand_at(task, OPERAND_RESIDUAL, row * epilogue->channels + channel);
    epilogue->add(sum, &bias, NULL, 1);
    epilogue->add(sum, &residual, NULL, 1);
    if (epilogue->activation)
        epilogue->activation(sum, &epilogue->arguments[0], &epilogue->arguments[1], 1);
    if (!epilogue->is_float && task_input(task, OPERAND_MULTIPLIER))
        sum->integer =
            requantize(epilogue, epilogue->wide ? sum->integer : (int32_t)sum->integer, channel);
}

void epilogue_store(const Epilogue *epilogue, int64_t row, Number *sums) {
    const Task *task = epilogue->task;
    for (int64_t channel = 0; epilogue->has_operands && channel < epilogue->channels; channel++)
        finish(epilogue, row, channel, &sums[channel]);
    numbers_store(task_output(task)->type, task->outputs[0], row * epilogue->channels,
                  epilogue->channels, sums, false);
}
