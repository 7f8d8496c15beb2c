/* Holds the emitted file to the promises of docs/generated-code.md. */
#include <string.h>

#include "tests/support/suite.h"
#include "tests/support/toolchains.h"

const char *const suite_name = "codegen/file";

static void compile_model(const char *model, const char *options) {
    assert_status(shell("$INGOT compile %s -o $T/m.c --werror %s", model, options), 0);
}

/* Optimising finds more to warn of, but takes too long to do everywhere: see `make strict-c`. */
static const struct {
    const char *target, *gcc, *triple, *depth;
} targets[] = {
    {"portable", "gcc", "$(gcc -dumpmachine)", "-Os -c -o $T/m.o"},
    {"avx2", X86_64_GCC, "x86_64-linux-gnu", "-O2 -fsyntax-only"},
    {"avx512", X86_64_GCC, "x86_64-linux-gnu", "-O2 -fsyntax-only"},
    {"neon", AARCH64_GCC, "aarch64-linux-gnu", "-O2 -fsyntax-only"},
    {"neon-dotprod", AARCH64_GCC, "aarch64-linux-gnu", "-c -o $T/m.o"},
    {"neon-i8mm", AARCH64_GCC, "aarch64-linux-gnu", "-c -o $T/m.o"},
    {"armv7-neon", ARMV7_GCC, "arm-linux-gnueabihf -mfpu=neon", "-O2 -fsyntax-only"},
};

START_TEST(is_strict_c99) {
    const char *depth = targets[_i].depth;
    assert_quiet(shell("$INGOT compile " MIXED " -o $T/m.c --target %s --weights %s",
                       targets[_i].target, _i % 2 ? "string" : "array"));
    if (!have_program(targets[_i].gcc))
        return;
    assert_quiet(shell("%s " STRICT_C99 " %s $T/m.c", targets[_i].gcc, depth));
    if (have_program("clang"))
        assert_quiet(
            shell("clang --target=%s " STRICT_C99 " %s $T/m.c", targets[_i].triple, depth));
}
END_TEST

START_TEST(a_table_of_bytes_is_strict_however_it_finds_vbmi) {
    static const char *const flags[] = {"", "-mavx512vbmi", "-DINGOT_NO_AMX"};
    compile_model("tests/cases/tflite/unary.xml", "--target avx512");
    assert_contains(read_whole(temporary_path("m.c"), NULL), "lookup_is_quick");
    if (have_program(X86_64_GCC) && have_program("clang"))
        assert_quiet(shell(X86_64_GCC " " STRICT_C99 " %s -fsyntax-only $T/m.c && clang "
                                      "--target=x86_64-linux-gnu " STRICT_C99
                                      " %s -fsyntax-only $T/m.c",
                           flags[_i], flags[_i]));
}
END_TEST

START_TEST(shows_only_its_interface_and_needs_only_libm) {
    compile_model(MIXED, "--target portable --weights external");
    assert_quiet(shell("gcc " STRICT_C99
                       " -fno-stack-protector -fno-pic -fstack-usage -c $T/m.c -o $T/m.o"));
    ck_assert_str_eq(shell("nm -g --defined-only $T/m.o | cut -d' ' -f3").output,
                     "m_init\nm_load\nm_reset\nm_run\n");
    ck_assert_str_eq(shell("nm --defined-only $T/m.o | grep -v ' [tTrR] '").output, "");
    ck_assert_str_eq(
        shell("nm -u $T/m.o | grep -vE ' (mem(cpy|set|cmp)|(rint|copysign|sqrt)f?)$'").output, "");
    /* On x86, pushing arguments counts as dynamic but bounded. */
    ck_assert_str_eq(shell("grep -vE '(static|bounded)$' $T/m.su").output, "");
}
END_TEST

START_TEST(an_integer_model_needs_no_libm) {
    compile_model(STRIPES, "--target portable");
    assert_quiet(shell("gcc -fno-stack-protector -fno-pic -c $T/m.c -o $T/m.o"));
    ck_assert_str_eq(shell("grep math.h $T/m.c; nm -u $T/m.o | grep -vE ' mem(cpy|set)$'").output,
                     "");
}
END_TEST

START_TEST(two_models_link_into_one_cxx_program) {
    if (!have_program("g++"))
        return;
    Outcome outcome =
        shell("$INGOT compile " FASHION " -o $T/first.c --target portable >&2 &&\n"
              "$INGOT compile " STRIPES " -o $T/other.c --name second --target portable >&2 &&\n"
              "cp tests/codegen/two_models.cc $T && cd $T && mv other.h second.h &&\n"
              "cc -c first.c other.c &&\n"
              "g++ -Wall -Wextra -pedantic -Werror two_models.cc first.o other.o && ./a.out");
    assert_status(outcome, 0);
    ck_assert_str_eq(outcome.output, "total 1.000, direction 1\n");
}
END_TEST

static const char *const callers[] = {"", "--target portable --optimize memory"};

START_TEST(asks_nothing_more_of_its_caller) {
    compile_model(MIXED, callers[_i]);
    assert_quiet(
        shell("cc " SANITIZED " -I$T $T/m.c tests/codegen/caller.c -o $T/m -lm -pthread && $T/m"));
}
END_TEST

START_TEST(is_the_same_on_each_run) {
    assert_quiet(shell("ingot=$(realpath $INGOT); mkdir $T/a $T/b; cp " MIXED " $T/b/copy.xml\n"
                       "$ingot compile " MIXED " -o $T/a/m.c --target %s --weights external\n"
                       "cd $T/b; MALLOC_PERTURB_=90 LC_ALL=C.UTF-8 TZ=Asia/Tokyo \\\n"
                       "  $ingot compile copy.xml -o m.c --target %s --weights external\n"
                       "cmp m.c ../a/m.c && cmp m.h ../a/m.h && cmp m.weights ../a/m.weights",
                       targets[_i].target, targets[_i].target));
}
END_TEST

static const struct {
    const char *target, *compiler, *flags, *message;
} misfits[] = {
    {"neon", X86_64_GCC, "", "is for AArch64"},
    {"armv7-neon", AARCH64_GCC, "", "is for ARMv7"},
    {"avx2", AARCH64_GCC, "", "on x86-64"},
    {"armv7-neon", "clang", "--target=arm-linux-gnueabihf -mfpu=vfp", "pass -mfpu=neon"},
    {"portable", "gcc", "-U__BYTE_ORDER__ -D__BYTE_ORDER__=__ORDER_BIG_ENDIAN__", "little-endian"},
};

START_TEST(names_the_fix_on_the_wrong_machine) {
    if (!have_program(misfits[_i].compiler))
        return;
    assert_quiet(shell("$INGOT compile " STRIPES " -o $T/m.c --target %s", misfits[_i].target));
    Outcome outcome = shell("%s %s -E $T/m.c 2>&1 >$T/m.i | grep -m1 error", misfits[_i].compiler,
                            misfits[_i].flags);
    assert_contains(outcome.output, misfits[_i].message);
}
END_TEST

static const struct {
    const char *target, *compiler, *emulator, *without, *with;
} processors[] = {
    {"avx2", X86_64_GCC, "qemu-x86_64", "Nehalem", "max"},
    {"neon-dotprod", AARCH64_GCC, "qemu-aarch64", "cortex-a53", "neoverse-n1"},
    {"neon-i8mm", AARCH64_GCC, "qemu-aarch64", "neoverse-n1", "max"},
};

START_TEST(init_checks_the_cpu) {
    const char *emulator = processors[_i].emulator;
    if (!have_program(processors[_i].compiler) || !have_program(emulator))
        return;
    write_temporary("main.c",
                    "#include \"m.c\"\nint main(void) { m_state s; return m_init(&s); }\n");
    assert_quiet(shell("$INGOT compile " STRIPES
                       " -o $T/m.c --target %s && %s -O2 -static $T/main.c -o $T/m",
                       processors[_i].target, processors[_i].compiler));
    ck_assert_int_eq(shell("%s -cpu %s $T/m", emulator, processors[_i].without).status, 1);
    ck_assert_int_eq(shell("%s -cpu %s $T/m", emulator, processors[_i].with).status, 0);
}
END_TEST

START_TEST(hooks_bracket_each_workload) {
    compile_model(STRIPES, "--target portable");
    write_temporary("main.c", "#include <stdio.h>\n"
                              "#define M_WORKLOAD_BEGIN(id) printf(\"<%d\", id)\n"
                              "#define M_WORKLOAD_END(id) printf(\" %d>\", id)\n"
                              "#include \"m.c\"\n"
                              "int main(void) {\n"
                              "    static m_state state; static m_scratch scratch;\n"
                              "    static int8_t x[M_INPUT_0_COUNT], y[M_OUTPUT_0_COUNT];\n"
                              "    printf(\"%d: \", M_WORKLOAD_COUNT);\n"
                              "    return m_init(&state) || m_run(&state, &scratch, x, y);\n"
                              "}\n");
    Outcome outcome = shell("cc " STRICT_C99 " $T/main.c -o $T/m && $T/m");
    assert_quiet(outcome);
    ck_assert_str_eq(outcome.output, "3: <0 0><1 1><2 2>");
}
END_TEST

START_TEST(holds_only_what_it_uses) {
    compile_model(FASHION, "--target neon");
    const char *source = read_whole(temporary_path("m.c"), NULL);
    assert_contains(source, "/* Conv \"edges\", Relu");
    assert_contains(source, "vfmaq_laneq_f32(");
    static const char *const absent[] = {"vf32_add(", "depthwise_f32", "integer_", "vf32_gelu",
                                         "sort_lines"};
    for (size_t i = 0; i < COUNT_OF(absent); i++)
        ck_assert_msg(!strstr(source, absent[i]), "it has %s", absent[i]);
}
END_TEST

/* Each would end a comment, splice a line, make a trigraph or reverse what an editor shows. */
START_TEST(names_stay_text) {
    write_temporary("$(odd) 'm'.xml",
                    "<graph name='*/ #error graph /*'>"
                    "<input name='*/int\\' type='float32' shape='3'/>"
                    "<node op='Exp' name='??"
                    "/&#10;#error node&#13;&#x202e;%s%n' inputs='*/int\\' outputs='state'/>"
                    "<node op='Neg' name='/*' inputs='state' outputs='\"&#233;*\\%0A/'/>"
                    "<output name='\"&#233;*\\%0A/'/></graph>");
    assert_quiet(shell(
        "export TMPDIR=\"$T/a \\$(b);c\"; mkdir \"$TMPDIR\"\n"
        "$INGOT compile $T/*.xml -o $T/m.c --target portable --main &&\n"
        "cc " STRICT_C99 " -c $T/m.c -o $T/m.o && cc $T/m.o $T/m_main.c -lm -o $T/m &&\n"
        "$INGOT verify $T/*.xml && $INGOT verify $T/*.xml --cc 'cc -O0' --target portable &&\n"
        "rmdir \"$TMPDIR\""));
    ck_assert_str_eq(shell("LC_ALL=C grep -n '[^ -~]' $T/m.c $T/m.h $T/m_main.c").output, "");
    assert_contains(read_whole(temporary_path("m.h"), NULL), "const float *input, float *output");
}
END_TEST

/* The prefix makes names that stand beside the runtime's. */
START_TEST(a_prefix_works_or_is_refused) {
    assert_quiet(shell("for name in tile weights int; do\n"
                       "  $INGOT compile " MIXED
                       " -o $T/$name.c --target portable --weights external &&\n"
                       "  cc " STRICT_C99 " -fsyntax-only $T/$name.c || exit\n"
                       "done"));
    Outcome outcome = shell("$INGOT compile " MIXED " -o $T/vf32.c --weights external");
    assert_status(outcome, 2);
    assert_contains(outcome.errors, "vf32_load is taken; choose another --name");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, is_strict_c99, 0, COUNT_OF(targets));
    tcase_add_loop_test(tests, a_table_of_bytes_is_strict_however_it_finds_vbmi, 0, 3);
    tcase_add_test(tests, shows_only_its_interface_and_needs_only_libm);
    tcase_add_test(tests, an_integer_model_needs_no_libm);
    tcase_add_test(tests, two_models_link_into_one_cxx_program);
    tcase_add_loop_test(tests, asks_nothing_more_of_its_caller, 0, COUNT_OF(callers));
    tcase_add_loop_test(tests, is_the_same_on_each_run, 2, 4);
    tcase_add_loop_test(tests, names_the_fix_on_the_wrong_machine, 0, COUNT_OF(misfits));
    tcase_add_loop_test(tests, init_checks_the_cpu, 0, COUNT_OF(processors));
    tcase_add_test(tests, hooks_bracket_each_workload);
    tcase_add_test(tests, holds_only_what_it_uses);
    tcase_add_test(tests, names_stay_text);
    tcase_add_test(tests, a_prefix_works_or_is_refused);
}
