/* Reads zip archives, stored or deflated, and names the parts of the format. */
#ifndef INGOT_FORMATS_ZIP_H
#define INGOT_FORMATS_ZIP_H

#include "formats/files.h"

enum {
    LOCAL_SIGNATURE = 0x04034b50,
    CENTRAL_SIGNATURE = 0x02014b50,
    END_SIGNATURE = 0x06054b50,
    END64_SIGNATURE = 0x06064b50,
    LOCATOR_SIGNATURE = 0x07064b50,
    END64_BYTES = 56,
    ZIP64_EXTRA = 1,
    METHOD_STORED = 0,
    METHOD_DEFLATED = 8,
};

typedef struct {
    const char *name;
    uint64_t method, checksum, size, stored_size, offset;
} ZipMember;

typedef LIST(ZipMember) ZipMembers;

/* Whether it starts as an archive does, after any zeros that align its members. */
bool zip_is_archive(Bytes file);

/* False, with no report, if the file is not a sound archive. */
bool zip_list(Context *context, Bytes file, ZipMembers *members);

/* The member's bytes, at any alignment. NULL, with no report, if they are damaged, too many for a
 * tensor, or compressed in another way. */
const uint8_t *zip_unpack(Context *context, Bytes file, const ZipMember *member);

#endif
