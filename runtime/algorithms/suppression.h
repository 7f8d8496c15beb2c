/* Greedy non-maximum suppression. Candidates wait in a heap, so only those that are looked at get
 * sorted. Equal scores go in the order of their boxes. */
#ifndef INGOT_RUNTIME_ALGORITHMS_SUPPRESSION_H
#define INGOT_RUNTIME_ALGORITHMS_SUPPRESSION_H

typedef struct {
    int batch, classes, boxes;
    int capacity; /* for each class of each image */
} suppression_parameters;

INLINE int suppression_precedes(const float *scores, int32_t a, int32_t b) {
    return scores[a] > scores[b] || (scores[a] == scores[b] && a < b);
}

INLINE void suppression_sift(const float *scores, int32_t *heap, int size, int place) {
    int32_t item = heap[place];
    for (int child; (child = 2 * place + 1) < size; place = child) {
        child += child + 1 < size && suppression_precedes(scores, heap[child + 1], heap[child]);
        if (!suppression_precedes(scores, heap[child], item))
            break;
        heap[place] = heap[child];
    }
    heap[place] = item;
}

/* Boxes that meet by less than `margin` do not overlap. One that is `inclusive` is also suppressed
 * at the threshold itself. */
typedef struct {
    float threshold, margin;
    int inclusive;
} suppression_rule;

INLINE int suppression_overlaps(const float *a, const float *b, const suppression_rule *rule) {
    float height = (a[2] < b[2] ? a[2] : b[2]) - (a[0] > b[0] ? a[0] : b[0]);
    float width = (a[3] < b[3] ? a[3] : b[3]) - (a[1] > b[1] ? a[1] : b[1]);
    float least = height < width ? height : width, overlap = 0;
    if (least > 0 && least >= rule->margin) {
        /* Volatile, because a fused multiply-add would move boxes that sit on the threshold. */
        volatile float shared = height * width;
        volatile float first = (a[2] - a[0]) * (a[3] - a[1]),
                       second = (b[2] - b[0]) * (b[3] - b[1]);
        overlap = shared / (first + second - shared);
    }
    return rule->inclusive ? overlap >= rule->threshold : overlap > rule->threshold;
}

/* Picks up to `most` boxes, and returns how many. Their numbers go `stride` apart in `picks`. */
INLINE int suppression_pick(const float *boxes, const float *scores, int count,
                            const float *least_score, const suppression_rule *rule, int64_t most,
                            int64_t *picks, int stride, int32_t *heap) {
    int size = 0, total = 0;
    for (int32_t box = 0; box < count; box++) {
        heap[size] = box;
        size += !least_score || scores[box] > *least_score;
    }
    for (int place = size / 2 - 1; place >= 0; place--)
        suppression_sift(scores, heap, size, place);
    while (size > 0 && total < most) {
        const int64_t box = heap[0];
        ptrdiff_t kept = 0;
        heap[0] = heap[--size];
        suppression_sift(scores, heap, size, 0);
        while (kept < total &&
               !suppression_overlaps(boxes + 4 * box, boxes + 4 * picks[stride * kept], rule))
            kept++;
        if (kept == total)
            picks[(ptrdiff_t)stride * total++] = box;
    }
    return total;
}

/* `boxes` are [batch boxes 4], the lower corner first, and `scores` [batch classes boxes]. `most`
 * is how many boxes one class may keep. `least_score` may be NULL.
 * Each row of `selected` is an image, a class and a box. The workspace holds an int32 per box. */
KERNEL void suppress_boxes(const suppression_parameters *p, const float *boxes, const float *scores,
                           const int64_t *most, const float *threshold, const float *least_score,
                           int64_t *selected, int64_t *count, void *workspace) {
    const suppression_rule rule = {*threshold, 0, 0};
    const int64_t limit = *most < p->capacity ? *most : p->capacity;
    int64_t total = 0;
    memset(selected, 0, sizeof(int64_t) * 3 * p->batch * p->classes * p->capacity);
    for (int row = 0; limit > 0 && row < p->batch * p->classes; row++, scores += p->boxes) {
        const float *image = boxes + (size_t)(row / p->classes) * p->boxes * 4;
        int found = suppression_pick(image, scores, p->boxes, least_score, &rule, limit,
                                     selected + 3 * total + 2, 3, (int32_t *)workspace);
        for (; found > 0; found--, total++) {
            selected[3 * total] = row / p->classes;
            selected[3 * total + 1] = row % p->classes;
        }
    }
    *count = total;
}

typedef struct {
    int groups, boxes, count, shares_boxes, inclusive;
    float margin;
} suppression_group_parameters;

/* The same for results of a fixed size, as rules/lib/boxes.lua describes them. */
KERNEL void suppress_groups(const suppression_group_parameters *p, const float *boxes,
                            const float *scores, const float *threshold, int64_t *picks,
                            float *kept, void *workspace) {
    const suppression_rule rule = {*threshold, p->margin, p->inclusive};
    const float none = -INFINITY;
    for (int group = 0; group < p->groups; group++) {
        const int found = suppression_pick(boxes, scores, p->boxes, &none, &rule, p->count, picks,
                                           1, (int32_t *)workspace);
        for (int i = 0; i < p->count; i++) {
            kept[i] = i < found ? scores[picks[i]] : none;
            picks[i] = i < found ? picks[i] : 0;
        }
        boxes += p->shares_boxes ? 0 : (size_t)p->boxes * 4;
        scores += p->boxes;
        picks += p->count;
        kept += p->count;
    }
}

#endif
