/* Tensor handles, and the escaping of text. */
#include <math.h>

#include "tests/support/driver.h"

const char *const suite_name = "handles";

#define SIZES(...) ((const int64_t[]){__VA_ARGS__})

/* [2 3 4], holding 0 to 23. */
static ingot_tensor *counting_tensor(void) {
    ingot_tensor *tensor;
    assert_ok(ingot_tensor_create(test_session(), INGOT_INT32, 3, SIZES(2, 3, 4), &tensor));
    int32_t *values = ingot_tensor_map(tensor);
    for (int32_t index = 0; index < 24; index++)
        values[index] += index;
    assert_ok(ingot_tensor_unmap(tensor));
    return tensor;
}

START_TEST(describes_itself) {
    ingot_tensor *tensor = counting_tensor();
    const ingot_tensor_info *info = ingot_tensor_describe(tensor);
    ck_assert_str_eq(ingot_type_name(info->type), "int32");
    ck_assert_uint_eq(info->count, 24);
    ck_assert_uint_eq(info->element_bytes, 4);
    ck_assert_mem_eq(info->strides, SIZES(12, 4, 1), 3 * sizeof(int64_t));
    ck_assert_double_eq(ingot_tensor_value(tensor, 23), 23);
    ck_assert(isnan(ingot_tensor_value(tensor, 24)));
}
END_TEST

START_TEST(types_have_the_numbers_of_onnx) {
    ck_assert_str_eq(ingot_type_name(INGOT_FLOAT16), "float16");
    ck_assert_str_eq(ingot_type_name(INGOT_FLOAT8E5M2FNUZ), "float8e5m2fnuz");
    ck_assert_str_eq(ingot_type_name(INGOT_FLOAT4E2M1), "float4e2m1");
    ck_assert_str_eq(ingot_type_name(INGOT_UINT4), "uint4");
    ck_assert_str_eq(ingot_type_name(INGOT_INT2), "int2");
    ck_assert_ptr_null(ingot_type_name((ingot_type)8));
}
END_TEST

START_TEST(refuses_impossible_tensors) {
    ingot_context *context = test_session();
    ingot_tensor *tensor;
    assert_refused(ingot_tensor_create(context, (ingot_type)99, 0, NULL, &tensor), INGOT_BAD_USAGE,
                   "no element type 99");
    assert_refused(ingot_tensor_create(context, INGOT_INT8, 13, NULL, &tensor), INGOT_BAD_USAGE,
                   "rank");
    assert_refused(ingot_tensor_create(context, INGOT_INT8, 2, SIZES(2, -1), &tensor),
                   INGOT_BAD_USAGE, "negative");
    assert_refused(ingot_tensor_create(context, INGOT_INT8, 2, SIZES(INT64_MAX, 4), &tensor),
                   INGOT_BAD_USAGE, "2 GiB");
    ck_assert_ptr_null(tensor);
}
END_TEST

START_TEST(import_borrows_checked_memory) {
    ingot_context *context = test_session();
    float memory[5] = {1, 2, 3, 4, 5};
    ingot_tensor *tensor;
    assert_refused(ingot_tensor_import(context, INGOT_FLOAT32, 1, SIZES(4), memory, 15, &tensor),
                   INGOT_BAD_USAGE, "needs 16 bytes, but the memory has 15");
    assert_refused(
        ingot_tensor_import(context, INGOT_FLOAT32, 1, SIZES(4), (char *)memory + 2, 16, &tensor),
        INGOT_BAD_USAGE, "aligned to 4");
    assert_refused(ingot_tensor_import(context, INGOT_FLOAT32, 1, SIZES(4), NULL, 16, &tensor),
                   INGOT_BAD_USAGE, "has 0");
    assert_ok(ingot_tensor_import(context, INGOT_FLOAT32, 1, SIZES(4), memory + 1, 16, &tensor));
    ck_assert_ptr_eq(ingot_tensor_map(tensor), memory + 1);
    assert_ok(ingot_tensor_unmap(tensor));
    assert_refused(ingot_tensor_unmap(tensor), INGOT_BAD_USAGE, "not mapped");
}
END_TEST

START_TEST(a_slice_shares_its_parent) {
    ingot_tensor *parent = counting_tensor(), *slice, *inner;
    assert_ok(ingot_tensor_slice(parent, SIZES(0, 1, 2), SIZES(2, 2, 2), &slice));
    ck_assert_str_eq(values_text(slice), "6 7 10 11 18 19 22 23");
    assert_ok(ingot_tensor_slice(slice, SIZES(1, 0, 1), SIZES(1, 2, 1), &inner));
    *(int32_t *)ingot_tensor_map(inner) = -1;
    ck_assert_double_eq(ingot_tensor_value(parent, 19), -1);
    assert_ok(ingot_tensor_save(slice, temporary_path("slice.npy")));
    ck_assert_str_eq(file_values_text("slice.npy"), "6 7 10 11 18 -1 22 23");
    assert_refused(ingot_tensor_slice(parent, SIZES(0, 2, 0), SIZES(1, 2, 1), &inner),
                   INGOT_BAD_USAGE, "do not fit axis 1");
    assert_refused(ingot_tensor_slice(parent, SIZES(0, 1, 0), SIZES(1, INT64_MAX, 1), &inner),
                   INGOT_BAD_USAGE, "do not fit axis 1");
    assert_refused(ingot_tensor_view(slice, 1, SIZES(8), &inner), INGOT_BAD_USAGE, "dense");
}
END_TEST

/* AddressSanitizer is what makes these two strict. */
START_TEST(a_view_keeps_its_parent_alive) {
    ingot_tensor *parent = counting_tensor(), *half, *view;
    assert_refused(ingot_tensor_view(parent, 1, SIZES(25), &view), INGOT_BAD_USAGE, "25 elements");
    assert_ok(ingot_tensor_slice(parent, SIZES(1, 0, 0), SIZES(1, 3, 4), &half));
    assert_ok(ingot_tensor_view(half, 2, SIZES(6, 2), &view));
    ingot_tensor_release(parent);
    ingot_tensor_release(half);
    ck_assert_int_eq(ingot_tensor_describe(view)->strides[0], 2);
    ck_assert_str_eq(values_text(view), "12 13 14 15 16 17 18 19 20 21 22 23");
    ingot_tensor_release(view);
}
END_TEST

START_TEST(a_mapping_outlasts_its_handle) {
    ingot_tensor *tensor = counting_tensor();
    const int32_t *values = ingot_tensor_map(tensor);
    ingot_tensor_release(tensor);
    ck_assert_int_eq(values[23], 23);
    assert_ok(ingot_tensor_unmap(tensor));
}
END_TEST

START_TEST(spells_wide_integers_exactly) {
    write_npy("wide.npy", "uint64", "2", "18446744073709551615 9007199254740993");
    ck_assert_str_eq(file_values_text("wide.npy"), "18446744073709551615 9007199254740993");
}
END_TEST

static const char *const escapes[][2] = {
    {"plain \\ é 猫 \xf0\x9f\x90\x88", "plain \\ é 猫 \xf0\x9f\x90\x88"},
    {"\033[2J\n\x7f", "\\x1b[2J\\x0a\\x7f"},
    {"\xc2\x9b", "\\xc2\\x9b"},            /* the one-character form of ESC [ */
    {"\xe2\x80\xa8", "\\xe2\\x80\\xa8"},   /* a line separator */
    {"\xc0\xaf", "\\xc0\\xaf"},            /* overlong */
    {"\xed\xa0\x80", "\\xed\\xa0\\x80"},   /* a surrogate */
    {"\xff \xe7\x8c", "\\xff \\xe7\\x8c"}, /* cut short */
};

START_TEST(escapes_text) {
    char buffer[64];
    ck_assert_uint_eq(ingot_escape(escapes[_i][0], buffer, sizeof buffer), strlen(escapes[_i][1]));
    ck_assert_str_eq(buffer, escapes[_i][1]);
}
END_TEST

START_TEST(escaping_cuts_between_characters) {
    char buffer[4];
    ck_assert_uint_eq(ingot_escape("a猫b", buffer, sizeof buffer), 5);
    ck_assert_str_eq(buffer, "a");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, describes_itself);
    tcase_add_test(tests, types_have_the_numbers_of_onnx);
    tcase_add_test(tests, refuses_impossible_tensors);
    tcase_add_test(tests, import_borrows_checked_memory);
    tcase_add_test(tests, a_slice_shares_its_parent);
    tcase_add_test(tests, a_view_keeps_its_parent_alive);
    tcase_add_test(tests, a_mapping_outlasts_its_handle);
    tcase_add_test(tests, spells_wide_integers_exactly);
    tcase_add_loop_test(tests, escapes_text, 0, COUNT_OF(escapes));
    tcase_add_test(tests, escaping_cuts_between_characters);
}
