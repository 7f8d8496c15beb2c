/* What weights take once compiled, and what `compile` says when that is much more than the file. */
#include <string.h>

#include "tests/support/suite.h"

const char *const suite_name = "driver/growth";

#define MATRIX_INPUT "<input name='x' type='float32' shape='1 256'/>"
#define DEQUANTIZED                                                                                \
    MATRIX_INPUT "<parameter name='w' type='int8' shape='256 256'/>"                               \
                 "<constant name='s' type='float32' shape=''>0.5</constant>"                       \
                 "<node op='DequantizeLinear' inputs='w s' outputs='reals'/>"
#define FLOATS MATRIX_INPUT "<parameter name='w' type='float32' shape='256 256'/>"
#define BYTE_MATRIX "\"I8\",\"shape\":[256,256]", 65536
#define FLOAT_MATRIX "\"F32\",\"shape\":[256,256]", 262144

/* The tensor "w" holds the text of a count, after `filter`. */
static void write_model(const char *nodes, const char *entry, int bytes, const char *filter) {
    write_temporary("m.xml",
                    format_string(test_context(),
                                  "<graph record='m.safetensors'>%s<output name='y'/></graph>",
                                  nodes));
    assert_status(shell("cd $T && printf '\\170\\0\\0\\0\\0\\0\\0\\0%%-120s' "
                        "'{\"w\":{\"dtype\":%s,\"data_offsets\":[0,%d]}}' > m.safetensors && "
                        "seq 99999 | %s | head -c %d >> m.safetensors",
                        entry, bytes, filter, bytes),
                  0);
}

static const struct {
    const char *nodes, *entry;
    int bytes;
    const char *cause;
} models[] = {
    {DEQUANTIZED "<node op='MatMul' inputs='x reals' outputs='y'/>", BYTE_MATRIX, NULL},
    {DEQUANTIZED "<node op='Add' inputs='x reals' outputs='y'/>", BYTE_MATRIX,
     "196608 bytes come from widening what a kernel cannot read narrow, such as \"w\" from int8"},
    {FLOATS "<node op='MatMul' inputs='x w' outputs='h'/>"
            "<node op='Gemm' inputs='h w' outputs='y' transB='1'/>",
     FLOAT_MATRIX, "come from storing a tensor in several layouts, such as \"w\""},
    {"<input name='x' type='float32' shape='1 32 32 32'/>"
     "<parameter name='w' type='float32' shape='32 32 3 3'/>"
     "<node op='Conv' inputs='x w' outputs='y' pads='1 1 1 1'/>",
     "\"F32\",\"shape\":[32,32,3,3]", 36864, "come from padding or transforming weights"},
    {"<input name='x' type='int8' shape='1'/><parameter name='w' type='int8' shape='1'/>"
     "<constant name='a' type='int32' shape=''>1</constant>"
     "<constant name='b' type='int32' shape=''>30001</constant>"
     "<node op='Range' inputs='a b a' outputs='ramp'/>"
     "<node op='Add' inputs='x w' outputs='sum'/><node op='Cast' inputs='sum' outputs='i' to='6'/>"
     "<node op='Mul' inputs='ramp ramp' outputs='squares'/>"
     "<node op='Gather' inputs='squares i' outputs='y'/>",
     "\"I8\",\"shape\":[1]", 1, "tables that are computed when compiling, such as int32 [30000]"},
};

START_TEST(compile_says_why_weights_grow) {
    write_model(models[_i].nodes, models[_i].entry, models[_i].bytes, "cat");
    const Outcome outcome = shell("$INGOT compile $T/m.xml -o $T/m.c --target avx2 --werror");
    assert_status(outcome, 0);
    if (!models[_i].cause) {
        ck_assert_str_eq(outcome.errors, "");
        return;
    }
    assert_contains(outcome.errors, "times the model's");
    assert_contains(outcome.errors, models[_i].cause);
}
END_TEST

/* As UTF-32 with the bytes reversed, each character is a float32 with three bytes of zeros. */
static const struct {
    const char *filter, *mode, *size;
} tables[] = {
    {"iconv -t UTF-32BE", "embed", "weights 131072 bytes"},
    {"iconv -t UTF-32BE", "external", "weights 262144 bytes"},
    {"cat", "embed", "weights 262144 bytes"},
};

START_TEST(floats_that_are_all_bfloat16_are_stored_so) {
    write_model(FLOATS "<node op='MatMul' inputs='x w' outputs='y'/>", FLOAT_MATRIX,
                tables[_i].filter);
    assert_contains(shell("$INGOT compile $T/m.xml -o $T/m.c --weights %s", tables[_i].mode).output,
                    tables[_i].size);
    assert_status(shell("$INGOT verify $T/m.xml --weights %s", tables[_i].mode), 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, compile_says_why_weights_grow, 0, COUNT_OF(models));
    tcase_add_loop_test(tests, floats_that_are_all_bfloat16_are_stored_so, 0, COUNT_OF(tables));
}
