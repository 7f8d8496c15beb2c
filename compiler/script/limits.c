/* Instructions are counted, so a script halts at the same point on every machine. The clock is only
 * for the few that can each take long, such as comparing two huge strings. */
#include <time.h>

#include "script/binding.h"

enum {
    MILLIONS_OF_INSTRUCTIONS = 200,
    /* These two grow with the model's constants, which a rewrite may well compute with. */
    MADE_MEBIBYTES = 256,
    MADE_PER_MODEL_BYTE = 16,
    SECONDS = 10,
    MODEL_BYTES_PER_SECOND = 8 << 20,
    /* So that a modest rule can run on any number of nodes. */
    FREE_BYTES_PER_CALL = 64 << 10,
    DIAGNOSTICS_OF_A_RUNAWAY = 100,
};

static size_t model_bytes(const Script *script) {
    return script->folder.granted_bytes - script->spent.listed_bytes;
}

static size_t most_made_bytes(const Script *script) {
    return ((size_t)MADE_MEBIBYTES << 20) + MADE_PER_MODEL_BYTE * model_bytes(script);
}

static size_t most_seconds(const Script *script) {
    return SECONDS + model_bytes(script) / MODEL_BYTES_PER_SECOND;
}

void begin_call(Script *script) {
    memset(&script->spent.call, 0, sizeof script->spent.call);
    script->spent.call.first_diagnostic = diagnostic_mark(script->context);
}

void note_users_code(Script *script) {
    Spending *spent = &script->spent;
    if (spent->call.is_users)
        return;
    spent->call.is_users = true;
    spent->call.held_bytes = context_held_bytes(script->context);
    context_set_ceiling(script->context, spent->call.held_bytes + FREE_BYTES_PER_CALL +
                                             most_made_bytes(script) - spent->made_bytes);
}

void end_call(Script *script) {
    Spending *spent = &script->spent;
    if (!spent->call.is_users)
        return;
    const size_t held = context_held_bytes(script->context);
    if (held > spent->call.held_bytes + FREE_BYTES_PER_CALL)
        spent->made_bytes += held - spent->call.held_bytes - FREE_BYTES_PER_CALL;
    context_set_ceiling(script->context, SIZE_MAX);
}

/* Processor time costs a system call, so it is read once a second, and not in a brief call. */
static bool is_out_of_time(Script *script) {
    enum { BRIEF_INSTRUCTIONS = 1000 };
    Spending *spent = &script->spent;
    const int64_t second = (int64_t)time(NULL);
    struct timespec clock;
    if (spent->call.instructions < BRIEF_INSTRUCTIONS || second == spent->call.second ||
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &clock) != 0)
        return false;
    const double now = (double)clock.tv_sec + 1e-9 * (double)clock.tv_nsec;
    spent->call.second = second;
    if (spent->call.started == 0)
        spent->call.started = now;
    return now - spent->call.started > (double)most_seconds(script);
}

int64_t instructions_left(const Script *script) {
    return MILLIONS_OF_INSTRUCTIONS * INT64_C(1000000) - script->spent.call.instructions;
}

void owe_instructions(Script *script, int64_t count) {
    script->spent.call.instructions += count < INT32_MAX ? count : INT32_MAX;
}

void spend_instructions(Script *script, lua_State *lua, int64_t count) {
    owe_instructions(script, count);
    if (!script->halt) {
        if (instructions_left(script) < 0)
            script->halt = HALT_INSTRUCTIONS;
        else if (script->spent.call.is_users && is_out_of_time(script))
            script->halt = HALT_TIME;
        if (script->halt)
            note_error_location(script, lua);
    }
    if (script->halt)
        luaL_error(lua, "halted");
}

const char *explain_halt(Script *script) {
    Context *context = script->context;
    drop_diagnostics(context, script->spent.call.first_diagnostic + DIAGNOSTICS_OF_A_RUNAWAY);
    switch (script->halt) {
    case HALT_INSTRUCTIONS:
        return format_string(context, "the limit of %d million Lua instructions is spent",
                             MILLIONS_OF_INSTRUCTIONS);
    case HALT_TIME:
        return format_string(context, "the limit of %zu seconds in a script is spent",
                             most_seconds(script));
    case HALT_SCRIPT_MEMORY:
        return format_string(context, "the limit of %d MiB of Lua memory is spent", LUA_MEBIBYTES);
    case HALT_MADE_MEMORY:
        return format_string(
            context, "the limit of %zu MiB for a script's messages, nodes and constants is spent",
            most_made_bytes(script) >> 20);
    default:
        context_out_of_memory(context);
    }
}
