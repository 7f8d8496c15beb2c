/* Tensor handles. Each lives in a context of its own, a child of the root, until its last holder
 * lets go: the caller, a mapping, a program, or a handle that shows part of it. */
#ifndef INGOT_DRIVER_HANDLE_H
#define INGOT_DRIVER_HANDLE_H

#include "driver/library/model.h"
#include "ir/view.h"

struct ingot_tensor {
    ingot_context *session;
    Context *context; /* NULL for one that only lasts through a callback */
    ingot_tensor *parent;
    size_t holders, mappings;
    bool has_values;   /* it was mapped or bound, or the options filled it */
    bool shows_buffer; /* ingot_program_call made it, and may point it at the next */
    ingot_tensor_info info;
    uint8_t *data;
};

/* Points at the name and the quantisation's arrays. */
ingot_tensor_info describe_view(const char *name, Type type, const View *view,
                                const Quantization *quantization);
ingot_tensor_info describe_port(const Port *port);

/* Copies what `info` points at. With NULL data, the handle has zeroed bytes of its own. */
ingot_tensor *handle_create(ingot_context *session, ingot_tensor_info info, void *data);
ingot_tensor *handle_hold(ingot_tensor *tensor);

Type handle_type(const ingot_tensor *tensor);
View handle_view(const ingot_tensor *tensor);

/* Its own bytes if it is dense, and otherwise a copy. */
void *handle_dense(Context *context, const ingot_tensor *tensor);

#endif
