/* A whole run in one call, for languages in which each call into C is dear. */
#include <string.h>

#include "driver/library/handle.h"

typedef ingot_status Bind(ingot_program *program, size_t index, ingot_tensor *tensor);

static ingot_status bind_buffer(ingot_program *program, Bind *bind, size_t index,
                                ingot_context *session, const ingot_buffer *buffer) {
    ingot_tensor *tensor;
    ingot_status status = ingot_tensor_import(session, buffer->type, buffer->rank, buffer->shape,
                                              buffer->data, SIZE_MAX, &tensor);
    if (status == INGOT_OK)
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
        status = bind_buffer(program, ingot_program_bind_input, i,
                             ingot_program_input(program, i)->session, &inputs[i]);
    for (size_t i = 0; i < output_count && status == INGOT_OK; i++)
        status = bind_buffer(program, ingot_program_bind_output, i,
                             ingot_program_output(program, i)->session, &outputs[i]);
    if (status == INGOT_OK)
        status = ingot_program_run(program);
    for (size_t i = 0; i < output_count && status == INGOT_OK; i++)
        memcpy(outputs[i].shape, ingot_program_output(program, i)->info.shape,
               (size_t)outputs[i].rank * sizeof *outputs[i].shape);
    return status;
}
