/* With --ram, runs chains of layers a few rows at a time, if that is what it takes to fit.
 *
 * Workspaces and offsets are known only once a graph is planned, so each set of choices is tried on
 * a copy, and what it shows corrects the estimates. The fast kernels are tried before those of
 * --optimize memory. The last trials aim at the least RAM, whatever the budget, so that the figure
 * in a refusal is one that will be met. */
#include "ir/plan.h"
#include "ir/table.h"
#include "ir/text.h"
#include "passes/replace.h"
#include "passes/tiling/tiling.h"

enum { MOST_AIMED_TRIALS = 6, MOST_LEAST_TRIALS = 3 };

typedef struct {
    ChoiceList choices;
    bool frugal; /* with the kernels of --optimize memory */
    size_t ram, scratch;
    size_t *live; /* by layer: the most scratch in use while it runs */
} Trial;

typedef struct {
    Compilation *compilation;
    Context *context;
    const char *last_step;
    const Layers *layers;
    Chooser *chooser;
    Table layer_of; /* by node */
    Trial untiled[2], least;
    const Trial *fitting;
} Search;

static Tensor *copy_input(Graph *copy, const Tensor *input) {
    Tensor *tensor = tensor_create(copy, NULL);
    const size_t id = tensor->id;
    *tensor = *input;
    tensor->id = id;
    tensor->uses.items = NULL;
    tensor->uses.count = tensor->uses.capacity = 0;
    graph_add_input(copy, tensor, input->kind);
    return tensor;
}

/* In a trial's copy each node has its original as its one source, which leads a workload back to
 * its layers. */
static Graph *copy_model(const Graph *graph, bool for_trial) {
    Graph *copy = graph_create_beside(graph, graph->name);
    FOR_EACH (i, graph->inputs)
        copy_input(copy, graph->inputs.items[i]);
    const TensorList outputs = graph_inline(graph, copy->inputs.items, copy, NULL);
    FOR_EACH (i, outputs) {
        Output output = graph->outputs.items[i];
        FOR_EACH (j, graph->inputs)
            if (output.state == graph->inputs.items[j])
                output.state = copy->inputs.items[j];
        graph_add_output(copy, outputs.items[i], output);
    }
    Node *twin = copy->first;
    FOR_EACH_NODE (node, graph) {
        FOR_EACH (i, node->outputs) {
            twin->outputs.items[i]->name = node->outputs.items[i]->name;
            twin->outputs.items[i]->quantization = node->outputs.items[i]->quantization;
        }
        inherit_refusals(twin, node);
        if (for_trial) {
            twin->sources.count = 0;
            LIST_PUSH(graph->context, twin->sources, node);
        }
        twin = twin->next;
    }
    return copy;
}

/* The last chain goes first, so that each finds the tensors that it reads as they were. */
static Graph *tiled_copy(const Search *search, ChoiceList choices, bool for_trial) {
    Graph *graph = copy_model(search->compilation->graph, for_trial);
    Context *context = context_create_child(search->context);
    const Layers *layers = find_layers(context, graph, search->compilation->options);
    FOR_EACH (i, choices) {
        const Choice *choice = &choices.items[i];
        if (choice->band)
            build_chain(context,
                        plan_chain(context, layers, choice->first, choice->end, choice->band));
    }
    graph_remove_dead(graph);
    context_destroy(context);
    return graph;
}

/* Lets go of its constants. Equal nests share a body, so one may be met again. */
static void discard(Graph *graph) {
    if (graph->first && graph->first->removed)
        return;
    FOR_EACH_NODE (node, graph) {
        FOR_EACH_SUBGRAPH (body, node)
            discard(body);
        node_discard(node);
    }
}

static void note_workload(const Search *search, const Workload *workload, size_t *live) {
    bool found = false;
    for (const Node *node = workload->node; node && !found; node = node->graph->owner)
        FOR_EACH (i, node->sources) {
            const Layer *layer = table_find_pointer(&search->layer_of, node->sources.items[i]);
            size_t *bytes = layer ? &live[layer - search->layers->items] : NULL;
            if (bytes && workload->live_bytes > *bytes)
                *bytes = workload->live_bytes;
            found |= layer != NULL;
        }
}

static void use_kernels(Compilation *compilation, bool frugal) {
    Options *options = copy_bytes(compilation->context, compilation->options, sizeof *options);
    options->optimize_memory = frugal;
    compilation->options = options;
    script_optimize_for(compilation->script, frugal ? "memory" : "speed");
}

/* What goes wrong in a trial is left for the real steps to report, with the model's own names. */
static Trial try(Search *search, ChoiceList choices, bool frugal) {
    Trial trial = {choices, frugal, SIZE_MAX, SIZE_MAX,
                   NEW_ARRAY(search->context, size_t, search->layers->count)};
    const size_t mark = diagnostic_mark(search->context);
    Compilation compilation = *search->compilation;
    compilation.graph = tiled_copy(search, choices, true);
    use_kernels(&compilation, frugal);
    if (compilation.run(&compilation, search->last_step)) {
        const Plan *plan = compilation.graph->plan;
        trial.ram = plan_ram_bytes(plan);
        trial.scratch = plan->scratch_bytes;
        FOR_EACH (i, plan->workloads)
            note_workload(search, &plan->workloads.items[i], trial.live);
    }
    drop_diagnostics(search->context, mark);
    discard(compilation.graph);
    if (trial.ram <= compilation.options->ram)
        search->fitting = copy_bytes(search->context, &trial, sizeof trial);
    return trial;
}

static size_t peak_of(ChoiceList choices) {
    size_t peak = 0;
    FOR_EACH (i, choices)
        peak = choices.items[i].bytes > peak ? choices.items[i].bytes : peak;
    return peak;
}

/* Where no one place is over the limit, gaps between blocks are to blame, so it aims lower. */
static void aim_at_budget(Search *search, const Trial *untiled) {
    const size_t budget = search->compilation->options->ram,
                 fixed = untiled->ram - untiled->scratch;
    size_t limit = budget > fixed ? budget - fixed : 0;
    chooser_start(search->chooser, untiled->live);
    for (int count = 0; count < MOST_AIMED_TRIALS && !search->fitting; count++) {
        const ChoiceList choices = choose_within(search->chooser, limit);
        bool tiles = false;
        FOR_EACH (i, choices)
            tiles |= choices.items[i].band > 0;
        const Trial trial = tiles ? try(search, choices, untiled->frugal) : *untiled;
        if (!choices.count || trial.ram == SIZE_MAX || search->fitting)
            return;
        chooser_learn(search->chooser, choices, trial.live);
        const size_t peak = peak_of(choices), cut = (trial.ram - budget) / 2 + 1;
        if (peak <= limit)
            limit = peak > cut ? peak - cut : 0;
    }
}

static void aim_at_least(Search *search, const Trial *untiled) {
    chooser_start(search->chooser, untiled->live);
    for (int count = 0; count < MOST_LEAST_TRIALS && !search->fitting; count++) {
        const ChoiceList choices = choose_least(search->chooser);
        const size_t expected = peak_of(choices);
        const Trial trial = try(search, choices, untiled->frugal);
        if (trial.ram < search->least.ram)
            search->least = trial;
        chooser_learn(search->chooser, choices, trial.live);
        if (peak_of(choices) == expected)
            return;
    }
}

static const char *layers_at_peak(const Search *search) {
    const Trial *least = &search->least;
    const Layer *layers = search->layers->items;
    size_t peak = 0;
    FOR_EACH (layer, *search->layers)
        peak = least->live[layer] > least->live[peak] ? layer : peak;
    FOR_EACH (i, least->choices) {
        const Choice *choice = &least->choices.items[i];
        if (choice->first <= peak && peak < choice->end && choice->end > choice->first + 1)
            return format_string(
                search->context,
                ", set by the layers from %s to %s, which run a few rows at a time",
                node_label(layers[choice->first].node), node_label(layers[choice->end - 1].node));
    }
    return search->layers->count
               ? format_string(search->context, ", set by %s", node_label(layers[peak].node))
               : "";
}

static bool refuse(const Search *search) {
    const Compilation *compilation = search->compilation;
    const Trial *least = &search->least;
    return report_error(
        search->context, compilation->graph->location, "ram",
        "the least RAM that ingot found is %zu bytes, but --ram is %zu: %zu of scratch%s, and %zu "
        "of %s",
        least->ram, compilation->options->ram, least->scratch, layers_at_peak(search),
        least->ram - least->scratch,
        compilation->options->share_io
            ? "state"
            : "state, inputs and outputs; --share-io lets the last two share the scratch");
}

/* False if the model cannot be planned at all. */
static bool run_search(Search *search) {
    const bool first = search->compilation->options->optimize_memory;
    for (int frugal = first; frugal <= 1 && !search->fitting; frugal++) {
        const Trial *untiled = &search->untiled[frugal];
        search->untiled[frugal] = try(search, (ChoiceList){0}, frugal);
        if (untiled->ram == SIZE_MAX)
            return false;
        if (untiled->ram < search->least.ram)
            search->least = *untiled;
        aim_at_budget(search, untiled);
    }
    for (int frugal = first; frugal <= 1 && !search->fitting; frugal++)
        aim_at_least(search, &search->untiled[frugal]);
    return true;
}

bool pass_tile(Compilation *compilation, const char *last_tried) {
    if (!compilation->options->ram)
        return true;
    Context *context = context_create_child(compilation->context);
    graph_remove_dead(compilation->graph);
    Search search = {compilation, context, last_tried,
                     find_layers(context, compilation->graph, compilation->options),
                     .least.ram = SIZE_MAX};
    search.chooser = chooser_create(search.layers);
    FOR_EACH (i, *search.layers)
        *table_pointer_slot(context, &search.layer_of, search.layers->items[i].node) =
            &search.layers->items[i];
    const bool refused = run_search(&search) && !search.fitting;
    if (refused)
        refuse(&search);
    if (search.fitting)
        compilation->graph = tiled_copy(&search, search.fitting->choices, false);
    use_kernels(compilation,
                search.fitting ? search.fitting->frugal : compilation->options->optimize_memory);
    context_destroy(context);
    return !refused;
}

bool pass_fit(Compilation *compilation, const char *argument) {
    (void)argument;
    const size_t budget = compilation->options->ram, ram = plan_ram_bytes(compilation->graph->plan);
    return !budget || ram <= budget ||
           report_error(compilation->context, compilation->graph->location, "ram",
                        "the plan needs %zu bytes of RAM, but --ram is %zu", ram, budget);
}
