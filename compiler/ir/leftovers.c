#include "ir/leftovers.h"

#include <signal.h>
#include <stdatomic.h>

typedef struct Leftover {
    struct Leftover *older;
    void (*remove)(void *resource);
    void *resource;
} Leftover;

static Leftover *newest;

/* A handler may take no mutex. With signals blocked, it can wait here only for another thread. */
static atomic_flag busy = ATOMIC_FLAG_INIT;

static sigset_t lock(void) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    while (atomic_flag_test_and_set(&busy))
        continue;
    return before;
}

static void unlock(const sigset_t *before) {
    atomic_flag_clear(&busy);
    pthread_sigmask(SIG_SETMASK, before, NULL);
}

static void forget(void *resource) {
    const sigset_t before = lock();
    Leftover **link = &newest;
    while (*link != resource)
        link = &(*link)->older;
    *link = (*link)->older;
    unlock(&before);
}

void note_leftover(Context *context, void (*remove)(void *resource), void *resource) {
    Leftover *leftover = NEW(context, Leftover);
    *context_defer(context, forget) = leftover;
    const sigset_t before = lock();
    *leftover = (Leftover){newest, remove, resource};
    newest = leftover;
    unlock(&before);
}

void remove_leftovers(void) {
    const sigset_t before = lock();
    for (const Leftover *leftover = newest; leftover; leftover = leftover->older)
        leftover->remove(leftover->resource);
    unlock(&before);
}
