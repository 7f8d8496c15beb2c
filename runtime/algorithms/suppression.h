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

INLINE int suppression_overlaps(const float *a, const float *b, float threshold) {
    float height = (a[2] < b[2] ? a[2] : b[2]) - (a[0] > b[0] ? a[0] : b[0]);
    float width = (a[3] < b[3] ? a[3] : b[3]) - (a[1] > b[1] ? a[1] : b[1]);
    if (height <= 0 || width <= 0)
        return 0;
    /* Volatile, because a fused multiply-add would move boxes that sit on the threshold. */
    volatile float shared = height * width;
    volatile float first = (a[2] - a[0]) * (a[3] - a[1]), second = (b[2] - b[0]) * (b[3] - b[1]);
    return shared / (first + second - shared) > threshold;
}

/* `boxes` are [batch boxes 4], the lower corner first, and `scores` [batch classes boxes]. `most`
 * is how many boxes one class may keep. `least_score` may be NULL.
 * Each row of `selected` is an image, a class and a box. The workspace holds an int32 per box. */
KERNEL void suppress_boxes(const suppression_parameters *p, const float *boxes, const float *scores,
                           const int64_t *most, const float *threshold, const float *least_score,
                           int64_t *selected, int64_t *count, void *workspace) {
    int32_t *heap = (int32_t *)workspace;
    int64_t total = 0;
    memset(selected, 0, sizeof(int64_t) * 3 * p->batch * p->classes * p->capacity);
    for (int row = 0; row < p->batch * p->classes; row++, scores += p->boxes) {
        const float *image = boxes + (size_t)(row / p->classes) * p->boxes * 4;
        int64_t first = total;
        int size = 0;
        for (int32_t box = 0; box < p->boxes; box++)
            if (!least_score || scores[box] > *least_score)
                heap[size++] = box;
        for (int place = size / 2 - 1; place >= 0; place--)
            suppression_sift(scores, heap, size, place);
        while (size > 0 && total - first < p->capacity && total - first < *most) {
            int64_t box = heap[0], kept = first;
            heap[0] = heap[--size];
            suppression_sift(scores, heap, size, 0);
            while (kept < total &&
                   !suppression_overlaps(image + 4 * box, image + 4 * selected[3 * kept + 2],
                                         *threshold))
                kept++;
            if (kept < total)
                continue;
            selected[3 * total] = row / p->classes;
            selected[3 * total + 1] = row % p->classes;
            selected[3 * total++ + 2] = box;
        }
    }
    *count = total;
}

#endif
