/* Follows docs/extending.md in a copy of the project, and then tries records that are copied,
 * changed and wrong. It is one test, since the copy takes a while to build. */
#include <string.h>

#include "tests/support/suite.h"

const char *const suite_name = "kernels/extending";

#define MAKE "env -i PATH=\"$PATH\" make -s CFLAGS=-O0 "

/* A block whose fence names a file is written to it, and a `console` block is a script. */
static void follow_the_page(void) {
    assert_status(shell("cp -r Makefile codegen compiler examples passes rules runtime tests tools "
                        "$T && page=$PWD/docs/extending.md && cd $T && "
                        "awk '/^```/ { to = $1 == \"```console\" ? \"script\" : $2; next } "
                        "to { print > to }' $page"),
                  0);
    assert_status(shell("cd $T && sed 's/target \"avx2\"/target \"twin\"/; "
                        "s/{ 5, 2 },$/{ 5, 2 }, { 3, 3 },/' rules/targets/avx2.lua "
                        "> rules/targets/twin.lua"),
                  0);
    const Outcome outcome =
        shell("cd $T && make() { " MAKE "BUILT_IN_TARGETS='twin tutorial'; } && "
              "set -e && . ./script");
    assert_status(outcome, 0);
    assert_contains(outcome.output, "running_sums_f32");
    assert_contains(outcome.output, "1 passed, 0 failed");
}

static void try_the_copied_record(void) {
    write_temporary("products.xml",
                    "<graph name='m'>"
                    "<input name='a' type='float32' shape='3 9'/>"
                    "<input name='b' type='float32' shape='9 24'/>"
                    "<input name='c' type='int8' shape='12 16'/>"
                    "<input name='d' type='int8' shape='16 16'/>"
                    "<node op='MatMul' inputs='a b' outputs='y'/><output name='y'/>"
                    "<node op='ingot.MatMul' inputs='c d' outputs='z'/><output name='z'/></graph>");
    const Outcome selected =
        shell("cd $T && build/ingot compile products.xml --target twin -o p.c && cat p.c");
    assert_contains(selected.output, "integer_words(&p");
    assert_contains(selected.output, "{.rows = 3, .vectors = 3}");
    if (host_runs_target("avx2"))
        assert_contains(shell("cd $T && build/ingot verify products.xml --target twin").output,
                        "1 passed, 0 failed");
}

static const struct {
    const char *fields, *error;
} wrong_records[] = {
    {"extends = 'avx3'", "there is no target avx3"},
    {"extends = 'avx2', tiles = 'avx3'", "there is no target avx3"},
    {"header = 'vector/portable.h'", " lacks "},
    {"extends = 'avx2', lane = 8", "wrong has no key lane"},
    {"extends = 'avx2', jit = 'fast'", "wrong.jit is fast"},
    {"extends = 'avx2', lanes = 4", "does not meet (defined VF32_LANES && VF32_LANES == 4)"},
    {"extends = 'avx2', header = 'vector/absent.h'", "there is no runtime/vector/absent.h"},
    {"extends = 'avx2', tiles = { { 1, 1 }, { 9, 1 } }", "no room for a tile of 9 by 1"},
    {"extends = 'avx2', integer = { quads = true }", "does not meet (defined HAVE_QUADS)"},
    {"extends = 'avx2', integer = { words = { depth = 2 } }", "wrong.integer.words lacks"},
};

START_TEST(a_target_is_one_record_and_its_headers) {
    follow_the_page();
    try_the_copied_record();
    for (size_t i = 0; i < COUNT_OF(wrong_records); i++) {
        write_temporary(
            "rules/targets/wrong.lua",
            format_string(test_context(), "target 'wrong' { %s }", wrong_records[i].fields));
        const Outcome outcome = shell("cd $T && " MAKE "build/describe");
        ck_assert_int_ne(outcome.status, 0);
        assert_contains(outcome.errors, wrong_records[i].error);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_target_is_one_record_and_its_headers);
}
