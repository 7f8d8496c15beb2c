/* Every tile in the record of every built-in target, through the copy that the JIT calls. */
#include <string.h>

#include "codegen/engines/built_in.h"
#include "driver/library/instance.h"
#include "driver/library/values.h"
#include "driver/verification/compare.h"
#include "tests/support/suite.h"

const char *const suite_name = "kernels/tiles";

static const char *tiles_reached(const Graph *graph) {
    Text text = {.context = test_context()};
    FOR_EACH_NODE (node, graph)
        text_print(
            &text, "%s %d %d\n", node_string(node, "kernel", ""),
            (int)node_integer(node, "p.tile.rows", node_integer(node, "p.tile_rows", 0)),
            (int)node_integer(node, "p.tile.vectors", node_integer(node, "p.tile_vectors", 0)));
    return text_string(&text);
}

static ValueList results_of(const Build *build, Engine engine) {
    ValueList results = {0};
    Instance *instance = instance_create(build, engine, false);
    ck_assert_ptr_nonnull(instance);
    const void **inputs = complete_inputs(test_context(), build, &(ValueList){0}, 0);
    ck_assert(instance_call(test_context(), instance, inputs, NULL, &results));
    return results;
}

START_TEST(every_tile_matches_the_evaluator) {
    const char *target = built_in_targets[_i]->name;
    if (!host_runs_target(target))
        return;
    const Outcome wanted = shell("lua5.4 tests/kernels/tiles.lua $(dirname $INGOT)/generated/rules/"
                                 "backend/tables.lua %s $T/tiles.xml",
                                 target);
    assert_status(wanted, 0);
    ingot_context *context = ingot_context_create();
    ingot_options *options;
    ingot_model *model;
    ck_assert_int_eq(ingot_options_create(context, &options), INGOT_OK);
    ck_assert_int_eq(ingot_options_set(options, "target", target), INGOT_OK);
    ck_assert_int_eq(ingot_model_load(context, temporary_path("tiles.xml"), options, &model), 0);
    const Build *planned = model_planned(model), *reference = model_build(model, REFERENCE_STEP);
    ck_assert(planned && reference);

    const StringList tiles = split_text(test_context(), wanted.output, "\n");
    const char *reached = tiles_reached(planned->compilation.graph);
    ck_assert_uint_gt(tiles.count, 0);
    FOR_EACH (i, tiles)
        assert_contains(reached, tiles.items[i]);

    /* As on a CPU whose best target this is. */
    model->settings.compiler.target = NULL;
    const ValueList actual = results_of(planned, ENGINE_TCC);
    const ValueList expected = results_of(reference, ENGINE_REFERENCE);
    double error = 0;
    const char *difference =
        compare_outputs(test_context(), &actual, &expected, model->settings.tolerance, &error);
    ck_assert_msg(!difference, "%s: %s", target, difference);
    ingot_context_destroy(context);
}
END_TEST

void add_tests(TCase *tests) {
    int count = 0;
    while (built_in_targets[count])
        count++;
    tcase_add_loop_test(tests, every_tile_matches_the_evaluator, 0, count);
}
