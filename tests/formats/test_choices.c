/* Which part of a file is compiled, and what is said of one that cannot be. */
#include "tests/support/models.h"

const char *const suite_name = "choices";

#define FILES "tests/tflite/files/"

#define ENDINGS                                                                                    \
    "<graph><input name='x' type='float32' shape='1'/><input name='h' type='float32' shape='1'/>"  \
    "<node op='Add' inputs='x h' outputs='next'/><node op='Neg' inputs='next' outputs='inner'/>"   \
    "<node op='Abs' inputs='inner' outputs='plain'/><node op='Frob' inputs='inner' "               \
    "outputs='odd'/>"

static const struct {
    const char *outputs, *flags;
    int status;
    const char *text;
} kept[] = {
    {"odd plain", "", 1, "can define it; --keep plain would do without it"},
    {"odd", "", 1, "can define it; --keep inner would do without it"},
    {"odd plain", "--keep plain --keep inner", 0,
     "plain: float32 [1]\n  5\ninner: float32 [1]\n  -5\n"},
    {"odd", "--keep x", 0, "x: float32 [1]\n  2\n"},
    {"odd", "--keep iner", 2, "--keep: the model has no tensor \"iner\"; did you mean \"inner\"?"},
    {"odd", "--keep inner --keep inner", 2, "--keep gives \"inner\" twice"},
    {"odd", "--keep odd", 1, "operator Frob is not supported"},
    {"odd", "--signature a", 2, "--signature is only for a TFLite file"},
    {"odd", "--member a", 2, "--member is only for a bundle"},
};

static void write_endings(const char *outputs) {
    Text text = {.context = test_context()};
    text_print(&text, ENDINGS);
    StringList names = split_text(test_context(), outputs, " ");
    FOR_EACH (i, names)
        text_print(&text, "<output name='%s'/>", names.items[i]);
    text_print(&text, "</graph>");
    write_temporary("m.xml", text_string(&text));
}

START_TEST(keep_chooses_the_outputs) {
    write_endings(kept[_i].outputs);
    Outcome outcome = shell("$INGOT run $T/m.xml --const x=2 --const h=3 %s", kept[_i].flags);
    assert_status(outcome, kept[_i].status);
    assert_contains(outcome.status ? outcome.errors : outcome.output, kept[_i].text);
}
END_TEST

START_TEST(keep_spares_a_state) {
    write_endings("odd next");
    Outcome outcome = shell("$INGOT info $T/m.xml --keep plain --state h=next");
    assert_contains(outcome.output, "output     plain: float32 [1]\nkeeps      h: float32 [1]\n");
}
END_TEST

START_TEST(keep_is_not_suggested_where_nothing_would_be_left) {
    write_temporary("m.xml", "<graph><input name='x' type='float32' shape='1'/><node op='Frob' "
                             "inputs='x' outputs='y'/><output name='y'/></graph>");
    assert_contains(shell("$INGOT check $T/m.xml").errors, "can define it [unknown-operator]");
}
END_TEST

START_TEST(keep_is_suggested_beside_a_spelling_and_as_a_shell_takes_it) {
    write_temporary("m.xml", "<graph><input name='x' type='float32' shape='1'/>"
                             "<node op='Abs' inputs='x' outputs=\"a;b's\"/>"
                             "<node op='Sigmoidd' inputs='x' outputs='y'/>"
                             "<output name='y'/><output name=\"a;b's\"/></graph>");
    assert_contains(shell("$INGOT check $T/m.xml").errors,
                    "--keep 'a;b'\\''s' would do without it; did you mean \"Sigmoid\"?");
    assert_status(shell("$INGOT check $T/m.xml --keep 'a;b'\\''s'"), 0);
}
END_TEST

/* y = Abs(x), and label = Gather(strings, x). */
START_TEST(keep_drops_an_ending_of_strings) {
    write_bytes("m.onnx", protobuf("1:8 8{2:13} 7{1{1:'x' 2:'y' 4:'Abs'}"
                                   "1{1:'names' 1:'y' 2:'label' 4:'Gather'}"
                                   "5{1:1 2:8 6:'ash' 8:'names'} 11{1:'x' 2{1{1:7 2{}}}}"
                                   "12{1:'label'}}"));
    assert_contains(shell("$INGOT check $T/m.onnx").errors, "--keep can stop before that");
    assert_contains(shell("$INGOT run $T/m.onnx --keep y --const x=-4").output, "\n  4\n");
}
END_TEST

static const struct {
    const char *command;
    int status;
    const char *text;
} commands[] = {
    {"check " FILES "two_signatures.tflite", 0,
     "note: it has the signatures \"decode\", \"encode\"; this is \"decode\""},
    {"info " FILES "two_signatures.tflite --signature encode", 0, ": float32 [1 6], also called"},
    {"info " FILES "two_signatures.tflite --signature other", 2,
     "no signature \"other\"; it has \"decode\", \"encode\""},
    {"info " FILES "signature_names.tflite --state state=next_state --shape audio=1x4 --keep count",
     0,
     "serving_default_audio:0: float32 [1 4], also called audio\n"
     "output     StatefulPartitionedCall:0: float32 [1 4], also called count\nkeeps"},
    {"info " FILES "signature_names.tflite --json --const state=0", 0, "\"alias\": \"score\""},
    {"compile " FILES "signature_names.tflite -o $T/m.c && cat $T/m.h", 0,
     "/* output_0: \"StatefulPartitionedCall:2\" or \"score\","},
    {"run " FILES "signature_names.tflite --seed 0 --keep score", 0, "], also called score\n"},
    {"info " FILES "signature_names.tflite --state 'st*=next_st*' --keep count", 0,
     "also called count\nkeeps      serving_default_state:0"},
    {"convert " FILES "signature_names.tflite -o $T/m.xml && $INGOT info $T/m.xml --keep count "
     "--state state=next_state",
     0,
     "also called audio\noutput     StatefulPartitionedCall:0: float32 [1 4], also called count"},
    {"info " FILES "signature_twins.tflite", 0,
     "also called same\noutput     PartitionedCall:2: float32 [1 3], also called twin\n"},
    {"check " FILES "two_models.task", 1,
     "2 models: \"loop.tflite\", \"inner.task/names.tflite\"; choose one, for example with "
     "--member loop.tflite"},
    {"info " FILES "two_models.task --member loop.tflite", 0, "tflite.While 1"},
    {"info " FILES "two_models.task --member names.tflite", 0, "also called score"},
    {"info " FILES "two_models.task --member labels.txt", 2, "does not name one of the bundle's"},
    {"check " FILES "ethos-u.tflite", 1, "give the original .tflite file, from before Vela"},
    {"check " FILES "edgetpu-custom-op.tflite", 1, "compiled for the Edge TPU"},
    {"verify tests/openvino/files/nf4 tests/openvino/files/u2 --rtol 1e-5 --atol 1e-5", 0,
     "2 passed"},
};

START_TEST(commands_take_and_show_the_choices) {
    Outcome outcome = shell("($INGOT %s) 2>&1", commands[_i].command);
    assert_status(outcome, commands[_i].status);
    assert_contains(outcome.output, commands[_i].text);
}
END_TEST

/* By position, each input and output would meet another of its shape. */
START_TEST(compare_pairs_ports_by_their_signature) {
    write_temporary("m.xml", "<graph><input name='a' type='float32' shape='1 3'/>"
                             "<input name='b' type='float32' shape='1 3'/>"
                             "<node op='Sub' inputs='a b' outputs='twin'/>"
                             "<node op='Add' inputs='b b' outputs='doubled'/><output name='a'/>"
                             "<output name='b' from='doubled'/><output name='twin'/>"
                             "<output name='same' from='twin'/></graph>");
    Outcome outcome = shell("$INGOT run $T/m.xml --seed 0 --output-dir $T >&2 && $INGOT compare "
                            "$T/m.xml " FILES "signature_twins.tflite --data a=$T/output_0.npy "
                            "--data b=$T/output_1.npy");
    assert_status(outcome, 0);
    assert_contains(outcome.output, "  a: SQNR 300.0 dB");
    assert_contains(outcome.output, "  twin: SQNR 300.0 dB");
}
END_TEST

/* Only at opset 1 has Reshape an attribute `shape`, and Concat a default axis. */
START_TEST(a_file_from_before_opsets_has_the_first) {
    const char *graph = "7{1{1:'x' 2:'rows' 4:'Reshape' 5{1:'shape' 8:2 8:1}}"
                        "1{1:'rows' 2:'minus' 4:'Neg' 5{1:'consumed_inputs' 8:0}}"
                        "1{1:'rows' 1:'minus' 2:'y' 4:'Concat'}"
                        "11{1:'x' 2{1{1:1 2{1{1:2}}}}} 12{1:'y'}}";
    write_bytes("m.onnx", protobuf("1:2 %s", graph));
    Outcome outcome = shell("$INGOT run $T/m.onnx --const x=3,4 2>&1");
    assert_contains(outcome.output, "y: float32 [2 2]\n  3 -3\n  4 -4\n");
    write_bytes("m.onnx", protobuf("1:3 %s", graph));
    assert_contains(shell("$INGOT check $T/m.onnx").errors, "does not say which ONNX opset");
}
END_TEST

START_TEST(a_damaged_bundle_is_read_or_refused) {
    Bytes file;
    uint8_t *bytes = (uint8_t *)read_whole(FILES "two_models.task", &file.size);
    size_t refused = 0;
    for (size_t i = 0; i < file.size; i += 3) {
        bytes[i] ^= 0x85;
        ModelFile changed = {"m.task", bytes, file.size, .in_memory = true,
                             .choices.member = "names.tflite"};
        refused += !read_model(test_context(), changed);
        bytes[i] ^= 0x85;
    }
    ck_assert_uint_gt(refused, file.size / 4);
    assert_refused(read_bytes("m.task", (Bytes){bytes, 200}), "damaged or cut short");
}
END_TEST

#define START(text) (const uint8_t *)(text), sizeof(text) - 1

static const struct {
    const char *name;
    Bytes contents;
    const char *text;
} unreadable[] = {
    {"m.onnx", {START("\x14\0\0\0ORTM")}, "give the original .onnx file"},
    {"m.bin", {START("GGUF\3\0\0\0")}, "this is a GGUF file"},
    {"m", {START("\x89HDF\r\n\x1a\n")}, "this is a Keras file"},
    {"m.keras", {START("PK\3\4 cut")}, "this is a Keras file"},
    {"m.pth", {START("PK\3\4 cut")}, "torch.onnx.export"},
    {"m.onnx", {START("\x80\2\x8a\n")}, "this is a pickle"},
    {"m", {START("\x08\0\0\0\0\0\0\0{}      ")}, "has only weights and no graph"},
    {"saved_model.pb", {START("\x08\1\x12\0")}, "from_saved_model"},
};

START_TEST(other_tools_files_are_named) {
    assert_refused(read_bytes(unreadable[_i].name, unreadable[_i].contents), unreadable[_i].text);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, keep_chooses_the_outputs, 0, COUNT_OF(kept));
    tcase_add_test(tests, keep_spares_a_state);
    tcase_add_test(tests, keep_is_not_suggested_where_nothing_would_be_left);
    tcase_add_test(tests, keep_is_suggested_beside_a_spelling_and_as_a_shell_takes_it);
    tcase_add_test(tests, keep_drops_an_ending_of_strings);
    tcase_add_loop_test(tests, commands_take_and_show_the_choices, 0, COUNT_OF(commands));
    tcase_add_test(tests, compare_pairs_ports_by_their_signature);
    tcase_add_test(tests, a_file_from_before_opsets_has_the_first);
    tcase_add_test(tests, a_damaged_bundle_is_read_or_refused);
    tcase_add_loop_test(tests, other_tools_files_are_named, 0, COUNT_OF(unreadable));
}
