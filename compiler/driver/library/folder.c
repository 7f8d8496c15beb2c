#include "driver/library/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ir/text.h"

bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static void close_folder(void *folder) {
    closedir(folder);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool list_folder(Context *context, const char *path, StringList *names) {
    void **owner = context_defer(context, close_folder);
    DIR *folder = *owner = opendir(path);
    if (!folder)
        return report_error(context, (Location){path, 0}, NULL, "cannot read this folder: %s",
                            strerror(errno));
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.')
            LIST_PUSH(context, *names, copy_string(context, entry->d_name));
    *owner = NULL;
    closedir(folder);
    if (names->count)
        qsort(names->items, names->count, sizeof *names->items, compare_names);
    return true;
}

const char *path_inside(Context *context, const char *folder, const char *name) {
    size_t length = strlen(folder);
    return format_string(context, "%s%s%s", folder, length && folder[length - 1] == '/' ? "" : "/",
                         name);
}

const char *find_file(Context *context, const char *folder, const char *stem,
                      const char *extensions) {
    StringList choices = split_text(context, extensions, " ");
    FOR_EACH (index, choices) {
        const char *name = format_string(context, "%s.%s", stem, choices.items[index]);
        const char *path = path_inside(context, folder, name);
        if (access(path, F_OK) == 0)
            return path;
    }
    return NULL;
}

const char *case_model_path(Context *context, const char *folder) {
    const char *path = find_file(context, folder, "model", "xml onnx tflite task ort");
    if (!path) /* to be refused by name */
        path = find_file(context, folder, "saved_model", "pb");
    if (!path)
        report_error(
            context, (Location){folder, 0}, NULL,
            "this folder has no model.xml, model.onnx or model.tflite; give a model's file, "
            "or the case folders themselves");
    return path;
}
