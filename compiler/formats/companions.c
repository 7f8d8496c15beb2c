/* The files that go with a model: its record, and data that it keeps beside itself. */
#include "formats/formats.h"
#include "formats/tensors/elements.h"

void note_opened(Context *context, const ModelFile *file, const char *path) {
    if (file->opened)
        LIST_PUSH(context, *file->opened, path);
}

bool read_beside(Context *context, const ModelFile *file, const char *relative, Location blame,
                 Bytes *contents) {
    if (file->in_memory)
        return report_error(context, blame, "file",
                            "the model needs \"%s\", but one loaded from memory has no folder",
                            relative);
    const char *path = path_beside(context, file->path, relative, blame);
    if (!path)
        return false;
    note_opened(context, file, path);
    return read_file(context, path, blame, contents);
}

bool read_named_record(Context *context, const ModelFile *file, Bytes *contents) {
    *contents = file->record_bytes;
    if (contents->bytes)
        return true;
    note_opened(context, file, file->record);
    return read_file(context, file->record, (Location){0}, contents);
}

bool record_is_bare(const ModelFile *file) {
    Bytes bytes = file->record_bytes;
    if (!bytes.bytes)
        return file->record && path_has_extension(file->record, ".bin");
    bool is_safetensors =
        bytes.size > 8 && bytes.bytes[8] == '{' && little_endian(bytes.bytes, 8) <= bytes.size - 8;
    return !is_safetensors && !bytes_start_with(bytes, "PK\3\4");
}

bool load_model_record(Context *context, const ModelFile *file, const char *own, Location blame,
                       const RenameList *renames, const RecordSlots *slots) {
    const char *path = file->record;
    Bytes contents = {0};
    if (!(path ? read_named_record(context, file, &contents)
               : read_beside(context, file, own, blame, &contents)))
        return false;
    if (!path)
        path = format_string(context, "%.*s%s", (int)(path_base(file->path) - file->path),
                             file->path, own);
    Record record = {0};
    return record_decode(context, path, contents, &record) &&
           record_rename(context, path, &file->renames, &record) &&
           record_rename(context, path, renames, &record) &&
           record_load(context, path, &record, slots);
}
