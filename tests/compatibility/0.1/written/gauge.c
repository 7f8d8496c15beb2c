/* The model "gauge", compiled by ingot for the target portable. Do not edit.
 *
 * In order: the interface, as in the header; the kernels that it uses; a function for each
 * workload; the weights; and the entry points. Start reading at gauge_run, at the end. */
#ifndef GAUGE_INTERFACE
#define GAUGE_INTERFACE

#include <stddef.h>
#include <stdint.h>

#ifndef INGOT_OK
#define INGOT_OK 0
#define INGOT_UNSUPPORTED_CPU 1
#define INGOT_BAD_WEIGHTS 2
#define INGOT_OUT_OF_RANGE 3
#endif

/* input: "mesure %C3%A0 lire", float32 [1 2] */
#define GAUGE_INPUT_0_COUNT 2
#define GAUGE_INPUT_0_BYTES 8
#define GAUGE_INPUT_0_RANK 2
#define GAUGE_INPUT_0_DIM_0 1
#define GAUGE_INPUT_0_DIM_1 2

/* output: "y", float32 [1 2] */
#define GAUGE_OUTPUT_0_COUNT 2
#define GAUGE_OUTPUT_0_BYTES 8
#define GAUGE_OUTPUT_0_RANK 2
#define GAUGE_OUTPUT_0_DIM_0 1
#define GAUGE_OUTPUT_0_DIM_1 2

#define GAUGE_WORKLOAD_COUNT 5

/* With a small stack, these two are all the RAM that the model uses. */
#define GAUGE_STATE_SIZE 16
#define GAUGE_SCRATCH_SIZE 16

/* What lasts between calls. It may be copied with memcpy. */
typedef union {
    unsigned char bytes[GAUGE_STATE_SIZE];
    uint64_t alignment;
    const unsigned char *weights;
} gauge_state;

/* Holds nothing between calls, so models can share it. */
typedef union {
    unsigned char bytes[GAUGE_SCRATCH_SIZE];
    uint64_t alignment;
} gauge_scratch;

#ifdef __cplusplus
extern "C" {
#endif

/* Call this first. It gives INGOT_UNSUPPORTED_CPU if the model cannot run here. */
int gauge_init(gauge_state *state);

/* Borrows the bytes of the weights file, which must be aligned to 8; 64 is quicker.
 * After INGOT_BAD_WEIGHTS the old weights stay. */
#define GAUGE_WEIGHTS_ID UINT64_C(0x522d84850eb023d9)
#define GAUGE_WEIGHTS_SIZE 192
int gauge_load(gauge_state *state, const void *weights, size_t size);

/* Tensors are dense and row-major, and do not overlap. */
int gauge_run(gauge_state *state, gauge_scratch *scratch, const float *input, float *output);

/* Forgets the stream, and keeps the weights. */
void gauge_reset(gauge_state *state);

#ifdef __cplusplus
}
#endif

#endif

/* ---- What the model uses of ingot's runtime ---- */

#include <string.h>
#define TARGET
#include <stddef.h>
#include <stdint.h>

/* Plain `inline` is not enough to specialise a kernel for its constant parameters. */
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define INLINE static inline __attribute__((always_inline, unused)) TARGET
#elif defined(__GNUC__)
#define INLINE static inline __attribute__((unused)) TARGET
#else
#define INLINE static inline
#endif

/* What a Call names. */
#define KERNEL INLINE

#define SHARED INLINE

/* Goes before a loop of at most 32 steps whose count is constant once its kernel is inlined. */
#if defined(__clang__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#pragma clang diagnostic ignored "-Wpass-failed"
#define UNROLL _Pragma("clang loop unroll(full)")
#elif defined(__GNUC__) && __GNUC__ >= 8 && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define UNROLL _Pragma("GCC unroll 32")
#else
#define UNROLL
#endif

/* Goes before a long loop whose sums fill the registers. gcc then unrolls it at a stage where each
 * sum keeps one register; written out four times, the sums would be moved about and spilled. */
#if defined(__clang__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define UNROLL_LATE _Pragma("clang loop unroll_count(2)")
#elif defined(__GNUC__) && __GNUC__ >= 8 && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define UNROLL_LATE _Pragma("GCC unroll 4")
#else
#define UNROLL_LATE
#endif

/* Stops gcc from keeping constants in vector registers that the next loop needs. A header that
 * wants this names its registers first. */
#if defined(VECTOR_REGISTER_NAMES) && defined(__GNUC__) && !defined(__clang__)
#define FREE_VECTOR_REGISTERS() __asm__ volatile("" : : : VECTOR_REGISTER_NAMES)
#else
#define FREE_VECTOR_REGISTERS() (void)0
#endif

/* Asks for a line to be brought into the second-level cache. Any address will do. */
#if defined(__GNUC__)
#define PREFETCH(address) __builtin_prefetch((const void *)(address), 0, 2)
#else
#define PREFETCH(address) (void)(address)
#endif

#define VF32_LANES 1
typedef float vf32;

static inline int cpu_is_supported(void) {
    return 1;
}

INLINE vf32 vf32_load_partial(const float *from, int count) {
    return count > 0 ? *from : 0.0f;
}

INLINE void vf32_store_partial(float *to, vf32 x, int count) {
    if (count > 0)
        *to = x;
}

INLINE vf32 vf32_at_least(vf32 x, vf32 low) {
    return x < low ? low : x;
}

INLINE vf32 vf32_at_most(vf32 x, vf32 high) {
    return x > high ? high : x;
}

#define MATH_GROUP 4
#define EACH_VECTOR UNROLL for (int i = 0; i < count; i++)

/* The first `count` floats, where `count` is positive and may exceed a vector. */
INLINE vf32 vf32_load_up_to(const float *from, int count) {
    return count >= VF32_LANES ? (*from) : vf32_load_partial(from, count);
}

INLINE void vf32_store_up_to(float *to, vf32 x, int count) {
    if (count >= VF32_LANES)
        (*to = x);
    else
        vf32_store_partial(to, x, count);
}

INLINE vf32 vf32_leaky_relu(vf32 x, vf32 slope) {
    return ((x < 0.0f) ? (x * slope) : x);
}

typedef enum {
    ACTIVATION_NONE,
    ACTIVATION_AT_LEAST,
    ACTIVATION_CLAMP,
    ACTIVATION_LEAKY_RELU,
    ACTIVATION_HARD_SWISH,
    ACTIVATION_SIGMOID,
    ACTIVATION_SILU,
    ACTIVATION_TANH,
    ACTIVATION_GELU,
    ACTIVATION_GELU_TANH
} activation_kind;

typedef struct {
    activation_kind kind;
    float arguments[2];
} float_activation;

/* Bounds are applied in registers. A curve needs those registers, so its sums wait in memory. */
INLINE int is_curve(const float_activation *activation) {
    return activation->kind > ACTIVATION_CLAMP;
}

INLINE void apply_bounds(const float_activation *activation, vf32 *sums, int count) {
    if (activation->kind == ACTIVATION_AT_LEAST || activation->kind == ACTIVATION_CLAMP)
        EACH_VECTOR sums[i] = vf32_at_least(sums[i], (float)activation->arguments[0]);
    if (activation->kind == ACTIVATION_CLAMP)
        EACH_VECTOR sums[i] = vf32_at_most(sums[i], (float)activation->arguments[1]);
}

INLINE void apply_curve_each(const float_activation *activation, vf32 *sums, int count) {
    vf32 x[MATH_GROUP];
    EACH_VECTOR x[i] = sums[i];
    switch (activation->kind) {
    case ACTIVATION_LEAKY_RELU:
        EACH_VECTOR x[i] = vf32_leaky_relu(x[i], (float)activation->arguments[0]);
        break;
    default:
        break;
    }
    EACH_VECTOR sums[i] = x[i];
}

SHARED void apply_curve(const float_activation *activation, vf32 *sums, int count) {
    const int whole = count - count % MATH_GROUP;
    for (int i = 0; i < whole; i += MATH_GROUP)
        apply_curve_each(activation, sums + i, MATH_GROUP);
    for (int i = whole; i < count; i++)
        apply_curve_each(activation, sums + i, 1);
}

#define MOST_SUMS 24

INLINE void apply_activation(const float_activation *activation, vf32 *sums, int count) {
    apply_bounds(activation, sums, count);
    if (is_curve(activation)) {
        vf32 held[MOST_SUMS];
        EACH_VECTOR held[i] = sums[i];
        apply_curve(activation, held, count);
        EACH_VECTOR sums[i] = held[i];
    }
}

#define TILE_ROWS 8
#define TILE_VECTORS 8
#define CACHE_LINE 64

typedef struct {
    int rows, vectors;
    int prefetch;  /* bytes of the next panel to ask for at each step */
    int far;       /* the results and residuals are not expected in the cache */
    int by_panels; /* threads share out the panels, so that each reads only its own weights */
} tile_shape;

#define WITH_TILE(shape, function, ...) function((shape).rows, (shape).vectors, __VA_ARGS__)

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

INLINE int smaller_int(int a, int b) {
    return a < b ? a : b;
}

INLINE int groups_of(int size, int total) {
    return (total + size - 1) / size;
}

/* Where a part's share of `total` items starts. */
INLINE int share_start(int total, int part, int parts) {
    return (int)((int64_t)total * part / parts);
}

/* A part's work: items `first` up to `end`, each a block of rows times one of its panels. */
typedef struct {
    int first, end, first_panel, panels;
} tile_share;

INLINE tile_share share_tiles(const tile_shape *tile, int blocks, int panels, int part, int parts) {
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

INLINE int share_panel(const tile_share *share, int item) {
    return share->first_panel + item % share->panels;
}

/* The panel to prefetch. What lies past the last one is usually the next layer's first. */
INLINE int share_next_panel(const tile_share *share, int item) {
    return item + 1 < share->end ? share_panel(share, item + 1) : share_panel(share, item) + 1;
}

INLINE const float *optional_at(const float *tensor, size_t offset) {
    return tensor ? tensor + offset : NULL;
}

/* Hides where a pointer came from, so that addresses near it stay this one plus a constant. */
INLINE const float *opaque(const float *pointer) {
#ifdef __GNUC__
    __asm__("" : "+r"(pointer));
#endif
    return pointer;
}

INLINE void tile_start(int rows, int vectors, vf32 *sums, const float *bias) {
    FREE_VECTOR_REGISTERS();
    UNROLL
    for (int v = 0; v < vectors; v++) {
        const vf32 first = bias ? (*(bias + v * VF32_LANES)) : 0.0f;
        UNROLL
        for (int r = 0; r < rows; r++)
            sums[r * vectors + v] = first;
    }
}

INLINE void tile_step(int rows, int vectors, vf32 *sums, const float *const *x, size_t k,
                      const float *weights) {
    vf32 w[TILE_VECTORS];
    UNROLL
    for (int r = 0; r < rows; r++) {
        const vf32 value = (float)x[r][k];
        UNROLL
        for (int v = 0; v < vectors; v++) {
            if (r == 0)
                w[v] = *(weights + v * VF32_LANES);
            sums[r * vectors + v] = sums[r * vectors + v] + w[v] * value;
        }
    }
}

INLINE void panel_prefetch(float_panel *panel, int steps) {
    for (int line = 0; line < steps * panel->prefetch; line += CACHE_LINE)
        PREFETCH(panel->ahead + line);
    panel->ahead += (uintptr_t)steps * panel->prefetch;
}

/* Asks for the lines that tile_store will need, so that they arrive while the tile is summed. */
INLINE void tile_prefetch_results(int rows, int vectors, const float_panel *panel, size_t row) {
    for (int r = 0; panel->far && r < rows; r++) {
        UNROLL
        for (int at = 0; at < vectors * (int)sizeof(vf32); at += CACHE_LINE) {
            PREFETCH((uintptr_t)(panel->y + (row + r) * panel->y_stride) + at);
            if (panel->residual && panel->residual != panel->y)
                PREFETCH((uintptr_t)(panel->residual + (row + r) * panel->residual_stride) + at);
        }
    }
}

/* Adds `depth` steps. */
INLINE void tile_multiply(int rows, int vectors, vf32 *sums, const float *const *x, size_t depth,
                          const float *weights, float_panel *panel) {
    const size_t stride = panel->weight_stride;
    size_t k = 0;
    UNROLL_LATE
    for (; k < depth; k++) {
        panel_prefetch(panel, 1);
        tile_step(rows, vectors, sums, x, k, weights + k * stride);
    }
}

/* Stores rows `first` up to `end` of a tile that hangs over the last column. */
SHARED void tile_store_edge(const float_panel panel, vf32 *sums, int vectors, size_t row, int first,
                            int end) {
    for (int r = first; panel.residual && r < end; r++)
        for (int c = 0, i = r * vectors; c < panel.columns; c += VF32_LANES, i++)
            sums[i] = sums[i] + vf32_load_up_to(panel.residual + (row + r) * panel.residual_stride + c,
                                         panel.columns - c);
    if (is_curve(&panel.activation))
        apply_curve(&panel.activation, sums, end * vectors);
    for (int r = first; r < end; r++)
        for (int c = 0, i = r * vectors; c < panel.columns; c += VF32_LANES, i++) {
            apply_bounds(&panel.activation, sums + i, 1);
            vf32_store_up_to(panel.y + (row + r) * panel.y_stride + c, sums[i], panel.columns - c);
        }
}

/* Stores the tile whose first row is `row`, less its first `skipped` rows. */
INLINE void tile_store(int rows, int vectors, vf32 *sums, const float_panel *panel, size_t row,
                       int skipped) {
    if (panel->columns < vectors * VF32_LANES) {
        vf32 held[MOST_SUMS]; /* sums that a loop indexes cannot stay in registers */
        UNROLL
        for (int i = 0; i < rows * vectors; i++)
            held[i] = sums[i];
        tile_store_edge(*panel, held, vectors, row, skipped, rows);
        return;
    }
    if (panel->residual) {
        const float *residual = panel->residual + row * panel->residual_stride;
        UNROLL
        for (int i = 0; i < rows * vectors; i++)
            if (i / vectors >= skipped)
                sums[i] =
                    sums[i] + (*(residual + i / vectors * panel->residual_stride +
                                                i % vectors * VF32_LANES));
    }
    apply_activation(&panel->activation, sums, rows * vectors);
    float *y = panel->y + row * panel->y_stride;
    UNROLL
    for (int i = 0; i < rows * vectors; i++)
        if (i / vectors >= skipped)
            (*(y + i / vectors * panel->y_stride + i % vectors * VF32_LANES) = sums[i]);
}

INLINE void multiply_tiles(int rows, int vectors, float_panel *panel, const float *a,
                           size_t a_stride, int depth, int first, int end) {
    for (int next = first; next < end; next += rows) {
        const int row = (end - first) % rows == 0 ? next : smaller_int(next, end - rows);
        const float *x[TILE_ROWS], *top = opaque(a + row * a_stride);
        vf32 sums[MOST_SUMS];
        UNROLL
        for (int r = 0; r < rows; r++)
            x[r] = top + r * a_stride;
        tile_prefetch_results(rows, vectors, panel, row);
        tile_start(rows, vectors, sums, panel->bias);
        tile_multiply(rows, vectors, sums, x, depth, panel->weights, panel);
        tile_store(rows, vectors, sums, panel, row, next - row);
    }
}

/* Rows `first` up to `end` of a matrix times a panel. `end` is at least a tile's rows. */
SHARED void multiply_panel(const tile_shape *shape, float_panel *panel, const float *a,
                           size_t a_stride, int depth, int first, int end) {
    float_panel copy = *panel; /* which no store can alias */
    WITH_TILE(*shape, multiply_tiles, &copy, a, a_stride, depth, first, end);
    panel->ahead = copy.ahead;
}

/* Copies columns of any strided matrix into a panel `width` wide, padding it with zeros. */
INLINE void pack_panel(float *panel, int width, const float *b, size_t row_stride,
                       size_t column_stride, int depth, int columns) {
    for (int k = 0; k < depth; k++, panel += width, b += row_stride) {
        for (int c = 0; c < width; c += VF32_LANES) {
            const int whole = column_stride == 1 && c < columns;
            *(panel + c) = (whole ? vf32_load_up_to(b + c, columns - c) : 0.0f);
        }
        for (int c = 0; column_stride != 1 && c < columns; c++)
            panel[c] = b[c * column_stride];
    }
}

#define BATCH_AXES 3

/* Where each matrix of a batch starts: a stride of zero repeats it. */
typedef struct {
    size_t offset, strides[BATCH_AXES];
} batch_layout;

INLINE size_t batch_offset(const batch_layout *layout, const int *counts, int batch) {
    return layout->offset + batch / (counts[1] * counts[2]) * layout->strides[0] +
           batch / counts[2] % counts[1] * layout->strides[1] +
           batch % counts[2] * layout->strides[2];
}

typedef struct {
    int batches[BATCH_AXES], rows, depth, columns;
    batch_layout a, b;
    size_t a_stride, residual_stride, y_stride;
    size_t b_row_stride, b_column_stride, b_panel_stride;
    int packs; /* each panel of b is copied to the workspace before use */
    tile_shape tile;
    int block_rows, parts;
    float_activation activation;
} matmul_f32_parameters;

KERNEL void matmul_f32(const matmul_f32_parameters *p, const float *a, const float *b,
                       const float *bias, const float *residual, float *y, void *workspace,
                       int part) {
    const int width = p->tile.vectors * VF32_LANES;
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
#ifdef __GNUC__
#define WORKLOAD static __attribute__((noinline)) TARGET
#else
#define WORKLOAD static
#endif

static inline float scalar_neg_f32(float x) {
    return -x;
}

#define WEIGHTS_HEADER_BYTES 64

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
    memset(words, 0, WEIGHTS_HEADER_BYTES);
    memcpy(words, "ingot.wt", sizeof *words);
    words[1] = 1;
    words[2] = id;
    words[3] = size;
    words[4] = checksum;
}

static inline int weights_are_valid(const void *file, size_t size, uint64_t id, size_t expected) {
    uint64_t header[WEIGHTS_HEADER_BYTES / sizeof(uint64_t)];
    if (!file || (uintptr_t)file % sizeof *header != 0 || size != expected)
        return 0;
    const unsigned char *tensors = (const unsigned char *)file + sizeof header;
    weights_header(header, id, size, weights_checksum(0, tensors, size - sizeof header));
    return memcmp(file, header, sizeof header) == 0;
}

/* ---- The workloads ---- */

/* Gemm "layer.sum", LeakyRelu "rise"
 * float32 [1 2], float32 [1 1 2 4], float32 [1 4] -> float32 [1 2] */
WORKLOAD void gauge_matmul_f32_0(const float *a, const float *b, const float *bias, float *y) {
    static const matmul_f32_parameters p = {
        .a_stride = 2, .activation = {.arguments = {0.25f}, .kind = ACTIVATION_LEAKY_RELU},
        .b_column_stride = 1, .b_panel_stride = 8, .b_row_stride = 4, .batches = {1, 1, 1},
        .block_rows = 1, .columns = 2, .depth = 2, .parts = 1, .residual_stride = 2, .rows = 1,
        .tile = {.rows = 1, .vectors = 4}, .y_stride = 2,
    };
    matmul_f32(&p, a, b, bias, NULL, y, NULL, 0);
}

/* Add "raised"
 * float32 [1 2], float32 [1 2] -> float32 [1 2] */
WORKLOAD void gauge_loops_1(const float *restrict x0, float *restrict y) {
    for (ptrdiff_t i = 0; i < 2; i++) {
        y[i] = y[i] + x0[i];
    }
}

/* ReduceSum "level"
 * float32 [1 2] -> float32 [1 1] */
WORKLOAD void gauge_loops_2(const float *restrict x0, float *restrict y) {
    float total = 0;
    for (ptrdiff_t i = 0; i < 2; i++) {
        const float t0 = x0[i];
        total = total + t0;
    }
    y[0] = total;
}

/* ReduceSum "level", Greater "over"
 * float32 [1 1] -> bool [] */
WORKLOAD void gauge_loops_3(const float *restrict x0, uint8_t *restrict y) {
    y[0] = 4.0f < x0[0];
}

/* Neg "n"
 * float32 [1 2] -> float32 [1 2] */
WORKLOAD void gauge_loops_4(const float *restrict x0, float *restrict y) {
    for (ptrdiff_t i = 0; i < 2; i++) {
        y[i] = scalar_neg_f32(x0[i]);
    }
}

/* ---- The weights ---- */

/* ---- The entry points ---- */

void gauge_reset(gauge_state *state) {
    memset(state->bytes + 8, 0, 8);
}

int gauge_init(gauge_state *state) {
    memset(state, 0, sizeof *state);
    gauge_reset(state);
    return cpu_is_supported() ? INGOT_OK : INGOT_UNSUPPORTED_CPU;
}

int gauge_load(gauge_state *state, const void *weights, size_t size) {
    if (!weights_are_valid(weights, size, GAUGE_WEIGHTS_ID, GAUGE_WEIGHTS_SIZE)) {
        return INGOT_BAD_WEIGHTS;
    }
    state->weights = (const unsigned char *)weights;
    return INGOT_OK;
}

/* Define these two to watch each workload run. */
#ifndef GAUGE_WORKLOAD_BEGIN
#define GAUGE_WORKLOAD_BEGIN(id) (void)0
#endif
#ifndef GAUGE_WORKLOAD_END
#define GAUGE_WORKLOAD_END(id) (void)0
#endif
#define RUN(id, call) do { GAUGE_WORKLOAD_BEGIN(id); call; GAUGE_WORKLOAD_END(id); } while (0)
#define TRY(id, call) RUN(id, if (call) return INGOT_OUT_OF_RANGE)

int gauge_run(gauge_state *state, gauge_scratch *scratch, const float *input, float *output) {
    unsigned char *const memory = scratch->bytes;
    const unsigned char *const weights = state->weights;
    if (!weights) {
        return INGOT_BAD_WEIGHTS;
    }
    /* Gemm "layer.sum", LeakyRelu "rise" */
    RUN(0, gauge_matmul_f32_0(input, (const float *)(weights + 64), (const float *)(weights + 128),
                              (float *)memory));
    /* Add "raised" */
    RUN(1, gauge_loops_1((float *)memory, (float *)(state->bytes + 8)));
    /* ReduceSum "level" */
    RUN(2, gauge_loops_2((float *)(state->bytes + 8), (float *)memory));
    /* ReduceSum "level", Greater "over" */
    RUN(3, gauge_loops_3((float *)memory, (uint8_t *)(memory + 8)));
    if (*(uint8_t *)(memory + 8)) {
        /* Neg "n" */
        RUN(4, gauge_loops_4((float *)(state->bytes + 8), output));
    } else {
        memcpy(output, state->bytes + 8, 8);
    }
    return INGOT_OK;
}
