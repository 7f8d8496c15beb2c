/* What the user asked of a compilation, and the target that it is for. */
#ifndef INGOT_IR_OPTIONS_H
#define INGOT_IR_OPTIONS_H

#include "ir/graph.h"

/* How libtcc runs a target that is asked for by name. */
typedef enum { JIT_BUILT_IN, JIT_SOURCE, JIT_EMULATED, JIT_NONE } JitMode;

/* Read from the record in rules/targets/. */
typedef struct {
    const char *name;
    const char *header; /* its vector header, relative to runtime/ */
    JitMode jit;
    int lanes;     /* float32 values in a vector */
    int alignment; /* of tensors in scratch and of weights, in bytes */
    bool flash;    /* whether it may be a microcontroller */
} Target;

typedef enum {
    WEIGHTS_AUTO,
    WEIGHTS_ARRAY,
    WEIGHTS_STRING,
    WEIGHTS_EXTERNAL,
    WEIGHTS_EMBED
} WeightsMode;

/* The sizes that a dimension may have. It is ranged if they are several. */
typedef struct {
    int64_t low, high;
} SizeRange;

typedef struct {
    const char *name;
    SizeRange sizes;
} DimensionPin;

/* Fixes an input's shape, its value too if `data` is set, or its container. A value of another type
 * is converted if that is exact. `items` pins a sequence's elements. */
typedef struct InputPin {
    const char *name;
    Shape shape;
    Type type;
    const void *data;
    Container container;
    LIST(struct InputPin) items;
    const SizeRange *ranges; /* NULL, or one an axis; `shape` has UNKNOWN for those that vary */
} InputPin;

typedef struct {
    const char *input, *output;
} StateLink;

typedef struct {
    const char *target; /* a name from rules/targets/; the driver has resolved `native` */
    const char *name;   /* the prefix of emitted symbols */
    LIST(DimensionPin) dimensions;
    LIST(InputPin) pins;
    LIST(StateLink) states;
    StringList disabled; /* rules and rewrites */
    WeightsMode weights;
    int64_t capacity;  /* of sizes that nothing in the graph limits, or 0 */
    const char *match; /* the TFLite runtime whose integers are wanted, or NULL */
    size_t ram;        /* the budget for state, scratch, inputs and outputs, or 0 */
    Type precision;    /* of float products, or TYPE_UNKNOWN for float32 */
    bool share_io;
    bool describe;
    int threads;
    bool half_weights;
    bool integer_only;
    bool optimize_memory;
    bool warnings_are_errors;
    bool trace_rewrites;
} Options;

/* Whether another weights file may give it other values, so that no code may rest on these. */
static inline bool tensor_is_replaceable(const Tensor *tensor, const Options *options) {
    return tensor->retrainable && options->weights == WEIGHTS_EXTERNAL;
}

#endif
