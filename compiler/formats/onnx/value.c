/* Reads a .pb of test data: a tensor, a sequence of tensors, or an optional of either. The file
 * does not say which, so its fields and the tensor that it is for decide. */
#include <string.h>

#include "formats/onnx/onnx.h"
#include "formats/tensors/tensor_file.h"

enum { CONTENT_NONE = 0, CONTENT_TENSOR = 1, CONTENT_SEQUENCE = 3 };

/* A tensor's bytes may parse as a container, but then they have other fields too. A zero in the
 * name is the packed dimension of an empty tensor. */
static bool is_container(const Wire__Container *message) {
    if (!message || message->base.n_unknown_fields > 0 ||
        (message->name.len && memchr(message->name.data, 0, message->name.len)))
        return false;
    return (message->n_tensors == 0 || message->content == CONTENT_TENSOR) &&
           message->n_sequences <= (message->content == CONTENT_SEQUENCE) &&
           (message->content == CONTENT_NONE || message->content == CONTENT_TENSOR ||
            message->content == CONTENT_SEQUENCE);
}

static bool read_dense(OnnxSource *source, const Wire__Tensor *message, InputPin *value) {
    Tensor tensor = {.name = message->name};
    if (!onnx_read_tensor(source, message, &tensor))
        return false;
    *value = (InputPin){
        .name = value->name, .type = tensor.type, .shape = tensor.shape, .data = tensor.data};
    return true;
}

static bool read_sequence(OnnxSource *source, const Wire__Container *message, InputPin *value) {
    if (message->n_sequences > 0)
        return report_error(source->context, source->location, "onnx-tensor",
                            "sequences of sequences are not supported");
    value->container = CONTAINER_SEQUENCE;
    for (size_t index = 0; index < message->n_tensors; index++) {
        InputPin item = {0};
        if (!read_dense(source, message->tensors[index], &item))
            return false;
        value->type = item.type;
        LIST_PUSH(source->context, value->items, item);
    }
    return true;
}

static bool read_container(OnnxSource *source, const Wire__Container *message,
                           const Tensor *declared, InputPin *value) {
    *value = (InputPin){.name = value->name, .type = declared ? declared->type : TYPE_UNKNOWN};
    if (message->n_sequences == 1)
        return read_sequence(source, message->sequences[0], value);
    bool may_be_sequence = !declared || declared->container == CONTAINER_SEQUENCE;
    if (message->content == CONTENT_TENSOR && (may_be_sequence || message->n_tensors > 1))
        return read_sequence(source, message, value);
    if (message->n_tensors == 1)
        return read_dense(source, message->tensors[0], value);
    value->container = CONTAINER_ABSENT;
    return true;
}

bool decode_onnx_value(Context *context, const char *path, Bytes contents, const Tensor *declared,
                       InputPin *value) {
    OnnxSource source = {
        .context = context, .file = &(ModelFile){.path = path}, .location = {path, 0}};
    const Wire__Container *container =
        onnx_unpack(context, &wire__container__descriptor, contents, NULL);
    if (contents.size > 0 && is_container(container))
        return read_container(&source, container, declared, value);
    const char *failure = "it is empty";
    const Wire__Tensor *tensor =
        contents.size ? onnx_unpack(context, &wire__tensor__descriptor, contents, &failure) : NULL;
    if (!tensor)
        return report_error(context, source.location, "onnx-tensor",
                            "cannot read an ONNX tensor: %s", failure);
    return read_dense(&source, tensor, value);
}
