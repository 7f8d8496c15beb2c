/* Bytes that are equal only for nodes, or for closed graphs, that compute the same. */
#ifndef INGOT_PASSES_KEY_H
#define INGOT_PASSES_KEY_H

#include "ir/options.h"
#include "ir/text.h"

typedef struct {
    const Options *options;
    Text text;
} Key;

/* Each replaces the text. */
void key_of_node(Key *key, const Node *node);
void key_of_body(Key *key, const Graph *body);

#endif
