/* ingot verify: it must fail what is wrong, since every other suite trusts it. */
#include "tests/support/driver.h"

const char *const suite_name = "verify";

static void write_data(int set, const char *file, const char *type, const char *shape,
                       const char *values) {
    write_npy(format_string(test_context(), "case/test_data_set_%d/%s.npy", set, file), type, shape,
              values);
}

static Outcome verify_case(const char *model, const char *flags) {
    return shell("cp %s $T/case/model.xml; $INGOT verify $T/case %s", model, flags);
}

static const struct {
    const char *type, *actual, *expected, *flags, *json;
    bool agrees;
} comparisons[] = {
    {"float32", "1000 1", "1001 1", "", NULL, true},
    {"float32", "1000 1", "1001.2 1", "", NULL, false},
    {"float32", "1000 0.09", "1000 0", "", NULL, true},
    {"float32", "1000 0.11", "1000 0", "", NULL, false},
    {"float32", "inf 0.01", "inf 0", "", NULL, false},
    {"float32", "nan -inf", "nan -inf", "", NULL, true},
    {"float32", "nan 1", "1 1", "--atol 1e30", NULL, false},
    {"float32", "1 1", "nan 1", "--atol 1e30", NULL, false},
    {"float32", "1e38 1", "inf 1", "", NULL, false},
    {"float32", "-inf 1", "inf 1", "", NULL, false},
    {"float32", "1000 0.09", "1000 0", "--atol 1e-4", NULL, false},
    {"float32", "1.4 1", "1 1", "--rtol 0.5", NULL, true},
    {"float32", "1.4 1", "1 1", "", "{\"rtol\": 0, \"atol\": 0.5}", true},
    {"float32", "1.4 1", "1 1", "--atol 0.1", "{\"rtol\": 0, \"atol\": 0.5}", false},
    {"float32", "1.0000001 1", "1 1", "", "{\"rtol\": 0, \"atol\": 0}", false},
    {"int8", "100 1", "101 1", "--atol 5", NULL, false},
    {"int64", "9007199254740992 1", "9007199254740993 1", "", NULL, false},
};

START_TEST(compares) {
    const char *type = comparisons[_i].type;
    write_data(0, "input_0", type, "2", comparisons[_i].actual);
    write_data(0, "output_0", type, "2", comparisons[_i].expected);
    if (comparisons[_i].json)
        write_temporary("case/data.json", comparisons[_i].json);
    write_temporary("m.xml", format_string(test_context(),
                                           "<graph><input name='x' type='%s' shape='2'/><node "
                                           "op='Identity' inputs='x' outputs='y'/><output "
                                           "name='y'/></graph>",
                                           type));
    Outcome outcome = verify_case("$T/m.xml", comparisons[_i].flags);
    assert_status(outcome, !comparisons[_i].agrees);
    assert_contains(outcome.output, comparisons[_i].agrees ? "\n1 passed, 0 failed\n" : "MISMATCH");
}
END_TEST

START_TEST(shape_and_type_must_agree) {
    write_data(0, "input_0", "float32", "1 3", "0.25 0.5 0.125");
    write_data(0, "output_0", "float32", "3", "1 2 1");
    assert_contains(verify_case(MODELS "affine.xml", "").output, "where float32 [3] is expected");
    write_data(0, "output_0", "int32", "1 3", "1 2 1");
    assert_contains(verify_case(MODELS "affine.xml", "").output, "where int32 [1 3] is expected");
}
END_TEST

START_TEST(an_incomplete_case_does_not_pass) {
    shell("mkdir $T/case");
    assert_contains(verify_case(MODELS "affine.xml", "").errors, "no test_data_set_0");
    write_data(0, "input_0", "float32", "1 3", "1 2 3");
    assert_contains(verify_case(MODELS "affine.xml", "").errors, "no output_0.pb or .npy");
    write_data(0, "output_0", "float32", "1 3", "2.5 6.5 12.5");
    assert_status(verify_case(MODELS "affine.xml", ""), 0);
    write_temporary("case/data.json", "{\"rtol\": \"loose\"}");
    assert_contains(verify_case(MODELS "affine.xml", "").errors, "data.json");
    shell("rm $T/case/data.json");
    write_data(0, "output_1", "float32", "1", "0");
    assert_contains(verify_case(MODELS "affine.xml", "").errors, "2 output files");
}
END_TEST

START_TEST(sets_are_consecutive_calls_in_numeric_order) {
    static const int numbers[] = {0, 2, 10};
    static const char *const inputs[] = {"1 2", "10 20", "100 200"};
    static const char *const outputs[] = {"-1 -2", "-11 -22", "-111 -222"};
    for (size_t call = 0; call < COUNT_OF(numbers); call++) {
        write_data(numbers[call], "input_0", "float32", "2", inputs[call]);
        write_data(numbers[call], "output_0", "float32", "2", outputs[call]);
    }
    assert_contains(verify_case(MODELS "total.xml", "--state before=after").output, ": 3 calls,");
    write_data(10, "output_0", "float32", "2", "-111 -220");
    assert_contains(verify_case(MODELS "total.xml", "--state before=after").output,
                    "test_data_set_10: output \"y\" [2] differs in 1 of 2 values; the worst, at "
                    "[1], is -222 where -220 is expected");
}
END_TEST

START_TEST(binds_inputs_that_decide_a_shape) {
    static const char *const sets[][3] = {
        {"4", "1 2 3 4", "2 2"}, {"4", "5 6 7 8", "4 1"}, {"2", "1 2", "1 2"}};
    for (int set = 0; set < (int)COUNT_OF(sets); set++) {
        write_data(set, "input_0", "float32", sets[set][0], sets[set][1]);
        write_data(set, "input_1", "int64", "2", sets[set][2]);
        write_data(set, "output_0", "float32", sets[set][2], sets[set][1]);
    }
    Outcome outcome = verify_case(MODELS "reshape.xml", "");
    assert_status(outcome, 0);
    assert_contains(outcome.output, "3 calls, largest error 0; bound as constant: \"shape\"");
    ck_assert_ptr_null(strstr(outcome.errors, "error"));
    assert_contains(verify_case(MODELS "reshape.xml", "--json").output,
                    "\"bound_inputs\": [\n        \"shape\"");
}
END_TEST

START_TEST(goes_on_after_a_refusal) {
    Outcome outcome = shell("$INGOT verify absent.onnx " MODELS "reshape.xml " MODELS "layers.xml");
    assert_status(outcome, 1);
    assert_contains(outcome.output, "REFUSED  absent.onnx: ");
    assert_contains(outcome.output, "\nok       " MODELS "layers.xml: ");
    assert_contains(outcome.output, "\n1 passed, 2 failed\n");
}
END_TEST

START_TEST(names_the_first_node_that_departs) {
    write_temporary("wrong.lua",
                    "rewrite 'wrong' { match = 'Pool(x)',"
                    "  when = function(m) return m.root.attrs.operation == 'max' end,"
                    "  replace = function(g, m)"
                    "    return g:rebuild(m.root, { m.x }, { operation = 'add' }) end }");
    Outcome outcome = shell("$INGOT verify " MODELS "layers.xml --rules $T/wrong.lua %s",
                            _i ? "--engine cc" : "");
    assert_status(outcome, 1);
    assert_contains(outcome.output, "MaxPool \"pool\" is the first to depart");
    outcome = shell("$INGOT verify " MODELS "layers.xml --rules $T/wrong.lua --engine reference");
    assert_contains(outcome.output, "MISMATCH");
}
END_TEST

START_TEST(says_when_no_node_departs) {
    write_data(0, "input_0", "float32", "1 3", "1 2 3");
    write_data(0, "output_0", "float32", "1 3", "1 2 3");
    assert_contains(verify_case(MODELS "affine.xml", "").output, "no node departs");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, compares, 0, COUNT_OF(comparisons));
    tcase_add_test(tests, shape_and_type_must_agree);
    tcase_add_test(tests, an_incomplete_case_does_not_pass);
    tcase_add_test(tests, sets_are_consecutive_calls_in_numeric_order);
    tcase_add_test(tests, binds_inputs_that_decide_a_shape);
    tcase_add_test(tests, goes_on_after_a_refusal);
    tcase_add_loop_test(tests, names_the_first_node_that_departs, 0, 2);
    tcase_add_test(tests, says_when_no_node_departs);
}
