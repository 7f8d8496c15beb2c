/* Times a chain. A layer that reads just its own rows joins the stage of its latest maker, and any
 * other starts a stage. Each stage starts as soon as its first band's rows are there, and takes
 * turns as often as its strides allow, so nothing is computed twice. */
#include "ir/primitive.h"
#include "passes/tiling/tiling.h"

/* Every likely product of strides divides this. */
#define FIRST_PACE (INT64_C(1024) * 81 * 125 * 49 * 11 * 13)
#define HIGHEST_PACE (INT64_C(1) << 50)

/* In instructions of a small core. A kernel goes over its weights once for each call. */
static const double COPY_COST = 0.75, WEIGHT_COST = 0.5, CALL_COST = 80, LAYER_COST = 500;
static const double PLAIN_MAC_COST = 4;

enum { GUESSED_TURNS = 8 };

static const Layer *layer_at(const Chain *chain, size_t index) {
    return &chain->layers->items[chain->first + index];
}

static size_t layer_count(const Chain *chain) {
    return chain->end - chain->first;
}

static Stage *stage_of(const Chain *chain, size_t index) {
    return &chain->stages.items[chain->links[index].stage];
}

/* The layer of the chain that makes an input, or NO_INDEX. */
static size_t maker_of(const Chain *chain, size_t index, size_t input) {
    const Tensor *tensor = layer_at(chain, index)->inputs.items[input];
    const size_t maker = tensor ? chain->layers->makers[tensor->id] : NO_INDEX;
    return maker != NO_INDEX && maker >= chain->first ? maker - chain->first : NO_INDEX;
}

#define FOR_EACH_INPUT(index, input, chain)                                                        \
    for (size_t index = 0; (index) < layer_count(chain); (index)++)                                \
        FOR_EACH (input, layer_at(chain, index)->inputs)

static int64_t larger(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static bool rows_agree(const Chain *chain) {
    FOR_EACH_INPUT(index, input, chain) {
        const size_t maker = maker_of(chain, index, input);
        if (maker != NO_INDEX &&
            (layer_at(chain, maker)->closes ||
             layer_at(chain, maker)->axis != layer_at(chain, index)->reaches[input].axis))
            return false;
    }
    return true;
}

/* Returns how many paces it has set, or -1 if two paths disagree. */
static int spread_paces(const Chain *chain) {
    int set = 0;
    FOR_EACH_INPUT(index, input, chain) {
        const size_t maker = maker_of(chain, index, input);
        if (maker == NO_INDEX)
            continue;
        const int64_t stride = layer_at(chain, index)->reaches[input].stride;
        int64_t *own = &chain->links[index].pace, *makers = &chain->links[maker].pace;
        if (*own > HIGHEST_PACE / stride)
            return -1;
        set += !*own != !*makers;
        *own = *own ? *own : *makers / stride;
        *makers = *makers ? *makers : *own * stride;
        if (*makers != *own * stride)
            return -1;
    }
    return set;
}

/* Returns the highest, or 0. */
static int64_t find_paces(const Chain *chain) {
    int64_t highest = 0;
    for (size_t index = 0; index < layer_count(chain); index++) {
        int set = !chain->links[index].pace;
        chain->links[index].pace += set * FIRST_PACE;
        while (set > 0)
            set = spread_paces(chain);
        if (set < 0)
            return 0;
        highest = larger(highest, chain->links[index].pace);
    }
    return highest;
}

static size_t stage_to_join(const Chain *chain, size_t index) {
    const Layer *layer = layer_at(chain, index);
    size_t latest = NO_INDEX;
    FOR_EACH (input, layer->inputs) {
        const size_t maker = maker_of(chain, index, input);
        const Reach *reach = &layer->reaches[input];
        if (maker == NO_INDEX)
            continue;
        if (reach->stride > 1 || reach->span > 1 || reach->pad || reach->padded ||
            layer_at(chain, maker)->rows != layer->rows)
            return NO_INDEX;
        if (latest == NO_INDEX || chain->links[maker].stage > latest)
            latest = chain->links[maker].stage;
    }
    return latest;
}

static int64_t common_divisor(int64_t a, int64_t b) {
    return b ? common_divisor(b, a % b) : a;
}

static bool find_stages(Context *context, Chain *chain, int64_t band) {
    const int64_t highest = find_paces(chain);
    for (size_t index = 0; index < layer_count(chain); index++) {
        const Layer *layer = layer_at(chain, index);
        Link *link = &chain->links[index];
        if (!highest || highest % link->pace)
            return false;
        link->sources = NEW_ARRAY(context, Source, layer->inputs.count);
        link->leaves = chain->layers->last_readers[layer->node->outputs.items[0]->id] >= chain->end;
        link->stage = stage_to_join(chain, index);
        if (link->stage != NO_INDEX)
            continue;
        const int64_t stride = highest / link->pace, common = common_divisor(band, stride);
        link->stage = chain->stages.count;
        LIST_PUSH(context, chain->stages,
                  (Stage){.period = stride / common, .rows = layer->rows, .band = band / common});
    }
    return true;
}

static bool crosses_stages(const Chain *chain, size_t index, size_t input) {
    const size_t maker = maker_of(chain, index, input);
    return maker != NO_INDEX && chain->links[maker].stage != chain->links[index].stage;
}

/* A layer can join a stage after a later stage has read from it, hence the repeats. */
static void find_first_turns(const Chain *chain) {
    for (bool moved = true; moved;) {
        moved = false;
        FOR_EACH_INPUT(index, input, chain) {
            if (!crosses_stages(chain, index, input))
                continue;
            const Reach *reach = &layer_at(chain, index)->reaches[input];
            const Stage *maker = stage_of(chain, maker_of(chain, index, input));
            Stage *stage = stage_of(chain, index);
            const int64_t last_row = larger(rows_reached(reach, stage->band) - reach->pad - 1, 0);
            const int64_t ready = maker->first + last_row / maker->band * maker->period;
            moved |= ready > stage->first;
            stage->first = larger(stage->first, ready);
        }
    }
}

static int64_t last_turn(const Stage *stage) {
    return stage->first + (stage_turns(stage) - 1) * stage->period;
}

/* Readers share a window unless they want different padding. */
static size_t window_for(Context *context, Chain *chain, size_t maker, const Reach *reach) {
    size_t index = 0;
    for (const ChainWindow *window = chain->windows.items; index < chain->windows.count; index++)
        if (window[index].layer == maker &&
            (!reach->padded || !window[index].padded || window[index].fill == reach->fill))
            break;
    if (index == chain->windows.count)
        LIST_PUSH(context, chain->windows,
                  (ChainWindow){maker, stage_of(chain, maker)->band, 0, 0});
    if (reach->padded) {
        chain->windows.items[index].padded = true;
        chain->windows.items[index].fill = reach->fill;
    }
    return index;
}

static void find_windows(Context *context, Chain *chain) {
    FOR_EACH (i, chain->stages)
        chain->stages.items[i].end = last_turn(&chain->stages.items[i]) + 1;
    FOR_EACH_INPUT(index, input, chain) {
        Source *source = &chain->links[index].sources[input];
        source->window = NO_INDEX;
        if (!crosses_stages(chain, index, input))
            continue;
        const Reach *reach = &layer_at(chain, index)->reaches[input];
        const size_t layer = maker_of(chain, index, input);
        Stage *maker = stage_of(chain, layer), *stage = stage_of(chain, index);
        const int64_t turns = (stage->first - maker->first) / maker->period + 1;
        *source =
            (Source){window_for(context, chain, layer, reach), turns * maker->band + reach->pad};
        ChainWindow *window = &chain->windows.items[source->window];
        window->rows = larger(window->rows, source->depth);
        maker->end = larger(maker->end, last_turn(stage) + 1);
    }
}

/* The first byte of the overwritten input that is still to be read, once a stage has had its turn
 * at this step. */
static int64_t first_unread(const Chain *chain, size_t after, int64_t step) {
    int64_t lowest = INT64_MAX;
    FOR_EACH_INPUT(index, input, chain) {
        if (layer_at(chain, index)->inputs.items[input] != chain->overwritten)
            continue;
        const Reach *reach = &layer_at(chain, index)->reaches[input];
        const Stage *stage = stage_of(chain, index);
        const int64_t next = step + (chain->links[index].stage <= after);
        const int64_t turn = (larger(next - stage->first, 0) + stage->period - 1) / stage->period;
        const int64_t byte = larger(turn * stage->band * reach->stride - reach->pad, 0) *
                             (int64_t)row_bytes(chain->overwritten, reach->axis);
        if (turn < stage_turns(stage) && byte < lowest)
            lowest = byte;
    }
    return lowest;
}

int64_t chain_lead(const Chain *chain, bool guess) {
    const Tensor *output = chain->overwriting;
    const size_t index = chain->layers->makers[output->id] - chain->first;
    const Stage *stage = stage_of(chain, index);
    const int64_t bytes = (int64_t)row_bytes(output, layer_at(chain, index)->axis);
    int64_t lead = 0;
    for (int64_t turn = 0; turn < stage_turns(stage); turn++) {
        if (guess && turn == GUESSED_TURNS)
            turn = larger(turn, stage_turns(stage) - GUESSED_TURNS);
        const int64_t unwritten = larger(stage->rows - (turn + 1) * stage->band, 0) * bytes;
        const int64_t unread =
            first_unread(chain, chain->links[index].stage, stage->first + turn * stage->period);
        lead = larger(lead, (int64_t)tensor_bytes(output) - unwritten - unread);
    }
    return lead;
}

static bool is_read_whole(const Chain *chain, const Tensor *tensor) {
    FOR_EACH_INPUT(index, input, chain) {
        const Layer *layer = layer_at(chain, index);
        if (layer->inputs.items[input] == tensor && layer->reaches[input].axis == NO_AXIS)
            return true;
    }
    return false;
}

static size_t scratch_of(const Chain *chain, const Tensor *tensor) {
    return tensor ? chain->layers->scratch[tensor->id] : 0;
}

/* Adds the tensors that leave, less what the largest saves by trailing the largest that dies. */
static void weigh_results(Chain *chain) {
    FOR_EACH_INPUT(index, input, chain) {
        const Tensor *tensor = layer_at(chain, index)->inputs.items[input];
        if (scratch_of(chain, tensor) > scratch_of(chain, chain->overwritten) &&
            maker_of(chain, index, input) == NO_INDEX &&
            chain->layers->last_readers[tensor->id] < chain->end && !is_read_whole(chain, tensor))
            chain->overwritten = tensor;
    }
    for (size_t index = 0; index < layer_count(chain); index++) {
        const Tensor *result = layer_at(chain, index)->node->outputs.items[0];
        if (layer_at(chain, index)->closes) {
            chain->bytes += sizeof(int32_t) * tensor_count(result);
        } else if (chain->links[index].leaves) {
            chain->bytes += scratch_of(chain, result);
            chain->cost += COPY_COST * (double)tensor_bytes(result);
            if (scratch_of(chain, result) > scratch_of(chain, chain->overwriting))
                chain->overwriting = result;
        }
    }
    if (!chain->overwritten || !chain->overwriting)
        return;
    const int64_t input = (int64_t)tensor_bytes(chain->overwritten);
    const int64_t output = (int64_t)tensor_bytes(chain->overwriting);
    chain->bytes -=
        (size_t)larger(input + output - larger(output, chain_lead(chain, true) + input), 0);
}

static size_t bytes_of_rows(const Tensor *tensor, int axis, int64_t rows) {
    return tensor_bytes(tensor) / (size_t)tensor->shape.dims[axis] * (size_t)rows;
}

static void weigh_windows(Chain *chain) {
    FOR_EACH (i, chain->windows) {
        const ChainWindow *window = &chain->windows.items[i];
        const Layer *layer = layer_at(chain, window->layer);
        const Stage *stage = stage_of(chain, window->layer);
        const size_t row = bytes_of_rows(layer->node->outputs.items[0], layer->axis, 1);
        chain->bytes += row * (size_t)window->rows;
        chain->cost += COPY_COST * (double)row * (double)(window->rows - stage->band) *
                       (double)stage_turns(stage);
    }
}

/* The bytes that a stage copies in for an input on each turn. */
static size_t loaded_bytes(const Chain *chain, size_t index, size_t input) {
    const Layer *layer = layer_at(chain, index);
    const Reach *reach = &layer->reaches[input];
    const Stage *stage = stage_of(chain, index);
    const Tensor *tensor = layer->inputs.items[input];
    if (reach->axis == NO_AXIS || maker_of(chain, index, input) != NO_INDEX)
        return 0;
    const Passage passage = {
        PASSAGE_ROWS, reach->axis, -reach->pad, stage->band * reach->stride, 0, 0};
    const int64_t rows = rows_reached(reach, stage->band);
    return is_read_in_place(tensor, &passage, rows, stage_turns(stage))
               ? 0
               : bytes_of_rows(tensor, reach->axis, rows);
}

/* A layer's band takes no room of its own if it is made in a window, or fused into its reader. */
static size_t band_bytes(const Chain *chain, size_t index) {
    const Layer *layer = layer_at(chain, index);
    const Tensor *result = layer->node->outputs.items[0];
    if (layer->closes)
        return sizeof(int32_t) * tensor_count(result);
    FOR_EACH (i, chain->windows)
        if (chain->windows.items[i].layer == index && plane_count(result, layer->axis) == 1)
            return 0;
    const bool fuses = layer->node->primitive == PRIMITIVE_MAP && !chain->links[index].leaves &&
                       result->uses.count == 1 &&
                       result->uses.items[0].node->primitive == PRIMITIVE_MAP;
    return fuses ? 0 : bytes_of_rows(result, layer->axis, stage_of(chain, index)->band);
}

/* Stages take turns, so they share the room for what lasts only through one. */
static void weigh_turns(Chain *chain) {
    size_t most = 0;
    for (size_t index = 0; index < layer_count(chain); index++) {
        const Layer *layer = layer_at(chain, index);
        const Stage *stage = stage_of(chain, index);
        const double turns = (double)stage_turns(stage), macs = (double)node_macs(layer->node);
        const double extra = macs * (turns * (double)stage->band / (double)stage->rows - 1);
        size_t bytes = band_bytes(chain, index);
        FOR_EACH (input, layer->inputs) {
            const size_t maker = maker_of(chain, index, input),
                         loaded = loaded_bytes(chain, index, input);
            bytes += loaded + (maker == NO_INDEX ? 0 : band_bytes(chain, maker));
            chain->cost += COPY_COST * turns * (double)loaded;
        }
        most = bytes > most ? bytes : most;
        chain->extra_macs += (int64_t)(extra + 0.5);
        chain->cost += LAYER_COST + CALL_COST * turns + extra;
        if (macs > 0 && layer->inputs.count > OPERAND_WEIGHT)
            chain->cost += layer->closes
                               ? PLAIN_MAC_COST * macs
                               : WEIGHT_COST * turns *
                                     (double)tensor_bytes(layer->inputs.items[OPERAND_WEIGHT]);
    }
    chain->bytes += most;
}

Chain *plan_chain(Context *context, const Layers *layers, size_t first, size_t end, int64_t band) {
    Chain *chain = NEW(context, Chain);
    *chain = (Chain){layers, first, end, NEW_ARRAY(context, Link, end - first),
                     .bytes = layers->live[first]};
    if (!rows_agree(chain) || !find_stages(context, chain, band))
        return NULL;
    find_first_turns(chain);
    find_windows(context, chain);
    weigh_results(chain);
    weigh_windows(chain);
    weigh_turns(chain);
    return chain;
}
