/* Charges instructions for the functions of Lua's libraries in which one call can take any time.
 * Each pays first, and leaves wrong arguments for Lua's own function to refuse. */
#include "script/binding.h"
#include "script/searches.h"

enum { STEPS_PER_INSTRUCTION = 2 };

static int64_t integer_at(lua_State *lua, int index, int64_t otherwise) {
    int is_integer;
    const int64_t value = lua_tointegerx(lua, index, &is_integer);
    return is_integer ? value : otherwise;
}

/* The count of first..last, without overflow. */
static int64_t span(int64_t first, int64_t last) {
    if (last < first)
        return 0;
    return (uint64_t)last - (uint64_t)first < INT32_MAX ? last - first + 1 : INT32_MAX;
}

/* `start` counts as Lua's do: from 1, or back from the end. */
static int64_t cost_of_search(lua_State *lua, Search search, int64_t start, bool may_anchor) {
    search.subject = lua_tolstring(lua, 1, &search.subject_size);
    search.pattern = lua_tolstring(lua, 2, &search.pattern_size);
    const int64_t size = (int64_t)search.subject_size;
    if (!search.subject || !search.pattern || start > size + 1)
        return 0;
    search.offset = (size_t)(start > 0                     ? start - 1
                             : start < 0 && start >= -size ? size + start
                                                           : 0);
    search.is_anchored = may_anchor && !search.is_plain && *search.pattern == '^';
    search.pattern += search.is_anchored;
    search.pattern_size -= search.is_anchored;
    const int64_t limit = STEPS_PER_INSTRUCTION * (instructions_left(script_of(lua)) + 1);
    return search_steps(&search, limit) / STEPS_PER_INSTRUCTION;
}

static int64_t cost_of_match(lua_State *lua) {
    return cost_of_search(lua, (Search){.most_matches = 1}, integer_at(lua, 3, 1), true);
}

/* Lua takes a pattern without any of these for plain text, in which even `)` is no error. */
static bool has_special_characters(lua_State *lua, int index) {
    size_t size = 0, at = 0;
    const char *text = lua_tolstring(lua, index, &size);
    while (at < size && !(text[at] && strchr("^$*+?.([%-", text[at])))
        at++;
    return at < size;
}

static int64_t cost_of_find(lua_State *lua) {
    const Search search = {.is_plain = lua_toboolean(lua, 4) || !has_special_characters(lua, 2),
                           .most_matches = 1};
    return cost_of_search(lua, search, integer_at(lua, 3, 1), true);
}

static int64_t cost_of_gmatch(lua_State *lua) {
    return cost_of_search(lua, (Search){.most_matches = INT64_MAX}, integer_at(lua, 3, 1), false);
}

/* A replacement is read for each match, even if it comes to nothing. */
static int64_t cost_of_gsub(lua_State *lua) {
    enum { SHORT_REPLACEMENT = 64 };
    const size_t size = lua_type(lua, 3) == LUA_TSTRING ? lua_rawlen(lua, 3) : 0;
    return cost_of_search(lua, (Search){.most_matches = integer_at(lua, 4, INT64_MAX)}, 1, true) *
           (int64_t)(1 + size / SHORT_REPLACEMENT);
}

/* Memory bounds any other repetition. */
static int64_t cost_of_rep(lua_State *lua) {
    size_t size = 0, separator = 0;
    lua_tolstring(lua, 1, &size);
    lua_tolstring(lua, 3, &separator);
    return size || separator ? 0 : span(1, integer_at(lua, 2, 0));
}

static int give_upvalue(lua_State *lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    return 1;
}

/* A `__len` could give Lua another answer than us, so Lua gets a stand-in that repeats ours. */
static int64_t length_of_list(lua_State *lua) {
    if (luaL_getmetafield(lua, 1, "__len") == LUA_TNIL)
        return (int64_t)lua_rawlen(lua, 1);
    lua_pop(lua, 1);
    const int64_t length = luaL_len(lua, 1);
    lua_newtable(lua);
    lua_createtable(lua, 0, 3);
    lua_pushvalue(lua, 1);
    lua_setfield(lua, -2, "__index");
    lua_pushvalue(lua, 1);
    lua_setfield(lua, -2, "__newindex");
    lua_pushinteger(lua, length);
    lua_pushcclosure(lua, give_upvalue, 1);
    lua_setfield(lua, -2, "__len");
    lua_setmetatable(lua, -2);
    lua_replace(lua, 1);
    return length;
}

static int64_t cost_of_insert(lua_State *lua) {
    return lua_gettop(lua) == 3 ? span(integer_at(lua, 2, INT64_MAX), length_of_list(lua)) : 0;
}

static int64_t cost_of_remove(lua_State *lua) {
    return lua_gettop(lua) > 1 ? span(integer_at(lua, 2, INT64_MAX), length_of_list(lua)) : 0;
}

static int64_t cost_of_move(lua_State *lua) {
    return span(integer_at(lua, 2, INT64_MAX), integer_at(lua, 3, 0));
}

static int64_t cost_of_concat(lua_State *lua) {
    return span(integer_at(lua, 3, 1), integer_at(lua, 4, length_of_list(lua)));
}

/* The upvalue is the script's own order, or nil. */
static int compare_at_a_cost(lua_State *lua) {
    spend_instructions(script_of(lua), lua, 1);
    if (lua_isnil(lua, lua_upvalueindex(1))) {
        lua_pushboolean(lua, lua_compare(lua, 1, 2, LUA_OPLT));
        return 1;
    }
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, 2, 1);
    return 1;
}

/* An order written in Lua pays for itself. */
static int64_t cost_of_sort(lua_State *lua) {
    if (lua_gettop(lua) > 0 && (lua_isnoneornil(lua, 2) || lua_iscfunction(lua, 2))) {
        lua_settop(lua, 2);
        lua_pushcclosure(lua, compare_at_a_cost, 1);
    }
    return 0;
}

typedef struct {
    const char *library, *name;
    int64_t (*cost)(lua_State *lua);
} CostlyCall;

static const CostlyCall costly_calls[] = {
    {"string", "find", cost_of_find},     {"string", "match", cost_of_match},
    {"string", "gmatch", cost_of_gmatch}, {"string", "gsub", cost_of_gsub},
    {"string", "rep", cost_of_rep},       {"table", "insert", cost_of_insert},
    {"table", "remove", cost_of_remove},  {"table", "move", cost_of_move},
    {"table", "concat", cost_of_concat},  {"table", "sort", cost_of_sort},
};

/* Lua's function runs in this frame, so that its errors read as they always do. */
static int pay_and_call(lua_State *lua) {
    const CostlyCall *call = lua_touserdata(lua, lua_upvalueindex(1));
    spend_instructions(script_of(lua), lua, call->cost(lua));
    return lua_tocfunction(lua, lua_upvalueindex(2))(lua);
}

void charge_costly_calls(lua_State *lua) {
    for (size_t i = 0; i < COUNT_OF(costly_calls); i++) {
        lua_getglobal(lua, costly_calls[i].library);
        lua_pushlightuserdata(lua, (void *)&costly_calls[i]);
        lua_getfield(lua, -2, costly_calls[i].name);
        lua_pushcclosure(lua, pay_and_call, 2);
        lua_setfield(lua, -2, costly_calls[i].name);
        lua_pop(lua, 1);
    }
}
