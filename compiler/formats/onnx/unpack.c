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

/* The last field that ONNX 1.22 gives each message that bears on results. Of the earlier ones that
 * we do not read, only a tensor's `segment` is more than a note. */
static const struct {
    const ProtobufCMessageDescriptor *message;
    uint32_t last, refused;
} known_fields[] = {
    {&wire__graph__descriptor, 16, 0},  {&wire__function__descriptor, 14, 0},
    {&wire__node__descriptor, 10, 0},   {&wire__attribute__descriptor, 23, 0},
    {&wire__tensor__descriptor, 16, 3}, {&wire__sparse_tensor__descriptor, 3, 0},
};

static const char *unread_field_in(Context *context, const ProtobufCMessage *message) {
    for (size_t row = 0; row < COUNT_OF(known_fields); row++)
        for (unsigned i = 0;
             known_fields[row].message == message->descriptor && i < message->n_unknown_fields;
             i++) {
            const uint32_t tag = message->unknown_fields[i].tag;
            if (tag > known_fields[row].last || (tag && tag == known_fields[row].refused))
                return format_string(context,
                                     "a %s has field %u%s, which is not supported and could change "
                                     "the result",
                                     message->descriptor->short_name, (unsigned)tag,
                                     tag == known_fields[row].refused ? ", segment" : "");
        }
    return NULL;
}

/* Unpacking has bounded the depth. */
static const char *unread_field(Context *context, const ProtobufCMessage *message) {
    const char *found = unread_field_in(context, message), *bytes = (const char *)message;
    for (unsigned i = 0; !found && i < message->descriptor->n_fields; i++) {
        const ProtobufCFieldDescriptor *field = &message->descriptor->fields[i];
        if (field->type != PROTOBUF_C_TYPE_MESSAGE)
            continue;
        const void *member = bytes + field->offset;
        const bool repeated = field->label == PROTOBUF_C_LABEL_REPEATED;
        ProtobufCMessage *const *items = repeated ? *(ProtobufCMessage * *const *)member : member;
        const size_t count = repeated ? *(const size_t *)(bytes + field->quantifier_offset) : 1;
        for (size_t item = 0; !found && item < count; item++)
            found = items[item] ? unread_field(context, items[item]) : NULL;
    }
    return found;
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
    const char *unread = *owner && failure ? unread_field(context, *owner) : NULL;
    if (unread) {
        *failure = unread;
        return NULL;
    }
    if (!*owner && failure)
        *failure =
            bounds.failure ? bounds.failure : "it is cut short, damaged or of another format";
    return *owner;
}
