/* A model that describes itself can be run by a program that has not seen it. */
#include <string.h>

#include "tests/support/suite.h"

const char *const suite_name = "description";

START_TEST(a_shared_object_is_run_from_its_table) {
    write_temporary("m.xml",
                    "<graph name='net'><input name='a%22\\?' type='float32' shape='N'/>"
                    "<node op='Neg' inputs='a%22\\?' outputs='y'/><output name='y'/></graph>");
    Outcome outcome = shell(
        "$INGOT compile examples/cmake/xor.xml --describe --weights external -o $T/other.c &&"
        "$INGOT compile $T/m.xml --describe --dim N=1..4 --target portable %s -o $T/m.c &&"
        "for m in m other; do cc -std=c99 -pedantic -Wall -Wextra -Werror -shared -fPIC $T/$m.c "
        "-o $T/$m.so || exit; done; cc -I$T tests/codegen/described.c -ldl -o $T/host && $T/host "
        "$T/m.so",
        _i ? "--share-io" : "");
    assert_status(outcome, 0);
    assert_contains(outcome.output, "net 1: 3 <N> int64 1 4 (8); 0 <a\"\\?> float32 4 (16); "
                                    "1 <y> float32 4 (16); 2 <");
    assert_contains(outcome.output, "int64 1 (8); -1 2 -3 of 3\n");
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_shared_object_is_run_from_its_table, 0, 2);
}
