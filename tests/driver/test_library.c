/* Models and programs through ingot.h. */
#include <pthread.h>
#include <stdio.h>

#include "ir/text.h"
#include "tests/support/driver.h"

const char *const suite_name = "library";

#define SIZES(...) ((const int64_t[]){__VA_ARGS__})

static const char *const engines[] = {"engine=tcc", "engine=tcc target=portable",
                                      "engine=reference", "engine=cc"};

static ingot_model *load(const char *path, const char *words) {
    ingot_model *model;
    assert_ok(ingot_model_load(test_session(), path, test_options(words), &model));
    return model;
}

static ingot_program *start(const char *path, const char *words, const char *engine,
                            unsigned flags) {
    ingot_program *program;
    ingot_model *model = load(path, format_string(test_context(), "%s %s", words, engine));
    assert_ok(ingot_program_create(model, flags, &program));
    return program;
}

static void fill_input(ingot_program *program, const float *values) {
    ingot_tensor *input = ingot_program_input(program, 0);
    memcpy(ingot_tensor_map(input), values, ingot_tensor_describe(input)->count * sizeof *values);
    assert_ok(ingot_tensor_unmap(input));
}

static const char *run(ingot_program *program) {
    assert_ok(ingot_program_run(program));
    return values_text(ingot_program_output(program, 0));
}

static ingot_tensor *import_matrix(float *memory, int64_t rows, int64_t columns) {
    ingot_tensor *tensor;
    assert_ok(ingot_tensor_import(test_session(), INGOT_FLOAT32, 2, SIZES(rows, columns), memory,
                                  (size_t)(rows * columns) * sizeof *memory, &tensor));
    return tensor;
}

START_TEST(runs_on_the_callers_memory) {
    ingot_program *program = start(MODELS "affine.xml", "", engines[_i], 0);
    assert_refused(ingot_program_run(program), INGOT_BAD_USAGE,
                   "input \"x\" (float32 [1 3]) has no");
    float x[3] = {1, 2, 3}, y[3] = {0};
    ingot_tensor *input = import_matrix(x, 1, 3);
    assert_ok(ingot_program_bind_input(program, 0, input));
    assert_ok(ingot_program_bind_output(program, 0, import_matrix(y, 1, 3)));
    ingot_tensor_release(input);
    ck_assert_str_eq(run(program), "2.5 6.5 12.5");
    x[2] = -1;
    run(program);
    ck_assert_float_eq(y[2], -3.5F);
    assert_refused(ingot_program_bind_input(program, 0, import_matrix(x, 3, 1)), INGOT_BAD_USAGE,
                   "is float32 [1 3], but the tensor is float32 [3 1]");
    assert_refused(ingot_program_bind_input(program, 1, input), INGOT_BAD_USAGE, "no input 1");
}
END_TEST

START_TEST(runs_on_slices_and_on_its_own_output) {
    ingot_program *program = start(MODELS "affine.xml", "dim=N=2", "", 0);
    float x[8] = {9, 1, 2, 3, 9, 4, 5, 6};
    ingot_tensor *whole = import_matrix(x, 2, 4), *slice;
    assert_ok(ingot_tensor_slice(whole, SIZES(0, 1), SIZES(2, 3), &slice));
    assert_ok(ingot_program_bind_input(program, 0, slice));
    ck_assert_str_eq(run(program), "2.5 6.5 12.5 8.5 15.5 24.5");
    assert_ok(ingot_program_bind_input(program, 0, ingot_program_output(program, 0)));
    ck_assert_str_eq(run(program), "5.5 20 50.5 17.5 47 98.5");
    assert_ok(ingot_program_bind_output(program, 0, slice));
    run(program);
    ck_assert_str_eq(values_text(whole), "9 11.5 60.5 202.5 9 35.5 141.5 394.5");
}
END_TEST

START_TEST(each_program_has_its_own_state) {
    ingot_model *model = load(MODELS "total.xml",
                              format_string(test_context(), "state=before=after %s", engines[_i]));
    ingot_program *first, *second;
    assert_ok(ingot_program_create(model, 0, &first));
    assert_ok(ingot_program_create(model, 0, &second));
    ck_assert_uint_eq(ingot_program_input_count(first), 1);
    ck_assert_uint_eq(ingot_program_output_count(first), 1);
    fill_input(first, (float[]){1, 2});
    fill_input(second, (float[]){10, 20});
    ck_assert_str_eq(run(first), "-1 -2");
    ck_assert_str_eq(run(second), "-10 -20");
    ingot_program_destroy(second);
    ck_assert_str_eq(run(first), "-2 -4");
    assert_ok(ingot_program_reset(first));
    ck_assert_str_eq(run(first), "-1 -2");
    ingot_model_destroy(model);
}
END_TEST

START_TEST(a_bounded_output_has_its_run_time_shape) {
    const char *path = write_temporary(
        "m.xml", "<graph><input name='x' type='float32' shape='2 2'/>"
                 "<node op='NonZero' inputs='x' outputs='y'/><output name='y'/></graph>");
    ingot_program *program = start(path, "", engines[_i], 0);
    ck_assert_uint_eq(ingot_program_output_count(program), 1);
    fill_input(program, (float[]){0, 5, 6, 7});
    ck_assert_str_eq(run(program), "0 1 1 1 0 1");
    const ingot_tensor_info *info = ingot_tensor_describe(ingot_program_output(program, 0));
    ck_assert(info->bounded);
    ck_assert_int_eq(info->shape[1], 3);
}
END_TEST

START_TEST(sub_byte_types_take_a_byte_in_a_handle) {
    const char *path = write_temporary(
        "m.xml", "<graph><input name='x' type='int4' shape='3 1'/>"
                 "<node op='Transpose' inputs='x' outputs='y'/><output name='y'/></graph>");
    ingot_program *program = start(path, "", engines[_i], 0);
    memcpy(ingot_tensor_map(ingot_program_input(program, 0)), (int8_t[]){-8, 7, -1}, 3);
    ck_assert_str_eq(run(program), "-8 7 -1");
}
END_TEST

START_TEST(an_index_out_of_range_is_a_status) {
    const char *path = write_temporary(
        "m.xml", "<graph><input name='i' type='int64' shape='1'/>"
                 "<constant name='c' type='float32' shape='2'>1 2</constant>"
                 "<node op='Gather' inputs='c i' outputs='y'/><output name='y'/></graph>");
    ingot_program *program = start(path, "", engines[_i], 0);
    int64_t *index = ingot_tensor_map(ingot_program_input(program, 0));
    *index = 2;
    assert_refused(ingot_program_run(program), INGOT_OUT_OF_RANGE, "out of range");
    *index = 1;
    ck_assert_str_eq(run(program), "2");
}
END_TEST

static void note_tensor(void *argument, const ingot_workload *workload, double seconds,
                        ingot_tensor *output) {
    const char *name = ingot_tensor_describe(output)->name;
    ck_assert_double_ge(seconds, 0);
    if (name)
        text_print(argument, "%s from %s: %s\n", name, workload ? workload->sources[0] : "-",
                   values_text(output));
}

START_TEST(an_observer_sees_tensors_in_the_models_layout) {
    Text seen = {.context = test_context()};
    ingot_program *program = start(MODELS "layers.xml", "", engines[_i], INGOT_OBSERVABLE);
    fill_input(program, (float[]){1, 2, 3, 4, 5, 6, 0, 1, -5, 10, 2, -1});
    assert_ok(ingot_program_observe(program, note_tensor, &seen));
    ck_assert_str_eq(run(program), "22 24 10 12");
    const char *expected = format_string(test_context(), "block/positive from %s: %s",
                                         strstr(engines[_i], "reference") ? "-" : "Conv \"first\"",
                                         "1 3 0 14 7 5 1 1 8 0 3 7 2 4 6 8 10 12\n");
    assert_contains(text_string(&seen), expected);
}
END_TEST

START_TEST(workloads_are_listed_and_timed) {
    ingot_model *model = load(MODELS "layers.xml", "seed=1");
    const ingot_summary *summary;
    assert_ok(ingot_model_summarize(model, &summary));
    ck_assert_int_eq(summary->macs, 72);
    ck_assert_str_eq(summary->operators[0].name, "Conv");
    ck_assert_uint_eq(summary->operators[0].count, 2);
    int64_t macs = 0;
    for (size_t id = 0; id < summary->workload_count; id++) {
        ck_assert_uint_eq(summary->workloads[id].id, id);
        macs += summary->workloads[id].macs;
    }
    ck_assert_int_eq(macs, 72);
    ingot_program *plain, *observable;
    double runs[3] = {-1, -1, -1};
    double *workloads = NEW_ARRAY(test_context(), double, summary->workload_count);
    assert_ok(ingot_program_create(model, 0, &plain));
    assert_refused(ingot_program_time(plain, 3, runs, workloads), INGOT_BAD_USAGE, "OBSERVABLE");
    assert_ok(ingot_program_create(model, INGOT_OBSERVABLE, &observable));
    assert_ok(ingot_program_time(observable, 3, runs, workloads));
    ck_assert_double_gt(runs[2], 0);
    ck_assert_double_gt(workloads[summary->workload_count - 1], 0);
}
END_TEST

START_TEST(model_record_and_rules_come_from_memory) {
    char xml[] = "<graph><input name='x' type='float32' shape='1'/>\n"
                 "<parameter name='w' type='float32' shape='1'/>\n"
                 "<node op='Mul' name='m' inputs='x w' outputs='y'/><output name='y'/></graph>";
    char record[] =
        "\x36\0\0\0\0\0\0\0{\"w\":{\"dtype\":\"F32\",\"shape\":[1],\"data_offsets\":[0,4]}}"
        "\0\0\x40\x40";
    ingot_options *options = test_options("");
    assert_ok(ingot_options_set_record(options, record, sizeof record - 1));
    memset(record, 0, sizeof record);
    ingot_model *model, *checked;
    assert_ok(ingot_model_load_memory(test_session(), "m", xml, strlen(xml), options, &model));
    assert_ok(ingot_options_add_rules(
        options, "mine.lua",
        "rule 'no-mul' { ops = { 'Mul' }, check = function() expect(false, 'not here') end }"));
    assert_ok(ingot_model_load_memory(test_session(), "m", xml, strlen(xml), options, &checked));
    memset(xml, 0, sizeof xml);

    ingot_program *program;
    assert_ok(ingot_program_create(model, 0, &program));
    fill_input(program, (float[]){2});
    ck_assert_str_eq(run(program), "6");
    for (int attempt = 0; attempt < 2; attempt++) {
        ingot_diagnostics_clear(test_session());
        ck_assert_int_eq(ingot_model_check(checked), INGOT_FAILED);
        ck_assert_uint_eq(ingot_diagnostic_count(test_session()), 1);
        ingot_diagnostic found = ingot_diagnostic_at(test_session(), 0);
        ck_assert(found.severity == INGOT_ERROR && found.line == 3);
        ck_assert_str_eq(found.file, "m");
        ck_assert_str_eq(found.rule, "no-mul");
        ck_assert_str_eq(found.node, "m");
    }
}
END_TEST

static const char *const record_formats[] = {"safetensors", "npz", "inline"};

START_TEST(a_model_goes_to_memory_and_back) {
    const char *xml, *format = record_formats[_i];
    const void *record;
    size_t size;
    ingot_model *model =
        load("examples/gru/model.xml", format_string(test_context(), "record-format=%s", format));
    assert_ok(ingot_model_convert_memory(model, NULL, &xml, &record, &size));
    ck_assert_int_eq(record == NULL, !strcmp(format, "inline"));
    ingot_options *options = test_options("seed=1");
    if (record)
        assert_ok(ingot_options_set_record(options, record, size));
    ingot_program *copy;
    assert_ok(ingot_model_load_memory(test_session(), "copy", xml, strlen(xml), options, &model));
    assert_ok(ingot_program_create(model, 0, &copy));
    ck_assert_str_eq(run(copy), run(start("examples/gru/model.xml", "seed=1", "", 0)));
}
END_TEST

/* Memory has no extension to tell a .bin from a record of named tensors. */
START_TEST(openvino_weights_come_from_memory) {
    static const char xml[] =
        "<net version='11'><layers><layer id='0' name='w' type='Const'>"
        "<data element_type='f32' shape='2' offset='0' size='8'/><output><port id='0'/></output>"
        "</layer><layer id='1' type='Result'><input><port id='0'/></input></layer></layers><edges>"
        "<edge from-layer='0' from-port='0' to-layer='1' to-port='0'/></edges></net>";
    ingot_options *options = test_options("");
    ingot_model *model;
    ingot_program *program;
    assert_ok(ingot_options_set_record(options, (float[]){3, 4}, sizeof(float[2])));
    assert_ok(ingot_model_load_memory(test_session(), "ir", xml, strlen(xml), options, &model));
    assert_ok(ingot_program_create(model, 0, &program));
    ck_assert_str_eq(run(program), "3 4");

    const char *converted;
    const void *record;
    size_t size;
    assert_ok(ingot_model_convert_memory(model, NULL, &converted, &record, &size));
    assert_ok(ingot_options_set_record(options, record, size));
    write_temporary("ir.bin", "12345678");
    assert_ok(ingot_model_load(test_session(), write_temporary("ir.xml", xml), options, &model));
    assert_ok(ingot_program_create(model, 0, &program));
    ck_assert_str_eq(run(program), "3 4");
}
END_TEST

START_TEST(statuses_say_who_is_to_blame) {
    ingot_options *options = test_options("");
    ingot_model *model;
    assert_refused(ingot_options_set(options, "taget", "neon"), INGOT_BAD_USAGE, "mean \"target\"");
    assert_refused(ingot_options_set(options, "werror", "yes"), INGOT_BAD_USAGE, "takes no value");
    assert_refused(ingot_model_load(test_session(), "absent.onnx", NULL, &model), INGOT_FAILED,
                   "absent.onnx");
    ck_assert_ptr_null(model);
    assert_refused(ingot_model_load_memory(test_session(), "empty", NULL, 0, NULL, &model),
                   INGOT_FAILED, "empty");
    assert_ok(ingot_options_add_rules(options, "bad.lua", "\nrule {{{"));
    assert_ok(ingot_model_load(test_session(), MODELS "affine.xml", options, &model));
    assert_refused(ingot_model_check(model), INGOT_BAD_SCRIPT, "bad.lua:2:");
}
END_TEST

START_TEST(bad_c_in_a_rule_is_the_scripts_fault) {
    write_temporary("bad.lua",
                    "op 'Neg' { inputs = { 'x' }, source = { portable = 'oops;' },"
                    " shape = function() return { type = 'float32', shape = { 1 } } end }");
    write_temporary("m.xml", "<graph><input name='x' type='float32' shape='1'/>"
                             "<node op='Neg' inputs='x' outputs='y'/><output name='y'/></graph>");
    Outcome outcome = shell("$INGOT run $T/m.xml --rules $T/bad.lua --seed 0 --engine reference");
    assert_status(outcome, 2);
    assert_contains(outcome.errors, "bad.lua:1: error: ");
    ck_assert_ptr_null(strstr(outcome.errors, "reference engine cannot"));
}
END_TEST

/* Check's assertions are not for threads, so this gives its result back. */
static void *compile_and_run(void *argument) {
    float *values = argument;
    ingot_context *context = ingot_context_create();
    ingot_model *model;
    ingot_program *program;
    ingot_tensor *tensor;
    bool failed =
        ingot_model_load(context, MODELS "affine.xml", NULL, &model) ||
        ingot_program_create(model, 0, &program) ||
        ingot_tensor_import(context, INGOT_FLOAT32, 2, SIZES(1, 3), values, 12, &tensor) ||
        ingot_program_bind_input(program, 0, tensor) ||
        ingot_program_bind_output(program, 0, tensor) || ingot_program_run(program) ||
        ingot_program_run(program);
    ingot_context_destroy(context);
    return failed ? NULL : values;
}

START_TEST(contexts_work_on_separate_threads) {
    enum { THREADS = 6 };
    pthread_t threads[THREADS];
    float values[THREADS][3] = {{0}};
    for (int index = 0; index < THREADS; index++) {
        values[index][0] = (float)index;
        ck_assert_int_eq(pthread_create(&threads[index], NULL, compile_and_run, values[index]), 0);
    }
    for (int index = 0; index < THREADS; index++) {
        void *result;
        pthread_join(threads[index], &result);
        ck_assert_ptr_nonnull(result);
        ck_assert_float_eq(values[index][0], 4.0F * (float)index + 1.5F);
    }
}
END_TEST

static ingot_status append_steps(ingot_program *program, float *steps, int64_t count,
                                 int64_t total) {
    static float ones[] = {1, 1, 1, 1, 1};
    ingot_tensor *mask;
    assert_ok(
        ingot_tensor_import(test_session(), INGOT_FLOAT32, 1, &total, ones, sizeof ones, &mask));
    assert_ok(ingot_program_bind_input(program, 0, import_matrix(steps, 2, count)));
    assert_ok(ingot_program_bind_input(program, 1, mask));
    return ingot_program_run(program);
}

START_TEST(a_refused_size_leaves_the_cache_as_it_was) {
    ingot_program *program = start("tests/cases/sizes/growing_cache.xml",
                                   "state=past.*=present.* dim=P=0..3 dim=S=1..3", engines[_i], 0);
    float steps[] = {1, 2, 10, 20};
    assert_ok(append_steps(program, steps, 2, 2));
    ck_assert_str_eq(values_text(ingot_program_output(program, 0)), "3 30");
    assert_refused(append_steps(program, steps, 2, 4), INGOT_OUT_OF_RANGE, "S is 2 (1..3), P is 2");
    assert_refused(append_steps(program, steps, 1, 2), INGOT_FAILED, "in this call is [3]");
    assert_ok(append_steps(program, steps, 1, 3));
    ck_assert_str_eq(values_text(ingot_program_output(program, 0)), "4 32");
    assert_ok(ingot_program_reset(program));
    assert_ok(append_steps(program, steps, 1, 1));
    ck_assert_str_eq(values_text(ingot_program_output(program, 0)), "1 2");
}
END_TEST

void add_tests(TCase *tests) {
    const TTest *const on_each_engine[] = {runs_on_the_callers_memory,
                                           each_program_has_its_own_state,
                                           a_bounded_output_has_its_run_time_shape,
                                           a_refused_size_leaves_the_cache_as_it_was,
                                           sub_byte_types_take_a_byte_in_a_handle,
                                           an_index_out_of_range_is_a_status,
                                           an_observer_sees_tensors_in_the_models_layout};
    for (size_t index = 0; index < COUNT_OF(on_each_engine); index++)
        tcase_add_loop_test(tests, on_each_engine[index], 0, COUNT_OF(engines));
    tcase_add_test(tests, runs_on_slices_and_on_its_own_output);
    tcase_add_test(tests, workloads_are_listed_and_timed);
    tcase_add_test(tests, model_record_and_rules_come_from_memory);
    tcase_add_loop_test(tests, a_model_goes_to_memory_and_back, 0, COUNT_OF(record_formats));
    tcase_add_test(tests, openvino_weights_come_from_memory);
    tcase_add_test(tests, statuses_say_who_is_to_blame);
    tcase_add_test(tests, bad_c_in_a_rule_is_the_scripts_fault);
    tcase_add_test(tests, contexts_work_on_separate_threads);
}
