/* Sizes that are known only at run time.
 *
 * A Size is a number, or the handle of a formula: a polynomial over the model's variables, and over
 * quotients, minima and maxima of other sizes. Formulas are interned in one normal form, so sizes
 * that are spelt alike are `==`, and a formula equals no number. All other arithmetic on a lowered
 * graph's dimensions, strides and offsets goes through this header. Tensors are dense at their real
 * size, and have room for the most that each dimension can be. */
#ifndef INGOT_IR_SIZE_H
#define INGOT_IR_SIZE_H

#include "ir/list.h"
#include "ir/table.h"

typedef int64_t Size;

/* Handles are negative, so that to a reader of files they are dimensions that are not known. */
#define FIRST_FORMULA (-(INT64_C(1) << 62))

static inline bool size_varies(Size size) {
    return size <= FIRST_FORMULA && size > FIRST_FORMULA - (INT64_C(1) << 57);
}

typedef enum {
    VARIABLE_ARGUMENT, /* of the run function */
    VARIABLE_STATE,    /* kept in the state */
    VARIABLE_MEASURED, /* by a Measure node */
} VariableKind;

typedef struct {
    const char *name;
    VariableKind kind;
    int64_t low, high;
    Size size;
    Size next;         /* of one in the state: its value in the next call */
    const void *graph; /* of a measured one: where lowering put its Measure */
} SizeVariable;

/* A call in which `spare` is negative gives INGOT_OUT_OF_RANGE. */
typedef struct {
    Size spare;
    int after;     /* it is checked when the variable at this position gets its value */
    bool is_local; /* to a branch or a loop's body that is complete */
} SizeCondition;

/* Of the variables that have their values when a call starts. They come first. */
enum { MOST_RANGES = 64 };

/* A model's formulas. */
typedef struct {
    Context *context;
    LIST(SizeVariable) variables;
    LIST(SizeCondition) conditions;
    bool is_lowered; /* so a condition that comes up again need not stay where it first did */
    Table formulas, factors;
} Sizes;

/* `low` must be below `high`. */
Size size_variable(Sizes *sizes, const char *name, VariableKind kind, int64_t low, int64_t high);

Size size_add(Size a, Size b);
Size size_subtract(Size a, Size b);
Size size_multiply(Size a, Size b);
Size size_min(Size a, Size b);
Size size_max(Size a, Size b);

/* Rounds down. `b` is taken as at least 1, and if it varies `a` must not be negative. */
Size size_quotient(Size a, Size b);

/* Long division, term by term and towards zero: a = quotient * b + rest. */
Size size_divide(Size a, Size b, Size *rest);

/* Whether `a` is always a multiple of `b`. */
bool size_is_multiple(Size a, Size b);

/* Bounds, which may be loose. */
int64_t size_low(Size size);
int64_t size_high(Size size);

/* Whether it is sure. */
bool size_at_most(Size a, Size b);

/* The same, with the conditions so far taken into account. */
bool size_is_held(Size a, Size b);

/* Makes the calls in which it does not hold fail. False if that would be all of them. */
bool size_require_at_most(Size a, Size b);
bool size_require_equal(Size a, Size b);

/* The position of the last variable that it depends on, or -1. */
int size_newest(Size size);

/* Whether it depends on just one variable. */
bool size_is_of_one(Size size);

/* Whether it depends on data. */
bool size_is_measured(Size size);

/* Sets `used` at the position of each variable that it depends on. */
void size_note_variables(Size size, bool *used);

/* `values` has one for each variable. */
int64_t size_value(Size size, const int64_t *values);

/* Whether a variable's value is in range, and meets the conditions that are checked after it. */
bool sizes_allow(const Sizes *sizes, const int64_t *values, int position);

/* The number of variables that have their values when a call starts, and whether those pass. */
int sizes_range_count(const Sizes *sizes);
bool sizes_allow_start(const Sizes *sizes, const int64_t *values);

/* For people, with the variables' names; and as a C expression over size_0, size_1..., which is
 * safe as an operand of `*` if `as_factor` is set, and otherwise of a comparison or of `+`. */
const char *size_text(Context *context, Size size);
const char *size_code(Context *context, Size size, bool as_factor);

/* For a file: as for people, but over size_0, size_1... */
const char *size_word(Context *context, Size size);

#endif
