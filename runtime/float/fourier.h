/* Fast Fourier transforms of rows, by Stockham's method: each pass goes from one half of the
 * workspace to the other, and leaves the terms in order. A vector holds one term of several rows.
 *
 * A real row is transformed as a complex one of half the length, whose spectrum is then untangled.
 * An inverse is a forward transform between two swaps of the real and imaginary parts. */
#ifndef INGOT_FLOAT_FOURIER_H
#define INGOT_FLOAT_FOURIER_H

#include "tile.h"

enum { FOURIER_LARGEST_RADIX = 7 };

typedef struct {
    int rows, length;
    int width;  /* of a term of x: 1 if it is real, else 2 */
    int kept;   /* the terms in a row of y */
    int halved; /* x is real and of even length, and the transform is forward */
    int inverse, parts;
} fourier_f32_parameters;

typedef struct {
    vf32 real, imaginary;
} fourier_term;

INLINE fourier_term fourier_pair(vf32 real, vf32 imaginary) {
    const fourier_term z = {real, imaginary};
    return z;
}

INLINE fourier_term fourier_read(const float *terms, size_t index) {
    terms += index * 2 * VF32_LANES;
    return fourier_pair(vf32_load(terms), vf32_load(terms + VF32_LANES));
}

INLINE void fourier_store(float *terms, size_t index, fourier_term z) {
    terms += index * 2 * VF32_LANES;
    vf32_store(terms, z.real);
    vf32_store(terms + VF32_LANES, z.imaginary);
}

INLINE fourier_term fourier_add(fourier_term a, fourier_term b) {
    return fourier_pair(vf32_add(a.real, b.real), vf32_add(a.imaginary, b.imaginary));
}

INLINE fourier_term fourier_subtract(fourier_term a, fourier_term b) {
    return fourier_pair(vf32_sub(a.real, b.real), vf32_sub(a.imaginary, b.imaginary));
}

/* a + ib */
INLINE fourier_term fourier_add_turned(fourier_term a, fourier_term b) {
    return fourier_pair(vf32_sub(a.real, b.imaginary), vf32_add(a.imaginary, b.real));
}

/* a - ib */
INLINE fourier_term fourier_subtract_turned(fourier_term a, fourier_term b) {
    return fourier_pair(vf32_add(a.real, b.imaginary), vf32_sub(a.imaginary, b.real));
}

INLINE fourier_term fourier_add_scaled(fourier_term sum, fourier_term z, float factor) {
    const vf32 scale = vf32_splat(factor);
    return fourier_pair(vf32_fma(z.real, scale, sum.real),
                        vf32_fma(z.imaginary, scale, sum.imaginary));
}

INLINE fourier_term fourier_rotate(fourier_term z, const float *root) {
    const vf32 cosine = vf32_splat(root[0]), sine = vf32_splat(root[1]);
    return fourier_pair(vf32_sub(vf32_mul(z.real, cosine), vf32_mul(z.imaginary, sine)),
                        vf32_fma(z.real, sine, vf32_mul(z.imaginary, cosine)));
}

/* Terms j and radix - j meet the same cosine and opposite sines. `turn` is the distance between
 * the radix's own roots. */
INLINE void fourier_odd_butterfly(int radix, fourier_term *z, const float *roots, size_t turn) {
    const fourier_term first = z[0];
    fourier_term sums[FOURIER_LARGEST_RADIX], differences[FOURIER_LARGEST_RADIX];
    UNROLL
    for (int j = 1; j <= radix / 2; j++) {
        sums[j] = fourier_add(z[j], z[radix - j]);
        differences[j] = fourier_subtract(z[j], z[radix - j]);
        z[0] = fourier_add(z[0], sums[j]);
    }
    UNROLL
    for (int k = 1; k <= radix / 2; k++) {
        fourier_term even = first, odd = fourier_pair(vf32_zero(), vf32_zero());
        UNROLL
        for (int j = 1; j <= radix / 2; j++) {
            const float *root = roots + (size_t)(j * k % radix) * turn;
            even = fourier_add_scaled(even, sums[j], root[0]);
            odd = fourier_add_scaled(odd, differences[j], root[1]);
        }
        z[k] = fourier_add_turned(even, odd);
        z[radix - k] = fourier_subtract_turned(even, odd);
    }
}

INLINE void fourier_butterfly(int radix, fourier_term *z, const float *roots, size_t turn) {
    if (radix % 2) {
        fourier_odd_butterfly(radix, z, roots, turn);
        return;
    }
    const fourier_term sum = fourier_add(z[0], z[radix / 2]);
    const fourier_term difference = fourier_subtract(z[0], z[radix / 2]);
    if (radix == 2) {
        z[0] = sum;
        z[1] = difference;
        return;
    }
    const fourier_term odd_sum = fourier_add(z[1], z[3]), odd = fourier_subtract(z[1], z[3]);
    z[0] = fourier_add(sum, odd_sum);
    z[1] = fourier_subtract_turned(difference, odd);
    z[2] = fourier_subtract(sum, odd_sum);
    z[3] = fourier_add_turned(difference, odd);
}

/* `count` terms hold `done` interleaved transforms; afterwards they hold `radix` times as many. */
INLINE void fourier_pass(int radix, size_t count, size_t done, const float *roots, size_t root_step,
                         const float *from, float *to) {
    const size_t span = count / (size_t)radix;
    for (size_t first = 0; first < span; first += done)
        for (size_t i = 0; i < done; i++) {
            fourier_term z[FOURIER_LARGEST_RADIX];
            UNROLL
            for (int j = 0; j < radix; j++)
                z[j] = fourier_read(from, first + i + (size_t)j * span);
            fourier_butterfly(radix, z, roots, span * root_step);
            UNROLL
            for (int k = 0; k < radix; k++)
                fourier_store(to, first * (size_t)radix + i + (size_t)k * done,
                              k && first
                                  ? fourier_rotate(z[k], roots + first * (size_t)k * root_step)
                                  : z[k]);
        }
}

/* Returns where the result is. Testing `count` too lets a compiler drop the radices that it lacks.
 */
INLINE float *fourier_passes(size_t count, const float *roots, size_t root_step, float *terms,
                             float *spare) {
    const int leaves_a_two = (count & (0 - count)) % 3 == 2; /* its power of 2 is no power of 4 */
    for (size_t done = 1, radix; done < count; done *= radix) {
        const size_t left = count / done;
        if (count % 4 == 0 && left % 4 == 0)
            fourier_pass(4, count, done, roots, root_step, terms, spare), radix = 4;
        else if (leaves_a_two && left % 2 == 0)
            fourier_pass(2, count, done, roots, root_step, terms, spare), radix = 2;
        else if (count % 3 == 0 && left % 3 == 0)
            fourier_pass(3, count, done, roots, root_step, terms, spare), radix = 3;
        else if (count % 5 == 0 && left % 5 == 0)
            fourier_pass(5, count, done, roots, root_step, terms, spare), radix = 5;
        else if (count % 7 == 0)
            fourier_pass(7, count, done, roots, root_step, terms, spare), radix = 7;
        else
            break;
        float *const result = spare;
        spare = terms;
        terms = result;
    }
    return terms;
}

/* Makes terms 0 to `count` of a real row's spectrum from that of its pairs, in place. */
INLINE void fourier_untangle(size_t count, const float *roots, float *terms) {
    const vf32 half = vf32_splat(0.5f);
    const fourier_term first = fourier_read(terms, 0);
    fourier_store(terms, 0, fourier_pair(vf32_add(first.real, first.imaginary), vf32_zero()));
    fourier_store(terms, count, fourier_pair(vf32_sub(first.real, first.imaginary), vf32_zero()));
    for (size_t k = 1; k <= count / 2; k++) {
        fourier_term a = fourier_read(terms, k), b = fourier_read(terms, count - k);
        a = fourier_pair(vf32_mul(a.real, half), vf32_mul(a.imaginary, half));
        b = fourier_pair(vf32_mul(b.real, half), vf32_neg(vf32_mul(b.imaginary, half)));
        const fourier_term even = fourier_add(a, b);
        const fourier_term odd = fourier_rotate(fourier_subtract(a, b), roots + 2 * k);
        const fourier_term mirror = fourier_add_turned(even, odd);
        fourier_store(terms, count - k, fourier_pair(mirror.real, vf32_neg(mirror.imaginary)));
        fourier_store(terms, k, fourier_subtract_turned(even, odd));
    }
}

INLINE void fourier_read_row(const fourier_f32_parameters *p, size_t count, const float *x,
                             float *terms) {
    const size_t width = p->halved ? 2 : (size_t)p->width, swap = p->inverse ? 1 : 0;
    for (size_t i = 0; i < count; i++) {
        terms[(2 * i + swap) * VF32_LANES] = x[i * width];
        terms[(2 * i + 1 - swap) * VF32_LANES] = width == 2 ? x[i * width + 1] : 0.0f;
    }
}

INLINE void fourier_write_row(const fourier_f32_parameters *p, const float *terms, float *y) {
    const size_t length = (size_t)p->length, swap = p->inverse ? 1 : 0;
    for (size_t k = 0; k < (size_t)p->kept; k++) {
        const int mirrors = p->halved && (size_t)p->kept > length / 2 + 1 && k > length / 2;
        const float *term = terms + (mirrors ? length - k : k) * 2 * VF32_LANES;
        y[2 * k + swap] = term[0];
        y[2 * k + 1 - swap] = mirrors ? -term[VF32_LANES] : term[VF32_LANES];
    }
}

/* `roots` holds e^(-2 pi i k / length) for each k. The workspace is two halves, each with one term
 * more than is transformed. */
KERNEL void fourier_f32(const fourier_f32_parameters *p, const float *x, const float *roots,
                        float *y, void *workspace, int part) {
    const size_t count = (size_t)(p->halved ? p->length / 2 : p->length);
    const int groups = groups_of(VF32_LANES, p->rows);
    const int end = share_start(groups, part + 1, p->parts);
    float *const terms = (float *)workspace, *const spare = terms + (count + 1) * 2 * VF32_LANES;
    for (int group = share_start(groups, part, p->parts); group < end; group++) {
        const size_t first = (size_t)group * VF32_LANES;
        const size_t rows = (size_t)smaller_int(VF32_LANES, p->rows - group * VF32_LANES);
        if (rows < VF32_LANES)
            memset(terms, 0, count * 2 * sizeof(vf32));
        for (size_t row = 0; row < rows; row++)
            fourier_read_row(p, count, x + (first + row) * (size_t)p->length * (size_t)p->width,
                             terms + row);
        float *const result = fourier_passes(count, roots, p->halved ? 4 : 2, terms, spare);
        if (p->halved)
            fourier_untangle(count, roots, result);
        for (size_t row = 0; row < rows; row++)
            fourier_write_row(p, result + row, y + (first + row) * 2 * (size_t)p->kept);
    }
}

#endif
