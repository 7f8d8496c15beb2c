/* Prints a Call: its constant parameters, then the kernel's invocation. A custom operator's source
 * goes before the first function that needs it. */
#include <inttypes.h>
#include <string.h>

#include "codegen/emitter.h"

/* A source's own #line directives count in its Lua file, whose path only an engine may be told. */
static const char *located_source(Context *context, const Node *node, const char *source,
                                  Form form) {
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
    /* tcc counts the lines of an inline function one short. */
    return format_string(context,
                         "#ifdef __TINYC__\n#define inline\n#endif\n"
                         "#line %" PRId64 " \"%s\"\n%s\n#line 1 \"generated\"\n#undef inline\n",
                         node_integer(node, "source_line", 1), escaped, source);
}

static size_t pointer_count(const Node *node) {
    return node->inputs.count + node->outputs.count + (node_attribute(node, "workspace") != NULL);
}

static KernelSignature find_kernel(const Library *library, const Node *node, const char *source) {
    const char *kernel = node_string(node, "kernel", "");
    const KernelSignature signature = library_signature(library, kernel, source);
    const size_t arguments = 1 + pointer_count(node) + (node_attribute(node, "parts") != NULL);
    if (signature.names.count == arguments)
        return signature;
    Context *context = node->graph->context;
    Diagnostic diagnostic =
        node_diagnostic(node, "kernel",
                        format_string(context, "there is no C function \"%s\" of %zu arguments",
                                      kernel, arguments));
    diagnostic.fault = FAULT_SCRIPT;
    report(context, diagnostic);
    return (KernelSignature){0};
}

static const char *invocation(Context *context, const Node *node) {
    return format_string(context, "%s%s", node_integer(node, "fallible", 0) ? "return " : "",
                         node_string(node, "kernel", ""));
}

const char *custom_call_source(Context *context, const Node *node) {
    Library *library = library_load(context, "vector/portable.h", false);
    const char *source = node_string(node, "portable_source", node_string(node, "source", ""));
    const char *type = find_kernel(library, node, source).parameter_type;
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
    const char *text = located_source(emitter->context, node, source, emitter->form);
    text_print(&emitter->functions, "\n%s", library_use(emitter->library, emitter->brief, text));
}

/* Each is named as the kernel names it. */
static StringList list_pointers(Function *function, const Node *node, StringList names) {
    StringList pointers = {0};
    for (size_t i = 0; i < pointer_count(node); i++) {
        const bool written = i >= node->inputs.count;
        const size_t output = i - node->inputs.count;
        const Tensor *tensor = !written                       ? node->inputs.items[i]
                               : output < node->outputs.count ? node->outputs.items[output]
                                                              : function->workload->workspace;
        if (tensor)
            LIST_PUSH(function->context, function->parameters,
                      (Parameter){tensor, names.items[i + 1], written});
        LIST_PUSH(function->context, pointers, tensor ? names.items[i + 1] : "NULL");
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

void print_call(Function *function, const Node *node) {
    Emitter *emitter = function->emitter;
    const char *source = node_string(node, "source", NULL);
    const KernelSignature signature = find_kernel(emitter->library, node, source);
    if (!signature.parameter_type) {
        emitter->failed = true;
        return;
    }
    const StringList pointers = list_pointers(function, node, signature.names);
    function->fallible = node_integer(node, "fallible", 0) != 0;
    function->parts = node_integer(node, "parts", 1);
    if (source && emitter->form == FORM_NATIVE) {
        print_compiled_apart(function, node, pointers);
        return;
    }
    if (source)
        add_source(emitter, node, source);
    print_parameters(&function->code, signature.parameter_type, node);
    StringList arguments = {0};
    LIST_PUSH(function->context, arguments, "&p");
    FOR_EACH (i, pointers)
        LIST_PUSH(function->context, arguments, pointers.items[i]);
    if (node_attribute(node, "parts"))
        LIST_PUSH(function->context, arguments, function->parts > 1 ? "part" : "0");
    list_line(&function->code, invocation(function->context, node), arguments, ";");
}
