/* The evaluator computes on runs of Numbers: a double for a float type, else 64 integer bits. One
 * rounding or wrap, on storing, gives what computing in the type itself would. */
#ifndef INGOT_REFERENCE_NUMBERS_H
#define INGOT_REFERENCE_NUMBERS_H

#include "ir/type.h"

typedef union {
    double real;
    int64_t integer;
    uint64_t natural;
} Number;

/* How many Numbers are worked on at a time. */
enum { STRIP = 256 };

/* Reads the elements `offset + i * stride` of `data`. */
void numbers_load(Type type, const void *data, int64_t offset, int64_t stride, int64_t count,
                  Number *numbers);
Number number_load(Type type, const void *data, int64_t index);

/* Writes consecutive elements. A float8 saturates, unless `unbounded`. */
void numbers_store(Type type, void *data, int64_t offset, int64_t count, const Number *numbers,
                   bool unbounded);
void number_store(Type type, void *data, int64_t index, Number number);

/* Changes numbers loaded as one type into numbers to be stored as another. */
void numbers_convert(Type from, Type to, int64_t count, Number *numbers);

/* A scalar operation on runs of operands. The results replace `a`. */
typedef void Arithmetic(Number *a, const Number *b, const Number *c, int64_t count);

/* NULL for the operations that only move or convert. */
Arithmetic *arithmetic_named(const char *operation, Type type);

/* What reducing no elements by add, mul, min or max gives. */
Number arithmetic_identity(const char *operation, Type type);

/* Negative, zero or positive. NaN is above all else. */
int numbers_compare(Type type, Number a, Number b);

#endif
