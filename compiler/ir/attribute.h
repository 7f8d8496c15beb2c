/* A node's named settings. Setters copy names and arrays, and replace an attribute of that name. */
#ifndef INGOT_IR_ATTRIBUTE_H
#define INGOT_IR_ATTRIBUTE_H

#include "ir/list.h"

typedef struct Graph Graph;
typedef struct Node Node;
typedef struct Tensor Tensor;

typedef enum {
    ATTRIBUTE_INTEGER,
    ATTRIBUTE_REAL,
    ATTRIBUTE_STRING,
    /* As typed in XML, in strings[0], still percent-encoded. The operator's record gives it a type.
     */
    ATTRIBUTE_TEXT,
    ATTRIBUTE_TENSOR,
    ATTRIBUTE_GRAPH,
} AttributeKind;

typedef struct {
    const char *name;
    AttributeKind kind;
    bool is_list; /* otherwise `count` is 1 */
    size_t count;
    union {
        const int64_t *integers;
        const double *reals;
        const char *const *strings;
        Tensor *tensor;
        Graph *graph;
    };
    bool is_boolean; /* an integer that Lua set as true or false */
} Attribute;

typedef LIST(Attribute) AttributeList;

/* NULL when the node has none of that name. */
const Attribute *node_attribute(const Node *node, const char *name);

/* Each gives the fallback, or NULL, if the attribute is absent or of another kind. */
int64_t node_integer(const Node *node, const char *name, int64_t fallback);
double node_real(const Node *node, const char *name, double fallback);
const char *node_string(const Node *node, const char *name, const char *fallback);
const int64_t *node_integers(const Node *node, const char *name, size_t *count);
const double *node_reals(const Node *node, const char *name, size_t *count);
Graph *node_graph(const Node *node, const char *name);

/* Shares the attribute's storage. A graph becomes the node's own. */
void node_set_attribute(Node *node, Attribute attribute);
void node_set_integer(Node *node, const char *name, int64_t value);
void node_set_real(Node *node, const char *name, double value);
void node_set_string(Node *node, const char *name, const char *value);
void node_set_text(Node *node, const char *name, const char *text);
void node_set_integers(Node *node, const char *name, const int64_t *values, size_t count);
void node_set_reals(Node *node, const char *name, const double *values, size_t count);
void node_set_strings(Node *node, const char *name, const char *const *values, size_t count);
void node_set_tensor(Node *node, const char *name, Tensor *tensor);
void node_set_graph(Node *node, const char *name, Graph *graph);

#endif
