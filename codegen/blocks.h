/* How a loop nest is run if not in float vectors. C compilers vectorise a loop over
 * integers or copies well, but gcc at -O2 only if its count is a constant number of vectors. */
#ifndef INGOT_CODEGEN_BLOCKS_H
#define INGOT_CODEGEN_BLOCKS_H

#include "codegen/emitter.h"

/* An axis is -1 if there is none. */
typedef struct {
    int axis; /* it runs in blocks, each an innermost loop; if kept, with a total for each place */
    int64_t length;
    int unrolled;   /* a short one within that loop, as the colours of a pixel */
    int transposed; /* the nest is a copy of narrow elements, read along it and written along the
                       last axis */
} Blocks;

#define NO_BLOCKS ((Blocks){-1, 0, -1, -1})

/* `is_dealt` says that threads share the outermost loop, whose count is then not constant. */
Blocks choose_blocks(const Emitter *emitter, const Nest *nest, bool is_dealt);

#endif
