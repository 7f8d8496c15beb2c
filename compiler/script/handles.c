/* Tensors, nodes and graphs as Lua sees them: opaque, checked and read-only. An object has one
 * handle at a time, so handles serve as table keys. */
#include "script/binding.h"

typedef struct {
    Kind kind;
    const void *object;
} Handle;

static const char *const kind_names[KIND_COUNT] = {"tensor", "node", "graph",
                                                   "size",   "list", "fields"};
static const char cache_key;

void set_kind(lua_State *lua, Kind kind) {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &kind_names[kind]);
    lua_setmetatable(lua, -2);
}

void push_handle(lua_State *lua, Kind kind, const void *object) {
    luaL_checkstack(lua, 4, NULL);
    if (!object) {
        lua_pushboolean(lua, false);
        return;
    }
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &cache_key);
    if (lua_rawgetp(lua, -1, object) == LUA_TNIL) {
        lua_pop(lua, 1);
        *(Handle *)lua_newuserdatauv(lua, sizeof(Handle), 0) = (Handle){kind, object};
        set_kind(lua, kind);
        lua_pushvalue(lua, -1);
        lua_rawsetp(lua, -3, object);
    }
    lua_remove(lua, -2);
}

bool script_holds_node(void *script, const Node *node) {
    lua_State *lua = ((Script *)script)->lua;
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &cache_key);
    const bool held = lua_rawgetp(lua, -1, node) != LUA_TNIL;
    lua_pop(lua, 2);
    return held;
}

/* Scripts can reach no other userdata than handles. */
void *test_handle(lua_State *lua, Kind kind, int index) {
    const Handle *handle = lua_touserdata(lua, index);
    return handle && handle->kind == kind ? (void *)handle->object : NULL;
}

static void *check_handle(lua_State *lua, Kind kind, int index) {
    void *object = test_handle(lua, kind, index);
    if (!object)
        luaL_error(lua, "expected a %s, but got %s", kind_names[kind], luaL_typename(lua, index));
    return object;
}

void push_tensor(lua_State *lua, const Tensor *tensor) {
    push_handle(lua, KIND_TENSOR, tensor);
}

void push_node(lua_State *lua, const Node *node) {
    push_handle(lua, KIND_NODE, node);
}

void push_graph(lua_State *lua, const Graph *graph) {
    push_handle(lua, KIND_GRAPH, graph);
}

void push_tensors(lua_State *lua, Tensor *const *tensors, size_t count) {
    lua_createtable(lua, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        push_tensor(lua, tensors[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
}

Tensor *check_tensor(lua_State *lua, int index) {
    return check_handle(lua, KIND_TENSOR, index);
}

Node *check_node(lua_State *lua, int index) {
    return check_handle(lua, KIND_NODE, index);
}

Graph *check_graph(lua_State *lua, int index) {
    return check_handle(lua, KIND_GRAPH, index);
}

Tensor *test_tensor(lua_State *lua, int index) {
    return test_handle(lua, KIND_TENSOR, index);
}

Graph *test_graph(lua_State *lua, int index) {
    return test_handle(lua, KIND_GRAPH, index);
}

/* A source tensor equals what lowering made of it. */
static int tensors_equal(lua_State *lua) {
    lua_pushboolean(lua,
                    tensor_resolved(test_tensor(lua, 1)) == tensor_resolved(test_tensor(lua, 2)));
    return 1;
}

void open_handles(lua_State *lua, lua_CFunction index) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        luaL_newmetatable(lua, kind_names[kind]);
        lua_pushstring(lua, kind_names[kind]);
        lua_setfield(lua, -2, "__metatable");
        if (kind <= KIND_GRAPH) {
            lua_pushcfunction(lua, index);
            lua_setfield(lua, -2, "__index");
        }
        if (kind == KIND_TENSOR) {
            lua_pushcfunction(lua, tensors_equal);
            lua_setfield(lua, -2, "__eq");
        }
        lua_rawsetp(lua, LUA_REGISTRYINDEX, &kind_names[kind]);
    }
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushliteral(lua, "v");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &cache_key);
}
