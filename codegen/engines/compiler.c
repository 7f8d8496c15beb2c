#include "codegen/engines/compiler.h"

#include <libtcc.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "codegen/engines/blame.h"
#include "codegen/engines/jit_files.h"

/* libtcc keeps its parser in globals. Nothing allocates from a context while this is held. */
static pthread_mutex_t libtcc_lock = PTHREAD_MUTEX_INITIALIZER;

typedef struct {
    char text[2048];
} Messages;

/* These four are what tcc's own library would give to its x86-64 code. */
static float unsigned_to_float(uint64_t x) {
    return (float)x;
}

static double unsigned_to_double(uint64_t x) {
    return (double)x;
}

static uint64_t float_to_unsigned(float x) {
    return (uint64_t)x;
}

static uint64_t double_to_unsigned(double x) {
    return (uint64_t)x;
}

/* What support/native.h declares, and what tcc's code calls unasked. */
static const BuiltIn c_library[] = {
    {BUILT_IN(memcpy)},
    {BUILT_IN(memmove)},
    {BUILT_IN(memset)},
    {BUILT_IN(sqrt)},
    {BUILT_IN(sqrtf)},
    {BUILT_IN(floor)},
    {BUILT_IN(floorf)},
    {BUILT_IN(ceil)},
    {BUILT_IN(ceilf)},
    {BUILT_IN(rint)},
    {BUILT_IN(rintf)},
    {BUILT_IN(round)},
    {BUILT_IN(roundf)},
    {BUILT_IN(fabs)},
    {BUILT_IN(fabsf)},
    {BUILT_IN(fmod)},
    {BUILT_IN(fmodf)},
    {BUILT_IN(copysign)},
    {BUILT_IN(copysignf)},
    {BUILT_IN(ldexp)},
    {BUILT_IN(frexp)},
    {"__floatundisf", (void (*)(void))unsigned_to_float},
    {"__floatundidf", (void (*)(void))unsigned_to_double},
    {"__fixunssfdi", (void (*)(void))float_to_unsigned},
    {"__fixunsdfdi", (void (*)(void))double_to_unsigned},
};

static void keep_message(void *argument, const char *message) {
    Messages *messages = argument;
    const size_t used = strlen(messages->text);
    if (strstr(message, "error"))
        snprintf(messages->text + used, sizeof messages->text - used, "%s\n", message);
}

static void delete_state(void *state) {
    pthread_mutex_lock(&libtcc_lock);
    tcc_delete(state);
    pthread_mutex_unlock(&libtcc_lock);
}

static void add_symbols(TCCState *state, const BuiltIn *symbols, size_t count) {
    for (size_t i = 0; i < count; i++)
        tcc_add_symbol(state, symbols[i].name, (const void *)symbols[i].function);
}

static bool build(TCCState *state, const Compile *compile, const char *folder, Messages *messages) {
    tcc_set_error_func(state, messages, keep_message);
    if (compile->header_free)
        tcc_set_options(state, "-nostdlib -nostdinc");
    if (folder) {
        tcc_set_options(state, "-nostdinc");
        tcc_set_lib_path(state, folder);
        tcc_add_sysinclude_path(state, "{B}/include");
        tcc_add_library_path(state, "{B}");
    }
    tcc_set_output_type(state, TCC_OUTPUT_MEMORY);
    if (tcc_compile_string(state, compile->source) < 0)
        return false;
    if (compile->header_free)
        add_symbols(state, c_library, COUNT_OF(c_library));
    add_symbols(state, compile->symbols.items, compile->symbols.count);
#ifdef TCC_RELOCATE_AUTO /* until February 2024 */
    return tcc_relocate(state, TCC_RELOCATE_AUTO) >= 0;
#else
    return tcc_relocate(state) >= 0;
#endif
}

Compiled *compile_in_memory(Context *context, const Compile *compile) {
    Messages *messages = NEW(context, Messages);
    const char *folder = compile->header_free ? NULL : jit_folder(context);
    void **owner = context_defer(context, delete_state);
    pthread_mutex_lock(&libtcc_lock);
    TCCState *state = *owner = tcc_new();
    const bool built = state && build(state, compile, folder, messages);
    pthread_mutex_unlock(&libtcc_lock);
    if (!state)
        context_out_of_memory(context);
    if (!built)
        report_compiler(context, "libtcc", messages->text, compile->calls);
    return built ? state : NULL;
}

void (*compiled_function(Compiled *compiled, const char *name))(void) {
    return (void (*)(void))tcc_get_symbol(compiled, name);
}
