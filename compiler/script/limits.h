/* What a script has spent, and the halt that follows from spending too much. */
#ifndef INGOT_SCRIPT_LIMITS_H
#define INGOT_SCRIPT_LIMITS_H

#include <lua.h>

#include "script/script.h"

enum { LUA_MEBIBYTES = 256 };

typedef enum {
    HALT_NONE,
    HALT_INSTRUCTIONS,
    HALT_TIME,
    HALT_SCRIPT_MEMORY,
    HALT_MADE_MEMORY,
    HALT_HOST_MEMORY
} Halt;

/* A call is one entry from the compiler: one record on one node, or one stage's rules on one. */
typedef struct {
    size_t made_bytes;   /* what users' code has left in the compiler's memory, in earlier calls */
    size_t listed_bytes; /* of Folder.granted_bytes, those that are not the model's own */
    struct {
        int64_t instructions;
        size_t first_diagnostic;
        bool is_users;     /* a user's code has run; the rest is known only then */
        size_t held_bytes; /* by the context at that moment */
        int64_t second;    /* of the wall clock, when processor time was last read */
        double started;    /* in processor seconds, or 0 until first read */
    } call;
} Spending;

void begin_call(Script *script);
void end_call(Script *script);

/* Holds the rest of the call to the limits on time and on the compiler's memory. */
void note_users_code(Script *script);

/* Raises an error if the script is halted, by this or before. */
void spend_instructions(Script *script, lua_State *lua, int64_t count);

/* For where no error can be raised: the next check finds it spent. */
void owe_instructions(Script *script, int64_t count);
int64_t instructions_left(const Script *script);

/* Why the script is halted. Also drops most of what the runaway call has reported. */
const char *explain_halt(Script *script);

#endif
