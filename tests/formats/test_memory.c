/* What is no longer needed is given back, or never stored. */
#include "driver/library/session.h"
#include "ir/node_store.h"
#include "ir/primitive.h"
#include "tests/support/driver.h"

const char *const suite_name = "memory";

START_TEST(cleared_diagnostics_give_their_memory_back) {
    ingot_options *options = test_options("");
    const size_t before = context_held_bytes(test_session()->root);
    for (int i = 0; i < 1000; i++)
        ck_assert_int_eq(ingot_options_set(options, "no-such-option", "1"), INGOT_BAD_USAGE);
    ck_assert_uint_gt(context_held_bytes(test_session()->root), before + 50000);
    ingot_diagnostics_clear(test_session());
    ck_assert_uint_eq(context_held_bytes(test_session()->root), before);
}

START_TEST(a_string_that_was_read_outlasts_clearing_and_is_kept_once) {
    ingot_options *options = test_options("");
    const char *texts[2];
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        ck_assert_int_eq(ingot_options_set(options, "no-such-option", "1"), INGOT_BAD_USAGE);
        texts[i] = ingot_diagnostic_at(test_session(), 0).text;
        ingot_diagnostics_clear(test_session());
    }
    ck_assert_ptr_eq(texts[0], texts[1]);
    assert_contains(texts[0], "no-such-option");
}
END_TEST

static bool is_that_node(void *held, const Node *node) {
    return node == held;
}

static Node *add_nodes(Graph *graph, int count) {
    for (int i = 0; i < count; i++)
        graph_insert(graph, primitive_create(graph, PRIMITIVE_MAP), NULL);
    return graph->last;
}

START_TEST(dead_nodes_are_reclaimed_unless_held) {
    enum { COUNT = 10000 };
    Graph *graph = graph_create(test_context(), "g");
    Node *held = add_nodes(graph, COUNT), *first = graph->first;
    Tensor *result = tensor_create(graph, NULL);
    node_add_output(first, result);
    graph_remove_dead(graph);
    const size_t before = context_held_bytes(test_context()), id = held->id;
    reclaim_nodes(graph, is_that_node, held);
    ck_assert_uint_lt(context_held_bytes(test_context()), before - sizeof(Node) * COUNT * 8 / 10);
    ck_assert(!result->producer && !result->graph);
    add_nodes(graph, COUNT);
    ck_assert_uint_le(context_held_bytes(test_context()), before);
    ck_assert(held->removed && held->id == id);
}

static const char *pool(const char *op, const char *shape, const char *attributes) {
    return write_temporary(
        "m.xml", format_string(test_context(),
                               "<graph><input name='x' type='float32' shape='1 1 %s'/><node op='%s'"
                               " inputs='x' outputs='y' %s/><output name='y'/></graph>",
                               shape, op, attributes));
}

START_TEST(a_padded_average_stores_no_divisors) {
    static const char *const pools[][2] = {
        {"5000", "kernel_shape='3' pads='1 1'"},
        {"300 300", "kernel_shape='3 3' pads='1 1 1 1'"},
        {"30 30 30", "kernel_shape='3 3 3' strides='2 2 2' ceil_mode='1' count_include_pad='1'"},
    };
    Outcome outcome = shell("$INGOT compile %s -o $T/m.c 2>&1 && $INGOT verify $T/m.xml",
                            pool("AveragePool", pools[_i][0], pools[_i][1]));
    assert_status(outcome, 0);
    assert_contains(outcome.output, "weights 0 bytes");
}

/* Each of the 27 windows has 10^15 taps, and all of the input among them. */
START_TEST(padding_costs_a_pool_no_time) {
    write_npy("x.npy", "float32", "1 1 2 2 2", "1 2 3 9 5 6 7 8");
    Outcome outcome = shell(
        "ulimit -t 10; $INGOT run %s --input $T/x.npy --engine %s --output-dir $T",
        pool("MaxPool", "2 2 2",
             "kernel_shape='100000 100000 100000' pads='50000 50000 50000 50000 50000 50000'"),
        _i ? "tcc" : "reference");
    assert_status(outcome, 0);
    ck_assert_str_eq(file_values_text("output_0.npy"),
                     "9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9 9");
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, cleared_diagnostics_give_their_memory_back);
    tcase_add_test(tests, a_string_that_was_read_outlasts_clearing_and_is_kept_once);
    tcase_add_test(tests, dead_nodes_are_reclaimed_unless_held);
    tcase_add_loop_test(tests, a_padded_average_stores_no_divisors, 0, 3);
    tcase_add_loop_test(tests, padding_costs_a_pool_no_time, 0, 2);
}
