/* The geometry of a window that slides over a batch of channels-last images. */
#ifndef INGOT_FLOAT_WINDOW_H
#define INGOT_FLOAT_WINDOW_H

#include "../window_axis.h"
#include "tile.h"

typedef struct {
    int images;
    window_axis down, across;
} float_window;

/* The input position of a tap, which is in the padding if window_holds says no. */
INLINE int window_position(const window_axis *axis, int output, int tap) {
    return output * axis->stride + tap * axis->dilation - axis->pad;
}

INLINE int window_holds(const window_axis *axis, int position) {
    return (unsigned)position < (unsigned)axis->input;
}

/* The first tap that is at or past an input position, or the number of taps. */
INLINE int window_tap_from(const window_axis *axis, int output, int position) {
    const int distance = larger_int(0, position - window_position(axis, output, 0));
    return smaller_int(groups_of(axis->dilation, distance), axis->kernel);
}

INLINE int window_is_padded(const window_axis *axis) {
    return axis->pad > 0 ||
           window_position(axis, axis->output - 1, axis->kernel - 1) >= axis->input;
}

#endif
