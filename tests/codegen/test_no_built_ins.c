/* A library that was built with an empty BUILT_IN_TARGETS. */
#include "codegen/engines/built_in.h"
#include "tests/support/driver.h"

const char *const suite_name = "codegen/no_built_ins";

/* The linker takes this, and so leaves the library's own list out. */
const BuiltInTarget *const built_in_targets[] = {NULL};

static ingot_model *load_total(const char *words) {
    ingot_model *model;
    assert_ok(ingot_model_load(test_session(), MODELS "total.xml", test_options(words), &model));
    return model;
}

START_TEST(native_is_portable_from_source) {
    ingot_model *model = load_total("seed=1");
    const ingot_summary *summary;
    assert_ok(ingot_model_summarize(model, &summary));
    ck_assert_str_eq(summary->target, "portable");
    ingot_verification verification;
    assert_ok(ingot_model_verify(model, &verification));
}
END_TEST

START_TEST(the_cpu_is_not_blamed_for_a_missing_target) {
    ingot_program *program;
    assert_refused(ingot_program_create(load_total("target=avx2"), 0, &program), INGOT_BAD_USAGE,
                   "the target avx2 is not built into this ingot");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, native_is_portable_from_source);
    tcase_add_test(tests, the_cpu_is_not_blamed_for_a_missing_target);
}
