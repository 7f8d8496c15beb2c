/* Prints a Call: its constant parameters, then the kernel's invocation. A custom operator's source
 * goes before the first function that needs it. */
#include <inttypes.h>
#include <string.h>

#include "codegen/emitter.h"

/* A source's own #line directives count in its Lua file, whose path only an engine may be told. */
static const char *located_source(Context *context, const Node *node, const char *source,
                                  Dialect dialect) {
    Text text = {.context = context};
    if (dialect == DIALECT_FILE) {
        for (size_t length; *source; source += length + (source[length] != '\0')) {
            length = strcspn(source, "\n");
            if (strncmp(source, "#line ", strlen("#line ")) != 0)
                text_print(&text, "%.*s\n", (int)length, source);
        }
        return text_string(&text);
    }
    /* tcc counts the lines of an inline function one short. */
    return format_string(context,
                         "#ifdef __TINYC__\n#define inline\n#endif\n"
                         "#line %" PRId64 " %s\n%s\n#line 1 \"generated\"\n#undef inline\n",
                         node_integer(node, "source_line", 1),
                         quoted(context, node_string(node, "source_file", "")), source);
}

static const char *invocation(Context *context, const Node *node) {
    return format_string(context, "%s%s", node_integer(node, "fallible", 0) ? "return " : "",
                         node_string(node, "kernel", ""));
}

const char *custom_call_source(Context *context, const Node *node) {
    Library *library = library_load(context, "vector/portable.h", false);
    const char *source = node_string(node, "portable_source", node_string(node, "source", ""));
    Code code = {.text = {.context = context}};
    line(&code, "%s", located_source(context, node, source, DIALECT_ENGINE));
    line(&code, "int entry_custom(void *const *pointers, int part) {");
    print_parameters(&code, node);
    StringList arguments = {0};
    LIST_PUSH(context, arguments, "&p");
    for (size_t i = 0; i < node_attribute(node, "arguments")->count; i++)
        LIST_PUSH(context, arguments, format_string(context, "pointers[%zu]", i));
    if (node_attribute(node, "parts"))
        LIST_PUSH(context, arguments, "part");
    list_line(&code, invocation(context, node), arguments, ";");
    line(&code, "return 0;");
    line(&code, "}");

    const char *expanded = library_use(library, context, text_string(&code.text));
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
    const char *text = located_source(emitter->context, node, source, emitter->dialect);
    LIST_PUSH(emitter->context, emitter->functions,
              format_string(emitter->context, "\n%s",
                            library_use(emitter->library, emitter->brief, text)));
}

/* Each is named as the kernel names it. */
static StringList list_pointers(Function *function, const Node *node) {
    const Attribute *names = node_attribute(node, "arguments");
    StringList pointers = {0};
    for (size_t i = 0; i < names->count; i++) {
        const bool written = i >= node->inputs.count;
        const size_t output = i - node->inputs.count;
        const Tensor *tensor = !written                       ? node->inputs.items[i]
                               : output < node->outputs.count ? node->outputs.items[output]
                                                              : function->workload->workspace;
        if (tensor)
            LIST_PUSH(function->context, function->parameters,
                      (Parameter){tensor, names->strings[i], written});
        LIST_PUSH(function->context, pointers, tensor ? names->strings[i] : "NULL");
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
         emitter->customs.count, function->parts > 1 ? "part" : "0");
    LIST_PUSH(emitter->context, emitter->customs, (Node *)node);
}

static void print_invocation(Function *function, const Node *node, StringList pointers) {
    print_parameters(&function->code, node);
    StringList arguments = {0};
    LIST_PUSH(function->context, arguments, "&p");
    FOR_EACH (i, pointers)
        LIST_PUSH(function->context, arguments, pointers.items[i]);
    if (node_attribute(node, "parts"))
        LIST_PUSH(function->context, arguments, function->parts > 1 ? "part" : "0");
    if (node_attribute(node, "asks_amx"))
        LIST_PUSH(function->context, arguments, "has_amx");
    list_line(&function->code, invocation(function->context, node), arguments, ";");
}

/* The Call with each `few.FIELD` in the place of its `p.FIELD`, and perhaps another kernel. */
static const Node *with_few_rows(Context *context, const Node *node) {
    Node *copy = copy_bytes(context, node, sizeof *node);
    copy->attributes = (AttributeList){0};
    FOR_EACH (i, node->attributes) {
        Attribute field = node->attributes.items[i];
        const Attribute *other =
            strncmp(field.name, "p.", 2) != 0
                ? NULL
                : node_attribute(node, format_string(context, "few%s", field.name + 1));
        if (other)
            field.integers = other->integers;
        if (!strcmp(field.name, "kernel") && node_attribute(node, "few_kernel"))
            field.strings = node_attribute(node, "few_kernel")->strings;
        LIST_PUSH(context, copy->attributes, field);
    }
    return copy;
}

/* Kernels divide by their sizes, and so are not run for an empty result or a spare part. */
static void skip_if_empty(Function *function, const Node *node) {
    Size total = 0;
    FOR_EACH (i, node->outputs)
        total = size_add(total, shape_size(&node->outputs.items[i]->shape));
    const Size parts = node_integer(node, "real_parts", 0);
    if (parts && function->parts > 1)
        line(&function->code, "if (part >= %s) {", size_code(function->context, parts, false));
    else if (size_varies(total) && size_low(total) <= 0)
        line(&function->code, "if (%s == 0) {", size_code(function->context, total, false));
    else
        return;
    line(&function->code, function->fallible ? "return 0;" : "return;");
    line(&function->code, "}");
}

void print_call(Function *function, const Node *node) {
    Emitter *emitter = function->emitter;
    const char *source = node_string(node, "source", NULL);
    const StringList pointers = list_pointers(function, node);
    function->fallible = node_integer(node, "fallible", 0) != 0;
    function->parts = node_integer(node, "parts", 1);
    if (source && emitter->dialect == DIALECT_NATIVE) {
        print_compiled_apart(function, node, pointers);
        return;
    }
    if (source)
        add_source(emitter, node, source);
    skip_if_empty(function, node);
    if (!node_attribute(node, "shortfall")) {
        print_invocation(function, node, pointers);
        return;
    }
    line(&function->code, "if (%s > 0) {",
         size_code(function->context, node_integer(node, "shortfall", 0), false));
    print_invocation(function, with_few_rows(function->context, node), pointers);
    line(&function->code, "} else {");
    print_invocation(function, node, pointers);
    line(&function->code, "}");
}
