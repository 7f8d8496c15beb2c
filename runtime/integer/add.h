/* Quantised addition in three roundings. The output may be either input that does not repeat.
 *
 * Every rounding is very nearly the line (a * a_weight + b * b_weight + offset) >> shift. That is
 * computed first, and leaves to the exact code any sum that it brings within `margin` of a step, so
 * all targets give the same bits. */
#ifndef INGOT_INTEGER_ADD_H
#define INGOT_INTEGER_ADD_H

#include "common.h"

/* `offset` includes the margin and the result's zero point, less 128 if that is unsigned. A shift
 * of 0 says that there is no line. */
typedef struct {
    int32_t a_weight, b_weight, offset, shift, margin;
} integer_line;

typedef struct {
    int count, subtract, a_period, b_period;
    int32_t a_zero, b_zero;
    integer_result result;
    integer_line line;
} integer_sum;

/* The scaled sum of two elements. `parameters` is the kernel's. */
typedef int32_t integer_adder(const void *parameters, int32_t a, int32_t b);

#ifdef VI32_LANES
/* The line before its shift, for the vector that starts `offset` elements after `first`. */
INLINE vi32 integer_line_lanes(const integer_sum *p, const void *a, const void *b, int first,
                               int offset) {
    const integer_type type = p->result.type;
    const int8_t *left = (const int8_t *)a + integer_repeated(p->a_period, first) + offset;
    const int8_t *right = (const int8_t *)b + integer_repeated(p->b_period, first) + offset;
    const vi32 sum = vi32_multiply_add(vi32_splat(p->line.offset), integer_load_lanes(type, left),
                                       vi32_splat(p->line.a_weight));
    return vi32_multiply_add(sum, integer_load_lanes(type, right), vi32_splat(p->line.b_weight));
}

INLINE vi32 integer_past_step(const integer_line *line, vi32 sum) {
    return vi32_and(sum, vi32_splat((INT32_C(1) << line->shift) - 1));
}

/* Adds VI8_LANES bytes from `first` on, unless one of them is too near a step. */
INLINE int integer_add_line(const integer_sum *p, const void *a, const void *b, void *y,
                            int first) {
    vi32 sums[4];
    UNROLL
    for (int i = 0; i < 4; i++)
        sums[i] = integer_line_lanes(p, a, b, first, i * VI32_LANES);
    vi32 nearest = integer_past_step(&p->line, sums[0]);
    UNROLL
    for (int i = 1; i < 4; i++)
        nearest = vi32_min(nearest, integer_past_step(&p->line, sums[i]));
    if (vi32_any_less(nearest, vi32_splat(2 * p->line.margin)))
        return 0;
    UNROLL
    for (int i = 0; i < 4; i++)
        sums[i] = vi32_shift_right(sums[i], p->line.shift);
    vi8_store((int8_t *)y + first, vi8_order(integer_clamp_bytes(&p->result, vi8_narrow(sums, 0))));
    return 1;
}
#endif

INLINE void integer_add_span(const integer_sum *p, integer_adder *add, const void *parameters,
                             const void *a, const void *b, void *y, int first, int end) {
    const integer_type type = p->result.type;
    for (int i = first; i < end; i++) {
        const int32_t left = integer_load(type, a, integer_repeated(p->a_period, i));
        const int32_t right = integer_load(type, b, integer_repeated(p->b_period, i));
        const int32_t line =
            scalar_add_i32(scalar_add_i32(p->line.offset, scalar_mul_i32(left, p->line.a_weight)),
                           scalar_mul_i32(right, p->line.b_weight));
        const int32_t fraction = line & ((INT32_C(1) << p->line.shift) - 1);
        if (p->line.shift > 0 && NEARLY_ALWAYS(fraction >= 2 * p->line.margin)) {
            const int32_t sum = (line >> p->line.shift) + integer_lowering(&p->result);
            integer_store(type, y, i, scalar_clamp_i32(sum, p->result.low, p->result.high));
        } else {
            const int32_t sum = add(parameters, left - p->a_zero, right - p->b_zero);
            integer_store(type, y, i, integer_clamp(&p->result, sum));
        }
    }
}

INLINE void integer_add_all(const integer_sum *p, integer_adder *add, const void *parameters,
                            const void *a, const void *b, void *y) {
    int i = 0;
#ifdef VI32_LANES
    for (; p->line.shift > 0 && i + VI8_LANES <= p->count; i += VI8_LANES)
        if (!integer_add_line(p, a, b, y, i))
            integer_add_span(p, add, parameters, a, b, y, i, i + VI8_LANES);
#endif
    integer_add_span(p, add, parameters, a, b, y, i, p->count);
}

typedef struct {
    integer_sum sum;
    int32_t left_shift, a_multiplier, a_shift, b_multiplier, b_shift, multiplier, shift;
    int in_vectors;
} integer_add_double_parameters;

static inline int32_t integer_adder_double(const void *parameters, int32_t a, int32_t b) {
    const integer_add_double_parameters *p = (const integer_add_double_parameters *)parameters;
    a = scalar_rescale_i32(a * (INT32_C(1) << p->left_shift), p->a_multiplier, p->a_shift);
    b = scalar_rescale_i32(b * (INT32_C(1) << p->left_shift), p->b_multiplier, p->b_shift);
    return scalar_rescale_i32(p->sum.subtract ? a - b : a + b, p->multiplier, p->shift);
}

#ifdef VI32_LANES
INLINE vi32 integer_add_operand(const integer_add_double_parameters *p, const void *x, int index,
                                int32_t zero, const vi32_scaling *scaling) {
    const integer_type type = p->sum.result.type;
    const int8_t *const from = (const int8_t *)x + (type == INTEGER_INT16 ? 2 : 1) * index;
    const vi32 centred = vi32_add(integer_load_lanes(type, from), vi32_splat(-zero));
    const vi32 unit = vi32_splat(INT32_C(1) << p->left_shift);
    return vi32_rescale(vi32_multiply_add(vi32_splat(0), centred, unit), scaling);
}

/* integer_adder_double for the vector that starts `offset` elements after `first`. */
INLINE vi32 integer_add_lanes(const integer_add_double_parameters *p, const vi32_scaling *scalings,
                              const void *a, const void *b, int first, int offset) {
    const integer_sum *const s = &p->sum;
    const vi32 left = integer_add_operand(p, a, integer_repeated(s->a_period, first) + offset,
                                          s->a_zero, &scalings[0]);
    const vi32 right = integer_add_operand(p, b, integer_repeated(s->b_period, first) + offset,
                                           s->b_zero, &scalings[1]);
    return vi32_rescale(vi32_multiply_add(left, right, vi32_splat(s->subtract ? -1 : 1)),
                        &scalings[2]);
}

/* Does all the whole vectors, and returns their count of elements. Words have no line. */
INLINE int integer_add_vectors(const integer_add_double_parameters *p, const void *a, const void *b,
                               int8_t *y) {
    const integer_sum *const s = &p->sum;
    vi32_scaling scalings[3];
    integer_scaling_splat(&scalings[0], p->a_multiplier, p->a_shift);
    integer_scaling_splat(&scalings[1], p->b_multiplier, p->b_shift);
    integer_scaling_splat(&scalings[2], p->multiplier, p->shift);
    int i = 0;
    for (; s->result.type == INTEGER_INT16 && i + VI32_LANES <= s->count; i += VI32_LANES)
        integer_store_lanes(&s->result, y + 2 * i, integer_add_lanes(p, scalings, a, b, i, 0));
    for (; s->line.shift > 0 && i + VI8_LANES <= s->count; i += VI8_LANES) {
        if (NEARLY_ALWAYS(integer_add_line(s, a, b, y, i)))
            continue;
        vi32 sums[4];
        for (int v = 0; v < 4; v++) {
            const vi32 sum = integer_line_lanes(s, a, b, i, v * VI32_LANES);
            if (vi32_any_less(integer_past_step(&s->line, sum), vi32_splat(2 * s->line.margin)))
                sums[v] = integer_add_lanes(p, scalings, a, b, i, v * VI32_LANES);
            else
                sums[v] = vi32_add(vi32_shift_right(sum, s->line.shift),
                                   vi32_splat(-integer_signed_zero(&s->result)));
        }
        vi8_store(y + i, vi8_order(integer_narrow(&s->result, sums)));
    }
    return i;
}
#endif

KERNEL void integer_add_double(const integer_add_double_parameters *p, const void *a, const void *b,
                               void *y) {
#ifdef VI32_LANES
    if (p->in_vectors) {
        const int done = integer_add_vectors(p, a, b, (int8_t *)y);
        integer_add_span(&p->sum, integer_adder_double, p, a, b, y, done, p->sum.count);
        return;
    }
#endif
    integer_add_all(&p->sum, integer_adder_double, p, a, b, y);
}

typedef struct {
    integer_sum sum;
    float a_scale, b_scale, output_scale;
} integer_add_float_parameters;

/* The products are volatile so that no compiler fuses them with the sum. */
static inline int32_t integer_adder_float(const void *parameters, int32_t a, int32_t b) {
    const integer_add_float_parameters *p = (const integer_add_float_parameters *)parameters;
    const volatile float left = (float)a * p->a_scale, right = (float)b * p->b_scale;
    const float sum = p->sum.subtract ? left - right : left + right;
    return scalar_saturate_f32(rintf(sum / p->output_scale), INT32_MIN, INT32_MAX);
}

KERNEL void integer_add_float(const integer_add_float_parameters *p, const void *a, const void *b,
                              void *y) {
    integer_add_all(&p->sum, integer_adder_float, p, a, b, y);
}

typedef struct {
    integer_sum sum;
    float a_ratio, b_ratio, offset;
} integer_add_fused_parameters;

/* The products are exact in double. */
static inline int32_t integer_adder_fused(const void *parameters, int32_t a, int32_t b) {
    const integer_add_fused_parameters *p = (const integer_add_fused_parameters *)parameters;
    const float partial = (float)(b * (double)p->b_ratio + p->offset);
    const float sum = (float)(a * (double)p->a_ratio + partial);
    return scalar_saturate_f32(rintf(sum), INT32_MIN, INT32_MAX);
}

KERNEL void integer_add_fused(const integer_add_fused_parameters *p, const void *a, const void *b,
                              void *y) {
    integer_add_all(&p->sum, integer_adder_fused, p, a, b, y);
}

#endif
