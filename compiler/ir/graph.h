/* The one graph that importers build, passes transform and XML prints.
 *
 * A source graph has a model's own operators, and its subgraphs use outer tensors freely. A lowered
 * graph has only primitives, in dependency order, with every type and shape known; its subgraphs
 * are closed, taking all that they use but constants as inputs. Constants belong to no graph, and
 * their data is never changed. Use lists are exact, so change inputs only through this header. */
#ifndef INGOT_IR_GRAPH_H
#define INGOT_IR_GRAPH_H

#include "ir/attribute.h"
#include "ir/diagnostic.h"
#include "ir/shape.h"

typedef LIST(Tensor *) TensorList;
typedef LIST(Node *) NodeList;

/* real = scale * (stored - zero point); one pair, or one for each index of `axis`. */
typedef struct {
    size_t count;
    const float *scales;
    const int64_t *zero_points;
    int axis;
} Quantization;

typedef enum {
    TENSOR_RESULT,
    TENSOR_INPUT,
    TENSOR_STATE,     /* an input that an OUTPUT_STATE feeds on the next call */
    TENSOR_PARAMETER, /* a constant whose values live in the record */
    TENSOR_CONSTANT,
} TensorKind;

/* Containers dissolve in lowering: no primitive sees one. */
typedef enum {
    CONTAINER_NONE,
    CONTAINER_SEQUENCE, /* `items` are its elements; a declared input needs them pinned */
    CONTAINER_ABSENT,   /* an optional without a value; one with a value is just that value */
    CONTAINER_BOUNDED,  /* only in users' records: the data at capacity, then extents or NULLs */
} Container;

typedef struct {
    Node *node;
    size_t index;
} Use;

struct Tensor {
    size_t id;         /* dense within a model, for side tables */
    const char *name;  /* NULL for most tensors of a lowered graph */
    const char *alias; /* an input's second name, as a TFLite signature gives it, or NULL */
    TensorKind kind;
    Type type;
    Shape shape;
    const char **dim_names; /* NULL, or for each axis its symbol or NULL */
    const Quantization *quantization;
    const void *data;   /* of a constant or parameter; of a state, its first value or NULL for 0 */
    bool retrainable;   /* a float parameter, or computed from one */
    Type stored_as;     /* of a float32 constant: the type to store it in, or TYPE_UNKNOWN */
    const Tensor *stem; /* NULL, or the constant of which this is a mere rearrangement or cast */
    const Tensor *origin; /* NULL, or the largest of those that this constant is computed from */
    Size gives;           /* of an input or a state that holds a variable: that; otherwise 0 */
    Container container;
    TensorList items;
    Location location;
    Graph *graph; /* NULL for constants and parameters */
    Node *producer;
    LIST(Use) uses;
    Tensor *lowered;             /* of a source tensor, what lowering last made of it */
    const Tensor *source;        /* of a lowered tensor, the source tensor with the same values */
    struct Placement *placement; /* see plan.h */
};

static inline const Tensor *tensor_origin(const Tensor *constant) {
    return constant->origin ? constant->origin : constant;
}

typedef enum {
    PRIMITIVE_NONE,
    PRIMITIVE_MAP,
    PRIMITIVE_VIEW,
    PRIMITIVE_RESHAPE,
    PRIMITIVE_PAD,
    PRIMITIVE_CONCAT,
    PRIMITIVE_REDUCE,
    PRIMITIVE_PREFIX,
    PRIMITIVE_MATMUL,
    PRIMITIVE_CONV,
    PRIMITIVE_CONV_TRANSPOSE,
    PRIMITIVE_POOL,
    PRIMITIVE_GATHER,
    PRIMITIVE_SCATTER,
    PRIMITIVE_SORT,
    PRIMITIVE_SIZES,
    PRIMITIVE_MEASURE,
    PRIMITIVE_IF,
    PRIMITIVE_LOOP,
    PRIMITIVE_FUSED,
    PRIMITIVE_CALL,
    PRIMITIVE_ROWS,
    PRIMITIVE_STAGE,
    PRIMITIVE_COUNT
} Primitive;

struct Node {
    size_t id;
    const char *name;   /* NULL if the model gives none */
    const char *domain; /* "" for ONNX's own */
    const char *op;
    int opset;           /* of its domain */
    Primitive primitive; /* PRIMITIVE_NONE throughout a source graph */
    TensorList inputs;   /* NULL where omitted */
    TensorList outputs;  /* NULL where omitted, in a source graph */
    AttributeList attributes;
    Location location;
    const Node *remakes;  /* the node that a rewrite built this one in the place of, or NULL */
    NodeList sources;     /* the source nodes that a lowered node stands for */
    int64_t lowered_macs; /* of a source node: those of the primitives that it became */
    StringList refusals;  /* "kernel: reason", for each kernel that selection passed over */
    Graph *graph;
    Node *previous, *next;
    struct Slab *slab; /* see node_store.h */
    bool removed;
    LIST(size_t)
    use_positions; /* where each input's Use is, so that dropping one takes no search */
};

typedef enum {
    OUTPUT_VALUE,
    OUTPUT_SHAPE, /* int64 [rank]: the run-time shape of the output before it */
    OUTPUT_STATE, /* the next value of `state` */
} OutputKind;

typedef struct {
    const char *name, *alias;
    OutputKind kind;
    Tensor *state;
    const Quantization *quantization;
    Location location;
} Output;

/* What all the graphs of one model share. */
typedef struct {
    Context *context;
    size_t tensor_count, node_count;
    Sizes sizes;
    bool has_float16_constants; /* it computed in float16, so its author could write no others */
    NodeList removed;           /* the primitives that wait for reclaim_nodes */
    Node *spare;                /* see node_store.h */
} Model;

struct Graph {
    Model *model;
    Context *context;
    const char *name;
    int opset;
    Location location;
    Node *owner;          /* of a subgraph */
    TensorList inputs;    /* states among them */
    TensorList constants; /* those that a source graph declares, parameters too */
    bool live;            /* of a source subgraph: lowering has gone through it */
    Node *first, *last;
    Node *exit; /* outside the list; its inputs are the outputs' tensors */
    LIST(Output) outputs;
    StringList own_outputs; /* the names of those that --keep has replaced */
    struct Plan *plan;      /* see plan.h */
};

#define FOR_EACH_NODE(node, graph) for (Node *node = (graph)->first; node; (node) = (node)->next)

#define FOR_EACH_SUBGRAPH(body, node)                                                              \
    for (Graph *body = node_next_subgraph(node, NULL); body;                                       \
         (body) = node_next_subgraph(node, body))

Graph *node_next_subgraph(const Node *node, const Graph *previous);

/* Names given to the functions below are not copied, and must last as long as the context. */

/* The first graph of a new model. */
Graph *graph_create(Context *context, const char *name);

/* Another graph of the same model: a subgraph to be, or the lowered form. */
Graph *graph_create_beside(const Graph *graph, const char *name);

/* A result of unknown type and shape, with no producer yet. */
Tensor *tensor_create(Graph *graph, const char *name);

/* Shares `data`. */
Tensor *constant_create(Graph *graph, Type type, const Shape *shape, const void *data);

/* For importers: make `tensor` an input or state, or a constant or parameter, of the graph. */
void graph_add_input(Graph *graph, Tensor *tensor, TensorKind kind);
void graph_add_constant(Graph *graph, Tensor *tensor, TensorKind kind);

/* A new input with the type and shape of `pattern`. */
Tensor *graph_add_input_like(Graph *graph, const Tensor *pattern);

void graph_add_output(Graph *graph, Tensor *tensor, Output output);
Tensor *graph_output(const Graph *graph, size_t index);

/* Whether `wanted` is the name, or the alias, which may be NULL. */
bool goes_by(const char *name, const char *alias, const char *wanted);

/* The state that a lowered graph's random numbers come from, a uint64 scalar, or NULL. It is known
 * by its name, which lasts through XML. */
#define GENERATOR_NAME "ingot.random"
Tensor *graph_generator(const Graph *graph);

/* What lowering made of a source tensor; any other tensor itself. */
Tensor *tensor_resolved(const Tensor *tensor);

/* Records which source tensor's values `tensor` holds, unless that is known. If it is a View that
 * makes its input channels-first, the input holds them too: its `source` is then a stand-in with
 * only a name, a shape and the real `source`, since shapes cannot always tell the layouts apart. */
void tensor_note_source(Tensor *tensor, const Tensor *source);

/* Whether both are there, with one type and shape. */
bool tensors_alike(const Tensor *a, const Tensor *b);

bool tensor_is_constant(const Tensor *tensor);

/* At most. */
size_t tensor_count(const Tensor *tensor);
size_t tensor_bytes(const Tensor *tensor);

/* In a call. */
Size tensor_real_bytes(const Tensor *tensor);

/* A node of `graph` that is not in its list yet. */
Node *node_create(Graph *graph, const char *domain, const char *op);
void node_add_input(Node *node, Tensor *tensor);
void node_set_input(Node *node, size_t index, Tensor *tensor);
void node_add_output(Node *node, Tensor *tensor);

/* NULL if omitted or past the end. */
Tensor *node_input(const Node *node, size_t index);

/* Subgraphs are copied; all else is shared. */
void node_copy_attributes(Node *node, const Node *original);

/* Adds those of `other`'s sources that the node lacks, in the model's order. The cap keeps a long
 * chain of merges linear. */
enum { MAX_SOURCES = 32 };
void node_inherit_sources(Node *node, const Node *other);

/* `Conv "stem"`; an unnamed node goes by its first output, and a lowered one by its first source.
 */
const char *node_label(const Node *node);
const char *node_display_name(const Node *node);

/* The error `label: text` at the node; report_node reports it and returns false. */
Diagnostic node_diagnostic(const Node *node, const char *rule, const char *text);
bool report_node(const Node *node, const char *rule, const char *format, ...) PRINTF_LIKE(3, 4);

/* Before `position`, or last if that is NULL. */
void graph_insert(Graph *graph, Node *node, Node *position);

/* Unlinks the node and drops its uses. Its `previous` and `next` still lead back into the list. */
void node_remove(Node *node);

/* The two halves of removing: for a node that moves, and for one that was never inserted. */
void node_unlink(Node *node);
void node_discard(Node *node);

/* A Measure never is, since shapes use its variable. */
bool node_is_dead(const Node *node);

/* Removes the node if it is dead, and then each producer that this leaves dead. */
void node_remove_if_dead(Node *node);
void graph_remove_dead(Graph *graph);

void tensor_replace_uses(Tensor *old, Tensor *replacement);

/* Puts a source graph and its subgraphs in dependency order, moving as little as it can. Reports
 * cycles, and results that are used but that nothing produces. */
bool graph_sort(Graph *graph);

/* Makes the outer tensors that the node's subgraphs use into further inputs of the node and of
 * each subgraph. Narrow weights are remade inside instead, where their readers can see them. */
void node_close_subgraphs(Node *node);

/* If `tensor` is made of constants by way of a node that says `fold = false`, as narrow weights
 * are, makes it again before `position` in `target`. Otherwise NULL. */
Tensor *graph_remake_weights(Graph *target, Node *position, Tensor *tensor);

/* Copies a closed graph's nodes to before `position` in `target`, with `arguments` for its inputs.
 * Returns its outputs there. */
TensorList graph_inline(const Graph *body, Tensor *const *arguments, Graph *target, Node *position);

#endif
