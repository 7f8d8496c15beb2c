/* Lua's memory. Small blocks, which are nearly all of them, come from the context's arena and are
 * reused by size, at a fraction of malloc's cost. */
#ifndef INGOT_SCRIPT_HEAP_H
#define INGOT_SCRIPT_HEAP_H

#include "ir/context.h"

enum { HEAP_GRAIN = 16, HEAP_LARGEST_SMALL = 512 };

typedef struct {
    Context *context;
    size_t limit;
    size_t bytes;    /* taken from the host, whether in use or waiting for reuse */
    bool over_limit; /* whether the limit, and not only the host, has refused a block */
    char *unused;
    size_t unused_bytes;
    void *freed[HEAP_LARGEST_SMALL / HEAP_GRAIN + 1];
} Heap;

/* As realloc, given the block's present size; a size of 0 frees it. Never jumps. */
void *heap_resize(Heap *heap, void *block, size_t old_size, size_t size);

#endif
