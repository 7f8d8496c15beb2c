/* Convolution on AMX, whose rows must lie evenly apart. A patch of the input is copied between its
 * padding, and its lines are dealt out to as many planes as the stride. The windows of all its
 * outputs then follow each other evenly, but for a few at the end of each line, whose sums are
 * dropped. Each kernel has the parameters of the `plain` one that it runs where there is no AMX. */
#if !defined(INGOT_HALF_AMX_CONV_H) && defined(HAVE_AMX) && defined(VHALF_LANES)
#define INGOT_HALF_AMX_CONV_H

#include "amx_block.h"

typedef struct {
    int height, width; /* in outputs; one that is narrower than the result is one line high */
    int step;          /* even, and a divisor of the depth of a tap, or of a line of joined taps */
} amx_patch;

INLINE int amx_span(const window_axis *axis, int outputs) {
    return (outputs - 1) * axis->stride + (axis->kernel - 1) * axis->dilation + 1;
}

/* Copies `count` pixels of a line from `left` on. A NULL line is padding. */
INLINE void amx_copy_line(uint16_t *to, const uint16_t *line, const conv_f32_parameters *p,
                          int left, int count) {
    const size_t depth = p->depth;
    const int first = line ? smaller_int(larger_int(0, -left), count) : count;
    const int end = larger_int(first, smaller_int(count, p->window.across.input - left));
    half_clear(to, first * depth);
    if (first < end && p->x_stride == depth)
        half_copy(to + first * depth, line + (left + first) * depth, (end - first) * depth);
    for (int i = first; p->x_stride != depth && i < end; i++)
        half_copy(to + i * depth, line + (left + i) * p->x_stride, depth);
    half_clear(to + end * depth, (count - end) * depth);
}

INLINE void amx_copy_patch(uint16_t *to, const uint16_t *image, const conv_f32_parameters *p,
                           const amx_walk *walk, int top, int left, int height, int width) {
    const window_axis *down = &p->window.down, *across = &p->window.across;
    for (int i = 0; i < amx_span(down, height); i += down->kernel == 1 ? down->stride : 1) {
        const int at = window_position(down, top, 0) + i;
        amx_copy_line(
            to + i % down->stride * walk->plane_stride + i / down->stride * walk->line_stride,
            window_holds(down, at) ? image + (size_t)at * across->input * p->x_stride : NULL, p,
            window_position(across, left, 0), amx_span(across, width));
    }
}

SHARED void amx_convolve(const conv_f32_parameters *p, const amx_patch *patch, const uint16_t *x,
                         const uint16_t *panels, const uint16_t *bias, const uint16_t *residual,
                         uint16_t *y, uint16_t *workspace, int part) {
    const window_axis *down = &p->window.down, *across = &p->window.across;
    const int width = smaller_int(patch->width, across->output);
    const int pitch = groups_of(across->stride, amx_span(across, width));
    const int taps = across->dilation == 1 ? 1 : across->kernel;
    const size_t row_stride = (size_t)across->stride * p->depth, line_stride = pitch * row_stride;
    const amx_walk walk = {
        .lines = down->kernel,
        .taps = taps,
        .steps = across->kernel / taps * p->depth / patch->step,
        .step = patch->step,
        .dilation = down->dilation,
        .planes = down->stride,
        .row_stride = row_stride,
        .tap_stride = (size_t)across->dilation * p->depth,
        .line_stride = line_stride,
        .plane_stride = groups_of(down->stride, amx_span(down, patch->height)) * line_stride,
    };
    const amx_ending ending = {
        .activation = p->activation,
        .residual_stride = p->residual_stride,
        .y_stride = p->y_stride,
        .columns = p->columns,
        .has_residual = residual != NULL,
        .pitch = pitch,
        .real = width,
    };
    const int panel_width = p->tile.vectors * VHALF_LANES;
    const size_t padded = (size_t)groups_of(panel_width, p->columns) * panel_width;
    const size_t depth = (size_t)down->kernel * across->kernel * p->depth;
    const int blocks = groups_of(AMX_BLOCK, p->columns),
              sideways = groups_of(width, across->output);
    const int patches = groups_of(patch->height, down->output) * sideways;
    const int items = p->window.images * patches * p->groups * blocks;
    const int start = share_start(items, part, p->parts);
    const int end = share_start(items, part + 1, p->parts);
    float buffer[AMX_BUFFER];
    amx_queue queue = amx_empty_queue(buffer);
    amx_begin(patch->step);
    for (int item = start; item < end; item++) {
        const int column = item % blocks * AMX_BLOCK, group = item / blocks % p->groups;
        const int index = item / blocks / p->groups % patches;
        const size_t image = item / blocks / p->groups / patches;
        const int top = index / sideways * patch->height, left = index % sideways * width;
        const int height = smaller_int(patch->height, down->output - top);
        const int rows = (height - 1) * pitch + smaller_int(width, across->output - left);
        const size_t pixel = (image * down->output + top) * across->output + left;
        const size_t channel = (size_t)group * p->columns + column;
        const amx_place place = {bias,
                                 residual,
                                 y,
                                 group * padded + column,
                                 pixel * p->residual_stride + channel,
                                 pixel * p->y_stride + channel};
        amx_weights weights =
            amx_weights_at(panels + group * padded * depth, panel_width, depth, column, p->columns);
        if (item == start || column == 0)
            amx_copy_patch(workspace,
                           x + image * down->input * across->input * p->x_stride + group * p->depth,
                           p, &walk, top, left, height, width);
        if (item - start < p->groups * blocks || item == end - 1)
            amx_fetch_next(&weights, depth, patch->step, rows);
        amx_multiply(&walk, workspace, rows, 0, weights, place, &ending, &queue);
    }
    amx_finish(&ending, &queue, AMX_BLOCK);
    AMX_RELEASE();
}

typedef struct {
    conv_f32_parameters plain;
    amx_patch patch;
} amx_conv_parameters;

KERNEL void amx_conv(const amx_conv_parameters *p, const uint16_t *x, const uint16_t *weights,
                     const uint16_t *bias, const uint16_t *residual, const uint16_t *zeros,
                     uint16_t *y, void *workspace, int part, int has_amx) {
    if (has_amx)
        amx_convolve(&p->plain, &p->patch, x, weights, bias, residual, y, workspace, part);
    else
        half_conv_unchecked(&p->plain, x, weights, bias, residual, zeros, y, part);
}

/* Its input is one plane. */
typedef struct {
    shallow_conv_f32_parameters plain;
    amx_patch patch;
} amx_shallow_conv_parameters;

KERNEL void amx_shallow_conv(const amx_shallow_conv_parameters *p, const uint16_t *x,
                             const uint16_t *weights, const uint16_t *bias,
                             const uint16_t *residual, const int32_t *offsets, uint16_t *y,
                             void *workspace, int part, int has_amx) {
    const conv_f32_parameters conv = {
        .window = p->plain.window,
        .groups = 1,
        .depth = p->plain.depth,
        .columns = p->plain.columns,
        .x_stride = p->plain.depth,
        .residual_stride = p->plain.residual_stride,
        .y_stride = p->plain.y_stride,
        .tile = p->plain.tile,
        .parts = p->plain.parts,
        .activation = p->plain.activation,
    };
    if (has_amx)
        amx_convolve(&conv, &p->patch, x, weights, bias, residual, y, workspace, part);
    else
        half_shallow_conv_unchecked(&p->plain, x, weights, bias, residual, offsets, y, workspace,
                                    part);
}

/* From [images planes pixels] to [images pixels planes]. */
typedef struct {
    size_t images, pixels;
    int planes;
} half_interleave_parameters;

#define MOST_INTERLEAVED 4

/* Converts a channels-first picture, so that the taps of a line lie end to end. */
KERNEL void half_interleave(const half_interleave_parameters *p, const float *x, uint16_t *y) {
    uint16_t order[MOST_INTERLEAVED * VHALF_LANES];
    for (int i = 0; i < MOST_INTERLEAVED * VHALF_LANES; i++)
        order[i] = (uint16_t)(i % p->planes * VHALF_LANES + i / p->planes);
    for (size_t image = 0; image < p->images; image++, x += p->planes * p->pixels)
        for (size_t i = 0; i < p->pixels; i += VHALF_LANES) {
            const int count = p->pixels % VHALF_LANES && p->pixels - i < VHALF_LANES
                                  ? (int)(p->pixels - i)
                                  : VHALF_LANES;
            vhalf planes[MOST_INTERLEAVED];
            UNROLL
            for (int c = 0; c < MOST_INTERLEAVED; c++)
                planes[c] =
                    c < p->planes ? vf32_load_up_to(x + c * p->pixels + i, count) : vf32_zero();
            vhalf_store_in_order(y, planes, order, count * p->planes);
            y += count * p->planes;
        }
}

#endif
