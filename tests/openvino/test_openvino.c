/* The OpenVINO reader, on IR written by hand. What the layers compute is tested by
 * tests/cases/openvino. */
#include "tests/support/models.h"

const char *const suite_name = "openvino";

#define PORTS(side, ports) "<" side ">" ports "</" side ">"
#define ONE_TO_ONE PORTS("input", "<port id='0'/>") PORTS("output", "<port id='1'/>")
#define TWO_TO_ONE PORTS("input", "<port id='0'/><port id='1'/>") PORTS("output", "<port id='2'/>")
#define SOURCE PORTS("output", "<port id='0'/>")
#define SINK PORTS("input", "<port id='0'/>")
#define EDGE(from, out, to, in)                                                                    \
    "<edge from-layer='" #from "' from-port='" #out "' to-layer='" #to "' to-port='" #in "'/>\n"

// clang-format off
/* y = x * w, with w stored as float16. Layer N is on line N + 2. */
static const char product[] =
    "<net name='product' version='11'><layers>\n"
    "<layer id='0' name='x' type='Parameter' version='opset1'>"
        "<data shape='?,2' element_type='f32'/>" SOURCE "</layer>\n"
    "<layer id='1' name='half' type='Const' version='opset1'>"
        "<data element_type='f16' shape='2' offset='2' size='4'/>" SOURCE "</layer>\n"
    "<layer id='2' name='w' type='Convert' version='opset1'>"
        "<data destination_type='f32'/>" ONE_TO_ONE "</layer>\n"
    "<layer id='3' name='times' type='Multiply' version='opset1'>"
        "<data auto_broadcast='numpy'/>" TWO_TO_ONE "</layer>\n"
    "<layer id='4' name='sink' type='Result' version='opset1' output_names='y'>" SINK "</layer>\n"
    "</layers><edges>\n"
    EDGE(1, 0, 2, 0) EDGE(0, 0, 3, 0) EDGE(2, 1, 3, 1) EDGE(3, 2, 4, 0)
    "</edges></net>\n";

/* A running total of x. */
static const char total[] =
    "<net name='total' version='11'><layers>\n"
    "<layer id='0' name='x' type='Parameter' version='opset1'>"
        "<data shape='2' element_type='f32'/>" SOURCE "</layer>\n"
    "<layer id='1' name='old' type='ReadValue' version='opset6'>"
        "<data variable_id='sum' variable_type='f32' variable_shape='2'/>"
        PORTS("input", "<port id='0'/>")
        PORTS("output", "<port id='1' precision='FP32'><dim>2</dim></port>") "</layer>\n"
    "<layer id='2' name='y' type='Add' version='opset1'>" TWO_TO_ONE "</layer>\n"
    "<layer id='3' name='new' type='Assign' version='opset6'>"
        "<data variable_id='sum'/>" ONE_TO_ONE "</layer>\n"
    "<layer id='4' name='sink' type='Result' version='opset1'>" SINK "</layer>\n"
    "</layers><edges>\n"
    EDGE(0, 0, 1, 0) EDGE(0, 0, 2, 0) EDGE(1, 1, 2, 1) EDGE(2, 2, 3, 0) EDGE(2, 2, 4, 0)
    "</edges></net>\n";
// clang-format on

static void write_model(const char *xml) {
    const uint16_t halves[] = {0, 0x3800, 0xC200}; /* 0.5 and -3, after two bytes */
    const float input[] = {4, 5};
    write_temporary("model.xml", xml);
    write_bytes("model.bin", (Bytes){(const uint8_t *)halves, sizeof halves});
    write_bytes("x.bin", (Bytes){(const uint8_t *)input, sizeof input});
}

static const char *const same_meaning[] = {
    "true",
    "sed -i \"s/version='11'/version='10'/\" $T/model.xml",
    "sed -i -e 's/$/\\r/' -e '1s/^/\\xef\\xbb\\xbf/' $T/model.xml",
    "cd $T && mv model.xml ir.xml && mv model.bin ir.bin && $INGOT convert ir.xml -o model.xml",
};

START_TEST(compressed_weights_are_widened) {
    write_model(product);
    Outcome outcome = shell("%s && $INGOT run $T/model.xml --input x=$T/x.bin", same_meaning[_i]);
    assert_status(outcome, 0);
    assert_contains(outcome.output, "y");
    assert_contains(outcome.output, "2 -15");
}

static const struct {
    const char *edit, *message;
    int status;
} unread[] = {
    {"s/auto_broadcast/gain='2' &/", "its attribute \"gain\" is unknown", 0},
    {"/times/s/opset1/opset17/", "opset 17 is newer than 16", 1},
    {"s,</net>,<pre-process><channel id='0'><mean value='1'/></channel></pre-process>&,",
     "the means in <pre-process> are not supported", 1},
};

START_TEST(what_is_not_read_is_named) {
    write_model(product);
    Outcome outcome =
        shell("sed -i \"%s\" $T/model.xml && $INGOT check $T/model.xml", unread[_i].edit);
    assert_status(outcome, unread[_i].status);
    assert_contains(outcome.errors, unread[_i].message);
}

/* A conversion of x, with the type that OpenVINO 2026.5 gives its result. */
static const struct {
    const char *version, *type, *precision, *result;
} conversions[] = {
    {"11", "i64", "I64", "int64 [2]\n  4 5"},     {"10", "i64", "I64", "int32 [2]\n  4 5"},
    {"11", "f16", "FP16", "float16 [2]\n  4 5"},  {"10", "f16", "FP16", "float32 [2]\n  4 5"},
    {"11", "boolean", "BOOL", "bool [2]\n  1 1"}, {"10", "boolean", "BOOL", "float32 [2]\n  1 1"},
};

START_TEST(version_10_has_the_types_of_the_old_api) {
    // clang-format off
    write_model(format_string(test_context(),
        "<net version='%s'><layers>"
        "<layer id='0' type='Parameter'><data shape='2' element_type='f32'/>" SOURCE "</layer>"
        "<layer id='1' type='Convert'><data destination_type='%s'/>"
            SINK PORTS("output", "<port id='1' precision='%s'/>") "</layer>"
        "<layer id='2' type='Result'>" SINK "</layer>"
        "</layers><edges>" EDGE(0, 0, 1, 0) EDGE(1, 1, 2, 0) "</edges></net>",
        conversions[_i].version, conversions[_i].type, conversions[_i].precision));
    // clang-format on
    Outcome outcome = shell("$INGOT run $T/model.xml --input $T/x.bin");
    assert_status(outcome, 0);
    assert_contains(outcome.output, conversions[_i].result);
}

/* The first call starts from ReadValue's input. */
START_TEST(a_variable_is_state) {
    write_model(total);
    for (int call = 0; call < 3; call++) {
        shell("mkdir $T/test_data_set_%d", call);
        write_bytes(format_string(test_context(), "test_data_set_%d/input_0.pb", call),
                    protobuf("1:2 2:1 4:4.0 4:5.0"));
        write_bytes(format_string(test_context(), "test_data_set_%d/output_0.pb", call),
                    protobuf("1:2 2:1 4:%d.0 4:%d.0", 4 * (call + 2), 5 * (call + 2)));
    }
    Outcome outcome = shell("$INGOT verify $T");
    assert_status(outcome, 0);
    assert_contains(outcome.output, "3 calls");
}

static const struct {
    const char *edit, *place, *message;
} faults[] = {
    {"s/version='11'/version='7'/", "model.xml:1:", "version \"7\" is not supported"},
    {"s/?,2/?,x/", "model.xml:2:", "\"x\" is not a dimension"},
    {"s/?,2/1,?/", "model.xml:2:", "--shape x="},
    {"s/'f16'/'string'/", "model.xml:3:", "the element type \"string\" is not supported"},
    {"s/'f16'/'u1'/", "model.xml:4:", "only BinaryConvolution can take the type u1"},
    {"s/offset='2'/offset='4'/", "model.xml:3:", "cut short or belongs to another model"},
    {"s/size='4'/size='2'/", "model.xml:3:", "takes 4 bytes, but its size is 2"},
    {"s/Multiply/Frobnicate/", "model.xml:5:", "openvino.Frobnicate is not supported"},
    {"s/?,2/1,3/", "model.xml:5:", "[1 3]"},
    {"s/numpy/pdpd/", "model.xml:5:", "auto_broadcast"},
    {"/from-layer='0'/d", "model.xml:5:", "no edge leads to its input 0"},
    {"s/from-layer='2'/from-layer='9'/", "model.xml:10:", "9"},
};

START_TEST(a_fault_is_placed_on_its_line) {
    write_model(product);
    Outcome outcome =
        shell("sed -i \"%s\" $T/model.xml && $INGOT check $T/model.xml", faults[_i].edit);
    assert_status(outcome, 1);
    const char *place = format_string(test_context(), "%s error: ", faults[_i].place);
    assert_contains(outcome.errors, place);
    assert_contains(strstr(outcome.errors, place), faults[_i].message);
}

START_TEST(missing_weights_are_named) {
    write_temporary("model.xml", product);
    Outcome outcome = shell("$INGOT check $T/model.xml");
    assert_status(outcome, 1);
    assert_contains(outcome.errors, "model.bin");
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, compressed_weights_are_widened, 0, COUNT_OF(same_meaning));
    tcase_add_loop_test(tests, version_10_has_the_types_of_the_old_api, 0, COUNT_OF(conversions));
    tcase_add_loop_test(tests, what_is_not_read_is_named, 0, COUNT_OF(unread));
    tcase_add_test(tests, a_variable_is_state);
    tcase_add_loop_test(tests, a_fault_is_placed_on_its_line, 0, COUNT_OF(faults));
    tcase_add_test(tests, missing_weights_are_named);
}
