/* info, bench and graph, and a model's names staying text in all that they write. */
#include "tests/support/driver.h"

const char *const suite_name = "inspect";

#define LAYERS MODELS "layers.xml"
#define HOSTILE MODELS "hostile.xml"

static double number(const json_t *object, const char *key) {
    ck_assert_msg(json_is_number(json_object_get(object, key)), "no number \"%s\"", key);
    return json_number_value(json_object_get(object, key));
}

static double total(const json_t *array, const char *key) {
    double sum = 0;
    for (size_t index = 0; index < json_array_size(array); index++)
        sum += number(json_array_get(array, index), key);
    return sum;
}

START_TEST(info_fits_a_screen) {
    Outcome outcome = shell("$INGOT info " LAYERS " --target portable");
    assert_contains(outcome.output, "input      x: float32 [1 2 2 3]\n"
                                    "output     y: float32 [1 2 1 2]\n"
                                    "operators  Conv 2, MaxPool 1, Relu 1\n");
    assert_contains(outcome.output, "MACs       72 in ");
    ck_assert_ptr_null(strstr(outcome.output, "peak"));
    outcome = shell("$INGOT info " LAYERS " --workloads");
    assert_contains(outcome.output, "Conv \"first\", Relu \"gate\"\n");
    assert_contains(outcome.output, "live at the peak: ");
    assert_contains(outcome.output, "block/positive: float32 [1 3 2 3], from workload");
}
END_TEST

START_TEST(info_says_why_a_kernel_refused) {
    Outcome outcome = shell("$INGOT info examples/fashion/model.xml --target avx2 --workloads");
    assert_contains(outcome.output, "\n         not winograd-f32: ");
}
END_TEST

START_TEST(info_agrees_with_the_header) {
    json_t *info = json_output(shell("$INGOT info " LAYERS " --json"));
    Outcome header = shell("$INGOT compile " LAYERS " -o $T/m.c >&2 && tr -s ' ' <$T/m.h");
    const char *scratch =
        format_string(test_context(), "M_SCRATCH_SIZE %.0f", number(info, "scratch_bytes"));
    assert_contains(header.output, scratch);
    ck_assert_double_eq(total(json_object_get(info, "workloads"), "macs"), 72);
    const json_t *peak = json_object_get(info, "peak");
    ck_assert_double_le(number(peak, "bytes"), number(info, "scratch_bytes"));
    ck_assert_double_ge(total(json_object_get(peak, "live"), "bytes"), sizeof(float[3][2][3]));
}
END_TEST

START_TEST(bench_profiles_and_traces) {
    json_t *bench =
        json_output(shell("$INGOT bench " LAYERS " --runs 9 --json --trace $T/trace.json"));
    ck_assert_double_eq(number(bench, "runs"), 9);
    ck_assert_double_gt(number(bench, "min_seconds"), 0);
    ck_assert_double_ge(number(bench, "median_seconds"), number(bench, "min_seconds"));
    const json_t *workloads = json_object_get(bench, "workloads");
    ck_assert_double_eq_tol(total(workloads, "share"), 1, 1e-6);
    const json_t *events = json_object_get(json_output(shell("cat $T/trace.json")), "traceEvents");
    ck_assert_uint_eq(json_array_size(events), json_array_size(workloads));
    ck_assert_double_eq_tol(total(events, "dur"), 1e6 * total(workloads, "seconds"), 0.01);
    assert_contains(shell("$INGOT bench " LAYERS " --runs 3 --profile --engine tcc").output,
                    "the median of 3 runs");
}
END_TEST

static void assert_documented(const char *page, json_t *value) {
    const char *key;
    size_t index;
    json_t *item;
    json_array_foreach(value, index, item) {
        assert_documented(page, item);
    }
    json_object_foreach(value, key, item) {
        ck_assert_msg(strstr(page, format_string(test_context(), "`%s`", key)),
                      "docs/command.md lacks the key %s", key);
        if (strcmp(key, "operators") != 0 || json_is_array(item))
            assert_documented(page, item);
    }
}

static const char *const json_commands[] = {
    "check " MODELS "affine.xml",
    "check absent.xml",
    "verify " LAYERS " absent.xml",
    "bench " LAYERS " --engine tcc --runs 1 --profile",
    "info " LAYERS,
    "info examples/cortex-m/motion.xml",
    "ops",
};

START_TEST(json_keys_are_documented) {
    json_t *result = json_output(shell("$INGOT %s --json", json_commands[_i]));
    ck_assert(json_is_true(json_object_get(result, "ok")) == !strstr(json_commands[_i], "absent"));
    assert_documented(read_whole("docs/command.md", NULL), result);
}
END_TEST

START_TEST(flags_are_documented) {
    Outcome outcome =
        shell("$INGOT completion | grep -o ' --[a-z][a-z-]*' | sort -u | while read flag; do"
              "  grep -q -e \"\\`$flag[ \\`]\" docs/command.md && echo found >&2 ||"
              "  echo $flag; done");
    ck_assert_str_eq(outcome.output, "");
    assert_contains(outcome.errors, "found");
}
END_TEST

START_TEST(graph_has_shapes_and_boxes) {
    Outcome source = shell("$INGOT graph " LAYERS " -o $T/m.dot && cat $T/m.dot");
    assert_contains(source.output, "label=\"Conv\\nfirst\\nconstant [3 2 1 1]\\n\"");
    assert_contains(source.output, "[label=\" [1 3 2 3]\\n\"]");
    assert_contains(source.output, "subgraph cluster_w");
    Outcome fused = shell("$INGOT graph " MODELS "affine.xml --after fuse");
    assert_contains(fused.output, "subgraph cluster_n");
    assert_contains(fused.output, "label=\"mul\\n");
    Outcome outcome = shell("PATH= $INGOT graph " LAYERS " -o $T/m.svg");
    assert_status(outcome, 1);
    assert_contains(outcome.errors, "Graphviz");
    if (have_program("dot"))
        assert_contains(shell("$INGOT graph " LAYERS " -o $T/m.svg && cat $T/m.svg").output,
                        ">MaxPool</text>");
}
END_TEST

START_TEST(the_page_is_self_contained) {
    Outcome outcome = shell("$INGOT info " LAYERS " --html -o $T/m.html && cat $T/m.html");
    assert_status(outcome, 0);
    assert_contains(outcome.output, "<title>block/positive float32 [1 3 2 3]");
    assert_contains(outcome.output, "--share:100.0%\">36</span>");
    assert_contains(outcome.output, "<path ");
    ck_assert(!strstr(outcome.output, "src=") && !strstr(outcome.output, "://"));
}
END_TEST

static const char *const showing_names[] = {
    "info --workloads",
    "info --json",
    "info --html",
    "graph",
    "graph --after plan",
    "run",
    "run --seed 0",
    "bench --engine tcc --runs 1 --profile",
    "check --shape x=1",
    "verify --rtol 0 --atol 0",
    "check --json --state a=b",
};

START_TEST(names_stay_text) {
    Outcome outcome = shell("$INGOT %s " HOSTILE " 2>&1", showing_names[_i]);
    ck_assert_int_le(outcome.status, 2);
    ck_assert_ptr_null(strpbrk(outcome.output, "\033\a\xff\x9b"));
    ck_assert_ptr_null(strstr(outcome.output, "\nforged"));
    if (strstr(showing_names[_i], "--json"))
        json_output(shell("$INGOT %s " HOSTILE, showing_names[_i]));
    if (strstr(showing_names[_i], "--html")) {
        ck_assert(!strstr(outcome.output, "<script") && !strstr(outcome.output, "\"onload"));
        assert_contains(outcome.output, "&#60;script&#62;alert(2)&#60;/script&#62;&#38;amp;");
    }
}
END_TEST

START_TEST(names_stay_text_through_graphviz) {
    if (!have_program("dot"))
        return;
    Outcome outcome = shell("$INGOT graph " HOSTILE " -o $T/m.svg && cat $T/m.svg");
    assert_status(outcome, 0);
    ck_assert_str_eq(outcome.errors, "");
    assert_contains(outcome.output, ">&quot;];evil[label=&quot;\\</text>");
    assert_contains(outcome.output, "&lt;/script&gt;&amp;amp;</text>");
}
END_TEST

START_TEST(a_dump_stays_in_its_folder) {
    assert_status(shell("$INGOT run " HOSTILE " --seed 0 --dump $T/inner"), 0);
    ck_assert_str_eq(shell("ls $T").output, "inner\n");
    assert_contains(shell("ls $T/inner").output, "%2E.%2Fescape.npy\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, info_fits_a_screen);
    tcase_add_test(tests, info_says_why_a_kernel_refused);
    tcase_add_test(tests, info_agrees_with_the_header);
    tcase_add_test(tests, bench_profiles_and_traces);
    tcase_add_loop_test(tests, json_keys_are_documented, 0, COUNT_OF(json_commands));
    tcase_add_test(tests, flags_are_documented);
    tcase_add_test(tests, graph_has_shapes_and_boxes);
    tcase_add_test(tests, the_page_is_self_contained);
    tcase_add_loop_test(tests, names_stay_text, 0, COUNT_OF(showing_names));
    tcase_add_test(tests, names_stay_text_through_graphviz);
    tcase_add_test(tests, a_dump_stays_in_its_folder);
}
