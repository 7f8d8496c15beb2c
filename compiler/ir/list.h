/* Growable arrays in a context. A zeroed list is empty; pushing may move the items. */
#ifndef INGOT_IR_LIST_H
#define INGOT_IR_LIST_H

#include "ir/context.h"

#define LIST(Item)                                                                                 \
    struct {                                                                                       \
        Item *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* Returns `items`, or a larger copy of it when there is no room for one more. */
void *list_make_room(Context *context, void *items, size_t count, size_t *capacity, size_t size);

#define LIST_PUSH(context, list, ...)                                                              \
    do {                                                                                           \
        (list).items = list_make_room(context, (list).items, (list).count, &(list).capacity,       \
                                      sizeof *(list).items);                                       \
        (list).items[(list).count] = (__VA_ARGS__);                                                \
        (list).count++;                                                                            \
    } while (0)

#define FOR_EACH(index, list) for (size_t index = 0; (index) < (list).count; (index)++)

typedef LIST(const char *) StringList;

#endif
