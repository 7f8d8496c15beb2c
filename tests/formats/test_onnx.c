/* The ONNX importer, on messages spelt out by field number. */
#include <glob.h>

#include "formats/tensors/tensor_file.h"
#include "tests/support/models.h"

const char *const suite_name = "onnx";

#define INPUT "11{1:'x' 2{1{1:1 2{1{2:'N'} 1{1:2} 1{1:-1}}}}} "
#define MODEL(graph, rest) "1:8 7{" INPUT graph " 12{1:'y'}} 8{1:'ai.onnx' 2:13} " rest
#define WEIGHT(fields) MODEL("5{8:'y' " fields "}", "")
#define EXTERNAL(name, settings) WEIGHT("1:2 2:5 14:1 13{1:'location' 2:'" name "'} " settings)
#define ATTRIBUTE(fields) MODEL("1{2:'y' 4:'Op' 5{1:'k' " fields "}}", "")

typedef struct {
    const char *message, *expected;
} Sample;

static const Sample models[] = {
    {MODEL("1{1:'x' 1:'' 2:'y' 4:'Op' 7:'acme'}", "8{1:'acme' 2:4}"),
     "shape=\"N 2 ?\"/>\n  <node op=\"acme.Op\" opset=\"4\" inputs=\"x -\" outputs=\"y\"/>"},
    {MODEL("5{8:'y' 2:1 4:2.0} 11{1:'y'}", ""), "?\"/>\n  <parameter name=\"y\""},
    {MODEL("11{1:'y' 2{9{1{4{1{1{1:7}}}}}}}", ""), "type=\"int64\" container=\"sequence\""},
    {WEIGHT("1:2 2:3 5:-3 5:4"), "type=\"int8\" shape=\"2\">-3 4<"},
    {WEIGHT("2:10 5:15360"), "type=\"float16\" shape=\"\">1<"},
    {WEIGHT("2:12 11:4294967295"), ">4294967295<"},
    {WEIGHT("1:3 2:22 9:<f108>"), "type=\"int4\" shape=\"3\">1 -1 -8<"},
    {WEIGHT("1:3 2:21 5:241 5:8"), "type=\"uint4\" shape=\"3\">1 15 8<"},
    {WEIGHT("1:2 2:9 9:<0007>"), "type=\"bool\" shape=\"2\">0 1<"},
    {WEIGHT("1:0 2:1"), "shape=\"0\"/>"},
    {EXTERNAL("./data", "13{1:'offset' 2:'1'}"), ">770 1284<"},
    {MODEL("15{1{8:'y' 1:2 2:7 7:5 7:6} 2{1:2 1:2 2:7 7:0 7:1 7:1 7:0} 3:2 3:2}", ""), ">0 5 6 0<"},
    {MODEL("15{1{8:'y' 1:1 2:7 7:5} 2{1:1 2:7 7:3} 3:2 3:2}", ""), ">0 0 0 5<"},
    {ATTRIBUTE("20:1 2:0.1"), "k=\"0.1\""},
    {ATTRIBUTE("20:2"), "k=\"0\""},
    {ATTRIBUTE("8:1 8:-2"), "k=\"1 -2\""},
    {ATTRIBUTE("20:8 9:'a b' 9:''"), "items=\"a%20b -\""},
    {ATTRIBUTE("20:13 14{4{1{1{1:6}}}}"), "k=\"int32\""},
    {ATTRIBUTE("20:5 6{1{1:'x' 2:'y' 4:'Neg'} 12{1:'y'}}"), "inputs=\"x\" outputs=\"y~1\""},
    {MODEL("1{1:'x' 2:'y' 2:'z' 3:'call' 4:'F' 7:'f' 5{1:'a' 20:2 3:7}}",
           "25{1:'F' 10:'f' 4:'i' 4:'j' 5:'o' 5:'i' 9{2:18} 11{1:'b' 20:2 3:9} 7{1:'i' 1:'j' 2:'t'"
           " 4:'Op' 5{1:'p' 21:'a'} 5{1:'q' 21:'b'} 5{1:'r' 21:'c'}} 7{1:'t' 2:'o' 4:'G' 7:'f'"
           " 5{1:'d' 21:'a'}}} 25{1:'G' 10:'f' 4:'i' 5:'o' 7{1:'i' 2:'o' 4:'Op' 5{1:'s' 21:'d'}}}"),
     "  <node op=\"Op\" opset=\"18\" inputs=\"x -\" outputs=\"call/t\" p=\"7\" q=\"9\"/>\n"
     "  <node op=\"Op\" inputs=\"call/t\" outputs=\"y\" s=\"7\"/>\n"
     "  <node op=\"Identity\" inputs=\"x\" outputs=\"z\"/>\n"},
};

static const Sample mistakes[] = {
    {"1:8", "it has no graph"},
    {"1:8 7:<0aff>", "cut short"},
    {"1:8 7{} 8{2:28}", "opset 28 is not supported"},
    {"1:8 7{1{2:'y' 4:'Op'}}", "which ONNX opset"},
    {MODEL("", ""), "an output uses \"y\", which is not defined"},
    {MODEL("1{2:'x' 4:'Op'}", ""), "tensor \"x\" is defined twice"},
    {MODEL("11{1:'s' 2{1{1:8}}} 1{1:'s' 2:'y' 4:'StringSplit'}", ""),
     "StringSplit \"y\": \"s\" is a string tensor"},
    {WEIGHT("1:3 2:1 4:1.0"), "takes 12 bytes, but has 4"},
    {WEIGHT("2:1 4:1.0 3{1:0 2:1}"), "a Tensor has field 3, segment, which is not supported"},
    {MODEL("1{2:'y' 4:'Op' 11:1}", ""), "a Node has field 11"},
    {ATTRIBUTE("20:5 6{17:1}"), "a Graph has field 17"},
    {WEIGHT("1:-1 2:1"), "negative dimension"},
    {WEIGHT("1:4294967296 1:4294967296 2:1"), "limit of 2 GiB"},
    {EXTERNAL("data", "13{1:'offset' 2:'2'}"), "at offset 2, but \"data\" has only 5"},
    {EXTERNAL("data", "13{1:'offset' 2:'18446744073709551615'}"), "has only 5"},
    {EXTERNAL("data", "13{1:'offset' 2:'-1'}"), "no valid location"},
    {EXTERNAL("data", "13{1:'length' 2:'2'}"), "its length is 2"},
    {EXTERNAL("../data", ""), "outside the model's folder"},
    {EXTERNAL("absent", ""), "No such file"},
    {MODEL("15{1{8:'y' 1:1 2:7 7:5} 2{1:1 2:7 7:4} 3:4}", ""), "out of range"},
    {MODEL("1{2:'y' 4:'F'}", "25{1:'F' 5:'o' 7{2:'o' 4:'F'}}"), "function \"F\" calls itself"},
};

static Graph *read_sample(const Sample *sample) {
    write_temporary("data", "\1\2\3\4\5");
    return read_bytes("model.onnx", protobuf("%s", sample->message));
}

START_TEST(models_are_read) {
    assert_contains(printed(read_sample(&models[_i])), models[_i].expected);
}

START_TEST(mistakes_are_named) {
    assert_refused(read_sample(&mistakes[_i]), mistakes[_i].expected);
}

#define ONE "{1:1 2:1 4:1.0}"

static const struct {
    const char *message;
    Container declared, container;
    size_t items;
} values[] = {
    {"1:1 2:1 4:1.0", CONTAINER_NONE, CONTAINER_NONE, 0},
    {"2:1 9:<0000803f>", CONTAINER_NONE, CONTAINER_NONE, 0},
    {"1:'s' 2:1 3" ONE " 3" ONE, CONTAINER_SEQUENCE, CONTAINER_SEQUENCE, 2},
    {"1:'s' 2:1", CONTAINER_SEQUENCE, CONTAINER_SEQUENCE, 0},
    {"1:'o' 2:1 3" ONE, CONTAINER_NONE, CONTAINER_NONE, 0},
    {"1:'o' 2:1", CONTAINER_NONE, CONTAINER_ABSENT, 0},
    {"1:'o' 2:3 5{2:1 3" ONE "}", CONTAINER_SEQUENCE, CONTAINER_SEQUENCE, 1},
    {"1:'o' 2:3", CONTAINER_SEQUENCE, CONTAINER_ABSENT, 0},
};

START_TEST(test_data_files_are_told_apart) {
    InputPin value = {0};
    const char *path = write_bytes("input.pb", protobuf("%s", values[_i].message));
    assert_accepted(read_tensor_file(test_context(), path,
                                     &(Tensor){.container = values[_i].declared}, &value));
    ck_assert_int_eq(value.container, values[_i].container);
    ck_assert_int_eq(value.items.count, values[_i].items);
    const float *data = value.items.count ? value.items.items[0].data : value.data;
    ck_assert((value.container && !value.items.count) || *data == 1);
}

static Bytes converted(const char *path, const char *name) {
    OutputFiles files = {0};
    const Graph *graph = read_model(test_context(), (ModelFile){.path = path});
    XmlOptions options = {temporary_path(name), RECORD_SAFETENSORS, PRECISION_KEEP};
    assert_accepted(graph && export_xml(graph, &options, &files) &&
                    write_files(test_context(), &files, NULL));
    BytesList all = {0};
    FOR_EACH (index, files)
        LIST_PUSH(test_context(), all, joined(&files.items[index].pieces));
    return joined(&all);
}

START_TEST(shared_models_of_every_format_convert_exactly) {
    if (!have_shared())
        return;
    glob_t found;
    ck_assert_int_eq(glob("../shared/*/*/model.[otx]*[xel]", 0, NULL, &found), 0);
    for (size_t index = 0; index < found.gl_pathc; index++) {
        Bytes first = converted(found.gl_pathv[index], "model.xml");
        Bytes second = converted(temporary_path("model.xml"), "model.xml");
        ck_assert_msg(first.size == second.size && !memcmp(first.bytes, second.bytes, first.size),
                      "%s changed", found.gl_pathv[index]);
    }
    globfree(&found);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, models_are_read, 0, COUNT_OF(models));
    tcase_add_loop_test(tests, mistakes_are_named, 0, COUNT_OF(mistakes));
    tcase_add_loop_test(tests, test_data_files_are_told_apart, 0, COUNT_OF(values));
    tcase_add_test(tests, shared_models_of_every_format_convert_exactly);
}
