#include "driver/verification/case_folder.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "driver/library/folder.h"
#include "driver/library/values.h"
#include "formats/tensors/tensor_file.h"

#define SET_PREFIX "test_data_set_"

typedef struct {
    const Tensor *declared;
    const char *path;
} DataFile;

typedef LIST(DataFile) DataFileList;

/* Where --keep only picks among the model's own outputs, the files may be those of all of them. */
static void pick_kept(Context *context, const ingot_model *model, StringList *paths) {
    if (paths->count == model->outputs.count || paths->count != model->own_outputs.count)
        return;
    StringList kept = {0};
    FOR_EACH (index, model->outputs)
        FOR_EACH (position, model->own_outputs)
            if (!strcmp(model->own_outputs.items[position], model->outputs.items[index]->name))
                LIST_PUSH(context, kept, paths->items[position]);
    if (kept.count == model->outputs.count)
        *paths = kept;
}

/* The files may be numbered by all that the model declares, or by what the options leave open. */
static bool pair_files(Context *context, const ingot_model *model, const char *folder,
                       bool is_input, DataFileList *files) {
    const char *kind = is_input ? "input" : "output";
    const TensorList *declared = is_input ? &model->inputs : &model->outputs;
    StringList paths = {0};
    for (const char *path;
         (path = find_file(context, folder, format_string(context, "%s_%zu", kind, paths.count),
                           "pb npy"));)
        LIST_PUSH(context, paths, path);
    if (!is_input)
        pick_kept(context, model, &paths);
    FOR_EACH (index, *declared) {
        const Tensor *tensor = declared->items[index];
        size_t number = paths.count == declared->count ? index : files->count;
        if (!(is_input ? input_is_open : output_is_open)(&model->settings.compiler, tensor->name))
            continue;
        if (number >= paths.count)
            return report_error(context, (Location){folder, 0}, NULL,
                                "there is no %s_%zu.pb or .npy for %s \"%s\"", kind, number, kind,
                                tensor->name);
        LIST_PUSH(context, *files, (DataFile){tensor, paths.items[number]});
    }
    return paths.count == declared->count || paths.count == files->count ||
           report_error(context, (Location){folder, 0}, NULL,
                        "there are %zu %s files, but the model has %zu", paths.count, kind,
                        declared->count);
}

static bool read_data_set(Context *context, const ingot_model *model, DataSet *set) {
    const char *folder = path_inside(context, model->folder, set->name);
    DataFileList inputs = {0}, outputs = {0};
    if (!pair_files(context, model, folder, true, &inputs) ||
        !pair_files(context, model, folder, false, &outputs))
        return false;
    FOR_EACH (index, inputs) {
        InputPin value;
        if (!read_input(context, model, inputs.items[index].declared, inputs.items[index].path,
                        &value))
            return false;
        LIST_PUSH(context, set->inputs, value);
    }
    ValueList expected = {0};
    FOR_EACH (index, outputs) {
        const DataFile *file = &outputs.items[index];
        InputPin value = {0};
        if (!read_tensor_file(context, file->path, file->declared, &value))
            return false;
        value.name = file->declared->name;
        LIST_PUSH(context, expected, value);
    }
    set->expected = flatten_values(context, &expected);
    return true;
}

/* A longer number is a later one. */
static int compare_sets(const void *a, const void *b) {
    const char *first = ((const DataSet *)a)->name, *second = ((const DataSet *)b)->name;
    if (strlen(first) != strlen(second))
        return strlen(first) < strlen(second) ? -1 : 1;
    return strcmp(first, second);
}

bool read_data_sets(Context *context, const ingot_model *model, DataSetList *sets) {
    StringList names = {0};
    if (!list_folder(context, model->folder, &names))
        return false;
    FOR_EACH (index, names)
        if (!strncmp(names.items[index], SET_PREFIX, strlen(SET_PREFIX)))
            LIST_PUSH(context, *sets, (DataSet){.name = names.items[index]});
    if (!sets->count)
        return report_error(context, (Location){model->folder, 0}, NULL,
                            "this case has no " SET_PREFIX
                            "0; to compare with the reference engine, give %s itself",
                            path_base(model->file.path));
    qsort(sets->items, sets->count, sizeof *sets->items, compare_sets);
    FOR_EACH (index, *sets)
        if (!read_data_set(context, model, &sets->items[index]))
            return false;
    return true;
}

static void release_json(void *json) {
    json_decref(json);
}

static bool take_tolerance(const json_t *object, const char *key, double *tolerance) {
    const json_t *number = json_object_get(object, key);
    if (!number)
        return true;
    if (*tolerance < 0)
        *tolerance = json_number_value(number);
    return json_is_number(number) && json_number_value(number) >= 0;
}

bool read_case_tolerance(Context *context, const char *folder, Tolerance *tolerance) {
    const char *path = find_file(context, folder, "data", "json");
    Bytes contents;
    if (!path)
        return true;
    if (!read_file(context, path, (Location){0}, &contents))
        return false;
    json_error_t error;
    void **owner = context_defer(context, release_json);
    const json_t *object = *owner =
        json_loadb((const char *)contents.bytes, contents.size, JSON_REJECT_DUPLICATES, &error);
    if (!object)
        return report_error(context, (Location){path, error.line}, NULL, "%s", error.text);
    return (json_is_object(object) && take_tolerance(object, "rtol", &tolerance->relative) &&
            take_tolerance(object, "atol", &tolerance->absolute)) ||
           report_error(context, (Location){path, 0}, NULL,
                        "this must be an object whose rtol and atol are numbers, none negative");
}
