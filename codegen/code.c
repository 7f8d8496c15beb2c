/* Lays out lines of generated C. */
#include <string.h>

#include "codegen/emitter.h"

void line(Code *code, const char *format, ...) {
    code->depth -= *format == '}';
    if (*format && *format != '#' && *format != '\n')
        text_print(&code->text, "%*s", code->depth * CODE_INDENT, "");
    va_list arguments;
    va_start(arguments, format);
    text_print_list(&code->text, format, arguments);
    va_end(arguments);
    code->depth += code->text.length > 0 && code->text.bytes[code->text.length - 1] == '{';
    text_append(&code->text, "\n", 1);
}

void list_line(Code *code, const char *head, StringList items, const char *tail) {
    Text text = {.context = code->text.context};
    const size_t margin = (size_t)code->depth * CODE_INDENT;
    size_t column = margin + strlen(head) + 1;
    const size_t hang = column <= CODE_COLUMNS / 2 ? column : margin + 2 * (size_t)CODE_INDENT;
    FOR_EACH (i, items) {
        const size_t length = strlen(items.items[i]) + (i + 1 < items.count ? 1 : 1 + strlen(tail));
        if (i > 0 && column + 1 + length > CODE_COLUMNS) {
            text_print(&text, ",\n%*s", (int)hang, "");
            column = hang;
        } else if (i > 0) {
            text_print(&text, ", ");
            column++;
        }
        text_print(&text, "%s", items.items[i]);
        column += length;
    }
    line(code, "%s(%s)%s", head, text_string(&text), tail);
}
