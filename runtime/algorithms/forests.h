/* Walks decision trees to their leaves. On a large core many walks go down a level together, with
 * no branch to mispredict, so that one's loads wait while another's are done.
 *
 * A node is a leaf's number, or a branch's number negated. A branch is its feature, above a bit for
 * each outcome that passes the test; the nodes for failing and for passing; and the words of its
 * threshold. Branch 0 is all zeros. */
#ifndef INGOT_RUNTIME_ALGORITHMS_FORESTS_H
#define INGOT_RUNTIME_ALGORITHMS_FORESTS_H

#ifdef WORD_DEPTH
enum { FOREST_WALKS = 256 };
#else
enum { FOREST_WALKS = 1 };
#endif

/* So many rows stay in the cache while every tree reads them. */
enum { FOREST_ROWS = 64 };

/* `doubles` says that features and thresholds are not floats. `at_most` says that every test is
 * `feature <= threshold`, which a NaN fails. */
typedef struct {
    ptrdiff_t rows, features, trees;
    int doubles, at_most;
} forest_parameters;

/* Where a walk is, where its row starts in x, and where its leaf goes. */
typedef struct {
    int32_t node;
    uint32_t row, place;
} forest_walk;

/* 0 if either is NaN; 1, 2 or 3 if the feature is below, above or at the threshold. */
INLINE int forest_outcome(int doubles, const void *x, size_t feature, const int32_t *words) {
    if (doubles) {
        const double value = ((const double *)x)[feature];
        double threshold;
        memcpy(&threshold, words, sizeof threshold);
        return (value <= threshold) | (value >= threshold) << 1;
    }
    const float value = ((const float *)x)[feature];
    float threshold;
    memcpy(&threshold, words, sizeof threshold);
    return (value <= threshold) | (value >= threshold) << 1;
}

/* The node after a branch. */
INLINE int32_t forest_step(const forest_parameters *p, const void *x, const int32_t *branches,
                           forest_walk walk) {
    const int32_t *const words = branches - (p->doubles ? 5 : 4) * (ptrdiff_t)walk.node;
    const size_t feature = (size_t)(walk.row + ((uint32_t)words[0] >> 4));
    const int outcome = forest_outcome(p->doubles, x, feature, words + 3);
    return words[1 + ((p->at_most ? outcome : words[0] >> outcome) & 1)];
}

/* Takes a walk one step on and writes it at `to`. Returns where the next goes, which is the same
 * place if this one has reached its leaf. */
INLINE forest_walk *forest_advance(const forest_parameters *p, const void *x,
                                   const int32_t *branches, forest_walk walk, forest_walk *to,
                                   int32_t *leaves) {
    leaves[walk.place] = walk.node = forest_step(p, x, branches, walk);
    *to = walk;
    return to + (walk.node < 0);
}

INLINE forest_walk *forest_descend(const forest_parameters *p, const void *x,
                                   const int32_t *branches, forest_walk *walks,
                                   const forest_walk *end, int32_t *leaves) {
    forest_walk *to = walks;
    for (const forest_walk *from = walks; from < end; from++)
        to = forest_advance(p, x, branches, *from, to, leaves);
    return to;
}

/* From x [rows features] to leaves [rows trees]. */
KERNEL void forest_leaves(const forest_parameters *p, const void *x, const int32_t *roots,
                          const int32_t *branches, int32_t *leaves) {
    forest_walk walks[FOREST_WALKS], *end = walks;
    for (ptrdiff_t first = 0; first < p->rows; first += FOREST_ROWS)
        for (ptrdiff_t tree = 0; tree < p->trees; tree++)
            for (ptrdiff_t i = first; i < first + FOREST_ROWS && i < p->rows; i++) {
                const forest_walk walk = {roots[tree], (uint32_t)(i * p->features),
                                          (uint32_t)(i * p->trees + tree)};
                if (walk.node < 0)
                    end = forest_advance(p, x, branches, walk, end, leaves);
                else
                    leaves[walk.place] = walk.node;
                while (end == walks + FOREST_WALKS)
                    end = forest_descend(p, x, branches, walks, end, leaves);
            }
    while (end > walks)
        end = forest_descend(p, x, branches, walks, end, leaves);
}

#endif
