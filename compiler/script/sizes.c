/* Sizes that vary, as Lua sees them: handles with the arithmetic of whole numbers, so that one
 * lowering or rewrite serves fixed shapes and ranged ones. One is `==` only to itself. What would
 * depend on its value, such as a comparison that its bounds leave open, is refused. */
#include <math.h>

#include "ir/formula.h"
#include "ir/primitive.h"
#include "ir/ranged.h"
#include "script/binding.h"

void push_size(lua_State *lua, Size size) {
    if (size_varies(size))
        push_handle(lua, KIND_SIZE, size_formula(size));
    else
        lua_pushinteger(lua, size);
}

void push_sizes(lua_State *lua, const Size *sizes, size_t count) {
    lua_createtable(lua, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        push_size(lua, sizes[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
}

bool is_varying(lua_State *lua, int index) {
    return test_handle(lua, KIND_SIZE, index) != NULL;
}

Size check_size(lua_State *lua, int index) {
    if (is_varying(lua, index))
        return formula_size(test_handle(lua, KIND_SIZE, index));
    int is_integer;
    const int64_t value = lua_tointegerx(lua, index, &is_integer);
    if (!is_integer)
        luaL_error(lua, "expected a whole number, but got %s", luaL_tolstring(lua, index, NULL));
    if (size_varies(value))
        raise_refusal(lua, "limit", "a number is too far below zero");
    return value;
}

/* An infinity does for a bound. */
static Size check_bound(lua_State *lua, int index) {
    const double number = lua_tonumber(lua, index);
    return fabs(number) < 0x1p60 ? check_size(lua, index) : (Size)copysign(0x1p60, number);
}

static int refuse_value(Script *script, lua_State *lua, Size size) {
    return raise_refusal(
        lua, "ranged-size",
        format_string(script->context, "it cannot take the size %s, which %s",
                      size_text(script->context, size),
                      size_is_measured(size) ? "depends on data" : "is chosen at run time"));
}

static int give(lua_State *lua, Size size) {
    push_size(lua, size);
    return 1;
}

static int add(Script *script, lua_State *lua) {
    (void)script;
    return give(lua, size_add(check_size(lua, 1), check_size(lua, 2)));
}

static int multiply(Script *script, lua_State *lua) {
    (void)script;
    return give(lua, size_multiply(check_size(lua, 1), check_size(lua, 2)));
}

static int quotient(Script *script, lua_State *lua) {
    const Size a = check_size(lua, 1), b = check_size(lua, 2);
    const bool rounds_down = size_is_held(0, b) && (!size_varies(b) || size_low(a) >= 0);
    if (b == 0 || !(rounds_down || size_is_multiple(a, b)))
        return refuse_value(script, lua, size_varies(a) ? a : b);
    return give(lua, size_quotient(a, b));
}

static int least(Script *script, lua_State *lua) {
    (void)script;
    return give(lua, size_min(check_bound(lua, 1), check_bound(lua, 2)));
}

static int greatest(Script *script, lua_State *lua) {
    (void)script;
    return give(lua, size_max(check_bound(lua, 1), check_bound(lua, 2)));
}

/* size_at_most(a, b) says whether that is sure. */
static int at_most(Script *script, lua_State *lua) {
    (void)script;
    lua_pushboolean(lua, size_is_held(check_bound(lua, 1), check_bound(lua, 2)));
    return 1;
}

/* size_require(a, b) makes a call fail unless a <= b, and says whether any call can pass. */
static int require(Script *script, lua_State *lua) {
    (void)script;
    lua_pushboolean(lua, size_require_at_most(check_bound(lua, 1), check_bound(lua, 2)));
    return 1;
}

static int bounds(Script *script, lua_State *lua) {
    (void)script;
    lua_pushinteger(lua, size_low(check_size(lua, 1)));
    lua_pushinteger(lua, size_high(check_size(lua, 1)));
    return 2;
}

static int text(Script *script, lua_State *lua) {
    lua_pushstring(lua, size_text(script->context, check_size(lua, 1)));
    return 1;
}

static int refuse(Script *script, lua_State *lua) {
    return refuse_value(script, lua, check_size(lua, is_varying(lua, 1) ? 1 : 2));
}

static int is_measured(Script *script, lua_State *lua) {
    (void)script;
    lua_pushboolean(lua, size_is_measured(check_size(lua, 1)));
    return 1;
}

/* size_is_known(size, outside) says whether, while lowering, its newest variable has its value
 * here; or with `outside`, around the subgraph that is being built. */
static int is_known(Script *script, lua_State *lua) {
    const Size size = check_size(lua, 1);
    const Builder *builder = script->builder;
    const void *graph = size_is_measured(size)
                            ? size_formula(size)->owner->variables.items[size_newest(size)].graph
                            : NULL;
    builder = builder && lua_toboolean(lua, 2) ? builder->outer : builder;
    while (builder && builder->graph != graph)
        builder = builder->outer;
    lua_pushboolean(lua, !graph || (builder && builder->lowering));
    return 1;
}

/* show_capacities(wanted): whether a tensor's sizes that depend on data read as their most. */
static int show_capacities(Script *script, lua_State *lua) {
    script->shows_capacities = lua_toboolean(lua, 1);
    return 0;
}

/* node_varies(node), of a primitive. */
static int varies(Script *script, lua_State *lua) {
    (void)script;
    const Node *node = check_node(lua, 1);
    lua_pushboolean(lua, node->primitive && node_varies(node));
    return 1;
}

/* has_sizes() says whether the model that is being built has any variable so far. */
static int has_sizes(Script *script, lua_State *lua) {
    lua_pushboolean(lua, script->builder && script->builder->graph->model->sizes.variables.count);
    return 1;
}

const Native size_natives[] = {
    {"size_add", add},
    {"size_multiply", multiply},
    {"size_quotient", quotient},
    {"size_min", least},
    {"size_max", greatest},
    {"size_at_most", at_most},
    {"size_require", require},
    {"size_bounds", bounds},
    {"size_text", text},
    {"size_refuse", refuse},
    {"size_is_measured", is_measured},
    {"size_is_known", is_known},
    {"show_capacities", show_capacities},
    {"node_varies", varies},
    {"has_sizes", has_sizes},
    {NULL, NULL},
};
