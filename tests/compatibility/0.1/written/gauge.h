/* The model "gauge", compiled by ingot for the target portable. Do not edit. */
#ifndef GAUGE_INTERFACE
#define GAUGE_INTERFACE

#include <stddef.h>
#include <stdint.h>

#ifndef INGOT_OK
#define INGOT_OK 0
#define INGOT_UNSUPPORTED_CPU 1
#define INGOT_BAD_WEIGHTS 2
#define INGOT_OUT_OF_RANGE 3
#endif

/* input: "mesure %C3%A0 lire", float32 [1 2] */
#define GAUGE_INPUT_0_COUNT 2
#define GAUGE_INPUT_0_BYTES 8
#define GAUGE_INPUT_0_RANK 2
#define GAUGE_INPUT_0_DIM_0 1
#define GAUGE_INPUT_0_DIM_1 2

/* output: "y", float32 [1 2] */
#define GAUGE_OUTPUT_0_COUNT 2
#define GAUGE_OUTPUT_0_BYTES 8
#define GAUGE_OUTPUT_0_RANK 2
#define GAUGE_OUTPUT_0_DIM_0 1
#define GAUGE_OUTPUT_0_DIM_1 2

#define GAUGE_WORKLOAD_COUNT 5

/* With a small stack, these two are all the RAM that the model uses. */
#define GAUGE_STATE_SIZE 16
#define GAUGE_SCRATCH_SIZE 16

/* What lasts between calls. It may be copied with memcpy. */
typedef union {
    unsigned char bytes[GAUGE_STATE_SIZE];
    uint64_t alignment;
    const unsigned char *weights;
} gauge_state;

/* Holds nothing between calls, so models can share it. */
typedef union {
    unsigned char bytes[GAUGE_SCRATCH_SIZE];
    uint64_t alignment;
} gauge_scratch;

#ifdef __cplusplus
extern "C" {
#endif

/* Call this first. It gives INGOT_UNSUPPORTED_CPU if the model cannot run here. */
int gauge_init(gauge_state *state);

/* Borrows the bytes of the weights file, which must be aligned to 8; 64 is quicker.
 * After INGOT_BAD_WEIGHTS the old weights stay. */
#define GAUGE_WEIGHTS_ID UINT64_C(0x522d84850eb023d9)
#define GAUGE_WEIGHTS_SIZE 192
int gauge_load(gauge_state *state, const void *weights, size_t size);

/* Tensors are dense and row-major, and do not overlap. */
int gauge_run(gauge_state *state, gauge_scratch *scratch, const float *input, float *output);

/* Forgets the stream, and keeps the weights. */
void gauge_reset(gauge_state *state);

#ifdef __cplusplus
}
#endif

#endif
