/* The XML graph: what it reads, what it refuses, and that printing loses nothing. */
#include <iconv.h>
#include <math.h>

#include "ir/element.h"
#include "tests/support/models.h"

const char *const suite_name = "xml";

#define DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
#define INPUT "<input name='x' type='float32' shape='2'/>"
#define GRAPH(body) "<graph>" INPUT "\n" body "\n<output name='x'/></graph>"
#define CONSTANT(type, shape, values)                                                              \
    GRAPH("<constant name='c' type='" type "' shape='" shape "'>" values "</constant>")

static const char clean[] =
    DECLARATION "<graph name=\"café\" version=\"1\" opset=\"21\">\n"
                "  <input name=\"entrée\" type=\"float32\" shape=\"N 4\"/>\n"
                "  <constant name=\"c\" type=\"float32\" shape=\"4\">0.001 1 inf nan</constant>\n"
                "  <node op=\"Add\" inputs=\"entrée c\" outputs=\"s\"/>\n"
                "  <node op=\"Relu\" inputs=\"s\" outputs=\"y\"/>\n"
                "  <output name=\"y\"/>\n"
                "</graph>\n";

#define UNTIDY                                                                                     \
    "<!-- before -->\r\n<graph xmlns='urn:any' xmlns:xsi='urn:schema' xsi:schemaLocation='a b'"    \
    " name='caf&#233;'>\r\n<output name='y'/><node outputs='y' inputs=' s ' op='ai.onnx.Relu'/>"   \
    "<?editor folded?><node outputs='s' op='Add' inputs='entr%C3%A9e,\r\n\tc'></node>\r\n"         \
    "<constant shape='+4' type='float32' name='c'>\r\n1e-3, <!-- one --> +1<![CDATA[ Infinity]]>"  \
    "\tNaN </constant><input shape='N, 4' type='float32' name='entrée '/></graph>"

static const struct {
    const char *encoding, *text;
} variations[] = {
    {"UTF-8", UNTIDY},
    {"UTF-8", "\xef\xbb\xbf" UNTIDY},
    {"UTF-16LE", "\xef\xbb\xbf" UNTIDY},
    {"UTF-16BE", "\xef\xbb\xbf<?xml version='1.0' encoding='UTF-16'?>" UNTIDY},
    {"ISO-8859-1", "<?xml version='1.0' encoding='ISO-8859-1'?>" UNTIDY},
};

START_TEST(variations_give_the_same_graph) {
    char encoded[4096], *to = encoded, *from = (char *)variations[_i].text;
    size_t left = strlen(from), room = sizeof encoded;
    iconv_t converter = iconv_open(variations[_i].encoding, "UTF-8");
    ck_assert_int_eq(iconv(converter, &from, &left, &to, &room), 0);
    iconv_close(converter);
    Bytes bytes = {(const uint8_t *)encoded, sizeof encoded - room};
    ck_assert_str_eq(printed(read_bytes("with a space.txt", bytes)), clean);
}

static const struct {
    const char *text, *message;
} mistakes[] = {
    {"", "0: the file is empty"},
    {"<graph>\n<input name='x'>\n</graph>", "3: cannot parse the XML: Opening and ending tag"},
    {"<graph name='\xe9t\xe9'/>", "it is not UTF-8; save it so"},
    {"<!DOCTYPE graph [<!ENTITY e SYSTEM 'secret'>]><graph name='&e;'/>", "a DOCTYPE is not"},
    {"<!DOCTYPE html>\n<html></html>", "it is a web page"},
    {"<graph name=“a”/>", "straight quotes"},
    {"<graph name='a & b'/>", "write & as &amp;"},
    {"<g:graph xmlns:g='urn:g' g:opset='99'/>", "opset is \"99\""},
    {GRAPH("<node op='Relu' inputs='x\u200b' outputs='y'/>"), "(x%E2%80%8B), which is not defined"},
    {CONSTANT("float32", "2", "1\u00a02"), "a no-break space"},
    {CONSTANT("float32", "2", "1;2"), "\"1;2\" is not a number"},
    {"<model/>", "1: <model>: the root element must be <graph>"},
    {"<graph version='2'><novelty/></graph>", "version 2 of the format"},
    {"<graph opset='99'/>", "must be a whole number from 1 to 27"},
    {"<graph>" INPUT "</graph>", "it has no <output>"},
    {GRAPH("<nod op='Relu'/>"), "2: <nod>: there is no such element inside a <graph>; did you "
                                "mean \"node\"?"},
    {GRAPH("<input\nname='z'\nshap='1'/>"), "2: <input> \"z\": unknown attribute \"shap\"; did "
                                            "you mean \"shape\"?"},
    {GRAPH("<node outputs='y'/>"), "2: <node>: the attribute \"op\" is missing"},
    {GRAPH("<input name='z'/>"), "the attribute \"type\" is missing"},
    {GRAPH("stray"), "cannot hold text"},
    {GRAPH(INPUT), "2: tensor \"x\" is defined twice, first on line 1"},
    {GRAPH("<node op='Relu' inputs='X' outputs='y'/>"),
     "2: Relu uses \"X\", which is not defined; did you mean \"x\"?"},
    {GRAPH("<node op='Relu' inputs='y' outputs='y'/>"), "2: Relu \"y\": is part of a cycle"},
    {GRAPH("<node op='A' outputs='y' k='1'><attribute name='k' value='2'/></node>"), "twice"},
    {GRAPH("<node op='A' outputs='y'><result name='x'/></node>"), "not among this node's outputs"},
    {GRAPH("<output name='x' shape='3'/>"), "declared float32 [3], but \"x\" is float32 [2]"},
    {GRAPH("<parameter name='w'/>"), "2: parameter \"w\" has no values, and there is no record"},
    {GRAPH("<input name='z' type='int8' shape='3' scale='0,5'/>"), "write decimals with a point"},
    {GRAPH("<input name='z' type='int8' shape='3' scale='1 2' axis='0'/>"), "2 scales for axis 0"},
    {GRAPH("<input name='z' type='int8' zero-point='1'/>"), "quantisation needs a scale"},
    {CONSTANT("float", "", "1"), "unknown type \"float\"; did you mean \"float32\"?"},
    {CONSTANT("float32", "", "0,5"), "takes 1 value, but it has 2; a comma separates values"},
    {CONSTANT("float32", "3", "1 2"), "takes 3 values, but it has 2"},
    {CONSTANT("float32", "N", "1"), "a shape with no symbols"},
    {CONSTANT("float32", "1x3", "1 2 3"), "\"1x3\" is not a dimension"},
    {CONSTANT("float32", "-1", "1"), "\"-1\" is not a dimension"},
    {CONSTANT("float32", "1 1 1 1 1 1 1 1 1", "1"), "its rank is 9, and the limit is 8"},
    {CONSTANT("float32", "4294967296 4294967296", ""), "the limit of 2 GiB"},
    {CONSTANT("float32", "", "1.0f"), "\"1.0f\" is not a number"},
    {CONSTANT("float32", "", "1e39"), "not a number that float32 can hold"},
    {CONSTANT("float16", "", "70000"), "not a number that float16 can hold"},
    {CONSTANT("float8e4m3fn", "", "1000"), "can hold"},
    {CONSTANT("int8", "", "128"), "not a number that int8 can hold"},
    {CONSTANT("int4", "", "8"), "can hold"},
    {CONSTANT("int32", "", "1.5"), "can hold"},
    {CONSTANT("uint64", "", "-1"), "can hold"},
    {CONSTANT("int64", "", "9223372036854775808"), "can hold"},
    {CONSTANT("bool", "", "2"), "can hold"},
};

START_TEST(mistakes_are_named) {
    assert_refused(read_xml(mistakes[_i].text), mistakes[_i].message);
}

START_TEST(lines_are_exact_in_a_long_file) {
    Text text = {.context = test_context()};
    text_print(&text, "<graph>");
    for (int line = 1; line < 70000; line++)
        text_print(&text, "\n");
    text_print(&text, "<nod\na='1'/></graph>");
    assert_refused(read_xml(text_string(&text)), "70000: <nod>");
}

static const char everything[] = DECLARATION
    "<graph version=\"1\" opset=\"13\">\n"
    "  <input name=\"a%20b%2C%25\" type=\"int8\" shape=\"%32n ? 2\" scale=\"0.5 0.25\""
    " zero-point=\"-1 3\" axis=\"2\"/>\n"
    "  <state name=\"%2D\" type=\"int64\" shape=\"2\" next=\"n\">-9223372036854775808 7</state>\n"
    "  <input name=\"列%FF%0A\" type=\"float32\" container=\"sequence\"/>\n"
    "  <parameter name=\"w\" type=\"float32\" shape=\"3\">-0 nan(0xffc00001) "
    "1.4013e-45</parameter>\n"
    "  <constant name=\"u\" type=\"uint64\" shape=\"\">18446744073709551615</constant>\n"
    "  <constant name=\"none\" type=\"float16\" shape=\"0 2\"/>\n"
    "  <node op=\"com.acme.Odd%2EOne\" name=\"n\" opset=\"3\" inputs=\"%2D - w\" outputs=\"n - q\""
    " empty=\"\" text=\"a,b&#60;c\">\n"
    "    <attribute name=\"name\" value=\"inner\"/>\n"
    "    <attribute name=\"labels\" items=\"a - %2D\"/>\n"
    "    <tensor as=\"value\" type=\"bool\" shape=\"2\">1 0</tensor>\n"
    "    <graph as=\"body\" name=\"inner\">\n"
    "      <input name=\"i\"/>\n"
    "      <node op=\"Add\" inputs=\"i u\" outputs=\"j\"/>\n"
    "      <output name=\"j\"/>\n"
    "    </graph>\n"
    "    <result name=\"q\" type=\"uint8\" shape=\"\" scale=\"0.1\" zero-point=\"128\"/>\n"
    "  </node>\n"
    "  <output name=\"answer\" from=\"q\"/>\n"
    "</graph>\n";

START_TEST(everything_prints_as_it_was_read) {
    Graph *graph = read_xml(everything);
    ck_assert_str_eq(printed(graph), everything);
    ck_assert_str_eq(graph->inputs.items[0]->name, "a b,%");
    ck_assert_str_eq(graph->inputs.items[0]->dim_names[0], "2n");
    ck_assert_str_eq(graph->first->domain, "com.acme");
    ck_assert_str_eq(graph->first->op, "Odd.One");
    ck_assert_ptr_null(graph->first->inputs.items[1]);
    ck_assert(graph->constants.items[0]->retrainable);
    ck_assert_ptr_eq(graph->outputs.items[1].state, graph->inputs.items[1]);
}

START_TEST(the_schema_accepts_what_is_printed_and_the_examples) {
    if (!have_program("xmllint"))
        return;
    write_temporary("good.xml", everything);
    write_temporary("bad.xml", GRAPH("<input name='z' shap='1'/>"));
    const char *command = "xmllint --noout --schema compiler/formats/xml/ingot.xsd";
    Outcome good = shell("%s $T/good.xml examples/resnet18/*.xml examples/gru/*.xml", command);
    assert_status(good, 0);
    assert_contains(shell("%s $T/bad.xml", command).errors, "'shap' is not allowed");
}

START_TEST(every_bit_pattern_survives) {
    enum { COUNT = 1 << 16 };
    Type type = (Type)_i;
    size_t width = type_bytes(type), count = width == 1 ? 1U << type_info(type)->bits : COUNT;
    count = type == TYPE_BOOL ? 2 : width > 2 ? 4096 : count;
    uint8_t *data = allocate(test_context(), count, width);
    for (uint64_t index = 0; index < count; index++) {
        uint64_t bits = width > 2 ? index * UINT64_C(0x9e3779b97f4a7c15) : index;
        memcpy(data + index * width, &bits, width);
        if (type_is(type, CLASS_INTEGER))
            element_set_integer(type, data, index, (int64_t)bits);
    }
    Graph *graph = graph_create(test_context(), NULL);
    graph_add_output(graph, constant_create(graph, type, &(Shape){1, {(int64_t)count}}, data),
                     (Output){.name = "y"});
    const Graph *back = read_xml(printed(graph));
    assert_accepted(back);
    ck_assert(memcmp(graph_output(back, 0)->data, data, count * width) == 0);
}

START_TEST(unnamed_and_clashing_tensors_get_names) {
    Graph *graph = graph_create(test_context(), NULL);
    Tensor *value = tensor_create(graph, "t1");
    value->type = TYPE_FLOAT32;
    graph_add_input(graph, value, TENSOR_INPUT);
    const char *names[] = {NULL, "t1", NULL};
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        Node *node = node_create(graph, "", "Elu");
        node_add_input(node, value);
        node_add_output(node, value = tensor_create(graph, names[index]));
        node_set_reals(node, "alpha", (double[]){-0.0, 0.1, INFINITY}, index + 1);
        graph_insert(graph, node, NULL);
    }
    graph_add_output(graph, value, (Output){.name = "y"});
    const char *text = printed(graph);
    assert_contains(text, "inputs=\"t1\" outputs=\"t2\" alpha=\"-0.0\"");
    assert_contains(text, "inputs=\"t1~3\" outputs=\"y\" alpha=\"-0.0 0.1 inf\"");
    ck_assert_str_eq(printed(read_xml(text)), text);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, variations_give_the_same_graph, 0, COUNT_OF(variations));
    tcase_add_loop_test(tests, mistakes_are_named, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, lines_are_exact_in_a_long_file);
    tcase_add_test(tests, everything_prints_as_it_was_read);
    tcase_add_test(tests, the_schema_accepts_what_is_printed_and_the_examples);
    tcase_add_loop_test(tests, every_bit_pattern_survives, TYPE_BOOL, TYPE_COUNT);
    tcase_add_test(tests, unnamed_and_clashing_tensors_get_names);
}
