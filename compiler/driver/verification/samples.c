#include "driver/verification/samples.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "driver/library/folder.h"
#include "driver/library/values.h"
#include "formats/tensors/tensor_file.h"
#include "ir/element.h"

/* One picture, or an array of one sample or more. */
typedef struct {
    const char *path;
    size_t first, count;
    NpyFile *array; /* NULL for a picture */
    Shape shape;    /* of one sample, with the input's rank */
} DataFile;

typedef struct Feed {
    const Tensor *input;
    LIST(DataFile) files;
    size_t count;
} Feed;

/* Whether the axes from `first` on are the input's, but for leading ones of size 1. */
static bool fits_input(const Shape *declared, const Shape *array, int first, Shape *sample) {
    int rank = array->rank - first;
    sample->rank = declared->rank == UNKNOWN ? rank : declared->rank;
    if (rank < 0 || rank > sample->rank)
        return false;
    for (int axis = 0; axis < sample->rank; axis++) {
        int from = axis + array->rank - sample->rank;
        sample->dims[axis] = from < first ? 1 : array->dims[from];
    }
    return shape_allows(declared, sample);
}

static bool measure_array(Context *context, const Tensor *input, bool in_folder, DataFile *file) {
    if (!(file->array = npy_open(context, file->path)))
        return false;
    const Shape *shape = &file->array->shape;
    if (in_folder && fits_input(&input->shape, shape, 0, &file->shape))
        return true;
    if (fits_input(&input->shape, shape, 1, &file->shape)) {
        file->count = (size_t)shape->dims[0];
        return true;
    }
    Shape each = *shape;
    if (!in_folder && each.rank)
        memmove(each.dims, each.dims + 1, (size_t)--each.rank * sizeof *each.dims);
    return report_error(context, (Location){file->path, 0}, "data",
                        "sample 0 is %s, but input \"%s\" is %s%s", shape_text(context, &each),
                        input->name, shape_text(context, &input->shape),
                        in_folder ? ""
                                  : format_string(context, "; the first axis of %s counts samples",
                                                  shape_text(context, shape)));
}

static bool add_file(Context *context, Feed *feed, const char *path, bool in_folder) {
    DataFile file = {.path = path, .first = feed->count, .count = 1};
    if (!is_image_path(path) && !measure_array(context, feed->input, in_folder, &file))
        return false;
    LIST_PUSH(context, feed->files, file);
    feed->count += file.count;
    return true;
}

/* "frame_2" comes before "frame_10", since a model with state takes its samples in order. */
static int in_counting_order(const void *left, const void *right) {
    const char *a = *(const char *const *)left, *b = *(const char *const *)right;
    while (*a && *b) {
        size_t digits = strspn(a, "0123456789"), other = strspn(b, "0123456789");
        if (digits && other && digits != other)
            return digits < other ? -1 : 1;
        size_t length = digits && other ? digits : 1;
        int order = strncmp(a, b, length);
        if (order)
            return order;
        a += length, b += length;
    }
    return strcmp(a, b);
}

static bool add_path(Context *context, Feed *feed, const char *path) {
    StringList names = {0};
    size_t before = feed->count;
    if (!is_folder(path) ? !add_file(context, feed, path, false)
                         : !list_folder(context, path, &names))
        return false;
    if (names.count)
        qsort(names.items, names.count, sizeof *names.items, in_counting_order);
    FOR_EACH (index, names) {
        const char *name = names.items[index];
        if ((is_image_path(name) || path_has_extension(name, ".npy")) &&
            !add_file(context, feed, path_inside(context, path, name), true))
            return false;
    }
    return feed->count > before ||
           report_error(context, (Location){path, 0}, "data",
                        "there are no samples here; they are .npy files or pictures");
}

static bool add_named(Context *context, Samples *samples, const char *text, const char *path) {
    const char *name = copy_substring(context, text, (size_t)(path - text) - 1);
    const Tensor *input = model_input(samples->model, "data", name);
    FOR_EACH (index, samples->feeds)
        if (samples->feeds.items[index].input == input)
            return add_path(context, &samples->feeds.items[index], path);
    return input && report_usage(context, "--data: \"%s\" has its values already", name);
}

/* Paths without a name go to the inputs in order, or all to the only one. */
static bool add_unnamed(Context *context, Samples *samples, const char *path) {
    FOR_EACH (index, samples->feeds)
        if (!samples->feeds.items[index].count || samples->feeds.count == 1)
            return add_path(context, &samples->feeds.items[index], path);
    return report_usage(context, "--data: the model has no input left for \"%s\"", path);
}

static bool count_samples(Context *context, Samples *samples) {
    FOR_EACH (index, samples->feeds) {
        const Feed *feed = &samples->feeds.items[index], *first = samples->feeds.items;
        if (!feed->count)
            return report_usage(context,
                                "input \"%s\" has no samples; give --data %s=PATH, or make it a "
                                "--const or a --state",
                                feed->input->name, feed->input->name);
        if (feed->count != first->count)
            return report_error(context, (Location){feed->files.items[0].path, 0}, "data",
                                "input \"%s\" has %zu samples, but \"%s\" has %zu",
                                feed->input->name, feed->count, first->input->name, first->count);
        samples->count = feed->count;
    }
    return samples->count || report_usage(context, "the model has no input that takes --data");
}

static void protect_files(const Samples *samples, ingot_model *model) {
    FOR_EACH (index, samples->feeds)
        FOR_EACH (position, samples->feeds.items[index].files) {
            const char *path = samples->feeds.items[index].files.items[position].path;
            LIST_PUSH(model->context, model->opened, copy_string(model->context, path));
        }
}

Samples *samples_open(Context *context, ingot_model *model, const StringList *data) {
    Samples *samples = NEW(context, Samples);
    samples->model = model;
    FOR_EACH (index, model->inputs) {
        const Tensor *input = model->inputs.items[index];
        if (input_lacks_values(model, input))
            LIST_PUSH(context, samples->feeds, (Feed){.input = input});
    }
    FOR_EACH (index, *data) {
        const char *path = path_after_name(model, data->items[index]);
        if (path && !add_named(context, samples, data->items[index], path))
            return NULL;
    }
    FOR_EACH (index, *data)
        if (!path_after_name(model, data->items[index]) &&
            !add_unnamed(context, samples, data->items[index]))
            return NULL;
    protect_files(samples, model);
    ValueList first;
    if (!count_samples(context, samples) || !samples_read(context, samples, 0, &first))
        return NULL;
    samples->first = first;
    return samples;
}

static const DataFile *file_of(const Feed *feed, size_t index) {
    size_t low = 0, high = feed->files.count - 1;
    while (low < high) {
        size_t middle = (low + high + 1) / 2;
        if (feed->files.items[middle].first <= index)
            low = middle;
        else
            high = middle - 1;
    }
    return &feed->files.items[low];
}

static bool is_like_first(const Tensor *input, const Shape *first, const Shape *shape) {
    bool alike = shape->rank == first->rank;
    for (int axis = 0; alike && axis < shape->rank; axis++)
        alike = shape->dims[axis] == first->dims[axis] || axis_is_ranged(input, axis);
    return alike;
}

static const char *flaw_in(Context *context, const Tensor *input, const InputPin *first,
                           InputPin *value) {
    size_t count = (size_t)shape_count(&value->shape), failed;
    for (size_t index = 0; type_is_float(value->type) && index < count; index++) {
        double real = element_real(value->type, value->data, index);
        if (!isfinite(real))
            return format_string(context, "has %s, at element %zu",
                                 isnan(real) ? "a NaN" : "an infinity", index);
    }
    if (first && !is_like_first(input, &first->shape, &value->shape))
        return format_string(context,
                             "is %s, but the first sample is %s; a size may differ if --dim or "
                             "--shape gives it a range",
                             shape_text(context, &value->shape),
                             shape_text(context, &first->shape));
    const void *data =
        convert_elements(context, value->type, value->data, count, input->type, &failed);
    if (!data)
        return format_string(context, "has the %s value %s, which the %s input \"%s\" cannot hold",
                             type_name(value->type),
                             element_text(value->type, value->data, failed).text,
                             type_name(input->type), input->name);
    value->type = input->type;
    value->data = data;
    return NULL;
}

static bool read_sample(Context *context, const ingot_model *model, const Feed *feed, size_t index,
                        const InputPin *first, InputPin *value) {
    const DataFile *file = file_of(feed, index);
    size_t own = index - file->first, count = (size_t)shape_count(&file->shape);
    if (!file->array) {
        if (!read_input(context, model, feed->input, file->path, value))
            return false;
    } else {
        *value = (InputPin){feed->input->name, file->shape, file->array->type,
                            .data = npy_read(context, file->array, own * count, count)};
        if (!value->data)
            return false;
    }
    Type type = value->type;
    const char *flaw = flaw_in(context, feed->input, first, value);
    if (!flaw && type != value->type)
        report_note(context, (Location){file->path, 0},
                    "%s values converted to %s for input \"%s\", from sample %zu on",
                    type_name(type), type_name(value->type), value->name, own);
    return !flaw ||
           report_error(context, (Location){file->path, 0}, "data", "sample %zu %s", own, flaw);
}

bool samples_read(Context *context, Samples *samples, size_t index, ValueList *values) {
    size_t mark = diagnostic_mark(context);
    *values = (ValueList){0};
    FOR_EACH (position, samples->feeds) {
        const InputPin *first = samples->first.count ? &samples->first.items[position] : NULL;
        InputPin value;
        if (!read_sample(context, samples->model, &samples->feeds.items[position], index, first,
                         &value))
            return false;
        LIST_PUSH(context, *values, value);
    }
    FOR_EACH (position, samples->model->given)
        LIST_PUSH(context, *values, samples->model->given.items[position]);
    if (samples->first.count) /* what was said of the first holds for all */
        drop_remarks(context, mark);
    return true;
}

void samples_show_progress(const Samples *samples, const char *activity, size_t done) {
    const ingot_context *session = samples->model->settings.session;
    if (session->listener)
        session->listener(session->listener_argument, activity, done, samples->count);
}
