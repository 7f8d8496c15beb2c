/* What the steps of quantisation share. They run in the order of their declarations, on a float
 * graph that has been simplified. */
#ifndef INGOT_DRIVER_QUANTIZER_H
#define INGOT_DRIVER_QUANTIZER_H

#include "driver/verification/samples.h"
#include "script/policy.h"

typedef struct Value Value;

/* A node of the graph, or of a Loop's or an If's body. */
typedef struct {
    Node *node;
    Policy policy; /* its type is float32 if it stays so */
    bool shares_weights;
    bool is_function;        /* elementwise, of one tensor */
    struct Moments *moments; /* of a product's input */
} Layer;

enum { EXTREMES = 8, BINS = 2048, WRITTEN_OPSET = 21 };

/* What calibration sees of a tensor. */
typedef struct {
    size_t rows;         /* of channels, in all the samples */
    float limits[2];     /* beyond which all that reads it is flat; values are seen within them */
    float *lows, *highs; /* by channel */
    float low, high;     /* over all channels, and including 0 */
    float sample_extremes[2];    /* the current sample's -low and high */
    float extremes[2][EXTREMES]; /* the largest of those, in falling order */
    double *histogram;           /* BINS from `low` to `high`, after equalisation */
} Statistics;

/* A float32 tensor that is not constant. */
struct Value {
    Tensor *tensor;
    bool stored;     /* it gets an integer type and a scale; otherwise it stays within one kernel */
    bool wide;       /* it needs 16 bits */
    Value *leader;   /* towards the one whose format it shares, or NULL */
    Value *follower; /* the next of those that share it */
    Statistics *statistics; /* if it is stored and something computes with it */
    const float *gains;     /* by channel: what equalisation multiplies it by; or NULL */
    Type type;              /* this and the next, of a leader */
    const Quantization *quantization;
};

typedef struct {
    Context *context;
    Compilation *compilation;
    Samples *samples;
    Layer **layer_of; /* by id; NULL for what is made later */
    Value **value_of;
    size_t node_count, tensor_count;
    LIST(Layer *) layers;
    LIST(Value *) values;
} Quantizer;

static inline Layer *layer_of(const Quantizer *quantizer, const Node *node) {
    return node && node->id < quantizer->node_count ? quantizer->layer_of[node->id] : NULL;
}

static inline Value *value_of(const Quantizer *quantizer, const Tensor *tensor) {
    return tensor && tensor->id < quantizer->tensor_count ? quantizer->value_of[tensor->id] : NULL;
}

static inline bool is_integer(const Layer *layer) {
    return layer && layer->policy.type != TYPE_FLOAT32;
}

/* The node's role, or none if it stays in float. */
static inline Role role_of(const Quantizer *quantizer, const Node *node) {
    const Layer *layer = layer_of(quantizer, node);
    return is_integer(layer) ? layer->policy.role : ROLE_NONE;
}

/* An axis whose size varies has no channels to tell apart. */
static inline size_t channel_count(const Tensor *tensor) {
    const Size last = tensor->shape.rank ? tensor->shape.dims[tensor->shape.rank - 1] : 1;
    return size_varies(last) ? 1 : (size_t)last;
}

/* survey.c: asks the policy of each layer, and finds which tensors are stored, and alike. */
bool survey(Quantizer *quantizer, Type scheme);
Value *leader_of(Value *value);
void share_format(Value *a, Value *b);

/* Whether the node reads its operands as integers: the graph's exit does not, but a body's may. */
bool takes_integers(const Quantizer *quantizer, const Node *node);

/* calibrate.c: runs the samples twice, for the ranges and then, once they are equalised, for the
 * histograms and moments. */
bool calibrate(Quantizer *quantizer, const Build *build);

/* equalize.c: gives gains to the channels that use little of their tensor's range. */
void equalize(Quantizer *quantizer);

/* Whether the node must itself undo its input's gains, and apply its result's. */
bool handles_gains(const Quantizer *quantizer, const Node *node);

/* ranges.c: gives each leader its type and scale. */
void choose_formats(Quantizer *quantizer);
const Quantization *quantization_for(Context *context, Type type, double low, double high);
void widen_to_constant(const Tensor *constant, double *low, double *high);

/* annotate.c: turns the graph into a QDQ one, and that into integers. */
bool make_integer_graph(Quantizer *quantizer);

/* narrow.c, which stands alone: stores a source graph's weights in 8 or 4 bits. */
bool narrow_weights(Context *context, Script *script, Graph *source, int bits);

#endif
