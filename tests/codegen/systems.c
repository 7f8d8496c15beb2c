/* Plays macOS, Windows, QNX or no system, as SYSTEM says, on a CPU with the features that the
 * arguments name. Exits with what `init` gives. */
#include <arm_neon.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#undef __linux__
#undef __unix__
#define __declspec(how)
#if SYSTEM == 'm'
#define __APPLE__ 1
#elif SYSTEM == 'w'
#define _WIN32 1
#elif SYSTEM == 'q'
#define __QNX__ 1
#endif

static char **features;

static int has(const char *name) {
    char **feature = features;
    while (*feature && strcmp(*feature, name) != 0)
        feature++;
    return *feature != NULL;
}

/* With the argument `unknown`, it has not heard of the features that the CPU lacks. */
int sysctlbyname(const char *name, void *value, size_t *size, void *new_value, size_t new_size) {
    const int yes = has(name);
    if (*size != sizeof yes || new_value || new_size || (!yes && has("unknown")))
        return -1;
    memcpy(value, &yes, sizeof yes);
    return 0;
}

int IsProcessorFeaturePresent(unsigned long number) {
    return (number == 43 && has("dotprod")) || (number == 66 && has("i8mm"));
}

#include "m.c"

int main(int count, char **arguments) {
    m_state state;
    features = arguments + (count > 0);
    return m_init(&state);
}
