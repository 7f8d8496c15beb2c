/* Gives each block of scratch an offset. Blocks share bytes only if their lifetimes are disjoint,
 * or one leads the other by what its kernel asks.
 *
 * Blocks are placed one by one at the lowest offset that fits, in several orders, and the best is
 * kept. Where too many are live at once for that to be quick, freed blocks are reused by size. */
#include <stdlib.h>

#include "ir/table.h"
#include "passes/planner.h"

enum { PAIRS_PER_BLOCK = 48, PAIRS_ANYWAY = 200000 };
enum { QUICK_TRIES = 40, QUICK_WORK = 200000, THOROUGH_TRIES = 5000, THOROUGH_WORK = 8000000 };

typedef struct {
    int64_t after, before; /* a block may not start strictly between these */
} Obstacle;

typedef struct Item {
    Block *block;
    LIST(struct Item *) neighbours;
    int64_t offset; /* negative until placed */
} Item;

typedef struct {
    Context *context;
    size_t count, alignment;
    Item **order;
    Obstacle *obstacles;
    size_t best;
} Placer;

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static const Block *block_at(const void *item) {
    return (*(Item *const *)item)->block;
}

static int earliest_first(const void *a, const void *b) {
    const Block *x = block_at(a), *y = block_at(b);
    return x->first != y->first ? COMPARE(x->first, y->first) : COMPARE(x, y);
}

static int earliest_end_first(const void *a, const void *b) {
    const Block *x = block_at(a), *y = block_at(b);
    return x->last != y->last ? COMPARE(x->last, y->last) : COMPARE(x, y);
}

/* Each input then sits just above the output that leads it. */
static int latest_first(const void *a, const void *b) {
    return earliest_first(b, a);
}

/* Small blocks then fill the gaps that large ones leave. */
static int largest_first(const void *a, const void *b) {
    const Block *x = block_at(a), *y = block_at(b);
    return x->bytes != y->bytes ? COMPARE(y->bytes, x->bytes) : latest_first(a, b);
}

static int lowest_first(const void *a, const void *b) {
    return COMPARE(((const Obstacle *)a)->after, ((const Obstacle *)b)->after);
}

static void sort(Item **items, size_t count, int (*compare)(const void *, const void *)) {
    qsort(items, count, sizeof(Item *), compare);
}

/* Returns the number of pairs that are live together, or SIZE_MAX if there are too many. */
static size_t find_neighbours(const Placer *placer) {
    Item **order = placer->order;
    size_t pairs = 0;
    for (size_t i = 0; i < placer->count; i++) {
        for (size_t j = i + 1; j < placer->count && order[j]->block->first <= order[i]->block->last;
             j++) {
            if (++pairs > PAIRS_ANYWAY + PAIRS_PER_BLOCK * placer->count)
                return SIZE_MAX;
            LIST_PUSH(placer->context, order[i]->neighbours, order[j]);
            LIST_PUSH(placer->context, order[j]->neighbours, order[i]);
        }
    }
    return pairs;
}

static size_t reuse_by_size(const Placer *placer) {
    typedef LIST(size_t) Offsets;
    Context *context = placer->context;
    Item **ends = copy_bytes(context, placer->order, placer->count * sizeof(Item *));
    sort(ends, placer->count, earliest_end_first);
    Table free_lists = {0};
    size_t total = 0, ended = 0;
    for (size_t i = 0; i < placer->count; i++) {
        Block *block = placer->order[i]->block;
        for (; ends[ended]->block->last < block->first; ended++) {
            const Block *freed = ends[ended]->block;
            Offsets *list = table_find(&free_lists, &freed->bytes, sizeof freed->bytes);
            LIST_PUSH(context, *list, freed->offset);
        }
        void **slot = table_slot(context, &free_lists, &block->bytes, sizeof block->bytes);
        Offsets *list = *slot = *slot ? *slot : NEW(context, Offsets);
        if (list->count > 0) {
            block->offset = list->items[--list->count];
        } else {
            block->offset = total;
            total += round_up_to(block->bytes, placer->alignment);
        }
    }
    return total;
}

/* How far `low` must start below `high`, if it is the lower. */
static int64_t clearance(const Block *low, const Block *high) {
    const int64_t bytes = (int64_t)low->bytes;
    return low->follows == high && low->lead < bytes ? low->lead : bytes;
}

static int64_t lowest_free_offset(const Placer *placer, const Item *item) {
    size_t count = 0;
    FOR_EACH (i, item->neighbours) {
        const Item *other = item->neighbours.items[i];
        if (other->offset >= 0)
            placer->obstacles[count++] =
                (Obstacle){other->offset - clearance(item->block, other->block),
                           other->offset + clearance(other->block, item->block)};
    }
    qsort(placer->obstacles, count, sizeof(Obstacle), lowest_first);
    int64_t offset = 0;
    for (size_t i = 0; i < count && placer->obstacles[i].after < offset; i++)
        if (placer->obstacles[i].before > offset)
            offset = (int64_t)round_up_to((size_t)placer->obstacles[i].before, placer->alignment);
    return offset;
}

/* Returns the bytes that the current order needs, and keeps its offsets if none has needed fewer.
 * `highest` is the position of a block that reaches the top. */
static size_t try_order(Placer *placer, size_t *highest) {
    size_t total = 0;
    for (size_t i = 0; i < placer->count; i++)
        placer->order[i]->offset = -1;
    for (size_t i = 0; i < placer->count; i++) {
        Item *item = placer->order[i];
        item->offset = lowest_free_offset(placer, item);
        if ((size_t)item->offset + item->block->bytes > total) {
            total = (size_t)item->offset + item->block->bytes;
            *highest = i;
        }
    }
    if (total < placer->best) {
        placer->best = total;
        for (size_t i = 0; i < placer->count; i++)
            placer->order[i]->block->offset = (size_t)placer->order[i]->offset;
    }
    return total;
}

static void move_item(Item **order, size_t from, size_t to) {
    Item *item = order[from];
    for (; from > to; from--)
        order[from] = order[from - 1];
    for (; from < to; from++)
        order[from] = order[from + 1];
    order[to] = item;
}

/* Moves the highest block earlier, or any block anywhere, keeping each change that does no harm. */
static void improve(Placer *placer, size_t tries) {
    size_t highest = 0, total = try_order(placer, &highest);
    uint64_t seed = 1;
    for (size_t i = 0; i < tries; i++) {
        seed = seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
        const size_t from = i % 2 ? (size_t)(seed >> 40) % placer->count : highest;
        const size_t to = (size_t)(seed >> 16 & 0xffffff) % (i % 2 ? placer->count : from + 1);
        size_t new_highest = 0;
        move_item(placer->order, from, to);
        const size_t new_total = try_order(placer, &new_highest);
        if (new_total > total) {
            move_item(placer->order, to, from);
        } else {
            total = new_total;
            highest = new_highest;
        }
    }
}

size_t place_blocks(Context *context, Block *blocks, size_t count, size_t alignment,
                    bool thorough) {
    if (count == 0)
        return 0;
    Placer placer = {context,
                     count,
                     alignment,
                     NEW_ARRAY(context, Item *, count),
                     NEW_ARRAY(context, Obstacle, count),
                     SIZE_MAX};
    Item *items = NEW_ARRAY(context, Item, count);
    for (size_t i = 0; i < count; i++) {
        items[i].block = &blocks[i];
        placer.order[i] = &items[i];
    }
    sort(placer.order, count, earliest_first);
    const size_t pairs = find_neighbours(&placer);
    if (pairs == SIZE_MAX)
        return reuse_by_size(&placer);

    const size_t affordable = (thorough ? THOROUGH_WORK : QUICK_WORK) / (pairs + count);
    const size_t wanted = count * count < THOROUGH_TRIES / 8 ? count * count * 8 : THOROUGH_TRIES;
    const size_t most = thorough ? wanted : QUICK_TRIES;
    int (*const orders[])(const void *, const void *) = {largest_first, latest_first};
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        sort(placer.order, count, orders[i]);
        improve(&placer, affordable < most ? affordable : most);
    }
    return placer.best;
}
