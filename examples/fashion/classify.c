/* Classifies one picture with the generated model: classify PICTURE LABELS */
#include <stb_image.h>
#include <stdio.h>

#include "fashion.h"

static fashion_state state;
static fashion_scratch scratch;

static int read_picture(const char *path, float *picture) {
    int width = 0, height = 0;
    unsigned char *pixels = stbi_load(path, &width, &height, NULL, 1);
    int fits = pixels && height == FASHION_INPUT_0_DIM_2 && width == FASHION_INPUT_0_DIM_3;
    for (int i = 0; fits && i < FASHION_INPUT_0_COUNT; i++)
        picture[i] = pixels[i];
    stbi_image_free(pixels);
    return fits;
}

int main(int argc, char **argv) {
    float picture[FASHION_INPUT_0_COUNT], probabilities[FASHION_OUTPUT_0_COUNT];
    FILE *labels = argc == 3 && read_picture(argv[1], picture) ? fopen(argv[2], "r") : NULL;
    if (!labels) {
        fprintf(stderr, "usage: classify PICTURE LABELS, with a picture of 28 x 28\n");
        return 2;
    }
    if (fashion_init(&state) != INGOT_OK ||
        fashion_run(&state, &scratch, picture, probabilities) != INGOT_OK) {
        fprintf(stderr, "this CPU cannot run the model's target\n");
        return 1;
    }
    int best = 0;
    for (int i = 1; i < FASHION_OUTPUT_0_COUNT; i++)
        best = probabilities[i] > probabilities[best] ? i : best;
    char label[80] = "";
    for (int i = 0; i <= best && fgets(label, sizeof label, labels); i++)
        continue;
    printf("%.1f%% %s", 100 * probabilities[best], label);
    return fclose(labels);
}
