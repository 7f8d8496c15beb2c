/* What would outlast the process if a signal ended it now: temporary files, and children. */
#ifndef INGOT_IR_LEFTOVERS_H
#define INGOT_IR_LEFTOVERS_H

#include "ir/context.h"

/* Until the context ends, remove_leftovers passes the resource to `remove`, which may do only what
 * a signal handler may. Call this before context_defer, so that it ends after that. */
void note_leftover(Context *context, void (*remove)(void *resource), void *resource);

/* Those of every context, the newest first. Safe in a signal handler. */
void remove_leftovers(void);

#endif
