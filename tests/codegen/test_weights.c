/* The ways in which the emitted file holds its weights. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/suite.h"
#include "tests/support/toolchains.h"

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

START_TEST(zeros_under_a_scatter_are_not_stored) {
    write_temporary("m.xml", "<graph><input name='x' type='float32' shape='2'/>"
                             "<constant name='size' type='int64' shape='1'>9000</constant>"
                             "<constant name='at' type='int64' shape='2 1'>7 3</constant>"
                             "<node op='ConstantOfShape' inputs='size' outputs='zeros'/>"
                             "<node op='ScatterND' inputs='zeros at x' outputs='y'/>"
                             "<output name='y'/></graph>");
    assert_status(
        shell("$INGOT verify $T/m.xml && $INGOT verify $T/m.xml --cc 'cc " STRICT_C99 "'"), 0);
    assert_contains(shell("$INGOT info $T/m.xml").output, "weights    16 bytes");
}
END_TEST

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

#define EMBED(model, folder)                                                                       \
    "mkdir -p \"$T/" folder "\" && $INGOT compile $T/" model " -o \"$T/" folder "/m.c\" "          \
    "--weights embed --main --target portable >$T/sizes && "

static const char *const embedders[] = {"gcc", "clang -I\"$T/a b,c\""};

START_TEST(embedded_weights_are_found_from_another_folder) {
    if (!have_program(_i ? "clang" : "gcc"))
        return;
    write_layer("own.xml", "Relu", "1 2 3 4", "1 -1", "2");
    Outcome outcome =
        shell(EMBED("own.xml", "a b,c") "! grep -q m_load $T/a*/m.h && %s " STRICT_C99
                                        " $T/a*/*.c -o $T/m -lm && rm $T/a*/m.weights && $T/m",
              embedders[_i]);
    assert_status(outcome, 0);
    assert_contains(outcome.output, "passed");
}
END_TEST

/* Retrained, damaged, cut short and empty. */
static const char *const mishaps[] = {
    "cp ../other/m.weights .", "printf x | dd of=m.weights bs=1 seek=65 conv=notrunc status=none",
    "truncate -s 64 m.weights", ": > m.weights"};

START_TEST(init_refuses_another_embedded_file) {
    write_layer("own.xml", "Relu", "1 2 3 4", "1 -1", "2");
    write_layer("retrained.xml", "Relu", "1 2 3 5", "1 -1", "2");
    write_temporary("start.c", "#include \"m.h\"\n"
                               "int main(void) { static m_state s; return 40 + m_init(&s); }\n");
    assert_status(shell(EMBED("own.xml", "own") EMBED(
                            "retrained.xml",
                            "other") "cd $T/own && %s && cc -I. m.c ../start.c -o m -lm && ./m",
                        mishaps[_i]),
                  42);
}
END_TEST

/* Untouched; damaged where init does not read; and cut short there. */
static const struct {
    const char *mishap;
    int status;
} table_mishaps[] = {{"true", 40},
                     {"printf x | dd of=m.weights bs=1 seek=2000001 conv=notrunc status=none", 40},
                     {"truncate -s 2000000 m.weights", 42}};

START_TEST(init_does_not_read_a_large_table) {
    write_temporary("table.xml", "<graph record='t.safetensors'>"
                                 "<input name='i' type='int64' shape='1'/>"
                                 "<parameter name='t' type='int8' shape='5000000'/>"
                                 "<node op='Gather' inputs='t i' outputs='y'/>"
                                 "<output name='y'/></graph>");
    const char *entry =
        "{\"t\":{\"dtype\":\"I8\",\"shape\":[5000000],\"data_offsets\":[0,5000000]}}";
    assert_status(shell("(printf '\\170\\0\\0\\0\\0\\0\\0\\0%%-120s' '%s' && "
                        "seq 999999 | head -c 5000000) > $T/t.safetensors",
                        entry),
                  0);
    write_temporary("start.c", "#include \"m.h\"\n"
                               "int main(void) { static m_state s; return 40 + m_init(&s); }\n");
    assert_status(shell(EMBED("table.xml", "own") "cd $T/own && %s && "
                                                  "cc -I. m.c ../start.c -o m -lm && ./m",
                        table_mishaps[_i].mishap),
                  table_mishaps[_i].status);
}
END_TEST

START_TEST(embedding_can_be_directed_or_is_refused) {
    write_layer("own.xml", "Relu", "1 2 3 4", "1 -1", "2");
    Outcome outcome = shell(
        EMBED("own.xml",
              "own") "cd $T/own && mv m.weights ../moved && "
                     "cc -c m.c '-DM_WEIGHTS_FILE=\"../moved\"' '-DM_WEIGHTS_SECTION=\".flash\"' &&"
                     "objdump -t m.o | grep m_weights_file");
    assert_contains(outcome.output, ".flash");
    assert_contains(shell("cc -U__ELF__ -U__has_embed -c $T/own/m.c -o $T/m.o").errors,
                    "cannot embed a file");
    assert_contains(shell("$INGOT compile $T/own.xml -o $T/'a\"b.c' --weights embed").errors,
                    "C cannot spell");
}
END_TEST

static const char *const forms[] = {"array", "string", "external", "embed"};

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
    return (long)number_after(outcome.output, "weights ");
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

/* A matrix of `usual`, but for a last column of zeros that ends in `last`. */
static const struct {
    const char *usual, *last, *size;
} exact_matrices[] = {
    {"1.0078125", "0x1p-100", "weights 131"},    /* bfloat16 */
    {"1.0009765625", "0x3p-24", "weights 131"},  /* float16, with a subnormal */
    {"1.0009765625", "0x3p-25", "weights 262"},  /* below its step */
    {"1.0009765625", "65536", "weights 262"},    /* beyond its range */
    {"1.0009765625", "0x1.002p0", "weights 262"} /* one digit too many */
};

START_TEST(float32_is_stored_in_halves_only_if_nothing_is_lost) {
    const double last = strtod(exact_matrices[_i].last, NULL);
    FILE *file = fopen(temporary_path("exact.xml"), "w");
    ck_assert_ptr_nonnull(file);
    fputs("<graph name='exact'><input name='x' type='float32' shape='1 256'/>"
          "<parameter name='w' type='float32' shape='256 256'>",
          file);
    for (int i = 1; i < 256 * 256; i++)
        fprintf(file, "%s ", i % 256 ? exact_matrices[_i].usual : "0");
    fprintf(file,
            "%.17g</parameter><node op='MatMul' inputs='x w' outputs='y'/>"
            "<output name='y'/></graph>",
            last);
    ck_assert_int_eq(fclose(file), 0);
    assert_contains(shell("$INGOT compile $T/exact.xml -o $T/exact.c").output,
                    exact_matrices[_i].size);
    assert_status(shell("$INGOT verify $T/exact.xml --atol 1e-35 --rtol 0.01"), 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, zeros_under_a_scatter_are_not_stored);
    tcase_add_loop_test(tests, float32_is_stored_in_halves_only_if_nothing_is_lost, 0,
                        COUNT_OF(exact_matrices));
    tcase_add_test(tests, external_weights_are_checked_and_replaced);
    tcase_add_loop_test(tests, embedded_weights_are_found_from_another_folder, 0,
                        COUNT_OF(embedders));
    tcase_add_loop_test(tests, init_refuses_another_embedded_file, 0, COUNT_OF(mishaps));
    tcase_add_loop_test(tests, init_does_not_read_a_large_table, 0, COUNT_OF(table_mishaps));
    tcase_add_test(tests, embedding_can_be_directed_or_is_refused);
    tcase_add_loop_test(tests, every_form_gives_the_result, 0, COUNT_OF(forms));
    tcase_add_loop_test(tests, awkward_values_survive, 0, COUNT_OF(forms));
    tcase_add_loop_test(tests, weights_go_to_the_named_section, 0, 2);
    tcase_add_test(tests, half_weights_halve_the_file);
    tcase_add_loop_test(tests, half_weights_are_exact_where_they_can_be, 0, COUNT_OF(scales));
    tcase_add_test(tests, half_weights_reach_into_loops);
}
