/* Pooling over regions of interest, channels last. Whatever the regions hold, reads stay inside the
 * image; one that names a missing image, or is absurdly large, fails. */
#ifndef INGOT_RUNTIME_ALGORITHMS_REGIONS_H
#define INGOT_RUNTIME_ALGORITHMS_REGIONS_H

#include "../scalar_cast.h"

typedef struct {
    int images, height, width, channels;
    int regions, output_height, output_width;
    float scale;
    int sampling_ratio; /* 0 for about one sample per pixel */
    int half_pixel, takes_maximum;
} region_parameters;

#define REGION_SAMPLE_LIMIT 65536

/* A loop with a constant count is vectorised even at -O2. */
enum { REGION_BLOCK = 16 };

/* The two pixels either side of a sample on one axis, and the weight of the second. */
typedef struct {
    int low, high;
    float weight;
} region_sample;

INLINE int region_locate(float at, int size, region_sample *sample) {
    if (!(at >= -1 && at <= (float)size))
        return 0;
    sample->low = (int)scalar_saturate_f32(at, 0, size - 1);
    sample->high = sample->low < size - 1 ? sample->low + 1 : sample->low;
    sample->weight = at > 0 && sample->high > sample->low ? at - (float)sample->low : 0;
    return 1;
}

INLINE float region_larger(float a, float b) {
    return a > b ? a : b;
}

/* ONNX takes the maximum over the weighted corners, not over their sums. */
INLINE void region_add_sample(const region_parameters *p, const float *image, float y, float x,
                              float *bin) {
    region_sample row, column;
    if (!region_locate(y, p->height, &row) || !region_locate(x, p->width, &column)) {
        for (int c = 0; p->takes_maximum && c < p->channels; c++)
            bin[c] = region_larger(bin[c], 0);
        return;
    }
    for (int corner = 0; corner < 4; corner++) {
        size_t pixel = (size_t)(corner & 2 ? row.high : row.low) * p->width +
                       (corner & 1 ? column.high : column.low);
        const float *values = image + pixel * p->channels;
        float weight = (corner & 2 ? row.weight : 1 - row.weight) *
                       (corner & 1 ? column.weight : 1 - column.weight);
        for (int c = 0; c < p->channels; c++)
            bin[c] = p->takes_maximum ? region_larger(bin[c], weight * values[c])
                                      : bin[c] + weight * values[c];
    }
}

/* How a region divides one axis into bins, and each bin into samples. */
typedef struct {
    float start, bin;
    int32_t samples;
} region_axis;

INLINE region_axis region_divide(const region_parameters *p, float from, float to, int bins) {
    float offset = p->half_pixel ? 0.5f : 0;
    region_axis axis;
    axis.start = from * p->scale - offset;
    float length = to * p->scale - offset - axis.start;
    axis.bin = (p->half_pixel ? length : region_larger(length, 1)) / (float)bins;
    axis.samples = p->sampling_ratio > 0
                       ? p->sampling_ratio
                       : scalar_saturate_f32(ceilf(axis.bin), 0, REGION_SAMPLE_LIMIT);
    return axis;
}

INLINE float region_place(const region_axis *axis, int bin, int32_t sample) {
    return axis->start + (float)bin * axis->bin +
           ((float)sample + 0.5f) * axis->bin / (float)axis->samples;
}

/* `boxes` are x1 y1 x2 y2. */
KERNEL int region_align(const region_parameters *p, const float *x, const float *boxes,
                        const int64_t *images, float *y) {
    int bins = p->output_height * p->output_width;
    memset(y, 0, sizeof(float) * p->regions * bins * p->channels);
    for (int region = 0; region < p->regions; region++, boxes += 4) {
        region_axis down = region_divide(p, boxes[1], boxes[3], p->output_height);
        region_axis across = region_divide(p, boxes[0], boxes[2], p->output_width);
        int64_t samples = (int64_t)down.samples * across.samples;
        if (images[region] < 0 || images[region] >= p->images ||
            samples >= (int64_t)REGION_SAMPLE_LIMIT * 256 || down.samples == REGION_SAMPLE_LIMIT ||
            across.samples == REGION_SAMPLE_LIMIT)
            return 1;
        const float *image = x + (size_t)images[region] * p->height * p->width * p->channels;
        for (int bin = 0; bin < bins; bin++, y += p->channels) {
            if (samples == 0)
                continue;
            for (int c = 0; p->takes_maximum && c < p->channels; c++)
                y[c] = -INFINITY;
            for (int32_t i = 0; i < down.samples; i++)
                for (int32_t j = 0; j < across.samples; j++)
                    region_add_sample(p, image, region_place(&down, bin / p->output_width, i),
                                      region_place(&across, bin % p->output_width, j), y);
            for (int c = 0; !p->takes_maximum && c < p->channels; c++)
                y[c] /= (float)samples;
        }
    }
    return 0;
}

/* The pixels from range[0] up to range[1] that one bin covers on an axis. */
INLINE void region_cover(float from, float to, int bin, int bins, int size, int *range) {
    float start = roundf(from), step = region_larger(roundf(to) - start + 1, 1) / (float)bins;
    range[0] = (int)scalar_saturate_f32(floorf((float)bin * step) + start, 0, size);
    range[1] = (int)scalar_saturate_f32(ceilf((float)(bin + 1) * step) + start, 0, size);
}

INLINE void region_keep_larger(float *restrict bin, const float *restrict pixel, int channels) {
    int c = 0;
    for (; c + REGION_BLOCK <= channels; c += REGION_BLOCK)
        for (int i = 0; i < REGION_BLOCK; i++)
            bin[c + i] = region_larger(bin[c + i], pixel[c + i]);
    for (; c < channels; c++)
        bin[c] = region_larger(bin[c], pixel[c]);
}

KERNEL int region_maximum(const region_parameters *p, const float *x, const float *boxes,
                          const int64_t *images, float *y) {
    int bins = p->output_height * p->output_width;
    memset(y, 0, sizeof(float) * p->regions * bins * p->channels);
    for (int region = 0; region < p->regions; region++, boxes += 4) {
        if (images[region] < 0 || images[region] >= p->images)
            return 1;
        for (int bin = 0; bin < bins; bin++, y += p->channels) {
            int rows[2], columns[2];
            region_cover(boxes[1] * p->scale, boxes[3] * p->scale, bin / p->output_width,
                         p->output_height, p->height, rows);
            region_cover(boxes[0] * p->scale, boxes[2] * p->scale, bin % p->output_width,
                         p->output_width, p->width, columns);
            for (int i = rows[0]; i < rows[1]; i++)
                for (int j = columns[0]; j < columns[1]; j++) {
                    const float *pixel =
                        x + (((size_t)images[region] * p->height + i) * p->width + j) * p->channels;
                    if (i == rows[0] && j == columns[0])
                        memcpy(y, pixel, sizeof(float) * p->channels);
                    else
                        region_keep_larger(y, pixel, p->channels);
                }
        }
    }
    return 0;
}

#endif
