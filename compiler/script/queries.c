/* Loads users' files, and reads the lists of records out of Lua. */
#include "script/binding.h"

static const char *string_field(Script *script, lua_State *lua, const char *key) {
    lua_getfield(lua, -1, key);
    const char *value = copy_string(script->context, lua_tostring(lua, -1));
    lua_pop(lua, 1);
    return value;
}

static int integer_field(lua_State *lua, const char *key) {
    lua_getfield(lua, -1, key);
    int value = lua_isboolean(lua, -1) ? lua_toboolean(lua, -1) : (int)lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return value;
}

static Location location_fields(Script *script, lua_State *lua) {
    return (Location){string_field(script, lua, "file"), integer_field(lua, "line")};
}

typedef struct {
    const char *hook;
    void (*add)(Script *script, lua_State *lua, void *list); /* the item at the top of the stack */
    void *list;
} Query;

static void run_query(Script *script, lua_State *lua, void *argument) {
    const Query *query = argument;
    push_hook(lua, query->hook);
    lua_call(lua, 0, 1);
    for (lua_Integer i = 1; lua_rawgeti(lua, 1, i) != LUA_TNIL; i++) {
        query->add(script, lua, query->list);
        lua_settop(lua, 1);
    }
}

static void add_name(Script *script, lua_State *lua, void *list) {
    LIST_PUSH(script->context, *(StringList *)list, string_field(script, lua, "name"));
}

static StringList names(Script *script, const char *hook) {
    StringList list = {0};
    script_enter(script, run_query, &(Query){hook, add_name, &list});
    return list;
}

StringList script_target_names(Script *script) {
    return names(script, "targets");
}

StringList script_rule_names(Script *script) {
    return names(script, "rules");
}

StringList script_rewrite_names(Script *script) {
    return names(script, "rewrites");
}

StringList script_step_names(Script *script) {
    return names(script, "steps");
}

static void add_operator(Script *script, lua_State *lua, void *list) {
    OperatorSummary summary = {string_field(script, lua, "name"),
                               string_field(script, lua, "opsets"),
                               string_field(script, lua, "note")};
    LIST_PUSH(script->context, *(OperatorList *)list, summary);
}

OperatorList script_operators(Script *script) {
    OperatorList list = {0};
    script_enter(script, run_query, &(Query){"operators", add_operator, &list});
    return list;
}

static void add_step(Script *script, lua_State *lua, void *list) {
    PipelineStep step = {string_field(script, lua, "name"), string_field(script, lua, "pass"),
                         string_field(script, lua, "argument")};
    LIST_PUSH(script->context, *(PipelineSteps *)list, step);
}

PipelineSteps script_steps(Script *script) {
    PipelineSteps list = {0};
    script_enter(script, run_query, &(Query){"steps", add_step, &list});
    return list;
}

static void add_rewrite(Script *script, lua_State *lua, void *list) {
    Rewrite rewrite = {integer_field(lua, "index"),        string_field(script, lua, "name"),
                       string_field(script, lua, "group"), string_field(script, lua, "pattern"),
                       location_fields(script, lua),       integer_field(lua, "user")};
    LIST_PUSH(script->context, *(RewriteList *)list, rewrite);
}

RewriteList script_rewrites(Script *script) {
    if (script->rewrites.count == 0)
        script_enter(script, run_query, &(Query){"patterns", add_rewrite, &script->rewrites});
    return script->rewrites;
}

static void set_target(Script *script, lua_State *lua, void *result) {
    static const char *const modes[] = {"built_in", "source", "emulated", "none", NULL};
    lua_getfield(lua, -1, "jit");
    const JitMode jit = (JitMode)luaL_checkoption(lua, -1, NULL, modes);
    lua_pop(lua, 1);
    const Target target = {.name = string_field(script, lua, "name"),
                           .header = string_field(script, lua, "header"),
                           .jit = jit,
                           .lanes = integer_field(lua, "lanes"),
                           .alignment = integer_field(lua, "alignment"),
                           .flash = integer_field(lua, "flash")};
    *(const Target **)result = copy_bytes(script->context, &target, sizeof target);
}

const Target *script_target(Script *script) {
    const Target *target = NULL;
    script_enter(script, run_query, &(Query){"chosen_target", set_target, &target});
    return target;
}

typedef struct {
    const char *path, *text;
    size_t size;
    bool loaded;
} Loading;

static void run_load(Script *script, lua_State *lua, void *argument) {
    Loading *loading = argument;
    script->rewrites.count = 0;
    /* A user's script may make much garbage in few instructions. */
    lua_gc(lua, LUA_GCRESTART);
    push_hook(lua, "load");
    lua_pushstring(lua, loading->path);
    lua_pushlstring(lua, loading->text, loading->size);
    lua_call(lua, 2, 1);
    loading->loaded = lua_toboolean(lua, -1);
}

bool script_load(Script *script, const char *path, const char *text, size_t size) {
    Loading loading = {path, text, size, false};
    return script_enter(script, run_load, &loading) && loading.loaded;
}

StringList script_deciding_inputs(const Script *script) {
    return script->deciding_inputs;
}
