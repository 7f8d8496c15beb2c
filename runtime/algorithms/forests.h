/* Walks decision trees to their leaves. On a large core the trees of a group go down a level
 * together, with no branch to mispredict, so that one tree's loads wait while another's are done.
 * A tree leaves the group at its leaf.
 *
 * A node is a leaf's number, or a branch's number negated. A branch is its feature, above a bit for
 * each outcome that passes the test; the nodes for failing and for passing; and the words of its
 * threshold. Branch 0 is all zeros. */
#ifndef INGOT_RUNTIME_ALGORITHMS_FORESTS_H
#define INGOT_RUNTIME_ALGORITHMS_FORESTS_H

#ifdef WORD_DEPTH
enum { FOREST_GROUP = 64 };
#else
enum { FOREST_GROUP = 1 };
#endif

/* `doubles` says that features and thresholds are not floats. */
typedef struct {
    ptrdiff_t rows, features, trees;
    int doubles;
} forest_parameters;

/* 0 if either is NaN; 1, 2 or 3 if the feature is below, above or at the threshold. */
INLINE int forest_outcome(int doubles, const void *row, ptrdiff_t feature, const int32_t *words) {
    if (doubles) {
        const double value = ((const double *)row)[feature];
        double threshold;
        memcpy(&threshold, words, sizeof threshold);
        return (value <= threshold) + 2 * (value >= threshold);
    }
    const float value = ((const float *)row)[feature];
    float threshold;
    memcpy(&threshold, words, sizeof threshold);
    return (value <= threshold) + 2 * (value >= threshold);
}

/* The node after a branch. */
INLINE int32_t forest_step(int doubles, const void *row, const int32_t *branches, int32_t at) {
    const int32_t *const words = branches - (doubles ? 5 : 4) * (ptrdiff_t)at;
    const int outcome = forest_outcome(doubles, row, (ptrdiff_t)(words[0] >> 4), words + 3);
    return words[1 + (words[0] >> outcome & 1)];
}

/* From the roots of `count` trees to their leaves. */
INLINE void forest_walk(int doubles, const void *row, const int32_t *branches, const int32_t *roots,
                        ptrdiff_t count, int32_t *at) {
    uint16_t walking[FOREST_GROUP];
    ptrdiff_t left = 0;
    for (ptrdiff_t tree = 0; tree < count; tree++) {
        at[tree] = roots[tree];
        walking[left] = (uint16_t)tree;
        left += roots[tree] < 0;
    }
    while (left > 0) {
        const ptrdiff_t before = left;
        left = 0;
        for (ptrdiff_t i = 0; i < before; i++) {
            const uint16_t tree = walking[i];
            const int32_t next = forest_step(doubles, row, branches, at[tree]);
            at[tree] = next;
            walking[left] = tree;
            left += next < 0;
        }
    }
}

/* From x [rows features] to leaves [rows trees]. */
KERNEL void forest_leaves(const forest_parameters *p, const void *x, const int32_t *roots,
                          const int32_t *branches, int32_t *leaves) {
    const ptrdiff_t row_bytes = p->features * (p->doubles ? 8 : 4);
    for (ptrdiff_t first = 0; first < p->trees; first += FOREST_GROUP) {
        const ptrdiff_t count = p->trees - first < FOREST_GROUP ? p->trees - first : FOREST_GROUP;
        for (ptrdiff_t i = 0; i < p->rows; i++)
            forest_walk(p->doubles, (const char *)x + i * row_bytes, branches, roots + first, count,
                        leaves + i * p->trees + first);
    }
}

#endif
