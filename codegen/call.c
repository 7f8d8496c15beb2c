/* Prints a Call: its constant parameters, then the kernel's invocation. A custom operator's source
 * goes before the first function that needs it. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "codegen/emitter.h"

static const char *field_value(Context *context, const Attribute *field) {
    Text text = {.context = context};
    for (size_t i = 0; i < field->count; i++) {
        text_print(&text, "%s", i == 0 ? "" : ", ");
        if (field->kind == ATTRIBUTE_INTEGER) {
            text_print(&text, "%s", integer_literal(field->integers[i]).text);
        } else if (field->kind == ATTRIBUTE_REAL) {
            /* Spelt in full, so that a field of either precision gets what a cast would give. */
            text_print(&text, "%s", real_literal(field->reals[i], false).text);
        } else {
            text_print(&text, "%s", field->strings[i]);
        }
    }
    return field->is_list ? format_string(context, "{%s}", text_string(&text)) : text_string(&text);
}

static void print_parameters(Code *code, const char *type, const Node *node) {
    Context *context = code->text.context;
    StringList fields = {0};
    FOR_EACH (i, node->attributes) {
        const Attribute *field = &node->attributes.items[i];
        if (strncmp(field->name, "p.", 2) == 0 && field->count > 0)
            LIST_PUSH(context, fields,
                      format_string(context, "%s = %s,", field->name + 1, field_value(context, field)));
    }
    if (fields.count == 0) {
        line(code, "static %s p = {0};", type);
        return;
    }
    line(code, "static %s p = {", type);
    for (size_t i = 0; i < fields.count;) {
        Text row = {.context = context};
        do
            text_print(&row, "%s%s", row.length ? " " : "", fields.items[i++]);
        while (i < fields.count && row.length + strlen(fields.items[i]) < 90);
        line(code, "%s", text_string(&row));
    }
    line(code, "};");
}

/* A source's own #line directives count in its Lua file, whose path only an engine may be told. */
static const char *located_source(Context *context, const Node *node, const char *source, Form form) {
    Text text = {.context = context};
    if (form == FORM_FILE) {
        for (size_t length; *source; source += length + (source[length] != '\0')) {
            length = strcspn(source, "\n");
            if (strncmp(source, "#line ", strlen("#line ")) != 0)
                text_print(&text, "%.*s\n", (int)length, source);
        }
        return text_string(&text);
    }
    const char *path = node_string(node, "source_file", "");
    char *escaped = allocate(context, strlen(path) + 1, 4);
    escape_bytes((const unsigned char *)path, strlen(path), escaped);
    return format_string(context, "#line %" PRId64 " \"%s\"\n%s\n#line 1 \"generated\"\n",
                         node_integer(node, "source_line", 1), escaped, source);
}

static const char *parameter_type(const Library *library, const Node *node, const char *source) {
    const char *kernel = node_string(node, "kernel", "");
    const char *type = library_parameter_type(library, kernel, source);
    if (!type)
        report(node->graph->context,
               (Diagnostic){SEVERITY_ERROR, FAULT_SCRIPT, node->location,
                            .node = node_display_name(node),
                            .text = format_string(node->graph->context,
                                                  "%s: there is no C function for kernel \"%s\"",
                                                  node_label(node), kernel)});
    return type;
}

static const char *invocation(Context *context, const Node *node) {
    return format_string(context, "%s%s", node_integer(node, "fallible", 0) ? "return " : "",
                         node_string(node, "kernel", ""));
}

static size_t pointer_count(const Node *node) {
    return node->inputs.count + node->outputs.count + (node_attribute(node, "workspace") != NULL);
}

const char *custom_call_source(Context *context, const Node *node) {
    Library *library = library_load(context, "vector/portable.h", false);
    const char *source = node_string(node, "portable_source", node_string(node, "source", ""));
    const char *type = parameter_type(library, node, source);
    if (!type)
        return NULL;
    Code code = {.text = {.context = context}};
    line(&code, "%s", located_source(context, node, source, FORM_ENGINE));
    line(&code, "int entry_custom(void *const *pointers, int part) {");
    print_parameters(&code, type, node);
    StringList arguments = {0};
    LIST_PUSH(context, arguments, "&p");
    for (size_t i = 0; i < pointer_count(node); i++)
        LIST_PUSH(context, arguments, format_string(context, "pointers[%zu]", i));
    if (node_attribute(node, "parts"))
        LIST_PUSH(context, arguments, "part");
    list_line(&code, invocation(context, node), arguments, ";");
    line(&code, "return 0;");
    line(&code, "}");

    const char *expanded = library_use(library, text_string(&code.text));
    Text file = {.context = context};
    library_print(library, &file);
    text_print(&file, "%s", expanded);
    return text_string(&file);
}

static void add_source(Emitter *emitter, const Node *node, const char *source) {
    void **seen = table_name_slot(emitter->context, &emitter->sources, source);
    if (*seen)
        return;
    *seen = emitter;
    const char *text = located_source(emitter->context, node, source, emitter->form);
    text_print(&emitter->functions, "\n%s", library_use(emitter->library, text));
}

static StringList list_pointers(Function *function, const Node *node) {
    StringList pointers = {0};
    const Tensor *workspace = function->workload->workspace;
    for (size_t i = 0; i < pointer_count(node); i++) {
        const size_t output = i - node->inputs.count;
        Parameter parameter = {workspace, "workspace", true};
        if (i < node->inputs.count)
            parameter = (Parameter){node->inputs.items[i], format_string(function->context, "x%zu", i),
                                    false};
        else if (output < node->outputs.count)
            parameter = (Parameter){node->outputs.items[output],
                                    output ? format_string(function->context, "y%zu", output) : "y",
                                    true};
        if (parameter.tensor)
            LIST_PUSH(function->context, function->parameters, parameter);
        LIST_PUSH(function->context, pointers, parameter.tensor ? parameter.name : "NULL");
    }
    return pointers;
}

static void print_compiled_apart(Function *function, const Node *node, StringList pointers) {
    Emitter *emitter = function->emitter;
    line(&function->code, "extern int custom_%zu(void *const *pointers, int part);",
         emitter->customs.count);
    line(&function->code, "void *pointers[] = {");
    FOR_EACH (i, pointers)
        line(&function->code, "(void *)%s,", pointers.items[i]);
    line(&function->code, "};");
    line(&function->code, "%scustom_%zu(pointers, %s);", function->fallible ? "return " : "",
         emitter->customs.count, node_attribute(node, "parts") ? "part" : "0");
    LIST_PUSH(emitter->context, emitter->customs, (Node *)node);
}

void print_call(Function *function, const Node *node) {
    Emitter *emitter = function->emitter;
    const char *source = node_string(node, "source", NULL);
    const StringList pointers = list_pointers(function, node);
    function->fallible = node_integer(node, "fallible", 0) != 0;
    if (source && emitter->form == FORM_NATIVE) {
        print_compiled_apart(function, node, pointers);
        return;
    }
    const char *type = parameter_type(emitter->library, node, source);
    if (!type) {
        emitter->failed = true;
        return;
    }
    if (source)
        add_source(emitter, node, source);
    print_parameters(&function->code, type, node);
    StringList arguments = {0};
    LIST_PUSH(function->context, arguments, "&p");
    FOR_EACH (i, pointers)
        LIST_PUSH(function->context, arguments, pointers.items[i]);
    if (node_attribute(node, "parts"))
        LIST_PUSH(function->context, arguments, "part");
    list_line(&function->code, invocation(function->context, node), arguments, ";");
}
