/* The emitter's preprocessor gives C's answer, or an error. */
#include "codegen/library/macros.h"
#include "tests/support/models.h"

const char *const suite_name = "codegen/preprocessor";

static const char *preprocessed(const char *text) {
    const EmbeddedFile files[] = {{.path = "runtime/vector/test.h", .text = text},
                                  {.path = "runtime/vector/closes.h", .text = "#endif\n"},
                                  {0}};
    return preprocess_runtime(test_context(), files, "vector/test.h", NEW(test_context(), Table));
}

static const char *branch_taken(const char *condition) {
    return preprocessed(format_string(test_context(),
                                      "#define FOUR 4\n#define SUM 1 + 2\n#define WHOLE (1 + 2)\n"
                                      "#define SELF SELF\n#define CALL(x) 1\n"
                                      "#ifdef __GNUC__\n#define MAYBE 1\n#endif\n"
                                      "#if %s\nyes\n#else\nno\n#endif\n",
                                      condition));
}

static const struct {
    const char *condition, *branch;
} decided[] = {
    {"FOUR > 1", "yes"},
    {"2 + 3 * FOUR == 14", "yes"},
    {"9 - 4 - 3 == 2 && 9 / 2 == FOUR", "yes"},
    {"WHOLE * 3 != 9", "no"},
    {"010 == 8", "yes"},
    {"!defined FOUR || defined(NONE)", "no"},
    {"defined(NONE) && NONE > 1", "no"},
    {"1 || 1 / 0", "yes"},
};

START_TEST(conditions_have_the_values_of_c) {
    const char *text = branch_taken(decided[_i].condition);
    assert_accepted(text);
    assert_contains(text, format_string(test_context(), "#endif\n%s\n\n", decided[_i].branch));
}
END_TEST

static const char *const undecided[] = {
    "6 % 4 == 0",    "1 & 2", "1 ? 0 : 0", "1 << 2", "-1",  "NONE",  "SUM * 3",
    "SELF",          "",      "CALL(0)",   "(1",     "1 1", "1 / 0", "MAYBE",
    "defined MAYBE", "1.5",   "1u",        "08",     "'a'",
};

START_TEST(other_conditions_are_errors) {
    assert_refused(branch_taken(undecided[_i]), "9: the emitter cannot decide this condition");
}
END_TEST

static const struct {
    const char *text, *error;
} refused[] = {
    {"\n#include \"absent.h\"\n", "2: there is no runtime/vector/absent.h"},
    {"#define A 1\n#undef A\n", "2: the emitter does not know this directive"},
    {"#if 0\n#elifdef A\n#endif\n", "2: the emitter does not know this directive"},
    {"#define A 1\n#define A 2\n", "2: this macro is defined already"},
    {"#if 0\n#elif defined(__GNUC__)\n#endif\n", "2: the emitter cannot decide"},
    {"#if 0\n#else\n#else\n#endif\n", "3: this comes after #else"},
    {"#if 0\n#else if 0\n#endif\n", "2: this directive takes no condition"},
    {"#ifdef A && B\n#endif\n", "1: this directive takes one name"},
    {"#if 1\n", "an #if is left open"},
    {"#else\n", "1: no #if is open"},
    {"#if 1\n#include \"closes.h\"\n", "1: no #if is open"},
    {"#ifdef __GNUC__\n#include \"closes.h\"\n#endif\n", "2: a header of the runtime"},
    {"#include HEADER\n", "1: a header of the runtime"},
    {"#define join(a, b) a##b\n", "1: the vocabulary's macros"},
};

START_TEST(other_directives_are_errors) {
    assert_refused(preprocessed(refused[_i].text), refused[_i].error);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, conditions_have_the_values_of_c, 0, COUNT_OF(decided));
    tcase_add_loop_test(tests, other_conditions_are_errors, 0, COUNT_OF(undecided));
    tcase_add_loop_test(tests, other_directives_are_errors, 0, COUNT_OF(refused));
}
