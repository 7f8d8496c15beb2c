/* Rounds a product's weights to int8, so that its results on the samples change least. */
#ifndef INGOT_DRIVER_WEIGHTS_H
#define INGOT_DRIVER_WEIGHTS_H

#include "driver/quantization/quantizer.h"

typedef struct Moments Moments;

/* For the means and covariances of what each weight multiplies, over the `rows` of channels that
 * its input has in all the samples. NULL if the product is of a kind that does without. */
Moments *moments_create(Context *context, const Layer *layer, size_t rows);

/* `x` is the input in a call whose variables have these `sizes`, and `gains` are its channels', or
 * NULL. */
void moments_add(Moments *moments, const int64_t *sizes, const float *x, const float *gains);

typedef struct {
    int8_t *codes;
    Quantization quantization; /* by output channel */
    float *bias;               /* which also makes up for the mean error of the codes */
} RoundedWeights;

/* With the gains of the product's input and result folded in. `unit` is the input's scale. */
RoundedWeights round_weights(Context *context, const Layer *layer, const float *input_gains,
                             const float *output_gains, double unit);

#endif
