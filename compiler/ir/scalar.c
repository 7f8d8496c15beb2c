#include "ir/scalar.h"

#include <string.h>

#include "ir/context.h"

#define ROW(name, arity, classes, widths, signature, commutative, costly, spelling)                \
    {#name, arity, classes, SIGNATURE_##signature, commutative, costly, #spelling},
const ScalarOperation scalar_operations[] = {SCALAR_OPERATIONS(ROW)};

const size_t scalar_operation_count = COUNT_OF(scalar_operations);

const ScalarOperation *scalar_operation_named(const char *name) {
    for (size_t i = 0; i < scalar_operation_count; i++)
        if (strcmp(scalar_operations[i].name, name) == 0)
            return &scalar_operations[i];
    return NULL;
}
