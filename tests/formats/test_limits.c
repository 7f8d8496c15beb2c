/* Files past the limits are refused within a cap on memory and processor time, and files at the
 * limits are read. The caps are far below what expanding any of them would take. */
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ir/limits.h"
#include "tests/support/models.h"

const char *const suite_name = "limits";

#if defined(__has_feature)
#define HAS_ADDRESS_SANITIZER __has_feature(address_sanitizer)
#elif defined(__SANITIZE_ADDRESS__)
#define HAS_ADDRESS_SANITIZER 1
#else
#define HAS_ADDRESS_SANITIZER 0
#endif

enum { CAP_SECONDS = HAS_ADDRESS_SANITIZER ? 120 : 20, CAP_MIB = 1024 };

/* `format` may use the count so far as %1$d, and the next as %2$d. */
static const char *repeated(const char *format, int count) {
    Text text = {.context = test_context()};
    for (int index = 0; index < count; index++)
        text_print(&text, format, index, index + 1);
    return text_string(&text);
}

static Bytes xml(const char *first, const char *second, const char *third) {
    Text text = {.context = test_context()};
    text_print(&text, "<graph><input name='x' type='bool'/><output name='x'/>%s%s%s</graph>", first,
               second, third);
    return text_bytes(&text);
}

static Bytes xml_nodes(int count) {
    return xml(repeated("<node op='A' outputs=''/>", count), "", "");
}

static Bytes xml_nesting(int depth) {
    return xml(repeated("<node op='A' outputs=''><graph as='b'>", depth),
               repeated("</graph></node>", depth), "");
}

static Bytes xml_name(int length) {
    return xml("<input type='bool' name='", repeated("n", length), "'/>");
}

static Bytes xml_rank(int rank) {
    return xml("<input name='y' type='bool' shape='", repeated("1 ", rank), "'/>");
}

static Bytes xml_input_mib(int size) {
    return xml(
        format_string(test_context(), "<input name='y' type='int8' shape='%d 1048576'/>", size), "",
        "");
}

static Bytes xml_attributes(int count) {
    return xml("<node op='A' outputs=''", repeated(" a%1$d=''", count), "/>");
}

static Bytes xml_mistakes(int count) {
    return xml(repeated("<node op='A' inputs='typo%1$d' outputs='name%1$d'/>", count), "", "");
}

static Bytes modules_that_double(int depth) {
    return xml(repeated("<module name='m%1$d'><instance module='m%2$d' name='a' outputs=''/>"
                        "<instance module='m%2$d' name='b' outputs=''/></module>",
                        depth),
               format_string(test_context(), "<module name='m%d'/>", depth),
               "<instance module='m0' name='top' outputs=''/>");
}

static Bytes arguments_that_grow(int depth) {
    return xml(
        repeated("<module name='m%1$d'><argument name='t'/>"
                 "<instance module='m%2$d' name='a' outputs='' t='$t$t$t$t'/></module>",
                 depth),
        format_string(test_context(), "<module name='m%d'><argument name='t'/></module>", depth),
        "<instance module='m0' name='top' outputs='' t='text'/>");
}

static Bytes onnx(const char *nodes, const char *functions) {
    return protobuf("1:8 7{11{1:'x'} 12{1:'x'} %s} 8{2:13} %s", nodes, functions);
}

static Bytes onnx_nodes(int count) {
    return onnx(repeated("1{4:'LeakyRelu'}", count), "");
}

static Bytes onnx_empty_nodes(int count) {
    return onnx(repeated("1{}", count), "");
}

static Bytes onnx_nesting(int depth) {
    return onnx(
        format_string(test_context(), "%s%s", repeated("1{5{6{", depth), repeated("}}}", depth)),
        "");
}

static Bytes onnx_name(int length) {
    return onnx(format_string(test_context(), "1{2:'%s'}", repeated("n", length)), "");
}

static Bytes onnx_rank(int rank) {
    return onnx(
        format_string(test_context(), "11{1:'y' 2{1{1:1 2{%s}}}}", repeated("1{1:1}", rank)), "");
}

static Bytes onnx_input_mib(int size) {
    return onnx(format_string(test_context(), "11{1:'y' 2{1{1:2 2{1{1:%d} 1{1:1048576}}}}}", size),
                "");
}

static Bytes functions_that_double(int depth) {
    return onnx("1{4:'F0'}", repeated("25{1:'F%1$d' 7{4:'F%2$d'} 7{4:'F%2$d'}}", depth));
}

static const struct {
    Bytes (*make)(int size);
    int size;
    const char *message; /* NULL if it must be read */
} files[] = {
    {xml_nodes, LIMIT_NODES, NULL},
    {xml_nodes, LIMIT_NODES + 1, "limit of 1000000 nodes"},
    {xml_nesting, LIMIT_NESTING, NULL},
    {xml_nesting, LIMIT_NESTING + 1, "limit of 32"},
    {xml_nesting, 100000, "limit of 32"},
    {xml_name, LIMIT_NAME_BYTES, NULL},
    {xml_name, LIMIT_NAME_BYTES + 1, "limit of 4096 bytes"},
    {xml_rank, LIMIT_RANK, NULL},
    {xml_rank, LIMIT_RANK + 1, "the limit is 8"},
    {xml_input_mib, 2048, NULL},
    {xml_input_mib, 2049, "limit of 2 GiB"},
    {xml_attributes, 1024, NULL},
    {xml_attributes, 1025, "at most 1024 attributes"},
    {xml_attributes, 500000, "too many attributes"},
    {xml_mistakes, 100000, "not defined"},
    {modules_that_double, 10, NULL},
    {modules_that_double, 30, "limit of 1000000 nodes"},
    {modules_that_double, 10000, "limit of 32"},
    {arguments_that_grow, 30, "limit of 256 MiB"},
    {onnx_nodes, LIMIT_NODES + 1, "limit of 1000000 nodes"},
    {onnx_empty_nodes, LIMIT_NODES, "more memory than the limit"},
    {onnx_nesting, LIMIT_NESTING, NULL},
    {onnx_nesting, LIMIT_NESTING + 1, "limit of 32"},
    {onnx_nesting, 1000, "limit of 32"},
    {onnx_name, LIMIT_NAME_BYTES, NULL},
    {onnx_name, LIMIT_NAME_BYTES + 1, "limit of 4096 bytes"},
    {onnx_rank, LIMIT_RANK, NULL},
    {onnx_rank, LIMIT_RANK + 1, "the limit is 8"},
    {onnx_input_mib, 2048, NULL},
    {onnx_input_mib, 2049, "limit of 2 GiB"},
    {functions_that_double, 10, NULL},
    {functions_that_double, 30, "limit of 1000000 nodes"},
};

static bool behaves(void *index) {
    const char *message = files[*(int *)index].message;
    const Graph *graph = read_bytes("model", files[*(int *)index].make(files[*(int *)index].size));
    bool ok = message ? !graph && strstr(diagnostics_text(), message) : graph != NULL;
    if (!ok)
        (void)fprintf(stderr, "%.500s", diagnostics_text());
    return ok;
}

START_TEST(the_limits_hold) {
    pid_t child = fork();
    if (child == 0) {
        /* AddressSanitizer reserves terabytes of addresses. */
        rlim_t memory = HAS_ADDRESS_SANITIZER ? RLIM_INFINITY : (rlim_t)CAP_MIB << 20;
        setrlimit(RLIMIT_AS, &(struct rlimit){memory, memory});
        setrlimit(RLIMIT_CPU, &(struct rlimit){CAP_SECONDS, CAP_SECONDS});
        _exit(!context_protect(test_context(), behaves, &_i));
    }
    int status = -1;
    waitpid(child, &status, 0);
    ck_assert_int_eq(status, 0);
}

#define INPUT(type, shape) "<input name='a' type='" type "' shape='" shape "'/>"
#define SIZES(count, values)                                                                       \
    "<constant name='s' type='int64' shape='" #count "'>" values "</constant>"
#define NODE(op, inputs, rest) "<node op='" op "' inputs='" inputs "' outputs='y' " rest "/>"

/* A few bytes that ask for much. What is past the budget for folding must be left to run time. */
static const struct {
    const char *body;
    const char *message; /* NULL if it must compile */
} demands[] = {
    {SIZES(1, "500000000") NODE("ConstantOfShape", "s", ""), NULL},
    {SIZES(1, "600000000") NODE("ConstantOfShape", "s", ""), "limit of 2 GiB"},
    {INPUT("int8", "1 1 1 1 1 1 1 1") SIZES(1, "0") NODE("Unsqueeze", "a s", ""), "limit of 8"},
    {INPUT("float32", "10000 10000") NODE("NonZero", "a", ""), NULL},
    {INPUT("float32", "1 2 3") SIZES(4, "1 1 10000 10000") NODE("AffineGrid", "a s", ""), NULL},
    {INPUT("float32", "5") SIZES(2, "0 500000000") NODE("Pad", "a s", "mode='reflect'"), NULL},
    {INPUT("float32", "5") SIZES(2, "500000000 0") NODE("Pad", "a s", "mode='wrap'"), NULL},
    {INPUT("float32", "1 30000000 1 1")
         NODE("tflite.AveragePool", "a", "kernel_shape='3 1' auto_pad='SAME_UPPER'"),
     NULL},
    {INPUT("int8", "1 100000000 1 1")
         NODE("ingot.Pool", "a", "operation='max' kernel='2 1' pads='1 0 0 0'"),
     NULL},
    {INPUT("int64", "2")
         SIZES(, "250000000") "<constant name='v' type='float32' shape='2'>0 1</constant>" NODE(
             "OneHot", "a s v", ""),
     NULL},
    {SIZES(,
           "1000000000000000") "<node op='Loop' inputs='s - s' outputs='y'><graph as='body'><input "
                               "name='i'/>"
                               "<input name='go'/><input name='v'/><node op='Add' inputs='v i' "
                               "outputs='w'/><output name='go'/><output name='w'/></graph></node>",
     NULL},
};

/* With a small stack, which recursion on a graph's depth would overflow, and small outputs. */
static Outcome compile_capped(const char *body, int output_mib) {
    write_temporary("m.xml",
                    format_string(test_context(), "<graph>%s<output name='y'/></graph>", body));
    return shell("ulimit -t %d; ulimit -f %d; %s $INGOT compile $T/m.xml -o $T/m.c", CAP_SECONDS,
                 output_mib << 11, HAS_ADDRESS_SANITIZER ? "" : "ulimit -v 262144; ulimit -s 256;");
}

START_TEST(small_models_cost_little) {
    Outcome outcome = compile_capped(demands[_i].body, 1);
    assert_status(outcome, demands[_i].message ? 1 : 0);
    if (demands[_i].message)
        assert_contains(outcome.errors, demands[_i].message);
}

/* Listed from the end, so that sorting has the whole depth to go through too. */
START_TEST(depth_takes_no_stack) {
    const char *chain = repeated("<node op='Sin' inputs='t%2$d' outputs='t%1$d'/>", 10000);
    Outcome outcome = compile_capped(
        format_string(test_context(),
                      NODE("Abs", "t0", "") "%s<input name='t10000' type='float32' shape='4'/>",
                      chain),
        8);
    assert_status(outcome, 0);
}

START_TEST(operands_are_not_compared_in_pairs) {
    Outcome outcome =
        compile_capped(format_string(test_context(), INPUT("float32", "4") NODE("Sum", "%s", ""),
                                     repeated("a ", 10000)),
                       8);
    assert_status(outcome, 0);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, small_models_cost_little, 0, COUNT_OF(demands));
    tcase_add_test(tests, depth_takes_no_stack);
    tcase_add_test(tests, operands_are_not_compared_in_pairs);
    tcase_add_loop_test(tests, the_limits_hold, 0, COUNT_OF(files));
}
