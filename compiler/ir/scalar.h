/* The scalar operations that a Map can apply. The arithmetic is in runtime/scalar*.h. */
#ifndef INGOT_IR_SCALAR_H
#define INGOT_IR_SCALAR_H

#include "ir/type.h"

typedef enum {
    SIGNATURE_SAME,    /* (T...) -> T */
    SIGNATURE_TEST,    /* (T...) -> bool */
    SIGNATURE_SELECT,  /* (bool, T, T) -> T */
    SIGNATURE_CONVERT, /* T -> the node's `type` */
} Signature;

typedef struct {
    const char *name;
    int arity;
    unsigned classes; /* the TypeClass values that T may have */
    Signature signature;
    bool commutative;
} ScalarOperation;

extern const ScalarOperation scalar_operations[];
extern const size_t scalar_operation_count;

/* NULL when there is none. */
const ScalarOperation *scalar_operation_named(const char *name);

#endif
