#include "ir/context.h"

#include <locale.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#include "ir/diagnostic.h"
#include "ir/text.h"

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define __SANITIZE_ADDRESS__ 1 // NOLINT(bugprone-reserved-identifier): gcc's name for it
#endif
#endif

/* Under AddressSanitizer nothing shares a block, so that overruns are seen. */
#ifdef __SANITIZE_ADDRESS__
enum { SHARED_BELOW = 0 };
#else
enum { SHARED_BELOW = LARGE_BLOCK_BYTES };
#endif

/* Chunks grow with their context, so that a short-lived one costs little. */
enum { FIRST_CHUNK_BYTES = 512, LARGEST_CHUNK_BYTES = 4 * LARGE_BLOCK_BYTES };
enum { SMALL_ALIGNMENT = 16, BLOCK_ALIGNMENT = 64 };

/* Rings let a block or a child leave without knowing its context. */
typedef struct Link {
    struct Link *previous, *next;
} Link;

/* Stands just before a block's bytes. */
typedef struct {
    Link link;
    void *allocation;
    Context *root;
    size_t size;
} Block;

typedef struct Deferred {
    struct Deferred *earlier;
    void (*release)(void *resource);
    void *resource;
} Deferred;

typedef struct Recovery {
    jmp_buf jump;
} Recovery;

struct Context {
    Link siblings, children, blocks;
    Context *root;
    char *free_space;
    size_t free_bytes, chunk_bytes;
    Deferred *deferred;
    /* Of the root only. */
    Recovery *recovery;
    locale_t locale;
    Diagnostics diagnostics;
    size_t held_bytes, ceiling;
    bool reached_ceiling;
};

static void ring_start(Link *ring) {
    ring->previous = ring->next = ring;
}

static void ring_add(Link *ring, Link *link) {
    *link = (Link){ring, ring->next};
    ring->next->previous = link;
    ring->next = link;
}

static void ring_leave(Link *link) {
    link->previous->next = link->next;
    link->next->previous = link->previous;
}

static Context *empty_context(void) {
    Context *context = calloc(1, sizeof *context);
    if (context) {
        context->root = context;
        context->ceiling = SIZE_MAX;
        context->chunk_bytes = FIRST_CHUNK_BYTES;
        ring_start(&context->siblings);
        ring_start(&context->children);
        ring_start(&context->blocks);
    }
    return context;
}

Context *context_create(void) {
    Context *context = empty_context();
    if (context && !(context->locale = newlocale(LC_ALL_MASK, "C", (locale_t)0))) {
        free(context);
        return NULL;
    }
    return context;
}

Context *context_create_child(Context *parent) {
    Context *child = empty_context();
    if (!child)
        context_out_of_memory(parent);
    child->root = parent->root;
    ring_add(&parent->children, &child->siblings);
    return child;
}

static void free_block(Block *block) {
    block->root->held_bytes -= block->size;
    free(block->allocation);
}

void context_destroy(Context *context) {
    if (!context)
        return;
    for (Link *link = context->children.next, *next; link != &context->children; link = next) {
        next = link->next;
        context_destroy((Context *)link);
    }
    for (Deferred *deferred = context->deferred; deferred; deferred = deferred->earlier)
        if (deferred->resource)
            deferred->release(deferred->resource);
    for (Link *link = context->blocks.next, *next; link != &context->blocks; link = next) {
        next = link->next;
        free_block((Block *)link);
    }
    if (context->locale)
        freelocale(context->locale);
    ring_leave(&context->siblings);
    free(context);
}

bool context_protect(Context *context, bool (*body)(void *argument), void *argument) {
    Context *volatile root = context->root;
    Recovery recovery, *outer = root->recovery;
    locale_t locale = uselocale(root->locale);
    volatile bool result = false;
    root->recovery = &recovery;
    if (setjmp(recovery.jump) == 0)
        result = body(argument);
    root->recovery = outer;
    uselocale(locale);
    return result;
}

void context_out_of_memory(Context *context) {
    Context *root = context->root;
    if (!root->reached_ceiling) {
        root->diagnostics.out_of_memory = true;
        root->diagnostics.error_count++;
    }
    longjmp(root->recovery->jump, 1);
}

size_t context_held_bytes(const Context *context) {
    return context->root->held_bytes;
}

void context_set_ceiling(Context *context, size_t bytes) {
    context->root->ceiling = bytes;
    context->root->reached_ceiling = false;
}

bool context_reached_ceiling(const Context *context) {
    return context->root->reached_ceiling;
}

Recovery *context_recovery(const Context *context) {
    return context->root->recovery;
}

void context_restore_recovery(Context *context, Recovery *recovery) {
    context->root->recovery = recovery;
}

Context *context_root(Context *context) {
    return context->root;
}

Diagnostics *context_diagnostics(Context *context) {
    return &context->root->diagnostics;
}

void **context_defer(Context *context, void (*release)(void *resource)) {
    Deferred *deferred = NEW(context, Deferred);
    *deferred = (Deferred){context->deferred, release, NULL};
    context->deferred = deferred;
    return &deferred->resource;
}

static char *allocate_block(Context *context, size_t size) {
    Context *root = context->root;
    if (root->held_bytes + size > root->ceiling) {
        root->reached_ceiling = true;
        return NULL;
    }
    size_t alignment = size < LARGE_BLOCK_BYTES ? SMALL_ALIGNMENT : BLOCK_ALIGNMENT;
    char *allocation = calloc(1, sizeof(Block) + alignment - sizeof(void *) + size);
    if (!allocation)
        return NULL;
    char *bytes = allocation + sizeof(Block);
    bytes += -(uintptr_t)bytes & (alignment - 1);
    Block *block = (Block *)bytes - 1;
    *block = (Block){.allocation = allocation, .root = root, .size = size};
    root->held_bytes += size;
    ring_add(&context->blocks, &block->link);
    return bytes;
}

void *try_allocate(Context *context, size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2)
        return NULL;
    if (bytes + 1 > SHARED_BELOW)
        return allocate_block(context, bytes);
    bytes = (bytes + SMALL_ALIGNMENT - (bytes != 0)) & ~(size_t)(SMALL_ALIGNMENT - 1);
    if (bytes > context->free_bytes) {
        while (context->chunk_bytes < bytes)
            context->chunk_bytes *= 2;
        char *chunk = allocate_block(context, context->chunk_bytes);
        if (!chunk)
            return NULL;
        context->free_space = chunk;
        context->free_bytes = context->chunk_bytes;
        if (context->chunk_bytes < LARGEST_CHUNK_BYTES)
            context->chunk_bytes *= 2;
    }
    context->free_space += bytes;
    context->free_bytes -= bytes;
    return context->free_space - bytes;
}

void *allocate(Context *context, size_t count, size_t size) {
    void *bytes = try_allocate(context, count, size);
    if (!bytes)
        context_out_of_memory(context);
    return bytes;
}

void release_block(void *block, size_t size) {
    if (!block || size < LARGE_BLOCK_BYTES)
        return;
    Block *header = (Block *)block - 1;
    ring_leave(&header->link);
    free_block(header);
}

void *copy_bytes(Context *context, const void *bytes, size_t size) {
    void *copy = allocate(context, size, 1);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *copy_substring(Context *context, const char *start, size_t length) {
    char *copy = allocate(context, length + 1, 1);
    return length ? memcpy(copy, start, length) : copy;
}

char *copy_string(Context *context, const char *string) {
    return string ? copy_substring(context, string, strlen(string)) : NULL;
}
