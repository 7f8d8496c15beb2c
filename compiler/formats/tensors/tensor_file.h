/* Single values in files: a model's inputs and outputs. They are held as an InputPin, whose data is
 * row-major with one element to a byte or more. Readers leave its name alone. */
#ifndef INGOT_FORMATS_TENSORS_TENSOR_FILE_H
#define INGOT_FORMATS_TENSORS_TENSOR_FILE_H

#include "formats/files.h"
#include "formats/tensors/elements.h"
#include "ir/options.h"

/* Reads .npy, ONNX .pb or raw .bin, by its extension. `declared`, which may be NULL, is the tensor
 * that the value is for. It gives a .bin its type and shape (one dimension may be unknown), and
 * says whether a .pb holds a sequence where the bytes alone cannot. The value keeps the file's
 * type; an optional that has a value is just that value. */
bool read_tensor_file(Context *context, const char *path, const Tensor *declared, InputPin *value);

bool decode_npy(Context *context, const char *path, Bytes contents, InputPin *value);
bool decode_onnx_value(Context *context, const char *path, Bytes contents, const Tensor *declared,
                       InputPin *value);

/* A .npy that is read a part at a time, unless its elements must be put in order first. */
typedef struct {
    const char *path;
    Type type;
    Shape shape;
    size_t start;
    const void *reordered;
} NpyFile;

/* Both give NULL after reporting. */
NpyFile *npy_open(Context *context, const char *path);
const void *npy_read(Context *context, const NpyFile *file, size_t first, size_t count);

/* Appends the pieces of a .npy file, which may point into `data`. A type that NumPy lacks is
 * widened exactly, to float32, int8 or uint8. */
void encode_npy(Context *context, Type type, const Shape *shape, const void *data,
                BytesList *pieces);

#endif
