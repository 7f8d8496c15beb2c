#include "tests/support/layers.h"

#include <stdio.h>
#include <stdlib.h>

#include "ir/shape.h"
#include "tests/support/suite.h"

typedef struct {
    FILE *file;
    uint64_t random;
    int tensors;
    const char *type;
} Writer;

static int between(Writer *writer, int low, int high) {
    writer->random = writer->random * 6364136223846793005u + 1442695040888963407u;
    return low + (int)((writer->random >> 33) % (unsigned)(high - low + 1));
}

static bool one_in(Writer *writer, int count) {
    return between(writer, 1, count) == 1;
}

/* Often on a multiple of some vector's width, and otherwise anywhere. */
static int channels(Writer *writer, int most) {
    return one_in(writer, 3) ? 8 * between(writer, 1, most / 8) : between(writer, 1, most);
}

static void write_list(Writer *writer, const char *name, const int *items, int count) {
    fprintf(writer->file, " %s=\"", name);
    for (int i = 0; i < count; i++)
        fprintf(writer->file, i ? " %d" : "%d", items[i]);
    fputc('"', writer->file);
}

/* Tensors are known by number, and 0 is an omitted one. */
static int tensor(Writer *writer, bool constant, const int *shape, int rank) {
    fprintf(writer->file, "<%s name=\"t%d\" type=\"%s\"", constant ? "constant" : "input",
            ++writer->tensors, writer->type);
    write_list(writer, "shape", shape, rank);
    fputs(constant ? ">" : "/>\n", writer->file);
    int size = constant;
    for (int i = 0; i < rank; i++)
        size *= shape[i];
    for (int i = 0; i < size; i++)
        fprintf(writer->file, writer->type[0] == 'f' ? "%de-2 " : "%d ", between(writer, -40, 40));
    fputs(constant ? "</constant>\n" : "", writer->file);
    return writer->tensors;
}

/* Leaves the element open for attributes. */
static void start_node(Writer *writer, const char *op, const int *inputs, int count) {
    fprintf(writer->file, "<node op=\"%s\" outputs=\"t%d\" inputs=\"", op, ++writer->tensors);
    for (int i = 0; i < count; i++)
        fprintf(writer->file, inputs[i] ? "t%d " : "- ", inputs[i]);
    fputc('"', writer->file);
}

static int end_node(Writer *writer) {
    fputs("/>\n", writer->file);
    return writer->tensors;
}

static void output(Writer *writer, int number) {
    fprintf(writer->file, "<output name=\"t%d\"/>\n", number);
}

/* An input whose axes `a` and `b` have been swapped by a Transpose, unless they are the same. */
static int transposed(Writer *writer, const int *shape, int rank, int a, int b) {
    int stored[MAX_RANK], order[MAX_RANK];
    for (int i = 0; i < rank; i++) {
        order[i] = i == a ? b : i == b ? a : i;
        stored[i] = shape[order[i]];
    }
    const int source = tensor(writer, false, stored, rank);
    start_node(writer, "Transpose", &source, 1);
    write_list(writer, "perm", order, rank);
    return end_node(writer);
}

static const char *const activations[][2] = {
    {"clamp", "0 inf"},
    {"clamp", "-0.5 1"},
    {"leaky_relu", "0.1"},
    {"hard_swish"},
    {"sigmoid"},
    {"silu"},
    {"tanh"},
    {"gelu"},
    {"gelu_tanh"},
    {"abs"},
};

/* A product with a seeded epilogue. The residual is a temporary, so it may be overwritten. */
static void start_product(Writer *writer, const char *op, int x, int w, const int *result,
                          int rank) {
    const bool is_float = writer->type[0] == 'f';
    int inputs[] = {x, w, 0, 0};
    if (is_float && !one_in(writer, 4))
        inputs[2] = tensor(writer, !one_in(writer, 4), &result[rank - 1], 1);
    if (is_float && one_in(writer, 3)) {
        const int source = tensor(writer, false, result, rank);
        start_node(writer, "Neg", &source, 1);
        inputs[3] = end_node(writer);
    }
    start_node(writer, op, inputs, inputs[3] ? 4 : inputs[2] ? 3 : 2);
    if (!is_float && one_in(writer, 2))
        fputs(" input_zero=\"3\"", writer->file);
    if (!is_float || one_in(writer, 3))
        return;
    const char *const *activation = activations[between(writer, 0, COUNT_OF(activations) - 1)];
    fprintf(writer->file, " activation=\"%s\"", activation[0]);
    if (activation[1])
        fprintf(writer->file, " activation_arguments=\"%s\"", activation[1]);
}

enum { ORDINARY, TRANSPOSED, PLANAR };

typedef struct {
    int form, rank, largest;      /* spatial axes, and the most outputs along each */
    int kernel, stride, dilation; /* 0 for a seeded one */
    int groups, depth, columns;
} Kind;

typedef struct {
    int x[5], w[5], y[5], strides[3], dilations[3], pads[6];
} Layer;

static void choose_window(Writer *writer, Kind kind, Layer *layer) {
    const bool is_transposed = kind.form == TRANSPOSED;
    const int rank = kind.rank;
    for (int i = 0; i < rank; i++) {
        const int kernel = kind.kernel ? kind.kernel : between(writer, 1, rank == 3 ? 3 : 5);
        const int stride = kind.stride ? kind.stride : between(writer, 1, 3);
        const int dilation = kind.dilation ? kind.dilation : 1 + one_in(writer, 3);
        const int span = (kernel - 1) * dilation + 1, most = one_in(writer, 8) ? span : span / 2;
        const int least = is_transposed ? -1 : 0;
        const int before = between(writer, least, most), after = between(writer, least, most);
        int few = between(writer, (kind.largest + 3) / 4, kind.largest);
        while ((few - 1) * stride + span - before - after < 1)
            few++;
        const int many = (few - 1) * stride + span - before - after;
        layer->x[i + 1] = is_transposed ? few : many + between(writer, 0, stride - 1);
        layer->y[i + 1] = is_transposed ? many : few;
        layer->w[i + 1] = kernel;
        layer->strides[i] = stride;
        layer->dilations[i] = dilation;
        layer->pads[i] = before;
        layer->pads[rank + i] = after;
    }
    layer->x[0] = layer->y[0] = 1 + one_in(writer, 3);
    layer->x[rank + 1] = kind.groups * kind.depth;
    layer->w[0] = layer->y[rank + 1] = kind.groups * kind.columns;
    layer->w[rank + 1] = kind.depth;
}

static int end_window(Writer *writer, const Layer *layer, int rank) {
    write_list(writer, "strides", layer->strides, rank);
    write_list(writer, "dilations", layer->dilations, rank);
    write_list(writer, "pads", layer->pads, 2 * rank);
    return end_node(writer);
}

static int channels_first_input(Writer *writer, const int *shape) {
    const int source = tensor(writer, false, (int[]){shape[0], shape[3], shape[1], shape[2]}, 4);
    start_node(writer, "Transpose", &source, 1);
    write_list(writer, "perm", (int[]){0, 2, 3, 1}, 4);
    return end_node(writer);
}

static void conv(Writer *writer, Kind kind) {
    Layer layer;
    choose_window(writer, kind, &layer);
    const int rank = kind.rank + 2;
    const int x = kind.form == PLANAR ? channels_first_input(writer, layer.x)
                                      : tensor(writer, false, layer.x, rank);
    const int w = tensor(writer, !one_in(writer, 8), layer.w, rank);
    start_product(writer, kind.form == TRANSPOSED ? "ingot.ConvTranspose" : "ingot.Conv", x, w,
                  layer.y, rank);
    fprintf(writer->file, " group=\"%d\"", kind.groups);
    output(writer, end_window(writer, &layer, kind.rank));
}

static int pointwise(Writer *writer, int x, int depth, const int *y) {
    const int w = tensor(writer, true, (int[]){y[3], 1, 1, depth}, 4);
    start_product(writer, "ingot.Conv", x, w, y, 4);
    return end_node(writer);
}

/* A depthwise layer with a pointwise one before it, after it, or both. */
static void bottleneck(Writer *writer, int ends) {
    const Kind kind = {ORDINARY, 2, 24, 3, between(writer, 1, 2), 0, channels(writer, 48), 1, 1};
    Layer layer;
    choose_window(writer, kind, &layer);
    const int depth = ends & 1 ? channels(writer, 16) : kind.groups;
    int x = tensor(writer, false, (int[]){layer.x[0], layer.x[1], layer.x[2], depth}, 4);
    x = ends & 1 ? pointwise(writer, x, depth, layer.x) : x;
    start_product(writer, "ingot.Conv", x, tensor(writer, true, layer.w, 4), layer.y, 4);
    fprintf(writer->file, " group=\"%d\"", kind.groups);
    x = end_window(writer, &layer, 2);
    layer.y[3] = channels(writer, 32);
    output(writer, ends & 2 ? pointwise(writer, x, kind.groups, layer.y) : x);
}

static void pool(Writer *writer, int rank) {
    Layer layer;
    choose_window(writer, (Kind){ORDINARY, rank, 6, 0, 0, 0, channels(writer, 80), 1, 1}, &layer);
    const int x = tensor(writer, false, layer.x, rank + 2);
    start_node(writer, "ingot.Pool", &x, 1);
    fprintf(writer->file, " operation=\"%s\"", one_in(writer, 2) ? "max" : "add");
    write_list(writer, "kernel", layer.w + 1, rank);
    output(writer, end_window(writer, &layer, rank));
}

/* Either operand may be broadcast along a batch axis, or be a transposed view. */
static void matmul(Writer *writer, int most_rows, bool constant) {
    const int rows = between(writer, 1, most_rows), depth = channels(writer, 40);
    const int y[] = {1 + one_in(writer, 3), between(writer, 1, 3), rows, channels(writer, 136)};
    const bool repeats_a = one_in(writer, 4), repeats_b = !repeats_a && one_in(writer, 2);
    const int a[] = {y[0], repeats_a ? 1 : y[1], rows, depth};
    const int b[] = {one_in(writer, 2) ? 1 : y[0], repeats_b ? 1 : y[1], depth, y[3]};
    const int left = transposed(writer, a, 4, between(writer, 1, 3), 2);
    const int right =
        constant ? tensor(writer, true, b, 4) : transposed(writer, b, 4, between(writer, 1, 3), 2);
    start_product(writer, "ingot.MatMul", left, right, y, 4);
    output(writer, end_node(writer));
}

static void normalizations(Writer *writer) {
    const int shape[] = {between(writer, 1, 3), between(writer, 1, 5), 1 + channels(writer, 80)};
    const int inputs[] = {tensor(writer, false, shape, 3), tensor(writer, true, shape + 2, 1),
                          tensor(writer, true, shape + 2, 1)};
    start_node(writer, "LayerNormalization", inputs, 3);
    output(writer, end_node(writer));
    for (int axis = 1; axis <= 2; axis++) {
        start_node(writer, "Softmax", inputs, 1);
        write_list(writer, "axis", &axis, 1);
        output(writer, end_node(writer));
    }
}

static void attention(Writer *writer) {
    const int batch = between(writer, 1, 2), heads = between(writer, 1, 3),
              depth = channels(writer, 24);
    const int queries = between(writer, 4, 40), keys = channels(writer, 72),
              swap = between(writer, 1, 2);
    const int inputs[] = {
        transposed(writer, (int[]){batch, heads, queries, depth}, 4, swap, 2),
        transposed(writer, (int[]){batch, heads, keys, depth}, 4, swap, 2),
        transposed(writer, (int[]){batch, heads, keys, channels(writer, 40)}, 4, swap, 2),
        tensor(writer, false, (int[]){batch, 1, one_in(writer, 2) ? 1 : queries, keys}, 4),
    };
    start_node(writer, "Attention", inputs, between(writer, 3, 4));
    output(writer, end_node(writer));
}

static void float_round(Writer *w, int round) {
    static const int strips[][2] = {{3, 1}, {3, 2}, {5, 1}, {5, 2}, {7, 1}};
    const int *strip = strips[round % COUNT_OF(strips)];
    conv(w, (Kind){ORDINARY, 2, 9, 1, 1, 1, 1, channels(w, 48), channels(w, 136)});
    conv(w,
         (Kind){ORDINARY, between(w, 1, 2), 7, 0, 0, 0, 1, 15 + channels(w, 16), channels(w, 72)});
    conv(w, (Kind){round % 2 ? PLANAR : ORDINARY, 2, 9, 0, 0, 0, 1, between(w, 1, 4),
                   channels(w, 40)});
    conv(w, (Kind){ORDINARY, 2, 6, 0, 0, 0, between(w, 2, 3), between(w, 1, 9), between(w, 1, 20)});
    conv(w, (Kind){ORDINARY, 2, 26, strip[0], strip[1], 1, 15 + channels(w, 24), 1, 1});
    conv(w,
         (Kind){ORDINARY, between(w, 1, 2), 6, 0, 0, 0, 1 + channels(w, 24), 1, between(w, 1, 2)});
    conv(w, (Kind){ORDINARY, 2, 5, 0, 0, 2, 63 + channels(w, 80), 1, 1});
    conv(w, (Kind){ORDINARY, 2, 5, 0, 0, 0, 2 * between(w, 1, 4), between(w, 2, 5), 2 + round % 3});
    /* Winograd, with filters too large to store transformed in every other round. */
    if (round % 2)
        conv(w, (Kind){ORDINARY, 2, 11, 3, 1, 1, 1, 8 * between(w, 17, 20), between(w, 129, 144)});
    else
        conv(w, (Kind){ORDINARY, 2, 26, 3, 1, 1, 1, between(w, 24, 48), between(w, 28, 64)});
    if (round % 3 == 0)
        conv(w, (Kind){round % 2 ? PLANAR : ORDINARY, 2, 20, between(w, 6, 9), 2, 1, 1,
                       between(w, 2, 4), channels(w, 40)});
    else if (round % 3 == 1)
        conv(w, (Kind){ORDINARY, 2, 14, between(w, 4, 5), 1, 1, 1, between(w, 20, 32),
                       between(w, 20, 48)});
    if (round % 5 == 0)
        conv(w, (Kind){ORDINARY, 1, 300, between(w, 3, 5), 1, 1, 1, between(w, 60, 80),
                       between(w, 60, 80)});
    bottleneck(w, 1 + round % 3);
    pool(w, between(w, 1, 2));
    matmul(w, 3, true);
    matmul(w, 40, round % 2);
    matmul(w, 12, false);
    normalizations(w);
    attention(w);
}

static void fallback_round(Writer *w, int round) {
    static const char *const types[] = {"float32", "float64", "int8", "int32", "int16"};
    w->type = types[round % COUNT_OF(types)];
    for (int rank = 1; rank <= 3; rank++) {
        for (int form = ORDINARY; form <= TRANSPOSED; form++)
            conv(w, (Kind){form, rank, 4, 0, 0, 0, between(w, 1, 3), between(w, 1, 3),
                           between(w, 1, 3)});
        pool(w, rank);
    }
    matmul(w, 5, one_in(w, 2));
}

static void write_rounds(const char *path, unsigned seed, int rounds,
                         void (*round)(Writer *, int)) {
    Writer writer = {fopen(path, "w"), seed, 0, "float32"};
    ck_assert_ptr_nonnull(writer.file);
    fputs("<graph name=\"layers\" opset=\"23\">\n", writer.file);
    for (int i = 0; i < rounds; i++)
        round(&writer, (int)seed + i);
    fputs("</graph>\n", writer.file);
    ck_assert_int_eq(fclose(writer.file), 0);
}

unsigned kernel_seed(int offset) {
    const char *chosen = getenv("KERNEL_SEED");
    return (chosen ? (unsigned)strtoul(chosen, NULL, 10) * 101 : 0) + (unsigned)offset;
}

void write_float_layers(const char *path, unsigned seed, int rounds) {
    write_rounds(path, seed, rounds, float_round);
}

void write_fallback_layers(const char *path, unsigned seed, int rounds) {
    write_rounds(path, seed, rounds, fallback_round);
}
