#include "ir/table.h"

#include <string.h>

typedef struct TableEntry {
    const void *key; /* NULL in a free entry */
    size_t size;
    uint64_t hash;
    void *value;
} TableEntry;

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * UINT64_C(1099511628211);
    return hash;
}

/* The key's entry, or the free one where it belongs. */
static TableEntry *probe(const Table *table, const void *key, size_t size, uint64_t hash) {
    for (size_t i = hash ^ hash >> 32;; i++) {
        TableEntry *entry = &table->entries[i & (table->capacity - 1)];
        if (!entry->key ||
            (entry->hash == hash && entry->size == size && memcmp(entry->key, key, size) == 0))
            return entry;
    }
}

static void grow(Context *context, Table *table) {
    Table larger = {.count = table->count, .capacity = table->capacity ? 2 * table->capacity : 8};
    larger.entries = NEW_ARRAY(context, TableEntry, larger.capacity);
    for (size_t i = 0; i < table->capacity; i++) {
        const TableEntry *entry = &table->entries[i];
        if (entry->key)
            *probe(&larger, entry->key, entry->size, entry->hash) = *entry;
    }
    release_block(table->entries, table->capacity * sizeof(TableEntry));
    *table = larger;
}

void *table_find(const Table *table, const void *key, size_t size) {
    return table->count ? probe(table, key, size, hash_bytes(HASH_START, key, size))->value : NULL;
}

void **table_slot(Context *context, Table *table, const void *key, size_t size) {
    if (2 * table->count >= table->capacity)
        grow(context, table);
    uint64_t hash = hash_bytes(HASH_START, key, size);
    TableEntry *entry = probe(table, key, size, hash);
    if (!entry->key) {
        *entry = (TableEntry){copy_bytes(context, key, size), size, hash, NULL};
        table->count++;
    }
    return &entry->value;
}

void *table_find_name(const Table *table, const char *name) {
    return table_find(table, name, strlen(name));
}

void **table_name_slot(Context *context, Table *table, const char *name) {
    return table_slot(context, table, name, strlen(name));
}

void *table_find_pointer(const Table *table, const void *pointer) {
    return table_find(table, &pointer, sizeof pointer);
}

void **table_pointer_slot(Context *context, Table *table, const void *pointer) {
    return table_slot(context, table, &pointer, sizeof pointer);
}
