/* Records: each stored form, precision, renaming, and what loading says of a wrong one. */
#include "ir/element.h"
#include "tests/support/models.h"

const char *const suite_name = "records";

static Graph *load(const char *parameters, Bytes record) {
    write_bytes("weights", record);
    return read_xml(format_string(test_context(),
                                  "<graph record='weights'><input name='x' type='bool'/>"
                                  "<output name='x'/>\n%s</graph>",
                                  parameters));
}

/* Not a multiple of 4 long, so the values are misaligned. a is bfloat16 1.5 and -2. */
static Bytes sample(void) {
    return safetensors("{'__metadata__':{'format':'pt'},"
                       "'net.a':{'dtype':'BF16','shape':[1,2],'data_offsets':[0,4]},"
                       "'net.b':{'dtype':'I16','shape':[],'data_offsets':[4,6]},"
                       "'net.c':{'dtype':'C64','shape':[0],'data_offsets':[6,6]}} ",
                       (uint16_t[]){0x3fc0, 0xc000, 300}, 6);
}

START_TEST(loading_converts_types_and_fills_in_shapes) {
    const char *text = printed(load("<parameter name='net.a' type='float32' shape='? 2'/>"
                                    "<parameter name='net.b'/>",
                                    sample()));
    assert_contains(text, "name=\"net.a\" type=\"float32\" shape=\"1 2\">1.5 -2<");
    assert_contains(text, "name=\"net.b\" type=\"int16\" shape=\"\">300<");
    ck_assert_str_eq(diagnostics_text(), "0: 1 entry is unused: \"net.c\" [record-unused]\n");
}

START_TEST(loading_lists_every_fault) {
    assert_refused(
        load("<parameter name='net.a' shape='2 1'/>\n<parameter name='net.b' type='int8'/>\n"
             "<parameter name='net.d'/>\n<parameter name='other'/>",
             sample()),
        "2: parameter \"net.a\" has the shape [2 1], but [1 2] in");
    assert_contains(diagnostics_text(),
                    "3: parameter \"net.b\" is int8, which cannot hold the value 300");
    assert_contains(diagnostics_text(), "4: parameter \"net.d\" is missing");
    assert_contains(diagnostics_text(), "did you mean \"net.c\"?");
    assert_contains(diagnostics_text(), "5: parameter \"other\" is missing");
}

START_TEST(keys_are_renamed_by_the_first_pattern_that_matches) {
    const char *text = printed(load("<rename from='*.c' to=''/><rename from='*t.*' to='*w/*'/>"
                                    "<parameter name='new/a'/><parameter name='b' key='new/b'/>",
                                    sample()));
    assert_contains(text, "name=\"b\" type=\"int16\" shape=\"\">300<");
    ck_assert_str_eq(diagnostics_text(), "");
    assert_refused(load("<rename from='*' to='one'/>", sample()), "would both be \"one\"");
    assert_refused(load("<rename from='*' to='**'/>", sample()), "cannot rename");
}

START_TEST(a_record_in_memory_replaces_an_onnx_models_weights) {
    Bytes model = protobuf("1:8 7{5{1:1 1:2 2:1 4:7.0 4:8.0 8:'a'} 12{1:'a'}} 8{2:13}");
    ModelFile file = {"model", model.bytes, model.size, true, .record_bytes = sample()};
    assert_refused(read_model(test_context(), file), "parameter \"a\" is missing");
    LIST_PUSH(test_context(), file.renames, (Rename){"net.*", "*"});
    assert_contains(printed(read_model(test_context(), file)), ">1.5 -2<");
}

#define ENTRY(name, shape, offsets)                                                                \
    "'" name "':{'dtype':'U8','shape':[" shape "],'data_offsets':[" offsets "]}"

static const struct {
    const char *header, *message;
} damaged[] = {
    {"{" ENTRY("a", "5", "0,5") "}", "lies outside the file"},
    {"{" ENTRY("a", "4", "-4,0") "}", "lies outside the file"},
    {"{" ENTRY("a", "3", "0,4") "}", "has not as many bytes"},
    {"{" ENTRY("a", "3", "0,3") "}", "leave bytes"},
    {"{" ENTRY("a", "4", "0,4") "," ENTRY("b", "2", "2,4") "}", "overlap"},
    {"{" ENTRY("a", "2", "0,2") "," ENTRY("a", "2", "2,4") "}", "duplicate"},
    {"{" ENTRY("a", "-2,-2", "0,4") "}", "negative dimension"},
    {"{" ENTRY("a", "4294967296,4294967296", "0,4") "}", "limit of 2 GiB"},
    {"{" ENTRY("a", "1,1,1,1,1,1,1,1,4", "0,4") "}", "limit of 8"},
    {"{'a':3}", "lacks its dtype"},
    {"{'a'", "header is not valid"},
};

START_TEST(damaged_safetensors_are_refused) {
    assert_refused(load("", safetensors(damaged[_i].header, "1234", 4)), damaged[_i].message);
}

START_TEST(pickles_are_refused_with_the_recipe) {
    assert_refused(load("", (Bytes){(const uint8_t *)"\x80\x02\x8a\x0al\xfc", 6}),
                   "safetensors.torch.save_file");
}

static Graph *through_files(const Graph *graph, RecordFormat format, Precision precision) {
    OutputFiles files = {0};
    XmlOptions options = {temporary_path("a model.xml"), format, precision};
    assert_accepted(graph && export_xml(graph, &options, &files) &&
                    write_files(test_context(), &files, NULL));
    ck_assert_int_eq(files.count, format == RECORD_INLINE ? 1 : 2);
    return read_model(test_context(), (ModelFile){.path = options.path});
}

START_TEST(every_type_and_name_survives_every_form) {
    static const char *const names[] = {"__metadata__", "a/b%20%22c%22", "%FF", "é.npy"};
    Text text = {.context = test_context()};
    text_print(&text, "<graph><output name='%%FF'/>");
    for (Type type = TYPE_BOOL; type < TYPE_COUNT; type++)
        text_print(&text, "<parameter name='%s' type='%s' shape='1 3'>1 %s 1</parameter>",
                   type_name(type), type_name(type), type_is_float(type) ? "0.5" : "0");
    for (size_t index = 0; index < COUNT_OF(names); index++)
        text_print(&text, "<parameter name='%s' type='int8' shape=''>%zu</parameter>", names[index],
                   index);
    text_print(&text, "<constant name='large' type='int32' shape='100'>");
    for (int index = 0; index < 100; index++)
        text_print(&text, "%d ", index);
    text_print(&text, "</constant></graph>");
    const Graph *graph = read_xml(text_string(&text));
    ck_assert(
        !strcmp(printed(through_files(graph, (RecordFormat)_i, PRECISION_KEEP)), printed(graph)));
    ck_assert_str_eq(diagnostics_text(), "");
}

/* Neither member is over the limit alone. */
START_TEST(an_npz_that_claims_too_much_is_not_unpacked) {
    Record record = {0};
    LIST_PUSH(test_context(), record, (RecordEntry){"v", TYPE_UINT8, {1, {4}}, "abcd"});
    LIST_PUSH(test_context(), record, (RecordEntry){"w", TYPE_UINT8, {1, {4}}, "abcd"});
    BytesList pieces = {0};
    assert_accepted(record_encode(test_context(), &record, RECORD_NPZ, &pieces));
    const Bytes whole = joined(&pieces);
    const char before_size[] = ".npy\1\0\30";
    for (size_t at = 0; at + sizeof before_size + 8 < whole.size; at++)
        if (memcmp(whole.bytes + at, before_size, sizeof before_size) == 0)
            memcpy((uint8_t *)whole.bytes + at + sizeof before_size, &(uint64_t){200 << 20}, 8);
    assert_refused(record_decode(test_context(), "w.npz", whole, &(Record){0}),
                   "unpacks to 400 MiB, over the limit of 256 MiB plus 100 times its size");
}

START_TEST(no_damage_to_an_npz_goes_unnoticed) {
    Record record = {0};
    LIST_PUSH(test_context(), record, (RecordEntry){"w", TYPE_UINT8, {1, {4}}, "abcd"});
    BytesList pieces = {0};
    assert_accepted(record_encode(test_context(), &record, RECORD_NPZ, &pieces));
    Bytes whole = joined(&pieces);
    for (size_t at = 0; at < whole.size; at++) {
        uint8_t *bytes = copy_bytes(test_context(), whole.bytes, whole.size);
        bytes[at] ^= 0x80;
        Record cut = {0}, changed = {0};
        ck_assert(!record_decode(test_context(), "w.npz", (Bytes){whole.bytes, at}, &cut));
        if (record_decode(test_context(), "w.npz", (Bytes){bytes, whole.size}, &changed))
            ck_assert_mem_eq(changed.items[0].data, "abcd", 4);
    }
}

static const struct {
    const char *declaration, *values;
    Precision precision;
    Type stored;
    const char *note;
} widths[] = {
    {"type='float32'", "0.1 0", PRECISION_HALF, TYPE_FLOAT16, ""},
    {"type='float32'", "inf nan", PRECISION_HALF, TYPE_FLOAT16, ""},
    {"type='float32'", "1 70000", PRECISION_HALF, TYPE_FLOAT32, "would overflow in float16"},
    {"type='float32'", "1 1e-12", PRECISION_HALF, TYPE_FLOAT32, "would flush to zero in float16"},
    {"type='float64'", "1 1e20", PRECISION_HALF, TYPE_FLOAT32, "is stored as float32"},
    {"type='float64'", "1 1e200", PRECISION_FULL, TYPE_FLOAT64, "would overflow in float32"},
    {"type='bfloat16'", "1 2", PRECISION_FULL, TYPE_FLOAT32, ""},
    {"type='float32'", "1 2", PRECISION_DOUBLE, TYPE_FLOAT64, ""},
    {"type='int64'", "-1 2", PRECISION_HALF, TYPE_INT16, ""},
    {"type='int64'", "1 40000", PRECISION_HALF, TYPE_INT32, "would overflow in int16"},
    {"type='int32'", "1 2", PRECISION_DOUBLE, TYPE_INT64, ""},
    {"type='int32' scale='0.5'", "1 2", PRECISION_HALF, TYPE_INT32, ""},
    {"type='int8'", "1 2", PRECISION_FULL, TYPE_INT8, ""},
};

START_TEST(precision_picks_the_stored_type) {
    const Graph *graph = read_xml(format_string(
        test_context(),
        "<graph><parameter name='w' shape='2' %s>%s</parameter><output name='w'/></graph>",
        widths[_i].declaration, widths[_i].values));
    const Graph *back = through_files(graph, RECORD_SAFETENSORS, widths[_i].precision);
    assert_accepted(back);
    ck_assert_int_eq(graph_output(back, 0)->type, graph_output(graph, 0)->type);
    Bytes bytes;
    Record record = {0};
    assert_accepted(
        read_file(test_context(), temporary_path("a model.safetensors"), (Location){0}, &bytes) &&
        record_decode(test_context(), "", bytes, &record));
    ck_assert_str_eq(type_name(record.items[0].type), type_name(widths[_i].stored));
    assert_contains(diagnostics_text(), widths[_i].note);
    ck_assert(*widths[_i].note || !*diagnostics_text());
}

START_TEST(half_precision_rounds_weights_but_not_scales) {
    const Graph *graph =
        read_xml("<graph><input name='x' type='int8'/><output name='y'/>"
                 "<parameter name='scale' type='float32' shape=''>0.1</parameter>"
                 "<parameter name='w' type='float32' shape=''>0.1</parameter>"
                 "<node op='DequantizeLinear' inputs='x scale' outputs='y'/></graph>");
    const Graph *back = through_files(graph, (RecordFormat)_i, PRECISION_HALF);
    assert_accepted(back);
    ck_assert(element_real(TYPE_FLOAT32, back->constants.items[0]->data, 0) == 0.1F);
    ck_assert(element_real(TYPE_FLOAT32, back->constants.items[1]->data, 0) == 1638.0 / 16384);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, loading_converts_types_and_fills_in_shapes);
    tcase_add_test(tests, loading_lists_every_fault);
    tcase_add_test(tests, keys_are_renamed_by_the_first_pattern_that_matches);
    tcase_add_test(tests, a_record_in_memory_replaces_an_onnx_models_weights);
    tcase_add_loop_test(tests, damaged_safetensors_are_refused, 0, COUNT_OF(damaged));
    tcase_add_test(tests, pickles_are_refused_with_the_recipe);
    tcase_add_loop_test(tests, every_type_and_name_survives_every_form, 0, RECORD_INLINE + 1);
    tcase_add_test(tests, an_npz_that_claims_too_much_is_not_unpacked);
    tcase_add_test(tests, no_damage_to_an_npz_goes_unnoticed);
    tcase_add_loop_test(tests, precision_picks_the_stored_type, 0, COUNT_OF(widths));
    tcase_add_loop_test(tests, half_precision_rounds_weights_but_not_scales, 0, RECORD_INLINE + 1);
}
