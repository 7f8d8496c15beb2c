/* Whether a loop nest is run in vectors, and along which axis. */
#ifndef INGOT_CODEGEN_VECTORS_H
#define INGOT_CODEGEN_VECTORS_H

#include "codegen/emitter.h"

typedef enum { HELD_SCALAR, HELD_VECTOR, HELD_MASK } Held;

typedef struct {
    int axis;   /* -1 if the nest is scalar */
    int across; /* -1, or an axis along which some loads are read, in squares that are transposed */
    int totals; /* of a reduction: how many vectors it adds up side by side */
    Held *held; /* for each value */
} Vectors;

Vectors choose_vectors(const Emitter *emitter, const Nest *nest);

/* Whether the load is one of those that are transposed. */
bool is_transposed(const Vectors *vectors, const Access *load);

/* The word of the vocabulary for an operation, or NULL. */
const char *vector_word(const Emitter *emitter, const Nest *nest, const NestValue *value);

/* The type that an operation computes in: that of its last operand. */
Type operand_type(const Nest *nest, const NestValue *value);

/* How many elements go into each result. */
int64_t reduced_count(const Nest *nest);

/* A float sum of more terms than this, in one lane, is kept in a double. */
enum { LONGEST_FLOAT_SUM = 4096 };

#endif
