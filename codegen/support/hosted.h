/* What child.h needs of its surroundings, under an operating system. Buffers are allocated at their
 * exact sizes, so that a sanitizer can see an overrun. */
#if !CHILD_IS_BARE
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifndef INGOT_CLOCK
#define INGOT_CLOCK() child_nanoseconds()
#define INGOT_CLOCKS_PER_SECOND 1e9

static uint64_t child_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000u + (uint64_t)now.tv_nsec;
}
#endif

static void *child_allocate(size_t size) {
    void *block = NULL;
    if (posix_memalign(&block, 64, size ? size : 1) != 0) {
        fputs("out of memory\n", stderr);
        exit(1);
    }
    /* Nothing may depend on what a buffer held. */
    return memset(block, 0xff, size);
}

static void child_check_bounds(const void *buffer, size_t size) {
    (void)buffer, (void)size;
}

static void child_send(const void *bytes, size_t size) {
    fwrite(bytes, 1, size, stdout);
}

static void child_receive(void *bytes, size_t size) {
    fflush(stdout);
    if (fread(bytes, 1, size, stdin) != size)
        _Exit(0);
}
#endif
