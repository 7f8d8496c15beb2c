/* NumPy's .npy: reads versions 1 to 3 in either byte order and either axis order, and writes 1. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "formats/tensors/tensor_file.h"
#include "ir/limits.h"
#include "ir/text.h"

#define MAGIC "\x93NUMPY"
enum { MAGIC_BYTES = 6, VERSION_BYTES = 2, HEADER_ALIGNMENT = 64, LONGEST_HEADER = 65548 };

static const char *const codes[TYPE_COUNT] = {
    [TYPE_BOOL] = "b1",   [TYPE_INT8] = "i1",    [TYPE_UINT8] = "u1",   [TYPE_INT16] = "i2",
    [TYPE_UINT16] = "u2", [TYPE_INT32] = "i4",   [TYPE_UINT32] = "u4",  [TYPE_INT64] = "i8",
    [TYPE_UINT64] = "u8", [TYPE_FLOAT16] = "f2", [TYPE_FLOAT32] = "f4", [TYPE_FLOAT64] = "f8",
};

typedef struct {
    Type type;
    Shape shape;
    bool is_big_endian, is_fortran;
    size_t start; /* of the elements */
} Header;

/* What follows `'key':` in the header, which is a Python dictionary. */
static const char *field(const char *header, const char *key) {
    const char *at = strstr(header, key);
    if (!at)
        return "";
    at += strlen(key);
    return at + strspn(at, "'\": ");
}

/* These two give what is wrong, or NULL. */
static const char *parse_shape(const char *text, Header *header) {
    int64_t dims[LIMIT_RANK + 1];
    size_t rank = 0;
    if (*text++ != '(')
        return "has no shape in its header";
    for (text += strspn(text, " "); *text != ')' && rank < COUNT_OF(dims); rank++) {
        char *end;
        dims[rank] = strtoll(text, &end, 10);
        if (end == text)
            return "has a malformed shape in its header";
        text = end + strspn(end, "L, ");
    }
    return shape_from_file(dims, rank, header->type, &header->shape);
}

static const char *parse_header(Context *context, const char *text, Header *header) {
    const char *code = field(text, "descr"), *order = field(text, "fortran_order");
    size_t length = strcspn(code, "'\"");
    for (Type type = 0; type < TYPE_COUNT; type++)
        if (codes[type] && length == 3 && strchr("<>|=", *code) &&
            !memcmp(code + 1, codes[type], 2))
            header->type = type;
    if (header->type == TYPE_UNKNOWN)
        return format_string(context,
                             "has the dtype \"%.*s\"; save it as floats, integers or bools",
                             (int)(length < 20 ? length : 20), code);
    header->is_big_endian = *code == '>';
    header->is_fortran = strncmp(order, "True", 4) == 0;
    if (!header->is_fortran && strncmp(order, "False", 5) != 0)
        return "has no fortran_order in its header";
    return parse_shape(field(text, "shape"), header);
}

/* A copy in row-major order and the host's byte order. */
static const uint8_t *reorder(Context *context, const Header *header, const uint8_t *bytes) {
    const Shape *shape = &header->shape;
    size_t width = type_bytes(header->type), count = (size_t)shape_count(shape);
    int64_t strides[MAX_RANK];
    shape_strides(shape, strides);
    uint8_t *result = allocate(context, count, width);
    for (size_t index = 0; index < count; index++) {
        size_t position = header->is_fortran ? 0 : index, rest = index;
        for (int axis = 0; header->is_fortran && axis < shape->rank; axis++) {
            position += rest % (size_t)shape->dims[axis] * (size_t)strides[axis];
            rest /= (size_t)shape->dims[axis];
        }
        for (size_t byte = 0; byte < width; byte++)
            result[position * width + byte] =
                bytes[index * width + (header->is_big_endian ? width - 1 - byte : byte)];
    }
    return result;
}

/* `contents` need only be the start of the file. */
static const char *read_header(Context *context, Bytes contents, size_t file_size, Header *header) {
    size_t start = MAGIC_BYTES + VERSION_BYTES;
    if (!bytes_start_with(contents, MAGIC) || contents.size < start + 4)
        return "is not in NumPy's .npy format";
    int version = contents.bytes[MAGIC_BYTES];
    if (version < 1 || version > 3)
        return format_string(context, "is in version %d of .npy, and only 1 to 3 are known",
                             version);
    size_t length_bytes = version == 1 ? 2 : 4;
    size_t length = little_endian(contents.bytes + start, length_bytes);
    start += length_bytes;
    if (length > contents.size - start)
        return "is cut short in its header";
    const char *fault = parse_header(
        context, copy_substring(context, (const char *)contents.bytes + start, length), header);
    if (fault)
        return fault;
    header->start = start += length;
    size_t count = (size_t)shape_count(&header->shape), needed = count * type_bytes(header->type);
    if (file_size - start != needed)
        return format_string(context, "is %s %s, which takes %zu bytes, but has %zu",
                             type_name(header->type), shape_text(context, &header->shape), needed,
                             file_size - start);
    return NULL;
}

static bool report_fault(Context *context, const char *path, const char *fault) {
    return report_error(context, (Location){path, 0}, "npy", "the array %s", fault);
}

bool decode_npy(Context *context, const char *path, Bytes contents, InputPin *value) {
    Header header = {0};
    const char *fault = read_header(context, contents, contents.size, &header);
    if (fault)
        return report_fault(context, path, fault);
    const uint8_t *bytes = contents.bytes + header.start;
    if (header.is_fortran || header.is_big_endian)
        bytes = reorder(context, &header, bytes);
    size_t count = (size_t)shape_count(&header.shape);
    *value = (InputPin){.name = value->name,
                        .type = header.type,
                        .shape = header.shape,
                        .data = elements_from_file(context, header.type, bytes, count)};
    return true;
}

NpyFile *npy_open(Context *context, const char *path) {
    Context *scratch = context_create_child(context);
    Header header = {0};
    Bytes contents;
    size_t size;
    if (!read_file_part(scratch, path, 0, LONGEST_HEADER, &contents, &size))
        return NULL;
    const char *fault = read_header(scratch, contents, size, &header);
    if (fault) {
        report_fault(context, path, fault);
        return NULL;
    }
    context_destroy(scratch);
    InputPin whole = {0};
    if ((header.is_fortran || header.is_big_endian) &&
        !(read_file(context, path, (Location){0}, &contents) &&
          decode_npy(context, path, contents, &whole)))
        return NULL;
    NpyFile file = {path, header.type, header.shape, header.start, whole.data};
    return copy_bytes(context, &file, sizeof file);
}

const void *npy_read(Context *context, const NpyFile *file, size_t first, size_t count) {
    size_t width = type_bytes(file->type), size;
    Bytes part;
    if (file->reordered)
        return (const uint8_t *)file->reordered + first * width;
    if (!read_file_part(context, file->path, file->start + first * width, count * width, &part,
                        &size) ||
        (part.size < count * width && !report_fault(context, file->path, "has become shorter")))
        return NULL;
    return elements_from_file(context, file->type, part.bytes, count);
}

void encode_npy(Context *context, Type type, const Shape *shape, const void *data,
                BytesList *pieces) {
    size_t count = (size_t)shape_count(shape), failed;
    Type stored = codes[type] ? type : widened_type(type);
    data = convert_elements(context, type, data, count, stored, &failed);

    Text header = {.context = context};
    text_append(&header, MAGIC "\1\0\0\0", MAGIC_BYTES + VERSION_BYTES + 2);
    size_t start = header.length;
    text_print(&header, "{'descr': '%c%s', 'fortran_order': False, 'shape': (",
               type_bytes(stored) == 1 ? '|' : '<', codes[stored]);
    for (int axis = 0; axis < shape->rank; axis++)
        text_print(&header, "%s%" PRId64, axis ? ", " : "", shape->dims[axis]);
    text_print(&header, "%s), }", shape->rank == 1 ? "," : "");
    text_print(&header, "%*s\n", (int)(HEADER_ALIGNMENT - 1 - header.length % HEADER_ALIGNMENT),
               "");
    uint16_t length = (uint16_t)(header.length - start);
    memcpy(header.bytes + start - sizeof length, &length, sizeof length);
    LIST_PUSH(context, *pieces, (Bytes){(const uint8_t *)header.bytes, header.length});
    LIST_PUSH(context, *pieces, (Bytes){data, count * type_bytes(stored)});
}
