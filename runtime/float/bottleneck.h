/* A depthwise convolution with the pointwise ones before and after it, a row at a time, so that the
 * wide tensors between them never leave the cache. Either neighbour may be absent: it then has no
 * rows. The workspace holds a ring of the depthwise layer's input rows, then one of its output
 * rows.
 */
#ifndef INGOT_FLOAT_BOTTLENECK_H
#define INGOT_FLOAT_BOTTLENECK_H

#include "depthwise.h"
#include "matmul.h"

typedef struct {
    matmul_f32_parameters expand;
    depthwise_f32_parameters depthwise;
    matmul_f32_parameters project;
    int parts;
} bottleneck_f32_parameters;

KERNEL void bottleneck_f32(const bottleneck_f32_parameters *p, const float *x,
                           const float *expand_weights, const float *expand_bias,
                           const float *residual, const float *depthwise_weights,
                           const float *project_weights, const float *project_bias, float *y,
                           void *workspace, int part) {
    const depthwise_f32_parameters *middle = &p->depthwise;
    const window_axis *down = &middle->window.down, *across = &middle->window.across;
    const size_t x_line = across->input * (p->expand.rows ? p->expand.a_stride : middle->x_stride);
    const size_t ring_line = (size_t)across->input * middle->channels;
    float *ring = workspace, *band = ring + middle->ring_rows * ring_line;
    const int lines = middle->window.images * down->output;
    const int end = share_start(lines, part + 1, p->parts);
    int expanded = 0; /* input rows above this one are done, or not needed */
    for (int line = share_start(lines, part, p->parts); line < end; line++) {
        const int row = line % down->output, top = window_position(down, row, 0);
        const int bottom =
            smaller_int(window_position(down, row, down->kernel - 1) + 1, down->input);
        const float *image = x + (size_t)(line / down->output) * down->input * x_line;
        const size_t pixel = (size_t)line * across->output;
        expanded = larger_int(row > 0 ? expanded : 0, top);
        for (; p->expand.rows && expanded < bottom; expanded++)
            matmul_f32(&p->expand, image + expanded * x_line, expand_weights, expand_bias, NULL,
                       ring + expanded % middle->ring_rows * ring_line, NULL, 0);
        depthwise_row(middle, p->expand.rows ? ring : image, depthwise_weights,
                      p->project.rows ? band : y + pixel * middle->y_stride, row);
        if (p->project.rows)
            matmul_f32(&p->project, band, project_weights, project_bias,
                       optional_at(residual, pixel * p->project.residual_stride),
                       y + pixel * p->project.y_stride, NULL, 0);
    }
}

#endif
