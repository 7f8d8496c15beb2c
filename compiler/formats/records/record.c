/* Picks a record's recorder, and renames its keys. */
#include <string.h>

#include "formats/records/recorder.h"
#include "ir/limits.h"
#include "ir/table.h"
#include "ir/text.h"

enum { MOST_WILDCARDS = 16, MOST_RENAMES = 256 };

static const Recorder *const recorders[] = {
    [RECORD_SAFETENSORS] = &safetensors_recorder,
    [RECORD_NPZ] = &npz_recorder,
};

bool record_decode(Context *context, const char *path, Bytes contents, Record *record) {
    /* safetensors starts with a length, which can look like anything, and then a brace. */
    bool has_brace = contents.size > 8 && contents.bytes[8] == '{';
    if (!has_brace && (bytes_start_with(contents, "PK") || path_has_extension(path, ".npz")))
        return npz_recorder.decode(context, path, contents, record);
    if (!has_brace && (bytes_start_with(contents, "\x80\x02") || path_has_extension(path, ".pt") ||
                       path_has_extension(path, ".pth")))
        return report_pickle(context, path);
    return safetensors_recorder.decode(context, path, contents, record);
}

bool record_encode(Context *context, const Record *record, RecordFormat format, BytesList *pieces) {
    return recorders[format]->encode(context, record, pieces);
}

const char *record_extension(RecordFormat format) {
    return recorders[format]->extension;
}

typedef struct {
    const char *start, *end;
} Span;

/* Each `*` takes as little as it can. Only the latest ever needs to take more, so there is no
 * backtracking beyond it. */
static bool match(const char *pattern, const char *name, Span *spans) {
    const char *after_star = NULL;
    size_t count = 0;
    while (*name || *pattern) {
        if (*pattern == '*') {
            spans[count++] = (Span){name, name};
            after_star = ++pattern;
        } else if (*pattern == *name) {
            pattern++, name++;
        } else if (after_star && *spans[count - 1].end) {
            pattern = after_star;
            name = ++spans[count - 1].end;
        } else {
            return false;
        }
    }
    return true;
}

const char *apply_rename(Context *context, Rename rename, const char *name) {
    Span spans[MOST_WILDCARDS] = {0}, *span = spans;
    if (!match(rename.from, name, spans))
        return NULL;
    Text result = {.context = context};
    for (const char *to = rename.to; *to; span += *to++ == '*')
        if (*to == '*')
            text_append(&result, span->start, (size_t)(span->end - span->start));
        else
            text_append(&result, to, 1);
    return text_string(&result);
}

static const char *renamed(Context *context, const RenameList *renames, const char *name) {
    FOR_EACH (index, *renames) {
        const char *result = apply_rename(context, renames->items[index], name);
        if (result)
            return *result ? result : NULL;
    }
    return name;
}

static size_t count_wildcards(const char *pattern) {
    size_t count = 0;
    for (; *pattern; pattern++)
        count += *pattern == '*';
    return count;
}

bool rename_is_sound(Rename rename) {
    const size_t count = count_wildcards(rename.from);
    return count <= MOST_WILDCARDS && count_wildcards(rename.to) <= count;
}

static bool check_renames(Context *context, const char *path, const RenameList *renames) {
    if (renames->count > MOST_RENAMES)
        return report_error(context, (Location){path, 0}, "limit",
                            "its keys may be renamed by at most %d patterns", MOST_RENAMES);
    FOR_EACH (index, *renames) {
        Rename rename = renames->items[index];
        if (!rename_is_sound(rename))
            return report_error(context, (Location){path, 0}, "record",
                                "cannot rename \"%s\" to \"%s\": the first may have up to %d of *, "
                                "and the second no more than the first",
                                rename.from, rename.to, MOST_WILDCARDS);
    }
    return true;
}

bool record_rename(Context *context, const char *path, const RenameList *renames, Record *record) {
    if (!check_renames(context, path, renames))
        return false;
    Table old_names = {0};
    size_t kept = 0;
    FOR_EACH (index, *record) {
        RecordEntry entry = record->items[index];
        const char *old = entry.name;
        if (strlen(old) > LIMIT_NAME_BYTES)
            return report_error(context, (Location){path, 0}, "limit",
                                "a key is longer than the limit of %d bytes", LIMIT_NAME_BYTES);
        if (!(entry.name = renamed(context, renames, old)))
            continue;
        void **slot = table_name_slot(context, &old_names, entry.name);
        if (*slot)
            return report_error(context, (Location){path, 0}, "record",
                                "the keys \"%s\" and \"%s\" would both be \"%s\"",
                                (const char *)*slot, old, entry.name);
        *slot = (void *)old;
        record->items[kept++] = entry;
    }
    record->count = kept;
    return true;
}
