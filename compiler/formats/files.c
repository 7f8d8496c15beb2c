/* Reads whole files, and keeps those that a model names inside its folder. */
#include "formats/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static bool report_unreadable(Context *context, const char *path, Location blame,
                              const char *reason) {
    if (!blame.file)
        return report_error(context, (Location){path, 0}, "file", "cannot read it: %s", reason);
    return report_error(context, blame, "file", "cannot read \"%s\": %s", path, reason);
}

typedef struct {
    size_t offset, most, file_size;
} Part;

/* Gives the reason for a failure, or NULL. `contents` has no bytes if memory ran out. */
static const char *read_descriptor(Context *context, int descriptor, Part *part, Bytes *contents) {
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return strerror(errno);
    if (!S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? "it is a folder" : "it is not a regular file";
    part->file_size = (size_t)status.st_size;
    size_t size = part->offset < part->file_size ? part->file_size - part->offset : 0;
    size = size < part->most ? size : part->most;
    uint8_t *bytes = try_allocate(context, size + 1, 1);
    *contents = (Bytes){bytes, size};
    for (size_t done = 0; bytes && done < size;) {
        ssize_t count = pread(descriptor, bytes + done, size - done, (off_t)(part->offset + done));
        if (count > 0)
            done += (size_t)count;
        else if (count == 0)
            return "it is shorter than its stated size";
        else if (errno != EINTR)
            return strerror(errno);
    }
    return NULL;
}

bool bytes_start_with(Bytes bytes, const char *prefix) {
    size_t length = strlen(prefix);
    return bytes.size >= length && memcmp(bytes.bytes, prefix, length) == 0;
}

bool has_identifier(Bytes contents, const char *identifier) {
    return contents.size >= 8 && memcmp(contents.bytes + 4, identifier, 4) == 0;
}

static bool read_part(Context *context, const char *path, Location blame, Part *part,
                      Bytes *contents) {
    /* Without O_NONBLOCK, opening a pipe waits for a writer. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return report_unreadable(context, path, blame, strerror(errno));
    *contents = (Bytes){0};
    const char *failure = read_descriptor(context, descriptor, part, contents);
    close(descriptor);
    if (failure)
        return report_unreadable(context, path, blame, failure);
    if (!contents->bytes)
        context_out_of_memory(context);
    if (bytes_start_with(*contents, "version https://git-lfs."))
        return report_unreadable(context, path, blame,
                                 "it is a Git LFS pointer, not the file itself; fetch that with "
                                 "`git lfs pull`");
    return true;
}

bool read_file(Context *context, const char *path, Location blame, Bytes *contents) {
    return read_part(context, path, blame, &(Part){.most = SIZE_MAX}, contents);
}

bool read_file_part(Context *context, const char *path, size_t offset, size_t size, Bytes *contents,
                    size_t *file_size) {
    Part part = {offset, size, 0};
    bool done = read_part(context, path, (Location){0}, &part, contents);
    *file_size = part.file_size;
    return done;
}

/* Whether the path climbs above its start. Asking before the file system does means that a model
 * cannot learn which files exist outside. */
static bool climbs_out(const char *relative) {
    size_t depth = 0;
    for (const char *part = relative; *part; part += strspn(part, "/")) {
        size_t length = strcspn(part, "/");
        if (length == 2 && part[0] == '.' && part[1] == '.') {
            if (depth-- == 0)
                return true;
        } else if (length != 1 || part[0] != '.') {
            depth++;
        }
        part += length;
    }
    return false;
}

static bool is_within(const char *folder, const char *path) {
    size_t length = strlen(folder);
    return length == 1 || (strncmp(folder, path, length) == 0 && strchr("/", path[length]));
}

/* Hugging Face's cache keeps each file once, as REPOSITORY/blobs/HASH, and links to it from below
 * REPOSITORY/snapshots/. A model that is such a link may use the other blobs of its repository. */
static bool is_fellow_blob(Context *context, const char *model, const char *real_folder,
                           const char *real_path) {
    char real_model[PATH_MAX];
    if (!realpath(model, real_model))
        return false;
    const size_t length = (size_t)(path_base(real_model) - real_model), tail = strlen("/blobs/");
    if (length < tail || strncmp(real_model + length - tail, "/blobs/", tail) != 0)
        return false;
    return path_base(real_path) == real_path + length &&
           strncmp(real_model, real_path, length) == 0 &&
           is_within(format_string(context, "%.*s/snapshots", (int)(length - tail), real_model),
                     real_folder);
}

const char *path_beside(Context *context, const char *model, const char *relative, Location blame) {
    if (relative[0] != '/' && !climbs_out(relative)) {
        const char *folder = copy_substring(context, model, (size_t)(path_base(model) - model));
        const char *path = format_string(context, "%s%s", folder, relative);
        char real_folder[PATH_MAX], real_path[PATH_MAX];
        if (!realpath(*folder ? folder : ".", real_folder) || !realpath(path, real_path)) {
            report_unreadable(context, path, blame, strerror(errno));
            return NULL;
        }
        if (is_within(real_folder, real_path) ||
            is_fellow_blob(context, model, real_folder, real_path))
            return copy_string(context, real_path);
    }
    report_error(context, blame, "outside-folder",
                 "\"%s\" is an absolute path, or leads outside the model's folder; a model may "
                 "name only files in or below its own",
                 relative);
    return NULL;
}

const char *path_base(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static const char *path_extension(const char *path) {
    const char *dot = strrchr(path_base(path), '.');
    return dot ? dot : path + strlen(path);
}

bool path_has_extension(const char *path, const char *extension) {
    return strcasecmp(path_extension(path), extension) == 0;
}

const char *path_with_extension(Context *context, const char *path, const char *extension) {
    return format_string(context, "%.*s%s", (int)(path_extension(path) - path), path, extension);
}
