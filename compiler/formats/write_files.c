/* Writes a set of files, all or none. Each is written in full under a hidden name beside its
 * target, and only then do they take their places. */
#include "formats/files.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ir/leftovers.h"
#include "ir/table.h"

typedef struct StagedFile {
    const char *path;
    const char *target; /* with links followed, so that they stay links */
    const char *fresh, *backup;
    FILE *stream;
    mode_t mode;     /* of the file that it replaces, or 0 */
    bool is_special; /* a device or pipe, which is written to and never replaced */
    bool is_pending, is_backed_up, is_placed;
} StagedFile;

static bool report_unwritable(Context *context, const char *path, int error) {
    return report_error(context, (Location){path, 0}, "file", "cannot write it: %s",
                        strerror(error));
}

static bool is_input(const struct stat *output, const StringList *inputs) {
    for (size_t index = 0; inputs && index < inputs->count; index++) {
        struct stat input;
        if (stat(inputs->items[index], &input) == 0 && input.st_dev == output->st_dev &&
            input.st_ino == output->st_ino)
            return true;
    }
    return false;
}

static bool choose_names(Context *context, StagedFile *file, const StringList *inputs) {
    struct stat status;
    char real[PATH_MAX];
    file->target = file->path;
    if (stat(file->path, &status) == 0) {
        if (is_input(&status, inputs))
            return report_usage(context, "the output \"%s\" would overwrite an input", file->path);
        file->is_special = !S_ISREG(status.st_mode);
        file->mode = status.st_mode;
        if (!file->is_special && realpath(file->path, real))
            file->target = copy_string(context, real);
    }
    /* The process and an address tell apart all who may be writing at this moment. */
    int folder = (int)(path_base(file->target) - file->target);
    file->fresh = format_string(context, "%.*s.ingot-%ld-%jx", folder, file->target, (long)getpid(),
                                (uintmax_t)(uintptr_t)file);
    file->backup = format_string(context, "%s-old", file->fresh);
    return true;
}

static void discard(void *resource) {
    StagedFile *file = resource;
    if (file->stream)
        (void)fclose(file->stream);
    if (file->is_pending)
        unlink(file->fresh);
    file->stream = NULL;
    file->is_pending = false;
}

static void remove_fresh(void *resource) {
    unlink(((const StagedFile *)resource)->fresh);
}

FILE *stage_file(Context *context, StagedFiles *files, const char *path, const StringList *inputs) {
    StagedFile *file = NEW(context, StagedFile);
    file->path = copy_string(context, path);
    if (!choose_names(context, file, inputs))
        return NULL;
    LIST_PUSH(context, *files, file);
    note_leftover(context, remove_fresh, file);
    *context_defer(context, discard) = file;
    file->stream = file->is_special ? fopen(file->target, "wbe") : fopen(file->fresh, "wbxe");
    if (!file->stream) {
        report_unwritable(context, path, errno);
        return NULL;
    }
    file->is_pending = !file->is_special;
    if (file->is_pending && file->mode)
        fchmod(fileno(file->stream), file->mode & 0777);
    return file->stream;
}

/* These two give an errno value, or 0. */
static int finish(StagedFile *file) {
    if (!file->stream)
        return 0;
    /* A stream remembers that a write failed, but not why: one more write finds out. */
    bool failed = ferror(file->stream) != 0;
    errno = EIO;
    if (failed)
        (void)fputc(0, file->stream);
    failed |= fflush(file->stream) != 0 || (file->is_pending && fsync(fileno(file->stream)) != 0);
    failed |= fclose(file->stream) != 0;
    file->stream = NULL;
    return failed ? errno : 0;
}

static int place(StagedFile *file) {
    if (!file->is_pending)
        return 0;
    file->is_backed_up = file->mode && link(file->target, file->backup) == 0;
    file->is_placed = rename(file->fresh, file->target) == 0;
    file->is_pending = !file->is_placed;
    return file->is_placed ? 0 : errno;
}

static void settle(StagedFile *file, bool undo) {
    discard(file);
    if (undo && file->is_placed && file->is_backed_up)
        (void)rename(file->backup, file->target);
    else if (undo && file->is_placed && !file->mode)
        unlink(file->target);
    else if (file->is_backed_up)
        unlink(file->backup);
}

/* The same for every way of spelling a path, even to a file that is not there yet. */
static const char *identity(Context *context, const char *path) {
    const char *base = path_base(path);
    struct stat folder;
    if (stat(format_string(context, "%.*s.", (int)(base - path), path), &folder) != 0)
        return path;
    return format_string(context, "%jx %jx %s", (uintmax_t)folder.st_dev, (uintmax_t)folder.st_ino,
                         base);
}

static bool are_distinct(Context *context, const StagedFiles *files) {
    Table targets = {0};
    FOR_EACH (index, *files) {
        StagedFile *file = files->items[index];
        void **slot = table_name_slot(context, &targets, identity(context, file->target));
        if (*slot && !file->is_special)
            return report_usage(context, "two outputs would both be \"%s\"", file->path);
        *slot = file;
    }
    return true;
}

bool commit_files(Context *context, StagedFiles *files) {
    if (!are_distinct(context, files))
        return false;
    int error = 0;
    size_t last = 0;
    for (size_t index = 0; index < files->count && !error; last = index++)
        error = finish(files->items[index]);
    /* An interrupt waits, so that it cannot part one file from the others. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    for (size_t index = 0; index < files->count && !error; last = index++)
        error = place(files->items[index]);
    FOR_EACH (index, *files)
        settle(files->items[index], error != 0);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return !error || report_unwritable(context, files->items[last]->path, error);
}

void add_output_file(Context *context, OutputFiles *files, const char *path, const void *bytes,
                     size_t size) {
    OutputFile file = {.path = path};
    LIST_PUSH(context, file.pieces, (Bytes){bytes, size});
    LIST_PUSH(context, *files, file);
}

/* Closes the stream at once, since there may be more files than descriptors. */
static bool stage_pieces(Context *context, StagedFiles *staged, const OutputFile *file,
                         const StringList *inputs) {
    FILE *stream = stage_file(context, staged, file->path, inputs);
    if (!stream)
        return false;
    FOR_EACH (index, file->pieces)
        if (file->pieces.items[index].size > 0)
            (void)fwrite(file->pieces.items[index].bytes, 1, file->pieces.items[index].size,
                         stream);
    int error = finish(staged->items[staged->count - 1]);
    return !error || report_unwritable(context, file->path, error);
}

bool write_files(Context *context, const OutputFiles *files, const StringList *inputs) {
    StagedFiles staged = {0};
    bool ok = true;
    for (size_t index = 0; index < files->count && ok; index++)
        ok = stage_pieces(context, &staged, &files->items[index], inputs);
    ok = ok && commit_files(context, &staged);
    FOR_EACH (index, staged)
        discard(staged.items[index]);
    return ok;
}

Bytes join_pieces(Context *context, const BytesList *pieces) {
    size_t size = 0;
    FOR_EACH (index, *pieces)
        size += pieces->items[index].size;
    uint8_t *bytes = allocate(context, size + 1, 1), *end = bytes;
    FOR_EACH (index, *pieces) {
        const Bytes *piece = &pieces->items[index];
        if (piece->size)
            memcpy(end, piece->bytes, piece->size);
        end += piece->size;
    }
    return (Bytes){bytes, size};
}
