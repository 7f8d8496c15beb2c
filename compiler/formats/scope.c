/* Resolves names for the importers. */
#include "formats/scope.h"

#include <string.h>

#include "ir/text.h"

typedef struct {
    Tensor *tensor;
    int line;
} Binding;

Scope scope_of_subgraph(const Scope *outer, Graph *graph) {
    return (Scope){.budget = outer->budget,
                   .graph = graph,
                   .outer = outer,
                   .prefix = outer->prefix,
                   .depth = outer->depth + 1};
}

Scope scope_of_expansion(const Scope *caller, const char *name, const char *separator) {
    const char *prefix = format_string(caller->graph->context, "%s%s%s",
                                       caller->prefix ? caller->prefix : "", name, separator);
    budget_spend(caller->budget, BINDING_COST + strlen(prefix), caller->graph->location);
    return (Scope){.budget = caller->budget,
                   .graph = caller->graph,
                   .prefix = prefix,
                   .depth = caller->depth + 1};
}

const char *scope_path(const Scope *scope, const char *name, Location location) {
    if (scope->prefix && !scope->budget->exhausted) {
        name = format_string(scope->graph->context, "%s%s", scope->prefix, name);
        budget_spend(scope->budget, strlen(name), location);
    }
    budget_check_name(scope->budget, name, location);
    return name;
}

void scope_bind(Scope *scope, const char *name, Tensor *tensor, Location location) {
    Context *context = scope->graph->context;
    if (scope->prefix)
        budget_spend(scope->budget, BINDING_COST + strlen(name), location);
    void **slot = table_name_slot(context, &scope->bindings, name);
    const Binding *earlier = *slot;
    if (!earlier) {
        *slot = copy_bytes(context, &(Binding){tensor, location.line}, sizeof(Binding));
        LIST_PUSH(context, scope->names, name);
    } else if (budget_remains(scope->budget)) {
        report_error(context, location, "duplicate-name", "tensor \"%s\" is defined twice%s", name,
                     earlier->line ? format_string(context, ", first on line %d", earlier->line)
                                   : "");
    }
}

Tensor *scope_define(Scope *scope, const char *name, Location location) {
    Tensor *tensor = tensor_create(scope->graph, scope_path(scope, name, location));
    tensor->location = location;
    scope_bind(scope, name, tensor, location);
    return tensor;
}

Tensor *scope_define_result(Scope *scope, const char *name, Location location) {
    Tensor *promised = table_find_name(&scope->promises, name);
    if (!promised || scope_has(scope, name))
        return scope_define(scope, name, location);
    scope_bind(scope, name, promised, location);
    return promised;
}

bool scope_has(const Scope *scope, const char *name) {
    return table_find_name(&scope->bindings, name) != NULL;
}

/* Two names can look the same and differ in an accent's form or an unseen character. */
static const char *spelling_note(Context *context, const char *name) {
    Text text = {.context = context};
    for (const unsigned char *at = (const unsigned char *)name; *at; at++)
        text_print(&text, *at < 0x80 ? "%c" : "%%%02X", *at);
    return text.length == strlen(name) ? "" : format_string(context, " (%s)", text_string(&text));
}

Tensor *scope_find(const Scope *scope, const char *name, const char *user, Location location) {
    if (scope->prefix)
        budget_spend(scope->budget, PART_COST + strlen(name), location);
    for (const Scope *visible = scope; visible; visible = visible->outer) {
        const Binding *binding = table_find_name(&visible->bindings, name);
        if (binding)
            return binding->tensor;
    }
    if (!budget_remains(scope->budget) || !budget_check_name(scope->budget, name, location))
        return NULL;
    report_error(scope->budget->context, location, "undefined-tensor",
                 "%s uses \"%s\"%s, which is not defined%s", user, name,
                 spelling_note(scope->budget->context, name),
                 budget_suggest(scope->budget, name, &scope->names));
    return NULL;
}

void scope_promise(Scope *scope, const char *name, Tensor *tensor) {
    if (tensor)
        *table_name_slot(scope->graph->context, &scope->promises, name) = tensor;
}

void scope_deliver(Scope *scope, Tensor *value, Tensor *result, Location location) {
    if (!value || !result || value == result)
        return;
    Node *node = node_create(scope->graph, "", "Identity");
    node->opset = scope->graph->opset;
    node->location = location;
    node_add_input(node, value);
    node_add_output(node, result);
    graph_insert(scope->graph, node, NULL);
}
