/* The command's exit statuses, its messages, and what it leaves on disk. */
#include "tests/support/driver.h"

const char *const suite_name = "command";

#define AFFINE MODELS "affine.xml"
#define TOTAL MODELS "total.xml"

static const struct {
    const char *arguments;
    int status;
    const char *message; /* on stdout after a success, and otherwise on stderr */
} invocations[] = {
    {"--version", 0, "ingot " INGOT_VERSION "\n"},
    {"--help", 0, "  verify "},
    {"run --help", 0, "--output-dir DIR"},
    {"help compile", 0, "--weights auto|array|string|external"},
    {"", 2, "usage: ingot COMMAND"},
    {"compil", 2, "did you mean \"compile\"?"},
    {"check", 2, "usage: ingot check MODEL"},
    {"check a.xml b.xml", 2, "\"b.xml\" is one argument too many"},
    {"check " AFFINE " --taget neon", 2, "did you mean \"--target\"?"},
    {"check " AFFINE " --top 1", 2, "check has no option --top"},
    {"check " AFFINE " --target", 2, "--target takes a value"},
    {"check " AFFINE " --target noen", 2, "neon"},
    {"check " AFFINE " --json=yes", 2, "--json takes no value"},
    {"check " AFFINE " --weights strings", 2, "did you mean \"string\"?"},
    {"check " AFFINE " --threads 0", 2, "from 1 to"},
    {"check " AFFINE " --name 3d", 2, "C identifier"},
    {"check " AFFINE " --dim N", 2, "such as N=4"},
    {"check " AFFINE " --dim M=2", 2, "\"M\""},
    {"check " AFFINE " --dim N=2 --dim N=3", 2, "twice"},
    {"check " AFFINE " --shape x=2x", 2, "such as x=1x3x224x224"},
    {"check " AFFINE " --shape x=2x4", 1, "[2 4]"},
    {"check " AFFINE " --rules absent.lua", 2, "absent.lua"},
    {"check " AFFINE " --rules $T", 2, "no .lua file"},
    {"check " AFFINE " --disable no-such-rule", 2, "no-such-rule"},
    {"check --target=portable -- " AFFINE, 0, "0 errors, 0 warnings"},
    {"check " TOTAL " --shape befor=2", 2, "did you mean \"before\"?"},
    {"check " TOTAL " --state before=later", 2, "\"later\""},
    {"check " TOTAL " --state before=aftr", 2, "did you mean \"after\"?"},
    {"--target neon check " TOTAL, 2, "a command comes before --target"},
    {"check " TOTAL " --const x=1e39", 2, "\"1e39\" is not a value of type float32"},
    {"check " TOTAL " --const x=1,2,3", 1, "the values are [3], but input \"x\" is [2]"},
    {"check " TOTAL " --const x=one", 2, "\"one\" is not a value of type float32"},
    {"check " TOTAL " --const x=1 --const x=2", 2, "already"},
    {"check " MODELS "reshape.xml", 1, "--const"},
    {"check " MODELS "reshape.xml --const shape=1.5,2", 2, "not a value of type int64"},
    {"check absent.onnx", 1, "absent.onnx: error: "},
    {"check $T", 1, "no model.xml"},
    {"compile " AFFINE, 2, "needs -o"},
    {"compile " AFFINE " -o$T/m.h", 2, "must end in .c"},
    {"compile " AFFINE " -o $T/absent/m.c", 1, "absent/m.c"},
    {"compile " AFFINE " -o $T/m.c --target portable", 0,
     "target portable, scratch 8 bytes, state 8 bytes, weights 12 bytes"},
    {"convert " AFFINE " -o $T/m.xml --after simplfy", 2, "simplify"},
    {"graph " MODELS "reshape.xml", 1, "--const"},
    {"graph " MODELS "reshape.xml --after import", 0, "label=\"Reshape"},
    {"run " AFFINE, 2, "give --input x=FILE"},
    {"run " AFFINE " --input y=a.npy", 2, "no input \"y\""},
    {"run " AFFINE " --input absent.npy", 1, "absent.npy"},
    {"run " AFFINE " --seed 0 --engine tcc --cc gcc", 2, "only for --engine cc"},
    {"run " AFFINE " --seed 0 --cc no-such-compiler", 2, "no-such-compiler"},
    {"run " AFFINE " --seed 0 --top 0", 2, "--top takes"},
    {"run " TOTAL " --const x=1,2 --const before=10", 0, "y: float32 [2]\n  -11 -12\n"},
    {"ops", 0, "\nSoftmax "},
    {"ops >/dev/full", 1, "cannot write the results"},
};

START_TEST(exits_and_says) {
    Outcome outcome = shell("$INGOT %s", invocations[_i].arguments);
    ck_assert_msg(outcome.status == invocations[_i].status, "ingot %s: exit status %d\n%s",
                  invocations[_i].arguments, outcome.status, outcome.errors);
    assert_contains(outcome.status ? outcome.errors : outcome.output, invocations[_i].message);
}
END_TEST

#define GRAPH(nodes)                                                                               \
    "<graph>\n<input name='x' type='float32' shape='2 3'/>\n" nodes "\n<output name='y'/></graph>"

static const struct {
    const char *xml, *messages[2];
} bad_models[] = {
    {"<graph>\n<input name='x'\n</graph>", {"bad.xml:3: error: ", ""}},
    {GRAPH("<node op='Rellu' inputs='x' outputs='a'/>\n<node op='acme.Warp' inputs='a' "
           "outputs='y'/>"),
     {"bad.xml:3: error: ", "acme.Warp"}},
    {GRAPH("<node op='Rellu' inputs='x' outputs='y'/>"), {"bad.xml:3: error: ", "Relu"}},
    {GRAPH("<node op='Neg' inputs='y' outputs='a'/>\n<node op='Neg' inputs='a' outputs='y'/>"),
     {"bad.xml:", "cycle"}},
    {GRAPH("<node op='MatMul' inputs='x x' outputs='y'/>"), {"bad.xml:3: error: ", "[2 3]"}},
};

START_TEST(a_bad_model_leaves_earlier_outputs_alone) {
    write_temporary("bad.xml", bad_models[_i].xml);
    write_temporary("m.c", "earlier source");
    write_temporary("m.h", "earlier header");
    Outcome outcome = shell("$INGOT compile $T/bad.xml -o $T/m.c");
    assert_status(outcome, 1);
    assert_contains(outcome.errors, bad_models[_i].messages[0]);
    assert_contains(outcome.errors, bad_models[_i].messages[1]);
    ck_assert_str_eq(outcome.output, "");
    ck_assert_str_eq(shell("cd $T; cat m.c m.h; ls").output,
                     "earlier sourceearlier headerbad.xml\nm.c\nm.h\n");
}
END_TEST

/* A limit on file size fails a write in the middle, as a full disk does. */
START_TEST(a_failed_write_leaves_nothing) {
    shell("mkdir $T/out; echo earlier >$T/out/m.c");
    Outcome outcome = shell("ulimit -f 2; $INGOT compile " MODELS "layers.xml -o $T/out/m.c");
    assert_status(outcome, 1);
    assert_contains(outcome.errors, "out/m.");
    ck_assert_str_eq(shell("cd $T/out; cat m.c; ls -A").output, "earlier\nm.c\n");
    outcome = shell("mkdir $T/out/m.h; $INGOT compile " AFFINE " -o $T/out/m.c");
    assert_status(outcome, 1);
    ck_assert_str_eq(shell("cd $T/out; cat m.c; ls -A").output, "earlier\nm.c\nm.h\n");
}
END_TEST

/* The weights go to a pipe, which holds the command still in the middle of its writing. */
START_TEST(a_kill_in_mid_write_leaves_the_earlier_files) {
    Outcome outcome =
        shell("mkfifo $T/m.weights; echo source >$T/m.c; echo header >$T/m.h\n"
              "$INGOT compile examples/fashion/model.xml --weights external -o $T/m.c &\n"
              "exec 3<$T/m.weights; head -c 1 <&3 >/dev/null; kill -KILL $!; wait $!");
    assert_status(outcome, 128 + 9);
    ck_assert_str_eq(shell("cat $T/m.c $T/m.h").output, "source\nheader\n");
}
END_TEST

START_TEST(no_shell_sees_a_path) {
    Outcome outcome = shell("odd=$T/'a b;$(touch ran)`touch ran`'; mkdir \"$odd\"\n"
                            "cp " AFFINE " \"$odd/m 1.xml\"; cd $T; export TMPDIR=\"$odd\"\n"
                            "$INGOT verify \"$odd/m 1.xml\" --engine cc && ls -A \"$odd\" && ls");
    assert_status(outcome, 0);
    assert_contains(outcome.output, "1 passed, 0 failed\nm 1.xml\na b;");
    ck_assert_ptr_null(strstr(outcome.output, "\nran\n"));
}
END_TEST

static const char *const overwrites[] = {
    "convert $T/m.xml -o $T/./m.xml",
    "convert $T/m.xml -o $T/link.xml",
    "run $T/m.xml --input $T/output_0.npy --output-dir $T",
    "bench $T/m.xml --engine tcc --runs 1 --trace $T/m.xml",
    "compile $T/m.xml --rules $T/rules.h -o $T/rules.c",
};

START_TEST(no_output_replaces_an_input) {
    write_npy("output_0.npy", "float32", "1 3", "1 2 3");
    write_temporary("rules.h", "-- no rules");
    const char *before =
        shell("cp " AFFINE " $T/m.xml; cd $T; ln -s m.xml link.xml; cksum *").output;
    Outcome outcome = shell("$INGOT %s", overwrites[_i]);
    ck_assert_int_ne(outcome.status, 0);
    assert_contains(outcome.errors, "input");
    ck_assert_str_eq(shell("cd $T; cksum *").output, before);
}
END_TEST

START_TEST(names_symbols_after_the_output) {
    Outcome outcome = shell("$INGOT compile " AFFINE " -o \"$T/8 bit-net.c\" --weights external && "
                            "cat $T/8*.h && test -f \"$T/8 bit-net.weights\"");
    assert_status(outcome, 0);
    assert_contains(outcome.output, "int model_8_bit_net_load(");
}
END_TEST

START_TEST(run_takes_shapes_from_its_inputs) {
    write_npy("a=b.npy", "float64", "2 3", "1 2 3 4 -5 6");
    Outcome outcome = shell("$INGOT run " AFFINE " --input $T/a=b.npy");
    ck_assert_str_eq(outcome.output, "y: float32 [2 3]\n  2.5 6.5 12.5\n  8.5 -14.5 24.5\n");
    assert_contains(outcome.errors, "note: float64 values converted to float32");
    outcome = shell("$INGOT run " AFFINE " --input x=$T/a=b.npy --output-dir $T/new/folder");
    assert_status(outcome, 0);
    ck_assert_str_eq(file_values_text("new/folder/output_0.npy"), "2.5 6.5 12.5 8.5 -14.5 24.5");
    outcome = shell("$INGOT run " AFFINE " --input $T/a=b.npy --dim N=3");
    assert_status(outcome, 1);
    assert_contains(outcome.errors, "the values are [2 3], but input \"x\" is [3 3]");
}
END_TEST

START_TEST(named_inputs_go_first) {
    write_npy("a.npy", "float32", "2", "1 2");
    write_npy("b.npy", "float32", "2", "10 20");
    write_temporary("m.xml", "<graph><input name='p' type='float32' shape='2'/>"
                             "<input name='q' type='float32' shape='2'/>"
                             "<node op='Sub' inputs='p q' outputs='y'/><output name='y'/></graph>");
    assert_contains(shell("$INGOT run $T/m.xml --input $T/a.npy $T/b.npy").output, " -9 -18\n");
    assert_contains(shell("$INGOT run $T/m.xml --input $T/a.npy --input p=$T/b.npy").output,
                    " 9 18\n");
    assert_contains(shell("$INGOT run $T/m.xml $T/a.npy $T/a.npy $T/a.npy").errors,
                    "no input left");
}
END_TEST

START_TEST(run_ranks_and_labels) {
    write_npy("x.npy", "float32", "3", "nan 2 3");
    write_temporary("labels", "\xef\xbb\xbfzero\r\none\r\ntwo\r\n\r\n");
    const char *run = "$INGOT run " AFFINE " --input $T/x.npy --labels $T/labels";
    Outcome outcome = shell("%s --top 2", run);
    ck_assert_str_eq(outcome.output, "y: float32 [1 3]\n     2  12.5           two\n"
                                     "     1  6.5            one\n");
    ck_assert_ptr_null(strstr(outcome.errors, "warning"));
    assert_contains(shell("%s", run).output, "  nan            zero\n");
    assert_contains(shell("sed -i 1d $T/labels; %s", run).errors, "warning: it has 2 labels");
}
END_TEST

START_TEST(run_says_what_it_did_to_a_picture) {
    write_temporary("p.ppm", "P6 1 1 255\n\x10\x20\x30");
    write_temporary("m.xml", "<graph><input name='x' type='float32' shape='N 3 1 2'/>"
                             "<node op='Neg' inputs='x' outputs='y'/><output name='y'/></graph>");
    Outcome outcome = shell("$INGOT run $T/m.xml --input $T/p.ppm --bgr --mean 8 --std 1,2,4");
    assert_contains(outcome.output, "  -40 -40\n  -12 -12\n  -2 -2\n");
    assert_contains(outcome.errors, "p.ppm: note: ");
}
END_TEST

START_TEST(a_picture_shrinks_as_in_pillow) {
    write_temporary("p.pgm", "P5 5 2 255\n\x10\x20\x40\x80\xf0\x10\x20\x40\x80\xf0");
    write_temporary("m.xml",
                    "<graph><input name='x' type='uint8' shape='1 2'/>"
                    "<node op='Identity' inputs='x' outputs='y'/><output name='y'/></graph>");
    assert_contains(shell("$INGOT run $T/m.xml --input $T/p.pgm").output, "  39 145\n");
}
END_TEST

START_TEST(run_dumps_inner_tensors) {
    write_npy("x.npy", "float32", "1 2 2 3", "1 2 3 4 5 6 0 1 -5 10 2 -1");
    Outcome outcome = shell("$INGOT run " MODELS "layers.xml --input $T/x.npy --dump $T/inner");
    assert_status(outcome, 0);
    ck_assert_str_eq(file_values_text("inner/block%2Fpositive.npy"),
                     "1 3 0 14 7 5 1 1 8 0 3 7 2 4 6 8 10 12");
}
END_TEST

/* With as many channels as rows and columns, the shape does not show which layout it has. */
START_TEST(a_dump_of_a_cube_has_the_model_s_layout) {
    write_npy("x.npy", "float32", "1 1 2 2", "1 2 3 4");
    write_temporary("m.xml", "<graph><input name='x' type='float32' shape='1 1 2 2'/>"
                             "<constant name='w' type='float32' shape='2 1 1 1'>1 10</constant>"
                             "<node op='Conv' inputs='x w' outputs='cube'/>"
                             "<node op='MaxPool' inputs='cube' outputs='y' kernel_shape='2 1'/>"
                             "<output name='y'/></graph>");
    assert_status(shell("$INGOT run $T/m.xml --input $T/x.npy --dump $T/inner"), 0);
    ck_assert_str_eq(file_values_text("inner/cube.npy"), "1 2 3 4 10 20 30 40");
}
END_TEST

START_TEST(convert_keeps_pins) {
    Outcome outcome =
        shell("$INGOT convert " TOTAL " --const x=1,2 --state before=after -o $T/a.xml &&"
              "$INGOT convert " AFFINE " --dim N=5 -o $T/b.xml &&"
              "$INGOT run $T/a.xml && $INGOT info $T/b.xml");
    assert_status(outcome, 0);
    assert_contains(outcome.output, "y: float32 [2]\n  -1 -2\nmodel");
    assert_contains(outcome.output, "x: float32 [5 3]");
}
END_TEST

static const struct {
    const char *flags;
    int status;
    const char *output;
} gates[] = {
    {"", 1, "1 error, 1 warning\n"},
    {"--disable no-mul", 0, "0 errors, 1 warning\n"},
    {"--disable no-mul --werror", 1, "1 error, 0 warnings\n"},
    {"--expect no-mul --expect no-add", 0, "as expected"},
    {"--disable no-mul --expect no-mul", 1, "0 errors"},
    {"--expect no-mull", 1, "1 error"},
    {"--expect no-mul --rules $T/broken.lua", 2, ""},
    {"--json", 1, "\"line\": 5,\n      \"rule\": \"no-mul\",\n      \"node\": \"scale\","},
};

START_TEST(check_is_a_gate) {
    shell("mkdir $T/pack");
    write_temporary("pack/a.lua",
                    "rule 'no-mul' { ops = { 'Mul' }, check = function() expect(false, 'a') end }");
    write_temporary("pack/b.lua", "rule 'no-add' { ops = { 'Add' }, severity = 'warning',"
                                  "  check = function() expect(false, 'b') end }");
    write_temporary("pack/notes.txt", "not Lua");
    write_temporary("broken.lua", "rule(");
    Outcome outcome = shell("$INGOT check " AFFINE " --rules $T/pack %s", gates[_i].flags);
    assert_status(outcome, gates[_i].status);
    assert_contains(outcome.output, gates[_i].output);
    if (!*gates[_i].flags)
        assert_contains(outcome.errors, "affine.xml:5: error: Mul \"scale\": a [no-mul]\n");
}
END_TEST

START_TEST(colour_and_progress_need_a_terminal) {
    if (!have_program("script"))
        return;
    const char *command = "script -qec '$INGOT check absent.xml' $T/typescript </dev/null";
    assert_contains(shell("NO_COLOR= TERM=xterm %s", command).output, "\033[1;31merror:");
    Outcome plain = shell("NO_COLOR=1 TERM=xterm %s", command);
    assert_contains(plain.output, "compiling absent.xml\r");
    ck_assert_ptr_null(strchr(plain.output, '\033'));
    ck_assert_ptr_null(strpbrk(shell("TERM=xterm $INGOT check absent.xml").errors, "\033\r"));
}
END_TEST

static const char *const completions[][2] = {
    {"ingot ver", "verify\n"},
    {"ingot run --output", "--output-dir\n"},
    {"ingot run --engine r", "reference\n"},
    {"ingot check --target neon-", "neon-dotprod neon-i8mm\n"},
    {"ingot convert --after simp", "simplify\n"},
    {"ingot run --engine = ref", "reference\n"},
    {"ingot run --engine =", "tcc cc reference\n"},
    {"ingot run model", "\n"},
};

START_TEST(completes) {
    Outcome outcome =
        shell("$INGOT completion >$T/c; bash -c '. $T/c; COMP_WORDS=(%s); "
              "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _ingot; echo \"${COMPREPLY[*]}\"'",
              completions[_i][0]);
    ck_assert_str_eq(outcome.output, completions[_i][1]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, exits_and_says, 0, COUNT_OF(invocations));
    tcase_add_loop_test(tests, a_bad_model_leaves_earlier_outputs_alone, 0, COUNT_OF(bad_models));
    tcase_add_test(tests, a_failed_write_leaves_nothing);
    tcase_add_test(tests, a_kill_in_mid_write_leaves_the_earlier_files);
    tcase_add_test(tests, no_shell_sees_a_path);
    tcase_add_loop_test(tests, no_output_replaces_an_input, 0, COUNT_OF(overwrites));
    tcase_add_test(tests, names_symbols_after_the_output);
    tcase_add_test(tests, run_takes_shapes_from_its_inputs);
    tcase_add_test(tests, named_inputs_go_first);
    tcase_add_test(tests, run_ranks_and_labels);
    tcase_add_test(tests, run_says_what_it_did_to_a_picture);
    tcase_add_test(tests, a_picture_shrinks_as_in_pillow);
    tcase_add_test(tests, run_dumps_inner_tensors);
    tcase_add_test(tests, a_dump_of_a_cube_has_the_model_s_layout);
    tcase_add_test(tests, convert_keeps_pins);
    tcase_add_loop_test(tests, check_is_a_gate, 0, COUNT_OF(gates));
    tcase_add_test(tests, colour_and_progress_need_a_terminal);
    tcase_add_loop_test(tests, completes, 0, COUNT_OF(completions));
}
