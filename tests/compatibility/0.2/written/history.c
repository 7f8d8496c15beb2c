/* The model "history", compiled by ingot for the target portable. Do not edit.
 *
 * In order: the interface, as in the header; the kernels that it uses; a function for each
 * workload; the weights; and the entry points. Start reading at history_run, at the end. */
#ifndef HISTORY_INTERFACE
#define HISTORY_INTERFACE

#include <stddef.h>
#include <stdint.h>

#ifndef INGOT_OK
#define INGOT_OK 0
#define INGOT_UNSUPPORTED_CPU 1
#define INGOT_BAD_WEIGHTS 2
#define INGOT_OUT_OF_RANGE 3
#endif

/* size_0: "N", which each call chooses */
#define HISTORY_SIZE_0_MIN 1
#define HISTORY_SIZE_0_MAX 3

/* size_1: "P", which the state keeps */
#define HISTORY_SIZE_1_MIN 0
#define HISTORY_SIZE_1_MAX 4

/* input: "x", float32 [N 2] */
#define HISTORY_INPUT_0_COUNT 6
#define HISTORY_INPUT_0_BYTES 24
#define HISTORY_INPUT_0_RANK 2
#define HISTORY_INPUT_0_DIM_0 3
#define HISTORY_INPUT_0_DIM_1 2

/* output: "y", float32 [1 2] */
#define HISTORY_OUTPUT_0_COUNT 2
#define HISTORY_OUTPUT_0_BYTES 8
#define HISTORY_OUTPUT_0_RANK 2
#define HISTORY_OUTPUT_0_DIM_0 1
#define HISTORY_OUTPUT_0_DIM_1 2

#define HISTORY_WORKLOAD_COUNT 4

/* With its inputs, its outputs and a small stack, the model uses only these two. */
#define HISTORY_STATE_SIZE 40
#define HISTORY_SCRATCH_SIZE 24

/* All of that but the stack. */
#define HISTORY_RAM_SIZE 104

/* What lasts between calls. It may be copied with memcpy. */
typedef union {
    unsigned char bytes[HISTORY_STATE_SIZE];
    uint64_t alignment;
} history_state;

/* Holds nothing between calls, so models can share it. */
typedef union {
    unsigned char bytes[HISTORY_SCRATCH_SIZE];
    uint64_t alignment;
} history_scratch;

#ifdef __cplusplus
extern "C" {
#endif

/* Call this first. It gives INGOT_UNSUPPORTED_CPU if the model cannot run here. */
/* It gives INGOT_BAD_WEIGHTS if the C was built with another weights file. */
/* The CPU is not asked, since the file uses only what the C compiler's flags enable. */
int history_init(history_state *state);

/* Tensors are dense and row-major, and do not overlap. */
int history_run(history_state *state, history_scratch *scratch, int64_t size_0, const float *input,
                float *output);

/* Forgets the stream, and keeps the weights. */
void history_reset(history_state *state);

#ifdef __cplusplus
}
#endif

#endif

/* ---- What the model uses of ingot's runtime ---- */

#include <string.h>
#define INGOT_TARGET
#include <stddef.h>
#include <stdint.h>

/* Under -Os, gcc's loops take up to 1.4 times the instructions, to save a tenth of code that is
 * small beside the weights. Before gcc 12, this would also undo other options. */
#if defined(__OPTIMIZE_SIZE__) && !defined(__clang__) && !defined(__AVR__) && defined(__GNUC__) && \
    __GNUC__ >= 12
#pragma GCC optimize("O2")
#endif

/* Plain `inline` is not enough to specialise a kernel for its constant parameters. */
#if (defined(__GNUC__) || defined(__clang__)) && defined(__OPTIMIZE__)
#define INGOT_INLINE static inline __attribute__((always_inline, unused)) INGOT_TARGET
#elif defined(__GNUC__) || defined(__clang__)
#define INGOT_INLINE static inline __attribute__((unused)) INGOT_TARGET
#else
#define INGOT_INLINE static inline
#endif

/* What a Call names. */
#define INGOT_KERNEL INGOT_INLINE

#define INGOT_SHARED INGOT_INLINE

/* Goes before a loop of at most 32 steps whose count is constant once its kernel is inlined. */
#if defined(__clang__) && defined(__OPTIMIZE__)
#pragma clang diagnostic ignored "-Wpass-failed"
#if __has_feature(address_sanitizer) || __has_feature(undefined_behavior_sanitizer)
#define INGOT_UNROLL /* with a check at every access, unrolled kernels take minutes to compile */
#else
#define INGOT_UNROLL _Pragma("clang loop unroll(full)")
#endif
#elif defined(__GNUC__) && __GNUC__ >= 8 && defined(__OPTIMIZE__)
#define INGOT_UNROLL _Pragma("GCC unroll 32")
#else
#define INGOT_UNROLL
#endif

/* Goes before a long loop whose sums fill the registers. gcc then unrolls it at a stage where each
 * sum keeps one register; written out four times, the sums would be moved about and spilled. */
#if defined(__clang__) && defined(__OPTIMIZE__)
#define INGOT_UNROLL_LATE _Pragma("clang loop unroll_count(2)")
#elif defined(__GNUC__) && __GNUC__ >= 8 && defined(__OPTIMIZE__)
#define INGOT_UNROLL_LATE _Pragma("GCC unroll 4")
#else
#define INGOT_UNROLL_LATE
#endif

/* Stops gcc from keeping constants in vector registers that the next loop needs. A header that
 * wants this names its registers first. */
#if defined(VECTOR_REGISTER_NAMES) && defined(__GNUC__) && !defined(__clang__)
#define INGOT_FREE_VECTOR_REGISTERS() __asm__ volatile("" : : : VECTOR_REGISTER_NAMES)
#else
#define INGOT_FREE_VECTOR_REGISTERS() (void)0
#endif

/* Asks for a line to be brought into the second-level cache. Any address will do. */
#if defined(__GNUC__) || defined(__clang__)
#define INGOT_PREFETCH(address) __builtin_prefetch((const void *)(address), 0, 2)
#else
#define INGOT_PREFETCH(address) (void)(address)
#endif

#define INGOT_VF32_LANES 1
typedef float vf32;

/* The CPU is not asked, since the file uses only what the C compiler's flags enable. */
static inline int cpu_is_supported(void) {
    return 1;
}

INGOT_INLINE vf32 vf32_load_partial(const float *from, int count) {
    return count > 0 ? *from : 0.0f;
}

INGOT_INLINE void vf32_store_partial(float *to, vf32 x, int count) {
    if (count > 0)
        *to = x;
}

INGOT_INLINE vf32 vf32_at_least(vf32 x, vf32 low) {
    return x < low ? low : x;
}

INGOT_INLINE vf32 vf32_at_most(vf32 x, vf32 high) {
    return x > high ? high : x;
}

#define INGOT_MATH_GROUP 4
#define INGOT_EACH_VECTOR INGOT_UNROLL for (int i = 0; i < count; i++)

/* The first `count` floats, where `count` is positive and may exceed a vector. */
INGOT_INLINE vf32 vf32_load_up_to(const float *from, int count) {
    return count >= INGOT_VF32_LANES ? (*from) : vf32_load_partial(from, count);
}

INGOT_INLINE void vf32_store_up_to(float *to, vf32 x, int count) {
    if (count >= INGOT_VF32_LANES)
        (*to = x);
    else
        vf32_store_partial(to, x, count);
}

typedef enum {
    INGOT_ACTIVATION_NONE,
    INGOT_ACTIVATION_AT_LEAST,
    INGOT_ACTIVATION_CLAMP,
    INGOT_ACTIVATION_LEAKY_RELU,
    INGOT_ACTIVATION_HARD_SWISH,
    INGOT_ACTIVATION_SIGMOID,
    INGOT_ACTIVATION_SILU,
    INGOT_ACTIVATION_TANH,
    INGOT_ACTIVATION_GELU,
    INGOT_ACTIVATION_GELU_TANH
} activation_kind;

typedef struct {
    activation_kind kind;
    float arguments[2];
} float_activation;

/* Bounds are applied in registers. A curve needs those registers, so its sums wait in memory. */
INGOT_INLINE int is_curve(const float_activation *activation) {
    return activation->kind > INGOT_ACTIVATION_CLAMP;
}

INGOT_INLINE void apply_bounds(const float_activation *activation, vf32 *sums, int count) {
    if (activation->kind == INGOT_ACTIVATION_AT_LEAST || activation->kind == INGOT_ACTIVATION_CLAMP)
        INGOT_EACH_VECTOR sums[i] = vf32_at_least(sums[i], (float)activation->arguments[0]);
    if (activation->kind == INGOT_ACTIVATION_CLAMP)
        INGOT_EACH_VECTOR sums[i] = vf32_at_most(sums[i], (float)activation->arguments[1]);
}

INGOT_INLINE void apply_curve_each(const float_activation *activation, vf32 *sums, int count) {
    vf32 x[INGOT_MATH_GROUP];
    INGOT_EACH_VECTOR x[i] = sums[i];
    switch (activation->kind) {
    default:
        break;
    }
    INGOT_EACH_VECTOR sums[i] = x[i];
}

INGOT_SHARED void apply_curve(const float_activation *activation, vf32 *sums, int count) {
    const int whole = count - count % INGOT_MATH_GROUP;
    for (int i = 0; i < whole; i += INGOT_MATH_GROUP)
        apply_curve_each(activation, sums + i, INGOT_MATH_GROUP);
    for (int i = whole; i < count; i++)
        apply_curve_each(activation, sums + i, 1);
}

#define INGOT_MOST_SUMS 24

INGOT_INLINE void apply_activation(const float_activation *activation, vf32 *sums, int count) {
    apply_bounds(activation, sums, count);
    if (is_curve(activation)) {
        vf32 held[INGOT_MOST_SUMS];
        INGOT_EACH_VECTOR held[i] = sums[i];
        apply_curve(activation, held, count);
        INGOT_EACH_VECTOR sums[i] = held[i];
    }
}

#define INGOT_TILE_ROWS 8
#define INGOT_TILE_VECTORS 8
#define INGOT_CACHE_LINE 64

typedef struct {
    int rows, vectors;
    int prefetch;  /* bytes of the next panel to ask for at each step */
    int far;       /* the results and residuals are not expected in the cache */
    int by_panels; /* threads share out the panels, so that each reads only its own weights */
} tile_shape;

#define INGOT_WITH_TILE(shape, function, ...) function((shape).rows, (shape).vectors, __VA_ARGS__)

/* One panel's weights, and where its results go. The pointers are at its first column. */
typedef struct {
    const float *weights, *bias, *residual; /* the last two may be NULL */
    float *y;
    size_t weight_stride, residual_stride, y_stride;
    int columns; /* that exist; the rest are padding */
    float_activation activation;
    uintptr_t ahead; /* the next address to prefetch */
    int prefetch, far;
} float_panel;

INGOT_INLINE int smaller_int(int a, int b) {
    return a < b ? a : b;
}

INGOT_INLINE int groups_of(int size, int total) {
    return (total + size - 1) / size;
}

/* Where a part's share of `total` items starts. */
INGOT_INLINE int share_start(int total, int part, int parts) {
    return (int)((int64_t)total * part / parts);
}

/* A part's work: items `first` up to `end`, each a block of rows times one of its panels. */
typedef struct {
    int first, end, first_panel, panels;
} tile_share;

INGOT_INLINE tile_share share_tiles(const tile_shape *tile, int blocks, int panels, int part,
                                 int parts) {
    tile_share share = {share_start(blocks * panels, part, parts),
                        share_start(blocks * panels, part + 1, parts), 0, panels};
    if (tile->by_panels) {
        share.first_panel = share_start(panels, part, parts);
        share.panels = share_start(panels, part + 1, parts) - share.first_panel;
        share.first = 0;
        share.end = blocks * share.panels;
    }
    return share;
}

INGOT_INLINE int share_panel(const tile_share *share, int item) {
    return share->first_panel + item % share->panels;
}

/* The panel to prefetch. What lies past the last one is usually the next layer's first. */
INGOT_INLINE int share_next_panel(const tile_share *share, int item) {
    return item + 1 < share->end ? share_panel(share, item + 1) : share_panel(share, item) + 1;
}

INGOT_INLINE const float *optional_at(const float *tensor, size_t offset) {
    return tensor ? tensor + offset : NULL;
}

/* Hides where a pointer came from, so that addresses near it stay this one plus a constant. */
INGOT_INLINE const float *opaque(const float *pointer) {
#if defined(__GNUC__) || defined(__clang__)
    __asm__("" : "+r"(pointer));
#endif
    return pointer;
}

INGOT_INLINE void tile_start(int rows, int vectors, vf32 *sums, const float *bias) {
    INGOT_FREE_VECTOR_REGISTERS();
    INGOT_UNROLL
    for (int v = 0; v < vectors; v++) {
        const vf32 first = bias ? (*(bias + v * INGOT_VF32_LANES)) : 0.0f;
        INGOT_UNROLL
        for (int r = 0; r < rows; r++)
            sums[r * vectors + v] = first;
    }
}

INGOT_INLINE void tile_step(int rows, int vectors, vf32 *sums, const float *const *x, size_t k,
                            const float *weights) {
    vf32 w[INGOT_TILE_VECTORS];
    INGOT_UNROLL
    for (int r = 0; r < rows; r++) {
        const vf32 value = (float)x[r][k];
        INGOT_UNROLL
        for (int v = 0; v < vectors; v++) {
            if (r == 0)
                w[v] = *(weights + v * INGOT_VF32_LANES);
            sums[r * vectors + v] = sums[r * vectors + v] + w[v] * value;
        }
    }
}

INGOT_INLINE void panel_prefetch(float_panel *panel, int steps) {
    for (int line = 0; line < steps * panel->prefetch; line += INGOT_CACHE_LINE)
        INGOT_PREFETCH(panel->ahead + line);
    panel->ahead += (uintptr_t)steps * panel->prefetch;
}

/* Asks for the lines that tile_store will need, so that they arrive while the tile is summed. */
INGOT_INLINE void tile_prefetch_results(int rows, int vectors, const float_panel *panel,
                                 size_t row) {
    for (int r = 0; panel->far && r < rows; r++) {
        INGOT_UNROLL
        for (int at = 0; at < vectors * (int)sizeof(vf32); at += INGOT_CACHE_LINE) {
            INGOT_PREFETCH((uintptr_t)(panel->y + (row + r) * panel->y_stride) + at);
            if (panel->residual && panel->residual != panel->y)
                INGOT_PREFETCH((uintptr_t)(panel->residual + (row + r) * panel->residual_stride) + at);
        }
    }
}

/* Adds `depth` steps. */
INGOT_INLINE void tile_multiply(int rows, int vectors, vf32 *sums, const float *const *x,
                                size_t depth,
                                const float *weights, float_panel *panel) {
    const size_t stride = panel->weight_stride;
    size_t k = 0;
    INGOT_UNROLL_LATE
    for (; k < depth; k++) {
        panel_prefetch(panel, 1);
        tile_step(rows, vectors, sums, x, k, weights + k * stride);
    }
}

/* Stores rows `first` up to `end` of a tile that hangs over the last column. */
INGOT_SHARED void tile_store_edge(const float_panel panel, vf32 *sums, int vectors, size_t row,
                                 int first,
                                  int end) {
    for (int r = first; panel.residual && r < end; r++)
        for (int c = 0, i = r * vectors; c < panel.columns; c += INGOT_VF32_LANES, i++)
            sums[i] = sums[i] + vf32_load_up_to(panel.residual + (row + r) * panel.residual_stride + c,
                                         panel.columns - c);
    if (is_curve(&panel.activation))
        apply_curve(&panel.activation, sums, end * vectors);
    for (int r = first; r < end; r++)
        for (int c = 0, i = r * vectors; c < panel.columns; c += INGOT_VF32_LANES, i++) {
            apply_bounds(&panel.activation, sums + i, 1);
            vf32_store_up_to(panel.y + (row + r) * panel.y_stride + c, sums[i], panel.columns - c);
        }
}

/* Stores the tile whose first row is `row`, less its first `skipped` rows. */
INGOT_INLINE void tile_store(int rows, int vectors, vf32 *sums, const float_panel *panel,
                             size_t row,
                             int skipped) {
    if (panel->columns < vectors * INGOT_VF32_LANES) {
        vf32 held[INGOT_MOST_SUMS]; /* sums that a loop indexes cannot stay in registers */
        INGOT_UNROLL
        for (int i = 0; i < rows * vectors; i++)
            held[i] = sums[i];
        tile_store_edge(*panel, held, vectors, row, skipped, rows);
        return;
    }
    if (panel->residual) {
        const float *residual = panel->residual + row * panel->residual_stride;
        INGOT_UNROLL
        for (int i = 0; i < rows * vectors; i++)
            if (i / vectors >= skipped)
                sums[i] =
                    sums[i] + (*(residual + i / vectors * panel->residual_stride +
                                                i % vectors * INGOT_VF32_LANES));
    }
    apply_activation(&panel->activation, sums, rows * vectors);
    float *y = panel->y + row * panel->y_stride;
    INGOT_UNROLL
    for (int i = 0; i < rows * vectors; i++)
        if (i / vectors >= skipped)
            (*(y + i / vectors * panel->y_stride + i % vectors * INGOT_VF32_LANES) = sums[i]);
}

INGOT_INLINE void multiply_tiles(int rows, int vectors, float_panel *panel, const float *a,
                                 size_t a_stride, int depth, int first, int end) {
    for (int next = first; next < end; next += rows) {
        const int row = (end - first) % rows == 0 ? next : smaller_int(next, end - rows);
        const float *x[INGOT_TILE_ROWS], *top = opaque(a + row * a_stride);
        vf32 sums[INGOT_MOST_SUMS];
        INGOT_UNROLL
        for (int r = 0; r < rows; r++)
            x[r] = top + r * a_stride;
        tile_prefetch_results(rows, vectors, panel, row);
        tile_start(rows, vectors, sums, panel->bias);
        tile_multiply(rows, vectors, sums, x, depth, panel->weights, panel);
        tile_store(rows, vectors, sums, panel, row, next - row);
    }
}

/* Rows `first` up to `end` of a matrix times a panel. `end` is at least a tile's rows. */
INGOT_SHARED void multiply_panel(const tile_shape *shape, float_panel *panel, const float *a,
                                 size_t a_stride, int depth, int first, int end) {
    float_panel copy = *panel; /* which no store can alias */
    INGOT_WITH_TILE(*shape, multiply_tiles, &copy, a, a_stride, depth, first, end);
    panel->ahead = copy.ahead;
}

/* Copies columns of any strided matrix into a panel `width` wide, padding it with zeros. */
INGOT_INLINE void pack_panel(float *panel, int width, const float *b, size_t row_stride,
                             size_t column_stride, int depth, int columns) {
    for (int k = 0; k < depth; k++, panel += width, b += row_stride) {
        for (int c = 0; c < width; c += INGOT_VF32_LANES) {
            const int whole = column_stride == 1 && c < columns;
            *(panel + c) = (whole ? vf32_load_up_to(b + c, columns - c) : 0.0f);
        }
        for (int c = 0; column_stride != 1 && c < columns; c++)
            panel[c] = b[c * column_stride];
    }
}

#define INGOT_BATCH_AXES 3

/* Where each matrix of a batch starts: a stride of zero repeats it. */
typedef struct {
    size_t offset, strides[INGOT_BATCH_AXES];
} batch_layout;

INGOT_INLINE size_t batch_offset(const batch_layout *layout, const int *counts, int batch) {
    return layout->offset + batch / (counts[1] * counts[2]) * layout->strides[0] +
           batch / counts[2] % counts[1] * layout->strides[1] +
           batch % counts[2] * layout->strides[2];
}

typedef struct {
    int batches[INGOT_BATCH_AXES], rows, depth, columns;
    batch_layout a, b;
    size_t a_stride, residual_stride, y_stride;
    size_t b_row_stride, b_column_stride, b_panel_stride;
    int packs; /* each panel of b is copied to the workspace before use */
    tile_shape tile;
    int block_rows, parts;
    float_activation activation;
} matmul_f32_parameters;

INGOT_KERNEL void matmul_f32(const matmul_f32_parameters *p, const float *a, const float *b,
                             const float *bias, const float *residual, float *y, void *workspace,
                             int part) {
    const int width = p->tile.vectors * INGOT_VF32_LANES;
    const int panels = groups_of(width, p->columns), blocks = groups_of(p->block_rows, p->rows);
    const int batches = p->batches[0] * p->batches[1] * p->batches[2];
    const tile_share share = share_tiles(&p->tile, batches * blocks, panels, part, p->parts);
    for (int item = share.first; item < share.end; item++) {
        const int batch = item / share.panels / blocks, index = share_panel(&share, item);
        const int first = item / share.panels % blocks * p->block_rows, column = index * width;
        const float *matrix = b + batch_offset(&p->b, p->batches, batch);
        const size_t base = (size_t)batch * p->rows;
        float_panel panel = {
            .weights = matrix + index * p->b_panel_stride,
            .bias = optional_at(bias, column),
            .residual = optional_at(residual, base * p->residual_stride + column),
            .y = y + base * p->y_stride + column,
            .weight_stride = p->packs ? (size_t)width : p->b_row_stride,
            .residual_stride = p->residual_stride,
            .y_stride = p->y_stride,
            .columns = p->columns % width ? smaller_int(width, p->columns - column) : width,
            .activation = p->activation,
            .prefetch = p->tile.prefetch,
            .far = p->tile.far,
        };
        panel.ahead =
            (uintptr_t)matrix + share_next_panel(&share, item) * p->b_panel_stride * sizeof(float);
        if (p->packs) {
            pack_panel(workspace, width, panel.weights, p->b_row_stride, p->b_column_stride,
                       p->depth, panel.columns);
            panel.weights = workspace;
        }
        multiply_panel(&p->tile, &panel, a + batch_offset(&p->a, p->batches, batch), p->a_stride,
                       p->depth, first, smaller_int(first + p->block_rows, p->rows));
    }
}

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "The weights in this file are little-endian; build it for a little-endian CPU."
#endif

/* Workloads stay out of line, so that the stack holds only one at a time. */
#if defined(__GNUC__) || defined(__clang__)
#define INGOT_WORKLOAD static __attribute__((noinline)) INGOT_TARGET
#else
#define INGOT_WORKLOAD static
#endif

#define INGOT_WEIGHTS_HEADER_BYTES 64

/* Each step can be undone, so a change within one word always changes the result. */
static inline uint64_t weights_checksum(uint64_t sum, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at += sizeof sum) {
        uint64_t word;
        memcpy(&word, (const unsigned char *)bytes + at, sizeof word);
        sum = (sum + word + 1) * UINT64_C(0x9e3779b97f4a7c15);
        sum ^= sum >> 32;
    }
    return sum;
}

/* A signature, the version, the layout's id, the file's size, the tensors' checksum, and zeros. */
static inline void weights_header(uint64_t *words, uint64_t id, uint64_t size, uint64_t checksum) {
    memset(words, 0, INGOT_WEIGHTS_HEADER_BYTES);
    memcpy(words, "ingot.wt", sizeof *words);
    words[1] = 1;
    words[2] = id;
    words[3] = size;
    words[4] = checksum;
}

/* The checksum leaves out the bytes from `first` up to `end`, which are then not read. */
static inline int weights_match(const void *file, size_t size, uint64_t id, size_t first,
                                size_t end) {
    uint64_t header[INGOT_WEIGHTS_HEADER_BYTES / sizeof(uint64_t)];
    const unsigned char *bytes = (const unsigned char *)file;
    if (!file || (uintptr_t)file % sizeof *header != 0)
        return 0;
    const uint64_t sum = weights_checksum(0, bytes + sizeof header, first - sizeof header);
    weights_header(header, id, size, weights_checksum(sum, bytes + end, size - end));
    return memcmp(file, header, sizeof header) == 0;
}

/* ---- The workloads ---- */

/* MatMul "new"
 * float32 [N 2], float32 [1 1 2 4] -> float32 [N 2] */
INGOT_WORKLOAD void history_matmul_f32_0(const float *a, const float *b, float *y,
                                 ptrdiff_t size_0) {
    if (-size_0 + 2 > 0) {
        const matmul_f32_parameters p = {
            .a_stride = 2, .activation = {.kind = INGOT_ACTIVATION_NONE}, .b_column_stride = 1,
            .b_panel_stride = 8, .b_row_stride = 4, .batches = {1, 1, 1}, .block_rows = 4,
            .columns = 2, .depth = 2, .parts = 1, .residual_stride = 2, .rows = size_0,
            .tile = {.rows = 1, .vectors = 4}, .y_stride = 2,
        };
        matmul_f32(&p, a, b, NULL, NULL, y, NULL, 0);
    } else {
        const matmul_f32_parameters p = {
            .a_stride = 2, .activation = {.kind = INGOT_ACTIVATION_NONE}, .b_column_stride = 1,
            .b_panel_stride = 8, .b_row_stride = 4, .batches = {1, 1, 1}, .block_rows = 4,
            .columns = 2, .depth = 2, .parts = 1, .residual_stride = 2, .rows = size_0,
            .tile = {.rows = 2, .vectors = 4}, .y_stride = 2,
        };
        matmul_f32(&p, a, b, NULL, NULL, y, NULL, 0);
    }
}

/* Concat "present"
 * float32 [P 2], float32 [N 2] -> float32 [N+P 2] */
INGOT_WORKLOAD void history_concat_1(const float *restrict x0, float *restrict y, ptrdiff_t size_0,
                                     ptrdiff_t size_1) {
    memcpy(&y[size_1 * 2], &x0[0], size_0 * 8);
}

/* ReduceSum "y"
 * float32 [N+P 2] -> float32 [1 2] */
INGOT_WORKLOAD void history_loops_2(const float *restrict x0, float *restrict y, ptrdiff_t size_0,
                                    ptrdiff_t size_1) {
    for (ptrdiff_t i = 0; i < 2; i++) {
        float total = 0;
        for (ptrdiff_t j = 0; j < size_0 + size_1; j++) {
            const float t0 = x0[j * 2 + i];
            total = total + t0;
        }
        y[i] = total;
    }
}

/* sizes
 * -> int64 [] */
INGOT_WORKLOAD void history_sizes_3(int64_t *restrict y, int64_t size_0, int64_t size_1) {
    y[0] = (int64_t)(size_0 + size_1);
}

/* ---- The weights ---- */

#define HISTORY_WEIGHTS_NAME "history.weights"
#define HISTORY_WEIGHTS_ID UINT64_C(0xf7bf4666f41f4f11)
#define HISTORY_WEIGHTS_SIZE 128

#define HISTORY_QUOTE(text) #text
#define HISTORY_TEXT(macro) HISTORY_QUOTE(macro)

/* The file lies beside this one, unless HISTORY_WEIGHTS_FILE is defined as its path. The assembler
 * takes it in quicker than #embed does, but that of an older clang cannot find this folder. */
#if (defined(__GNUC__) || defined(__clang__)) && !defined(__TINYC__) && \
    (defined(__ELF__) || defined(__APPLE__) || defined(_WIN32) || defined(__CYGWIN__))
#define HISTORY_HAS_ASSEMBLER
#if !defined(__clang__) || __clang_major__ >= 23
#define HISTORY_FINDS_FOLDER
#endif
#endif

#if defined(__has_embed) && !defined(HISTORY_WEIGHTS_SECTION) && \
    (!defined(HISTORY_FINDS_FOLDER) || defined(HISTORY_WEIGHTS_ATTR))
#if defined(__clang__)
#pragma clang diagnostic ignored "-Wc23-extensions"
#elif defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wpedantic"
#endif
#if defined(__GNUC__) || defined(__clang__)
#define HISTORY_ALIGNED __attribute__((aligned(64)))
#else
#define HISTORY_ALIGNED _Alignas(64)
#endif
#ifndef HISTORY_WEIGHTS_ATTR
#define HISTORY_WEIGHTS_ATTR
#endif
HISTORY_ALIGNED static const unsigned char history_weights_file[HISTORY_WEIGHTS_SIZE] HISTORY_WEIGHTS_ATTR = {
#ifdef HISTORY_WEIGHTS_FILE
#embed HISTORY_WEIGHTS_FILE
#else
#embed HISTORY_WEIGHTS_NAME
#endif
};
#elif !defined(HISTORY_HAS_ASSEMBLER)
#error "This compiler cannot embed a file; compile the model with --weights string or external."
#elif defined(HISTORY_WEIGHTS_ATTR)
#error "The assembler takes no attribute; define HISTORY_WEIGHTS_SECTION as the section's name instead."
#else
#if defined(__ELF__)
#ifndef HISTORY_WEIGHTS_SECTION
#define HISTORY_WEIGHTS_SECTION ".rodata.history_weights_file"
#endif
#define HISTORY_ENTER ".pushsection " HISTORY_WEIGHTS_SECTION ", \"a\"\n.hidden history_weights_file\n"
#define HISTORY_LEAVE ".popsection\n"
#elif defined(__APPLE__)
#ifndef HISTORY_WEIGHTS_SECTION
#define HISTORY_WEIGHTS_SECTION "__TEXT,__const"
#endif
#define HISTORY_ENTER ".pushsection " HISTORY_WEIGHTS_SECTION "\n.private_extern history_weights_file\n"
#define HISTORY_LEAVE ".popsection\n"
#else
#ifndef HISTORY_WEIGHTS_SECTION
#define HISTORY_WEIGHTS_SECTION ".rdata"
#endif
#define HISTORY_ENTER ".section " HISTORY_WEIGHTS_SECTION ", \"dr\"\n"
#define HISTORY_LEAVE ".text\n"
#endif

/* An assembler looks in the current folder and those of -I. Some can also take this file's folder
 * from its path, a letter at a time, if that has no backslash. */
#if defined(HISTORY_WEIGHTS_FILE)
#define HISTORY_INCLUDE ".incbin " HISTORY_TEXT(HISTORY_WEIGHTS_FILE) "\n"
#elif !defined(HISTORY_FINDS_FOLDER)
#define HISTORY_INCLUDE ".incbin \"" HISTORY_WEIGHTS_NAME "\"\n"
#else
#define HISTORY_INCLUDE \
    ".macro history_path folder, rest\n" \
    "  .macro history_include\n .incbin \"\\folder\\()" HISTORY_WEIGHTS_NAME "\"\n .endm\n" \
    "  .macro history_next letter\n .purgem history_next\n .purgem history_include\n" \
    "    .ifeqs \"\\letter\",\"/\"\n history_path \"\\folder\\rest/\"\n" \
    "    .else\n history_path \"\\folder\", \"\\rest\\letter\"\n .endif\n" \
    "  .endm\n" \
    ".endm\n" \
    "history_path\n" \
    ".ifeqs \"" __FILE__ "\"," HISTORY_TEXT(__FILE__) "\n" \
    "  .irpc each, \"" __FILE__ "\"\n history_next \"\\each\"\n .endr\n" \
    ".endif\n" \
    "history_include\n"
#endif

/* A file that is too long stops the build. One that is too short is padded, and fails in init. */
__asm__(HISTORY_ENTER ".globl history_weights_file\n.balign 64\nhistory_weights_file:\n" HISTORY_INCLUDE
        ".org history_weights_file + " HISTORY_TEXT(HISTORY_WEIGHTS_SIZE) "\n" HISTORY_LEAVE);
extern const unsigned char history_weights_file[HISTORY_WEIGHTS_SIZE] __asm__("history_weights_file");
#endif

/* ---- The entry points ---- */

void history_reset(history_state *state) {
    memset(state->bytes + 0, 0, 8);
}

int history_init(history_state *state) {
    history_reset(state);
    if (!weights_match(history_weights_file, HISTORY_WEIGHTS_SIZE, HISTORY_WEIGHTS_ID, 128, 128)) {
        return INGOT_BAD_WEIGHTS;
    }
    return cpu_is_supported() ? INGOT_OK : INGOT_UNSUPPORTED_CPU;
}

/* Define these two to watch each workload run. */
#ifndef HISTORY_WORKLOAD_BEGIN
#define HISTORY_WORKLOAD_BEGIN(id) (void)0
#endif
#ifndef HISTORY_WORKLOAD_END
#define HISTORY_WORKLOAD_END(id) (void)0
#endif
#define INGOT_RUN(id, call) \
    do { HISTORY_WORKLOAD_BEGIN(id); call; HISTORY_WORKLOAD_END(id); } while (0)
#define INGOT_TRY(id, call) INGOT_RUN(id, if (call) return INGOT_OUT_OF_RANGE)

int history_run(history_state *state, history_scratch *scratch, int64_t size_0, const float *input,
                float *output) {
    unsigned char *const memory = scratch->bytes;
    if (size_0 < 1 || size_0 > 3) {
        return INGOT_OUT_OF_RANGE;
    }
    const int64_t size_1 = *(int64_t *)state->bytes; /* P */
    if (size_1 < 0 || size_1 > 4) {
        return INGOT_OUT_OF_RANGE;
    }
    if (-size_0 - size_1 + 4 < 0) {
        return INGOT_OUT_OF_RANGE;
    }
    /* MatMul "new" */
    INGOT_RUN(0, history_matmul_f32_0(input, (const float *)(history_weights_file + 64),
                                      (float *)memory, size_0));
    /* Concat "present" */
    INGOT_RUN(1, history_concat_1((float *)memory, (float *)(state->bytes + 8), size_0, size_1));
    /* ReduceSum "y" */
    INGOT_RUN(2, history_loops_2((float *)(state->bytes + 8), output, size_0, size_1));
    /* sizes */
    INGOT_RUN(3, history_sizes_3((int64_t *)state->bytes, size_0, size_1));
    return INGOT_OK;
}
