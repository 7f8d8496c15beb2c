/* Intel's matrix unit, AMX: eight registers of 16 rows by 64 bytes. Its instructions are spelt in
 * bytes, so that they need no newer compiler or assembler than the vectors do. */
#ifndef INGOT_VECTOR_AMX_H
#define INGOT_VECTOR_AMX_H

#define HAVE_AMX

/* Asks the CPU, and then Linux, which lets a process use the registers only once it has asked. */
static inline int amx_is_granted(void) {
#if defined(INGOT_NO_AMX)
    return 0;
#elif defined(INGOT_EMULATED)
    return 1;
#elif defined(__linux__) && defined(__x86_64__)
    const long arch_prctl = 158, request_permission = 0x1023, tile_data = 18;
    long result = arch_prctl;
    unsigned a, b, c, d;
    if (!x86_supports(0, 0, 3u << 17) || !__get_cpuid_count(7, 0, &a, &b, &c, &d) ||
        !(d >> 22 & d >> 24 & d >> 25 & 1))
        return 0;
    __asm__ volatile("syscall"
                     : "+a"(result)
                     : "D"(request_permission), "S"(tile_data)
                     : "rcx", "r11", "memory");
    return result == 0;
#else
    return 0;
#endif
}

/* For a state that another machine saved. Unlike CPUID, this is quick in a virtual machine too. */
static inline int amx_is_here(void) {
#if defined(INGOT_EMULATED) || !defined(__x86_64__)
    return 1;
#else
    unsigned low, high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low >> 18 & 1;
#endif
}

#if defined(INGOT_EMULATED)
#define AMX_CONFIGURE(shapes) _tile_loadconfig(shapes)
#define AMX_RELEASE() _tile_release()
#define AMX_ZERO(tile) _tile_zero(tile)
#define AMX_READ(tile, from, stride) _tile_loadd(tile, from, stride)
#define AMX_WRITE(tile, to, stride) _tile_stored(tile, to, stride)
#define AMX_DOT(sums, left, right) _tile_dpbf16ps(sums, left, right)
#define AMX_DOT_BYTES(sums, left, right) _tile_dpbusd(sums, left, right)
#else
#define AMX_CONFIGURE(shapes)                                                                      \
    __asm__ volatile(".byte 0xc4, 0xe2, 0x78, 0x49, 0" : : "a"(shapes) : "memory")
#define AMX_RELEASE() __asm__ volatile(".byte 0xc4, 0xe2, 0x78, 0x49, 0xc0" : :)
#define AMX_ZERO(tile) __asm__ volatile(".byte 0xc4, 0xe2, 0x7b, 0x49, 0xc0 + 8 * " #tile : :)
#define AMX_READ(tile, from, stride)                                                               \
    __asm__ volatile(".byte 0xc4, 0xe2, 0x7b, 0x4b, 4 + 8 * " #tile ", 8"                          \
                     :                                                                             \
                     : "a"(from), "c"((size_t)(stride))                                            \
                     : "memory")
#define AMX_WRITE(tile, to, stride)                                                                \
    __asm__ volatile(".byte 0xc4, 0xe2, 0x7a, 0x4b, 4 + 8 * " #tile ", 8"                          \
                     :                                                                             \
                     : "a"(to), "c"((size_t)(stride))                                              \
                     : "memory")
#define AMX_MULTIPLY(prefix, code, sums, left, right)                                              \
    __asm__ volatile(".byte 0xc4, 0xe2, " #prefix " - 8 * " #right ", " #code                      \
                     ", 0xc0 + 8 * " #sums " + " #left                                             \
                     :                                                                             \
                     :)
#define AMX_DOT(sums, left, right) AMX_MULTIPLY(0x7a, 0x5c, sums, left, right)
#define AMX_DOT_BYTES(sums, left, right) AMX_MULTIPLY(0x79, 0x5e, sums, left, right)
#endif

/* Shapes this thread's registers: 0 to 3 for `rows` rows of sums, 4 and 5 for `bytes` of each row's
 * inputs, and 6 and 7 for the weights that those meet. AMX_RELEASE gives them back. */
INLINE void amx_shape(int rows, int bytes) {
    uint8_t shapes[64] = {1};
    UNROLL
    for (int tile = 0; tile < 8; tile++) {
        shapes[16 + 2 * tile] = (uint8_t)(tile == 4 || tile == 5 ? bytes : 64);
        shapes[48 + tile] = (uint8_t)(tile >= 6 ? bytes / 4 : rows);
    }
    AMX_CONFIGURE(shapes);
}

#endif
