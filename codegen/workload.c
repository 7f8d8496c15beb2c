/* Makes one small function for each workload. Workloads that differ only in their pointers share
 * one. One in parts gets a second function, which deals the parts out. */
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "codegen/emitter.h"

enum { MOST_NAMED_SOURCES = 4, MOST_DESCRIBED_TENSORS = 4 };

/* Waking a thread takes microseconds, so each part moves at least this much. */
enum { PART_BYTES = 128 * 1024 };

const char *workload_sources(Context *context, const Workload *workload) {
    const NodeList *sources = &workload->node->sources;
    Text text = {.context = context};
    for (size_t i = 0; i < sources->count && i < MOST_NAMED_SOURCES; i++)
        text_print(&text, "%s%s", i ? ", " : "",
                   comment_text(context, node_label(sources->items[i])));
    if (sources->count > MOST_NAMED_SOURCES)
        text_print(&text, " and %zu more", sources->count - MOST_NAMED_SOURCES);
    return sources->count ? text_string(&text) : workload->kernel;
}

static void describe_tensors(Text *text, const TensorList *tensors) {
    size_t described = 0;
    for (size_t i = 0; i < tensors->count && described <= MOST_DESCRIBED_TENSORS; i++) {
        const Tensor *tensor = tensors->items[i];
        if (!tensor || (tensor_is_constant(tensor) && tensor_count(tensor) == 1))
            continue;
        text_print(text, "%s%s", described ? ", " : " ",
                   described < MOST_DESCRIBED_TENSORS ? describe_tensor(text->context, tensor)
                                                      : "...");
        described++;
    }
}

static const char *comment_for(Context *context, const Workload *workload) {
    Text text = {.context = context};
    text_print(&text, "/* %s\n *", workload_sources(context, workload));
    describe_tensors(&text, &workload->node->inputs);
    text_print(&text, " ->");
    describe_tensors(&text, &workload->node->outputs);
    text_print(&text, " */");
    return text_string(&text);
}

/* Inputs first, as in the run function. */
static void order_parameters(Function *function) {
    const size_t count = function->parameters.count;
    Parameter *parameters = function->parameters.items;
    if (count < 2 || function->workload->node->primitive == PRIMITIVE_CALL)
        return;
    const Parameter output = parameters[0];
    memmove(parameters, parameters + 1, (count - 1) * sizeof *parameters);
    parameters[count - 1] = output;
}

/* A nest in place has one pointer for both, unless it changes the type. */
static bool pointers_overlap(const Function *function) {
    const Node *node = function->workload->node;
    if (node->primitive == PRIMITIVE_CALL)
        return true;
    FOR_EACH (i, function->parameters) {
        const Tensor *tensor = function->parameters.items[i].tensor, *y = node->outputs.items[0];
        if (tensor->type != y->type && same_address(tensor, y))
            return true;
    }
    return false;
}

static StringList declarations(const Function *function) {
    const bool overlaps = pointers_overlap(function);
    StringList list = {0};
    FOR_EACH (i, function->parameters) {
        const Parameter *parameter = &function->parameters.items[i];
        const bool untyped = parameter->tensor == function->workload->workspace;
        LIST_PUSH(function->context, list,
                  format_string(function->context, "%s%s *%s%s", parameter->written ? "" : "const ",
                                untyped ? "void" : c_type(parameter->tensor->type),
                                overlaps ? "" : "restrict ", parameter->name));
    }
    return list;
}

static void print_function(const Function *function, const char *kind, const char *name,
                           StringList parameters, const char *body) {
    Code code = {.text = {.context = function->context}};
    list_line(&code,
              format_string(function->context, "%s %s %s", kind,
                            function->fallible ? "int" : "void", name),
              parameters, " {");
    text_print(&code.text, "%s}\n", body);
    Emitter *emitter = function->emitter;
    const char *expanded =
        library_use(emitter->library, function->context, text_string(&code.text));
    LIST_PUSH(emitter->context, emitter->functions,
              copy_string(emitter->context, wrap_lines(function->context, expanded)));
}

/* Each thread takes a run of parts, and its own piece of the workspace. */
static const char *dealing_loop(const Function *function, const char *name) {
    Context *context = function->context;
    const Tensor *workspace = function->workload->workspace;
    const int64_t parts = function->parts;
    const int64_t most = function->emitter->unit->options->threads;
    const int64_t threads = most < parts ? most : parts;
    StringList arguments = {0};
    FOR_EACH (i, function->parameters) {
        const Parameter *parameter = &function->parameters.items[i];
        LIST_PUSH(context, arguments,
                  parameter->tensor != workspace || threads < 2
                      ? parameter->name
                      : format_string(context, "(char *)%s + (size_t)%s * %" PRId64,
                                      parameter->name, threads < parts ? "thread" : "part",
                                      workspace->shape.dims[1]));
    }
    FOR_EACH (i, function->sizes)
        LIST_PUSH(context, arguments, function->sizes.items[i]);
    LIST_PUSH(context, arguments, "part");

    Code code = {{.context = context}, 1};
    if (function->fallible)
        line(&code, "int failed = 0;");
    if (threads > 1)
        line(&code, "#ifdef _OPENMP\n#pragma omp parallel for num_threads(%" PRId64 ")%s\n#endif",
             threads, function->fallible ? " reduction(| : failed)" : "");
    if (threads > 1 && threads < parts) {
        line(&code, "for (int thread = 0; thread < %" PRId64 "; thread++) {", threads);
        line(&code, "const int end = (int)((thread + 1) * (int64_t)%" PRId64 " / %" PRId64 ");",
             parts, threads);
        line(&code,
             "for (int part = (int)(thread * (int64_t)%" PRId64 " / %" PRId64
             "); part < end; part++) {",
             parts, threads);
    } else {
        line(&code, "for (int part = 0; part < %" PRId64 "; part++) {", parts);
    }
    list_line(&code,
              format_string(context, "%s%s_part", function->fallible ? "failed |= " : "", name),
              arguments, ";");
    while (code.depth > 1)
        line(&code, "}");
    if (function->fallible)
        line(&code, "return failed;");
    return text_string(&code.text);
}

static const char *unpacking(Context *context, StringList parameters, const char *body) {
    Code code = {{.context = context}, 1};
    FOR_EACH (i, parameters)
        line(&code, "%s = (void *)pointers[%zu];", parameters.items[i], i);
    text_print(&code.text, "%s", body);
    return text_string(&code.text);
}

static void define_function(const Function *function, const char *name) {
    Context *context = function->context;
    Emitter *emitter = function->emitter;
    StringList parameters = declarations(function);
    const char *body = text_string(&function->code.text);
    LIST_PUSH(emitter->context, emitter->functions,
              format_string(emitter->context, "\n%s\n", comment_for(context, function->workload)));
    if (parameters.count > MOST_ARGUMENTS) {
        body = unpacking(context, parameters, body);
        parameters.items[0] = "const void *const *pointers";
        parameters.count = 1;
    }
    const char *type =
        function->workload->node->primitive == PRIMITIVE_SIZES ? "int64_t" : "ptrdiff_t";
    FOR_EACH (i, function->sizes)
        LIST_PUSH(context, parameters,
                  format_string(context, "%s %s", type, function->sizes.items[i]));
    if (function->parts < 2) {
        print_function(function, "WORKLOAD", name, parameters, body);
        return;
    }
    LIST_PUSH(context, parameters, "int part");
    print_function(function, "WORKLOAD", format_string(context, "%s_part", name), parameters, body);
    parameters.count--;
    LIST_PUSH(emitter->context, emitter->functions, "\n");
    print_function(function, "static", name, parameters, dealing_loop(function, name));
}

/* Of a workload that is made of nests. A Call says for itself. */
static int64_t count_parts(const Emitter *emitter, const Workload *workload) {
    const Node *node = workload->node;
    const int64_t most = emitter->unit->options->threads,
                  worth = (int64_t)(workload->bytes / PART_BYTES);
    if (emitter->dialect == DIALECT_NATIVE || node->inputs.count >= MOST_ARGUMENTS ||
        !(node_is_nest(node) || node->primitive == PRIMITIVE_PAD ||
          node->primitive == PRIMITIVE_CONCAT))
        return 1;
    return worth < most ? worth : most;
}

static StringList sizes_used(const Emitter *emitter, const char *code) {
    StringList used = {0};
    FOR_EACH (i, emitter->unit->graph->model->sizes.variables) {
        const char *name = format_string(emitter->context, "size_%zu", i), *at = strstr(code, name);
        while (at && isdigit((unsigned char)at[strlen(name)]))
            at = strstr(at + 1, name);
        if (at)
            LIST_PUSH(emitter->context, used, name);
    }
    return used;
}

static Function draft_function(Emitter *emitter, const Workload *workload) {
    Context *context = emitter->brief;
    const Node *node = workload->node;
    Function function = {emitter, context, workload, .code = {{.context = context}, 1}};
    function.parts = count_parts(emitter, workload);
    if (node->primitive == PRIMITIVE_CALL)
        print_call(&function, node);
    else if (node_is_nest(node))
        print_nest(&function, node_nest(context, node), true);
    else
        print_movement(&function, node);
    order_parameters(&function);
    function.sizes = sizes_used(emitter, text_string(&function.code.text));
    if (node_attribute(node, "asks_amx"))
        LIST_PUSH(emitter->context, function.sizes, "has_amx");
    return function;
}

/* Equal for functions that can stand for each other. */
static const char *function_key(const Function *function) {
    Text key = {.context = function->context};
    FOR_EACH (i, function->parameters) {
        const Parameter *parameter = &function->parameters.items[i];
        text_print(&key, "%s %s,", c_type(parameter->tensor->type), parameter->name);
    }
    text_print(&key, "%" PRId64 " %" PRId64 "%s", function->parts,
               node_integer(function->workload->node, "workspace", 0),
               text_string(&function->code.text));
    return text_string(&key);
}

/* The first workload with this key. Keeping every key would take as much memory as the file does,
 * so one whose hash comes up again is drafted again. */
static const Workload *first_alike(const Function *function, const char *key) {
    Emitter *emitter = function->emitter;
    const Workload *workload = function->workload;
    const uint64_t hash = hash_bytes(HASH_START, key, strlen(key));
    void **first = table_slot(emitter->context, &emitter->first_workloads, &hash, sizeof hash);
    if (!*first)
        return *first = (void *)workload;
    const Function earlier = draft_function(emitter, *first);
    const bool breaks_restrict = pointers_overlap(function) && !pointers_overlap(&earlier);
    return strcmp(function_key(&earlier), key) == 0 && !breaks_restrict ? *first : workload;
}

const char *add_workload(Emitter *emitter, const Workload *workload, TensorList *arguments,
                         StringList *sizes, bool *fallible) {
    emitter->brief = context_create_child(emitter->context);
    const Function function = draft_function(emitter, workload);
    *fallible = function.fallible;
    *sizes = function.sizes;
    note_size(emitter, function.parts);
    note_size(emitter, node_integer(workload->node, "largest_size", 0));
    FOR_EACH (i, function.parameters)
        LIST_PUSH(emitter->context, *arguments, (Tensor *)function.parameters.items[i].tensor);

    const char *key = function_key(&function);
    emitter->layout_id = hash_bytes(emitter->layout_id, key, strlen(key));
    const Workload *first = first_alike(&function, key);
    const char *name = format_string(emitter->context, "%s_%s_%zu", emitter->interface.name,
                                     first->kernel, first->id);
    if (first == workload)
        define_function(&function, name);
    context_destroy(emitter->brief);
    return name;
}
