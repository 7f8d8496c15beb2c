/* Inputs as users have them: .npy in all its forms, raw bytes and pictures. */
#include <stb_image_write.h>

#include "formats/tensors/image.h"
#include "formats/tensors/tensor_file.h"
#include "ir/element.h"
#include "tests/support/models.h"

const char *const suite_name = "tensors";

static const char *value_text(const InputPin *value) {
    Text text = {.context = test_context()};
    text_print(&text, "%s %s", type_name(value->type), shape_text(test_context(), &value->shape));
    for (size_t index = 0; index < (size_t)shape_count(&value->shape); index++)
        text_print(&text, " %.4g", element_real(value->type, value->data, index));
    return text_string(&text);
}

#define HEADER(type, order, shape)                                                                 \
    "{'descr': '" type "', 'fortran_order': " order ", 'shape': (" shape "), }\n"
#define ROWS "\1\0\2\0\3\0\4\0\5\0\6\0"
#define MATRIX "int16 [2 3] 1 2 3 4 5 6"

static const struct {
    int version;
    const char *header, *data, *expected;
} arrays[] = {
    {1, HEADER("<i2", "False", "2, 3"), ROWS, MATRIX},
    {2, HEADER("<i2", "False", "2L, 3L"), ROWS, MATRIX},
    {3, "{\"shape\":(2,3),\"fortran_order\":False,\"descr\":\"=i2\"}", ROWS, MATRIX},
    {1, HEADER("<i2", "True", "2, 3"), "\1\0\4\0\2\0\5\0\3\0\6\0", MATRIX},
    {1, HEADER(">i2", "True", "2, 3"), "\0\1\0\4\0\2\0\5\0\3\0\6", MATRIX},
    {4, HEADER("<i2", "False", "2, 3"), ROWS, "version 4"},
    {1, HEADER("|O", "False", "2, 3"), ROWS, "has the dtype \"|O\""},
    {1, HEADER("<i2", "False", "7,"), ROWS, "takes 14 bytes, but has 12"},
    {1, HEADER("<i2", "False", "-2, -3"), ROWS, "negative dimension"},
    {1, HEADER("<i2", "False", "99999999999999999999,"), ROWS, "limit of 2 GiB"},
    {1, "{'descr': '<i2', 'fortran_order': False, 'shape': (2, ", ROWS, "malformed shape"},
};

START_TEST(npy_files_are_read_or_explained) {
    Text file = {.context = test_context()};
    text_print(&file, "\x93NUMPY%c%c", arrays[_i].version, 0);
    text_append(&file, &(uint32_t){strlen(arrays[_i].header)}, arrays[_i].version == 1 ? 2 : 4);
    text_print(&file, "%s", arrays[_i].header);
    text_append(&file, arrays[_i].data, 12);
    InputPin value = {0};
    bool ok =
        read_tensor_file(test_context(), write_bytes("a b.npy", text_bytes(&file)), NULL, &value);
    assert_contains(ok ? value_text(&value) : diagnostics_text(), arrays[_i].expected);
}

START_TEST(raw_files_take_the_declared_shape) {
    const char *path = write_bytes("x.bin", (Bytes){(const uint8_t *)ROWS, 12});
    Tensor declared = {.type = TYPE_INT16, .shape = {2, {UNKNOWN, 3}}};
    InputPin value = {0};
    assert_accepted(read_tensor_file(test_context(), path, &declared, &value));
    ck_assert_str_eq(value_text(&value), MATRIX);
    declared.shape.dims[1] = 4;
    assert_refused(read_tensor_file(test_context(), path, &declared, &value),
                   "its 12 bytes do not fit int16 [? 4]");
}

/* Two pixels side by side. */
static const uint8_t grey[] = {10, 40}, rgb[] = {10, 20, 30, 40, 50, 60},
                     rgba[] = {10, 20, 30, 255, 40, 50, 60, 255};
static const Quantization halves = {1, (float[]){0.5F}, (int64_t[]){-3}, 0};

static const struct {
    const uint8_t *pixels;
    int channels;
    Tensor input;
    ImageOptions options;
    const char *expected;
} pictures[] = {
    {rgb, 3, {.type = TYPE_FLOAT32, .shape = {4, {1, 3, 1, 2}}}, .expected = "10 40 20 50 30 60"},
    {rgba, 4, {.type = TYPE_UINT8, .shape = {4, {1, 1, 2, 3}}}, .expected = "10 20 30 40 50 60"},
    {grey, 1, {.type = TYPE_FLOAT32, .shape = {3, {3, 1, 2}}}, .expected = "10 40 10 40 10 40"},
    {rgb, 3, {.type = TYPE_FLOAT32, .shape = {2, {1, 2}}}, .expected = "] 18.15 48.15"},
    {grey, 1, {.type = TYPE_INT8, .shape = {2, {1, 2}}}, .expected = "[1 2] -118 -88"},
    {rgb,
     3,
     {.type = TYPE_FLOAT32, .shape = {4, {UNKNOWN, 3, UNKNOWN, UNKNOWN}}},
     .expected = "[1 3 1 2] 10 40"},
    {rgb, 3, {.type = TYPE_FLOAT32, .shape = {4, {1, 3, 1, 1}}}, .expected = "] 25 35 45"},
    {grey, 1, {.type = TYPE_FLOAT32, .shape = {2, {1, 4}}}, .expected = "] 10 17.5 32.5 40"},
    {rgb,
     3,
     {.type = TYPE_FLOAT32, .shape = {4, {1, 3, 1, 2}}},
     {{30, 0, 10}, {2}, 3, 1, true},
     "] 0 15 10 25 0 15"},
    {grey,
     1,
     {.type = TYPE_INT8, .shape = {2, {1, 2}}, .quantization = &halves},
     {.std = {10}, .std_count = 1},
     "] -1 5"},
    {rgb,
     3,
     {.type = TYPE_FLOAT32, .shape = {4, {1, 7, 7, 7}}},
     .expected = "not the shape of one picture"},
    {grey, 1, {.type = TYPE_FLOAT32, .shape = {2, {1, 2}}}, {.mean_count = 3}, "--mean and --std"},
};

START_TEST(pictures_fit_the_input) {
    const char *path = temporary_path("picture.PNG"), *description;
    ck_assert(is_image_path(path));
    ck_assert(stbi_write_png(path, 2, 1, pictures[_i].channels, pictures[_i].pixels, 0));
    Tensor input = pictures[_i].input;
    input.name = "x";
    InputPin value = {0};
    bool ok = read_image(test_context(), path, &input, &pictures[_i].options, &value, &description);
    assert_contains(ok ? value_text(&value) : diagnostics_text(), pictures[_i].expected);
}

#define FILE_OF(text)                                                                              \
    { (const uint8_t *)(text), sizeof(text) - 1 }
/* 24 bits a pixel, and one row of two. */
#define BMP_HEADER                                                                                 \
    "BM\76\0\0\0\0\0\0\0\66\0\0\0\50\0\0\0\2\0\0\0\1\0\0\0\1\0\30\0"                               \
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
#define GREY_16_PNG                                                                                \
    "\211PNG\15\12\32\12"                                                                          \
    "\0\0\0\15IHDR\0\0\0\2\0\0\0\1\20\0\0\0\0\201\331\374\25"                                      \
    "\0\0\0\15IDAT\170\234\143\340\142\70\301\0\0\1\275\0\323\21\66\57\133"                        \
    "\0\0\0\0IEND\256B\140\202"

static const struct {
    Bytes file;
    const char *expected; /* as RGBA */
} picture_files[] = {
    {FILE_OF("P5 2 1 255\n\12\310"), "] 10 10 10 255 200 200 200 255"},
    {FILE_OF("P5\n# a comment\n2 1 15\n\1\17"), "] 17 17 17 255 255 255 255 255"},
    {FILE_OF("P5 2 1 65535\n\12\0\310\0"), "] 9.961 9.961 9.961 255 199.2 199.2 199.2 255"},
    {FILE_OF("P6 2 1 1020\n\0\4\0\10\0\14\1\0\2\0\3\0"), "] 1 2 3 255 64 128 192 255"},
    {FILE_OF("P3\r\n2 1\r\n255\r\n1 2 3\r\n4 5 6\r\n"), "] 1 2 3 255 4 5 6 255"},
    {FILE_OF(BMP_HEADER "\3\2\1\6\5\4\0\0"), "] 1 2 3 255 4 5 6 255"},
    {FILE_OF(GREY_16_PNG), "] 9.961 9.961 9.961 255 199.2 199.2 199.2 255"},
    {FILE_OF(BMP_HEADER "\3\2\1"), "cut short"},
    {FILE_OF("P5 2 1 255\n\12"), "cut short"},
    {FILE_OF("P2 2 1 255\n10 "), "cut short"},
    {FILE_OF("P2 2 1 15\n10 16"), "damaged"},
    {FILE_OF("P5 2 1"), "cut short"},
    {FILE_OF("P5 8193 8192 255\n"), "limit of 67108864 pixels"},
    {FILE_OF("GIF89a"), "not PNG, JPEG, BMP, PGM or PPM"},
};

START_TEST(picture_files_are_read_or_explained) {
    const char *path = write_bytes("picture.png", picture_files[_i].file), *description;
    Tensor input = {.name = "x", .type = TYPE_FLOAT32, .shape = {4, {1, 2, 2, 4}}};
    InputPin value = {0};
    bool ok = read_image(test_context(), path, &input, &(ImageOptions){0}, &value, &description);
    assert_contains(ok ? value_text(&value) : diagnostics_text(), picture_files[_i].expected);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, picture_files_are_read_or_explained, 0, COUNT_OF(picture_files));
    tcase_add_loop_test(tests, npy_files_are_read_or_explained, 0, COUNT_OF(arrays));
    tcase_add_test(tests, raw_files_take_the_declared_shape);
    tcase_add_loop_test(tests, pictures_fit_the_input, 0, COUNT_OF(pictures));
}
