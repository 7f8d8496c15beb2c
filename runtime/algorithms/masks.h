/* Finds where a mask is true. */
#ifndef INGOT_RUNTIME_ALGORITHMS_MASKS_H
#define INGOT_RUNTIME_ALGORITHMS_MASKS_H

typedef struct {
    ptrdiff_t size;
} true_places_parameters;

/* Only the first `count` places are set. Every place is written and the false ones then
 * overwritten, since a branch would be mispredicted. */
KERNEL void true_places(const true_places_parameters *p, const uint8_t *mask, int64_t *places,
                        int64_t *count) {
    ptrdiff_t found = 0;
    for (ptrdiff_t i = 0; i < p->size; i++) {
        places[found] = i;
        found += mask[i] != 0;
    }
    *count = found;
}

#endif
