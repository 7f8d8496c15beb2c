/* The IR's own algorithms: view composition against plain indexing, and narrow floats. */
#include <math.h>

#include "ir/element.h"
#include "ir/view.h"
#include "tests/support/suite.h"

const char *const suite_name = "ir";

static uint64_t seed = 1;

static int64_t below(int64_t limit) {
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (int64_t)(seed >> 33) % limit;
}

static int64_t position(const View *view, int64_t flat) {
    int64_t result = view->offset;
    for (int axis = view->shape.rank - 1; axis >= 0; flat /= view->shape.dims[axis--])
        result += flat % view->shape.dims[axis] * view->strides[axis];
    return result;
}

static View random_view(int64_t largest_stride) {
    View view = {.shape.rank = (int)below(4)};
    for (int axis = 0; axis < view.shape.rank; axis++) {
        view.shape.dims[axis] = 1 + below(6);
        view.strides[axis] = below(largest_stride + 3) - 2;
    }
    return view;
}

static bool stays_within(const View *view, int64_t count) {
    for (int64_t i = 0; i < shape_count(&view->shape); i++)
        if (position(view, i) < 0 || position(view, i) >= count)
            return false;
    return true;
}

START_TEST(composed_views_read_the_same_elements) {
    int composed = 0, split = 0;
    for (int trial = 0; trial < 200000; trial++) {
        View inner = random_view(40), outer = random_view(8), both;
        outer.offset = below(2) ? below(shape_count(&inner.shape)) : 0;
        if (!stays_within(&outer, shape_count(&inner.shape)) ||
            !view_compose(&outer, &inner, &both))
            continue;
        composed++;
        split += both.shape.rank > outer.shape.rank;
        bool same = shape_count(&both.shape) == shape_count(&outer.shape);
        for (int64_t i = 0; same && i < shape_count(&outer.shape); i++)
            same = position(&both, i) == position(&inner, position(&outer, i));
        if (!same)
            ck_abort_msg("trial %d reads other elements", trial);
    }
    ck_assert_int_gt(composed, 10000);
    ck_assert_int_gt(split, 100);
}

/* From ONNX's descriptions of the formats. */
static const struct {
    double value, rounded;
    Type type;
    uint16_t code;
} floats[] = {
    {65519, 65504, TYPE_FLOAT16, 0x7bff},   {65520, INFINITY, TYPE_FLOAT16, 0x7c00},
    {0x1p-25, 0, TYPE_FLOAT16, 0},          {0x1.8p-24, 0x1p-23, TYPE_FLOAT16, 2},
    {2049, 2048, TYPE_FLOAT16, 0x6800},     {-2051, -2052, TYPE_FLOAT16, 0xe802},
    {257, 256, TYPE_BFLOAT16, 0x4380},      {1000, 448, TYPE_FLOAT8E4M3FN, 0x7e},
    {0x1p-9, 0x1p-9, TYPE_FLOAT8E4M3FN, 1}, {-1e-9, 0, TYPE_FLOAT8E4M3FNUZ, 0},
    {240, 240, TYPE_FLOAT8E4M3FNUZ, 0x7f},  {57344, 57344, TYPE_FLOAT8E5M2, 0x7b},
    {-1, -1, TYPE_FLOAT8E5M2FNUZ, 0xc0},    {5, 4, TYPE_FLOAT4E2M1, 6},
    {-100, -6, TYPE_FLOAT4E2M1, 15},        {1, 1, TYPE_FLOAT8E8M0, 127},
};

START_TEST(narrow_floats_round_to_even) {
    uint16_t code = 0;
    element_set_real(floats[_i].type, &code, 0, floats[_i].value);
    ck_assert_int_eq(code, floats[_i].code);
    ck_assert(element_real(floats[_i].type, &code, 0) == floats[_i].rounded);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, composed_views_read_the_same_elements);
    tcase_add_loop_test(tests, narrow_floats_round_to_even, 0, COUNT_OF(floats));
}
