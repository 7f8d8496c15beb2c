/* What `make install` left in $INSTALLED, with DESTDIR that folder and PREFIX /opt/ingot, and the
 * examples that build against it. */
#include <string.h>

#include "driver/ingot.h"
#include "tests/support/suite.h"

const char *const suite_name = "install";

#define PREFIX "$INSTALLED/opt/ingot"
#define TRUTH_TABLE "0 xor 0 = 0\n0 xor 1 = 1\n1 xor 0 = 1\n1 xor 1 = 0\n"

START_TEST(installs_these_files) {
    ck_assert_str_eq(
        shell("cd " PREFIX " && find . -type f | LC_ALL=C sort").output,
        "./bin/ingot\n./include/ingot.h\n./lib/cmake/ingot/ingot-config-version.cmake\n"
        "./lib/cmake/ingot/ingot-config.cmake\n./lib/libingot.a\n"
        "./lib/libingot.so." INGOT_VERSION "\n./lib/pkgconfig/ingot.pc\n"
        "./share/bash-completion/completions/ingot\n./share/ingot/ingot.xsd\n"
        "./share/man/man1/ingot.1\n");
    const char *page = shell("cat " PREFIX "/share/man/man1/ingot.1").output;
    assert_contains(page, ".SS ingot verify CASE...\n");
    assert_contains(page, ".B \\-\\-weights auto|array|string|external|embed\n");
    assert_contains(page, ".B \\-\\-werror");
}
END_TEST

START_TEST(exports_only_its_own_names) {
    shell("nm -g --defined-only -j " PREFIX "/lib/libingot.a | grep -v -e : -e '^$' >$T/names");
    ck_assert_str_eq(shell("grep -v ^ingot_ $T/names").output, "");
    assert_contains(shell("cat $T/names").output, "ingot_program_run\n");
    assert_status(
        shell("nm -D --defined-only -j " PREFIX "/lib/libingot.so | grep -v ^_ | cmp - $T/names"),
        0);
    assert_contains(shell("objdump -p " PREFIX "/lib/libingot.so | grep SONAME").output,
                    " libingot.so.0.2\n");
}
END_TEST

START_TEST(the_header_stands_beside_a_generated_one) {
    write_temporary("first.c", "#include <ingot.h>\n#include \"m.h\"\n");
    write_temporary("second.c", "#include \"m.h\"\n#include <ingot.h>\n");
    Outcome outcome =
        shell("cp examples/cmake/xor.xml $T; cd $T; " PREFIX "/bin/ingot compile xor.xml"
              " -o m.c && cc -std=c99 -pedantic -Wall -Wextra -Werror -fsyntax-only"
              " -I" PREFIX "/include first.c second.c");
    assert_status(outcome, 0);
    if (!have_program("c++"))
        return;
    outcome =
        shell("c++ -x c++ -pedantic -Wall -Werror -fsyntax-only -I" PREFIX "/include $T/first.c");
    assert_status(outcome, 0);
}
END_TEST

START_TEST(a_program_builds_against_it) {
    Outcome outcome = shell("cp examples/library/truth_table.c examples/cmake/xor.xml $T; cd $T\n"
                            "flags=$(pkg-config --define-prefix %s --cflags --libs " PREFIX
                            "/lib/pkgconfig/ingot.pc | sed s/-lingot/-l%s/)\n"
                            "$BUILD_CC -Wall -Wextra -Werror truth_table.c $flags -o truth_table "
                            "&& ./truth_table xor.xml",
                            _i ? "--static" : "", _i ? ":libingot.a" : "ingot");
    assert_status(outcome, 0);
    ck_assert_str_eq(outcome.output, TRUTH_TABLE);
}
END_TEST

START_TEST(cmake_compiles_the_model_again_when_it_changes) {
    if (!have_program("cmake"))
        return;
    const char *build = "unset MAKEFLAGS; cmake --build $T/build >&2 && $T/build/xor";
    Outcome outcome =
        shell("cp -r examples/cmake \"$T/my source\"; unset CC CFLAGS LDFLAGS\n"
              "cmake -S \"$T/my source\" -B $T/build -DCMAKE_PREFIX_PATH=" PREFIX " >&2 && %s",
              build);
    assert_status(outcome, 0);
    ck_assert_str_eq(outcome.output, TRUTH_TABLE);
    ck_assert_ptr_null(strstr(shell("%s", build).errors, "Generating"));
    outcome = shell("sed -i 's/>1 -2</>1 -1</' \"$T/my source/xor.xml\" && %s", build);
    assert_contains(outcome.output, "1 xor 1 = 1\n");
    /* Only the depfile tells of the record. */
    outcome = shell("m=\"$T/my source/xor.xml\"; sed -i 's/<constant/<parameter/; "
                    "s/constant>/parameter>/' \"$m\"\n"
                    "$INGOT convert \"$m\" -o $T/xor.xml && mv $T/xor.* \"$T/my source\" && %s && "
                    "touch \"$T/my source/xor.safetensors\" && echo again >&2 && %s",
                    build, build);
    assert_status(outcome, 0);
    assert_contains(strstr(outcome.errors, "again"), "Generating");
}
END_TEST

START_TEST(the_tarball_has_every_tracked_file) {
    Outcome outcome =
        shell("tar -tzf $TARBALL | cut -d/ -f2- | LC_ALL=C sort >$T/packed\n"
              "git ls-files 2>/dev/null | LC_ALL=C sort | LC_ALL=C comm -23 - $T/packed"
              " | xargs -r ls -d 2>/dev/null");
    ck_assert_str_eq(outcome.output, "");
    ck_assert_str_eq(shell("grep -e ^Makefile -e ^build/ -e '^\\.git/' $T/packed").output,
                     "Makefile\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, installs_these_files);
    tcase_add_test(tests, exports_only_its_own_names);
    tcase_add_test(tests, the_header_stands_beside_a_generated_one);
    tcase_add_loop_test(tests, a_program_builds_against_it, 0, 2);
    tcase_add_test(tests, cmake_compiles_the_model_again_when_it_changes);
    tcase_add_test(tests, the_tarball_has_every_tracked_file);
}
