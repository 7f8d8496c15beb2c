/* The inside of a Size, which size.c builds and size_text.c prints. */
#ifndef INGOT_IR_FORMULA_H
#define INGOT_IR_FORMULA_H

#include "ir/size.h"

/* A sum or a product is a factor only if it is too large to multiply out. */
typedef enum {
    FACTOR_VARIABLE,
    FACTOR_QUOTIENT, /* of a size that is not negative by one that is positive */
    FACTOR_MIN,
    FACTOR_MAX,
    FACTOR_SUM,
    FACTOR_PRODUCT,
} FactorKind;

typedef struct {
    size_t id;
    FactorKind kind;
    Size a, b; /* of a variable, `a` is its position */
    int64_t low, high;
    int oldest, newest; /* the positions of its variables */
} Factor;

enum { MOST_FACTORS = 7, MOST_TERMS = 48 };

typedef struct {
    int64_t coefficient, degree;
    const Factor *factors[MOST_FACTORS]; /* by id, then NULL */
} Term;

typedef struct {
    Sizes *owner;
    size_t count;
    const Term *terms; /* the highest degree first */
    int64_t low, high;
    int oldest, newest; /* the positions of its variables */
} Formula;

static inline const Formula *size_formula(Size size) {
    return (const Formula *)(uintptr_t)(FIRST_FORMULA - size); // NOLINT(performance-no-int-to-ptr)
}

static inline Size formula_size(const Formula *formula) {
    return FIRST_FORMULA - (Size)(uintptr_t)formula;
}

#endif
