/* NumPy's .npz: a zip archive of .npy files, stored or deflated. We write them stored, and always
 * with zip64's sizes, so that there is one layout for every size. */
#include <string.h>
#include <zlib.h>

#include "formats/records/recorder.h"
#include "formats/tensors/tensor_file.h"
#include "formats/zip.h"
#include "ir/limits.h"
#include "ir/text.h"

enum {
    ZIP64_VERSION = 45,
    UTF8_FLAG = 0x800,
    FIRST_DATE = 0x21, /* 1 January 1980: the same record gives the same bytes */
};

bool report_pickle(Context *context, const char *path) {
    return report_error(
        context, (Location){path, 0}, "record",
        "this is a PyTorch pickle, which only Python can open; convert it to safetensors with "
        "safetensors.torch.save_file(torch.load(\"model.pt\", weights_only=True), "
        "\"model.safetensors\")");
}

static bool decode_member(Context *context, const char *path, Bytes file, const ZipMember *member,
                          Record *record) {
    if (path_has_extension(member->name, ".pkl"))
        return report_pickle(context, path);
    Location location = {format_string(context, "%s(%s)", path, member->name), 0};
    if (member->size > LIMIT_TENSOR_BYTES + UINT16_MAX)
        return report_error(context, location, "limit", "it is larger than the limit of 2 GiB");
    const uint8_t *bytes = zip_unpack(context, file, member);
    if (!bytes)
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

static bool check_inflation(Context *context, const char *path, Bytes file,
                            const ZipMembers *members) {
    enum { FREE_MEBIBYTES = 256, MOST_INFLATION = 100 };
    double total = 0;
    FOR_EACH (index, *members)
        total += (double)members->items[index].size;
    return total <= (FREE_MEBIBYTES << 20) + MOST_INFLATION * (double)file.size ||
           report_error(context, (Location){path, 0}, "limit",
                        "it unpacks to %.0f MiB, over the limit of %d MiB plus %d times its size; "
                        "save it without compression",
                        total / (1 << 20), FREE_MEBIBYTES, MOST_INFLATION);
}

static bool decode(Context *context, const char *path, Bytes file, Record *record) {
    ZipMembers members = {0};
    if (!zip_list(context, file, &members))
        return report_error(context, (Location){path, 0}, "npz",
                            "it is cut short, damaged or not a zip archive");
    if (!check_inflation(context, path, file, &members))
        return false;
    FOR_EACH (index, members)
        if (!decode_member(context, path, file, &members.items[index], record))
            return false;
    return true;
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
static void put_description(Text *text, const ZipMember *member, size_t extra_figures) {
    PUT(text, {2, ZIP64_VERSION}, {2, UTF8_FLAG}, {2, METHOD_STORED}, {2, 0}, {2, FIRST_DATE},
        {4, member->checksum}, {4, UINT32_MAX}, {4, UINT32_MAX}, {2, strlen(member->name)},
        {2, 4 + 8 * extra_figures});
}

static void put_headers(Text *local, Text *directory, const ZipMember *member) {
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
        ZipMember member = {.name = format_string(context, "%s.npy", entry->name),
                            .offset = offset};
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
