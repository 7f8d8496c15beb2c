#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

/* A board whose C library has no clock can define these two, for example as a cycle counter. */
#ifndef INGOT_CLOCK
#define INGOT_CLOCK() clock()
#define INGOT_CLOCKS_PER_SECOND CLOCKS_PER_SEC
#endif

#ifdef __TINYC__
#define INGOT_MINUS_INFINITY (-1.0f / 0.0f)
#else
#define INGOT_MINUS_INFINITY (-INFINITY)
#endif

typedef enum { AS_BITS, AS_FLOAT16, AS_BFLOAT16, AS_FLOAT32, AS_FLOAT64 } Comparison;

static double widen(unsigned code, int fraction_bits) {
    const int top = 0x7fff >> fraction_bits, exponent = (int)(code & 0x7fff) >> fraction_bits;
    const unsigned one = 1u << fraction_bits, fraction = code & (one - 1);
    double size =
        ldexp(exponent ? one + fraction : 2 * fraction, exponent - top / 2 - fraction_bits);
    if (exponent == top)
        size = fraction ? (double)NAN : (double)INFINITY;
    return code & 0x8000 ? -size : size;
}

static double real_at(const void *values, size_t index, Comparison comparison) {
    if (comparison == AS_FLOAT64)
        return ((const double *)values)[index];
    if (comparison == AS_FLOAT32)
        return (double)((const float *)values)[index];
    return widen(((const uint16_t *)values)[index], comparison == AS_FLOAT16 ? 10 : 7);
}

static int same_bits(const uint8_t *a, const uint8_t *b, size_t index, size_t bits) {
    if (bits >= 8)
        return !memcmp(a + index * (bits / 8), b + index * (bits / 8), bits / 8);
    const size_t byte = index / (8 / bits), shift = index % (8 / bits) * bits;
    return !((unsigned)(a[byte] ^ b[byte]) >> shift & ((1u << bits) - 1));
}

static int is_close(double got, double wanted, double relative, double absolute) {
    if (isnan(wanted))
        return isnan(got) != 0;
    if (isinf(wanted))
        return got == wanted;
    return fabs(got - wanted) <= absolute + relative * fabs(wanted);
}

/* Only integers are printed, since a small C library's printf has no floats. */
static int compare(const char *name, const void *got, const void *wanted, size_t count,
                   Comparison comparison, size_t bits, double relative, double absolute) {
    unsigned long wrong = 0, first = 0;
    for (size_t index = 0; index < count; index++) {
        const int agrees = comparison == AS_BITS
                               ? same_bits(got, wanted, index, bits)
                               : is_close(real_at(got, index, comparison),
                                          real_at(wanted, index, comparison), relative, absolute);
        if (!agrees && !wrong++)
            first = (unsigned long)index;
    }
    if (wrong)
        printf("%s: %lu of %lu values differ, the first at %lu\n", name, wrong,
               (unsigned long)count, first);
    return !wrong;
}

static int succeeded(const char *name, int status) {
    static const char *const problems[] = {"", "this CPU lacks the target's instructions",
                                           "the weights were refused", "an index was out of range"};
    if (status != INGOT_OK)
        printf("%s: %s\n", name, status > 0 && status < 4 ? problems[status] : "it failed");
    return status == INGOT_OK;
}

/* Doubles the runs until they take a quarter of a second, or the clock proves to stand still. */
static void time_runs(int (*call)(void)) {
    for (unsigned long runs = 1, still = 0; still < 17; runs *= 2) {
        const double start = (double)INGOT_CLOCK();
        if (start < 0)
            break;
        for (unsigned long run = 0; run < runs; run++)
            call();
        const double seconds = ((double)INGOT_CLOCK() - start) / (double)(INGOT_CLOCKS_PER_SECOND);
        still += seconds <= 0;
        if (seconds >= 0.25 || (seconds > 0 && runs >> 30)) {
            const double each = 1e6 * seconds / (double)runs;
            printf("%lu.%02u us of processor time a run, the mean of %lu\n", (unsigned long)each,
                   (unsigned)(100 * fmod(each, 1)), runs);
            return;
        }
    }
    puts("not timed: there is no clock; define INGOT_CLOCK() and INGOT_CLOCKS_PER_SECOND");
}

static int conclude(int passed, int (*call)(void)) {
    puts(passed ? "passed" : "FAILED");
    fflush(stdout);
    if (passed)
        time_runs(call);
    return !passed;
}
