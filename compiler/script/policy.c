#include "script/policy.h"

#include <math.h>

#include "script/binding.h"

typedef struct {
    const char *hook;
    const Node *node;
    Type scheme;
    bool recurrent;
    Policy *policy;
    int *axes;
    bool answered;
} Question;

static void read_ends(lua_State *lua, int index, double ends[2]) {
    ends[0] = -(ends[1] = INFINITY);
    for (int side = 0; lua_istable(lua, index) && side < 2; side++) {
        lua_rawgeti(lua, index, side + 1);
        ends[side] = lua_tonumber(lua, -1);
    }
}

static void read_policy(lua_State *lua, Policy *policy) {
    static const char *const roles[] = {"none",        "product", "selection", "joining", "clamp",
                                        "elementwise", "whole",   "softmax",   "control", NULL};
    static const char *const precisions[] = {"float", "int8", "int16", NULL};
    static const Type types[] = {TYPE_FLOAT32, TYPE_INT8, TYPE_INT16};
    static const char *const keys[] = {"role",     "precision", "by_user",
                                       "scalable", "limits",    "image"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        lua_getfield(lua, 1, keys[i]);
    *policy = (Policy){(Role)luaL_checkoption(lua, 2, "none", roles),
                       types[luaL_checkoption(lua, 3, NULL, precisions)], lua_toboolean(lua, 4),
                       .scalable = lua_toboolean(lua, 5)};
    read_ends(lua, 6, policy->limits);
    read_ends(lua, 7, policy->image);
}

static void put_question(Script *script, lua_State *lua, void *argument) {
    (void)script;
    Question *question = argument;
    push_hook(lua, question->hook);
    push_node(lua, question->node);
    lua_pushstring(lua, type_name(question->scheme));
    lua_pushboolean(lua, question->recurrent);
    lua_call(lua, 3, 1);
    question->answered = lua_toboolean(lua, 1);
    if (question->answered && question->policy)
        read_policy(lua, question->policy);
    for (size_t i = 0; question->answered && question->axes && i < question->node->inputs.count;
         i++) {
        bool given = lua_rawgeti(lua, 1, (lua_Integer)i + 1) == LUA_TNUMBER;
        question->axes[i] = given ? (int)lua_tointeger(lua, -1) : NOT_WEIGHTS;
        lua_pop(lua, 1);
    }
}

static bool ask_policy(Script *script, Question question) {
    return script_enter(script, put_question, &question) && question.answered;
}

bool script_policy(Script *script, const Node *node, Type scheme, bool recurrent, Policy *policy) {
    return ask_policy(script,
                      (Question){"policy_of_primitive", node, scheme, recurrent, .policy = policy});
}

bool script_weight_axes(Script *script, const Node *node, int *axes) {
    return ask_policy(script, (Question){"policy_of_weights", node, .axes = axes});
}

static bool show_nodes(Script *script, const Graph *graph) {
    FOR_EACH_NODE (node, graph) {
        if (!ask_policy(script, (Question){"meet_policy", .node = node}))
            return false;
        FOR_EACH_SUBGRAPH (body, node)
            if (!show_nodes(script, body))
                return false;
    }
    return true;
}

bool script_check_policy(Script *script, const Graph *source) {
    return show_nodes(script, source) && ask_policy(script, (Question){.hook = "finish_policy"});
}
