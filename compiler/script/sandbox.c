/* The libraries that scripts get, loading of text, and catching of errors. */
#include <lualib.h>
#include <string.h>

#include "ir/embedded.h"
#include "script/binding.h"

void open_sandbox(lua_State *lua) {
    static const luaL_Reg libraries[] = {
        {LUA_GNAME, luaopen_base},        {LUA_TABLIBNAME, luaopen_table},
        {LUA_STRLIBNAME, luaopen_string}, {LUA_MATHLIBNAME, luaopen_math},
        {LUA_UTF8LIBNAME, luaopen_utf8},
    };
    for (size_t i = 0; i < COUNT_OF(libraries); i++) {
        luaL_requiref(lua, libraries[i].name, libraries[i].func, true);
        lua_pop(lua, 1);
    }
    charge_costly_calls(lua);
}

static int locate_error(lua_State *lua) {
    if (!script_of(lua)->halt)
        note_error_location(script_of(lua), lua);
    return 1;
}

int protected_call(Script *script, lua_State *lua, int arguments) {
    struct Recovery *recovery = context_recovery(script->context);
    const Builder *builder = script->builder;
    int handler = lua_gettop(lua) - arguments;
    lua_pushcfunction(lua, locate_error);
    lua_insert(lua, handler);
    int status = lua_pcall(lua, arguments, LUA_MULTRET, handler);
    lua_remove(lua, handler);
    context_restore_recovery(script->context, recovery);
    script->builder = builder;
    /* Lua's string buffers turn a refused allocation into an ordinary error. */
    if (status != LUA_OK && !script->halt &&
        (status == LUA_ERRMEM || (lua_type(lua, -1) == LUA_TSTRING &&
                                  strcmp(lua_tostring(lua, -1), "not enough memory") == 0)))
        halt_for_memory(script);
    return status;
}

/* try(f, ...) is pcall, except that it does not catch a halt. */
static int try(Script *script, lua_State *lua) {
    luaL_checkany(lua, 1);
    int status = protected_call(script, lua, lua_gettop(lua) - 1);
    if (script->halt)
        return luaL_error(lua, "halted");
    luaL_checkstack(lua, 1, NULL);
    lua_pushboolean(lua, status == LUA_OK);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

/* run(file, line, f, ...) is try, and after an error also gives the user's line that raised it: the
 * given one if there is no other. */
static int run(Script *script, lua_State *lua) {
    Location outer = script->blamed;
    script->blamed = (Location){lua_tostring(lua, 1), (int)lua_tointeger(lua, 2)};
    int status = protected_call(script, lua, lua_gettop(lua) - 3);
    if (script->halt)
        return luaL_error(lua, "halted");
    luaL_checkstack(lua, 2, NULL);
    if (status != LUA_OK) {
        lua_pushstring(lua, script->blamed.file);
        lua_pushinteger(lua, script->blamed.line);
    }
    script->blamed = outer;
    lua_pushboolean(lua, status == LUA_OK);
    lua_replace(lua, 2);
    return lua_gettop(lua) - 1;
}

/* meter() says that a user's code is about to run. */
static int meter(Script *script, lua_State *lua) {
    (void)lua;
    note_users_code(script);
    return 0;
}

/* where() gives the innermost file and line of a user's. where(level) gives those being run at that
 * level of Lua functions, and whether the file is a user's. */
static int where(Script *script, lua_State *lua) {
    (void)script;
    lua_Debug frame;
    if (lua_isnoneornil(lua, 1) ? !find_user_frame(lua, &frame)
                                : !lua_getstack(lua, (int)luaL_checkinteger(lua, 1), &frame) ||
                                      !lua_getinfo(lua, "Sl", &frame))
        return 0;
    lua_pushstring(lua, frame.source + 1);
    lua_pushinteger(lua, frame.currentline);
    lua_pushboolean(lua, frame.source[0] == '@');
    return 3;
}

/* Gives the chunk just loaded the environment at this index, or gives nil and the message. */
static int finish_loading(Script *script, lua_State *lua, int status, int environment) {
    if (status == LUA_ERRMEM) {
        halt_for_memory(script);
        return lua_error(lua);
    }
    if (status != LUA_OK) {
        lua_pushnil(lua);
        lua_insert(lua, -2);
        return 2;
    }
    lua_pushvalue(lua, environment);
    lua_setupvalue(lua, -2, 1);
    return 1;
}

/* compile(text, chunk name, environment) gives a function, or nil and a message. */
static int compile(Script *script, lua_State *lua) {
    size_t size;
    const char *text = luaL_checklstring(lua, 1, &size);
    const int status = luaL_loadbufferx(lua, text, size, luaL_checkstring(lua, 2), "t");
    return finish_loading(script, lua, status, 3);
}

/* embedded() gives the paths of the built-in files, and embedded(path, environment) one of them as
 * a function. */
static int embedded(Script *script, lua_State *lua) {
    const char *path = luaL_optstring(lua, 1, NULL);
    lua_newtable(lua);
    for (const EmbeddedFile *file = embedded_rules; file->path; file++) {
        if (!path) {
            lua_pushstring(lua, file->path);
            lua_rawseti(lua, -2, file - embedded_rules + 1);
        } else if (strcmp(path, file->path) == 0) {
            const int status =
                luaL_loadbufferx(lua, file->bytecode, file->bytecode_size, path, "b");
            return finish_loading(script, lua, status, 2);
        }
    }
    return path ? 0 : 1;
}

const Native sandbox_natives[] = {
    {"try", try},           {"run", run},     {"where", where}, {"compile", compile},
    {"embedded", embedded}, {"meter", meter}, {NULL, NULL},
};
