/* The ways in which the emitted file holds its weights. */
#include <stdlib.h>
#include <string.h>

#include "tests/codegen/toolchains.h"
#include "tests/support/suite.h"

const char *const suite_name = "codegen/weights";

/* y = (x w + b) * gain, where w is [2 2]. */
static void write_layer(const char *name, const char *activation, const char *w, const char *b,
                        const char *gain) {
    write_temporary(
        name,
        format_string(
            test_context(),
            "<graph name='layer'><input name='x' type='float32' shape='1 2'/>"
            "<parameter name='w' type='float32' shape='2 2'>%s</parameter>"
            "<parameter name='b' type='float32' shape='2'>%s</parameter>"
            "<parameter name='gain' type='float32' shape=''>%s</parameter>"
            "<node op='Gemm' inputs='x w b' outputs='sum'/><node op='%s' inputs='sum' outputs='a'/>"
            "<node op='Mul' inputs='a gain' outputs='y'/><output name='y'/></graph>",
            w, b, gain, activation));
}

START_TEST(external_weights_are_checked_and_replaced) {
    /* The first values invite optimisations that the retrained ones would not survive. */
    write_layer("own.xml", "Relu", "1 0 0 1", "0 0", "1");
    write_layer("retrained.xml", "Relu", "1 2 3 4", "1 -1", "2");
    write_layer("foreign.xml", "Sigmoid", "1 0 0 1", "0 0", "1");
    Outcome outcome = shell("$INGOT convert $T/retrained.xml -o $T/saved.xml >&2\n"
                            "for name in own foreign; do\n"
                            "  $INGOT compile $T/$name.xml -o $T/$name.c --name m --weights "
                            "external --target portable >&2\n"
                            "done\n"
                            "$INGOT compile $T/own.xml --record $T/saved.safetensors -o $T/m.c "
                            "--weights external --target portable >&2 &&\n"
                            "cmp $T/own.c $T/m.c && cmp $T/own.h $T/m.h &&\n"
                            "cc " SANITIZED " -I$T $T/own.c tests/codegen/loader.c -o $T/m -lm &&\n"
                            "$T/m $T/own.weights $T/foreign.weights $T/m.weights");
    assert_status(outcome, 0);
    ck_assert_str_eq(outcome.output, "201 1816\n");
}
END_TEST

static const char *const forms[] = {"array", "string", "external"};

START_TEST(every_form_gives_the_result) {
    assert_status(
        shell("$INGOT verify " MIXED " " STRIPES " --weights %s --target portable", forms[_i]), 0);
}
END_TEST

/* Bytes that end strings or make trigraphs, digits after escapes, and what has no plain literal. */
START_TEST(awkward_values_survive) {
    write_temporary(
        "m.xml",
        "<graph><input name='i' type='int64' shape='16'/>"
        "<constant name='u' type='uint8' shape='12'>63 63 47 34 92 0 48 10 57 255 55 13</constant>"
        "<constant name='f' type='float32' shape='6'>inf -inf nan -0 1e-45 3.4028235e38</constant>"
        "<constant name='l' type='int64' shape='2'>-9223372036854775808 "
        "9223372036854775807</constant>"
        "<node op='Gather' inputs='u i' outputs='a'/><node op='Gather' inputs='f i' outputs='b'/>"
        "<node op='Gather' inputs='l i' outputs='c'/><output name='a'/><output name='b'/>"
        "<output name='c'/><output name='u'/><output name='f'/><output name='l'/></graph>");
    assert_status(shell("$INGOT verify $T/m.xml --weights %s --target portable --rtol 0 --atol 0 "
                        "--cc 'cc -O0 " STRICT_C99 "'",
                        forms[_i]),
                  0);
}
END_TEST

START_TEST(weights_go_to_the_named_section) {
    Outcome outcome =
        shell("$INGOT compile " FASHION " -o $T/m.c --target portable --weights %s >$T/sizes &&\n"
              "cc -c $T/m.c -o $T/m.o '-DM_WEIGHTS_ATTR=__attribute__((section(\".flash\")))' &&\n"
              "objdump -t $T/m.o | grep m_weights_ | awk '{ print $4 }' | uniq",
              forms[_i]);
    ck_assert_str_eq(outcome.output, ".flash\n");
}
END_TEST

static long weight_bytes(const char *model, const char *options) {
    Outcome outcome = shell("$INGOT compile %s -o $T/m.c --target neon %s", model, options);
    assert_contains(outcome.output, "weights ");
    return strtol(strstr(outcome.output, "weights ") + strlen("weights "), NULL, 10);
}

START_TEST(half_weights_halve_the_file) {
    ck_assert_int_lt(100 * weight_bytes(FASHION, "--half-weights"), 51 * weight_bytes(FASHION, ""));
    assert_status(shell("$INGOT verify " FASHION " --half-weights"), 0);
}
END_TEST

/* Whole numbers up to 2,048 are float16 values, and so are their multiples by powers of two. */
static const struct {
    const char *unit;
    bool is_halved;
} scales[] = {{"1", true},
              {"5.9604644775390625e-8", true},
              {"1048576", false},
              {"9.313225746154785e-10", false}};

START_TEST(half_weights_are_exact_where_they_can_be) {
    const char *model = write_temporary(
        "m.xml", format_string(test_context(),
                               "<graph><input name='i' type='int64' shape='5 1'/>"
                               "<constant name='first' type='float32' shape=''>-900</constant>"
                               "<constant name='end' type='float32' shape=''>1148</constant>"
                               "<constant name='one' type='float32' shape=''>1</constant>"
                               "<constant name='unit' type='float32' shape=''>%s</constant>"
                               "<constant name='shape' type='int64' shape='2'>2 1024</constant>"
                               "<node op='Range' inputs='first end one' outputs='ramp'/>"
                               "<node op='Mul' inputs='ramp unit' outputs='flat'/>"
                               "<node op='Reshape' inputs='flat shape' outputs='table'/>"
                               "<node op='Gather' inputs='table i' outputs='rows'/>"
                               "<node op='Cast' inputs='i' outputs='real' to='1'/>"
                               "<node op='Concat' inputs='real real' outputs='x' axis='1'/>"
                               "<node op='MatMul' inputs='x table' outputs='sums'/>"
                               "<output name='rows'/><output name='sums'/></graph>",
                               scales[_i].unit));
    ck_assert_int_eq(weight_bytes(model, "--half-weights") < weight_bytes(model, "") * 3 / 4,
                     scales[_i].is_halved);
    assert_status(shell("$INGOT verify %s --half-weights --rtol 0 --atol 0", model), 0);
    Outcome external =
        shell("$INGOT compile %s -o $T/m.c --half-weights --weights external", model);
    assert_status(external, atof(scales[_i].unit) > 1);
}
END_TEST

START_TEST(half_weights_reach_into_loops) {
    assert_status(shell("$INGOT verify " MIXED " --half-weights --rtol 0.05"), 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, external_weights_are_checked_and_replaced);
    tcase_add_loop_test(tests, every_form_gives_the_result, 0, COUNT_OF(forms));
    tcase_add_loop_test(tests, awkward_values_survive, 0, COUNT_OF(forms));
    tcase_add_loop_test(tests, weights_go_to_the_named_section, 0, 2);
    tcase_add_test(tests, half_weights_halve_the_file);
    tcase_add_loop_test(tests, half_weights_are_exact_where_they_can_be, 0, COUNT_OF(scales));
    tcase_add_test(tests, half_weights_reach_into_loops);
}
