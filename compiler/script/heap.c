#include "script/heap.h"

#include <stdlib.h>
#include <string.h>

enum { CHUNK_BYTES = 128 * 1024 };

static size_t grains(size_t size) {
    return (size + HEAP_GRAIN - 1) / HEAP_GRAIN;
}

static bool has_room(Heap *heap, size_t released, size_t wanted) {
    bool fits = wanted <= heap->limit - (heap->bytes - released);
    heap->over_limit |= !fits;
    return fits;
}

static void *resize_large(Heap *heap, void *block, size_t old_size, size_t size) {
    void *resized = has_room(heap, old_size, size) ? realloc(block, size) : NULL;
    if (resized)
        heap->bytes = heap->bytes - old_size + size;
    return resized;
}

static void *take_small(Heap *heap, size_t size) {
    void **block = heap->freed[grains(size)];
    if (block) {
        heap->freed[grains(size)] = *block;
        /* It was freed a whole collection ago, and has left the cache. */
        __builtin_prefetch(*block, 1);
        return block;
    }
    size = grains(size) * HEAP_GRAIN;
    if (heap->unused_bytes < size) {
        char *chunk =
            has_room(heap, 0, CHUNK_BYTES) ? try_allocate(heap->context, CHUNK_BYTES, 1) : NULL;
        if (!chunk)
            return NULL;
        heap->bytes += CHUNK_BYTES;
        heap->unused = chunk;
        heap->unused_bytes = CHUNK_BYTES;
    }
    heap->unused_bytes -= size;
    return heap->unused + heap->unused_bytes;
}

static void give_back(Heap *heap, void *block, size_t size) {
    if (size > HEAP_LARGEST_SMALL) {
        free(block);
        heap->bytes -= size;
    } else if (block) {
        *(void **)block = heap->freed[grains(size)];
        heap->freed[grains(size)] = block;
    }
}

void *heap_resize(Heap *heap, void *block, size_t old_size, size_t size) {
    if (size == 0) {
        give_back(heap, block, old_size);
        return NULL;
    }
    if (size > HEAP_LARGEST_SMALL && old_size > HEAP_LARGEST_SMALL)
        return resize_large(heap, block, old_size, size);
    void *moved =
        size > HEAP_LARGEST_SMALL ? resize_large(heap, NULL, 0, size) : take_small(heap, size);
    if (moved && block) {
        memcpy(moved, block, size < old_size ? size : old_size);
        give_back(heap, block, old_size);
    }
    return moved;
}
