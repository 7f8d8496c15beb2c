/* transcribe STOP TOKEN... < FEATURES: decodes greedily after those tokens, up to STOP. `memory`
 * turns the encoder's result into the keys and values that each of the decoder's layers reads. */
#include "common.h"
#include "decoder.h"
#include "encoder.h"
#include "memory.h"

static struct {
    encoder_state encoder;
    memory_state memory;
    decoder_state decoder;
} states;

static union {
    encoder_scratch encoder;
    memory_scratch memory;
    decoder_scratch decoder;
} scratch;

static float features[ENCODER_INPUT_0_COUNT], hidden[ENCODER_OUTPUT_0_COUNT];
static float heard[8][MEMORY_OUTPUT_0_COUNT], scores[DECODER_OUTPUT_0_COUNT];

#define HEARD heard[0], heard[1], heard[2], heard[3], heard[4], heard[5], heard[6], heard[7]

int main(int argc, char **argv) {
    need(argc > 2, "usage: transcribe STOP TOKEN... < FEATURES");
    need(fread(features, sizeof features, 1, stdin) == 1, "cannot read the features");
    need(encoder_init(&states.encoder) == INGOT_OK, "cannot start encoder");
    need(memory_init(&states.memory) == INGOT_OK, "cannot start memory");
    need(decoder_init(&states.decoder) == INGOT_OK, "cannot start decoder");
    int64_t token = number(argv[2]);
    need(encoder_run(&states.encoder, &scratch.encoder, features, hidden) == INGOT_OK &&
             memory_run(&states.memory, &scratch.memory, &token, hidden, HEARD) == INGOT_OK,
         "cannot encode the features");
    for (int next = 3; token != number(argv[1]); next++) {
        need(decoder_run(&states.decoder, &scratch.decoder, &token, HEARD, scores) == INGOT_OK,
             "the transcript is too long");
        token = next < argc ? number(argv[next]) : likeliest(scores, DECODER_OUTPUT_0_COUNT);
        printf("%lld\n", (long long)token);
    }
    return 0;
}
