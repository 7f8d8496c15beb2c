/* What the parts of tiling share. reach.c knows which input rows give a primitive's output rows;
 * layers.c finds each node's rows; chain.c times a run of layers and estimates what it needs;
 * build.c turns one into a Rows node; choice.c picks the cheapest chains that should fit; and
 * tile.c tries its picks on copies of the graph, since only planning knows the truth. */
#ifndef INGOT_PASSES_TILING_H
#define INGOT_PASSES_TILING_H

#include "ir/options.h"
#include "ir/stage.h"

enum { NO_AXIS = -1 };
#define NO_INDEX SIZE_MAX

/* Output row `r` reads `span` rows of an input, from `r * stride - pad`. */
typedef struct {
    int axis; /* NO_AXIS if it needs all of it */
    int64_t stride, span, pad;
    bool padded; /* some of them lie outside, and must hold `fill` */
    uint32_t fill;
} Reach;

static inline int64_t rows_reached(const Reach *reach, int64_t band) {
    return (band - 1) * reach->stride + reach->span;
}

/* Gives each input's reach for rows along this axis of the output. False if there is none. */
bool find_reaches(Context *context, const Node *node, int axis, Reach *reaches);

/* Adds to `graph` the node that makes `rows` rows from just the rows that they reach. */
Tensor *add_band(Graph *graph, const Node *node, int axis, int64_t rows, Tensor *const *inputs);

/* False if the value does not repeat in four bytes. */
bool fill_for(Type type, double value, uint32_t *fill);

typedef struct {
    Node *node;
    int axis;     /* of its result, or of its input if it closes; NO_AXIS if it must stay whole */
    int64_t rows; /* along that */
    const char *closes; /* for a global pool or dense layer, the operation that joins its bands */
    TensorList inputs;  /* the node's, but a dense layer's is the tensor before it is flattened */
    Reach *reaches;
} Layer;

/* The top-level nodes in order, but for those that only prepare weights. The arrays go by tensor
 * id. */
typedef struct {
    Context *context;
    Layer *items;
    size_t count;
    size_t *makers;       /* a layer, or NO_INDEX */
    size_t *last_readers; /* a layer, or `count` for an output of the model */
    size_t *scratch;      /* the bytes that it would take there */
    size_t *live;         /* by layer: the scratch that is in use just before it */
} Layers;

Layers *find_layers(Context *context, const Graph *graph, const Options *options);

/* The node within a closing layer that reads its rows. */
const Node *closing_node(const Node *node);

typedef struct {
    size_t layer;
    int64_t rows;
    bool padded;
    uint32_t fill;
} ChainWindow;

typedef struct {
    size_t window; /* NO_INDEX if it comes from outside the chain, or from its own stage */
    int64_t depth; /* how far before the window's end its rows start */
} Source;

typedef struct {
    size_t stage;
    Source *sources; /* by input */
    bool leaves;     /* something after the chain reads it */
    int64_t pace;    /* in proportion to the rows that it makes in a step */
} Link;

/* Layers `first` up to `end`, of which the tallest makes `band` rows in a step. */
typedef struct {
    const Layers *layers;
    size_t first, end;
    Link *links; /* from `first` */
    LIST(Stage) stages;
    LIST(ChainWindow) windows;
    const Tensor *overwritten, *overwriting; /* an input, and an output that may trail it */
    size_t bytes;                            /* of scratch, but for kernels' workspaces */
    double cost;                             /* roughly, the instructions that it adds */
    int64_t extra_macs;
} Chain;

/* NULL if these layers cannot be a chain. */
Chain *plan_chain(Context *context, const Layers *layers, size_t first, size_t end, int64_t band);

/* How far before `overwritten` its `overwriting` must start. A guess looks at only some turns. */
int64_t chain_lead(const Chain *chain, bool guess);

/* Replaces the chain's nodes. Those of later chains must have been replaced already. */
void build_chain(Context *context, const Chain *chain);

/* One way to run some layers: as a chain, or one layer whole, with a `band` of 0. */
typedef struct {
    size_t first, end;
    int64_t band;
    size_t estimate, bytes; /* of scratch: by the chain alone, and with what trials have shown */
    double cost;
} Choice;

typedef LIST(Choice) ChoiceList;
typedef struct Chooser Chooser;

Chooser *chooser_create(const Layers *layers);

/* Forgets all trials but one with no chains, in which each layer had this much scratch live. */
void chooser_start(Chooser *chooser, const size_t *live);

/* Takes note of a trial of these choices, and brings their `bytes` up to date. */
void chooser_learn(Chooser *chooser, ChoiceList choices, const size_t *live);

/* The cheapest choices that cover the layers within `limit`, the last first; or none. */
ChoiceList choose_within(Chooser *chooser, size_t limit);
ChoiceList choose_least(Chooser *chooser);

#endif
