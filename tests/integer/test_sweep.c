/* Compares the integer kernels of every target with the evaluator, on the seeded nodes of
 * sweep.lua. SWEEP_ROUNDS repeats each test with other seeds. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "codegen/codegen.h"
#include "tests/support/suite.h"
#include "tests/support/toolchains.h"

const char *const suite_name = "integer kernels";

/* How many kinds of node sweep.lua has, and the most input that one needs. */
enum { KINDS = 20, INPUT_SIZE = 200000 };

typedef struct {
    const char *target, *options;
    const char *programs[2];
    bool needs_host;
    int nodes_of_each_kind;
} Build;

#define AARCH64(flags)                                                                             \
    "--cc 'aarch64-linux-gnu-gcc -static " flags "' --runner 'qemu-aarch64 -cpu max'", {           \
        "aarch64-linux-gnu-gcc", "qemu-aarch64"                                                    \
    }

#define EMULATED "'cc " EMULATE_AVX512 "'"

#define ON_BOARD(name, cc)                                                                         \
    "--cc '" cc "' --runner 'examples/cortex-m/board " name " run'", {                             \
        "arm-none-eabi-gcc", "qemu-system-arm"                                                     \
    }
#define GCC(name, flags) ON_BOARD(name, "examples/cortex-m/board " name " cc " flags)
#define CLANG(name, flags) ON_BOARD(name, "tests/integer/clang_board " name " " flags)

/* Without optimisation each kernel is compiled once, which leaves time for more shapes. */
static const Build builds[] = {
    {"native", "", {NULL}, false, 12},
    {"native", "--threads 3", {NULL}, false, 3},
    {"native", "--optimize memory", {NULL}, false, 6},
    {"portable", "", {NULL}, false, 3},
    {"portable", "--engine cc", {"cc"}, false, 1},
    {"portable",
     "--optimize memory --cc 'cc -O0 -fsanitize=address,undefined -fno-sanitize-recover'",
     {"cc"},
     false,
     3},
    {"avx2", "--engine cc", {"cc"}, true, 1},
    {"avx512", "--engine cc", {"cc"}, true, 1},
    {"avx512", "--cc " EMULATED, {"cc"}, false, 2},
    {"neon", AARCH64("-O0"), false, 2},
    {"neon-dotprod", AARCH64("-O0"), false, 2},
    {"neon-i8mm", AARCH64("-O2"), false, 1},
    {"neon-i8mm", "--engine tcc", {NULL}, false, 1},
    {"armv7-neon",
     "--cc 'arm-linux-gnueabihf-gcc -static -O0' --runner qemu-arm",
     {"arm-linux-gnueabihf-gcc", "qemu-arm"},
     false,
     2},
    {"portable", GCC("m0plus", "-Os"), false, 1},
    {"cortex-m-dsp", "", {NULL}, false, 3},
    {"cortex-m-dsp", GCC("m4", "-O2"), false, 2},
    {"cortex-m-dsp", "--optimize memory " CLANG("m4", "-Os"), false, 1},
    {"helium", "--optimize memory", {NULL}, false, 3},
    {"helium", GCC("m55", "-O2"), false, 2},
    {"helium", CLANG("m55", "-O2"), false, 1},
};

static bool can_run(const Build *build) {
    if (build->needs_host && !host_runs_target(build->target))
        return false;
    for (size_t i = 0; i < COUNT_OF(build->programs); i++)
        if (build->programs[i] && !have_program(build->programs[i]))
            return false;
    return true;
}

/* Each node and its output are named after its seed. */
static void write_sweep(int first, int count, bool large) {
    static const char *const types[] = {"int8", "uint8", "int16"};
    FILE *file = fopen(temporary_path("sweep.xml"), "w");
    ck_assert_ptr_nonnull(file);
    fputs("<graph name=\"sweep\">\n", file);
    for (size_t i = 0; i < COUNT_OF(types); i++)
        fprintf(file, "<input name=\"%s\" type=\"%s\" shape=\"%d\"/>\n", types[i], types[i],
                INPUT_SIZE);
    for (int seed = first; seed < first + count; seed++)
        fprintf(file,
                "<node op=\"test.Sweep\" name=\"%d\" inputs=\"int8 uint8 int16\" outputs=\"%d\" "
                "seed=\"%d\" large=\"%d\"/>\n<output name=\"%d\"/>\n",
                seed, seed, seed, large, seed);
    fputs("</graph>\n", file);
    ck_assert_int_eq(fclose(file), 0);
}

#define SWEEP "$T/sweep.xml --rules tests/integer/sweep.lua"

START_TEST(kernels_match_the_evaluator) {
    const Build *build = &builds[_i % COUNT_OF(builds)];
    if (!can_run(build))
        return;
    write_sweep(_i * 1000, build->nodes_of_each_kind * KINDS, false);
    assert_verifies(shell("$INGOT verify " SWEEP " --target %s %s", build->target, build->options));
}
END_TEST

static const Build amx_builds[] = {
    {"avx512", "", {NULL}, true, 40},
    {"avx512", "--threads 3", {NULL}, true, 10},
    {"avx512", "--engine cc", {"cc"}, true, 6},
    {"avx512", "--cc 'cc -O0 -DINGOT_NO_AMX'", {"cc"}, true, 4},
    {"avx512", "--cc " EMULATED, {"cc"}, false, 6},
};

START_TEST(large_layers_match_the_evaluator) {
    const Build *build = &amx_builds[_i % COUNT_OF(amx_builds)];
    if (!can_run(build))
        return;
    write_sweep(_i * 1000, build->nodes_of_each_kind, true);
    assert_contains(shell("$INGOT info " SWEEP " --workloads --target avx512").output,
                    "integer_amx");
    assert_verifies(shell("$INGOT verify " SWEEP " --target avx512 %s", build->options));
}
END_TEST

static void write_ranged(void) {
    write_temporary("sweep.xml", "<graph><input name='a' type='uint8' shape='N 301'/>"
                                 "<input name='b' type='int8' shape='N 304'/>"
                                 "<input name='c' type='int16' shape='N 300'/>"
                                 "<node op='test.Ranged' inputs='a' outputs='v' seed='0'/>"
                                 "<node op='test.Ranged' inputs='a' outputs='w' seed='1'/>"
                                 "<node op='test.Ranged' inputs='b' outputs='x' seed='2'/>"
                                 "<node op='test.Ranged' inputs='b' outputs='y' seed='3'/>"
                                 "<node op='test.Ranged' inputs='c' outputs='z' seed='4'/>"
                                 "<output name='v'/><output name='w'/><output name='x'/>"
                                 "<output name='y'/><output name='z'/></graph>");
}

static const Build ranged_builds[] = {
    {"native", "--dim N=1..9", {NULL}, false, 0},
    {"native", "--dim N=1..70 --threads 3", {NULL}, false, 0},
    {"avx2", "--dim N=1..23 --engine cc", {"cc"}, true, 0},
    {"avx2",
     "--dim N=1..16 --cc 'cc -O0 -fsanitize=address,undefined -fno-sanitize-recover'",
     {"cc"},
     true,
     0},
    {"avx512", "--dim N=1..9 --cc " EMULATED, {"cc"}, false, 0},
    {"neon", "--dim N=1..16 " AARCH64("-O2"), false, 0},
    {"armv7-neon",
     "--dim N=1..16 --cc 'arm-linux-gnueabihf-gcc -static -O0' --runner qemu-arm",
     {"arm-linux-gnueabihf-gcc", "qemu-arm"},
     false,
     0},
};

START_TEST(ranged_rows_match_the_evaluator) {
    const Build *build = &ranged_builds[_i];
    if (!can_run(build))
        return;
    write_ranged();
    assert_verifies(shell("$INGOT verify " SWEEP " --target %s %s", build->target, build->options));
}
END_TEST

/* Words are quicker for many rows, so it takes a range with a single row to keep the bytes. */
static const struct {
    const char *rows, *kernel;
    bool shrinks;
} ranged_choices[] = {
    {"1..64", "integer_words_by_bytes(&p", true},
    {"16..64", "integer_words(&p", false},
    {"64", "integer_words(&p", false},
};

START_TEST(a_decoder_keeps_its_weights_in_bytes) {
    write_temporary("sweep.xml", "<graph><input name='x' type='uint8' shape='N 301'/>"
                                 "<node op='test.Ranged' inputs='x' outputs='y' seed='0'/>"
                                 "<output name='y'/></graph>");
    const Outcome outcome = shell("$INGOT compile " SWEEP " --target avx2 --dim N=%s -o $T/m.c &&\n"
                                  "grep -e '(&p' -e '[.]few = ' $T/m.c",
                                  ranged_choices[_i].rows);
    assert_status(outcome, 0);
    assert_contains(outcome.output, ranged_choices[_i].kernel);
    ck_assert((strstr(outcome.output, "_by_bytes") != NULL) == ranged_choices[_i].shrinks);
    ck_assert((strstr(outcome.output, ".few = ") != NULL) == ranged_choices[_i].shrinks);
}
END_TEST

static const struct {
    const char *options, *kernels[11];
} reached[] = {
    {"--target avx2",
     {"integer_words_by_bytes", "integer_depthwise", "integer_pool", "integer_lookup",
      "integer_add_double", "integer_add_float", "integer_add_fused", "integer_multiply",
      "integer_bilinear", "integer_short_sums"}},
    {"--target neon-i8mm",
     {"integer_matrices", "integer_bytes", "integer_words", "integer_depthwise_bytes"}},
    {"--optimize memory", {"integer_direct_int8", "integer_direct_float"}},
    {"--target cortex-m-dsp",
     {"integer_compact ", "integer_compact_depthwise", "integer_compact_long", "integer_logistic"}},
};

START_TEST(the_sweep_reaches_every_kernel) {
    write_sweep(0, 12 * KINDS, false);
    Outcome outcome = shell("$INGOT info " SWEEP " --workloads %s", reached[_i].options);
    assert_status(outcome, 0);
    for (const char *const *kernel = reached[_i].kernels; *kernel; kernel++)
        assert_contains(outcome.output, *kernel);
}
END_TEST

START_TEST(tables_on_lines_are_computed) {
    write_sweep(0, 12 * KINDS, false);
    assert_status(shell("$INGOT compile " SWEEP " --target avx2 -o $T/m.c &&\n"
                        "grep -q 'line_count = 1' $T/m.c && grep -q 'line_count = 2' $T/m.c"),
                  0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, tables_on_lines_are_computed);
    const char *chosen = getenv("SWEEP_ROUNDS");
    int rounds = chosen ? (int)strtol(chosen, NULL, 10) : 1;
    tcase_add_loop_test(tests, kernels_match_the_evaluator, 0, rounds * (int)COUNT_OF(builds));
    tcase_add_loop_test(tests, large_layers_match_the_evaluator, 0,
                        rounds * (int)COUNT_OF(amx_builds));
    tcase_add_loop_test(tests, ranged_rows_match_the_evaluator, 0, COUNT_OF(ranged_builds));
    tcase_add_loop_test(tests, a_decoder_keeps_its_weights_in_bytes, 0, COUNT_OF(ranged_choices));
    tcase_add_loop_test(tests, the_sweep_reaches_every_kernel, 0, COUNT_OF(reached));
}
