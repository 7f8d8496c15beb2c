/* `g:call` holds a Call to its kernel's schema, and `check` says so. */
#include <string.h>

#include "tests/support/suite.h"

const char *const suite_name = "kernels/calls";

/* Sorts [3 1 2], with one change to the Call `c`. */
static Outcome call_changed(const char *command, const char *change) {
    write_temporary("model.xml", "<graph name='m'><input name='x' type='float32' shape='3'/>"
                                 "<node op='test.Sort' inputs='x' outputs='y'/>"
                                 "<output name='y'/></graph>");
    write_temporary(
        "rules.lua",
        format_string(
            test_context(),
            "op 'test.Sort' { inputs = { 'x' }, lower = function(g, _, x)\n"
            "  local p = { outer = 1, size = 3, inner = 1, count = 3, bytes = 4,\n"
            "    kind = 'SORT_FLOAT', descending = false }\n"
            "  local c = { kernel = 'sort_lines', inputs = { x = x }, parameters = p,\n"
            "    outputs = { values = x, indices = { type = 'int64', shape = { 3 } } } }\n"
            "  c.inputs.x = g:vector('float32', { 3, 1, 2 }) %s\n"
            "  return (g:call(c))\n"
            "end }\n",
            change));
    return shell("$INGOT %s $T/model.xml --rules $T/rules.lua --target portable", command);
}

START_TEST(a_whole_call_runs) {
    const Outcome outcome = call_changed("run --seed 1", "");
    assert_status(outcome, 0);
    assert_contains(outcome.output, "1 2 3");
}
END_TEST

static const struct {
    const char *change, *error;
} mistakes[] = {
    {"p.count = nil", "the parameter of sort_lines \"count\" is missing"},
    {"p.cuont = 3", "unknown parameter of sort_lines \"cuont\"; did you mean \"count\"?"},
    {"p.kind = 'SORT_FLAOT'", "unknown sort_kind \"SORT_FLAOT\""},
    {"p.count = 2.5", "p.count is 2.5, which is no ptrdiff_t"},
    {"p.count = { 3 }", "which is no ptrdiff_t"},
    {"p.descending = 1 << 40", "cannot take 1099511627776 as p.descending"},
    {"c.inputs = {}", "the operand of sort_lines \"x\" is missing"},
    {"c.inputs = { x }", "unknown operand of sort_lines"},
    {"c.outputs.indices = x", "takes indices as int64_t, not float32"},
    {"c.in_place = { 'z' }", "unknown operand of sort_lines \"z\""},
    {"c.row_strides = { x = 'stride' }", "has no parameter \"stride\""},
    {"c.parts = 2", "sort_lines takes no `parts`"},
    {"c.worksapce = 2", "unknown setting \"worksapce\""},
    {"c.kernel = 'integer_bytes'", "unknown kernel of portable \"integer_bytes\""},
    {"c.kernel, c.parts = 'pool_f32', 1; c.parameters = { channels = 1, sums = 0, x_stride = 1,"
     "y_stride = 1, parts = 1, window = { images = 1, down = false } }",
     "the parameter of pool_f32.window \"across\" is missing"},
};

START_TEST(a_mistake_fails_check) {
    const Outcome outcome = call_changed("check", mistakes[_i].change);
    ck_assert_int_ne(outcome.status, 0);
    assert_contains(outcome.errors, mistakes[_i].error);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_whole_call_runs);
    tcase_add_loop_test(tests, a_mistake_fails_check, 0, COUNT_OF(mistakes));
}
