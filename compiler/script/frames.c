/* Finds the user's line on Lua's stack. Users' chunks are named "@path", built-in ones "=path". */
#include "script/binding.h"

bool find_user_frame(lua_State *lua, lua_Debug *frame) {
    for (int level = 0; level < 256 && lua_getstack(lua, level, frame); level++)
        if (lua_getinfo(lua, "Sl", frame) && frame->source[0] == '@')
            return true;
    return false;
}

/* rules/host/user.lua keeps each chunk, and with it the name. */
void note_error_location(Script *script, lua_State *lua) {
    lua_Debug frame;
    if (find_user_frame(lua, &frame))
        script->blamed = (Location){frame.source + 1, frame.currentline};
}
