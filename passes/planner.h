/* What the parts of planning share. plan_moves.c lists what a run does, with a copy at every
 * boundary; plan_sharing.c joins tensors into buffers, which makes most copies needless;
 * plan_offsets.c places the buffers; plan.c writes the result into the graph. */
#ifndef INGOT_PASSES_PLANNER_H
#define INGOT_PASSES_PLANNER_H

#include "ir/nest.h"
#include "ir/plan.h"

/* Why a copy is there, which says how it may be avoided. */
typedef enum {
    COPY_ALIAS,   /* never made: `to` is a way to look at `from` */
    COPY_START,   /* the first value of a carried tensor */
    COPY_ASIDE,   /* a next value, set aside in case feeding another would overwrite it */
    COPY_DELIVER, /* an output of a graph or a branch, or a next value, to where it must be */
} CopyRole;

/* A step that may yet prove needless. Its position in the list, from 1, is its time. */
typedef struct {
    Step step;
    TensorList reads, writes; /* without literals */
    Tensor *workspace;
    bool *parts_in_place;
    CopyRole role;
    const Tensor *home; /* of a next value: the carried tensor or state that it replaces */
    size_t since;       /* a delivered value must be made after this time to be made in place */
    size_t offset;      /* of an alias, in bytes */
    int64_t row_stride; /* of an alias that takes some columns; otherwise 0 */
    bool needless;
} Move;

/* A tensor's storage. Slots form trees; the fields from `pinned` on are those of the whole buffer,
 * and are valid at its root. */
typedef struct Slot {
    const Tensor *tensor;
    struct Slot *parent;
    size_t offset;      /* in the parent */
    int64_t row_stride; /* 0 if dense; one nearer the root overrides it */
    bool rigid;         /* some step needs its rows to be adjacent */

    bool pinned; /* outside scratch, at `placement` */
    Placement placement;
    size_t first, last; /* times */
    int64_t rows;       /* if not 0, all its tensors have this many, and none is rigid */
    bool mixed_types;
    const Tensor *grown; /* of a state, the Concat that has lengthened it in place */
    bool has_port;       /* under --share-io: an input or an output, which must stay in scratch */
    int holds;           /* open If and Loop nodes that need it to stay where it is */
    size_t block;        /* in the list of blocks, from 1 */
} Slot;

typedef struct {
    Context *context; /* ends with the pass */
    const Options *options;
    const Target *target;
    Graph *graph;
    LIST(Move) moves;
    TensorList inputs, outputs; /* the run function's buffers */
    TensorList bands;           /* those in REGION_BAND */
    Slot *slots;                /* by tensor id */
} Planner;

typedef void NodeAdder(Planner *planner, const Graph *graph);

void list_moves(Planner *planner);
void list_rows_moves(Planner *planner, const Node *node, NodeAdder *add_nodes);
void share_storage(Planner *planner);

/* Whether the tensor is a View that is never made, and gets no placement, because its one reader is
 * a Concat or a Pad, which copies from where the elements lie. */
bool is_read_through(const Planner *planner, const Tensor *tensor);

/* NULL if the tensor is no Sparse constant, or may be replaced. */
const Sparse *as_sparse(const Planner *planner, const Tensor *tensor);

/* Afterwards the tensor's own slot has its offset and row stride within the root. */
Slot *buffer_of(const Planner *planner, const Tensor *tensor);

/* The parameter of a Call that holds a row stride, or NULL. Outputs count after the inputs. */
const char *row_stride_parameter(const Node *node, size_t operand);

typedef struct Block {
    size_t bytes, first, last;
    const struct Block *follows; /* may overlap that block, starting `lead` bytes before it */
    int64_t lead;
    size_t offset;
} Block;

/* Gives aligned offsets such that blocks live at one time are apart. Returns the bytes needed. */
size_t place_blocks(Context *context, Block *blocks, size_t count, size_t alignment, bool thorough);

#endif
