/* Kernels and loops count in int and ptrdiff_t, which may have as few as 16 bits. A file whose
 * sizes need more says so to the preprocessor, since a C compiler would let them wrap. */
#include <inttypes.h>

#include "codegen/emitter.h"

void note_size(Emitter *emitter, int64_t size) {
    if (size > emitter->largest_size)
        emitter->largest_size = size;
}

static void note_buffers(Emitter *emitter) {
    const Plan *plan = emitter->plan;
    note_size(emitter, (int64_t)plan->state_bytes);
    note_size(emitter, (int64_t)plan->scratch_bytes);
    FOR_EACH (i, emitter->interface.all)
        note_size(emitter, (int64_t)tensor_bytes(emitter->interface.all.items[i].tensor));
    FOR_EACH (i, plan->weights)
        note_size(emitter, (int64_t)tensor_bytes(plan->weights.items[i]));
    note_size(emitter, (int64_t)emitter->file_bytes);
}

void print_width_check(Emitter *emitter, FILE *out) {
    note_buffers(emitter);
    const int64_t size = emitter->largest_size;
    if (size <= INT16_MAX || emitter->dialect == DIALECT_NATIVE)
        return;
    /* Selection has seen to it that what a kernel keeps in an int fits in 32 bits. */
    fprintf(out,
            "\n#include <limits.h>\n#if INT_MAX < %" PRId64 " || PTRDIFF_MAX < %" PRId64 "\n"
            "#error \"This model has a size of %" PRId64
            ", which is too large for this CPU's int or pointers.\"\n#endif\n",
            size < INT32_MAX ? size : INT32_MAX, size, size);
}
