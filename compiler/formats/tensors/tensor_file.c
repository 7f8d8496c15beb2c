/* Picks the reader of a tensor file, and reads raw ones. */
#include "formats/tensors/tensor_file.h"

#include "ir/element.h"

/* The declared shape, with an unknown dimension worked out from the size. */
static bool shape_for_size(const Tensor *declared, size_t size, Shape *shape) {
    Shape rest = declared->shape;
    int unknown_axis = -1;
    for (int axis = 0; axis < rest.rank && unknown_axis < 0; axis++)
        if (rest.dims[axis] == UNKNOWN)
            rest.dims[unknown_axis = axis] = 1;
    if (!shape_is_known(&rest) || !shape_fits(&rest, declared->type))
        return false;
    size_t step = packed_bytes(declared->type, (size_t)shape_count(&rest));
    *shape = rest;
    if (unknown_axis >= 0 && step > 0)
        shape->dims[unknown_axis] = (int64_t)(size / step);
    return shape_fits(shape, declared->type) &&
           packed_bytes(declared->type, (size_t)shape_count(shape)) == size;
}

static bool decode_raw(Context *context, const char *path, Bytes contents, const Tensor *declared,
                       InputPin *value) {
    Location location = {path, 0};
    if (!declared || declared->type == TYPE_UNKNOWN || declared->container != CONTAINER_NONE)
        return report_error(context, location, "tensor-file",
                            "a .bin has no type or shape, and none is declared; use a .npy");
    Shape shape;
    if (!shape_for_size(declared, contents.size, &shape))
        return report_error(context, location, "tensor-file",
                            "its %zu bytes do not fit %s %s; a .npy would carry its own shape",
                            contents.size, type_name(declared->type),
                            shape_text(context, &declared->shape));
    const void *data =
        elements_from_file(context, declared->type, contents.bytes, (size_t)shape_count(&shape));
    *value = (InputPin){.name = value->name, .type = declared->type, .shape = shape, .data = data};
    return true;
}

bool read_tensor_file(Context *context, const char *path, const Tensor *declared, InputPin *value) {
    Bytes contents;
    if (!read_file(context, path, (Location){0}, &contents))
        return false;
    if (path_has_extension(path, ".npy") || bytes_start_with(contents, "\x93NUMPY"))
        return decode_npy(context, path, contents, value);
    if (path_has_extension(path, ".pb"))
        return decode_onnx_value(context, path, contents, declared, value);
    if (path_has_extension(path, ".bin"))
        return decode_raw(context, path, contents, declared, value);
    return report_error(
        context, (Location){path, 0}, "tensor-file",
        "a tensor file must be a .npy, an ONNX .pb or a raw .bin; an input may also "
        "be a PNG, JPEG, BMP, PGM or PPM picture");
}
