/* ingot quantize and ingot compare, as a user runs them. */
#include <math.h>
#include <stdlib.h>

#include "driver/library/values.h"
#include "formats/tensors/tensor_file.h"
#include "tests/support/driver.h"

const char *const suite_name = "quantize";

#define FOLDER "tests/quantization/models/"
#define FASHION "examples/fashion/model.xml --data examples/fashion/samples.npy"
#define FLOAT_ROUTINES "'__aeabi_(c?[fd]|.*2[fd])|[sd]f[23]$'"

static float *seeded(size_t stream, Shape shape) {
    Port port = {.type = TYPE_FLOAT32, .shape = shape};
    float *values = allocate(test_context(), port_bytes(&port), 1);
    seed_values(0, stream, &port, values);
    return values;
}

static void write_pieces(const char *name, BytesList pieces) {
    OutputFiles files = {0};
    LIST_PUSH(test_context(), files, (OutputFile){temporary_path(name), pieces});
    ck_assert(write_files(test_context(), &files, NULL));
}

static void write_samples(const char *name, size_t stream, Shape shape) {
    BytesList pieces = {0};
    encode_npy(test_context(), TYPE_FLOAT32, &shape, seeded(stream, shape), &pieces);
    write_pieces(name, pieces);
}

/* Puts the model in $T/float.xml with seeded weights, and samples in $T/seen.npy and unseen.npy. */
static void prepare(const char *name, Shape samples) {
    const char *xml = read_whole(format_string(test_context(), FOLDER "%s.xml", name), NULL);
    Record record = {0};
    for (const char *at = xml; (at = strstr(at, "<parameter name=\"")); at++) {
        const char *key = strchr(at, '"') + 1;
        char *size = strstr(at, "shape=\"") + strlen("shape=\"");
        Shape shape = {0};
        while (*size != '"')
            shape.dims[shape.rank++] = strtol(size, &size, 10);
        float *weights = seeded(record.count + 2, shape);
        for (int64_t index = 0; index < shape_count(&shape); index++)
            weights[index] /= 2;
        LIST_PUSH(test_context(), record,
                  (RecordEntry){copy_substring(test_context(), key, strcspn(key, "\"")),
                                TYPE_FLOAT32, shape, weights});
    }
    BytesList pieces = {0};
    ck_assert(record_encode(test_context(), &record, RECORD_SAFETENSORS, &pieces));
    write_pieces("seeded.safetensors", pieces);
    write_samples("seen.npy", 0, samples);
    write_samples("unseen.npy", 1, samples);
    assert_status(shell("$INGOT convert " FOLDER
                        "%s.xml --record $T/seeded.safetensors -o $T/float.xml",
                        name),
                  0);
}

static json_t *report_of(Outcome outcome) {
    assert_status(outcome, 0);
    return json_output(outcome);
}

static double figure(const json_t *report, const char *list, size_t index, const char *key) {
    const json_t *number =
        json_object_get(json_array_get(json_object_get(report, list), index), key);
    ck_assert(json_is_number(number));
    return json_number_value(number);
}

/* Eight bits give one tensor about 45 dB, and each layer adds as much noise again. */
static const struct {
    const char *name, *options;
    Shape samples;
    double decibels[2]; /* the least, by scheme */
} models[] = {
    {"blocks", "", {4, {64, 3, 8, 8}}, {28, 38}},
    {"cells", "", {4, {64, 12, 1, 4}}, {38, 38}},
    {"stream", "--state h=h_next", {3, {256, 1, 4}}, {36, 42}},
    {"mixer", "", {3, {64, 6, 8}}, {24, 38}},
    {"uneven", "", {4, {16, 4, 16, 16}}, {26, 36}},
    {"old", "", {2, {64, 16}}, {24, 40}},
    {"smoothed", "", {4, {64, 3, 7, 6}}, {30, 40}},
};

START_TEST(model_becomes_integer) {
    const char *scheme = _i % 2 ? "int16" : "int8", *options = models[_i / 2].options;
    prepare(models[_i / 2].name, models[_i / 2].samples);
    assert_status(
        shell("cd $T && $INGOT quantize float.xml --data seen.npy -o q.xml --scheme %s %s", scheme,
              options),
        0);
    const json_t *report = report_of(
        shell("cd $T && $INGOT compare float.xml q.xml --data unseen.npy --integer-only --json %s",
              options));
    for (size_t index = 0; index < json_array_size(json_object_get(report, "outputs")); index++)
        ck_assert_double_gt(figure(report, "outputs", index, "sqnr_db"),
                            models[_i / 2].decibels[_i % 2]);
    ck_assert_double_gt(figure(report, "layers", 0, "sqnr_db"), 30);
    assert_status(shell("for target in native portable %s; do $INGOT verify $T/q.xml --target "
                        "$target --rtol 0 --atol 0 || exit; done",
                        _i < 4 ? "neon-dotprod helium" : ""),
                  0);
}

START_TEST(cells_stay_rolled_and_need_no_float_routine) {
    prepare("cells", models[1].samples);
    assert_status(shell("cd $T && $INGOT quantize float.xml --data seen.npy -o q.xml"), 0);
    ck_assert_str_eq(shell("grep -c ingot.Loop $T/q.xml").output, "3\n");
    if (!have_program("arm-none-eabi-gcc"))
        return;
    Outcome symbols = shell(
        "cd $T && $INGOT compile q.xml --integer-only --target portable -o q.c && "
        "arm-none-eabi-gcc -mcpu=cortex-m0plus -Os -nostartfiles -Wl,-e,q_run q.c -o q.elf && "
        "arm-none-eabi-nm q.elf | tee symbols");
    assert_contains(symbols.output, "q_run");
    assert_status(shell("grep -E " FLOAT_ROUTINES " $T/symbols"), 1);
    assert_contains(read_whole(temporary_path("q.h"), NULL), "#define Q_OUTPUT_0_SCALE ");
}

static const struct {
    const char *scheme;
    double decibels;
    json_int_t most_bytes;
} narrow[] = {{"weights-int8", 38, 26000}, {"weights-int4", 18, 18000}};

START_TEST(weights_alone_are_narrowed) {
    assert_status(shell("$INGOT quantize examples/fashion/model.xml --scheme %s -o $T/q.xml",
                        narrow[_i].scheme),
                  0);
    const json_t *report = report_of(shell("$INGOT compare " FASHION " --json -- $T/q.xml"));
    ck_assert_double_gt(figure(report, "outputs", 0, "sqnr_db"), narrow[_i].decibels);
    ck_assert_double_lt(figure(report, "outputs", 0, "sqnr_db"), 100);
    ck_assert_int_lt(
        json_integer_value(json_object_get(json_object_get(report, "model"), "file_bytes")),
        narrow[_i].most_bytes);
    const json_t *compiled = report_of(shell("$INGOT info $T/q.xml --json --target portable"));
    ck_assert_int_lt(json_integer_value(json_object_get(compiled, "weight_bytes")),
                     narrow[_i].most_bytes);
}

static void write_affine(const char *name, const char *gains) {
    write_temporary(
        name,
        format_string(
            test_context(),
            "<graph><input name='x' type='float32' shape='N 2'/>"
            "<constant name='gains' type='float32' shape='2'>%s</constant>"
            "<node op='Mul' name='&lt;b>' inputs='x gains' outputs='y'/><output name='y'/></graph>",
            gains));
}

/* Halved, the errors are 4, 1 and 2 on a signal of 1 + 16 + 9 + 1 + 9 + 4, and the last class
 * changes. */
START_TEST(comparison_is_the_arithmetic) {
    write_affine("a.xml", "2 2");
    write_affine("b.xml", "2 4");
    write_npy("x.npy", "float32", "3 2", "1 4 3 1 3 2");
    write_temporary("truth.txt", "\xEF\xBB\xBF"
                                 "1\r\n0\r\n0\r\n");
    const json_t *report = report_of(shell("cd $T && $INGOT compare a.xml b.xml --data x=x.npy "
                                           "--truth truth.txt --json --html -o page.html"));
    ck_assert_double_eq_tol(figure(report, "outputs", 0, "sqnr_db"), 10 * log10(40.0 / 21), 1e-6);
    ck_assert_double_eq_tol(figure(report, "outputs", 0, "top1_agreement"), 2.0 / 3, 1e-6);
    ck_assert_double_eq(figure(report, "outputs", 0, "reference_accuracy"), 1);
    ck_assert_double_eq_tol(figure(report, "outputs", 0, "accuracy"), 2.0 / 3, 1e-6);
    ck_assert_double_eq_tol(figure(report, "layers", 0, "added_noise"), 21.0 / 40, 1e-6);
    assert_contains(read_whole(temporary_path("page.html"), NULL), "Mul &#34;&#60;b&#62;&#34;");
    assert_contains(
        shell("cd $T && $INGOT compare a.xml b.xml --data x.npy --html -o x.npy").errors, "x.npy");
    assert_contains(shell("cd $T && $INGOT compare a.xml a.xml --data x.npy").output,
                    "SQNR 300.0 dB");
}

START_TEST(options_apply_to_the_second_model) {
    const json_t *report = report_of(
        shell("$INGOT compare examples/fashion/model.xml " FASHION " --half-weights --json"));
    ck_assert_double_gt(figure(report, "outputs", 0, "sqnr_db"), 55);
    ck_assert_double_lt(figure(report, "outputs", 0, "sqnr_db"), 100);
}

static const struct {
    const char *data;
    int status;
    const char *message;
} mistakes[] = {
    {"--data nan.npy", 1, "nan.npy: error: sample 2 has a NaN, at element 1"},
    {"--data wide.npy", 1, "wide.npy: error: sample 0 is [3], but input \"x\" is [? 2]"},
    {"--data huge.npy", 1, "huge.npy: error: sample 1 has the float64 value 1e+300"},
    {"--data folder", 1, "folder/10.npy: error: sample 0 has an infinity"},
    {"--data empty", 1, "empty: error: there are no samples here"},
    {"--data z=good.npy", 2, "the model has no input \"z\""},
    {"--data good.npy --truth nan.npy", 1,
     "nan.npy: error: there are 6 classes here, for 2 samples"},
    {"", 2, "calibration needs samples"},
};

START_TEST(bad_data_is_named_and_nothing_is_written) {
    write_affine("a.xml", "1 2");
    write_npy("good.npy", "float32", "2 1 2", "1 2 3 4");
    write_npy("nan.npy", "float32", "3 2", "1 2 3 4 5 nan");
    write_npy("wide.npy", "float32", "2 3", "1 2 3 4 5 6");
    write_npy("huge.npy", "float64", "2 2", "1 2 3 1e300");
    write_npy("folder/2.npy", "float32", "2", "1 2");
    write_npy("folder/10.npy", "float32", "1 2", "1 inf");
    Outcome outcome =
        shell("cd $T && mkdir empty && $INGOT quantize a.xml -o q.xml %s", mistakes[_i].data);
    assert_status(outcome, mistakes[_i].status);
    assert_contains(outcome.errors, mistakes[_i].message);
    assert_status(shell("test -e $T/q.xml"), 1);
}

static const struct {
    const char *lua, *options;
    int status;
    const char *part; /* of the messages, or of the XML */
} policies[] = {
    {"quantize 'k' { nodes = { 'part*' }, precision = 'float' }", "--integer-only", 1,
     "Conv \"parts\": needs floating point"},
    {"quantize 'k' { ops = { 'Softmax' }, precision = 'float' }", "", 0, "<node op=\"Softmax\""},
    {"quantize 'k' { nodes = { 'classes' }, precision = 'int16' }", "--integer-only", 0,
     "name=\"scores.stored\" type=\"int16\""},
    {"quantize 'k' { nodes = { 'clases' }, precision = 'int16' }", "", 2,
     "rules.lua:1: error: the model has no node or result \"clases\""},
    {"quantize 'k' { precision = 'int15' }", "", 2, "did you mean \"int16\"?"},
    {"rule 'r' { ops = { 'Conv' }, check = function(n) expect(TypeIs(n.inputs[1], 'int8')) end }",
     "", 0, "<node op=\"ingot.Conv\""},
    {"rule 'r' { ops = { 'Conv' }, check = function(n) expect(TypeIs(n.inputs[1], 'float32')) end "
     "}",
     "", 1, "[r]"},
};

START_TEST(users_have_their_say) {
    write_temporary("rules.lua", policies[_i].lua);
    Outcome outcome =
        shell("$INGOT quantize " FASHION " --rules $T/rules.lua -o $T/q.xml %s && cat $T/q.xml >&2",
              policies[_i].options);
    assert_status(outcome, policies[_i].status);
    assert_contains(outcome.errors, policies[_i].part);
}

static void count_progress(void *argument, const char *activity, size_t done, size_t total) {
    ck_assert(*activity && done < total && total == 100);
    ++*(size_t *)argument;
}

START_TEST(the_library_does_the_same) {
    const ingot_comparison *made, *measured;
    const ingot_options *options = test_options("data=examples/fashion/samples.npy");
    size_t told = 0;
    ingot_context_listen(test_session(), count_progress, &told);
    assert_ok(ingot_quantize(test_session(), "examples/fashion", temporary_path("q.xml"), options,
                             &made));
    ck_assert_uint_eq(told, 300);
    assert_ok(ingot_compare(test_session(), "examples/fashion", temporary_path("q.xml"), options,
                            &measured));
    ck_assert_double_eq(made->outputs[0].sqnr_db, measured->outputs[0].sqnr_db);
    ck_assert_double_gt(made->outputs[0].top1_agreement, 0.97);
    ck_assert_uint_eq(made->model.file_bytes, measured->model.file_bytes);
    ck_assert_uint_lt(made->model.weight_bytes, made->reference.weight_bytes * 0.6);
    assert_refused(ingot_compare(test_session(), "a.xml", "b.xml", NULL, &measured),
                   INGOT_BAD_USAGE, "needs samples");
}

START_TEST(verify_knows_rounding_from_a_fault) {
    write_npy("case/test_data_set_0/input_0.npy", "int8", "4", "1 2 3 4");
    write_temporary(
        "case/model.xml",
        "<graph><input name='x' type='int8' shape='4'/>"
        "<constant name='s' type='float32' shape=''>0.5</constant>"
        "<node op='DequantizeLinear' inputs='x s' outputs='y'/><output name='y'/></graph>");
    write_npy("case/test_data_set_0/output_0.npy", "float32", "4",
              _i ? "0.5 1 1.5 3" : "0.5 1 1.5 2.5");
    Outcome outcome = shell("$INGOT verify $T/case");
    assert_status(outcome, 1);
    ck_assert_int_eq(strstr(outcome.output, "`ingot compare`") == NULL, _i);
}

START_TEST(verify_traces_a_larger_error_to_rounding) {
    Outcome outcome = shell("$INGOT verify " FOLDER "ties.xml");
    assert_status(outcome, 1);
    assert_contains(outcome.output, "starts as single rounding steps");
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, model_becomes_integer, 0, 2 * COUNT_OF(models));
    tcase_add_test(tests, cells_stay_rolled_and_need_no_float_routine);
    tcase_add_loop_test(tests, weights_alone_are_narrowed, 0, COUNT_OF(narrow));
    tcase_add_test(tests, comparison_is_the_arithmetic);
    tcase_add_test(tests, options_apply_to_the_second_model);
    tcase_add_loop_test(tests, bad_data_is_named_and_nothing_is_written, 0, COUNT_OF(mistakes));
    tcase_add_loop_test(tests, users_have_their_say, 0, COUNT_OF(policies));
    tcase_add_test(tests, the_library_does_the_same);
    tcase_add_loop_test(tests, verify_knows_rounding_from_a_fault, 0, 2);
    tcase_add_test(tests, verify_traces_a_larger_error_to_rounding);
}
