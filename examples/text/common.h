/* What the three programs share. Each takes tokens as numbers on its command line. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static inline void need(int holds, const char *problem) {
    if (!holds) {
        fprintf(stderr, "%s\n", problem);
        exit(1);
    }
}

static inline int64_t number(const char *word) {
    return strtoll(word, NULL, 10);
}

static inline int64_t likeliest(const float *scores, int64_t count) {
    int64_t best = 0;
    for (int64_t i = 1; i < count; i++)
        best = scores[i] > scores[best] ? i : best;
    return best;
}
