/* Calls the records on behalf of the passes. A hook gives false once it has reported a failure, nil
 * to decline, and otherwise true or the list of what it built. */
#include "ir/plan.h"
#include "script/binding.h"

typedef struct {
    const char *hook;
    const char *word; /* a stage, a goal or a method */
    const Rewrite *rewrite;
    const Capture *captures;
    size_t capture_count;
    const Node *node;
    const Graph *graph;
    Tensor *const *operands;
    size_t operand_count;
    TensorList *outputs;
    Verdict verdict;
} Request;

static void push_captures(lua_State *lua, const Request *request) {
    lua_pushinteger(lua, request->rewrite->index);
    lua_createtable(lua, 0, (int)request->capture_count);
    for (size_t i = 0; i < request->capture_count; i++) {
        const Capture *capture = &request->captures[i];
        if (capture->node)
            push_node(lua, capture->node);
        else
            push_tensor(lua, capture->tensor);
        lua_setfield(lua, -2, capture->name);
    }
}

static void run_request(Script *script, lua_State *lua, void *argument) {
    Request *request = argument;
    push_hook(lua, request->hook);
    if (request->word)
        lua_pushstring(lua, request->word);
    if (request->rewrite)
        push_captures(lua, request);
    if (request->node)
        push_node(lua, request->node);
    if (request->graph)
        push_graph(lua, request->graph);
    for (size_t i = 0; i < request->operand_count; i++)
        push_tensor(lua, request->operands[i]);
    lua_call(lua, lua_gettop(lua) - 1, 1);
    if (lua_istable(lua, -1))
        *request->outputs = check_operands(script, lua, -1);
    if (lua_isnil(lua, -1))
        request->verdict = VERDICT_DECLINED;
    else if (lua_toboolean(lua, -1))
        request->verdict = VERDICT_BUILT;
}

static Verdict ask(Script *script, const Builder *builder, Request request) {
    const Builder *outer = script->builder;
    script->builder = builder;
    bool entered = script_enter(script, run_request, &request);
    script->builder = outer;
    return entered ? request.verdict : VERDICT_FAILED;
}

bool script_validate(Script *script) {
    return ask(script, NULL, (Request){.hook = "validate"});
}

void script_optimize_for(Script *script, const char *goal) {
    ask(script, NULL, (Request){.hook = "optimize_for", .word = goal});
}

bool script_knows_operator(Script *script, Node *node) {
    return ask(script, NULL, (Request){.hook = "knows_operator", .node = node});
}

bool script_lower(Script *script, Builder *builder, Node *node, TensorList *outputs) {
    return ask(script, builder, (Request){.hook = "lower", .node = node, .outputs = outputs});
}

static bool check_nodes(Script *script, const char *stage, const Graph *graph) {
    FOR_EACH_NODE (node, graph) {
        if (!ask(script, NULL, (Request){.hook = "check_node", .word = stage, .node = node}))
            return false;
        /* The inside of a loop nest or a composite is not a node of its own. */
        FOR_EACH_SUBGRAPH (body, node)
            if ((node->primitive ? node->primitive != PRIMITIVE_FUSED : body->live) &&
                !check_nodes(script, stage, body))
                return false;
    }
    return true;
}

bool script_check(Script *script, const char *stage, Graph *graph) {
    for (size_t i = 0; graph->plan && i < graph->plan->workloads.count; i++) {
        Workload *workload = &graph->plan->workloads.items[i];
        *table_pointer_slot(script->context, &script->workloads, workload->node) = workload;
    }
    script->planned = graph->plan != NULL;
    bool per_node =
        ask(script, NULL, (Request){.hook = "has_node_rules", .word = stage}) == VERDICT_BUILT;
    return (!per_node || check_nodes(script, stage, graph)) &&
           ask(script, NULL, (Request){.hook = "check_graph", .word = stage, .graph = graph});
}

Verdict script_rewrite(Script *script, Builder *builder, const Rewrite *rewrite,
                       const Capture *captures, size_t count, TensorList *outputs) {
    return ask(script, builder,
               (Request){.hook = "rewrite",
                         .rewrite = rewrite,
                         .captures = captures,
                         .capture_count = count,
                         .outputs = outputs});
}

Tensor *script_build(Script *script, Builder *builder, const char *method, Tensor *const *operands,
                     size_t count) {
    TensorList outputs = {0};
    Request request = {.hook = "build",
                       .word = method,
                       .operands = operands,
                       .operand_count = count,
                       .outputs = &outputs};
    return ask(script, builder, request) == VERDICT_BUILT ? outputs.items[0] : NULL;
}

Verdict script_select(Script *script, Builder *builder, Node *node, TensorList *outputs) {
    return ask(
        script, builder,
        (Request){.hook = builder ? "select" : "has_kernel", .node = node, .outputs = outputs});
}
