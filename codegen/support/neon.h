/* arm_neon.h for libtcc: SIMDe, with what it lacks or gets wrong. */
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/arm/neon.h>
