/* Users' Lua through the command: what rules see, how gates fail, and what scripts cannot do. */
#include <string.h>

#include "tests/support/models.h"

const char *const suite_name = "rules";

#define FASHION "examples/fashion/model.xml"
#define PACKS "examples/rules/packs/"

static Outcome check_with(const char *model, const char *lua, const char *flags) {
    write_temporary("r.lua", lua);
    return shell("$INGOT check %s --target portable --rules $T/r.lua %s", model, flags);
}

static int occurrences(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

START_TEST(each_predicate_passes_and_fails) {
    Outcome outcome =
        shell("$INGOT check tests/script/predicates.xml --rules tests/script/predicates.lua");
    assert_status(outcome, 0);
    ck_assert_int_eq(occurrences(outcome.errors, "checked"), 38);
}

typedef struct {
    const char *lua;
    int status;
    const char *message;
    const char *flags;
} Trial;

#define ON_CONV(body) "rule 'r' { ops = {'Conv'},\n check = function(node)\n" body "\nend }"
#define PLANNED(body) "rule 'r' { stage = 'planned', graph = function(g)\n" body "\nend }"
#define REWRITE(match, result)                                                                     \
    "rewrite 'w' { match = '" match "',\n replace = function(g, m) return " result " end }"
#define CUSTOM_RELU(fields)                                                                        \
    "op 'Relu' { inputs = {'x'}, shape = function(node) return node.inputs[1] end,\n" fields " }"
#define SHAPED_RELU(result)                                                                        \
    "op 'Relu' { inputs = {'x'}, source = '', shape = function(node) return " result " end }"
#define LOWER_RELU(result)                                                                         \
    "op 'Relu' { lower = function(g, _, x)\nreturn table.unpack({" result "}) end }"

static const Trial trials[] = {
    /* What rules see. */
    {ON_CONV("expect(node.attrs.group ~= 1, 'group %d', node.attrs.group)"), 1,
     "model.xml:11: error: Conv \"edges\": group 1 [r]", ""},
    {ON_CONV("print(node.inputs[1].producer.op, node.output.consumers[1].op, node.output.shape)"),
     0, "r.lua:3: note: MaxPool Relu [1 32 14 14]", ""},
    {ON_CONV("print(node.macs)"), 0, "note: 112896", ""},
    {PLANNED("print(g.macs)"), 0, "note: 1031744", ""},
    {"rule 'r' { stage = 'planned', ops = {'Gemm'}, check = function(node)\n"
     "print(node.kernel, node.macs, node.bytes > 62720) end }",
     0, "15680 true", ""},
    {"rule 'r' { check = function(node) return TypeIs(node.output, 'int8') end }", 1,
     "\"probabilities\" has type float32, expected int8 [r]", ""},
    {ON_CONV("fail('no')") "\nrule 'late' { stage = 'planned', graph = function() expect(false, "
                           "'too') end }",
     1, "too [late]", ""},
    {ON_CONV("print(node.attrs)"), 0,
     "{auto_pad=NOTSET dilations=[1 1] group=1 kernel_shape=[3 3] pads=[1 1 1 1] strides=[1 1]}",
     ""},
    {ON_CONV("expect(not node.attrs.depthwise)"), 0, "", ""},
    {"rule 'r' { stage = 'planned', check = function(node) print(node.op, node.kernel) end }", 0,
     "Reshape none", ""},

    /* Warnings and switches. */
    {"rule 'r' { severity = 'warning', graph = function() expect(false, 'hm') end }", 0,
     "warning: hm [r]", ""},
    {"rule 'r' { severity = 'warning', graph = function() expect(false, 'hm') end }", 1,
     "error: hm [r]", "--werror"},
    {ON_CONV("expect(false)"), 0, "", "--disable r"},
    {ON_CONV("expect(false)"), 0, "", "--expect r"},
    {ON_CONV("expect(true)"), 1, "", "--expect r"},
    {ON_CONV(""), 2, "there is no rule \"s\"", "--disable s"},
    {"\xEF\xBB\xBF-- saved on Windows\r\n" ON_CONV("expect(false, 'seen')"), 1, "seen [r]", ""},

    /* A gate cannot pass by accident. */
    {"rule 'r' { ops = {'Convv'}, check = print }", 2,
     "r.lua:1: error: unknown operator \"Convv\"; did you mean \"Conv\"?", ""},
    {"\nrule 'r' { chek = print }", 2,
     "r.lua:2: error: unknown rule key \"chek\"; did you mean \"check\"?", ""},
    {"rule 'r' { ops = {'Conv'} }", 2, "needs a `check` or a `graph`", ""},
    {"rule 'r' { stage = 'planed', graph = print }", 2, "unknown stage \"planed\"", ""},
    {"rule 'r'", 2, "has no table after it", ""},
    {ON_CONV("") "\n" ON_CONV(""), 2, "r.lua:5: error: the name \"r\" is taken by", ""},
    {ON_CONV("expect(node.attrs.grup ~= 2)"), 2, "r.lua:3: error: unknown attribute \"grup\"", ""},
    {ON_CONV("expect(not node.inputs[1].constnt)"), 2, "unknown tensor field \"constnt\"", ""},
    {ON_CONV("expect(not node.nme)"), 2, "unknown node field \"nme\"", ""},
    {ON_CONV("expect(not TypeIs(node.output, 'flaot32'))"), 2, "unknown type \"flaot32\"", ""},
    {ON_CONV("expect(not tyop)"), 2, "unknown global \"tyop\"", ""},
    {"rule 'r' { graph = function(g) return g.scratch_bytes end }", 2,
     "only at stage = \"planned\"", ""},
    {"\n\nrule 'r' {{", 2, "r.lua:3: error: ", ""},
    {"\xFF\xFE-", 2, "the file is UTF-16", ""},
    {"-- to do", 1, "error: no rule, rewrite or operator is defined", "--werror"},
    {ON_CONV("return node.attrs.group == 2"), 1, "the check returned false [r]", ""},
    {ON_CONV("return nil, 'why'"), 1, "why [r]", ""},
    {ON_CONV("TypeIs(node.output, 'int8')"), 2, "r.lua:3: error: the verdict of TypeIs is lost",
     ""},
    {ON_CONV("local s = '\\' TypeIs(' --[[ ;\nTypeIs() ]] return s and -- c\n"
             "TypeIs(node.output, 'float32')"),
     0, "", ""},
    {ON_CONV("expect('swapped', false)"), 2, "takes one condition, and then a message", ""},
    {ON_CONV("expect(TypeIs(node.output, 'float32'), TypeIs(node.output, 'int8'))"), 2,
     "takes one condition", ""},
    {ON_CONV("expect(TypeNotPerAxisQuantized)"), 2, "is given a function", ""},
    {ON_CONV("expect(TypesAreEqual(node.inputs))"), 2, "r.lua:3: error: a predicate takes", ""},
    {ON_CONV("expect(ShapesAreSameRank(node.output.shape, {1}))"), 2, "given [1 16 28 28]", ""},
    {ON_CONV("expect(TypeIs(node.inputs[4], 'int8'))"), 2, "whether an optional input is", ""},
    {ON_CONV("expect(TypeAnyOf(node.output, 'int8'))"), 2, "expected a list of types", ""},
    {ON_CONV("expect(node.output.shape ~= {1, 16, 28, 28}, 'same')"), 1, "same [r]", ""},
    {ON_CONV("expect(node.attrs.strides ~= {1, 1}, 'same')"), 1, "same [r]", ""},
    {ON_CONV("expect(not node.inputs[2].statistics.nan)"), 2, "did you mean \"nans\"", ""},
    {ON_CONV("expect(not types.info('int8').flaot)"), 2, "did you mean \"float\"", ""},
    {ON_CONV("expect(node.kernel ~= 'loops')"), 2, "of the nodes at stage = \"planned\"", ""},
    {ON_CONV("rule 'late' { check = print }"), 2, "comes too late", ""},
    {"rule 'r' { stage = 'lowering', check = function(node) expect(node.macs < 1) end }", 2,
     "`macs` is not known before", ""},
    {"rule 'r' { stage = 'lowering', check = function(node)\n"
     "expect(TypeNotPerAxisQuantized(node.output)) end }",
     2, "has no type or shape until", ""},
    {"rule 'r' { ops = {'Pool'}, check = print }", 2, "\"Pool\" is no operator of a model", ""},
    {"rule 'r' { ops = {'ingot.Conv'}, check = print }", 2, "at stage = \"lowered\"", ""},
    {"rule 'r' { stage = 'planned', ops = {'softmax'}, check = print }", 2, "is no operator", ""},
    {"rule 'r' { ops = {'Conv', Relu = true}, check = print }", 2, "a list of strings", ""},
    {"rule 'r' { ops = {'FullyConected'}, check = print }", 2, "mean \"FullyConnected\"", ""},

    /* The sandbox. */
    {"assert(not (io or os or package or require or load or loadfile or dofile or debug))", 0, "",
     ""},
    {"assert(not (_G.io or coroutine or collectgarbage or string.dump or math.random))", 0, "", ""},
    {"\nos.exit(0)", 2, "r.lua:2: error: attempt to index a nil value (global 'os')", ""},
    {"import 'native'", 2, "only lib/ modules", ""},
    {"\x1bLua", 2, "binary chunk", ""},
    {"setmetatable({}, { __gc = print })", 2, "__gc is not available", ""},
    {"\nwhile true do pcall(function() while true do end end) end", 2,
     "r.lua:2: error: the limit of 200 million Lua instructions", ""},
    {ON_CONV("xpcall(error, function() while true do end end)"), 2,
     "r.lua:3: error: the limit of 200 million", ""},
    {"local t = {} while true do pcall(function() t[#t + 1] = ('x'):rep(1 << 24) end) end", 2,
     "256 MiB of Lua memory", ""},
    {"\npcall(string.rep, 'x', 1 << 30)", 2, "r.lua:2: error: the limit of 256 MiB", ""},
    {ON_CONV("local t\nwhile true do t = {t, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12} end"), 2,
     "r.lua:4: error: the limit of 256 MiB", ""},
    {"for _ = 1, 100 do local garbage = ('x'):rep(1 << 10):rep(1 << 12) end", 0, "", ""},
    {"\npcall(function() local _ <close> = setmetatable({}, { __close = error })"
     " while true do end end)",
     2, "r.lua:2: error: the limit of 200 million", ""},
    {ON_CONV("error { code = 3 }"), 2, "r.lua:3: error: {code=3} [r]", ""},
    {"local function f() return 1 + f() end f()", 2, "stack overflow", ""},
    {ON_CONV("return node.output + 1"), 2, "r.lua:3: error: nodes can be built only in", ""},

    /* Rewrites. */
    {REWRITE("softmax(x)", "m.x"), 0, "r.lua:1: note: Softmax \"probabilities\": rewritten [w]",
     "--trace-rewrites"},
    {REWRITE("softmax(x)", "g:sum(m.x, {1})"), 2, "it turns float32 [1 10] into float32 [1 1] [w]",
     ""},
    {REWRITE("softmax(x)", "g:softmax(m.x, 1)"), 2, "the rewrite loops", ""},
    {REWRITE("softmax(x)", "-m.root.output"), 2, "uses the root's own result", ""},
    {REWRITE("softmax(x)", "m.y"), 2, "r.lua:2: error: unknown name of the pattern \"y\"", ""},
    {REWRITE("softmax(x", "m.x"), 2, "expected \",\" or \")\" at character 10", ""},
    {REWRITE("Relu(x)", "m.x"), 2, "operators need stage = \"source\"", ""},

    /* Operators. */
    {"op 'Relu' { lower = function() fail('mine') end }", 1, "Relu \"b\": mine", ""},
    {"op 'Relu' { lower = function(g, node)\nreturn g:exq(node.inputs[1]) end }", 2,
     "r.lua:2: error: unknown method of the builder \"exq\"", ""},
    {"op 'Relu' { lower = function() end }", 2, "gives no tensor for output 1", ""},
    {CUSTOM_RELU("source = { neom = '', portable = '' }"), 2, "unknown target \"neom\"", ""},
    {CUSTOM_RELU("source = { neon = '' }"), 2, "needs a portable source", ""},
    {"op 'Relu' { inputs = {'x'}, types = { x = 'int8' }, lower = print }", 2,
     "`types.x` must be a list of types or the name of an input", ""},
    {"op 'a.Unused' { inputs = {'x'}, types = { x = {'flaot32'} }, lower = print }", 2,
     "unknown type \"flaot32\"", ""},
    {"op 'a.B' { attrs = {'gain'}, lower = print }", 2, "gives each attribute a default", ""},
    {"op 'a.B' { shape = print, lower = print }", 2, "needs either `lower`, or", ""},
    {"op 'a::B' { lower = print }", 2, "is not the name of an operator", ""},
    {"op 'a.B' { inputs = {'y'}, shape = print, source = '' }", 2, "another parameter named y", ""},
    {"op 'Relu' { check = function(node) return TypeIs(node.inputs[1], 'int8') end, lower = print "
     "}",
     1, "expected int8 [relu]", ""},
    {LOWER_RELU("g:cast(x, 'int32') * 0.5"), 1, "0.5 is not a value of the type int32", ""},
    {LOWER_RELU("g:matmul(x, x, { bais = 1 })"), 2, "r.lua:2: error: unknown setting \"bais\"", ""},
    {LOWER_RELU("g.exp(x)"), 2, "methods are called as g:name(...)", ""},
    {LOWER_RELU("g:op('tflite.Relu', {x}, {}, { outputs = {x} })"), 0, "", ""},
    {LOWER_RELU("g:op('Relu', {x}) * 2"), 0, "", ""},
    {LOWER_RELU("g:where(x > 0, x, 0)"), 2, "tensors are compared by g:less", ""},
    {LOWER_RELU("x, print(g:sum(x).shape)"), 0, "note: [1 1 1 1]", ""},
    {CUSTOM_RELU("source = 'if (x) { /* } */'"), 2, "the portable source has 1 { but 0 }", ""},
    {CUSTOM_RELU("attrs = { default = 1 }, source = ''"), 2, "\"default\" is not a C name", ""},
    {CUSTOM_RELU("attrs = { mode = 'for shape' }, source = ''"), 0, "", ""},
    {SHAPED_RELU("nil, 'too odd'"), 1, "Relu \"b\": too odd", ""},
    {SHAPED_RELU("node.inputs[1].shape"), 2, "`shape` must give { type", ""},
};

START_TEST(script_gives_status_and_message) {
    const Trial *trial = &trials[_i];
    Outcome outcome = check_with(FASHION, trial->lua, trial->flags);
    assert_status(outcome, trial->status);
    assert_contains(outcome.errors, trial->message);
}

START_TEST(c_error_points_at_the_lua_line) {
    write_temporary("r.lua", CUSTOM_RELU("source = [[\ny[0] = x[0];\ny[1] = missing;\n]]"));
    Outcome outcome = shell("$INGOT run " FASHION " --seed 1 --rules $T/r.lua");
    assert_status(outcome, 2);
    assert_contains(outcome.errors, "r.lua:4: error: ");
    assert_contains(outcome.errors, "missing");
}

START_TEST(custom_kernel_gets_parameters_and_scratch) {
    write_temporary(
        "r.lua",
        "op 'acme.Mix' { inputs = {'x', 'absent?'}, outputs = {'y', 'n'},\n"
        "attrs = { gain = 0.5, count = 3, flip = false, order = {1, 0} },\n"
        "shape = function(node) return node.inputs[1], { type = 'int64', shape = {} } end,\n"
        "init = function() return { scratch = 8, parameters = { extra = 100 } } end,\n"
        "source = [=[ float *kept = scratch;\n"
        "for (int i = 0; i < 2; i++) kept[i] = x[p->order[i]] * p->gain;\n"
        "for (int i = 0; i < 2; i++) y[i] = p->flip ? -kept[i] : kept[i];\n"
        "*n = p->count + p->extra + p->x_shape[0] + (absent ? 1000 : 0); ]=] }");
    write_temporary("m.xml", "<graph><constant name='x' type='float32' shape='2'>3 5</constant>"
                             "<node op='acme.Mix' inputs='x' outputs='y n' flip='true' count='7'/>"
                             "<output name='y'/><output name='n'/></graph>");
    static const char *const engines[] = {"tcc", "reference", "cc"};
    Outcome outcome = shell("$INGOT run $T/m.xml --rules $T/r.lua --engine %s", engines[_i]);
    assert_status(outcome, 0);
    assert_contains(outcome.output, "-2.5 -1.5");
    assert_contains(outcome.output, "109");
}

START_TEST(custom_kernel_serves_an_onnx_domain) {
    const char *model = write_bytes(
        "m.onnx", protobuf("1:8 8{1:'acme' 2:1} 7{5{8:'x' 1:3 2:1 4:1.0 4:2.0 4:4.0} 12{1:'y'}"
                           " 1{1:'x' 2:'y' 4:'Fir' 7:'acme' 5{1:'taps' 20:6 7:1.0 7:10.0}}}"));
    static const char *const ways[] = {"--engine tcc", "--engine cc", "--target neon"};
    Outcome outcome =
        shell("$INGOT run %s --rules examples/rules/tutorial/fir.lua %s", model, ways[_i]);
    assert_status(outcome, 0);
    assert_contains(outcome.output, "21 42");
}

START_TEST(rules_visit_only_live_subgraphs) {
    const char *model = write_temporary(
        "m.xml",
        "<graph><input name='x' type='float32' shape='1'/>"
        "<constant name='c' type='bool' shape=''>1</constant>"
        "<node op='If' inputs='c' outputs='y'>"
        "<graph as='then_branch'><node op='Exp' inputs='x' outputs='a'/><output name='a'/></graph>"
        "<graph as='else_branch'><node op='Log' inputs='x' outputs='b'/><output name='b'/></graph>"
        "</node><output name='y'/></graph>");
    Outcome outcome =
        check_with(model, "rule 'r' { check = function(n) print('saw', n.op) end }", "");
    assert_contains(outcome.errors, "saw Exp");
    ck_assert_int_eq(occurrences(outcome.errors, "saw"), 2);
}

static const struct {
    const char *model, *op, *shown, *expected;
} foreign_nodes[] = {
    {"tests/tflite/files/convolutions.tflite", "Conv", "n.domain, n.attrs.group > 1",
     "tflite true"},
    {"tests/tflite/files/while.tflite", "tflite.Add", "n.output.shape", "note: [3]"},
    {"tests/cases/openvino/convolutions.xml", "Conv", "n.domain, n.attrs.kernel_shape",
     "openvino [2 3]"},
    {"tests/cases/openvino/control.xml", "Add", "n.domain", "openvino"},
};

START_TEST(rules_see_other_formats) {
    const char *lua = format_string(test_context(),
                                    "rule 'r' { ops = {'%s'}, check = function(n) print(%s) end }",
                                    foreign_nodes[_i].op, foreign_nodes[_i].shown);
    Outcome outcome = check_with(foreign_nodes[_i].model, lua, "");
    assert_status(outcome, 0);
    assert_contains(outcome.errors, foreign_nodes[_i].expected);
}

/* ONNX has scales as operands, and a rule must see them all the same. */
START_TEST(rules_see_quantization_in_operands) {
    const char *model = write_temporary(
        "m.xml", "<graph><input name='x' type='float32' shape='1 2'/>"
                 "<constant name='s' type='float32' shape=''>0.5</constant>"
                 "<constant name='z' type='int8' shape=''>3</constant>"
                 "<constant name='w' type='int8' shape='2 2'>1 2 3 4</constant>"
                 "<constant name='v' type='int8' shape='2 2'>1 2 3 4</constant>"
                 "<constant name='ws' type='float32' shape='2'>0.25 2</constant>"
                 "<constant name='wz' type='int8' shape='2'>0 0</constant>"
                 "<node op='QuantizeLinear' inputs='x s z' outputs='q'/>"
                 "<node op='QLinearMatMul' inputs='q s z v ws wz s z' outputs='p'/>"
                 "<node op='DequantizeLinear' inputs='w ws' outputs='real' axis='-1'/>"
                 "<node op='MatMul' inputs='x real' outputs='y'/>"
                 "<output name='y'/><output name='p'/></graph>");
    Outcome outcome =
        check_with(model,
                   "rule 'r' { ops = {'MatMul', 'QLinearMatMul'}, check = function(node)\n"
                   "expect(TypeNotPerAxisQuantized(node.inputs[node.op == 'MatMul' and 2 or 4]))\n"
                   "expect(QuantizationParametersAreEqual(node.inputs[1], node.output))\n"
                   "print(node.op, node.output.quantization) end }",
                   "");
    assert_contains(outcome.errors, "\"real\" has 2 scales along axis 1");
    assert_contains(outcome.errors, "\"v\" has 2 scales along axis 1");
    assert_contains(outcome.errors, "QLinearMatMul {axis=0 scale=0.5 scales=[0.5] zero_point=3 ");
    assert_contains(outcome.errors, "MatMul nil");
    ck_assert_int_eq(occurrences(outcome.errors, "error: "), 2);
}

static const char *product_model(const char *type, int rows, const char *weights) {
    return write_temporary(
        "m.xml", format_string(test_context(),
                               "<graph><input name='x' type='%s' shape='%d 2'/>"
                               "<constant name='w' type='%s' shape='2 2'>%s</constant>"
                               "<node op='%s' inputs='x w' outputs='y'/><output name='y'/></graph>",
                               type, rows, type, weights,
                               strstr(type, "int8") ? "MatMulInteger" : "MatMul"));
}

static const struct {
    const char *pack, *type;
    int rows;
    const char *weights, *failing;
} pack_trials[] = {
    {"weight_sanity", "float32", 1, "1 2 3 4", NULL},
    {"weight_sanity", "float32", 1, "1 nan 3 4", "finite-weights"},
    {"weight_sanity", "float32", 1, "0 0 0 0", "dead-layer"},
    {"weight_sanity", "float32", 1, "1 -1e5 3 4", "fits-float16"},
    {"int8_only", "int8", 1, "1 2 3 4", NULL},
    {"int8_only", "uint8", 1, "1 2 3 4", "int8-products"},
    {"int8_only", "float32", 1, "1 2 3 4", "no-floats"},
    {"no_slow_fallback", "float32", 4000, "1 2 3 4", NULL},
    {"no_slow_fallback", "float64", 4000, "1 2 3 4", "no-slow-fallback"},
    {"microcontroller", "float32", 1, "1 2 3 4", NULL},
    {"microcontroller", "float32", 4000000, "1 2 3 4", "mac-budget"},
};

START_TEST(packs_pass_and_fail) {
    const char *failing = pack_trials[_i].failing;
    Outcome outcome =
        shell("$INGOT check %s --werror --rules " PACKS "%s.lua",
              product_model(pack_trials[_i].type, pack_trials[_i].rows, pack_trials[_i].weights),
              pack_trials[_i].pack);
    assert_status(outcome, failing ? 1 : 0);
    if (failing)
        assert_contains(outcome.errors, format_string(test_context(), "[%s]", failing));
}

/* One loop takes most of the time beside a small product, and little beside a large one. */
START_TEST(no_slow_fallback_weighs_loops_against_kernels) {
    const int columns = _i ? 1024 : 1;
    write_temporary("m.xml", format_string(test_context(),
                                           "<graph><input name='x' type='float32' shape='256 256'/>"
                                           "<input name='w' type='float32' shape='256 %d'/>"
                                           "<node name='wave' op='Sin' inputs='x' outputs='s'/>"
                                           "<node op='MatMul' inputs='s w' outputs='y'/>"
                                           "<output name='y'/></graph>",
                                           columns));
    Outcome outcome = shell("$INGOT check $T/m.xml --rules " PACKS "no_slow_fallback.lua");
    assert_status(outcome, _i ? 0 : 1);
    if (!_i)
        assert_contains(outcome.errors, "plain loops, the longest of them for wave");
}

START_TEST(weight_sanity_looks_behind_dequantization) {
    const char *model =
        write_temporary("m.xml", "<graph><input name='x' type='float32' shape='1 2'/>"
                                 "<constant name='q' type='int8' shape='2 2'>0 0 0 0</constant>"
                                 "<constant name='s' type='float32' shape=''>nan</constant>"
                                 "<node op='DequantizeLinear' inputs='q s' outputs='w'/>"
                                 "<node op='MatMul' inputs='x w' outputs='y'/>"
                                 "<output name='y'/></graph>");
    assert_status(shell("$INGOT check %s --rules " PACKS "weight_sanity.lua"
                        " --expect finite-weights --expect dead-layer",
                        model),
                  0);
}

/* The manual's test runs the tutorial's files, so the page must show those. */
START_TEST(tutorial_shows_its_files) {
    const char *files = shell("cat examples/rules/tutorial/*.lua").output;
    int blocks = 0;
    for (const char *at = shell("cat docs/rules.md").output; (at = strstr(at, "```lua\n"));
         blocks++) {
        at += strlen("```lua\n");
        assert_contains(files,
                        copy_substring(test_context(), at, (size_t)(strstr(at, "```") - at)));
    }
    ck_assert_int_eq(blocks, 5);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, each_predicate_passes_and_fails);
    tcase_add_loop_test(tests, script_gives_status_and_message, 0, COUNT_OF(trials));
    tcase_add_test(tests, c_error_points_at_the_lua_line);
    tcase_add_loop_test(tests, custom_kernel_gets_parameters_and_scratch, 0, 3);
    tcase_add_loop_test(tests, custom_kernel_serves_an_onnx_domain, 0, 3);
    tcase_add_test(tests, rules_visit_only_live_subgraphs);
    tcase_add_loop_test(tests, rules_see_other_formats, 0, COUNT_OF(foreign_nodes));
    tcase_add_test(tests, rules_see_quantization_in_operands);
    tcase_add_loop_test(tests, no_slow_fallback_weighs_loops_against_kernels, 0, 2);
    tcase_add_test(tests, weight_sanity_looks_behind_dequantization);
    tcase_add_test(tests, tutorial_shows_its_files);
    tcase_add_loop_test(tests, packs_pass_and_fail, 0, COUNT_OF(pack_trials));
}
