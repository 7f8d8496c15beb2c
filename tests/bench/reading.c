/* Does nothing but read memory, to show how fast one core can. */
#include <stddef.h>
#include <stdint.h>

typedef uint64_t Line __attribute__((vector_size(64)));

/* In so many streams at once, each prefetched `ahead` bytes on unless that is 0. */
uint64_t read_all(const Line *data, size_t bytes, int streams, int ahead) {
    const size_t length = bytes / sizeof *data / (size_t)streams;
    Line sum = {0};
    for (size_t i = 0; i < length; i++)
        for (int stream = 0; stream < streams; stream++) {
            const Line *line = data + (size_t)stream * length + i;
            if (ahead)
                __builtin_prefetch((const char *)line + ahead, 0, 2);
            sum ^= *line;
        }
    return sum[0] ^ sum[1] ^ sum[2] ^ sum[3] ^ sum[4] ^ sum[5] ^ sum[6] ^ sum[7];
}
