/* What a model may ask of the compiler. The manual states the same figures. */
#ifndef INGOT_IR_LIMITS_H
#define INGOT_IR_LIMITS_H

#include <stdint.h>

enum {
    LIMIT_NODES = 1000000, /* after modules and functions expand */
    LIMIT_RANK = 8,
    LIMIT_NESTING = 32,
    LIMIT_NAME_BYTES = 4096,
};

#define LIMIT_TENSOR_BYTES (INT64_C(1) << 31)

#endif
