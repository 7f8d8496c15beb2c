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

Vectors no_vectors(const Emitter *emitter, const Nest *nest);
Vectors choose_vectors(const Emitter *emitter, const Nest *nest);

/* Whether the load is one of those that are transposed. */
bool is_transposed(const Vectors *vectors, const Access *load);

/* Whether one instruction moves a whole vector of this type's elements. */
bool moves_whole(Type type, bool stores);

/* How many elements go into each result. */
int64_t reduced_count(const Nest *nest);

/* Whether its reduction is argmin or argmax. */
bool finds_index(const Nest *nest);

/* Whether it is a sum too long for totals that are floats, if each addition takes up to `width`
 * terms along the axis. Scalar code then does it, in a double. */
bool sum_drifts(const Nest *nest, int axis, int width);

/* Floats hold every integer up to this. */
enum { LARGEST_EXACT_FLOAT = 1 << 24 };

/* holding.c: how each value is held if vectors run along the axis, or NULL if they cannot. */
Held *hold_values(const Emitter *emitter, const Nest *nest, int axis);

/* An expression that applies the value's operation to operands that are vectors or masks. */
const char *vector_expression(const Emitter *emitter, const Nest *nest, const NestValue *value,
                              const char *const *operands);

/* The type that an operation computes in: that of its last operand. */
Type operand_type(const Nest *nest, const NestValue *value);

/* Whether the runtime's scalar code computes it in double precision. */
bool is_costly(const Emitter *emitter, const NestValue *value);

#endif
