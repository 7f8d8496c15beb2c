/* A board with no clock() can define both of these. */
#ifndef TICKS
#include <time.h>
#define TICKS() clock()
#define TICKS_PER_SECOND CLOCKS_PER_SEC
#endif

/* How long to time the model for, roughly. */
#ifndef TIMING_MILLISECONDS
#define TIMING_MILLISECONDS 500
#endif

typedef enum { BYTES, FLOAT16, BFLOAT16, FLOAT32, FLOAT64 } element_kind;

/* What one output should hold. BYTES must be equal. */
typedef struct {
    const char *name;
    element_kind kind;
    const void *actual, *expected;
    size_t count;
    double relative, absolute;
} expectation;

static double half_value(uint16_t code, int fraction_bits) {
    const int top = 0x7fff >> fraction_bits, exponent = (code & 0x7fff) >> fraction_bits;
    const int fraction = code & ((1 << fraction_bits) - 1);
    double value = fraction + (exponent ? 1 << fraction_bits : 0);
    if (exponent == top)
        value = fraction ? NAN : INFINITY;
    else
        value = ldexp(value, (exponent ? exponent : 1) - top / 2 - fraction_bits);
    return code & 0x8000 ? -value : value;
}

static double element_value(element_kind kind, const void *data, size_t i) {
    switch (kind) {
    case FLOAT16:
        return half_value(((const uint16_t *)data)[i], 10);
    case BFLOAT16:
        return half_value(((const uint16_t *)data)[i], 7);
    case FLOAT32:
        return ((const float *)data)[i];
    case FLOAT64:
        return ((const double *)data)[i];
    default:
        return ((const unsigned char *)data)[i];
    }
}

static int is_met(const expectation *output, int call) {
    for (size_t i = 0; i < output->count; i++) {
        const double got = element_value(output->kind, output->actual, i);
        const double wanted = element_value(output->kind, output->expected, i);
        const double allowed = output->absolute + output->relative * fabs(wanted);
        if (got == wanted || (isnan(got) && isnan(wanted)) ||
            (isfinite(wanted) && fabs(got - wanted) <= allowed))
            continue;
        printf("FAILED: in call %d, %s %lu of %s is %g, where %g is expected\n", call,
               output->kind == BYTES ? "byte" : "element", (unsigned long)i, output->name, got,
               wanted);
        return 0;
    }
    return 1;
}

static int is_ok(int status, const char *step) {
    static const char *const problems[] = {"", "this CPU lacks the target's instructions",
                                           "the weights were refused", "an index was out of range"};
    if (status != INGOT_OK)
        printf("FAILED: in %s, %s\n", step, problems[status]);
    return status == INGOT_OK;
}

/* Doubles the number of runs until they last long enough. Prints integers, as any printf can. */
static void print_time(int (*run)(void)) {
    for (unsigned long runs = 1; runs <= 1ul << 24; runs *= 2) {
        const double began = (double)TICKS();
        for (unsigned long i = 0; i < runs && began >= 0; i++)
            run();
        const double microseconds = ((double)TICKS() - began) * 1e6 / TICKS_PER_SECOND;
        if (microseconds > 500.0 * TIMING_MILLISECONDS) {
            const double each = microseconds / (double)runs;
            printf("%lu.%02lu us a run, over %lu runs\n", (unsigned long)each,
                   (unsigned long)(fmod(each, 1) * 100), runs);
            return;
        }
        if (microseconds <= 0 && runs >= 1ul << 20)
            break;
    }
    printf("not timed: the clock does not run\n");
}
