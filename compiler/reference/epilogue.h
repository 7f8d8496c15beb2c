/* What Conv, ConvTranspose and MatMul do to each row of sums. See docs/architecture.md. */
#ifndef INGOT_REFERENCE_EPILOGUE_H
#define INGOT_REFERENCE_EPILOGUE_H

#include "reference/numbers.h"
#include "reference/primitives.h"

typedef enum { ROUNDING_DOUBLE, ROUNDING_SINGLE, ROUNDING_FLOAT } Rounding;

typedef struct {
    const Task *task;
    int64_t channels;
    bool is_float, has_operands;
    Arithmetic *add, *activation;
    Number arguments[2];
    bool wide; /* the accumulator is int64 */
    Rounding rounding;
    int64_t output_zero, low, high;
} Epilogue;

Epilogue epilogue_of(const Task *task);

/* Finishes the sums of one row of the result, and stores them. */
void epilogue_store(const Epilogue *epilogue, int64_t row, Number *sums);

#endif
