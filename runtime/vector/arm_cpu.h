/* Asks an Arm CPU what it has, in whichever way its system allows. The target's header defines
 * arm_has_target() first. */
#ifndef INGOT_VECTOR_ARM_CPU_H
#define INGOT_VECTOR_ARM_CPU_H

#if defined(__linux__) && !defined(__TINYC__)
#include <sys/auxv.h>
#endif

/* How each system knows one feature. */
typedef struct {
    unsigned long hwcap, hwcap2; /* Linux's bits */
    const char *apple_name;
    unsigned long windows_number;
    int id_register, id_field; /* ID_AA64ISAR0, ISAR1 or PFR0, or ARMv7's MVFR1; a first bit */
    int is_in_flags;           /* whether the whole program is built to need it */
} arm_feature;

static inline int arm_has(const arm_feature *feature) {
#if defined(__TINYC__)
    return feature != NULL; /* emulated */
#elif defined(__linux__)
    return (getauxval(AT_HWCAP) & feature->hwcap) == feature->hwcap &&
           (getauxval(AT_HWCAP2) & feature->hwcap2) == feature->hwcap2;
#elif defined(__APPLE__)
    extern int sysctlbyname(const char *, void *, size_t *, void *, size_t);
    int value = 0;
    size_t size = sizeof value;
    return sysctlbyname(feature->apple_name, &value, &size, NULL, 0) == 0 && value != 0;
#elif defined(_WIN32)
    extern __declspec(dllimport) int IsProcessorFeaturePresent(unsigned long);
    return IsProcessorFeaturePresent(feature->windows_number) != 0;
#elif defined(__NetBSD__) || defined(__OpenBSD__) || defined(__QNX__) || defined(__Fuchsia__) ||   \
    defined(__HAIKU__) || defined(__VXWORKS__) || (defined(__unix__) && !defined(__aarch64__))
    return feature->is_in_flags; /* reading an ID register would trap */
#elif defined(__aarch64__)
    uint64_t ids[3];
    __asm__ volatile("mrs %0, id_aa64isar0_el1" : "=r"(ids[0]));
    __asm__ volatile("mrs %0, id_aa64isar1_el1" : "=r"(ids[1]));
    __asm__ volatile("mrs %0, id_aa64pfr0_el1" : "=r"(ids[2]));
    return (ids[feature->id_register] >> feature->id_field & 15) != 0;
#else
    uint32_t id;
    __asm__ volatile("vmrs %0, mvfr1" : "=r"(id));
    return (id >> feature->id_field & 15) != 0;
#endif
}

#if defined(__ARM_NEON)
#define ARM_NEON_IN_FLAGS 1
#else
#define ARM_NEON_IN_FLAGS 0
#endif

#if defined(__ARM_FEATURE_DOTPROD)
#define ARM_DOTPROD_IN_FLAGS 1
#else
#define ARM_DOTPROD_IN_FLAGS 0
#endif

#if defined(__ARM_FEATURE_MATMUL_INT8)
#define ARM_I8MM_IN_FLAGS 1
#else
#define ARM_I8MM_IN_FLAGS 0
#endif

#if defined(__ARM_FEATURE_FP16_VECTOR_ARITHMETIC)
#define ARM_FLOAT16_IN_FLAGS 1
#else
#define ARM_FLOAT16_IN_FLAGS 0
#endif

static inline int arm_has_neon(void) {
    const arm_feature neon = {1ul << 12, 0, "hw.optional.neon", 19, 0, 16, ARM_NEON_IN_FLAGS};
    return arm_has(&neon);
}

static inline int arm_has_dotprod(void) {
    const arm_feature dotprod = {1ul << 20,           0, "hw.optional.arm.FEAT_DotProd", 43, 0, 44,
                                 ARM_DOTPROD_IN_FLAGS};
    return arm_has(&dotprod);
}

static inline int arm_has_i8mm(void) {
    const arm_feature i8mm = {0,  1ul << 13,        "hw.optional.arm.FEAT_I8MM", 66, 1,
                              52, ARM_I8MM_IN_FLAGS};
    return arm_has(&i8mm);
}

/* Windows is asked for dot products: all its CPUs that have those have this. */
static inline int arm_has_float16(void) {
    const arm_feature float16 = {1ul << 10, 0,  "hw.optional.arm.FEAT_FP16", 43,
                                 2,         20, ARM_FLOAT16_IN_FLAGS};
    return arm_has(&float16);
}

/* Linux, macOS and Windows are asked about the CPU. With no system, and on 64-bit FreeBSD, its ID
 * registers are read, so bare metal must not call from user mode. On other systems nothing can be
 * asked: the CPU is refused, unless the C compiler's flags enable the target's instructions. */
static inline int cpu_is_supported(void) {
    return arm_has_target();
}

#endif
