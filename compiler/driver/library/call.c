/* A whole run in one call, for languages in which each call into C is dear. */
#include <string.h>

#include "driver/library/handle.h"

typedef ingot_status Bind(ingot_program *program, size_t index, ingot_tensor *tensor);

static bool can_show(const ingot_tensor *bound, const ingot_buffer *buffer) {
    const ingot_tensor_info *info = &bound->info;
    return bound->shows_buffer && bound->holders == 1 && buffer->data &&
           (uintptr_t)buffer->data % info->element_bytes == 0 && buffer->type == info->type &&
           buffer->rank == info->rank &&
           memcmp(buffer->shape, info->shape, (size_t)info->rank * sizeof *info->shape) == 0;
}

static ingot_status bind_buffer(ingot_program *program, Bind *bind, size_t index,
                                ingot_tensor *bound, const ingot_buffer *buffer) {
    if (can_show(bound, buffer)) {
        bound->data = buffer->data;
        return INGOT_OK;
    }
    ingot_tensor *tensor;
    ingot_status status = ingot_tensor_import(bound->session, buffer->type, buffer->rank,
                                              buffer->shape, buffer->data, SIZE_MAX, &tensor);
    if (status != INGOT_OK)
        return status;
    tensor->shows_buffer = true;
    status = bind(program, index, tensor);
    ingot_tensor_release(tensor);
    return status;
}

ingot_status ingot_program_call(ingot_program *program, const ingot_buffer *inputs,
                                ingot_buffer *outputs) {
    const size_t input_count = ingot_program_input_count(program);
    const size_t output_count = ingot_program_output_count(program);
    ingot_status status = INGOT_OK;
    for (size_t i = 0; i < input_count && status == INGOT_OK; i++)
        status = bind_buffer(program, ingot_program_bind_input, i, ingot_program_input(program, i),
                             &inputs[i]);
    for (size_t i = 0; i < output_count && status == INGOT_OK; i++)
        status = bind_buffer(program, ingot_program_bind_output, i,
                             ingot_program_output(program, i), &outputs[i]);
    if (status == INGOT_OK)
        status = ingot_program_run(program);
    for (size_t i = 0; i < output_count && status == INGOT_OK; i++)
        memcpy(outputs[i].shape, ingot_program_output(program, i)->info.shape,
               (size_t)outputs[i].rank * sizeof *outputs[i].shape);
    return status;
}
