#include "tests/support/models.h"

#include <stdlib.h>

enum { WIRE_VARINT = 0, WIRE_BYTES = 2, WIRE_FLOAT = 5 };

const char *write_bytes(const char *name, Bytes contents) {
    OutputFiles files = {0};
    add_output_file(test_context(), &files, temporary_path(name), contents.bytes, contents.size);
    assert_accepted(write_files(test_context(), &files, NULL));
    return temporary_path(name);
}

Bytes text_bytes(const Text *text) {
    return (Bytes){(const uint8_t *)text_string(text), text->length};
}

Bytes joined(const BytesList *pieces) {
    Text text = {.context = test_context()};
    FOR_EACH (index, *pieces)
        text_append(&text, pieces->items[index].bytes, pieces->items[index].size);
    return text_bytes(&text);
}

static void append_varint(Text *text, uint64_t value) {
    for (; value >= 0x80; value >>= 7)
        text_append(text, &(uint8_t){(uint8_t)(value | 0x80)}, 1);
    text_append(text, &(uint8_t){(uint8_t)value}, 1);
}

static void append_number(Text *message, uint64_t field, char **cursor) {
    if ((*cursor)[strspn(*cursor, "-0123456789")] == '.') {
        append_varint(message, field << 3 | WIRE_FLOAT);
        text_append(message, &(float){strtof(*cursor, cursor)}, sizeof(float));
    } else {
        append_varint(message, field << 3 | WIRE_VARINT);
        append_varint(message, (uint64_t)strtoll(*cursor, cursor, 10));
    }
}

static Text parse_message(char **cursor) {
    Text message = {.context = test_context()};
    while (*(*cursor += strspn(*cursor, " ")) && **cursor != '}') {
        uint64_t field = strtoull(*cursor, cursor, 10);
        *cursor += **cursor == ':';
        if (!strchr("{'<", **cursor)) {
            append_number(&message, field, cursor);
            continue;
        }
        char opener = *(*cursor)++;
        Text inner = opener == '{' ? parse_message(cursor) : (Text){.context = test_context()};
        for (; opener == '\'' && **cursor != '\''; ++*cursor)
            text_append(&inner, *cursor, 1);
        for (; opener == '<' && **cursor != '>'; *cursor += 2) {
            char digits[] = {(*cursor)[0], (*cursor)[1], 0};
            text_append(&inner, &(uint8_t){(uint8_t)strtol(digits, NULL, 16)}, 1);
        }
        ++*cursor;
        append_varint(&message, field << 3 | WIRE_BYTES);
        append_varint(&message, inner.length);
        text_append(&message, inner.bytes, inner.length);
    }
    return message;
}

Bytes protobuf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *cursor = format_string_list(test_context(), format, arguments);
    va_end(arguments);
    Text message = parse_message(&cursor);
    return text_bytes(&message);
}

Bytes safetensors(const char *header, const void *data, size_t size) {
    Text file = {.context = test_context()};
    text_append(&file, &(uint64_t){strlen(header)}, sizeof(uint64_t));
    for (; *header; header++)
        text_append(&file, *header == '\'' ? "\"" : header, 1);
    text_append(&file, data, size);
    return text_bytes(&file);
}

Graph *read_bytes(const char *name, Bytes contents) {
    return read_model(
        test_context(),
        (ModelFile){.path = temporary_path(name), .bytes = contents.bytes, .size = contents.size});
}

Graph *read_xml(const char *text) {
    return read_bytes("model.xml", (Bytes){(const uint8_t *)text, strlen(text)});
}

const char *printed(const Graph *graph) {
    OutputFiles files = {0};
    assert_accepted(graph);
    assert_accepted(export_xml(graph, &(XmlOptions){"", RECORD_INLINE, PRECISION_KEEP}, &files));
    return (const char *)joined(&files.items[0].pieces).bytes;
}

const char *diagnostics_text(void) {
    const Diagnostics *diagnostics = context_diagnostics(test_context());
    Text text = {.context = test_context()};
    FOR_EACH (index, diagnostics->list) {
        const Diagnostic *diagnostic = &diagnostics->list.items[index];
        text_print(&text, "%d: %s [%s]\n", diagnostic->location.line, diagnostic->text,
                   diagnostic->rule ? diagnostic->rule : "");
    }
    return text_string(&text);
}
