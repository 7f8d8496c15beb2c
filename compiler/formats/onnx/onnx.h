/* What the parts of the ONNX reader share. */
#ifndef INGOT_FORMATS_ONNX_ONNX_H
#define INGOT_FORMATS_ONNX_ONNX_H

#include "formats/formats.h"
#include "ir/table.h"
#include "onnx.pb-c.h"

/* A message that lasts as long as the context. On failure gives NULL, and a reason if `failure` is
 * not NULL. Memory and stack are bounded, which protobuf-c does not do itself. */
void *onnx_unpack(Context *context, const ProtobufCMessageDescriptor *descriptor, Bytes contents,
                  const char **failure);

typedef struct {
    Context *context;
    const ModelFile *file;
    Location location;
    Table external_files; /* by real path, each read once */
    size_t sparse_bytes;
} OnnxSource;

/* "string" and so on, for an element type that ingot lacks. */
const char *onnx_foreign_type_name(int32_t element);

/* These set the tensor's type, shape and data, or report why they cannot. The data may be the
 * message's own. */
bool onnx_read_tensor(OnnxSource *source, const Wire__Tensor *message, Tensor *tensor);
bool onnx_read_sparse(OnnxSource *source, const Wire__SparseTensor *message, Tensor *tensor);

/* Any attribute but a graph. `node` is the one to blame. */
bool onnx_read_attribute(OnnxSource *source, const Wire__Attribute *message, Node *node,
                         Attribute *attribute);

#endif
