/* All reading and writing of files. Only regular files are read, so nothing hangs on a pipe, and
 * outputs appear whole or not at all. */
#ifndef INGOT_FORMATS_FILES_H
#define INGOT_FORMATS_FILES_H

#include <stdio.h>

#include "ir/diagnostic.h"

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Bytes;

typedef LIST(Bytes) BytesList;

bool bytes_start_with(Bytes bytes, const char *prefix);

/* Whether it has this mark of four bytes, four bytes in, as a FlatBuffer does. */
bool has_identifier(Bytes contents, const char *identifier);

/* The whole file, aligned for any type and followed by a zero byte. A failure, which includes a Git
 * LFS pointer, is reported at `blame`, or at the file itself if `blame.file` is NULL. */
bool read_file(Context *context, const char *path, Location blame, Bytes *contents);

/* Up to `size` of a file's bytes from `offset` on, likewise, and the whole file's size. */
bool read_file_part(Context *context, const char *path, size_t offset, size_t size, Bytes *contents,
                    size_t *file_size);

/* The real path of a file that a model names. NULL, after reporting at `blame`, unless it exists
 * and lies in or below the model's folder once links are followed, or with the model among the
 * blobs of a Hugging Face cache. */
const char *path_beside(Context *context, const char *model, const char *relative, Location blame);

/* What follows the last slash. */
const char *path_base(const char *path);

/* `extension` includes its dot, and matches in either case. */
bool path_has_extension(const char *path, const char *extension);
const char *path_with_extension(Context *context, const char *path, const char *extension);

typedef LIST(struct StagedFile *) StagedFiles;

/* A stream that becomes `path` when the files are committed, and that the context removes if they
 * never are. NULL after reporting; a path among `inputs`, which may be NULL, is refused. */
FILE *stage_file(Context *context, StagedFiles *files, const char *path, const StringList *inputs);

/* Closes the streams, and puts all the files in place or, after reporting, none. */
bool commit_files(Context *context, StagedFiles *files);

typedef struct {
    const char *path;
    BytesList pieces; /* written one after another */
} OutputFile;

typedef LIST(OutputFile) OutputFiles;

/* Copies neither the path nor the bytes. */
void add_output_file(Context *context, OutputFiles *files, const char *path, const void *bytes,
                     size_t size);

/* Followed by a zero byte. */
Bytes join_pieces(Context *context, const BytesList *pieces);

/* Stages and commits files that are already in memory. */
bool write_files(Context *context, const OutputFiles *files, const StringList *inputs);

#endif
