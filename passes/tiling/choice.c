/* Covers the layers with chains, and with layers that stay whole, at the least cost that keeps each
 * within a limit. That is a shortest path over the places between layers. */
#include "passes/tiling/tiling.h"

static const int64_t bands[] = {1, 2, 3, 4, 6, 8, 12, 16, 32, 64, 128, 256, 1024};
enum { BANDS = COUNT_OF(bands) };

/* The work grows with the number of layers times the square of this. */
enum { LONGEST_CHAIN = 96, MOST_WORK = 200 * LONGEST_CHAIN * LONGEST_CHAIN };

typedef struct {
    size_t bytes; /* 0 if there is no such chain */
    double cost;
} Estimate;

struct Chooser {
    const Layers *layers;
    size_t longest;
    Estimate **estimates;        /* by first layer and length, once asked for: one for each band */
    size_t *needs;               /* of each layer when it is whole */
    size_t (*surcharges)[BANDS]; /* by how much a chain has exceeded its estimate at each layer */
};

Chooser *chooser_create(const Layers *layers) {
    Context *context = layers->context;
    size_t longest = LONGEST_CHAIN;
    while (longest > 8 && layers->count * longest * longest > MOST_WORK)
        longest--;
    Chooser *chooser = NEW(context, Chooser);
    *chooser = (Chooser){layers, longest, NEW_ARRAY(context, Estimate *, layers->count * longest),
                         NEW_ARRAY(context, size_t, layers->count),
                         allocate(context, layers->count, sizeof *chooser->surcharges)};
    return chooser;
}

void chooser_start(Chooser *chooser, const size_t *live) {
    FOR_EACH (layer, *chooser->layers) {
        chooser->needs[layer] = live[layer];
        for (size_t band = 0; band < BANDS; band++)
            chooser->surcharges[layer][band] = 0;
    }
}

static size_t larger(size_t a, size_t b) {
    return a > b ? a : b;
}

/* A kernel's workspace is taken not to shrink as its band grows. */
void chooser_learn(Chooser *chooser, ChoiceList choices, const size_t *live) {
    FOR_EACH (i, choices) {
        Choice *choice = &choices.items[i];
        for (size_t layer = choice->first; layer < choice->end; layer++) {
            choice->bytes = larger(choice->bytes, live[layer]);
            if (!choice->band)
                chooser->needs[layer] = choice->bytes;
            for (size_t band = 0; band < BANDS && choice->band; band++)
                if (bands[band] >= choice->band && live[layer] > choice->estimate)
                    chooser->surcharges[layer][band] =
                        larger(chooser->surcharges[layer][band], live[layer] - choice->estimate);
        }
    }
}

static const Estimate *estimates_for(const Chooser *chooser, size_t first, size_t end) {
    const Layers *layers = chooser->layers;
    Estimate **estimates = &chooser->estimates[first * chooser->longest + end - first - 1];
    if (*estimates)
        return *estimates;
    *estimates = NEW_ARRAY(layers->context, Estimate, BANDS);
    Context *context = context_create_child(layers->context);
    for (size_t band = 0; band < BANDS && bands[band] < layers->items[first].rows; band++) {
        const Chain *chain = plan_chain(context, layers, first, end, bands[band]);
        if (!chain)
            break;
        (*estimates)[band] = (Estimate){larger(chain->bytes, 1), chain->cost};
    }
    context_destroy(context);
    return *estimates;
}

/* The best way to reach a place: its last choice, and the cost of them all. */
typedef struct {
    Choice last;
    double cost;
    bool reached;
} Path;

static void offer(Path *paths, Choice choice, size_t limit) {
    const double cost = paths[choice.first].cost + choice.cost;
    Path *path = &paths[choice.end];
    if (choice.bytes <= limit && (!path->reached || cost < path->cost))
        *path = (Path){choice, cost, true};
}

/* A chain is of use only if it holds a layer that would not fit whole. */
static void offer_chains(const Chooser *chooser, Path *paths, size_t first, size_t limit) {
    const Layers *layers = chooser->layers;
    size_t surcharges[BANDS] = {0};
    bool of_use = false;
    for (size_t end = first + 1; end <= layers->count && end - first <= chooser->longest &&
                                 layers->items[end - 1].axis != NO_AXIS;
         end++) {
        of_use |= chooser->needs[end - 1] > limit;
        const Estimate *estimates =
            of_use && layers->live[end] <= limit ? estimates_for(chooser, first, end) : NULL;
        for (size_t band = 0; band < BANDS; band++) {
            surcharges[band] = larger(surcharges[band], chooser->surcharges[end - 1][band]);
            if (estimates && estimates[band].bytes)
                offer(paths,
                      (Choice){first, end, bands[band], estimates[band].bytes,
                               estimates[band].bytes + surcharges[band], estimates[band].cost},
                      limit);
        }
    }
}

ChoiceList choose_within(Chooser *chooser, size_t limit) {
    const Layers *layers = chooser->layers;
    Path *paths = NEW_ARRAY(layers->context, Path, layers->count + 1);
    paths[0].reached = true;
    FOR_EACH (first, *layers) {
        if (!paths[first].reached)
            continue;
        const size_t need = chooser->needs[first];
        offer(paths, (Choice){first, first + 1, 0, need, need, 0}, limit);
        if (layers->live[first] <= limit)
            offer_chains(chooser, paths, first, limit);
    }
    ChoiceList choices = {0};
    for (size_t end = layers->count; end && paths[end].reached; end = paths[end].last.first)
        LIST_PUSH(layers->context, choices, paths[end].last);
    release_block(paths, (layers->count + 1) * sizeof *paths);
    return choices;
}

ChoiceList choose_least(Chooser *chooser) {
    size_t low = 0, high = 0;
    FOR_EACH (layer, *chooser->layers)
        high = larger(high, chooser->needs[layer]);
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (choose_within(chooser, middle).count)
            high = middle;
        else
            low = middle + 1;
    }
    return choose_within(chooser, high);
}
