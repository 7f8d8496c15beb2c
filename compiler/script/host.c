/* The natives that tell Lua about the compiler, and that take its reports. */
#include "ir/scalar.h"
#include "ir/text.h"
#include "script/binding.h"

static int types(Script *script, lua_State *lua) {
    (void)script;
    lua_newtable(lua);
    for (Type type = TYPE_BOOL; type < TYPE_COUNT; type++) {
        const TypeInfo *info = type_info(type);
        lua_newtable(lua);
        set_string(lua, "name", info->name);
        set_string(lua, "c_name", info->c_name);
        set_integer(lua, "bits", info->bits);
        set_integer(lua, "bytes", (int64_t)info->bytes);
        set_integer(lua, "onnx", info->onnx_code);
        set_boolean(lua, "float", type_is_float(type));
        set_boolean(lua, "narrow", type_is(type, CLASS_NARROW_FLOAT));
        set_boolean(lua, "integer", type_is(type, CLASS_INTEGER));
        set_boolean(lua, "signed", type_is(type, CLASS_SIGNED));
        lua_rawseti(lua, -2, type);
    }
    return 1;
}

static int scalar_table(Script *script, lua_State *lua) {
    (void)script;
    lua_newtable(lua);
    for (size_t i = 0; i < scalar_operation_count; i++) {
        lua_newtable(lua);
        set_integer(lua, "arity", scalar_operations[i].arity);
        set_boolean(lua, "tests", scalar_operations[i].signature == SIGNATURE_TEST);
        lua_setfield(lua, -2, scalar_operations[i].name);
    }
    return 1;
}

static int options(Script *script, lua_State *lua) {
    const Options *given = script->options;
    lua_newtable(lua);
    set_string(lua, "target", given->target ? given->target : "portable");
    set_string(lua, "optimize", given->optimize_memory ? "memory" : "speed");
    set_string(lua, "match", given->match ? given->match : "none");
    set_string(lua, "precision", type_name(given->precision ? given->precision : TYPE_FLOAT32));
    set_integer(lua, "capacity", given->capacity);
    set_integer(lua, "threads", given->threads > 1 ? given->threads : 1);
    set_boolean(lua, "external_weights", given->weights == WEIGHTS_EXTERNAL);
    set_boolean(lua, "integer_only", given->integer_only);
    set_boolean(lua, "half_weights", given->half_weights);
    push_strings(lua, given->disabled.items, given->disabled.count);
    return 2;
}

static int metatable(Script *script, lua_State *lua) {
    (void)script;
    luaL_getmetatable(lua, luaL_checkstring(lua, 1));
    return 1;
}

/* closest(word, candidates) */
static int closest(Script *script, lua_State *lua) {
    size_t count = lua_rawlen(lua, 2);
    const char **candidates = NEW_ARRAY(script->context, const char *, count);
    for (size_t i = 0; i < count; i++) {
        candidates[i] =
            lua_rawgeti(lua, 2, (lua_Integer)i + 1) == LUA_TSTRING ? lua_tostring(lua, -1) : NULL;
        lua_pop(lua, 1);
    }
    lua_pushstring(lua, closest_word(luaL_checkstring(lua, 1), candidates, count));
    return 1;
}

/* report(kind, text, rule, subject, line): the subject is a node, a graph, a file's name or nil. */
static int report_from_lua(Script *script, lua_State *lua) {
    static const char *const kinds[] = {"note", "warning", "error", "usage", "script", NULL};
    static const Diagnostic templates[] = {
        {.severity = SEVERITY_NOTE},
        {.severity = SEVERITY_WARNING},
        {.severity = SEVERITY_ERROR},
        {.severity = SEVERITY_ERROR, .fault = FAULT_USAGE},
        {.severity = SEVERITY_ERROR, .fault = FAULT_SCRIPT},
    };
    const Diagnostic *template = &templates[luaL_checkoption(lua, 1, NULL, kinds)];
    Diagnostic diagnostic = {.text = luaL_checkstring(lua, 2),
                             .rule = luaL_optstring(lua, 3, NULL)};
    if (lua_type(lua, 4) == LUA_TSTRING)
        diagnostic.location = (Location){lua_tostring(lua, 4), (int)luaL_optinteger(lua, 5, 0)};
    else if (test_graph(lua, 4))
        diagnostic.location = test_graph(lua, 4)->location;
    else if (!lua_isnoneornil(lua, 4))
        diagnostic = node_diagnostic(check_node(lua, 4), diagnostic.rule, diagnostic.text);
    bool promoted = template->severity == SEVERITY_WARNING && script->options->warnings_are_errors;
    diagnostic.severity = promoted ? SEVERITY_ERROR : template->severity;
    diagnostic.fault = template->fault;
    report(script->context, diagnostic);
    return 0;
}

/* mark() gives three numbers, with which retract() drops the reports, deciding inputs and
 * conditions since, unless the reports include a script's error. It returns whether it did. */
static int mark(Script *script, lua_State *lua) {
    lua_pushinteger(lua, (lua_Integer)diagnostic_mark(script->context));
    lua_pushinteger(lua, (lua_Integer)script->deciding_inputs.count);
    const Graph *graph = script->builder ? script->builder->graph : NULL;
    lua_pushinteger(lua, graph ? (lua_Integer)graph->model->sizes.conditions.count : 0);
    return 3;
}

static int retract(Script *script, lua_State *lua) {
    const Diagnostics *diagnostics = context_diagnostics(script->context);
    const size_t kept = (size_t)luaL_checkinteger(lua, 1);
    for (size_t i = kept; i < diagnostics->list.count; i++)
        if (diagnostics->list.items[i].fault != FAULT_MODEL)
            return 0;
    drop_diagnostics(script->context, kept);
    script->deciding_inputs.count = (size_t)luaL_checkinteger(lua, 2);
    if (script->builder)
        script->builder->graph->model->sizes.conditions.count = (size_t)luaL_checkinteger(lua, 3);
    lua_pushboolean(lua, true);
    return 1;
}

/* refuse(node, reason) notes why a kernel passed the node over. */
static int refuse(Script *script, lua_State *lua) {
    Node *node = check_node(lua, 1);
    const char *reason = copy_string(script->context, luaL_checkstring(lua, 2));
    LIST_PUSH(script->context, node->refusals, reason);
    return 0;
}

const Native host_natives[] = {
    {"types", types},     {"scalar_table", scalar_table},
    {"options", options}, {"metatable", metatable},
    {"closest", closest}, {"report", report_from_lua},
    {"refuse", refuse},   {"mark", mark},
    {"retract", retract}, {NULL, NULL},
};
