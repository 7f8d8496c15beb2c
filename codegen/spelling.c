#include "codegen/spelling.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "ir/element.h"

enum { LONGEST_NAME = 80 };

const char *c_type(Type type) {
    return type_info(type)->c_name;
}

static Literal literal(const char *format, ...) PRINTF_LIKE(1, 2);

static Literal literal(const char *format, ...) {
    Literal result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

Literal integer_literal(int64_t value) {
    if (value == INT64_MIN || value == INT32_MIN)
        return literal("(%" PRId64 " - 1)", value + 1);
    return literal("%" PRId64, value);
}

Literal real_literal(double value, bool single) {
    if (!isfinite(value))
        return literal("%s", isnan(value) ? "NAN"
                             : value > 0  ? "INFINITY"
                                          : "INGOT_MINUS_INFINITY");
    const NumberText number = number_text(value, single);
    return literal("%s%s%s", number.text, strpbrk(number.text, ".e") ? "" : ".0",
                   single ? "f" : "");
}

Literal element_literal(Type type, const void *data, size_t index) {
    if (type_is(type, CLASS_FLOAT))
        return real_literal(element_real(type, data, index), type == TYPE_FLOAT32);
    if (type_is(type, CLASS_NARROW_FLOAT))
        type = type_bytes(type) == 1 ? TYPE_UINT8 : TYPE_UINT16;
    const int64_t value = element_integer(type, data, index);
    return type == TYPE_UINT64 ? literal("%" PRIu64 "u", (uint64_t)value) : integer_literal(value);
}

Literal extreme_literal(Type type, bool greatest) {
    if (type == TYPE_BOOL)
        return integer_literal(greatest);
    union {
        double real;
        uint64_t integer;
    } element = {0};
    element_set_real(type, &element, 0, greatest ? INFINITY : -INFINITY);
    return element_literal(type, &element, 0);
}

const char *comment_text(Context *context, const char *text) {
    Text out = {.context = context};
    size_t length = 0;
    for (; text[length] && length < LONGEST_NAME; length++) {
        const unsigned char byte = (unsigned char)text[length];
        text_print(&out, byte < ' ' || byte > '~' || strchr("*?\\%", byte) ? "%%%02X" : "%c", byte);
    }
    text_print(&out, "%s", text[length] ? "..." : "");
    return text_string(&out);
}

size_t escape_bytes(const unsigned char *bytes, size_t size, char *out) {
    char *at = out;
    for (size_t i = 0; i < size; i++) {
        const unsigned byte = bytes[i];
        if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '?') {
            *at++ = (char)byte;
            continue;
        }
        const bool before_digit = i + 1 < size && bytes[i + 1] >= '0' && bytes[i + 1] <= '9';
        *at++ = '\\';
        if (byte >= 64 || before_digit)
            *at++ = (char)('0' + (byte >> 6));
        if (byte >= 8 || before_digit)
            *at++ = (char)('0' + (byte >> 3 & 7));
        *at++ = (char)('0' + (byte & 7));
    }
    return (size_t)(at - out);
}

const char *quoted(Context *context, const char *text) {
    const size_t size = strlen(text);
    char *inside = allocate(context, 4 * size + 1, 1);
    escape_bytes((const unsigned char *)text, size, inside);
    return format_string(context, "\"%s\"", inside);
}

const char *describe_tensor(Context *context, const Tensor *tensor) {
    return format_string(context, "%s %s", type_name(tensor->type),
                         shape_varies(&tensor->shape)
                             ? comment_text(context, shape_text(context, &tensor->shape))
                             : shape_text(context, &tensor->shape));
}
