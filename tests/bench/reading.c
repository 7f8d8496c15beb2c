/* Does nothing but read memory, to show how fast one core can. */
#include <stddef.h>
#include <stdint.h>

/* A vector wider than the CPU's would be kept in memory. */
typedef uint64_t Vector __attribute__((vector_size(__BIGGEST_ALIGNMENT__)));

typedef struct {
    Vector parts[64 / sizeof(Vector)];
} Line;

/* In so many streams at once, each prefetched `ahead` bytes on unless that is 0. */
uint64_t read_all(const Line *data, size_t bytes, int streams, int ahead) {
    const size_t length = bytes / sizeof *data / (size_t)streams;
    Vector sum = {0};
    for (size_t i = 0; i < length; i++)
        for (int stream = 0; stream < streams; stream++) {
            const Line *line = data + (size_t)stream * length + i;
            if (ahead)
                __builtin_prefetch((const char *)line + ahead, 0, 2);
#pragma GCC unroll 4
            for (size_t part = 0; part < sizeof *line / sizeof sum; part++)
                sum ^= line->parts[part];
        }
    uint64_t total = 0;
    for (size_t lane = 0; lane < sizeof sum / sizeof total; lane++)
        total ^= sum[lane];
    return total;
}
