/* A context is an allocation arena, and the owner of every resource acquired on its behalf.
 *
 * Allocation never returns NULL: when memory runs out, control returns from the innermost
 * context_protect. That is safe because nothing lives only on the stack: a file, a parser or a
 * compiler is handed to context_defer, and the context releases it. Callbacks that run inside
 * another library's frames must not jump, and use try_allocate. */
#ifndef INGOT_IR_CONTEXT_H
#define INGOT_IR_CONTEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct Context Context;

/* NULL when memory has run out. */
Context *context_create(void);

/* A shorter-lived arena that shares its parent's diagnostics, and dies with it at the latest. */
Context *context_create_child(Context *parent);
void context_destroy(Context *context);
Context *context_root(Context *context);

/* Calls `body` in the C locale. If memory runs out, reports that and returns false. Nests. */
bool context_protect(Context *context, bool (*body)(void *argument), void *argument);

/* For a library that says it has run out of memory. */
_Noreturn void context_out_of_memory(Context *context);

/* The bytes that the root and all its descendants hold. */
size_t context_held_bytes(const Context *context);

/* Allocation past a ceiling on those bytes fails as if memory had run out, but reports nothing:
 * whoever set it asks whether it was reached. SIZE_MAX lifts it. */
void context_set_ceiling(Context *context, size_t bytes);
bool context_reached_ceiling(const Context *context);

/* The innermost protection. Code that catches a foreign jump, such as a Lua error, restores it. */
struct Recovery *context_recovery(const Context *context);
void context_restore_recovery(Context *context, struct Recovery *recovery);

/* A slot for a resource, made before the resource: what it holds at the end, if anything, is
 * passed to `release`. Resources go in reverse order, before the arena's memory.
 *
 *     void **owner = context_defer(context, close_file);
 *     FILE *file = *owner = fopen(path, "rb"); */
void **context_defer(Context *context, void (*release)(void *resource));

/* Zeroed and aligned for any type; blocks of LARGE_BLOCK_BYTES or more are aligned to 64. */
void *allocate(Context *context, size_t count, size_t size);
void *try_allocate(Context *context, size_t count, size_t size);
#define NEW(context, Type) ((Type *)allocate(context, 1, sizeof(Type)))
#define NEW_ARRAY(context, Type, count) ((Type *)allocate(context, count, sizeof(Type)))

/* Gives a large block back early; does nothing for a small one. `size` is its size in bytes. */
enum { LARGE_BLOCK_BYTES = 16384 };
void release_block(void *block, size_t size);

void *copy_bytes(Context *context, const void *bytes, size_t size);
char *copy_string(Context *context, const char *string);
char *copy_substring(Context *context, const char *start, size_t length);
char *format_string(Context *context, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
