/* Runs protobuf-c under an allocator that bounds it. Every nested message allocates, so the
 * allocator sees how deep the stack has grown as well as how much is asked for. */
#include <stdlib.h>

#include "formats/onnx/onnx.h"

enum {
    MOST_STACK_BYTES = 128 * 1024, /* 32 subgraphs take less than half of this */
    FREE_BYTES = 16 << 20,
    MOST_BYTES_PER_BYTE = 48, /* long lists of small integers, the worst honest case, take 36 */
};

typedef struct {
    uintptr_t stack_base;
    size_t bytes_left;
    const char *failure;
    bool out_of_memory;
} Bounds;

static void *allocate_within(void *user, size_t size) {
    Bounds *bounds = user;
    if (bounds->stack_base - (uintptr_t)__builtin_frame_address(0) > MOST_STACK_BYTES)
        bounds->failure = "it is nested deeper than the limit of 32 subgraphs allows";
    else if (size > bounds->bytes_left)
        bounds->failure = "it would take more memory than the limit for a file of its size";
    if (bounds->failure)
        return NULL;
    bounds->bytes_left -= size;
    void *block = malloc(size ? size : 1);
    bounds->out_of_memory |= !block;
    return block;
}

static void free_block(void *user, void *block) {
    (void)user;
    free(block);
}

static void free_message(void *message) {
    protobuf_c_message_free_unpacked(message, NULL);
}

void *onnx_unpack(Context *context, const ProtobufCMessageDescriptor *descriptor, Bytes contents,
                  const char **failure) {
    Bounds bounds = {.stack_base = (uintptr_t)__builtin_frame_address(0),
                     .bytes_left = FREE_BYTES + MOST_BYTES_PER_BYTE * contents.size};
    ProtobufCAllocator allocator = {allocate_within, free_block, &bounds};
    void **owner = context_defer(context, free_message);
    *owner = protobuf_c_message_unpack(descriptor, &allocator, contents.size, contents.bytes);
    if (bounds.out_of_memory)
        context_out_of_memory(context);
    if (!*owner && failure)
        *failure =
            bounds.failure ? bounds.failure : "it is cut short, damaged or of another format";
    return *owner;
}
