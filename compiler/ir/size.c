/* The algebra of sizes. An identity that the normal form misses costs a check at run time or a
 * slower kernel, never a wrong result. */
#include <stdlib.h>
#include <string.h>

#include "ir/formula.h"

/* Bounds stop here, well clear of the handles. */
#define UNBOUNDED (INT64_C(1) << 61)

/* A formula of one variable with at most this many values gets its bounds by trying them all. */
enum { MOST_TRIED = 8192 };

/* A polynomial while it is being worked on. */
typedef struct {
    size_t count;
    bool too_large;
    Term terms[MOST_TERMS];
} Sum;

static int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t most(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static int64_t saturated(int64_t value) {
    return most(least(value, UNBOUNDED), -UNBOUNDED);
}

static int64_t plus(int64_t a, int64_t b) {
    return saturated(saturated(a) + saturated(b));
}

static int64_t times(int64_t a, int64_t b) {
    int64_t product;
    if (__builtin_mul_overflow(a, b, &product))
        return (a < 0) == (b < 0) ? UNBOUNDED : -UNBOUNDED;
    return saturated(product);
}

static int64_t floor_quotient(int64_t a, int64_t b) {
    return a / b - (a % b < 0);
}

int64_t size_low(Size size) {
    return size_varies(size) ? size_formula(size)->low : size;
}

int64_t size_high(Size size) {
    return size_varies(size) ? size_formula(size)->high : size;
}

int size_newest(Size size) {
    return size_varies(size) ? size_formula(size)->newest : -1;
}

static int size_oldest(Size size) {
    return size_varies(size) ? size_formula(size)->oldest : INT32_MAX;
}

bool size_is_of_one(Size size) {
    return size_oldest(size) == size_newest(size);
}

bool size_is_measured(Size size) {
    return size_varies(size) &&
           size_formula(size)->owner->variables.items[size_newest(size)].kind == VARIABLE_MEASURED;
}

void size_note_variables(Size size, bool *used) {
    const Formula *formula = size_varies(size) ? size_formula(size) : NULL;
    for (size_t i = 0; formula && i < formula->count; i++)
        for (int j = 0; j < formula->terms[i].degree; j++) {
            const Factor *factor = formula->terms[i].factors[j];
            used[factor->newest] = true;
            if (factor->oldest != factor->newest) {
                size_note_variables(factor->a, used);
                size_note_variables(factor->b, used);
            }
        }
}

static Sizes *owner_of(Size a, Size b) {
    return size_formula(size_varies(a) ? a : b)->owner;
}

static int64_t formula_value(const Formula *formula, const int64_t *values, int first);

/* `values` start with that of the variable at `first`. */
static int64_t value_from(Size size, const int64_t *values, int first) {
    return size_varies(size) ? formula_value(size_formula(size), values, first) : size;
}

static int64_t factor_value(const Factor *factor, const int64_t *values, int first) {
    if (factor->kind == FACTOR_VARIABLE)
        return values[factor->a - first];
    const int64_t a = value_from(factor->a, values, first),
                  b = value_from(factor->b, values, first);
    return factor->kind == FACTOR_QUOTIENT ? a / b
           : factor->kind == FACTOR_MIN    ? least(a, b)
           : factor->kind == FACTOR_MAX    ? most(a, b)
           : factor->kind == FACTOR_SUM    ? plus(a, b)
                                           : times(a, b);
}

static int64_t formula_value(const Formula *formula, const int64_t *values, int first) {
    int64_t total = 0;
    for (const Term *term = formula->terms; term < formula->terms + formula->count; term++) {
        int64_t product = term->coefficient;
        for (int i = 0; i < term->degree; i++)
            product = times(product, factor_value(term->factors[i], values, first));
        total = plus(total, product);
    }
    return total;
}

int64_t size_value(Size size, const int64_t *values) {
    return value_from(size, values, 0);
}

/* Negative if `a` comes first. A common factor keeps their order, as division needs. */
static int compare_terms(const Term *a, const Term *b) {
    if (a->degree != b->degree)
        return a->degree > b->degree ? -1 : 1;
    for (int i = 0; i < a->degree; i++)
        if (a->factors[i] != b->factors[i])
            return a->factors[i]->id < b->factors[i]->id ? -1 : 1;
    return 0;
}

static void add_term(Sum *sum, Term term) {
    size_t at = 0;
    while (at < sum->count && compare_terms(&sum->terms[at], &term) < 0)
        at++;
    if (at < sum->count && compare_terms(&sum->terms[at], &term) == 0) {
        term.coefficient = plus(term.coefficient, sum->terms[at].coefficient);
        memmove(sum->terms + at, sum->terms + at + 1, (--sum->count - at) * sizeof term);
    }
    sum->too_large |= llabs(term.coefficient) >= UNBOUNDED || sum->count == MOST_TERMS;
    if (term.coefficient == 0 || sum->too_large)
        return;
    memmove(sum->terms + at + 1, sum->terms + at, (sum->count++ - at) * sizeof term);
    sum->terms[at] = term;
}

/* Adds `size * by`. */
static void add_product(Sum *sum, Size size, const Term *by) {
    const Term number = {.coefficient = size};
    const Formula one_term = {.count = 1, .terms = &number};
    const Formula *formula = size_varies(size) ? size_formula(size) : &one_term;
    for (size_t i = 0; i < formula->count; i++) {
        Term term = formula->terms[i];
        if ((sum->too_large |= term.degree + by->degree > MOST_FACTORS))
            return;
        term.coefficient = times(term.coefficient, by->coefficient);
        for (int j = 0; j < by->degree; j++) {
            int64_t at = term.degree++;
            for (; at > 0 && term.factors[at - 1]->id > by->factors[j]->id; at--)
                term.factors[at] = term.factors[at - 1];
            term.factors[at] = by->factors[j];
        }
        add_term(sum, term);
    }
}

static void add_multiple(Sum *sum, Size size, int64_t multiple) {
    add_product(sum, size, &(Term){.coefficient = multiple});
}

/* With each factor written as its least value plus a rise, products such as (h - 2) * (w - 2) have
 * no negative terms, and their bounds are tight. */
static void bound_by_terms(Formula *formula) {
    Sum risen = {0};
    for (const Term *term = formula->terms; term < formula->terms + formula->count; term++)
        for (unsigned rising = 0; rising < 1u << term->degree; rising++) {
            Term part = {.coefficient = term->coefficient};
            for (int i = 0; i < term->degree; i++)
                if (rising >> i & 1)
                    part.factors[part.degree++] = term->factors[i];
                else
                    part.coefficient = times(part.coefficient, term->factors[i]->low);
            add_term(&risen, part);
        }
    for (const Term *term = risen.terms; term < risen.terms + risen.count; term++) {
        int64_t reach = term->coefficient;
        for (int i = 0; i < term->degree; i++)
            reach = times(reach, plus(term->factors[i]->high, -term->factors[i]->low));
        formula->low = plus(formula->low, term->degree ? least(reach, 0) : reach);
        formula->high = plus(formula->high, term->degree ? most(reach, 0) : reach);
    }
    if (risen.too_large || formula->high > UNBOUNDED / 2 || formula->low < -UNBOUNDED / 2) {
        formula->low = -UNBOUNDED;
        formula->high = UNBOUNDED;
    }
}

/* Factors of one variable move together, which the bounds of each cannot tell. */
static void bound_by_trial(Formula *formula) {
    const int position = formula->newest;
    const SizeVariable *variable = &formula->owner->variables.items[position];
    if (formula->oldest != position || formula->high == UNBOUNDED ||
        variable->high - variable->low > MOST_TRIED || formula->count < 2 ||
        formula->terms[1].degree == 0)
        return;
    formula->low = UNBOUNDED;
    formula->high = -UNBOUNDED;
    for (int64_t tried = variable->low; tried <= variable->high; tried++) {
        const int64_t value = formula_value(formula, &tried, position);
        formula->low = least(formula->low, value);
        formula->high = most(formula->high, value);
    }
}

static Size intern(Sizes *sizes, const Sum *sum) {
    if (sum->count == 0 || sum->terms[0].degree == 0)
        return sum->count ? sum->terms[0].coefficient : 0;
    const size_t bytes = sum->count * sizeof(Term);
    Formula *formula = table_find(&sizes->formulas, sum->terms, bytes);
    if (!formula) {
        formula = NEW(sizes->context, Formula);
        *formula =
            (Formula){sizes, sum->count, .terms = copy_bytes(sizes->context, sum->terms, bytes),
                      .oldest = INT32_MAX};
        for (size_t i = 0; i < sum->count; i++)
            for (int j = 0; j < sum->terms[i].degree; j++) {
                formula->oldest = (int)least(formula->oldest, sum->terms[i].factors[j]->oldest);
                formula->newest = (int)most(formula->newest, sum->terms[i].factors[j]->newest);
            }
        bound_by_terms(formula);
        bound_by_trial(formula);
        *table_slot(sizes->context, &sizes->formulas, sum->terms, bytes) = formula;
    }
    return formula->low == formula->high ? formula->low : formula_size(formula);
}

static Size make_factor(Sizes *sizes, FactorKind kind, Size a, Size b, int64_t low, int64_t high) {
    const int64_t key[] = {kind, a, b};
    const Factor *known = table_find(&sizes->factors, key, sizeof key);
    if (!known) {
        Factor factor = {sizes->factors.count, kind, a, b, saturated(low), saturated(high), 0, 0};
        factor.oldest = (int)(kind == FACTOR_VARIABLE ? a : least(size_oldest(a), size_oldest(b)));
        factor.newest = (int)(kind == FACTOR_VARIABLE ? a : most(size_newest(a), size_newest(b)));
        void *kept = copy_bytes(sizes->context, &factor, sizeof factor);
        known = *table_slot(sizes->context, &sizes->factors, key, sizeof key) = kept;
    }
    return intern(sizes, &(Sum){.count = 1, .terms = {{1, 1, {known}}}});
}

Size size_variable(Sizes *sizes, const char *name, VariableKind kind, int64_t low, int64_t high) {
    const size_t position = sizes->variables.count;
    LIST_PUSH(sizes->context, sizes->variables, (SizeVariable){name, kind, low, high, .size = 0});
    const Size size = make_factor(sizes, FACTOR_VARIABLE, (Size)position, 0, low, high);
    return sizes->variables.items[position].size = sizes->variables.items[position].next = size;
}

Size size_add(Size a, Size b) {
    if (!size_varies(a) && !size_varies(b))
        return plus(a, b);
    Sum sum = {0};
    add_multiple(&sum, a, 1);
    add_multiple(&sum, b, 1);
    return sum.too_large
               ? make_factor(owner_of(a, b), FACTOR_SUM, a, b, plus(size_low(a), size_low(b)),
                             plus(size_high(a), size_high(b)))
               : intern(owner_of(a, b), &sum);
}

Size size_multiply(Size a, Size b) {
    if (!size_varies(a) && !size_varies(b))
        return times(a, b);
    if (!size_varies(b))
        return size_multiply(b, a);
    const Formula *formula = size_formula(b);
    Sum sum = {0};
    for (size_t i = 0; i < formula->count; i++)
        add_product(&sum, a, &formula->terms[i]);
    if (!sum.too_large)
        return intern(formula->owner, &sum);
    const bool positive = size_low(a) >= 0 && size_low(b) >= 0;
    return make_factor(formula->owner, FACTOR_PRODUCT, a, b,
                       positive ? times(size_low(a), size_low(b)) : -UNBOUNDED,
                       positive ? times(size_high(a), size_high(b)) : UNBOUNDED);
}

Size size_subtract(Size a, Size b) {
    return size_add(a, size_multiply(b, -1));
}

bool size_at_most(Size a, Size b) {
    if (size_high(a) <= size_low(b) || size_low(a) > size_high(b))
        return size_high(a) <= size_low(b);
    return size_low(size_subtract(b, a)) >= 0;
}

static Size extreme(FactorKind kind, Size a, Size b) {
    if (size_at_most(a, b) || size_at_most(b, a))
        return size_at_most(a, b) == (kind == FACTOR_MIN) ? a : b;
    int64_t (*const pick)(int64_t, int64_t) = kind == FACTOR_MIN ? least : most;
    return make_factor(owner_of(a, b), kind, size_varies(a) ? a : b, size_varies(a) ? b : a,
                       pick(size_low(a), size_low(b)), pick(size_high(a), size_high(b)));
}

Size size_min(Size a, Size b) {
    return extreme(FACTOR_MIN, a, b);
}

Size size_max(Size a, Size b) {
    return extreme(FACTOR_MAX, a, b);
}

/* The whole times that `divisor` goes into `term`, which may be none. */
static Term divide_term(const Term *term, const Term *divisor) {
    Term quotient = {.coefficient = term->coefficient / divisor->coefficient};
    int found = 0;
    for (int i = 0; i < term->degree; i++)
        if (found < divisor->degree && term->factors[i] == divisor->factors[found])
            found++;
        else
            quotient.factors[quotient.degree++] = term->factors[i];
    return found == divisor->degree ? quotient : (Term){0};
}

Size size_divide(Size a, Size b, Size *rest) {
    *rest = a;
    if (b == 0)
        return 0;
    if (!size_varies(a) && !size_varies(b)) {
        *rest = a % b;
        return a / b;
    }
    const Term divisor = size_varies(b) ? size_formula(b)->terms[0] : (Term){.coefficient = b};
    Sum left = {0}, quotient = {0};
    add_multiple(&left, a, 1);
    for (size_t at = 0; at < left.count && !left.too_large;) {
        Term part = divide_term(&left.terms[at], &divisor);
        add_term(&quotient, part);
        part.coefficient = -part.coefficient;
        add_product(&left, b, &part);
        at += part.coefficient == 0;
    }
    if (left.too_large || quotient.too_large)
        return 0;
    *rest = intern(owner_of(a, b), &left);
    return intern(owner_of(a, b), &quotient);
}

bool size_is_multiple(Size a, Size b) {
    Size rest;
    size_divide(a, b, &rest);
    return rest == 0;
}

static int64_t common_divisor(int64_t a, int64_t b) {
    return b ? common_divisor(b, a % b) : llabs(a);
}

static Size quotient_factor(Size a, Size b) {
    return make_factor(owner_of(a, b), FACTOR_QUOTIENT, a, b, size_low(a) / size_high(b),
                       size_high(a) / size_low(b));
}

/* Whole multiples move out, and (x / 2 + 1) / 2 becomes (x + 2) / 4, so that a size has one
 * spelling whichever layers it went through. */
static Size quotient_by_number(Size a, int64_t divisor) {
    const Formula *formula = size_formula(a);
    Sum whole = {0}, left = {0};
    int64_t common = divisor;
    for (size_t i = 0; i < formula->count; i++) {
        Term term = formula->terms[i];
        const int64_t coefficient = term.coefficient;
        term.coefficient = floor_quotient(coefficient, divisor);
        add_term(&whole, term);
        term.coefficient = coefficient - term.coefficient * divisor;
        add_term(&left, term);
        common = term.degree ? common_divisor(common, term.coefficient) : common;
    }
    Size outside = intern(formula->owner, &whole), inside = intern(formula->owner, &left), rest;
    if (!size_varies(inside))
        return size_add(outside, floor_quotient(inside, divisor));
    if (common > 1)
        return size_add(outside,
                        size_quotient(size_divide(inside, common, &rest), divisor / common));
    const Factor *first = left.terms[0].factors[0];
    const bool is_alone = left.count == 1 || left.terms[1].degree == 0;
    if (is_alone && left.terms[0].degree == 1 && left.terms[0].coefficient == 1 &&
        first->kind == FACTOR_QUOTIENT && !size_varies(first->b)) {
        const int64_t added = left.count > 1 ? times(left.terms[1].coefficient, first->b) : 0;
        return size_add(outside,
                        size_quotient(size_add(first->a, added), times(first->b, divisor)));
    }
    const int64_t borrowed = least(floor_quotient(size_low(inside), divisor), 0);
    inside = size_subtract(inside, times(borrowed, divisor));
    return size_add(size_add(outside, borrowed), quotient_factor(inside, divisor));
}

Size size_quotient(Size a, Size b) {
    Size rest;
    const Size quotient = size_divide(a, b, &rest);
    if (rest == 0)
        return quotient;
    b = size_max(b, 1);
    if (size_varies(b))
        return quotient_factor(a, b);
    return size_varies(a) ? quotient_by_number(a, b) : floor_quotient(a, b);
}
