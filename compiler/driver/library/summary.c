#include "driver/library/summary.h"

#include <stdlib.h>
#include <string.h>

#include "driver/library/handle.h"
#include "ir/plan.h"
#include "ir/table.h"

typedef LIST(ingot_tensor_info) InfoList;
typedef LIST(ingot_operator_count) CountList;

ingot_tensor_info describe_inner(const Tensor *tensor) {
    View view;
    const Tensor *source = source_view(tensor, &view);
    if (source)
        return describe_view(source->name, tensor->type, &view, source->quantization);
    view = view_dense(&tensor->shape);
    return describe_view(NULL, tensor->type, &view, NULL);
}

const char *qualified_op(Context *context, const Node *node) {
    return *node->domain ? format_string(context, "%s.%s", node->domain, node->op) : node->op;
}

static InfoList describe_ports(Context *context, const PortList *ports) {
    InfoList infos = {0};
    for (size_t index = 0; index < ports->count; index += 1 + ports->items[index].bounded)
        if (!ports->items[index].gives)
            LIST_PUSH(context, infos, describe_port(&ports->items[index]));
    return infos;
}

static InfoList describe_states(Context *context, const Graph *graph) {
    InfoList infos = {0};
    FOR_EACH (index, graph->inputs) {
        const Tensor *state = graph->inputs.items[index];
        View view = view_dense(state->source ? &state->source->shape : &state->shape);
        if (state->kind == TENSOR_STATE && !state->gives)
            LIST_PUSH(context, infos,
                      describe_view(state->name, state->type, &view, state->quantization));
    }
    return infos;
}

static int compare_counts(const void *a, const void *b) {
    const ingot_operator_count *first = a, *second = b;
    if (first->count != second->count)
        return first->count > second->count ? -1 : 1;
    return strcmp(first->name, second->name);
}

static CountList count_operators(Context *context, const Graph *source) {
    LIST(ingot_operator_count *) found = {0};
    LIST(const Graph *) graphs = {0};
    Table named = {0};
    LIST_PUSH(context, graphs, source);
    FOR_EACH (index, graphs)
        FOR_EACH_NODE (node, graphs.items[index]) {
            const char *name = qualified_op(context, node);
            ingot_operator_count *entry = table_find_name(&named, name);
            if (!entry) {
                entry = NEW(context, ingot_operator_count);
                entry->name = name;
                *table_name_slot(context, &named, name) = entry;
                LIST_PUSH(context, found, entry);
            }
            entry->count++;
            FOR_EACH_SUBGRAPH (body, node)
                LIST_PUSH(context, graphs, body);
        }
    CountList counts = {0};
    FOR_EACH (index, found)
        LIST_PUSH(context, counts, *found.items[index]);
    if (counts.count)
        qsort(counts.items, counts.count, sizeof *counts.items, compare_counts);
    return counts;
}

static ingot_workload describe_workload(Context *context, const Workload *workload) {
    const Node *node = workload->node;
    const char **sources = NEW_ARRAY(context, const char *, node->sources.count);
    ingot_tensor_info *outputs = NEW_ARRAY(context, ingot_tensor_info, node->outputs.count);
    FOR_EACH (index, node->sources)
        sources[index] = node_label(node->sources.items[index]);
    FOR_EACH (index, node->outputs)
        outputs[index] = describe_inner(node->outputs.items[index]);
    return (ingot_workload){.id = workload->id,
                            .kernel = workload->kernel,
                            .sources = sources,
                            .source_count = node->sources.count,
                            .refusals = node->refusals.items,
                            .refusal_count = node->refusals.count,
                            .outputs = outputs,
                            .output_count = node->outputs.count,
                            .macs = workload->macs,
                            .bytes = workload->bytes,
                            .live_bytes = workload->live_bytes};
}

static ingot_lifetime describe_lifetime(Context *context, const Lifetime *lifetime) {
    ingot_tensor_info *info = NULL;
    if (lifetime->tensor) {
        info = NEW(context, ingot_tensor_info);
        *info = describe_inner(lifetime->tensor);
    }
    return (ingot_lifetime){info, lifetime->offset, lifetime->bytes, lifetime->first,
                            lifetime->last};
}

static void describe_chains(Context *context, const Plan *plan, ingot_summary *summary) {
    LIST(ingot_chain) chains = {0};
    FOR_EACH (index, plan->steps) {
        const Step *step = &plan->steps.items[index];
        if (step->kind == STEP_ROWS && step->action == ROWS_OPEN)
            LIST_PUSH(context, chains,
                      (ingot_chain){step->workload, 0, node_integer(step->node, "steps", 0),
                                    node_integer(step->node, "band", 0),
                                    node_integer(step->node, "extra_macs", 0)});
        if (step->kind != STEP_ROWS || step->action != ROWS_CLOSE || !chains.count)
            continue;
        if (step->workload == chains.items[chains.count - 1].first)
            chains.count--; /* it only copies */
        else
            chains.items[chains.count - 1].last = step->workload - 1;
    }
    summary->chains = chains.items;
    summary->chain_count = chains.count;
}

static void describe_plan(Context *context, const Plan *plan, ingot_summary *summary) {
    ingot_workload *workloads = NEW_ARRAY(context, ingot_workload, plan->workloads.count);
    ingot_lifetime *lifetimes = NEW_ARRAY(context, ingot_lifetime, plan->lifetimes.count);
    FOR_EACH (index, plan->workloads)
        workloads[index] = describe_workload(context, &plan->workloads.items[index]);
    FOR_EACH (index, plan->lifetimes)
        lifetimes[index] = describe_lifetime(context, &plan->lifetimes.items[index]);
    summary->workloads = workloads;
    summary->workload_count = plan->workloads.count;
    summary->lifetimes = lifetimes;
    summary->lifetime_count = plan->lifetimes.count;
    summary->macs = plan->macs;
    summary->scratch_bytes = plan->scratch_bytes;
    summary->state_bytes = plan->state_bytes;
    summary->weight_bytes = plan->weight_bytes;
    summary->io_bytes = plan->port_bytes;
    summary->ram_bytes = plan_ram_bytes(plan);
    describe_chains(context, plan, summary);
}

const ingot_summary *model_summary(ingot_model *model) {
    const Build *build = model_planned(model);
    if (!build || model->summary)
        return model->summary;
    Context *context = build->context;
    const Compilation *compilation = &build->compilation;
    InfoList inputs = describe_ports(context, &build->inputs);
    InfoList outputs = describe_ports(context, &build->outputs);
    InfoList states = describe_states(context, compilation->graph);
    CountList operators = count_operators(context, compilation->source);
    ingot_summary *summary = NEW(context, ingot_summary);
    *summary = (ingot_summary){.name = compilation->source->name ? compilation->source->name : "",
                               .target = compilation->target->name,
                               .inputs = inputs.items,
                               .input_count = inputs.count,
                               .outputs = outputs.items,
                               .output_count = outputs.count,
                               .states = states.items,
                               .state_count = states.count,
                               .operators = operators.items,
                               .operator_count = operators.count};
    describe_plan(context, compilation->graph->plan, summary);
    return model->summary = summary;
}

static bool summarize(Context *temporary, void *model) {
    (void)temporary;
    return model_summary(model) != NULL;
}

ingot_status ingot_model_summarize(ingot_model *model, const ingot_summary **summary) {
    ingot_status status = perform(model->settings.session, summarize, model);
    *summary = model->summary;
    return status;
}
