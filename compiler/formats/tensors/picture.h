/* Decodes picture files. */
#ifndef INGOT_FORMATS_TENSORS_PICTURE_H
#define INGOT_FORMATS_TENSORS_PICTURE_H

#include "ir/context.h"

enum { MOST_PIXELS = 1 << 26 };

typedef struct {
    int width, height;
    int channels;  /* grey, grey and alpha, RGB or RGBA */
    float *pixels; /* from 0 to 255, in rows of interleaved channels */
} Picture;

/* The contents tell the format. False after reporting. */
bool read_picture(Context *context, const char *path, Picture *picture);

#endif
