/* The emitted file on other systems and under their build flags. `make toolchains` tries more. */
#include <string.h>

#include "tests/support/suite.h"
#include "tests/support/toolchains.h"

const char *const suite_name = "codegen/platforms";

static const char *const targets[] = {"portable",   "avx512",       "neon-i8mm",
                                      "armv7-neon", "cortex-m-dsp", "helium"};

/* Macros and enumerators alike. Old clang's features are set around one include, and put back. */
START_TEST(owns_only_prefixed_names) {
    assert_quiet(shell("$INGOT compile " MIXED " -o $T/m.c --target %s --weights %s", targets[_i],
                       _i % 2 ? "external" : "array"));
    ck_assert_str_eq(shell("sed -n 's/^# *define *//p' $T/m.c |\n"
                           "  grep -vE '^(INGOT_|M_|__ARM_FEATURE_(DOTPROD|MATMUL_INT8) )'")
                         .output,
                     "");
    ck_assert_str_eq(shell("sed -n '/^ *\\(typedef \\)\\?enum/{:a; /}/!{N; ba}; p}' $T/m.c |\n"
                           "  grep -oE '\\b[A-Z][A-Z0-9_]+' | grep -v ^INGOT_")
                         .output,
                     "");
}
END_TEST

/* The platform defines every upper-case name that the runtime or the emitter has. */
START_TEST(builds_beside_the_platforms_macros) {
    assert_quiet(shell("$INGOT compile " MIXED " -o $T/m.c --target portable &&\n"
                       "grep -oE '\\bINGOT_[A-Z0-9_]+' $T/m.c | sort -u | sed "
                       "'s/^INGOT_\\(.*\\)/#define \\1 ?/' \\\n"
                       "  > $T/platform.h && grep -q ' KERNEL ' $T/platform.h &&\n"
                       "cc " STRICT_C99 " -include $T/platform.h -fsyntax-only $T/m.c"));
}
END_TEST

START_TEST(a_custom_operator_may_use_either_spelling) {
    write_temporary("scale.lua", "op 'test.Scale' { inputs = { 'x' }, outputs = { 'y' },\n"
                                 "  shape = function(node) return node.inputs[1] end,\n"
                                 "  source = [[\n"
                                 "#if VF32_LANES == 1\n"
                                 "    UNROLL for (int i = 0; i < 3; i++)\n"
                                 "        y[i] = x[i] * (VF32_LANES + INGOT_MATH_GROUP);\n"
                                 "#endif\n"
                                 "]] }\n");
    write_temporary("m.xml", "<graph><input name='x' type='float32' shape='3'/>"
                             "<node op='test.Scale' inputs='x' outputs='y'/>"
                             "<output name='y'/></graph>");
    write_temporary("main.c",
                    "#include \"m.c\"\nint main(void) {\n"
                    "    m_state state; m_scratch scratch; float x[3] = {1, 2, 3}, y[3];\n"
                    "    return m_run(&state, &scratch, x, y) || y[2] != 15;\n}\n");
    assert_quiet(shell("$INGOT compile $T/m.xml --rules $T/scale.lua -o $T/m.c --target portable &&"
                       "cc " STRICT_C99 " -DUNROLL=1 -DVF32_LANES=9 $T/main.c -o $T/m && $T/m"));
}
END_TEST

#define APPLE_DOTPROD " hw.optional.arm.FEAT_DotProd"
#define APPLE_I8MM " hw.optional.arm.FEAT_I8MM"

/* Each run is a CPU, the features that the system tells of, and whether `init` accepts. */
static const struct {
    const char *flags;
    struct {
        const char *cpu, *features;
        bool accepts;
    } runs[4];
} systems[] = {
    {"-DSYSTEM=\\'m\\'",
     {{"max", APPLE_DOTPROD APPLE_I8MM, true},
      {"max", APPLE_DOTPROD, false},
      {"max", APPLE_I8MM, false},
      {"max", APPLE_DOTPROD " unknown", false}}},
    {"-DSYSTEM=\\'w\\'",
     {{"max", "dotprod i8mm", true}, {"max", "dotprod", false}, {"max", "i8mm", false}}},
    {"-DSYSTEM=0", {{"max", "", true}, {"neoverse-n1", "", false}, {"cortex-a53", "", false}}},
    {"-DSYSTEM=\\'q\\'", {{"max", "", false}}},
    {"-DSYSTEM=\\'q\\' -march=armv8.6-a", {{"max", "", true}}},
};

START_TEST(init_asks_each_system) {
    if (!have_aarch64())
        return;
    assert_quiet(shell("$INGOT compile " INFINITE " -o $T/m.c --target neon-i8mm && " AARCH64_GCC
                       " -static -I$T %s tests/codegen/systems.c -o $T/m",
                       systems[_i].flags));
    assert_contains(read_whole(temporary_path("m.h"), NULL), "On other systems nothing can be");
    for (size_t i = 0; i < COUNT_OF(systems[_i].runs) && systems[_i].runs[i].cpu; i++)
        ck_assert_int_eq(shell("qemu-aarch64 -cpu %s $T/m %s", systems[_i].runs[i].cpu,
                               systems[_i].runs[i].features)
                             .status,
                         !systems[_i].runs[i].accepts);
}
END_TEST

START_TEST(init_reads_the_id_register_of_a_bare_armv7) {
    if (!have_cortex_m())
        return;
    assert_quiet(shell("$INGOT compile " INFINITE " -o $T/m.c --target armv7-neon &&\n"
                       "arm-none-eabi-gcc -march=armv7-a+fp -mfloat-abi=hard -nostartfiles \\\n"
                       "  -Wl,-Ttext=0x40200000 -I$T tests/codegen/bare_armv7.c -o $T/m"));
    const char *board = "timeout 20 qemu-system-arm -M virt -nic none -display none -semihosting";
    ck_assert_int_eq(shell("%s -cpu cortex-a15 -kernel $T/m", board).status, 0);
    ck_assert_int_eq(shell("%s -cpu max,neon=off -kernel $T/m", board).status, 1);
}
END_TEST

/* The system's answer counts only for the registers that it saves, and never for the CPU's own. */
START_TEST(macos_is_asked_about_avx512) {
    if (!have_program(X86_64_GCC) || !have_program("qemu-x86_64"))
        return;
    write_temporary(
        "main.c",
        "#include <immintrin.h>\n#include <stdio.h>\n#define __APPLE__ 1\n#include \"m.c\"\n"
        "int sysctlbyname(const char *name, void *value, size_t *a, void *b, size_t c) {\n"
        "    return puts(name), *(int *)value = 1, 0;\n}\n"
        "int main(void) { return x86_supports(0, 0, 0xe6) + 2 * cpu_is_supported(); }\n");
    const Outcome outcome =
        shell("$INGOT compile " INFINITE " -o $T/m.c --target avx512 &&\n" X86_64_GCC
              " -static $T/main.c -o $T/m && qemu-x86_64 -cpu Haswell $T/m");
    assert_status(outcome, 1);
    assert_contains(outcome.output, "hw.optional.avx512f\n");
}
END_TEST

/* Some builds of MinGW mend this themselves, so gcc for Linux stands in for the others. */
START_TEST(gcc_for_windows_makes_no_aligned_move) {
    if (!have_program(X86_64_GCC))
        return;
    const char *count = X86_64_GCC " -c $T/m.c -o $T/m.o %s && x86_64-linux-gnu-objdump -d $T/m.o "
                                   "| grep -cE 'vmov(aps|apd|dqa)'";
    assert_quiet(shell("$INGOT compile " INFINITE " -o $T/m.c --target avx2"));
    ck_assert_str_ne(shell(count, "").output, "0\n");
    ck_assert_str_eq(shell(count, "-D_WIN64").output, "0\n");
}
END_TEST

#define FORTIFIED AARCH64_GCC " -O1 -D_FORTIFY_SOURCE=2"
#define MICROSOFT "clang -ffreestanding -isystem tests/codegen/bare --target="

static const struct {
    const char *target, *program, *command;
} builds[] = {
    {"neon-dotprod", AARCH64_GCC, FORTIFIED " -march=armv8-a+crypto"},
    {"neon-i8mm", AARCH64_GCC, FORTIFIED " -mcpu=neoverse-n1"},
    {"avx2", "clang", MICROSOFT "x86_64-windows-msvc"},
    {"neon-i8mm", "clang", MICROSOFT "aarch64-windows-msvc"},
};

START_TEST(builds_with_a_platforms_flags) {
    if (have_program(builds[_i].program))
        assert_quiet(shell("$INGOT compile " STRIPES " -o $T/m.c --target %s &&\n"
                           "%s " STRICT_C99 " -c $T/m.c -o $T/m.o",
                           builds[_i].target, builds[_i].command));
}
END_TEST

/* gcc 15 warns of them, and `make toolchains` has gcc 16. */
START_TEST(any_string_is_declared_unterminated) {
    const Outcome outcome = shell("$INGOT compile " INFINITE " -o $T/m.c --weights array &&\n"
                                  "grep -m1 -E 'Wunterminated|char rows' $T/m.c");
    assert_contains(outcome.output, "#pragma GCC diagnostic ignored");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, owns_only_prefixed_names, 0, COUNT_OF(targets));
    tcase_add_test(tests, builds_beside_the_platforms_macros);
    tcase_add_test(tests, a_custom_operator_may_use_either_spelling);
    tcase_add_loop_test(tests, init_asks_each_system, 0, COUNT_OF(systems));
    tcase_add_test(tests, init_reads_the_id_register_of_a_bare_armv7);
    tcase_add_test(tests, macos_is_asked_about_avx512);
    tcase_add_test(tests, gcc_for_windows_makes_no_aligned_move);
    tcase_add_test(tests, any_string_is_declared_unterminated);
    tcase_add_loop_test(tests, builds_with_a_platforms_flags, 0, COUNT_OF(builds));
}
