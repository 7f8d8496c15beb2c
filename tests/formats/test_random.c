/* Random numbers at run time: their distributions, their independence, and their seed. Each bound
 * is about five standard errors. */
#include <math.h>
#include <stdlib.h>

#include "tests/support/driver.h"

const char *const suite_name = "random";

enum { COUNT = 20000 };

static ingot_program *program_of(const char *nodes, const char *options) {
    const char *text = format_string(test_context(), "<graph>%s<output name='y'/></graph>", nodes);
    ingot_model *model;
    ingot_program *program;
    assert_ok(ingot_model_load_memory(test_session(), "m.xml", text, strlen(text),
                                      test_options(options), &model));
    assert_ok(ingot_program_create(model, 0, &program));
    return program;
}

static double *draw(ingot_program *program) {
    assert_ok(ingot_program_run(program));
    const ingot_tensor *output = ingot_program_output(program, 0);
    ck_assert_uint_eq(ingot_tensor_describe(output)->count, COUNT);
    double *values = NEW_ARRAY(test_context(), double, COUNT);
    for (size_t i = 0; i < COUNT; i++)
        values[i] = ingot_tensor_value(output, i);
    return values;
}

static double normal(double x) {
    return erfc((3 - x) / (2 * sqrt(2))) / 2;
}

static double standard_normal(double x) {
    return normal(3 + 2 * x);
}

static double uniform(double x) {
    return (x + 2) / 5;
}

static double unit(double x) {
    return x;
}

#define ZEROS                                                                                      \
    "<constant name='size' type='int64' shape='2'>100 200</constant>"                              \
    "<node op='ConstantOfShape' inputs='size' outputs='x'/>"

static const struct {
    const char *nodes;
    double (*share_below)(double x);
} continuous[] = {
    {"<node op='RandomNormal' inputs='' outputs='y' shape='20000' mean='3' scale='2'/>", normal},
    {"<node op='RandomUniform' inputs='' outputs='y' shape='20000' low='-2' high='3'/>", uniform},
    {ZEROS "<node op='RandomNormalLike' inputs='x' outputs='y' seed='7'/>", standard_normal},
    {ZEROS "<node op='RandomUniformLike' inputs='x' outputs='y' dtype='11'/>", unit},
    {ZEROS "<node op='tflite.RandomNormal' inputs='size' outputs='y'/>", standard_normal},
    {ZEROS "<node op='tflite.RandomUniform' inputs='size' outputs='y'/>", unit},
    {ZEROS "<constant name='low' type='float32' shape=''>-2</constant>"
           "<constant name='high' type='float32' shape=''>3</constant>"
           "<node op='openvino.RandomUniform' inputs='size low high' outputs='y' "
           "output_type='float32'/>",
     uniform},
    {"<constant name='n' type='int64' shape=''>10000</constant>"
     "<node op='Loop' inputs='n -' outputs='y'><graph as='body'>"
     "<input name='i' type='int64' shape=''/><input name='on' type='bool' shape=''/>"
     "<node op='RandomUniform' inputs='' outputs='row' shape='2'/>"
     "<output name='on'/><output name='row'/></graph></node>",
     unit},
};

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void assert_unrelated(const double *a, const double *b, double (*share_below)(double)) {
    double sum = 0;
    for (size_t i = 0; i + 2 < COUNT; i++)
        sum += (share_below(a[i]) - 0.5) * (share_below(b[i]) - 0.5);
    ck_assert_double_lt(fabs(12 * sum / COUNT), 5 / sqrt(COUNT));
}

START_TEST(values_follow_their_distribution) {
    ingot_program *program = program_of(continuous[_i].nodes, "");
    double (*share_below)(double) = continuous[_i].share_below;
    double *first = draw(program);
    assert_unrelated(first, draw(program), share_below);
    assert_unrelated(first, first + 1, share_below);
    assert_unrelated(first, first + 2, share_below);
    assert_unrelated(first, draw(program_of(continuous[_i].nodes, "seed=1")), share_below);
    qsort(first, COUNT, sizeof *first, ascending);
    for (size_t i = 0; i < COUNT; i++) /* Kolmogorov and Smirnov's test */
        ck_assert_double_lt(fabs(share_below(first[i]) - (double)i / COUNT), 2.5 / sqrt(COUNT));
    ck_assert(share_below(first[0]) >= 0 && share_below(first[0]) < 10.0 / COUNT);
    ck_assert(share_below(first[COUNT - 1]) < 1 &&
              share_below(first[COUNT - 1]) > 1 - 10.0 / COUNT);
}
END_TEST

#define LOGITS                                                                                     \
    "<constant name='logits' type='float32' shape='1 4'>100 -inf 101.098612 101.791759</constant>" \
    "<constant name='n' type='int32' shape=''>20000</constant>"
#define FILLED(value)                                                                              \
    ZEROS "<constant name='p' type='float32' shape=''>" value "</constant>"                        \
          "<node op='Add' inputs='x p' outputs='filled'/>"

static const struct {
    const char *nodes;
    double chances[4];
} discrete[] = {
    {LOGITS "<node op='Multinomial' inputs='logits' outputs='y' sample_size='20000'/>",
     {0.1, 0, 0.3, 0.6}},
    {LOGITS "<node op='tflite.Multinomial' inputs='logits n' outputs='y'/>", {0.1, 0, 0.3, 0.6}},
    {LOGITS "<node op='openvino.Multinomial' inputs='logits n' outputs='y' log_probs='1'/>",
     {0.1, 0, 0.3, 0.6}},
    {FILLED("0.3") "<node op='Bernoulli' inputs='filled' outputs='y' dtype='9'/>", {0.7, 0.3}},
    {FILLED("0") "<node op='Bernoulli' inputs='filled' outputs='y'/>", {1}},
    {FILLED("1") "<node op='Bernoulli' inputs='filled' outputs='y'/>", {0, 1}},
    {FILLED("0.75") "<constant name='on' type='bool' shape=''>1</constant>"
                    "<node op='Dropout' inputs='filled p on' outputs='y'/>",
     {0.75, 0, 0, 0.25}},
};

START_TEST(classes_follow_their_chances) {
    const double *values = draw(program_of(discrete[_i].nodes, ""));
    for (size_t class = 0; class < COUNT_OF(discrete[_i].chances); class ++) {
        double share = 0, chance = discrete[_i].chances[class];
        for (size_t i = 0; i < COUNT; i++)
            share += values[i] == (double)class;
        ck_assert_double_le(fabs(share / COUNT - chance), 5 * sqrt(chance * (1 - chance) / COUNT));
    }
}
END_TEST

START_TEST(every_engine_and_target_draws_the_same_bits) {
    static const char *const ways[] = {"engine=reference", "engine=cc", "target=portable",
                                       "target=neon"};
    ingot_program *program = program_of(continuous[_i].nodes, "");
    const double *first = draw(program);
    draw(program);
    assert_ok(ingot_program_reset(program));
    ck_assert_mem_eq(draw(program), first, COUNT * sizeof *first);
    for (size_t way = 0; way < COUNT_OF(ways); way++)
        ck_assert_mem_eq(draw(program_of(continuous[_i].nodes, ways[way])), first,
                         COUNT * sizeof *first);
}
END_TEST

START_TEST(the_seed_function_does_as_the_option) {
    write_temporary("m.xml", "<graph><node op='RandomUniform' inputs='' outputs='x' shape='1' "
                             "high='1e6'/><node op='Cast' inputs='x' outputs='y' to='6'/>"
                             "<output name='y'/></graph>");
    write_temporary("main.c", "#include <stdio.h>\n#include \"m.h\"\n"
                              "static m_state state; static m_scratch scratch;\n"
                              "static int next(void) {\n"
                              "    int32_t y; m_run(&state, &scratch, &y); return y;\n}\n"
                              "int main(void) {\n"
                              "    m_init(&state); int first = next();\n"
                              "    m_seed(&state, 42); int seeded = next();\n"
                              "    m_reset(&state); printf(\"%d\", seeded);\n"
                              "    return first == seeded || next() != first;\n}\n");
    Outcome own = shell("cd $T && $INGOT compile m.xml -o m.c --target portable >&2 && "
                        "cc main.c m.c -lm -o main && ./main");
    assert_status(own, 0);
    assert_contains(shell("$INGOT run $T/m.xml --seed 42").output, own.output);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, values_follow_their_distribution, 0, COUNT_OF(continuous));
    tcase_add_loop_test(tests, classes_follow_their_chances, 0, COUNT_OF(discrete));
    tcase_add_loop_test(tests, every_engine_and_target_draws_the_same_bits, 0, 2);
    tcase_add_test(tests, the_seed_function_does_as_the_option);
}
