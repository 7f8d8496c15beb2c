/* The geometry that float and integer kernels share. */
#ifndef INGOT_WINDOW_AXIS_H
#define INGOT_WINDOW_AXIS_H

/* A window as it slides along one axis. `pad` is the padding before it. */
typedef struct {
    int input, output, kernel, stride, dilation, pad;
} window_axis;

#endif
