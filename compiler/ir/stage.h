/* A Rows node runs a chain of layers a band of rows at a time. Its body is a list of Stage nodes,
 * which it visits in order at each of its `steps`. A stage's own body makes one band on each turn.
 *
 * What passes between stages is a window: the latest rows of a tensor that is never whole. A window
 * slides on each turn of its maker, so every reader finds its rows at a fixed place. Rows that lie
 * outside the tensor hold the readers' padding, which leaves each layer one kernel with no edges.
 */
#ifndef INGOT_IR_STAGE_H
#define INGOT_IR_STAGE_H

#include "ir/graph.h"

typedef struct {
    int64_t first, period, end; /* it has a turn at each of these steps, up to but without `end` */
    int64_t rows, band;         /* those that it makes in all, and on each turn */
} Stage;

typedef enum {
    PASSAGE_WHOLE,  /* an input that the body sees as it is, such as a window */
    PASSAGE_ROWS,   /* a whole tensor, of which each turn reads or writes some rows */
    PASSAGE_WINDOW, /* an output that ends with the body's latest band */
    PASSAGE_TOTAL,  /* an output that the body replaces, and reads as an input after the others */
} PassageKind;

/* How an operand of a stage meets its body. */
typedef struct {
    PassageKind kind;
    int axis;               /* of the rows */
    int64_t start, advance; /* an input's first row on the first turn, and on from there */
    bool padded;            /* of a window: somebody reads rows that the tensor lacks */
    uint32_t fill;          /* four bytes of padding, or of a total's first value */
} Passage;

Stage node_stage(const Node *node);
void node_set_stage(Node *node, const Stage *stage);

/* Outputs count after the inputs. */
Passage stage_passage(const Node *node, size_t operand);
void stage_set_passage(Node *node, size_t operand, const Passage *passage);

/* The turns on which it computes. On later ones it only pads. */
static inline int64_t stage_turns(const Stage *stage) {
    return (stage->rows + stage->band - 1) / stage->band;
}

/* Those of a Stage node; 1 for any other, or for NULL. */
int64_t node_turns(const Node *node);

/* A tensor is some planes, each of rows of this many bytes. */
size_t row_bytes(const Tensor *tensor, int axis);
int64_t plane_count(const Tensor *tensor, int axis);

/* Whether `count` rows can be read where they lie, on every turn. */
bool is_read_in_place(const Tensor *tensor, const Passage *passage, int64_t count, int64_t turns);

#endif
