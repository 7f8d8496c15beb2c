/* The model "history", compiled by ingot for the target portable. Do not edit. */
#ifndef HISTORY_INTERFACE
#define HISTORY_INTERFACE

#include <stddef.h>
#include <stdint.h>

#ifndef INGOT_OK
#define INGOT_OK 0
#define INGOT_UNSUPPORTED_CPU 1
#define INGOT_BAD_WEIGHTS 2
#define INGOT_OUT_OF_RANGE 3
#endif

/* size_0: "N", which each call chooses */
#define HISTORY_SIZE_0_MIN 1
#define HISTORY_SIZE_0_MAX 3

/* size_1: "P", which the state keeps */
#define HISTORY_SIZE_1_MIN 0
#define HISTORY_SIZE_1_MAX 4

/* input: "x", float32 [N 2] */
#define HISTORY_INPUT_0_COUNT 6
#define HISTORY_INPUT_0_BYTES 24
#define HISTORY_INPUT_0_RANK 2
#define HISTORY_INPUT_0_DIM_0 3
#define HISTORY_INPUT_0_DIM_1 2

/* output: "y", float32 [1 2] */
#define HISTORY_OUTPUT_0_COUNT 2
#define HISTORY_OUTPUT_0_BYTES 8
#define HISTORY_OUTPUT_0_RANK 2
#define HISTORY_OUTPUT_0_DIM_0 1
#define HISTORY_OUTPUT_0_DIM_1 2

#define HISTORY_WORKLOAD_COUNT 4

/* With its inputs, its outputs and a small stack, the model uses only these two. */
#define HISTORY_STATE_SIZE 40
#define HISTORY_SCRATCH_SIZE 24

/* All of that but the stack. */
#define HISTORY_RAM_SIZE 104

/* What lasts between calls. It may be copied with memcpy. */
typedef union {
    unsigned char bytes[HISTORY_STATE_SIZE];
    uint64_t alignment;
} history_state;

/* Holds nothing between calls, so models can share it. */
typedef union {
    unsigned char bytes[HISTORY_SCRATCH_SIZE];
    uint64_t alignment;
} history_scratch;

#ifdef __cplusplus
extern "C" {
#endif

/* Call this first. It gives INGOT_UNSUPPORTED_CPU if the model cannot run here. */
/* It gives INGOT_BAD_WEIGHTS if the C was built with another weights file. */
/* The CPU is not asked, since the file uses only what the C compiler's flags enable. */
int history_init(history_state *state);

/* Tensors are dense and row-major, and do not overlap. */
int history_run(history_state *state, history_scratch *scratch, int64_t size_0, const float *input,
                float *output);

/* Forgets the stream, and keeps the weights. */
void history_reset(history_state *state);

#ifdef __cplusplus
}
#endif

#endif
