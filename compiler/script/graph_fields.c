/* The fields of nodes and graphs in Lua. Those that start with an underscore serve rules/host. */
#include <string.h>

#include "ir/plan.h"
#include "ir/primitive.h"
#include "script/binding.h"

static void push_name(lua_State *lua, const Node *node) {
    lua_pushstring(lua, node_display_name(node));
}

static void push_op(lua_State *lua, const Node *node) {
    lua_pushstring(lua, node->op);
}

static void push_domain(lua_State *lua, const Node *node) {
    lua_pushstring(lua, node->domain);
}

static void push_opset(lua_State *lua, const Node *node) {
    lua_pushinteger(lua, node->opset);
}

static void push_head(lua_State *lua, const Node *node) {
    lua_pushstring(lua, node_head(node));
}

static void push_inputs(lua_State *lua, const Node *node) {
    push_tensors(lua, node->inputs.items, node->inputs.count);
}

static void push_outputs(lua_State *lua, const Node *node) {
    push_tensors(lua, node->outputs.items, node->outputs.count);
}

static void push_output(lua_State *lua, const Node *node) {
    push_tensor(lua, node->outputs.count ? node->outputs.items[0] : NULL);
}

static void push_macs(lua_State *lua, const Node *node) {
    lua_pushinteger(lua, node->primitive ? node_macs(node) : node->lowered_macs);
}

static void push_refusals(lua_State *lua, const Node *node) {
    push_strings(lua, node->refusals.items, node->refusals.count);
}

static void push_nodes(lua_State *lua, const NodeList *nodes) {
    lua_createtable(lua, (int)nodes->count, 0);
    FOR_EACH (i, *nodes) {
        push_node(lua, nodes->items[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
}

static void push_sources(lua_State *lua, const Node *node) {
    push_nodes(lua, &node->sources);
}

static void push_main_graph(lua_State *lua, const Node *node) {
    while (node->graph->owner)
        node = node->graph->owner;
    push_graph(lua, node->graph);
}

static void push_is_lowered(lua_State *lua, const Node *node) {
    lua_pushboolean(lua, node->primitive != PRIMITIVE_NONE);
}

static const Workload *workload_of(lua_State *lua, const Node *node) {
    return table_find_pointer(&script_of(lua)->workloads, node);
}

static void push_kernel(lua_State *lua, const Node *node) {
    const Workload *workload = workload_of(lua, node);
    lua_pushstring(lua, workload ? workload->kernel : "none");
}

static void push_bytes(lua_State *lua, const Node *node) {
    const Workload *workload = workload_of(lua, node);
    lua_pushinteger(lua, workload ? (lua_Integer)workload->bytes : 0);
}

static bool has_been_lowered(const Script *script, const Node *node) {
    (void)script;
    bool lowered = node->primitive != PRIMITIVE_NONE;
    FOR_EACH (i, node->outputs)
        lowered |= node->outputs.items[i] && node->outputs.items[i]->lowered;
    return lowered;
}

static bool has_been_planned(const Script *script, const Node *node) {
    return script->planned && node->primitive;
}

static const struct {
    const char *name;
    void (*push)(lua_State *lua, const Node *node);
    bool (*is_known)(const Script *script, const Node *node); /* always, if NULL */
} node_fields[] = {
    {"inputs", push_inputs, NULL},
    {"output", push_output, NULL},
    {"outputs", push_outputs, NULL},
    {"op", push_op, NULL},
    {"head", push_head, NULL},
    {"domain", push_domain, NULL},
    {"opset", push_opset, NULL},
    {"name", push_name, NULL},
    {"_attributes", push_attributes, NULL},
    {"_lowered", push_is_lowered, NULL},
    {"_main_graph", push_main_graph, NULL},
    {"sources", push_sources, NULL},
    {"macs", push_macs, has_been_lowered},
    {"kernel", push_kernel, has_been_planned},
    {"bytes", push_bytes, has_been_planned},
    {"refusals", push_refusals, has_been_planned},
};

bool push_node_field(lua_State *lua, const Node *node, const char *name) {
    for (size_t i = 0; i < COUNT_OF(node_fields); i++) {
        if (!is_field(node_fields[i].name, name))
            continue;
        if (node_fields[i].is_known && !node_fields[i].is_known(script_of(lua), node))
            return false;
        node_fields[i].push(lua, node);
        return true;
    }
    return false;
}

static void push_graph_nodes(lua_State *lua, const Graph *graph) {
    lua_Integer count = 0;
    lua_newtable(lua);
    FOR_EACH_NODE (node, graph) {
        push_node(lua, node);
        lua_rawseti(lua, -2, ++count);
    }
}

static void push_value_outputs(lua_State *lua, const Graph *graph) {
    lua_Integer count = 0;
    lua_newtable(lua);
    FOR_EACH (i, graph->outputs)
        if (graph->outputs.items[i].kind == OUTPUT_VALUE) {
            push_tensor(lua, graph_output(graph, i));
            lua_rawseti(lua, -2, ++count);
        }
}

static bool push_plan_field(lua_State *lua, const Plan *plan, const char *name) {
    const struct {
        const char *name;
        int64_t value;
    } fields[] = {
        {"scratch_bytes", (int64_t)plan->scratch_bytes},
        {"state_bytes", (int64_t)plan->state_bytes},
        {"ram_bytes", (int64_t)plan_ram_bytes(plan)},
        {"weight_bytes", (int64_t)plan->weight_bytes},
        {"macs", plan->macs},
    };
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (strcmp(fields[i].name, name) == 0) {
            lua_pushinteger(lua, fields[i].value);
            return true;
        }
    }
    return false;
}

bool push_graph_field(lua_State *lua, const Graph *graph, const char *name) {
    if (strcmp(name, "name") == 0)
        lua_pushstring(lua, graph->name ? graph->name : "");
    else if (strcmp(name, "inputs") == 0)
        push_tensors(lua, graph->inputs.items, graph->inputs.count);
    else if (strcmp(name, "outputs") == 0)
        push_tensors(lua, graph->exit->inputs.items, graph->exit->inputs.count);
    else if (strcmp(name, "_value_outputs") == 0)
        push_value_outputs(lua, graph);
    else if (strcmp(name, "nodes") == 0)
        push_graph_nodes(lua, graph);
    else
        return graph->plan && push_plan_field(lua, graph->plan, name);
    return true;
}
