/* Prints a Call's constant parameters as one initialiser. Fields that are zero are left out.
 *
 *     p.rows = 7, p.tile.rows = 4, p.tile.skew = 0    becomes    .rows = 7, .tile = {.rows = 4} */
#include <stdlib.h>
#include <string.h>

#include "codegen/emitter.h"
#include "ir/ranged.h"

typedef LIST(const Attribute *) FieldList;

static const char *item_text(Context *context, const Attribute *field, size_t index) {
    if (field->kind == ATTRIBUTE_INTEGER && size_varies(field->integers[index]))
        return size_code(context, field->integers[index], false);
    if (field->kind == ATTRIBUTE_INTEGER)
        return copy_string(context, integer_literal(field->integers[index]).text);
    if (field->kind != ATTRIBUTE_REAL)
        return field->strings[index];
    /* A field of either precision must get what a cast would give. */
    const double value = field->reals[index];
    return copy_string(context, real_literal(value, (double)(float)value == value).text);
}

static bool is_zero(const Attribute *field) {
    for (size_t i = 0; i < field->count; i++)
        if (field->kind != ATTRIBUTE_INTEGER || field->integers[i] != 0)
            return false;
    return true;
}

static int by_name(const void *a, const void *b) {
    return strcmp((*(const Attribute *const *)a)->name, (*(const Attribute *const *)b)->name);
}

static FieldList list_fields(Context *context, const Node *node) {
    FieldList fields = {0};
    FOR_EACH (i, node->attributes) {
        const Attribute *field = &node->attributes.items[i];
        if (strncmp(field->name, "p.", 2) == 0 && !is_zero(field))
            LIST_PUSH(context, fields, field);
    }
    if (fields.count > 0)
        qsort(fields.items, fields.count, sizeof(const Attribute *), by_name);
    return fields;
}

/* What is left of a name after the structs that it shares with another field, which may be NULL. */
static const char *own_part(const Attribute *field, const Attribute *other) {
    const char *name = field->name, *own = name + strlen("p.");
    for (size_t i = 0; other && name[i] && name[i] == other->name[i]; i++)
        own = name[i] == '.' ? name + i + 1 : own;
    return own;
}

/* Adds a word for each value. The first opens the structs that begin here, and the last closes
 * those that end. */
static void add_field(Context *context, StringList *words, FieldList fields, size_t index) {
    const Attribute *field = fields.items[index];
    const Attribute *next = index + 1 < fields.count ? fields.items[index + 1] : NULL;
    Text word = {.context = context};
    const char *name = own_part(field, index ? fields.items[index - 1] : NULL);
    for (const char *dot; (dot = strchr(name, '.')); name = dot + 1)
        text_print(&word, ".%.*s = {", (int)(dot - name), name);
    text_print(&word, ".%s = %s%s", name, field->is_list ? "{" : "", item_text(context, field, 0));
    for (size_t i = 1; i < field->count; i++) {
        LIST_PUSH(context, *words, text_string(&word));
        word = (Text){.context = context};
        text_print(&word, "%s", item_text(context, field, i));
    }
    text_print(&word, "%s", field->is_list ? "}" : "");
    for (name = own_part(field, next); (name = strchr(name, '.')); name++)
        text_print(&word, "}");
    LIST_PUSH(context, *words, text_string(&word));
}

static int brace_balance(const char *word) {
    int balance = 0;
    for (; *word; word++)
        balance += (*word == '{') - (*word == '}');
    return balance;
}

/* The length of the words from `first` through the one that closes its innermost brace. */
static size_t group_length(StringList words, size_t first) {
    size_t length = 0;
    const int opened = brace_balance(words.items[first]);
    for (int depth = 0; first < words.count && length <= CODE_COLUMNS; first++) {
        length += strlen(words.items[first]) + 2;
        depth += brace_balance(words.items[first]);
        if (depth < opened || opened <= 0)
            break;
    }
    return length;
}

void print_parameters(Code *code, const Node *node) {
    const char *type = node_string(node, "parameter_type", NULL);
    Context *context = code->text.context;
    const FieldList fields = list_fields(context, node);
    StringList words = {0};
    FOR_EACH (i, fields)
        add_field(context, &words, fields, i);
    if (words.count == 0) {
        line(code, "static const %s p = {0};", type);
        return;
    }
    line(code, "%sconst %s p = {", node_varies(node) ? "" : "static ", type);
    const size_t room = CODE_COLUMNS - (size_t)code->depth * CODE_INDENT;
    int depth = 0;
    for (size_t i = 0; i < words.count;) {
        Text row = {.context = context};
        const bool continues = depth > 0;
        text_print(&row, "%*s", depth * CODE_INDENT, "");
        for (const size_t first = i; i < words.count; i++) {
            if (i > first && (row.length + group_length(words, i) > room || (continues && !depth)))
                break;
            text_print(&row, "%s%s,", i > first ? " " : "", words.items[i]);
            depth += brace_balance(words.items[i]);
        }
        line(code, "%s", text_string(&row));
    }
    line(code, "};");
}
