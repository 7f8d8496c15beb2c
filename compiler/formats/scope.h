/* The tensor names that one graph, or one use of a module or function, can see. Modules and
 * functions expand in place, so their names get a prefix and their results are the caller's. */
#ifndef INGOT_FORMATS_SCOPE_H
#define INGOT_FORMATS_SCOPE_H

#include "formats/budget.h"
#include "ir/graph.h"
#include "ir/table.h"

enum { NEWEST_OPSET = 27 }; /* the last whose meanings the operator records know */

typedef struct Scope {
    Budget *budget;
    Graph *graph;
    const struct Scope *outer; /* of a subgraph; a module or function sees nothing outside */
    const char *prefix;        /* NULL outside expansions */
    int depth;
    Table bindings, promises;
    StringList names;
} Scope;

Scope scope_of_subgraph(const Scope *outer, Graph *graph);

/* `separator` follows `name` in the prefix. */
Scope scope_of_expansion(const Scope *caller, const char *name, const char *separator);

/* The name with the scope's prefix. */
const char *scope_path(const Scope *scope, const char *name, Location location);

/* Names a tensor from elsewhere, or with NULL an omitted one. Reports a name that is taken. */
void scope_bind(Scope *scope, const char *name, Tensor *tensor, Location location);

/* A new tensor of that name; a result is the one promised under it, if there is one. */
Tensor *scope_define(Scope *scope, const char *name, Location location);
Tensor *scope_define_result(Scope *scope, const char *name, Location location);

/* NULL for an omitted tensor, and after reporting an unknown one. `user` begins the message. */
Tensor *scope_find(const Scope *scope, const char *name, const char *user, Location location);

/* Whether this very scope has the name. */
bool scope_has(const Scope *scope, const char *name);

/* Before an expansion: its result `name` is to be the caller's `tensor`, which may be NULL. */
void scope_promise(Scope *scope, const char *name, Tensor *tensor);

/* Makes `result` equal to `value`, with an Identity node unless it is that tensor already. */
void scope_deliver(Scope *scope, Tensor *value, Tensor *result, Location location);

#endif
