/* Runs the steps that rules/pipeline.lua lists. */
#include <string.h>

#include "ir/node_store.h"
#include "ir/text.h"
#include "passes/passes.h"
#include "script/records.h"

static const struct {
    const char *name;
    bool (*run)(Compilation *compilation, const char *argument);
} passes[] = {
    {"lower", pass_lower},           {"tile", pass_tile},         {"fit", pass_fit},
    {"check", pass_check},           {"rewrite", pass_rewrite},   {"merge", pass_merge},
    {"expand", pass_expand},         {"select", pass_select},     {"fuse", pass_fuse},
    {"schedule", pass_schedule},     {"plan", pass_plan},         {"halve", pass_halve},
    {"interleave", pass_interleave}, {"integers", pass_integers}, {"mark-halves", pass_mark_halves},
};

bool pass_check(Compilation *compilation, const char *stage) {
    Graph *graph = strcmp(stage, "source") == 0 ? compilation->source : compilation->graph;
    return script_check(compilation->script, stage, graph);
}

static bool run_step(Compilation *compilation, const PipelineStep *step) {
    for (size_t i = 0; i < COUNT_OF(passes); i++)
        if (strcmp(passes[i].name, step->pass) == 0)
            return passes[i].run(compilation, step->argument);
    return report_usage(compilation->context, "there is no pass \"%s\"", step->pass);
}

static bool report_unknown_step(Context *context, const PipelineSteps *steps, const char *name) {
    Text names = {.context = context};
    FOR_EACH (i, *steps)
        text_print(&names, "%s%s", i ? ", " : "", steps->items[i].name);
    return report_usage(context, "there is no step \"%s\"; the steps are %s", name,
                        text_string(&names));
}

bool run_pipeline(Compilation *compilation, const char *last) {
    Script *script = compilation->script;
    size_t errors = context_diagnostics(compilation->context)->error_count;
    if (!compilation->target &&
        !(script_validate(script) && (compilation->target = script_target(script))))
        return false;
    compilation->run = run_pipeline;
    PipelineSteps steps = script_steps(script);
    size_t end = last ? 0 : steps.count;
    FOR_EACH (i, steps)
        if (last && strcmp(steps.items[i].name, last) == 0)
            end = i + 1;
    if (end == 0)
        return last && steps.count ? report_unknown_step(compilation->context, &steps, last)
                                   : false;
    /* A failed rule does not stop the steps, so that one run lists the failures of every stage. */
    while (compilation->next_step < end) {
        if (!run_step(compilation, &steps.items[compilation->next_step++]))
            return false;
        if (compilation->graph)
            reclaim_nodes(compilation->graph, script_holds_node, script);
    }
    return context_diagnostics(compilation->context)->error_count == errors;
}
