/* Modules: paths, arguments, and the mistakes that can be made with them. */
#include "tests/support/models.h"

const char *const suite_name = "modules";

#define WITH_MODULES(body)                                                                         \
    "<graph><input name='x' type='float32' shape='1'/><output name='y'/>\n"                        \
    "<module name='scale'><argument name='by'/><argument name='then' default='Relu'/>\n"           \
    "  <input name='in'/><parameter name='weight' type='float32' shape=''>${by}.5</parameter>\n"   \
    "  <node op='Mul' name='product' inputs='in weight' outputs='p'/>\n"                           \
    "  <node op='$then' inputs='p' outputs='out'/><output name='out'/></module>\n"                 \
    "<module name='pair'><argument name='by'/><input name='in'/>\n"                                \
    "  <instance module='scale' name='0' inputs='in' outputs='mid' by='$by'/>\n"                   \
    "  <instance module='scale' name='1' inputs='mid' outputs='out' by='1$by' then='Tanh'/>\n"     \
    "  <output name='out'/><output name='in'/></module>\n" body "</graph>"

START_TEST(nested_instances_give_dotted_paths) {
    const char *text = printed(read_xml(
        WITH_MODULES("<instance module='pair' name='layer1' inputs='x' outputs='y z' by='2'/>")));
    assert_contains(
        text, "  <parameter name=\"layer1.0.weight\" type=\"float32\" shape=\"\">2.5</parameter>\n"
              "  <parameter name=\"layer1.1.weight\" type=\"float32\" shape=\"\">12.5</parameter>\n"
              "  <node op=\"Mul\" name=\"layer1.0.product\" inputs=\"x layer1.0.weight\""
              " outputs=\"layer1.0.p\"/>\n"
              "  <node op=\"Relu\" inputs=\"layer1.0.p\" outputs=\"layer1.mid\"/>\n");
    assert_contains(text, "<node op=\"Tanh\" inputs=\"layer1.1.p\" outputs=\"y\"/>");
    assert_contains(text, "<node op=\"Identity\" inputs=\"x\" outputs=\"z\"/>");
}

START_TEST(an_omitted_input_stays_omitted) {
    Graph *graph =
        read_xml(WITH_MODULES("<instance module='scale' name='s' inputs='-' outputs='y' by='1'/>"));
    assert_contains(printed(graph), "inputs=\"- s.weight\"");
}

#define INSTANCE(rest) "<instance name='a' inputs='x' outputs='y' " rest "/>"

static const struct {
    const char *text, *message;
} mistakes[] = {
    {WITH_MODULES(INSTANCE("module='scal'")), "10: <instance> \"a\": there is no module \"scal\"; "
                                              "did you mean \"scale\"?"},
    {WITH_MODULES(INSTANCE("module='scale'")), "the argument \"by\" is missing"},
    {WITH_MODULES(INSTANCE("module='scale' by='1' than='Elu'")), "did you mean \"then\"?"},
    {WITH_MODULES("<instance module='scale' name='a' inputs='x x' outputs='y' by='1'/>"),
     "it has 2 inputs and 1 outputs, but module \"scale\" has 1 and 1"},
    {WITH_MODULES(INSTANCE("module='scale' by='1'") "\n<instance module='scale' name='a' "
                                                    "inputs='x' outputs='z' by='1'/>"),
     "11: <instance> \"a\": the instance on line 10 has the same name"},
    {WITH_MODULES("<module name='pair'/>"), "it is defined twice"},
    {WITH_MODULES(
         "<module name='m'><input name='i'/><output name='x'/></module>" INSTANCE("module='m'")),
     "uses \"x\", which is not defined"},
    {WITH_MODULES("<module name='m'><input name='$n'/></module>" INSTANCE("module='m'")),
     "\"$n\" is not an argument of its module"},
    {WITH_MODULES("<module name='m'>" INSTANCE("module='m'") "</module>" INSTANCE("module='m'")),
     "module \"m\" contains itself"},
};

START_TEST(mistakes_are_named) {
    assert_refused(read_xml(mistakes[_i].text), mistakes[_i].message);
}

START_TEST(the_gru_example_gives_pytorchs_answers) {
    Outcome outcome = shell("$INGOT verify examples/gru");
    assert_status(outcome, 0);
    assert_contains(outcome.output, "2 calls");
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_gru_example_gives_pytorchs_answers);
    tcase_add_test(tests, nested_instances_give_dotted_paths);
    tcase_add_test(tests, an_omitted_input_stays_omitted);
    tcase_add_loop_test(tests, mistakes_are_named, 0, COUNT_OF(mistakes));
}
