/* Matrix products on AMX, alone or around a depthwise layer. Each kernel has the parameters of the
 * `plain` one that it runs where there is no AMX. Their panels are padded to whole steps. */
#if !defined(INGOT_HALF_AMX_MATMUL_H) && defined(HAVE_AMX) && defined(VHALF_LANES)
#define INGOT_HALF_AMX_MATMUL_H

#include "amx_block.h"
#include "wide.h"

INLINE amx_walk amx_along_rows(int depth, size_t stride) {
    const amx_walk walk = {1, 1, groups_of(AMX_BLOCK, depth), AMX_BLOCK, 1, 1, stride, 0, 0, 0};
    return walk;
}

/* Pads each row with zeros to whole steps, since what follows it might be infinite. */
INLINE void amx_copy_rows(uint16_t *to, const uint16_t *from, size_t stride, int rows, int depth) {
    for (int row = 0; row < rows; row++, to += amx_whole_blocks(depth))
        half_copy_padded(to, from + row * stride, depth);
}

/* Makes one panel of 32 columns from any strided matrix. */
SHARED void amx_pack(uint16_t *panel, const uint16_t *b, size_t row_stride, size_t column_stride,
                     int depth, int columns) {
    const size_t filled = half_whole_steps(depth);
    half_pack_panel(panel, AMX_BLOCK, b, row_stride, column_stride, depth, columns);
    memset(panel + filled * AMX_BLOCK, 0, (amx_whole_blocks(depth) - filled) * 2 * AMX_BLOCK);
}

/* The workspace holds a panel if `packs`, and then a band of rows if they must be copied. */
SHARED void amx_product(const matmul_f32_parameters *p, int band_rows, const uint16_t *a,
                        const uint16_t *b, amx_place place, int in_float32, uint16_t *workspace,
                        int fetches, int part, int parts) {
    const size_t depth = amx_whole_blocks(p->depth);
    const int copies = p->depth % AMX_BLOCK || p->rows < AMX_BLOCK;
    const int panels = groups_of(AMX_BLOCK, p->columns), bands = groups_of(band_rows, p->rows);
    const int items = p->batches[0] * p->batches[1] * p->batches[2] * bands * panels;
    const int start = share_start(items, part, parts), end = share_start(items, part + 1, parts);
    const amx_walk walk = amx_along_rows(p->depth, copies ? depth : p->a_stride);
    const amx_ending ending = {
        .activation = p->activation,
        .residual_stride = p->residual_stride,
        .y_stride = p->y_stride,
        .columns = p->columns,
        .has_residual = place.residual != NULL,
        .in_float32 = in_float32,
    };
    float buffer[AMX_BUFFER];
    amx_queue queue = amx_empty_queue(buffer);
    for (int item = start; item < end; item++) {
        const int batch = item / panels / bands, first = item / panels % bands * band_rows;
        const int column = item % panels * AMX_BLOCK,
                  rows = smaller_int(band_rows, p->rows - first);
        const size_t row = (size_t)batch * p->rows + first;
        const uint16_t *x = a + batch_offset(&p->a, p->batches, batch) + first * p->a_stride;
        const uint16_t *matrix = b + batch_offset(&p->b, p->batches, batch);
        amx_weights weights;
        if (copies) {
            uint16_t *band = workspace + (p->packs ? depth * AMX_BLOCK : 0);
            if (item == start || column == 0)
                amx_copy_rows(band, x, p->a_stride, rows, p->depth);
            x = band;
        }
        if (p->packs) {
            const int columns = smaller_int(AMX_BLOCK, p->columns - column);
            amx_pack(workspace, matrix + column * p->b_column_stride, p->b_row_stride,
                     p->b_column_stride, p->depth, columns);
            weights = amx_weights_at(workspace, AMX_BLOCK, depth, 0, columns);
        } else {
            weights = amx_weights_at(matrix, (int)p->b_row_stride, depth, column, p->columns);
            if (fetches && (item - start < panels || item == end - 1))
                amx_fetch_next(&weights, depth, AMX_BLOCK, rows);
        }
        place.bias_at = column;
        place.residual_at = row * p->residual_stride + column;
        place.y_at = row * p->y_stride + column;
        amx_multiply(&walk, x, rows, !copies, weights, place, &ending, &queue);
    }
    amx_finish(&ending, &queue, AMX_BLOCK);
}

typedef struct {
    matmul_f32_parameters plain;
    int band_rows; /* whole blocks, which stay in the cache while the panels pass by */
} amx_matmul_parameters;

KERNEL void amx_matmul(const amx_matmul_parameters *p, const uint16_t *a, const uint16_t *b,
                       const uint16_t *bias, const uint16_t *residual, uint16_t *y, void *workspace,
                       int part, int has_amx) {
    if (!has_amx) {
        half_matmul_unchecked(&p->plain, a, b, bias, residual, y, workspace, part);
        return;
    }
    amx_begin(AMX_BLOCK);
    amx_product(&p->plain, p->band_rows, a, b, (amx_place){bias, residual, y, 0, 0, 0}, 0,
                workspace, 1, part, p->plain.parts);
    AMX_RELEASE();
}

KERNEL void amx_matmul_wide(const amx_matmul_parameters *p, const uint16_t *a, const uint16_t *b,
                            const float *bias, const float *residual, float *y, void *workspace,
                            int part, int has_amx) {
    if (!has_amx) {
        wide_product(&p->plain, a, b, bias, residual, y, part);
        return;
    }
    amx_begin(AMX_BLOCK);
    amx_product(&p->plain, p->band_rows, a, b, (amx_place){bias, residual, y, 0, 0, 0}, 1,
                workspace, 1, part, p->plain.parts);
    AMX_RELEASE();
}

INLINE void amx_pointwise(const matmul_f32_parameters *p, int band_rows, const uint16_t *a,
                          const uint16_t *b, const uint16_t *bias, const uint16_t *residual,
                          uint16_t *y, uint16_t *workspace, int has_amx) {
    if (has_amx)
        amx_product(p, band_rows, a, b, (amx_place){bias, residual, y, 0, 0, 0}, 0, workspace, 0, 0,
                    1);
    else
        half_matmul_unchecked(p, a, b, bias, residual, y, NULL, 0);
}

typedef struct {
    bottleneck_f32_parameters plain;
    int band_rows;
    size_t band; /* where in the workspace rows are copied to */
} amx_bottleneck_parameters;

KERNEL void amx_bottleneck(const amx_bottleneck_parameters *p, const uint16_t *x,
                           const uint16_t *expand_weights, const uint16_t *expand_bias,
                           const uint16_t *residual, const uint16_t *depthwise_weights,
                           const uint16_t *project_weights, const uint16_t *project_bias,
                           uint16_t *y, void *workspace, int part, int has_amx) {
    const matmul_f32_parameters *expand = &p->plain.expand, *project = &p->plain.project;
    const depthwise_f32_parameters *middle = &p->plain.depthwise;
    const window_axis *down = &middle->window.down, *across = &middle->window.across;
    const size_t x_line = across->input * (expand->rows ? expand->a_stride : middle->x_stride);
    const size_t ring_line = (size_t)across->input * middle->channels;
    uint16_t *ring = workspace, *filtered = ring + middle->ring_rows * ring_line;
    const int lines = middle->window.images * down->output;
    const int end = share_start(lines, part + 1, p->plain.parts);
    int expanded = 0;
    if (has_amx)
        amx_begin(AMX_BLOCK);
    for (int line = share_start(lines, part, p->plain.parts); line < end; line++) {
        const int row = line % down->output;
        const int bottom =
            smaller_int(window_position(down, row, down->kernel - 1) + 1, down->input);
        const uint16_t *image = x + (size_t)(line / down->output) * down->input * x_line;
        const size_t pixel = (size_t)line * across->output;
        expanded = larger_int(row > 0 ? expanded : 0, window_position(down, row, 0));
        for (; expand->rows && expanded < bottom; expanded++)
            amx_pointwise(expand, p->band_rows, image + expanded * x_line, expand_weights,
                          expand_bias, NULL, ring + expanded % middle->ring_rows * ring_line,
                          ring + p->band, has_amx);
        half_depthwise_row(middle, expand->rows ? ring : image, depthwise_weights,
                           project->rows ? filtered : y + pixel * middle->y_stride, row);
        if (project->rows)
            amx_pointwise(project, p->band_rows, filtered, project_weights, project_bias,
                          half_optional_at(residual, pixel * project->residual_stride),
                          y + pixel * project->y_stride, ring + p->band, has_amx);
    }
    if (has_amx)
        AMX_RELEASE();
}

#endif
