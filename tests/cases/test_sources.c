/* A workload stands for the source nodes whose work it does, and for no others. */
#include <string.h>

#include "tests/support/suite.h"

const char *const suite_name = "cases/sources";

START_TEST(layers_that_a_rewrite_narrows_keep_their_own_sources) {
    write_temporary("sources.lua", "rule 'sources' { stage = 'planned', check = function(node)\n"
                                   "  for _, source in ipairs(node.sources) do\n"
                                   "    if node.macs > 0 then print(source.output.name) end\n"
                                   "  end\n"
                                   "end }\n");
    const Outcome outcome = shell("$INGOT check tests/cases/*/zero_filters.xml --rules "
                                  "$T/sources.lua 2>&1 | sed -n 's/.*note: //p'");
    ck_assert_str_eq(outcome.output, "a\nb\ny\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, layers_that_a_rewrite_narrows_keep_their_own_sources);
}
