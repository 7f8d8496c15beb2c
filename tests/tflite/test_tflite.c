/* The TFLite reader. What the operators compute is tested by tests/cases/tflite, whose graphs are
 * those of the files here. */
#include <glob.h>

#include "tests/support/models.h"

const char *const suite_name = "tflite";

static Bytes stored(const char *name) {
    Bytes file;
    const char *path = format_string(test_context(), "tests/tflite/files/%s.tflite", name);
    file.bytes = (const uint8_t *)read_whole(path, &file.size);
    return file;
}

START_TEST(each_file_gives_the_graph_of_its_case) {
    glob_t cases;
    ck_assert_int_eq(glob("tests/cases/tflite/*.xml", 0, NULL, &cases), 0);
    for (size_t i = 0; i < cases.gl_pathc; i++) {
        const char *path = cases.gl_pathv[i];
        const char *name = path_base(path_with_extension(test_context(), path, ""));
        const char *found = printed(read_bytes("m.tflite", stored(name)));
        const char *expected = printed(read_model(test_context(), (ModelFile){.path = path}));
        ck_assert_msg(strcmp(found, expected) == 0, "%s.tflite is not read as %s", name, path);
    }
    globfree(&cases);
}

START_TEST(a_file_that_is_cut_short_is_refused) {
    Bytes file = stored("while");
    /* The last bytes may be padding. */
    for (file.size -= 8; file.size > 8; file.size -= 5) {
        ModelFile part = {"m.tflite", file.bytes, file.size, .in_memory = true};
        ck_assert_msg(!read_model(test_context(), part), "%zu bytes are accepted", file.size);
    }
    Outcome outcome = shell("head -c 600 tests/tflite/files/while.tflite > $T/m.tflite &&"
                            "$INGOT check $T/m.tflite");
    assert_status(outcome, 1);
    assert_contains(outcome.errors, "m.tflite: error: this TFLite file is damaged or cut short");
}

static void change_each_byte(const char *name) {
    Bytes file = stored(name);
    uint8_t *bytes = (uint8_t *)file.bytes;
    size_t refused = 0;
    for (size_t i = 0; i < file.size; i++) {
        bytes[i] ^= 0x85;
        ModelFile changed = {"m.tflite", bytes, file.size, .in_memory = true};
        refused += !read_model(test_context(), changed);
        bytes[i] ^= 0x85;
    }
    ck_assert_uint_gt(refused, file.size / 4);
}

START_TEST(a_changed_byte_is_read_or_refused) {
    change_each_byte("variables");
    change_each_byte("while_variable");
    change_each_byte("collecting");
}

START_TEST(a_splice_that_would_change_the_shape_is_out_of_range) {
    write_temporary("m.xml",
                    "<graph name='m' version='1'>"
                    "<input name='head' type='int32' shape='1'/>"
                    "<constant name='x' type='int32' shape='3'>7 8 9</constant>"
                    "<constant name='zero' type='int32' shape='1'>0</constant>"
                    "<constant name='two' type='int32' shape='1'>2</constant>"
                    "<constant name='rest' type='int32' shape='1'>-1</constant>"
                    "<node op='tflite.Splice' inputs='x zero zero head two rest' outputs='y'/>"
                    "<output name='y'/></graph>");
    for (int32_t head = 0; head < 3; head++) {
        write_bytes("head.bin", (Bytes){(const uint8_t *)&head, sizeof head});
        Outcome outcome = shell("$INGOT run $T/m.xml --input $T/head.bin");
        if (head == 1)
            assert_contains(outcome.output, "7 0 9");
        else
            assert_contains(outcome.errors, "out of range");
    }
}

START_TEST(every_unknown_operator_is_named) {
    Outcome outcome = shell("$INGOT check tests/tflite/files/unsupported.tflite");
    assert_status(outcome, 1);
    assert_contains(outcome.errors, "operator tflite.FlexErf is not supported");
    assert_contains(outcome.errors, "operator tflite.SkipGram is not supported");
    outcome = shell("$INGOT check tests/tflite/files/custom.tflite");
    assert_status(outcome, 1);
    assert_contains(outcome.errors, "operator tflite.acme_Gain is not supported");
}

START_TEST(a_field_that_is_not_read_is_refused) {
    Outcome outcome = shell("$INGOT check tests/tflite/files/quant_spec.tflite");
    assert_status(outcome, 1);
    assert_contains(outcome.errors, "FullyConnected has a quant_spec");
    outcome = shell("$INGOT check tests/tflite/files/newer_field.tflite");
    assert_status(outcome, 1);
    assert_contains(outcome.errors, "the table of options of \"Mul\" has field 1");
    outcome = shell("$INGOT check tests/tflite/files/newer_sparsity.tflite");
    assert_status(outcome, 1);
    assert_contains(outcome.errors, "the sparse indices of tensor");
}

START_TEST(lua_supplies_a_custom_operator) {
    write_temporary("custom.lua",
                    "op 'tflite.acme_Gain' {\n"
                    "  attrs = { gain = 1.0, mode = '', offsets = attr.floats },\n"
                    "  check = function(node) expect(node.attrs.mode == 'up', 'not up') end,\n"
                    "  lower = function(g, node, x)\n"
                    "    return x * node.attrs.gain + g:vector('float32', node.attrs.offsets)\n"
                    "  end,\n"
                    "}\n"
                    "op 'tflite.Packed' {\n"
                    "  attrs = { options = attr.ints },\n"
                    "  lower = function(g, node, x) return x - node.attrs.options[1] end,\n"
                    "}\n");
    const float input[] = {2, 4, -8};
    write_bytes("x.bin", (Bytes){(const uint8_t *)input, sizeof input});
    Outcome outcome =
        shell("$INGOT run tests/tflite/files/custom.tflite --rules $T/custom.lua --input $T/x.bin");
    assert_status(outcome, 0);
    assert_contains(outcome.output, "-1 5 -24");
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, each_file_gives_the_graph_of_its_case);
    tcase_add_test(tests, a_file_that_is_cut_short_is_refused);
    tcase_add_test(tests, a_changed_byte_is_read_or_refused);
    tcase_add_test(tests, a_splice_that_would_change_the_shape_is_out_of_range);
    tcase_add_test(tests, every_unknown_operator_is_named);
    tcase_add_test(tests, a_field_that_is_not_read_is_refused);
    tcase_add_test(tests, lua_supplies_a_custom_operator);
}
