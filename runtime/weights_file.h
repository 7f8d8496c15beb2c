/* The file of external weights: a header of eight little-endian 64-bit words, then each tensor,
 * padded with zeros to a multiple of 64 bytes. */
#ifndef INGOT_RUNTIME_WEIGHTS_FILE_H
#define INGOT_RUNTIME_WEIGHTS_FILE_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define WEIGHTS_HEADER_BYTES 64

/* Each step can be undone, so a change within one word always changes the result. */
static inline uint64_t weights_checksum(uint64_t sum, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at += sizeof sum) {
        uint64_t word;
        memcpy(&word, (const unsigned char *)bytes + at, sizeof word);
        sum = (sum + word + 1) * UINT64_C(0x9e3779b97f4a7c15);
        sum ^= sum >> 32;
    }
    return sum;
}

/* A signature, the version, the layout's id, the file's size, the tensors' checksum, and zeros. */
static inline void weights_header(uint64_t *words, uint64_t id, uint64_t size, uint64_t checksum) {
    memset(words, 0, WEIGHTS_HEADER_BYTES);
    memcpy(words, "ingot.wt", sizeof *words);
    words[1] = 1;
    words[2] = id;
    words[3] = size;
    words[4] = checksum;
}

/* The checksum leaves out the bytes from `first` up to `end`, which are then not read. */
static inline int weights_match(const void *file, size_t size, uint64_t id, size_t first,
                                size_t end) {
    uint64_t header[WEIGHTS_HEADER_BYTES / sizeof(uint64_t)];
    const unsigned char *bytes = (const unsigned char *)file;
    if (!file || (uintptr_t)file % sizeof *header != 0)
        return 0;
    const uint64_t sum = weights_checksum(0, bytes + sizeof header, first - sizeof header);
    weights_header(header, id, size, weights_checksum(sum, bytes + end, size - end));
    return memcmp(file, header, sizeof header) == 0;
}

static inline int weights_are_valid(const void *file, size_t size, uint64_t id, size_t expected) {
    return size == expected && weights_match(file, size, id, size, size);
}

#endif
