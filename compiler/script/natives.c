/* What every native function needs: its script, its protection, and ways to answer or refuse. */
#include "script/binding.h"

Script *script_of(lua_State *lua) {
    return *(Script **)lua_getextraspace(lua);
}

void halt_for_memory(Script *script) {
    script->halt = script->heap.over_limit ? HALT_SCRIPT_MEMORY : HALT_HOST_MEMORY;
}

typedef struct {
    lua_State *lua;
    NativeFunction *function;
    int results;
} NativeCall;

static bool run_native(void *argument) {
    NativeCall *call = argument;
    call->results = call->function(script_of(call->lua), call->lua);
    return true;
}

int call_native(lua_State *lua, NativeFunction *function) {
    NativeCall call = {lua, function, 0};
    if (context_protect(script_of(lua)->context, run_native, &call))
        return call.results;
    Script *script = script_of(lua);
    if (!script->halt)
        note_error_location(script, lua);
    script->halt = context_reached_ceiling(script->context) ? HALT_MADE_MEMORY : HALT_HOST_MEMORY;
    return luaL_error(lua, "halted");
}

void set_string(lua_State *lua, const char *key, const char *value) {
    lua_pushstring(lua, value);
    lua_setfield(lua, -2, key);
}

void set_integer(lua_State *lua, const char *key, int64_t value) {
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, key);
}

void set_boolean(lua_State *lua, const char *key, bool value) {
    lua_pushboolean(lua, value);
    lua_setfield(lua, -2, key);
}

int raise_refusal(lua_State *lua, const char *rule, const char *message) {
    lua_createtable(lua, 0, 2);
    set_string(lua, "refusal", message);
    set_string(lua, "rule", rule);
    return lua_error(lua);
}

int raise_reported(lua_State *lua) {
    lua_createtable(lua, 0, 1);
    set_boolean(lua, "reported", true);
    return lua_error(lua);
}
