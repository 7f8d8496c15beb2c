/* The program around a model in the cc engine. It follows protocol.h and the model's entry points,
 * and obeys orders on its standard input until that closes. Buffers are allocated at their exact
 * sizes, so that a sanitizer can see an overrun. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Optimising what follows would take longer than a small model does. */
#if defined(__clang__)
#pragma clang optimize off
#elif defined(__GNUC__)
#pragma GCC optimize("O0")
#endif

enum { CHILD_BUFFERS = BUFFER_FIRST_PORT + ENTRY_INPUTS + ENTRY_OUTPUTS };

static void *child_buffers[CHILD_BUFFERS];
static double child_totals[ENTRY_WORKLOADS + 1], child_began;
static int child_watches;

static double child_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static void *child_allocate(size_t size) {
    void *block = NULL;
    if (posix_memalign(&block, 64, size ? size : 1) != 0) {
        fputs("out of memory\n", stderr);
        exit(1);
    }
    /* Nothing may depend on what a buffer held. */
    return memset(block, 0xff, size);
}

static void child_receive(void *bytes, size_t size) {
    if (fread(bytes, 1, size, stdin) != size)
        _Exit(0);
}

static void child_reply(uint64_t kind, uint64_t first, uint64_t second) {
    const uint64_t message[4] = {kind, first, second, 0};
    fwrite(message, 1, sizeof message, stdout);
}

static void child_await(uint64_t *order) {
    fflush(stdout);
    child_receive(order, 4 * sizeof *order);
}

void entry_hook(int id, int ends) {
    if (!ends) {
        child_began = child_clock();
        return;
    }
    const double seconds = child_clock() - child_began;
    uint64_t order[4];
    child_totals[id] += seconds;
    if (!child_watches)
        return;
    child_reply(REPLY_WORKLOAD, (uint64_t)id, (uint64_t)(seconds * 1e9));
    for (child_await(order); order[0] == ORDER_READ; child_await(order))
        fwrite((char *)child_buffers[order[1]] + order[2], 1, (size_t)order[3], stdout);
}

static void child_time(size_t count) {
    double *seconds = child_allocate(count * sizeof *seconds);
    int status = 0;
    memset(child_totals, 0, sizeof child_totals);
    for (size_t i = 0; i < count && status == 0; i++) {
        const double began = child_clock();
        status = entry_call(child_buffers);
        seconds[i] = child_clock() - began;
    }
    child_reply(REPLY_DONE, (uint64_t)status, 0);
    fwrite(seconds, sizeof *seconds, count, stdout);
    fwrite(child_totals, sizeof *child_totals, ENTRY_WORKLOADS, stdout);
    free(seconds);
}

static void child_run(const uint64_t *order) {
    for (int i = BUFFER_FIRST_PORT; i < BUFFER_FIRST_PORT + ENTRY_INPUTS; i++)
        child_receive(child_buffers[i], entry_sizes[i]);
    child_watches = order[0] == ORDER_CALL && order[1];
    if (order[0] == ORDER_TIME) {
        child_time((size_t)order[1]);
        return;
    }
    child_reply(REPLY_DONE, (uint64_t)entry_call(child_buffers), 0);
    for (int i = BUFFER_FIRST_PORT + ENTRY_INPUTS; i < CHILD_BUFFERS; i++)
        fwrite(child_buffers[i], 1, entry_sizes[i], stdout);
}

int main(void) {
    for (int i = 0; i < CHILD_BUFFERS; i++)
        child_buffers[i] = child_allocate(entry_sizes[i]);
    for (;;) {
        uint64_t order[4];
        int status = 0;
        child_await(order);
        if (order[0] == ORDER_BEGIN) {
            void *weights = child_allocate((size_t)order[1]);
            child_receive(weights, (size_t)order[1]);
            status = entry_begin(child_buffers[BUFFER_STATE], weights, (size_t)order[1]);
        } else if (order[0] == ORDER_FORGET) {
            entry_forget(child_buffers[BUFFER_STATE]);
        } else {
            child_run(order);
            continue;
        }
        child_reply(REPLY_DONE, (uint64_t)status, 0);
    }
}
