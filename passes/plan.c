/* Decides where every tensor lives, and lists the steps of a run. See planner.h for the parts. */
#include <string.h>

#include "ir/element.h"
#include "ir/primitive.h"
#include "ir/ranged.h"
#include "ir/stage.h"
#include "ir/table.h"
#include "passes/passes.h"
#include "passes/planner.h"

/* What the generated interface promises of the state and the scratch. */
enum { INTERFACE_ALIGNMENT = 8 };

/* Of a constant, in the search for its equal. */
enum { HASHED_BYTES = 4096 };

/* A smaller constant takes less room than the code that would write it. */
enum { LEAST_SPARSE_BYTES = 1024 };

static const char *const printed_kernels[PRIMITIVE_COUNT] = {
    [PRIMITIVE_MAP] = "loops",     [PRIMITIVE_REDUCE] = "loops",    [PRIMITIVE_FUSED] = "loops",
    [PRIMITIVE_VIEW] = "copy",     [PRIMITIVE_PAD] = "pad",         [PRIMITIVE_CONCAT] = "concat",
    [PRIMITIVE_PREFIX] = "prefix", [PRIMITIVE_SCATTER] = "scatter", [PRIMITIVE_SIZES] = "sizes",
};

static const char *kernel_of(const Node *node) {
    if (node_attribute(node, "composite"))
        return NULL;
    return node->primitive == PRIMITIVE_CALL ? node_string(node, "kernel", NULL)
                                             : printed_kernels[node->primitive];
}

static bool check_kernels(const Planner *planner) {
    bool all = true;
    FOR_EACH (i, planner->moves) {
        const Move *move = &planner->moves.items[i];
        if (move->step.kind == STEP_WORKLOAD && !move->needless && !kernel_of(move->step.node))
            all = report_node(move->step.node, "no-kernel", "no kernel of target %s takes this %s",
                              planner->target->name, node_head(move->step.node));
    }
    return all;
}

static Slot *pin(const Planner *planner, const Tensor *tensor, Placement placement) {
    Slot *slot = &planner->slots[tensor->id];
    *slot = (Slot){.tensor = tensor, .pinned = true, .placement = placement};
    return slot;
}

/* In scratch, an input is there before the first move, and an output stays after the last. */
static void place_ports(const Planner *planner, Plan *plan, Region region) {
    const bool reads = region == REGION_INPUT;
    const TensorList *ports = reads ? &planner->inputs : &planner->outputs;
    const size_t time = reads ? 1 : planner->moves.count;
    FOR_EACH (i, *ports) {
        Tensor *port = ports->items[i];
        LIST_PUSH(planner->graph->context, *(reads ? &plan->inputs : &plan->outputs), port);
        if (planner->options->share_io) {
            planner->slots[port->id] =
                (Slot){port, .rigid = true, .first = time, .last = time, .has_port = true};
        } else {
            pin(planner, port, (Placement){region, .index = i});
            plan->port_bytes += packed_bytes(port->type, tensor_count(port));
        }
    }
}

static void pin_interface(const Planner *planner, Plan *plan) {
    place_ports(planner, plan, REGION_INPUT);
    place_ports(planner, plan, REGION_OUTPUT);
    FOR_EACH (i, planner->bands)
        pin(planner, planner->bands.items[i], (Placement){REGION_BAND, .index = i});
    size_t offset = planner->options->weights == WEIGHTS_EXTERNAL ? STATE_POINTER_BYTES : 0;
    FOR_EACH (i, planner->graph->inputs) {
        const Tensor *state = planner->graph->inputs.items[i];
        if (state->kind != TENSOR_STATE)
            continue;
        pin(planner, state, (Placement){REGION_STATE, .offset = offset})->holds = 1;
        offset += round_up_to(tensor_bytes(state), INTERFACE_ALIGNMENT);
    }
    FOR_EACH (i, planner->moves) {
        const Node *node = planner->moves.items[i].step.node;
        plan->asks_amx |= node && node_attribute(node, "asks_amx");
    }
    plan->amx_offset = offset;
    offset += plan->asks_amx ? INTERFACE_ALIGNMENT : 0;
    plan->state_bytes = offset ? offset : INTERFACE_ALIGNMENT;
}

/* Equal constants share one array, unless retraining could tell them apart. */
static size_t weight_index(const Planner *planner, Plan *plan, Table *known, const Tensor *tensor) {
    const size_t bytes = tensor_bytes(tensor);
    const bool by_value = !tensor_is_replaceable(tensor, planner->options);
    const size_t hashed = bytes < HASHED_BYTES ? bytes : HASHED_BYTES;
    const uint64_t key[] = {by_value, tensor->type, bytes,
                            by_value ? hash_bytes(HASH_START, tensor->data, hashed)
                                     : (uintptr_t)tensor->data};
    void **slot = table_slot(planner->context, known, key, sizeof key);
    const size_t *earlier = *slot;
    if (earlier &&
        (!bytes || memcmp(plan->weights.items[*earlier]->data, tensor->data, bytes) == 0))
        return *earlier;
    *slot = copy_bytes(planner->context, &plan->weights.count, sizeof(size_t));
    LIST_PUSH(planner->graph->context, plan->weights, (Tensor *)tensor);
    plan->weight_bytes += bytes;
    return plan->weights.count - 1;
}

static void list_weights(const Planner *planner, Plan *plan) {
    Table known = {0};
    FOR_EACH (i, planner->moves) {
        Move *move = &planner->moves.items[i];
        if (move->step.kind == STEP_COPY && !move->needless &&
            tensor_bytes(move->step.from) >= LEAST_SPARSE_BYTES) {
            move->step.sparse = as_sparse(planner, move->step.from);
            if (move->step.sparse)
                continue;
        }
        for (size_t j = 0; j < move->reads.count && !move->needless; j++) {
            Slot *buffer = buffer_of(planner, move->reads.items[j]);
            if (!tensor_is_constant(buffer->tensor) || buffer->block ||
                !tensor_count(buffer->tensor))
                continue;
            buffer->placement.index = weight_index(planner, plan, &known, buffer->tensor);
            buffer->block = SIZE_MAX;
        }
    }
}

static void allow_overlap(const Planner *planner, Block *blocks, const Move *move, size_t time) {
    const Node *node = move->step.node;
    const bool ends_rows = move->step.kind == STEP_ROWS && move->step.action == ROWS_CLOSE;
    if ((move->step.kind != STEP_WORKLOAD && !ends_rows) || move->needless ||
        !node_attribute(node, "lead") || node_varies(node) ||
        (planner->options->threads > 1 && node_integer(node, "parts", 1) > 1))
        return;
    const Tensor *input = node->inputs.items[0], *output = node->outputs.items[0];
    const Slot *from = buffer_of(planner, input), *to = buffer_of(planner, output);
    const Slot *read = &planner->slots[input->id], *written = &planner->slots[output->id];
    if (from->pinned || to->pinned || !from->block || !to->block || from == to ||
        from->last != time || to->first != (ends_rows ? move->since : time) || read->row_stride ||
        written->row_stride)
        return;
    for (size_t i = 1; i < node->inputs.count; i++)
        if (node->inputs.items[i] && buffer_of(planner, node->inputs.items[i]) == from)
            return;
    blocks[to->block - 1].follows = &blocks[from->block - 1];
    blocks[to->block - 1].lead =
        node_integer(node, "lead", 0) + (int64_t)written->offset - (int64_t)read->offset;
}

static const Block *place_scratch(const Planner *planner, Plan *plan) {
    const size_t slot_count = planner->graph->model->tensor_count;
    const size_t alignment = round_up_to((size_t)planner->target->alignment, INTERFACE_ALIGNMENT);
    LIST(Block) blocks = {0};
    for (size_t id = 0; id < slot_count; id++) {
        Slot *slot = &planner->slots[id];
        if (!slot->tensor || slot->parent || slot->pinned)
            continue;
        slot->placement.region = REGION_SCRATCH;
        const Block block = {tensor_bytes(slot->tensor), .first = slot->first, .last = slot->last};
        if (block.bytes > 0) {
            LIST_PUSH(planner->context, blocks, block);
            slot->block = blocks.count;
        }
    }
    for (size_t i = 0; i < planner->moves.count && blocks.count > 0; i++)
        allow_overlap(planner, blocks.items, &planner->moves.items[i], i + 1);
    const size_t bytes = place_blocks(planner->context, blocks.items, blocks.count, alignment,
                                      planner->options->optimize_memory || planner->options->ram);
    for (size_t id = 0; id < slot_count && blocks.count > 0; id++)
        if (!planner->slots[id].pinned && planner->slots[id].block)
            planner->slots[id].placement.offset = blocks.items[planner->slots[id].block - 1].offset;
    plan->scratch_bytes =
        bytes ? round_up_to(bytes, INTERFACE_ALIGNMENT) + alignment - INTERFACE_ALIGNMENT
              : INTERFACE_ALIGNMENT;
    return blocks.items;
}

static void write_placements(const Planner *planner) {
    for (size_t id = 0; id < planner->graph->model->tensor_count; id++) {
        const Slot *slot = &planner->slots[id];
        if (!slot->tensor)
            continue;
        Placement placement = buffer_of(planner, slot->tensor)->placement;
        placement.offset += slot->offset;
        placement.row_stride =
            slot->row_stride ? slot->row_stride : tensor_row_length(slot->tensor);
        ((Tensor *)slot->tensor)->placement =
            copy_bytes(planner->graph->context, &placement, sizeof placement);
    }
}

static void write_row_strides(Context *context, Node *node) {
    for (size_t i = 0; i < node->inputs.count + node->outputs.count; i++) {
        const char *name = row_stride_parameter(node, i);
        const Tensor *tensor = i < node->inputs.count ? node->inputs.items[i]
                                                      : node->outputs.items[i - node->inputs.count];
        if (name && tensor && tensor->placement->row_stride != tensor_row_length(tensor))
            node_set_integer(node, format_string(context, "p.%s", name),
                             tensor->placement->row_stride);
    }
}

static void add_workload(const Planner *planner, Plan *plan, const Move *move) {
    Node *node = (Node *)move->step.node;
    Workload workload = {plan->workloads.count,
                         node,
                         kernel_of(node),
                         node_macs(node) * node_turns(node->graph->owner),
                         .workspace = move->workspace,
                         .parts_in_place = move->parts_in_place,
                         .onto_zeros = move->step.sparse != NULL};
    FOR_EACH (i, move->reads)
        workload.bytes += tensor_bytes(move->reads.items[i]);
    FOR_EACH (i, node->outputs)
        workload.bytes += tensor_bytes(node->outputs.items[i]);
    write_row_strides(planner->graph->context, node);
    LIST_PUSH(planner->graph->context, plan->workloads, workload);
}

/* Returns, for each time, how many workloads have begun by then. */
static const size_t *write_steps(const Planner *planner, Plan *plan) {
    size_t *begun = NEW_ARRAY(planner->context, size_t, planner->moves.count + 1);
    FOR_EACH (i, planner->moves) {
        const Move *move = &planner->moves.items[i];
        Step step = move->step;
        step.workload = plan->workloads.count;
        if (!move->needless && !(step.from && tensor_count(step.from) == 0)) {
            if (step.kind == STEP_WORKLOAD)
                add_workload(planner, plan, move);
            LIST_PUSH(planner->graph->context, plan->steps, step);
        }
        begun[i + 1] = plan->workloads.count;
    }
    return begun;
}

/* The bytes that a block shares with the one that it trails count once. */
static void count_overlap_once(const Block *block, const size_t *begun, size_t *changes) {
    const Block *ahead = block->follows;
    if (!ahead || ahead->offset < block->offset || block->offset + block->bytes <= ahead->offset)
        return;
    const size_t beyond = block->offset + block->bytes - ahead->offset;
    const size_t shared = beyond < ahead->bytes ? beyond : ahead->bytes;
    changes[begun[block->first - 1]] -= shared;
    changes[begun[ahead->last]] += shared;
}

static void write_lifetimes(const Planner *planner, Plan *plan, const Block *blocks,
                            const size_t *begun) {
    size_t *changes = NEW_ARRAY(planner->context, size_t, plan->workloads.count + 1);
    for (size_t id = 0; id < planner->graph->model->tensor_count; id++) {
        const Slot *slot = &planner->slots[id];
        if (slot->pinned || !slot->block || begun[slot->first - 1] == begun[slot->last])
            continue;
        const size_t first = begun[slot->first - 1];
        const bool is_workspace = plan->workloads.items[first].workspace == slot->tensor;
        const Lifetime lifetime = {is_workspace ? NULL : slot->tensor, slot->placement.offset,
                                   tensor_bytes(slot->tensor), first, begun[slot->last] - 1};
        LIST_PUSH(planner->graph->context, plan->lifetimes, lifetime);
        changes[lifetime.first] += lifetime.bytes;
        changes[lifetime.last + 1] -= lifetime.bytes;
        count_overlap_once(&blocks[slot->block - 1], begun, changes);
    }
    size_t live = 0;
    FOR_EACH (i, plan->workloads)
        plan->workloads.items[i].live_bytes = live += changes[i];
}

bool pass_plan(Compilation *compilation, const char *argument) {
    (void)argument;
    Graph *graph = compilation->graph;
    Planner planner = {context_create_child(compilation->context), compilation->options,
                       compilation->target, .graph = graph};
    list_moves(&planner);
    const bool ready = check_kernels(&planner);
    if (ready) {
        Plan *plan = graph->plan = NEW(graph->context, Plan);
        planner.slots = NEW_ARRAY(planner.context, Slot, graph->model->tensor_count);
        pin_interface(&planner, plan);
        share_storage(&planner);
        list_weights(&planner, plan);
        const Block *blocks = place_scratch(&planner, plan);
        write_placements(&planner);
        write_lifetimes(&planner, plan, blocks, write_steps(&planner, plan));
        FOR_EACH_NODE (node, graph)
            plan->macs += node_macs(node);
    }
    context_destroy(planner.context);
    return ready;
}
