/* Pictures as inputs. */
#ifndef INGOT_FORMATS_TENSORS_IMAGE_H
#define INGOT_FORMATS_TENSORS_IMAGE_H

#include "ir/options.h"

/* value = (pixel - mean) / std, with pixels from 0 to 255. A list has no values, one for all
 * channels, or one for each channel in the order in which the model takes them. */
typedef struct {
    double mean[4], std[4];
    size_t mean_count, std_count;
    bool bgr;
} ImageOptions;

/* Whether the extension is that of a picture. */
bool is_image_path(const char *path);

/* Makes the picture a value for `input`, of its type and shape: NCHW, NHWC, CHW, HWC, NHW or HW,
 * with 1, 3 or 4 channels. An unknown height or width becomes the picture's own. An integer input
 * takes the values as they are (less 128 for int8), or quantised if it has a scale and a mean or
 * std is given. `*description` says in a phrase what was done. */
bool read_image(Context *context, const char *path, const Tensor *input,
                const ImageOptions *options, InputPin *value, const char **description);

#endif
