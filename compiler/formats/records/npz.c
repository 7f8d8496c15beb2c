/* NumPy's .npz: a zip archive of .npy files, stored or deflated. We write them stored, and always
 * with zip64's sizes, so that there is one layout for every size. */
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "formats/records/recorder.h"
#include "formats/tensors/tensor_file.h"
#include "ir/limits.h"
#include "ir/text.h"

enum {
    LOCAL_SIGNATURE = 0x04034b50,
    CENTRAL_SIGNATURE = 0x02014b50,
    END_SIGNATURE = 0x06054b50,
    END64_SIGNATURE = 0x06064b50,
    LOCATOR_SIGNATURE = 0x07064b50,
    LOCAL_BYTES = 30,
    CENTRAL_BYTES = 46,
    END_BYTES = 22,
    END64_BYTES = 56,
    LOCATOR_BYTES = 20,
    ZIP64_EXTRA = 1,
    ZIP64_VERSION = 45,
    UTF8_FLAG = 0x800,
    FIRST_DATE = 0x21, /* 1 January 1980: the same record gives the same bytes */
    METHOD_STORED = 0,
    METHOD_DEFLATED = 8,
    BEST_DEFLATE_RATIO = 1032,
};

typedef struct {
    const char *name;
    uint64_t method, checksum, size, stored_size, offset;
} Member;

/* Reads past the end give 0, which no signature is. */
bool report_pickle(Context *context, const char *path) {
    return report_error(
        context, (Location){path, 0}, "record",
        "this is a PyTorch pickle, which only Python can open; convert it to safetensors with "
        "safetensors.torch.save_file(torch.load(\"model.pt\", weights_only=True), "
        "\"model.safetensors\")");
}

static uint64_t field(Bytes file, uint64_t offset, size_t size) {
    return offset <= file.size && size <= file.size - offset
               ? little_endian(file.bytes + offset, size)
               : 0;
}

static bool find_directory(Bytes file, uint64_t *offset, uint64_t *count) {
    for (size_t back = END_BYTES; back <= file.size && back <= END_BYTES + UINT16_MAX; back++) {
        size_t end = file.size - back;
        if (field(file, end, 4) != END_SIGNATURE)
            continue;
        bool is_zip64 = field(file, end - LOCATOR_BYTES, 4) == LOCATOR_SIGNATURE;
        uint64_t end64 = field(file, end - LOCATOR_BYTES + 8, 8);
        *count = is_zip64 ? field(file, end64 + 32, 8) : field(file, end + 10, 2);
        *offset = is_zip64 ? field(file, end64 + 48, 8) : field(file, end + 16, 4);
        return !is_zip64 || field(file, end64, 4) == END64_SIGNATURE;
    }
    return false;
}

/* Each figure too large for its place follows in a zip64 extra field, in this order. */
static void read_extras(Bytes file, uint64_t at, uint64_t end, Member *member) {
    while (at + 4 <= end && field(file, at, 2) != ZIP64_EXTRA)
        at += 4 + field(file, at + 2, 2);
    uint64_t *figures[] = {&member->size, &member->stored_size, &member->offset};
    at += 4;
    for (size_t index = 0; index < COUNT_OF(figures); index++)
        if (*figures[index] == UINT32_MAX && at + 8 <= end) {
            *figures[index] = field(file, at, 8);
            at += 8;
        }
}

/* Reads a directory entry and steps past it. The member's offset becomes that of its data. */
static bool read_member(Context *context, Bytes file, uint64_t *cursor, Member *member) {
    uint64_t at = *cursor, name_length = field(file, at + 28, 2);
    uint64_t extras = at + CENTRAL_BYTES + name_length, comment = extras + field(file, at + 30, 2);
    if (field(file, at, 4) != CENTRAL_SIGNATURE || comment > file.size)
        return false;
    *member = (Member){
        .name = copy_substring(context, (const char *)file.bytes + at + CENTRAL_BYTES, name_length),
        .method = field(file, at + 10, 2),
        .checksum = field(file, at + 16, 4),
        .stored_size = field(file, at + 20, 4),
        .size = field(file, at + 24, 4),
        .offset = field(file, at + 42, 4)};
    read_extras(file, extras, comment, member);
    *cursor = comment + field(file, at + 32, 2);
    uint64_t local = member->offset;
    member->offset += LOCAL_BYTES + field(file, local + 26, 2) + field(file, local + 28, 2);
    return field(file, local, 4) == LOCAL_SIGNATURE && member->offset <= file.size &&
           member->stored_size <= file.size - member->offset;
}

static const uint8_t *inflated(Context *context, const uint8_t *stored, const Member *member) {
    if (member->stored_size > UINT32_MAX || member->size > member->stored_size * BEST_DEFLATE_RATIO)
        return NULL;
    uint8_t *bytes = allocate(context, member->size + 1, 1);
    z_stream stream = {.next_in = stored,
                       .avail_in = (uInt)member->stored_size,
                       .next_out = bytes,
                       .avail_out = (uInt)member->size};
    int status = inflateInit2(&stream, -MAX_WBITS);
    if (status == Z_OK)
        status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_MEM_ERROR)
        context_out_of_memory(context);
    return status == Z_STREAM_END && stream.avail_out == 0 ? bytes : NULL;
}

static bool decode_member(Context *context, const char *path, Bytes file, const Member *member,
                          Record *record) {
    if (path_has_extension(member->name, ".pkl"))
        return report_pickle(context, path);
    Location location = {format_string(context, "%s(%s)", path, member->name), 0};
    if (member->size > LIMIT_TENSOR_BYTES + UINT16_MAX)
        return report_error(context, location, "limit", "it is larger than the limit of 2 GiB");
    const uint8_t *bytes = file.bytes + member->offset;
    if (member->method == METHOD_DEFLATED)
        bytes = inflated(context, bytes, member);
    else if (member->method != METHOD_STORED || member->size != member->stored_size)
        bytes = NULL;
    if (!bytes || crc32_z(0, bytes, member->size) != member->checksum)
        return report_error(context, location, "npz",
                            "it is damaged, or compressed in a way that NumPy does not use");
    InputPin value = {0};
    if (!decode_npy(context, location.file, (Bytes){bytes, member->size}, &value))
        return false;
    const char *name = path_has_extension(member->name, ".npy")
                           ? path_with_extension(context, member->name, "")
                           : member->name;
    LIST_PUSH(context, *record, (RecordEntry){name, value.type, value.shape, value.data});
    return true;
}

static bool decode(Context *context, const char *path, Bytes file, Record *record) {
    uint64_t cursor = 0, count = 0, stored_bytes = 0;
    bool is_sound = find_directory(file, &cursor, &count);
    for (Member member; is_sound && count > 0; count--) {
        /* Members that overlap could unpack the same bytes without end. */
        is_sound = read_member(context, file, &cursor, &member) &&
                   (stored_bytes += member.stored_size) <= file.size;
        if (is_sound && !decode_member(context, path, file, &member, record))
            return false;
    }
    return is_sound || report_error(context, (Location){path, 0}, "npz",
                                    "it is cut short, damaged or not a zip archive");
}

typedef struct {
    size_t size;
    uint64_t value;
} Field;

#define PUT(text, ...)                                                                             \
    put(text, (const Field[]){__VA_ARGS__}, sizeof((const Field[]){__VA_ARGS__}) / sizeof(Field))

static void put(Text *text, const Field *fields, size_t count) {
    for (size_t index = 0; index < count; index++)
        text_append(text, &fields[index].value, fields[index].size);
}

/* The part that a member's two headers share. */
static void put_description(Text *text, const Member *member, size_t extra_figures) {
    PUT(text, {2, ZIP64_VERSION}, {2, UTF8_FLAG}, {2, METHOD_STORED}, {2, 0}, {2, FIRST_DATE},
        {4, member->checksum}, {4, UINT32_MAX}, {4, UINT32_MAX}, {2, strlen(member->name)},
        {2, 4 + 8 * extra_figures});
}

static void put_headers(Text *local, Text *directory, const Member *member) {
    PUT(local, {4, LOCAL_SIGNATURE});
    put_description(local, member, 2);
    text_print(local, "%s", member->name);
    PUT(local, {2, ZIP64_EXTRA}, {2, 16}, {8, member->size}, {8, member->size});

    PUT(directory, {4, CENTRAL_SIGNATURE}, {2, ZIP64_VERSION});
    put_description(directory, member, 3);
    PUT(directory, {2, 0}, {2, 0}, {2, 0}, {4, 0}, {4, UINT32_MAX});
    text_print(directory, "%s", member->name);
    PUT(directory, {2, ZIP64_EXTRA}, {2, 24}, {8, member->size}, {8, member->size},
        {8, member->offset});
}

static bool encode(Context *context, const Record *record, BytesList *pieces) {
    Text directory = {.context = context};
    uint64_t offset = 0;
    FOR_EACH (index, *record) {
        const RecordEntry *entry = &record->items[index];
        Member member = {.name = format_string(context, "%s.npy", entry->name), .offset = offset};
        size_t first = pieces->count;
        LIST_PUSH(context, *pieces, (Bytes){0});
        encode_npy(context, entry->type, &entry->shape, entry->data, pieces);
        for (size_t at = first + 1; at < pieces->count; at++) {
            member.checksum =
                crc32_z(member.checksum, pieces->items[at].bytes, pieces->items[at].size);
            member.size += pieces->items[at].size;
        }
        Text local = {.context = context};
        put_headers(&local, &directory, &member);
        pieces->items[first] = (Bytes){(const uint8_t *)local.bytes, local.length};
        offset += local.length + member.size;
    }
    uint64_t size = directory.length, count = record->count;
    PUT(&directory, {4, END64_SIGNATURE}, {8, END64_BYTES - 12}, {2, ZIP64_VERSION},
        {2, ZIP64_VERSION}, {4, 0}, {4, 0}, {8, count}, {8, count}, {8, size}, {8, offset});
    PUT(&directory, {4, LOCATOR_SIGNATURE}, {4, 0}, {8, offset + size}, {4, 1});
    PUT(&directory, {4, END_SIGNATURE}, {2, 0}, {2, 0}, {2, UINT16_MAX}, {2, UINT16_MAX},
        {4, UINT32_MAX}, {4, UINT32_MAX}, {2, 0});
    LIST_PUSH(context, *pieces, (Bytes){(const uint8_t *)directory.bytes, directory.length});
    return true;
}

const Recorder npz_recorder = {".npz", decode, encode};
