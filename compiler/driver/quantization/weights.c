/* The error of a result is the rounding errors times the inputs. Inputs are correlated, so a weight
 * can make up for the errors of those rounded before it: with the covariance as L L', rounding from
 * the last weight to the first keeps each term of L'e within half a step (Babai's nearest plane).
 * The covariance is kept only within blocks of neighbouring weights, to bound time and memory. */
#include "driver/quantization/weights.h"

#include <math.h>
#include <string.h>

#include "ir/primitive.h"

enum {
    BLOCK = 128,
    LANES = 8, /* loops go by this many, which any compiler turns into vectors */
    BATCH = 4, /* patches that are added at once */
    FEWEST_PATCHES = 2048,
    MOST_PATCHES = 65536,
    MULTIPLICATIONS = 1 << 27, /* for each layer, if that buys more than the fewest */
};

/* The weights of one output channel are in the order channel, tap. */
typedef struct {
    size_t outputs, groups, channels, taps, depth;
    size_t output_stride, channel_stride, tap_stride;
} Filters;

struct Moments {
    Filters filters;
    Window sized;                /* in any call; a MatMul's has one tap, and rows as its batch */
    Window window;               /* in this call */
    size_t block, pitch, blocks; /* weights in a block, that rounded up, and blocks in a group */
    double share, credit;        /* of the patches that are taken */
    uint64_t random;
    size_t count, waiting;
    float *origin;   /* the first patch, which all are measured from to keep their precision */
    float *patches;  /* [BATCH][groups * blocks * pitch] */
    double *sums;    /* likewise, once */
    float *products; /* [groups * blocks][block][pitch], of which the lower triangle counts */
};

static Filters filters_of(const Node *node) {
    const Tensor *w = node->inputs.items[OPERAND_WEIGHT];
    size_t last = channel_count(w), count = tensor_count(w);
    if (node->primitive == PRIMITIVE_MATMUL)
        return (Filters){last, 1, count / last, 1, count / last, 1, last, 0};
    size_t outputs = (size_t)w->shape.dims[0], depth = count / outputs;
    return (Filters){
        outputs, (size_t)node_integer(node, "group", 1), last, depth / last, depth, depth, 1, last};
}

static size_t patch_length(const Moments *moments) {
    return moments->filters.groups * moments->blocks * moments->pitch;
}

static int64_t size_in(Size size, const int64_t *sizes) {
    return sizes ? size_value(size, sizes) : size_high(size);
}

/* Without `sizes`, at its capacity. */
static Window window_at(Window window, const int64_t *sizes) {
    window.batch = size_in(window.batch, sizes);
    for (int axis = 0; axis < WINDOW_AXES; axis++) {
        window.input[axis] = size_in(window.input[axis], sizes);
        window.output[axis] = size_in(window.output[axis], sizes);
        window.pad_before[axis] = size_in(window.pad_before[axis], sizes);
    }
    return window;
}

Moments *moments_create(Context *context, const Layer *layer, size_t rows) {
    const Node *node = layer->node;
    const Tensor *x = node->inputs.items[OPERAND_INPUT], *w = node->inputs.items[OPERAND_WEIGHT];
    Filters filters = filters_of(node);
    bool is_matrix = node->primitive == PRIMITIVE_MATMUL;
    if (!tensor_is_constant(w) || layer->shares_weights || !rows ||
        (is_matrix ? filters.depth != channel_count(x) : node->primitive != PRIMITIVE_CONV))
        return NULL;
    Moments *moments = NEW(context, Moments);
    moments->filters = filters;
    moments->sized = is_matrix
                         ? (Window){shape_span_size(&x->shape, 0, x->shape.rank - 1),
                                    .input = {1, 1, 1}, .output = {1, 1, 1}, .kernel = {1, 1, 1}}
                         : node_window(node);
    moments->window = window_at(moments->sized, NULL);
    size_t whole_channels = filters.taps < BLOCK ? BLOCK / filters.taps * filters.taps : BLOCK;
    moments->block = filters.depth < whole_channels ? filters.depth : whole_channels;
    moments->pitch = (moments->block + LANES - 1) / LANES * LANES;
    moments->blocks = (filters.depth + moments->block - 1) / moments->block;
    size_t length = patch_length(moments);
    double wanted =
        fmin(fmax(2.0 * MULTIPLICATIONS / (double)(length * moments->pitch), FEWEST_PATCHES),
             MOST_PATCHES);
    double patches = (double)rows * (double)window_volume(moments->window.output) /
                     (double)window_volume(moments->window.input);
    moments->share = fmin(wanted / patches, 1);
    moments->origin = NEW_ARRAY(context, float, length);
    moments->patches = NEW_ARRAY(context, float, length *BATCH);
    moments->sums = NEW_ARRAY(context, double, length);
    moments->products = NEW_ARRAY(context, float, length * moments->block);
    return moments;
}

static void gather_patch(const Moments *moments, const float *x, const float *gains,
                         int64_t position, float *patch) {
    const Filters *filters = &moments->filters;
    for (size_t tap = 0; tap < filters->taps; tap++) {
        int64_t row = window_source(&moments->window, false, position, (int64_t)tap);
        for (size_t group = 0, channel = 0; group < filters->groups; group++) {
            float *block =
                patch + (group * moments->blocks + tap / moments->block) * moments->pitch;
            size_t place = tap % moments->block;
            for (size_t own = 0; own < filters->channels;
                 own++, channel++, place += filters->taps) {
                for (; place >= moments->block; place -= moments->block)
                    block += moments->pitch;
                block[place] =
                    row < 0 ? 0
                            : x[(size_t)row * filters->groups * filters->channels + channel] *
                                  (gains ? gains[channel] : 1);
            }
        }
    }
}

static void add_outer_products(float *restrict products, const float *restrict patches,
                               size_t apart, size_t block, size_t pitch) {
    const float *a = patches, *b = a + apart, *c = b + apart, *d = c + apart;
    for (size_t row = 0; row < block; row++, products += pitch) {
        const float at = a[row], bt = b[row], ct = c[row], dt = d[row];
        for (size_t start = 0; start <= row; start += LANES)
            for (size_t lane = 0; lane < LANES; lane++)
                products[start + lane] += at * a[start + lane] + bt * b[start + lane] +
                                          (ct * c[start + lane] + dt * d[start + lane]);
    }
}

static void flush_patches(Moments *moments) {
    size_t length = patch_length(moments);
    memset(moments->patches + moments->waiting * length, 0,
           (BATCH - moments->waiting) * length * sizeof(float));
    for (size_t start = 0; start < length; start += moments->pitch)
        add_outer_products(moments->products + start * moments->block, moments->patches + start,
                           length, moments->block, moments->pitch);
    moments->waiting = 0;
}

void moments_add(Moments *moments, const int64_t *sizes, const float *x, const float *gains) {
    moments->window = window_at(moments->sized, sizes);
    size_t length = patch_length(moments);
    int64_t positions = moments->window.batch * window_volume(moments->window.output);
    moments->credit += moments->share * (double)positions;
    int64_t taken = (int64_t)fmin(moments->credit, (double)positions);
    moments->credit -= (double)taken;
    for (int64_t index = 0; index < taken; index++) {
        int64_t first = index * positions / taken, end = (index + 1) * positions / taken;
        float *patch = moments->patches + moments->waiting * length;
        moments->random = moments->random * UINT64_C(6364136223846793005) + 1;
        gather_patch(moments, x, gains, first + (int64_t)(moments->random >> 33) % (end - first),
                     patch);
        if (!moments->count++)
            memcpy(moments->origin, patch, length * sizeof *patch);
        for (size_t place = 0; place < length; place++) {
            patch[place] -= moments->origin[place];
            moments->sums[place] += patch[place];
        }
        if (++moments->waiting == BATCH)
            flush_patches(moments);
    }
}

/* Replaces a block's products with the covariance's L, each column divided by its diagonal. The
 * fewer the patches, the more the diagonal is raised, which tends to plain rounding. */
static void factor_block(const Moments *moments, size_t start, size_t size, double *factor) {
    float *products = moments->products + start * moments->block;
    const double *sums = moments->sums + start, count = (double)moments->count;
    double trace = 1e-30;
    for (size_t i = 0; i < size; i++)
        trace += fmax(products[i * moments->pitch + i] - sums[i] * sums[i] / count, 0);
    double damping = trace / (double)size * (0.01 + 0.5 * (double)size / count);
    for (size_t i = 0; i < size; i++)
        for (size_t j = 0; j <= i; j++) {
            double entry = products[i * moments->pitch + j] - sums[i] * sums[j] / count;
            for (size_t k = 0; k < j; k++)
                entry -= factor[i * size + k] * factor[j * size + k];
            factor[i * size + j] =
                i == j ? sqrt(fmax(entry, 0) + damping) : entry / factor[j * size + j];
        }
    for (size_t i = 0; i < size; i++)
        for (size_t j = 0; j < moments->pitch; j++)
            products[i * moments->pitch + j] =
                j < i ? (float)(factor[i * size + j] / factor[j * size + j]) : 0;
}

static size_t block_size(const Moments *moments, size_t block) {
    size_t left = moments->filters.depth - block * moments->block;
    return left < moments->block ? left : moments->block;
}

static void factor_blocks(Context *context, Moments *moments) {
    double *factor = NEW_ARRAY(context, double, moments->block * moments->block);
    flush_patches(moments);
    for (size_t block = 0; block < moments->filters.groups * moments->blocks; block++)
        factor_block(moments, block * moments->pitch, block_size(moments, block % moments->blocks),
                     factor);
}

static float nearest_code(float steps) {
    return steps >= INT8_MAX ? INT8_MAX : steps > -INT8_MAX ? (float)lrintf(steps) : -INT8_MAX;
}

static void add_multiple(float *restrict to, const float *restrict from, float by, size_t count) {
    for (size_t start = 0; start < count; start += LANES)
        for (size_t lane = 0; lane < LANES; lane++)
            to[start + lane] += by * from[start + lane];
}

/* Rounds one channel's steps in place, and gives the mean of what that adds to its sum. */
static double round_filter(const Moments *moments, size_t group, float *steps) {
    double drift = 0;
    for (size_t block = 0; block < moments->blocks; block++, steps += moments->block) {
        size_t start = (group * moments->blocks + block) * moments->pitch;
        float owed[BLOCK] = {0};
        for (size_t i = block_size(moments, block); i--;) {
            float code = nearest_code(steps[i] - owed[i]), error = code - steps[i];
            add_multiple(owed, moments->products + start * moments->block + i * moments->pitch,
                         error, i);
            drift += error * (moments->origin[start + i] +
                              moments->sums[start + i] / (double)moments->count);
            steps[i] = code;
        }
    }
    return drift;
}

/* The bias must fit an int32 too, with room for the sum, which gives a dead channel a scale. */
static float filter_scale(const float *filter, size_t depth, double bias, double unit) {
    float largest = 0;
    for (size_t i = 0; i < depth; i++)
        largest = fabsf(filter[i]) > largest ? fabsf(filter[i]) : largest;
    double scale = fmax(largest / (double)INT8_MAX, fabs(bias) / unit * 0x1p-28);
    return scale > 1e-25 ? (float)scale : 0x1p-40f;
}

RoundedWeights round_weights(Context *context, const Layer *layer, const float *input_gains,
                             const float *output_gains, double unit) {
    const Node *node = layer->node;
    const Tensor *w = node->inputs.items[OPERAND_WEIGHT], *bias = node_input(node, OPERAND_BIAS);
    const Filters filters = filters_of(node);
    Moments *moments = layer->moments && layer->moments->count ? layer->moments : NULL;
    const float *reals = w->data;
    float *scales = NEW_ARRAY(context, float, filters.outputs);
    float *filter = NEW_ARRAY(context, float, filters.depth);
    RoundedWeights rounded = {NEW_ARRAY(context, int8_t, tensor_count(w)),
                              {filters.outputs, scales,
                               NEW_ARRAY(context, int64_t, filters.outputs),
                               node->primitive == PRIMITIVE_MATMUL ? w->shape.rank - 1 : 0},
                              NEW_ARRAY(context, float, filters.outputs)};
    if (moments)
        factor_blocks(context, moments);
    for (size_t output = 0; output < filters.outputs; output++) {
        size_t group = output / (filters.outputs / filters.groups),
               first = output * filters.output_stride;
        float gain = output_gains ? output_gains[output] : 1;
        for (size_t channel = 0, i = 0; channel < filters.channels; channel++) {
            float factor =
                input_gains ? gain / input_gains[group * filters.channels + channel] : gain;
            for (size_t tap = 0; tap < filters.taps; tap++)
                filter[i++] =
                    factor *
                    reals[first + channel * filters.channel_stride + tap * filters.tap_stride];
        }
        double offset = bias ? ((const float *)bias->data)[output] * gain : 0;
        scales[output] = filter_scale(filter, filters.depth, offset, unit);
        for (size_t i = 0; i < filters.depth; i++)
            filter[i] =
                moments ? filter[i] / scales[output] : nearest_code(filter[i] / scales[output]);
        double drift = moments ? round_filter(moments, group, filter) : 0;
        rounded.bias[output] = (float)(offset - drift * scales[output]);
        for (size_t channel = 0, i = 0; channel < filters.channels; channel++)
            for (size_t tap = 0; tap < filters.taps; tap++)
                rounded.codes[first + channel * filters.channel_stride + tap * filters.tap_stride] =
                    (int8_t)filter[i++];
    }
    return rounded;
}
