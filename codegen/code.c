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
    Text text = {.context = context_create_child(code->text.context)};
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
    context_destroy(text.context);
}

/* The last comma within the columns that is as far outside of brackets as any, and the column at
 * which its list starts. NULL if there is none. */
static const char *best_break(const char *text, size_t column, size_t *hang) {
    enum { DEEPEST = 16 };
    size_t starts[DEEPEST] = {*hang};
    const char *best = NULL;
    for (int depth = 0, least = DEEPEST; column < CODE_COLUMNS; text++, column++) {
        if (*text == '(' && ++depth < DEEPEST)
            starts[depth] = column + 1;
        depth -= *text == ')' && depth > 0;
        if (*text == ',' && text[1] == ' ' && depth <= least && depth < DEEPEST) {
            best = text;
            least = depth;
            *hang = starts[depth];
        }
    }
    return best;
}

const char *wrap_lines(Context *context, const char *text) {
    Text out = {.context = context};
    for (bool continued = false; *text;) {
        const char *end = text + strcspn(text, "\n"), *comma;
        const size_t deepest = strspn(text, " ") + CODE_COLUMNS / 3;
        size_t column = 0, hang = strspn(text, " ") + CODE_INDENT;
        const bool is_plain = text + strcspn(text, "#\"\\\n") == end && !continued;
        continued = end > text && end[-1] == '\\';
        while (is_plain && column + (size_t)(end - text) > CODE_COLUMNS &&
               (comma = best_break(text, column, &hang))) {
            column = hang = hang < deepest ? hang : deepest;
            text_print(&out, "%.*s\n%*s", (int)(comma + 1 - text), text, (int)column, "");
            text = comma + 2;
        }
        text_print(&out, "%.*s\n", (int)(end - text), text);
        text = end + (*end != '\0');
    }
    return text_string(&out);
}

enum { RECENT_PARAMETERS = 80 };

bool same_address(const Tensor *a, const Tensor *b) {
    const Placement *x = a->placement, *y = b->placement;
    return x->region == y->region && x->index == y->index && x->offset == y->offset &&
           (tensor_count(a) == 0) == (tensor_count(b) == 0);
}

const char *pointer_to(Function *function, const Tensor *tensor, bool written) {
    const size_t count = function->parameters.count;
    /* A Concat may have thousands: look at the output and the latest. */
    for (size_t i = 0; i < count; i++) {
        const Tensor *other = function->parameters.items[i].tensor;
        if (other->type == tensor->type && same_address(other, tensor))
            return function->parameters.items[i].name;
        if (i == 0 && count > RECENT_PARAMETERS)
            i = count - RECENT_PARAMETERS;
    }
    const char *name = written ? "y" : format_string(function->context, "x%zu", count - 1);
    LIST_PUSH(function->context, function->parameters, (Parameter){tensor, name, written});
    return name;
}
