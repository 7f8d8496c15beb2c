#include "ir/list.h"

#include <string.h>

void *list_make_room(Context *context, void *items, size_t count, size_t *capacity, size_t size) {
    if (count < *capacity)
        return items;
    size_t larger = count ? 2 * count : size > sizeof(void *) ? 1 : 2;
    void *copy = allocate(context, larger, size);
    *capacity = larger;
    /* The old items stay, because what is being pushed may be one of them. */
    return count ? memcpy(copy, items, count * size) : copy;
}
