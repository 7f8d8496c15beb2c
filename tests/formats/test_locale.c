/* A host program whose locale has a decimal comma gets the same files and results as any other. */
#include <locale.h>
#include <stdlib.h>

#include "tests/support/driver.h"

const char *const suite_name = "locale";

static const char model_text[] =
    "<graph><input name='x' type='float32' shape='2'/>"
    "<constant name='c' type='float32' shape='2'>0.5 1.25e-3</constant>"
    "<node op='Mul' inputs='x c' outputs='p'/>"
    "<node op='LeakyRelu' inputs='p' outputs='y' alpha='0.125'/><output name='y'/></graph>";

/* The model's XML and C, one after the other. */
static const char *outputs(void) {
    ingot_context *context = ingot_context_create();
    ingot_model *model;
    ck_assert_int_eq(
        ingot_model_load_memory(context, "m", model_text, strlen(model_text), NULL, &model),
        INGOT_OK);
    ck_assert_int_eq(ingot_model_convert(model, NULL, temporary_path("m.xml")), INGOT_OK);
    ck_assert_int_eq(ingot_model_emit(model, temporary_path("m.c")), INGOT_OK);
    ingot_context_destroy(context);
    return shell("cat $T/m.xml $T/m.c").output;
}

/* An option's numbers are read, the JIT's C is written and compiled, and results are spelt. */
static const char *results(void) {
    ingot_model *model;
    ingot_program *program;
    assert_ok(ingot_model_load(test_session(), MODELS "affine.xml",
                               test_options("const=x=0.25,1,2"), &model));
    assert_ok(ingot_program_create(model, 0, &program));
    assert_ok(ingot_program_run(program));
    return values_text(ingot_program_output(program, 0));
}

START_TEST(a_decimal_comma_changes_nothing) {
    if (!have_program("localedef"))
        return;
    const char *expected = outputs();
    assert_contains(expected, ">0.5 0.00125<");

    /* Our own locale, since a machine need not have any installed. */
    write_temporary(
        "definition",
        "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
    write_temporary("characters",
                    "<code_set_name> ASCII\nCHARMAP\n<U002C> \\x2c\n<U002E> \\x2e\nEND CHARMAP\n");
    shell("localedef -c -i $T/definition -f $T/characters $T/comma");
    setenv("LOCPATH", temporary_path(""), 1);
    ck_assert_ptr_nonnull(setlocale(LC_NUMERIC, "comma"));

    ck_assert_msg(strcmp(outputs(), expected) == 0, "the locale changed the XML or the C");
    ck_assert_str_eq(results(), "1 3.5 8.5");
    ck_assert_str_eq(format_string(test_context(), "%.1f", 0.5), "0,5");
    (void)setlocale(LC_NUMERIC, "C");
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_decimal_comma_changes_nothing);
}
