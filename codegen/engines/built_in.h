/* The code inside ingot that the native JIT calls: every kernel and vector operation, for each
 * instruction set that the host may have. The build makes the tables. */
#ifndef INGOT_CODEGEN_BUILT_IN_H
#define INGOT_CODEGEN_BUILT_IN_H

#include "ir/type.h"

typedef struct {
    const char *name; /* NULL ends a table */
    void (*function)(void);
} BuiltIn;

/* The members of one entry. */
#define BUILT_IN(function) #function, (void (*)(void))(function)

typedef struct BuiltInTarget {
    const char *name;
    int (*is_supported)(void);
    const BuiltIn *const *tables;     /* NULL ends them */
    const struct BuiltInTarget *half; /* what --precision adds, or NULL */
} BuiltInTarget;

/* The best comes first, and NULL last. */
extern const BuiltInTarget *const built_in_targets[];

/* NULL if the target is not built in, or this CPU cannot run it. */
const BuiltInTarget *built_in_target(const char *name);

/* What serves every target. Reading, writing and reducing take `count` elements from position `at`
 * of a walk: the bytes in an element, the rank, then a size and a stride for each axis, innermost
 * first. A reduction's walk has the stride 0 on reduced axes. */
extern const BuiltIn built_in_strips[];

/* The name of `void strip(size_t count, To *y, const From *a, *b, *c)`, or NULL. */
const char *built_in_strip(const char *target, const char *operation, Type from, Type to);

#endif
