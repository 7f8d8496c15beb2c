/* Where int has 16 bits and double 32, the emitted file is right, or it does not build.
 * `make toolchains` runs every XML case so. */
#include <string.h>

#include "tests/support/suite.h"
#include "tests/support/toolchains.h"

const char *const suite_name = "codegen/narrow int";

static const char *verdict(const char *model) {
    return shell("tests/codegen/avr/run.sh $INGOT $T %s", model).output;
}

static bool have_avr(void) {
    return have_program("avr-gcc") && have_program("simavr");
}

static const char *const models[] = {
    STRIPES,
    "tests/codegen/avr/rarities.xml",
    INFINITE,
    "tests/cases/traps/sixteen_bit_int.xml",
    "tests/cases/tflite/blocks.xml",
    "tests/cases/quantization/qdq_convolution.xml",
    "tests/cases/quantization/qdq_elementwise.xml",
    "tests/cases/converted/sized_convolved.xml",
    "tests/cases/converted/sized_dense.xml --half-weights",
    "tests/cases/rewrites/channel_shuffle.xml",
    "tests/cases/rewrites/layer_norm.xml",
    "tests/cases/codegen/interleaved_loops.xml",
    "tests/cases/control/trip_count_in_the_state.xml",
};

START_TEST(runs_on_an_avr) {
    if (have_avr())
        ck_assert_str_eq(verdict(models[_i]), "passed\n");
}
END_TEST

#define PICTURE "<input name='x' type='float32' shape='1 1 4 4'/>"

static const struct {
    const char *graph, *message;
} misfits[] = {
    {"<input name='x' type='int8' shape='32768'/><node op='Neg' inputs='x' outputs='y'/>",
     "has a size of 32768,"},
    /* It would wrap to a stride of 1. */
    {PICTURE "<node op='MaxPool' inputs='x' outputs='y' kernel_shape='2 2' strides='1 65537'/>",
     "has a size of 65537,"},
    /* Only the loop is long. */
    {"<input name='x' type='int32' shape='1'/><constant name='n' type='int64' shape='1'>40000"
     "</constant><node op='Expand' inputs='x n' outputs='many'/>"
     "<node op='ReduceSum' inputs='many' outputs='y'/>",
     "has a size of 40000,"},
    {PICTURE "<node op='Cast' inputs='x' outputs='y' to='10'/>", "needs a double of 64 bits"},
};

START_TEST(what_does_not_fit_stops_the_build) {
    if (!have_avr())
        return;
    write_temporary("m.xml", format_string(test_context(), "<graph>%s<output name='y'/></graph>",
                                           misfits[_i].graph));
    const char *text = verdict("$T/m.xml");
    assert_contains(text, "refused: ");
    assert_contains(text, misfits[_i].message);
    assert_status(shell("cc " STRICT_C99 " -fsyntax-only $T/m.c"), 0);
}
END_TEST

/* These two reach the kernels that no model above uses. */
START_TEST(no_kernel_narrows_a_number_unasked) {
    if (!have_avr())
        return;
    const Outcome outcome = shell(
        "{ echo runtime/vector/portable.h; find runtime -name '*.h' ! -path '*/vector/*' | sort; } "
        "|\n"
        "  sed 's/.*/#include \"&\"/' > $T/all.c &&\n"
        "LC_ALL=C avr-gcc -mmcu=atmega1284p -std=c99 -Wall -Wextra -pedantic -Wconversion \\\n"
        "  -Wno-sign-conversion -Wno-float-conversion -I. -fsyntax-only $T/all.c 2> $T/log &&\n"
        "! grep warning $T/log | grep -vE \"from 'int'|to '(double|float)'\"");
    assert_status(outcome, 0);
}
END_TEST

START_TEST(no_kernel_shifts_a_plain_one_far) {
    /* Sub-byte elements are packed with shifts of less than 8. */
    const Outcome outcome = shell("grep -rnE '(^|[ (])[0-9]+u? << ([^0-9]|1[5-9]|[2-9][0-9])' "
                                  "runtime --exclude-dir=vector |\n"
                                  "  grep -vE '^runtime/generated.h:.*1 << \\(?bits'");
    ck_assert_msg(!*outcome.output, "an int may have 16 bits; write INT32_C(1) <<\n%s",
                  outcome.output);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, runs_on_an_avr, 0, COUNT_OF(models));
    tcase_add_loop_test(tests, what_does_not_fit_stops_the_build, 0, COUNT_OF(misfits));
    tcase_add_test(tests, no_kernel_narrows_a_number_unasked);
    tcase_add_test(tests, no_kernel_shifts_a_plain_one_far);
}
