/* Turns an ONNX model into a source graph, expanding its local functions in place. Declared shapes
 * of anything but inputs are dropped: exporters leave stale ones, and lowering finds the real. */
#include <inttypes.h>
#include <string.h>

#include "formats/declaring.h"
#include "formats/onnx/onnx.h"
#include "formats/scope.h"
#include "ir/limits.h"

enum { FIRST_VERSION_WITH_OPSETS = 3 };

typedef struct {
    const Wire__Function *message;
    Table opsets, defaults;
    size_t node_count; /* once expanded; 0 until counted */
    bool is_counting;
} Function;

typedef struct {
    OnnxSource source;
    Budget budget;
    Table opsets, functions;
    Table attributes;  /* by message, so that a function's are decoded once */
    size_t node_count; /* graphs passed as arguments escape count_nodes */
} Importer;

/* One call of a function, or the model itself. */
typedef struct Call {
    Importer *importer;
    const Function *function;
    Table arguments;
    const struct Call *caller;
    const Scope *caller_scope;
} Call;

static void import_nodes(const Call *call, Scope *scope, Wire__Node **nodes, size_t count);

static const char *plain_domain(const char *domain) {
    return strcmp(domain, "ai.onnx") == 0 ? "" : domain;
}

static void index_opsets(Importer *importer, Wire__Opset **opsets, size_t count, Table *table) {
    for (size_t index = 0; index < count && budget_remains(&importer->budget); index++) {
        const char *domain = plain_domain(opsets[index]->domain);
        int64_t version = opsets[index]->version;
        if (!*domain && (version < 1 || version > NEWEST_OPSET))
            report_error(importer->source.context, importer->source.location, "opset",
                         "opset %" PRId64 " is not supported; export the model at %d or below",
                         version, NEWEST_OPSET);
        *table_name_slot(importer->source.context, table, domain) = opsets[index];
    }
}

/* 0 if the domain is not imported. */
static int opset_of(const Call *call, const char *domain) {
    const Wire__Opset *opset =
        call->function ? table_find_name(&call->function->opsets, domain) : NULL;
    if (!opset)
        opset = table_find_name(&call->importer->opsets, domain);
    return opset && opset->version > 0 && opset->version <= INT32_MAX ? (int)opset->version : 0;
}

static const char *function_key(Context *context, const char *domain, const char *name,
                                const char *overload) {
    return format_string(context, "%s\n%s\n%s", plain_domain(domain), name, overload);
}

static Function *find_function(const Importer *importer, const Wire__Node *node) {
    if (importer->functions.count == 0)
        return NULL;
    return table_find_name(
        &importer->functions,
        function_key(importer->source.context, node->domain, node->op, node->overload));
}

static void index_function(Importer *importer, const Wire__Function *message) {
    Context *context = importer->source.context;
    Function *function = NEW(context, Function);
    function->message = message;
    index_opsets(importer, message->opsets, message->n_opsets, &function->opsets);
    for (size_t index = 0; index < message->n_defaults; index++)
        *table_name_slot(context, &function->defaults, message->defaults[index]->name) =
            message->defaults[index];
    const char *key = function_key(context, message->domain, message->name, message->overload);
    *table_name_slot(context, &importer->functions, key) = function;
}

/* How many nodes these expand to, found without expanding them so that a refusal is quick. */
static size_t count_nodes(Importer *importer, Wire__Node **nodes, size_t count, int depth) {
    Budget *budget = &importer->budget;
    Location location = importer->source.location;
    size_t total = count;
    budget_check_nesting(budget, depth, location);
    for (size_t index = 0; index < count && budget_remains(budget); index++) {
        for (size_t at = 0; at < nodes[index]->n_attributes; at++) {
            const Wire__Graph *graph = nodes[index]->attributes[at]->graph;
            total += graph ? count_nodes(importer, graph->nodes, graph->n_nodes, depth + 1) : 0;
        }
        Function *function = find_function(importer, nodes[index]);
        if (function && function->is_counting) {
            report_error(budget->context, location, "recursion", "function \"%s\" calls itself",
                         function->message->name);
            budget->exhausted = true;
        } else if (function && !function->node_count) {
            function->is_counting = true;
            function->node_count = count_nodes(importer, function->message->nodes,
                                               function->message->n_nodes, depth + 1);
            function->is_counting = false;
        }
        total += function && function->node_count ? function->node_count - 1 : 0;
        budget_check_nodes(budget, total, location);
    }
    return total;
}

static void note_foreign(Importer *importer, const Tensor *tensor, const char *what) {
    LIST_PUSH(importer->source.context, *importer->source.file->foreign, (Foreign){tensor, what});
}

static void note_foreign_element(Importer *importer, const Tensor *tensor, int32_t element) {
    note_foreign(
        importer, tensor,
        format_string(importer->source.context, "a %s tensor", onnx_foreign_type_name(element)));
}

static void declare_shape(Importer *importer, const Wire__Type__Shape *shape, Tensor *tensor) {
    Context *context = importer->source.context;
    if (shape->n_dims > LIMIT_RANK) {
        report_error(context, tensor->location, "limit",
                     "input \"%s\" has rank %zu, and the limit is %d", tensor->name, shape->n_dims,
                     LIMIT_RANK);
        return;
    }
    tensor->shape.rank = (int)shape->n_dims;
    for (size_t axis = 0; axis < shape->n_dims; axis++) {
        const Wire__Type__Dimension *dimension = shape->dims[axis];
        bool is_known = dimension->has_size && dimension->size >= 0;
        tensor->shape.dims[axis] = is_known ? dimension->size : UNKNOWN;
        if (is_known || !*dimension->symbol)
            continue;
        budget_check_name(&importer->budget, dimension->symbol, tensor->location);
        name_dimension(context, tensor, (int)axis, dimension->symbol);
    }
    if (shape_is_known(&tensor->shape) && tensor->type && !shape_fits(&tensor->shape, tensor->type))
        report_error(context, tensor->location, "limit",
                     "input \"%s\" %s is larger than the limit of 2 GiB", tensor->name,
                     shape_text(context, &tensor->shape));
}

static void declare_input(Importer *importer, const Wire__Type *type, Tensor *tensor) {
    if (type && type->optional)
        type = type->optional->content;
    if (type && type->sequence) {
        tensor->container = CONTAINER_SEQUENCE;
        type = type->sequence->content;
    }
    if (type && (type->has_map || type->sequence || type->optional))
        note_foreign(importer, tensor, type->has_map ? "a map" : "a nested container");
    if (!type || !type->tensor)
        return;
    tensor->type = type_from_onnx(type->tensor->element);
    if (tensor->type == TYPE_UNKNOWN && type->tensor->element)
        note_foreign_element(importer, tensor, type->tensor->element);
    if (type->tensor->shape)
        declare_shape(importer, type->tensor->shape, tensor);
}

static void import_initializer(Importer *importer, Scope *scope, const Wire__Tensor *values,
                               const Wire__SparseTensor *sparse) {
    Tensor *tensor = scope_define(scope, values ? values->name : "", importer->source.location);
    if (values && type_from_onnx(values->element) == TYPE_UNKNOWN) {
        note_foreign_element(importer, tensor, values->element);
    } else if (sparse ? onnx_read_sparse(&importer->source, sparse, tensor)
                      : onnx_read_tensor(&importer->source, values, tensor)) {
        tensor->retrainable = type_is_float(tensor->type);
        graph_add_constant(scope->graph, tensor, TENSOR_PARAMETER);
        if (scope->prefix)
            budget_spend(scope->budget, tensor_bytes(tensor), tensor->location);
    }
}

static void import_graph(const Call *call, Scope *scope, const Wire__Graph *message) {
    Importer *importer = call->importer;
    Budget *budget = scope->budget;
    Location location = scope->graph->location = importer->source.location;
    scope->graph->opset = opset_of(call, "") ? opset_of(call, "") : NEWEST_OPSET;
    for (size_t index = 0; index < message->n_initializers && budget_remains(budget); index++)
        import_initializer(importer, scope, message->initializers[index], NULL);
    for (size_t index = 0; index < message->n_sparse_initializers && budget_remains(budget);
         index++)
        import_initializer(importer, scope, message->sparse_initializers[index]->values,
                           message->sparse_initializers[index]);
    /* Older files list their initializers among the inputs too. */
    bool *is_initialized = NEW_ARRAY(budget->context, bool, message->n_inputs);
    for (size_t index = 0; index < message->n_inputs; index++)
        is_initialized[index] = scope_has(scope, message->inputs[index]->name);
    for (size_t index = 0; index < message->n_inputs && budget_remains(budget); index++) {
        if (is_initialized[index])
            continue;
        Tensor *tensor = scope_define(scope, message->inputs[index]->name, location);
        declare_input(importer, message->inputs[index]->type, tensor);
        graph_add_input(scope->graph, tensor, TENSOR_INPUT);
    }
    import_nodes(call, scope, message->nodes, message->n_nodes);
    for (size_t index = 0; index < message->n_outputs && budget_remains(budget); index++) {
        const char *name = message->outputs[index]->name;
        Tensor *tensor = scope_find(scope, name, "an output", location);
        if (tensor)
            graph_add_output(scope->graph, tensor, (Output){.name = name, .location = location});
    }
}

/* Follows references out through the callers. A graph sees the names of the place where it was
 * written, so `*call` and `*scope` move there. NULL if the argument was left out. */
static const Wire__Attribute *resolve(const Wire__Attribute *attribute, const Call **call,
                                      const Scope **scope) {
    const Call *current = *call;
    if (!attribute || !*attribute->reference)
        return attribute;
    if (!current->function)
        return NULL;
    const Call *outer_call = current->caller;
    const Scope *outer_scope = current->caller_scope;
    const Wire__Attribute *given = resolve(
        table_find_name(&current->arguments, attribute->reference), &outer_call, &outer_scope);
    if (!given)
        return table_find_name(&current->function->defaults, attribute->reference);
    *call = outer_call;
    *scope = outer_scope;
    return given;
}

/* Before opset 7 these gave hints that make no difference to inference. */
static bool is_old_hint(const Node *node, const char *name) {
    static const char *const hints[] = {"consumed_inputs", "is_test", "output_sequence"};
    if (*node->domain || node->opset >= 7)
        return false;
    for (size_t index = 0; index < COUNT_OF(hints); index++)
        if (strcmp(name, hints[index]) == 0)
            return true;
    return strcmp(node->op, "Gemm") == 0 && strcmp(name, "broadcast") == 0;
}

static void import_attribute(const Call *call, const Scope *scope, const Wire__Attribute *written,
                             Node *node) {
    Importer *importer = call->importer;
    Context *context = importer->source.context;
    const Scope *home = scope;
    const Wire__Attribute *message = resolve(written, &call, &home);
    if (!message || is_old_hint(node, written->name) ||
        !budget_check_name(scope->budget, written->name, node->location))
        return;
    if (message->graph) {
        Scope inner =
            scope_of_subgraph(home, graph_create_beside(scope->graph, message->graph->name));
        inner.depth = scope->depth + 1;
        inner.prefix = scope->prefix;
        import_graph(call, &inner, message->graph);
        node_set_graph(node, written->name, inner.graph);
        return;
    }
    const Tensor *result = node->outputs.count ? node->outputs.items[0] : NULL;
    if (result && strcmp(node->op, "Constant") == 0 && message->tensor &&
        type_from_onnx(message->tensor->element) == TYPE_UNKNOWN) {
        note_foreign_element(importer, result, message->tensor->element);
        return;
    }
    const Attribute *known = table_find_pointer(&importer->attributes, message);
    Attribute attribute = known ? *known : (Attribute){0};
    if (!known && !onnx_read_attribute(&importer->source, message, node, &attribute))
        return;
    if (!known && scope->prefix)
        *table_pointer_slot(context, &importer->attributes, message) =
            copy_bytes(context, &attribute, sizeof attribute);
    attribute.name = written->name;
    node_set_attribute(node, attribute);
}

static Tensor *find_input(const Scope *scope, const Wire__Node *message, size_t index) {
    bool is_given = index < message->n_inputs && *message->inputs[index];
    const char *user = *message->name ? message->name : message->op;
    return is_given ? scope_find(scope, message->inputs[index], user, scope->graph->location)
                    : NULL;
}

static void import_node(const Call *call, Scope *scope, const Wire__Node *message,
                        Tensor **results) {
    Node *node = node_create(scope->graph, plain_domain(message->domain), message->op);
    node->location = scope->graph->location;
    node->name = *message->name ? scope_path(scope, message->name, node->location) : NULL;
    node->opset = opset_of(call, node->domain);
    budget_check_name(scope->budget, node->op, node->location);
    budget_check_name(scope->budget, node->domain, node->location);
    budget_check_nodes(scope->budget, ++call->importer->node_count, node->location);
    for (size_t index = 0; index < message->n_outputs; index++)
        node_add_output(node, results[index]);
    for (size_t index = 0; index < message->n_inputs; index++)
        node_add_input(node, find_input(scope, message, index));
    if (!node->opset && !*node->domain) {
        report_node(node, "opset", "the model does not say which ONNX opset it uses");
        scope->budget->exhausted = true;
    }
    node->opset = node->opset ? node->opset : 1;
    if (message->n_attributes > MOST_ATTRIBUTES)
        report_node(node, "limit", "it has more than %d attributes", MOST_ATTRIBUTES);
    else
        for (size_t index = 0; index < message->n_attributes && budget_remains(scope->budget);
             index++)
            import_attribute(call, scope, message->attributes[index], node);
    graph_insert(scope->graph, node, NULL);
}

static void expand_function(const Call *caller, Scope *scope, const Wire__Node *message,
                            const Function *function, Tensor **results) {
    const Wire__Function *body = function->message;
    Context *context = scope->graph->context;
    Location location = scope->graph->location;
    if (message->n_inputs > body->n_inputs || message->n_outputs > body->n_outputs) {
        report_error(
            context, location, "arity",
            "function \"%s\" has %zu inputs and %zu outputs, but is called with %zu and %zu",
            body->name, body->n_inputs, body->n_outputs, message->n_inputs, message->n_outputs);
        return;
    }
    Call call = {caller->importer, function, {0}, caller, scope};
    for (size_t index = 0; index < message->n_attributes; index++)
        *table_name_slot(context, &call.arguments, message->attributes[index]->name) =
            message->attributes[index];
    Scope inner = scope_of_expansion(scope, *message->name ? message->name : body->name, "/");
    for (size_t index = 0; index < body->n_inputs; index++)
        scope_bind(&inner, body->inputs[index], find_input(scope, message, index), location);
    for (size_t index = 0; index < message->n_outputs; index++)
        scope_promise(&inner, body->outputs[index], results[index]);
    import_nodes(&call, &inner, body->nodes, body->n_nodes);
    for (size_t index = 0; index < message->n_outputs; index++)
        if (results[index])
            scope_deliver(&inner, scope_find(&inner, body->outputs[index], body->name, location),
                          results[index], location);
}

static void spend_on_node(Budget *budget, const Wire__Node *node, Location location) {
    size_t bytes = sizeof(Tensor *) * (node->n_inputs + node->n_outputs) + strlen(node->op) +
                   strlen(node->domain) + strlen(node->overload);
    for (size_t index = 0; index < node->n_attributes; index++)
        bytes += strlen(node->attributes[index]->name) + strlen(node->attributes[index]->reference);
    budget_spend(budget, bytes, location);
    budget_spend_on_part(budget, node->n_attributes, location);
}

/* Defines every result first, since not all exporters put nodes in order. */
static void import_nodes(const Call *call, Scope *scope, Wire__Node **nodes, size_t count) {
    Budget *budget = scope->budget;
    Location location = scope->graph->location;
    if (!budget_check_nesting(budget, scope->depth, location))
        return;
    Tensor ***results = NEW_ARRAY(budget->context, Tensor **, count);
    for (size_t index = 0; index < count && budget_remains(budget); index++) {
        const Wire__Node *node = nodes[index];
        if (scope->prefix)
            spend_on_node(budget, node, location);
        results[index] = NEW_ARRAY(budget->context, Tensor *, node->n_outputs);
        for (size_t at = 0; at < node->n_outputs && budget_remains(budget); at++)
            if (*node->outputs[at])
                results[index][at] = scope_define_result(scope, node->outputs[at], location);
    }
    for (size_t index = 0; index < count && budget_remains(budget); index++) {
        const Function *function = find_function(call->importer, nodes[index]);
        if (function)
            expand_function(call, scope, nodes[index], function, results[index]);
        else
            import_node(call, scope, nodes[index], results[index]);
    }
}

Graph *import_onnx(Context *context, const ModelFile *file) {
    Importer importer = {.source = {.context = context, .file = file, .location = {file->path, 0}},
                         .budget = budget_start(context)};
    const char *failure = "it has no graph";
    const Wire__Model *model =
        onnx_unpack(context, &wire__model__descriptor, (Bytes){file->bytes, file->size}, &failure);
    if (!model || !model->graph) {
        report_error(context, importer.source.location, "onnx", "cannot read an ONNX model: %s",
                     failure);
        return NULL;
    }
    /* Files from before opsets were named have the first. */
    static Wire__Opset first_opset = {.domain = "", .version = 1};
    if (model->version > 0 && model->version < FIRST_VERSION_WITH_OPSETS)
        *table_name_slot(context, &importer.opsets, "") = &first_opset;
    index_opsets(&importer, model->opsets, model->n_opsets, &importer.opsets);
    for (size_t index = 0; index < model->n_functions; index++)
        index_function(&importer, model->functions[index]);
    count_nodes(&importer, model->graph->nodes, model->graph->n_nodes, 0);
    if (budget_has_errors(&importer.budget))
        return NULL;

    Scope scope = {.budget = &importer.budget, .graph = graph_create(context, model->graph->name)};
    import_graph(&(Call){.importer = &importer}, &scope, model->graph);
    if (model->graph->n_outputs == 0)
        report_error(context, importer.source.location, "no-outputs", "the graph has no outputs");
    return budget_has_errors(&importer.budget) ? NULL : scope.graph;
}
