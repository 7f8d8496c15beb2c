/* The program around a model in the cc engine. It follows protocol.h, the model's entry points and
 * bare_metal.h or hosted.h, and obeys orders until their stream closes. */

/* Optimising what follows would take longer than a small model does. */
#if defined(__clang__)
#pragma clang optimize off
#elif defined(__GNUC__)
#pragma GCC optimize("O0")
#endif

enum { CHILD_BUFFERS = BUFFER_FIRST_PORT + ENTRY_INPUTS + ENTRY_OUTPUTS };

static void *child_buffers[CHILD_BUFFERS];
static uint64_t child_totals[ENTRY_WORKLOADS + 1], child_began;
static int child_watches;

static double child_seconds(uint64_t ticks) {
    return (double)ticks / (double)(INGOT_CLOCKS_PER_SECOND);
}

static void child_reply(uint64_t kind, uint64_t first, uint64_t second) {
    const uint64_t message[4] = {kind, first, second, 0};
    child_send(message, sizeof message);
}

static void child_await(uint64_t *order) {
    child_receive(order, 4 * sizeof *order);
}

void entry_hook(int id, int ends) {
    if (id < 0) {
        if (child_watches)
            child_reply(REPLY_SIZE, (uint64_t)(-1 - id), (uint64_t)ends);
        return;
    }
    if (!ends) {
        child_began = (uint64_t)INGOT_CLOCK();
        return;
    }
    const uint64_t ticks = (uint64_t)INGOT_CLOCK() - child_began;
    uint64_t order[4];
    child_totals[id] += ticks;
    if (!child_watches)
        return;
    child_reply(REPLY_WORKLOAD, (uint64_t)id, (uint64_t)(child_seconds(ticks) * 1e9));
    for (child_await(order); order[0] == ORDER_READ; child_await(order))
        child_send((char *)child_buffers[order[1]] + order[2], (size_t)order[3]);
}

static void child_send_time(uint64_t ticks) {
    const double seconds = child_seconds(ticks);
    child_send(&seconds, sizeof seconds);
}

static int child_time(size_t count) {
    int status = 0;
    memset(child_totals, 0, sizeof child_totals);
    for (size_t i = 0; i < count; i++) {
        const uint64_t began = (uint64_t)INGOT_CLOCK();
        status = status ? status : entry_call(child_buffers);
        child_send_time((uint64_t)INGOT_CLOCK() - began);
    }
    for (const uint64_t *total = child_totals; total < child_totals + ENTRY_WORKLOADS; total++)
        child_send_time(*total);
    return status;
}

static void child_run(const uint64_t *order) {
    for (int i = BUFFER_FIRST_PORT; i < BUFFER_FIRST_PORT + ENTRY_INPUTS; i++)
        child_receive(child_buffers[i], entry_sizes[i]);
    child_watches = order[0] == ORDER_CALL && order[1];
    const int is_call = order[0] == ORDER_CALL;
    const int status = is_call ? entry_call(child_buffers) : child_time((size_t)order[1]);
    for (int i = 0; i < CHILD_BUFFERS; i++)
        child_check_bounds(child_buffers[i], entry_sizes[i]);
    child_reply(REPLY_DONE, (uint64_t)status, 0);
    for (int i = BUFFER_FIRST_PORT + ENTRY_INPUTS; i < CHILD_BUFFERS && is_call; i++)
        child_send(child_buffers[i], entry_sizes[i]);
}

int main(void) {
    for (int i = 0; i < CHILD_BUFFERS; i++)
        child_buffers[i] = child_allocate(entry_sizes[i]);
    child_reply(REPLY_READY, CHILD_IS_BARE, 0);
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
