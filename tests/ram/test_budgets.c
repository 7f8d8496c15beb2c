/* What --ram and --share-io promise: the total, the refusal, the reports and the interface. */
#include <string.h>
#include <unistd.h>

#include "tests/support/suite.h"
#include "tests/support/toolchains.h"

const char *const suite_name = "ram/budgets";

/* A 256-byte picture, 784 bytes of responses, 196 of peaks and 4 scores. */
#define MODEL STRIPES " --target portable"
#define TILED MODEL " --share-io --ram 700"

static json_t *info(const char *arguments) {
    const Outcome outcome = shell("$INGOT info %s --json", arguments);
    assert_status(outcome, 0);
    return json_output(outcome);
}

static json_int_t number(const json_t *object, const char *key) {
    ck_assert(json_is_integer(json_object_get(object, key)));
    return json_integer_value(json_object_get(object, key));
}

static size_t chain_count(const json_t *summary) {
    return json_array_size(json_object_get(summary, "chains"));
}

/* 16 by 64 sums, which become floats where they lie, and then their maximum. */
START_TEST(a_loop_changes_the_type_in_place) {
    write_temporary("sums.xml",
                    "<graph><input name='x' type='int8' shape='16 4'/>"
                    "<input name='w' type='int8' shape='4 64'/>"
                    "<node op='MatMulInteger' inputs='x w' outputs='sums'/>"
                    "<node op='Cast' inputs='sums' outputs='reals' to='1'/>"
                    "<node op='Softmax' inputs='reals' outputs='shares'/>"
                    "<node op='ReduceMax' inputs='shares' outputs='y'/><output name='y'/></graph>");
    ck_assert_int_lt(number(info("$T/sums.xml --target portable"), "scratch_bytes"), 6000);
    assert_status(shell("$INGOT verify $T/sums.xml --target portable --engine cc"), 0);
}
END_TEST

START_TEST(the_total_counts_inputs_and_outputs) {
    const json_t *apart = info(MODEL), *shared = info(MODEL " --share-io");
    ck_assert_int_eq(number(apart, "io_bytes"), 256 + 4);
    ck_assert_int_eq(number(apart, "ram_bytes"), number(apart, "scratch_bytes") + 8 + 260);
    ck_assert_int_eq(number(shared, "ram_bytes"), number(shared, "scratch_bytes") + 8);
    ck_assert_int_lt(number(shared, "ram_bytes"), number(apart, "ram_bytes"));
    write_temporary("total.lua", "rule 'total' { stage = 'planned', graph = function(g)\n"
                                 "  expect(false, 'total %d;', g.ram_bytes) end }");
    assert_contains(shell("$INGOT check " MODEL " --rules $T/total.lua").errors,
                    format_string(test_context(), "total %d;", (int)number(apart, "ram_bytes")));
}
END_TEST

START_TEST(the_peak_is_within_the_scratch) {
    const json_t *summary = info(_i ? TILED : MODEL);
    const json_int_t peak = number(json_object_get(summary, "peak"), "bytes");
    ck_assert_int_le(peak, number(summary, "scratch_bytes"));
    ck_assert_int_ge(peak, _i ? 256 : 784);
}
END_TEST

START_TEST(only_a_tight_budget_tiles) {
    const json_t *whole = info(MODEL " --share-io --ram 1K"), *tiled = info(TILED);
    ck_assert_uint_eq(chain_count(whole), 0);
    ck_assert_uint_eq(chain_count(tiled), 1);
    ck_assert_int_le(number(tiled, "ram_bytes"), 700);
    ck_assert_int_eq(number(tiled, "macs"), number(whole, "macs") + number(tiled, "extra_macs"));
    assert_contains(shell("$INGOT info " TILED).output, "extra MACs");
    assert_contains(shell("$INGOT info " TILED " --html").output, "tiled to fit");
}
END_TEST

START_TEST(a_refusal_gives_a_budget_that_is_met) {
    Outcome outcome = shell("$INGOT compile " MODEL " --ram 300 -o $T/m.c");
    assert_status(outcome, 1);
    assert_contains(outcome.errors, "tflite.Conv \"detect\"");
    assert_contains(outcome.errors, "--share-io");
    ck_assert_int_ne(access(temporary_path("m.c"), F_OK), 0);
    const long least = (long)number_after(outcome.errors, "found is ");
    assert_status(shell("$INGOT verify " MODEL " --ram %ld", least), 0);
}
END_TEST

START_TEST(narrowed_weights_are_held_to_the_budget) {
    const char *command = "$INGOT quantize " FASHION " --scheme weights-int8 -o $T/q.xml";
    Outcome outcome = shell("%s --ram 100", command);
    assert_status(outcome, 1);
    assert_contains(outcome.errors, "the least RAM");
    ck_assert_int_ne(access(temporary_path("q.xml"), F_OK), 0);
    assert_status(shell("%s --ram 1M", command), 0);
}
END_TEST

static const char *const bad_budgets[] = {"0", "-5", "K", "1.5M", "12KB", "99999999999999999999"};

START_TEST(a_bad_budget_is_a_usage_error) {
    Outcome outcome = shell("$INGOT info " MODEL " --ram=%s", bad_budgets[_i]);
    assert_status(outcome, 2);
    assert_contains(outcome.errors, "a number of bytes");
}
END_TEST

#define SQUEEZED FASHION " --share-io --ram 24K"

static const char *const first_runs[] = {TILED, SQUEEZED " --weights external",
                                         "examples/gru/model.xml --share-io"};

START_TEST(the_first_run_is_clean_and_passes) {
    assert_status(shell("$INGOT compile %s --main -o $T/m.c", first_runs[_i]), 0);
    Outcome outcome = shell("cd $T && cc " STRICT_C99 " -O1 '-DINGOT_CLOCK()=0' "
                            "-DINGOT_CLOCKS_PER_SECOND=1 m.c m_main.c -lm -o m && ./m");
    assert_status(outcome, 0);
    assert_contains(outcome.output, "passed");
}
END_TEST

static const char *const others[] = {SQUEEZED " --threads 2", SQUEEZED " --target neon",
                                     FASHION " --ram 36K --half-weights"};

START_TEST(tiling_goes_with_other_options) {
    ck_assert_uint_gt(chain_count(info(others[_i])), 0);
    assert_status(shell("$INGOT verify %s %s", others[_i], _i == 2 ? "--atol 0.01" : ""), 0);
}
END_TEST

/* An input that is also an output and the next state, a packed port, and an output of varying size.
 */
START_TEST(awkward_ports_can_be_shared) {
    write_temporary("ports.xml",
                    "<graph name='ports'><input name='x' type='float32' shape='9'/>"
                    "<input name='unused' type='int8' shape='3'/>"
                    "<input name='nibbles' type='int4' shape='5'/>"
                    "<input name='last' type='float32' shape='9'/>"
                    "<node op='Relu' inputs='x' outputs='next'/>"
                    "<node op='Sub' inputs='x last' outputs='change'/>"
                    "<node op='NonZero' inputs='next' outputs='places'/>"
                    "<node op='Identity' inputs='next' outputs='copy'/>"
                    "<output name='change'/><output name='places'/><output name='next'/>"
                    "<output name='copy'/><output name='x'/><output name='nibbles'/></graph>");
    assert_status(shell("$INGOT verify $T/ports.xml --state last=next --share-io --engine %s",
                        _i ? "cc" : "tcc"),
                  0);
}
END_TEST

/* The layers of fixed size are tiled, whatever the others' sizes. */
START_TEST(a_ranged_input_leaves_other_layers_to_be_tiled) {
    write_temporary(
        "ranged.xml",
        "<graph name='ranged'><input name='x' type='float32' shape='1 1 64 16'/>"
        "<input name='w' type='float32' shape='8 1 3 3'/>"
        "<input name='queries' type='float32' shape='N 8 1 1'/>"
        "<node op='Conv' inputs='x w' outputs='features'/>"
        "<node op='GlobalMaxPool' inputs='features' outputs='peaks'/>"
        "<node op='Mul' inputs='queries peaks' outputs='y'/><output name='y'/></graph>");
    const char *arguments = "$T/ranged.xml --dim N=1..5 --target portable --ram 8K";
    ck_assert_uint_eq(chain_count(info(arguments)), 1);
    assert_status(shell("$INGOT verify %s", arguments), 0);
}
END_TEST

/* 64 KiB lie between the convolutions, and so does the transposing of the second one's weights. */
START_TEST(weights_that_are_inputs_do_not_break_a_chain) {
    write_temporary("signal.xml",
                    "<graph name='signal'><input name='x' type='float32' shape='1 1 1021'/>"
                    "<input name='a' type='float32' shape='16 1 9'/>"
                    "<input name='b' type='float32' shape='4 16 5'/>"
                    "<node op='Conv' inputs='x a' outputs='wide' pads='4 4'/>"
                    "<node op='Conv' inputs='wide b' outputs='narrow' pads='2 2'/>"
                    "<node op='GlobalAveragePool' inputs='narrow' outputs='y'/>"
                    "<output name='y'/></graph>");
    assert_status(shell("$INGOT verify $T/signal.xml --share-io --ram 16K --target neon"), 0);
}
END_TEST

/* The two signed squares become equal nests, with one body between them. */
START_TEST(a_repeated_activation_is_planned) {
    write_temporary("twice.xml", "<graph name='twice'><input name='a' type='float32' shape='64'/>"
                                 "<input name='b' type='float32' shape='64'/>"
                                 "<node op='Abs' inputs='a' outputs='p'/>"
                                 "<node op='Abs' inputs='b' outputs='q'/>"
                                 "<node op='Mul' inputs='a p' outputs='y'/>"
                                 "<node op='Mul' inputs='b q' outputs='z'/>"
                                 "<output name='y'/><output name='z'/></graph>");
    assert_status(shell("$INGOT verify $T/twice.xml --ram 1M"), 0);
    assert_status(shell("$INGOT check $T/twice.xml --ram 100"), 1);
}
END_TEST

static const struct {
    const char *model, *options;
    json_int_t bytes;
} boards[] = {
    {"models/tiny_vww_int8", "--share-io", 36000},
    {"models/tiny_vww_int8", "", 49152},
    {"models/tiny_ic_int8", "--share-io", 24000},
    {"faults/slow/mobilenet_144_qdq/model.onnx", "--share-io --integer-only", 96 * 1024},
};

START_TEST(real_models_fit) {
    if (!have_shared())
        return;
    const char *arguments =
        format_string(test_context(), "../shared/%s %s --ram %d", boards[_i].model,
                      boards[_i].options, (int)boards[_i].bytes);
    const char *for_board = format_string(test_context(), "%s --target cortex-m-dsp", arguments);
    ck_assert_int_le(number(info(for_board), "ram_bytes"), boards[_i].bytes);
    assert_status(shell("$INGOT verify %s --target portable", arguments), 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_loop_changes_the_type_in_place);
    tcase_add_test(tests, the_total_counts_inputs_and_outputs);
    tcase_add_loop_test(tests, the_peak_is_within_the_scratch, 0, 2);
    tcase_add_test(tests, only_a_tight_budget_tiles);
    tcase_add_test(tests, a_refusal_gives_a_budget_that_is_met);
    tcase_add_test(tests, narrowed_weights_are_held_to_the_budget);
    tcase_add_loop_test(tests, a_bad_budget_is_a_usage_error, 0, COUNT_OF(bad_budgets));
    tcase_add_loop_test(tests, the_first_run_is_clean_and_passes, 0, COUNT_OF(first_runs));
    tcase_add_loop_test(tests, tiling_goes_with_other_options, 0, COUNT_OF(others));
    tcase_add_loop_test(tests, awkward_ports_can_be_shared, 0, 2);
    tcase_add_test(tests, a_ranged_input_leaves_other_layers_to_be_tiled);
    tcase_add_test(tests, weights_that_are_inputs_do_not_break_a_chain);
    tcase_add_test(tests, a_repeated_activation_is_planned);
    tcase_add_loop_test(tests, real_models_fit, 0, COUNT_OF(boards));
}
