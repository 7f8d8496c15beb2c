/* Hash tables from byte strings to pointers. A zeroed table is empty. There is no iteration, so
 * output never depends on hash order. */
#ifndef INGOT_IR_TABLE_H
#define INGOT_IR_TABLE_H

#include "ir/context.h"

typedef struct {
    struct TableEntry *entries;
    size_t count, capacity;
} Table;

/* The value under `key`, or NULL. */
void *table_find(const Table *table, const void *key, size_t size);

/* The value's slot, which holds NULL if the key is new. Copies the key; valid until the next call.
 */
void **table_slot(Context *context, Table *table, const void *key, size_t size);

void *table_find_name(const Table *table, const char *name);
void **table_name_slot(Context *context, Table *table, const char *name);
void *table_find_pointer(const Table *table, const void *pointer);
void **table_pointer_slot(Context *context, Table *table, const void *pointer);

/* 64-bit FNV-1a, continued from `hash`. */
#define HASH_START UINT64_C(14695981039346656037)
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

#endif
