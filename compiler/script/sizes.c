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
    return raise_refusal(lua, "ranged-size",
                         format_string(script->context,
                                       "it cannot take the size %s, which is chosen at run time",
                                       size_text(script->context, size)));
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

/* size_variable(name, low, high) is a new one, for a Measure to give a value. */
static int variable(Script *script, lua_State *lua) {
    if (!script->builder || script->builder->graph->owner || script->builder->outer)
        return 0;
    Sizes *sizes = &script->builder->graph->model->sizes;
    const Size low = luaL_checkinteger(lua, 2), high = luaL_checkinteger(lua, 3);
    if (sizes->variables.count == MOST_VARIABLES || low < 0 || low >= high)
        return 0;
    const char *name = copy_string(script->context, luaL_checkstring(lua, 1));
    return give(lua, size_variable(sizes, name, VARIABLE_MEASURED, low, high));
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
    {"size_add", add},           {"size_multiply", multiply},
    {"size_quotient", quotient}, {"size_min", least},
    {"size_max", greatest},      {"size_at_most", at_most},
    {"size_require", require},   {"size_bounds", bounds},
    {"size_text", text},         {"size_refuse", refuse},
    {"size_variable", variable}, {"node_varies", varies},
    {"has_sizes", has_sizes},    {NULL, NULL},
};
