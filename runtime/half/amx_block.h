/* The heart of the kernels for AMX: a block of 32 by 32 sums, in four of its registers. Two more
 * hold rows of the input, and two a panel's weights, which lie just as vdpbf16ps reads them.
 *
 * A block's sums wait in memory, and the vector unit finishes them a few rows at a time while the
 * matrix unit sums the next block. */
#if !defined(INGOT_HALF_AMX_BLOCK_H) && defined(HAVE_AMX) && defined(VHALF_LANES)
#define INGOT_HALF_AMX_BLOCK_H

#include "activation.h"
#include "tile.h"

/* A block's rows and columns, and the most depth that a step takes. */
#define AMX_BLOCK 32
#define AMX_HALF 16

INLINE size_t amx_whole_blocks(int count) {
    return (size_t)groups_of(AMX_BLOCK, count) * AMX_BLOCK;
}

/* For steps of an even depth. */
INLINE void amx_begin(int step) {
    amx_shape(AMX_HALF, 2 * step);
}

/* Where a sum's inputs lie: in `lines` of `taps`, each of `steps` adjacent steps. Line i is number
 * i * dilation of the image, whose lines are dealt out to `planes`. */
typedef struct {
    int lines, taps, steps, step, dilation, planes;
    size_t row_stride, tap_stride, line_stride, plane_stride;
} amx_walk;

/* Up to 32 columns of weights, in two halves. */
typedef struct {
    const uint16_t *left, *right;
    size_t width; /* of their panels */
    int columns;
    uintptr_t ahead, end; /* what is still to prefetch */
    int prefetch;         /* lines at each step */
} amx_weights;

/* What happens to all the sums of a product. Of each `pitch` rows only the first `real` count.
 * With a pitch of 0, all do. */
typedef struct {
    float_activation activation;
    size_t residual_stride, y_stride;
    int columns, has_residual, pitch, real;
    int in_float32; /* are the bias, the residual and the result */
} amx_ending;

/* The rows of a block that wait, and where the next one goes. */
typedef struct {
    float *buffer;
    int row, end, position, columns;
    size_t residual_at, y_at;
    const void *residual;
    void *y;
    vhalf bias[2];
} amx_queue;

#define AMX_BUFFER (AMX_BLOCK * AMX_BLOCK + VF32_LANES)

INLINE amx_queue amx_empty_queue(float *buffer) {
    const amx_queue queue = {.buffer = buffer + (0 - (uintptr_t)buffer) % CACHE_LINE / 4};
    return queue;
}

/* Up to a vector of the bias or the residual. */
INLINE vhalf amx_addend(const amx_ending *ending, const void *tensor, size_t at, int count) {
    return ending->in_float32 ? vf32_load_up_to((const float *)tensor + at, count)
                              : vhalf_load_up_to((const uint16_t *)tensor + at, count);
}

INLINE void amx_finish_row(int count, int columns, const amx_ending *ending, amx_queue *queue) {
    const float *from = queue->buffer + queue->row * AMX_BLOCK;
    const int counts[2] = {smaller_int(columns, AMX_HALF), columns - AMX_HALF};
    vhalf sums[2];
    EACH_VECTOR sums[i] = vhalf_add(vf32_load(from + i * AMX_HALF), queue->bias[i]);
    if (ending->has_residual)
        EACH_VECTOR sums[i] =
            vhalf_add(sums[i], amx_addend(ending, queue->residual,
                                          queue->residual_at + i * AMX_HALF, counts[i]));
    half_apply_bounds(&ending->activation, sums, count);
    if (is_curve(&ending->activation))
        half_apply_curve_each(&ending->activation, sums, count);
    if (ending->in_float32)
        EACH_VECTOR vf32_store_up_to((float *)queue->y + queue->y_at + i * AMX_HALF, sums[i],
                                     counts[i]);
    else if (count == 1)
        vhalf_store_up_to((uint16_t *)queue->y + queue->y_at, sums[0], columns);
    else
        vhalf_store_two((uint16_t *)queue->y + queue->y_at, sums[0], sums[1], columns);
}

INLINE void amx_finish_rows(int columns, const amx_ending *ending, amx_queue *queue, int end) {
    for (; queue->row < end; queue->row++) {
        if (!ending->pitch || queue->position < ending->real) {
            if (columns > AMX_HALF)
                amx_finish_row(2, columns, ending, queue);
            else
                amx_finish_row(1, columns, ending, queue);
            queue->y_at += ending->y_stride;
            queue->residual_at += ending->residual_stride;
        }
        if (ending->pitch && ++queue->position == ending->pitch)
            queue->position = 0;
    }
}

/* Finishes up to `most` of the rows that wait. */
SHARED void amx_finish(const amx_ending *ending, amx_queue *queue, int most) {
    const int end = smaller_int(queue->row + most, queue->end), rest = ending->columns % AMX_BLOCK;
    if (rest && (ending->columns < AMX_BLOCK || queue->columns < AMX_BLOCK))
        amx_finish_rows(rest, ending, queue, end);
    else
        amx_finish_rows(AMX_BLOCK, ending, queue, end);
}

/* Sums the block whose first row is at x. Unless it is `tall`, it has only 16 rows. */
INLINE void amx_sum(const amx_walk *walk, const uint16_t *x, int tall, amx_weights *weights,
                    const amx_ending *ending, amx_queue *queue) {
    const size_t x_bytes = 2 * walk->row_stride, weight_bytes = 4 * weights->width;
    const int wide = weights->columns > AMX_HALF;
    const int share = groups_of(walk->lines * walk->taps * walk->steps, AMX_BLOCK);
    size_t at = 0;
    AMX_ZERO(0);
    AMX_ZERO(1);
    AMX_ZERO(2);
    AMX_ZERO(3);
    for (int line = 0; line < walk->lines * walk->dilation; line += walk->dilation) {
        const uint16_t *tap =
            x + line % walk->planes * walk->plane_stride + line / walk->planes * walk->line_stride;
        for (int j = 0; j < walk->taps; j++)
            for (int k = 0; k < walk->steps; k++, at += walk->step * weights->width) {
                const uint16_t *top = tap + j * walk->tap_stride + k * walk->step;
                AMX_READ(4, top, x_bytes);
                AMX_READ(6, weights->left + at, weight_bytes);
                AMX_DOT(0, 4, 6);
                if (wide) {
                    AMX_READ(7, weights->right + at, weight_bytes);
                    AMX_DOT(1, 4, 7);
                }
                if (tall) {
                    AMX_READ(5, top + AMX_HALF * walk->row_stride, x_bytes);
                    AMX_DOT(2, 5, 6);
                    if (wide)
                        AMX_DOT(3, 5, 7);
                }
                if (weights->ahead < weights->end)
                    for (int i = 0; i < weights->prefetch; i++, weights->ahead += CACHE_LINE)
                        PREFETCH(weights->ahead);
                if (queue)
                    amx_finish(ending, queue, share);
            }
    }
}

INLINE void amx_write_sums(float *to, size_t stride, int tall, int wide) {
    AMX_WRITE(0, to, 4 * stride);
    if (wide)
        AMX_WRITE(1, to + AMX_HALF, 4 * stride);
    if (tall)
        AMX_WRITE(2, to + AMX_HALF * stride, 4 * stride);
    if (tall && wide)
        AMX_WRITE(3, to + AMX_HALF * stride + AMX_HALF, 4 * stride);
}

/* The weights from `column` on, in panels that are `width` wide and `depth` deep. */
INLINE amx_weights amx_weights_at(const uint16_t *panels, int width, size_t depth, int column,
                                  int columns) {
    const int count = smaller_int(AMX_BLOCK, columns - column);
    const int second = count > AMX_HALF ? column + AMX_HALF : column;
    const amx_weights weights = {
        .left = panels + (column - column % width) * depth + column % width * HALF_STEP,
        .right = panels + (second - second % width) * depth + second % width * HALF_STEP,
        .width = width,
        .columns = count,
        .ahead = (uintptr_t)panels + 2 * depth * (column + larger_int(width, AMX_BLOCK)),
    };
    return weights;
}

/* Spreads the fetching of the weights that follow over the steps of `rows` rows. What lies past the
 * last panel is usually the next layer's first. */
INLINE void amx_fetch_next(amx_weights *weights, size_t depth, int step, int rows) {
    weights->end = weights->ahead + 2 * depth * AMX_BLOCK;
    weights->prefetch = groups_of(groups_of(AMX_BLOCK, rows), step);
}

/* The bias, residual and result of a product, and where a block's first column lies in each. */
typedef struct {
    const void *bias, *residual;
    void *y;
    size_t bias_at, residual_at, y_at;
} amx_place;

/* Multiplies `rows` rows, and leaves the last of them in the queue. Where `steps_back`, no row past
 * the last is read, but up to 15 before the first may be. The bias is padded to whole vectors. */
INLINE void amx_multiply(const amx_walk *walk, const uint16_t *x, int rows, int steps_back,
                         amx_weights weights, amx_place place, const amx_ending *ending,
                         amx_queue *queue) {
    const int wide = weights.columns > AMX_HALF;
    for (int row = 0; row < rows; row += AMX_BLOCK) {
        const int count = smaller_int(AMX_BLOCK, rows - row), tall = count > AMX_HALF;
        const int back = steps_back ? (tall ? AMX_BLOCK : AMX_HALF) - count : 0;
        amx_sum(walk, x + (row - back) * (ptrdiff_t)walk->row_stride, tall, &weights, ending,
                queue);
        amx_write_sums(queue->buffer, AMX_BLOCK, tall, wide);
        queue->row = back;
        queue->end = back + count;
        if (row == 0) {
            UNROLL
            for (int i = 0; i < 2; i++)
                queue->bias[i] =
                    place.bias && i <= wide
                        ? amx_addend(ending, place.bias, place.bias_at + i * AMX_HALF, AMX_HALF)
                        : vhalf_zero();
            queue->residual = place.residual;
            queue->y = place.y;
            queue->columns = weights.columns;
            queue->residual_at = place.residual_at;
            queue->y_at = place.y_at;
            queue->position = 0;
        }
    }
}

#endif
