#include "formats/zip.h"

#define ZLIB_CONST
#include <zlib.h>

#include "formats/tensors/elements.h"
#include "ir/limits.h"

enum {
    LOCAL_BYTES = 30,
    CENTRAL_BYTES = 46,
    END_BYTES = 22,
    LOCATOR_BYTES = 20,
    BEST_DEFLATE_RATIO = 1032,
    MOST_PADDING = 64,
};

/* Reads past the end give 0, which no signature is. */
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
static void read_extras(Bytes file, uint64_t at, uint64_t end, ZipMember *member) {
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
static bool read_member(Context *context, Bytes file, uint64_t *cursor, ZipMember *member) {
    uint64_t at = *cursor, name_length = field(file, at + 28, 2);
    uint64_t extras = at + CENTRAL_BYTES + name_length, comment = extras + field(file, at + 30, 2);
    if (field(file, at, 4) != CENTRAL_SIGNATURE || comment > file.size)
        return false;
    *member = (ZipMember){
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

static const uint8_t *inflated(Context *context, const uint8_t *stored, const ZipMember *member) {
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

static size_t padding(Bytes file) {
    size_t count = 0;
    while (count < file.size && count < MOST_PADDING && file.bytes[count] == 0)
        count++;
    return count;
}

bool zip_is_archive(Bytes file) {
    return field(file, padding(file), 4) == LOCAL_SIGNATURE;
}

static bool list_members(Context *context, Bytes file, size_t skipped, ZipMembers *members) {
    file = (Bytes){file.bytes + skipped, file.size - skipped};
    uint64_t cursor = 0, count = 0, stored_bytes = 0;
    members->count = 0;
    if (!find_directory(file, &cursor, &count))
        return false;
    for (ZipMember member; count > 0; count--) {
        /* Members that overlap could unpack the same bytes without end. */
        if (!read_member(context, file, &cursor, &member) ||
            (stored_bytes += member.stored_size) > file.size)
            return false;
        member.offset += skipped;
        LIST_PUSH(context, *members, member);
    }
    return true;
}

/* Offsets count from the start of the file, or from the end of padding that was added later. */
bool zip_list(Context *context, Bytes file, ZipMembers *members) {
    return list_members(context, file, 0, members) ||
           (padding(file) && list_members(context, file, padding(file), members));
}

const uint8_t *zip_unpack(Context *context, Bytes file, const ZipMember *member) {
    const uint8_t *bytes = file.bytes + member->offset;
    if (member->size > LIMIT_TENSOR_BYTES + UINT16_MAX)
        return NULL;
    if (member->method == METHOD_DEFLATED)
        bytes = inflated(context, bytes, member);
    else if (member->method != METHOD_STORED || member->size != member->stored_size)
        return NULL;
    return bytes && crc32_z(0, bytes, member->size) == member->checksum ? bytes : NULL;
}
