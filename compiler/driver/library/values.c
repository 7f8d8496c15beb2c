#include "driver/library/values.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "formats/tensors/elements.h"
#include "formats/tensors/tensor_file.h"
#include "ir/element.h"
#include "ir/ranged.h"
#include "ir/text.h"

size_t port_count(const Port *port) {
    return (size_t)shape_count(&port->shape);
}

size_t port_bytes(const Port *port) {
    return port_count(port) * type_bytes(port->type);
}

bool retype_bfloat16(Type declared, InputPin *value) {
    if (declared != TYPE_BFLOAT16 || value->type != TYPE_UINT16)
        return false;
    value->type = TYPE_BFLOAT16;
    return true;
}

static bool fit_type(Context *context, const Tensor *declared, const char *path, InputPin *value) {
    Location location = {path, 0};
    if (retype_bfloat16(declared->type, value))
        report_note(context, location, "uint16 values taken as the bits of bfloat16 input \"%s\"",
                    declared->name);
    if (declared->type == TYPE_UNKNOWN || declared->type == value->type)
        return true;
    size_t failed;
    const void *data =
        convert_elements(context, value->type, value->data, (size_t)shape_count(&value->shape),
                         declared->type, &failed);
    if (!data)
        return report_error(
            context, location, NULL, "input \"%s\" is %s, which cannot hold the %s value %s",
            declared->name, type_name(declared->type), type_name(value->type),
            number_text(element_real(value->type, value->data, failed), value->type == TYPE_FLOAT32)
                .text);
    report_note(context, location, "%s values converted to %s for input \"%s\"",
                type_name(value->type), type_name(declared->type), declared->name);
    value->type = declared->type;
    value->data = data;
    return true;
}

/* Adds or removes leading axes of size 1. */
static bool change_rank(Shape *shape, int rank) {
    Shape changed = {.rank = rank};
    for (int axis = 0; axis < shape->rank - rank; axis++)
        if (shape->dims[axis] != 1)
            return false;
    for (int axis = 0; axis < rank; axis++) {
        int from = axis + shape->rank - rank;
        changed.dims[axis] = from < 0 ? 1 : shape->dims[from];
    }
    *shape = changed;
    return true;
}

static bool fit_shape(Context *context, const Tensor *declared, const char *path, InputPin *value) {
    const Shape *wanted = &declared->shape;
    if (wanted->rank == UNKNOWN)
        return true;
    Shape shape = value->shape;
    bool fits = change_rank(&shape, wanted->rank);
    for (int axis = 0; fits && axis < wanted->rank; axis++)
        fits = wanted->dims[axis] == UNKNOWN || wanted->dims[axis] == shape.dims[axis];
    if (!fits)
        return report_error(
            context, (Location){path, 0}, NULL, "the values are %s, but input \"%s\" is %s",
            shape_text(context, &value->shape), declared->name, shape_text(context, wanted));
    if (path && shape.rank != value->shape.rank)
        report_note(context, (Location){path, 0}, "%s taken as %s for input \"%s\"",
                    shape_text(context, &value->shape), shape_text(context, &shape),
                    declared->name);
    value->shape = shape;
    return true;
}

/* Gives the value the declared type, and the declared rank if only axes of size 1 differ. */
static bool fit_value(Context *context, const Tensor *declared, const char *path, InputPin *value) {
    value->name = declared->name;
    if (value->container == CONTAINER_NONE)
        return fit_shape(context, declared, path, value) &&
               fit_type(context, declared, path, value);
    FOR_EACH (index, value->items)
        if (!fit_type(context, declared, path, &value->items.items[index]))
            return false;
    return true;
}

bool read_input(Context *context, const ingot_model *model, const Tensor *input, const char *path,
                InputPin *value) {
    *value = (InputPin){.name = input->name};
    if (!is_image_path(path))
        return read_tensor_file(context, path, input, value) &&
               fit_value(context, input, path, value);
    const char *description;
    if (!read_image(context, path, input, &model->settings.image, value, &description))
        return false;
    value->name = input->name;
    report_note(context, (Location){path, 0}, "%s", description);
    return true;
}

static bool parse_element(const char *word, Type type, void *data, size_t index) {
    double real;
    if (type == TYPE_BOOL && (!strcmp(word, "true") || !strcmp(word, "false")))
        word = word[0] == 't' ? "1" : "0";
    if (!parse_real(word, &real))
        return false;
    int64_t integer;
    if (type_is_float(type))
        return element_store(type, data, index, real);
    if (type == TYPE_UINT64 && !word[strspn(word, "0123456789")]) {
        errno = 0;
        ((uint64_t *)data)[index] = strtoull(word, NULL, 10);
        return !errno;
    }
    if (parse_integer(word, &integer))
        element_set_integer(type, data, index, integer);
    else
        element_set_real(type, data, index, real);
    /* A double cannot tell the largest integers from their neighbours. */
    const int64_t stored = element_integer(type, data, index);
    return strtold(word, NULL) == (type == TYPE_UINT64 ? (long double)(uint64_t)stored : stored);
}

const char *parse_values(Context *context, const char *text, Type type, InputPin *value) {
    StringList words = split_text(context, text, ", \t\r\n");
    void *data = allocate(context, words.count, type_bytes(type));
    size_t count = 0;
    FOR_EACH (index, words) {
        const char *word = words.items[index];
        if (*word && !parse_element(word, type, data, count++))
            return format_string(context, "\"%s\" is not a value of type %s", word,
                                 type_name(type));
    }
    *value = (InputPin){.type = type, .shape = {1, {(int64_t)count}}, .data = data};
    return NULL;
}

/* One number fills a known shape, and as many as it has elements fill it in order. */
static void shape_numbers(Context *context, const Shape *shape, InputPin *value) {
    int64_t count = value->shape.dims[0];
    if (shape->rank == UNKNOWN && count == 1)
        value->shape.rank = 0;
    if (!shape_is_known(shape) || !shape_fits(shape, value->type))
        return;
    if (count == 1) {
        size_t bytes = type_bytes(value->type);
        count = shape_count(shape);
        uint8_t *data = allocate(context, (size_t)count, bytes);
        for (int64_t index = 0; index < count; index++)
            memcpy(data + (size_t)index * bytes, value->data, bytes);
        value->data = data;
    }
    if (count == shape_count(shape))
        value->shape = *shape;
}

static void protect_file(ingot_model *model, const char *path) {
    ingot_context *session = model->settings.session;
    LIST_PUSH(model->context, model->opened, path);
    LIST_PUSH(session->root, session->inputs, path);
}

bool read_constant(ingot_model *model, const Tensor *input, const char *text, InputPin *value) {
    Context *context = model->context;
    const char *problem = parse_values(
        context, text, input->type == TYPE_UNKNOWN ? TYPE_FLOAT32 : input->type, value);
    if (!problem) {
        shape_numbers(context, &input->shape, value);
        return fit_value(context, input, NULL, value);
    }
    const char *extension = strrchr(text, '.');
    if (access(text, F_OK) != 0 && !(extension && extension[1] >= 'A'))
        return report_usage(context, "--const %s: %s", input->name, problem);
    protect_file(model, text);
    return read_input(context, model, input, text, value);
}

bool input_lacks_values(const ingot_model *model, const Tensor *input) {
    FOR_EACH (index, model->given)
        if (!strcmp(model->given.items[index].name, input->name))
            return false;
    return input_is_open(&model->settings.compiler, input->name);
}

const char *path_after_name(const ingot_model *model, const char *text) {
    FOR_EACH (index, model->inputs) {
        const char *name = model->inputs.items[index]->name;
        if (!strncmp(text, name, strlen(name)) && text[strlen(name)] == '=')
            return text + strlen(name) + 1;
    }
    const char *equals = strchr(text, '=');
    return equals && access(text, F_OK) != 0 ? equals + 1 : NULL;
}

static const Tensor *next_open_input(const ingot_model *model, const char *path) {
    FOR_EACH (index, model->inputs)
        if (input_lacks_values(model, model->inputs.items[index]))
            return model->inputs.items[index];
    report_usage(model->context, "--input: the model has no input left for \"%s\"", path);
    return NULL;
}

static bool give_input(ingot_model *model, const Tensor *input, const char *path) {
    if (!input)
        return false;
    if (!input_lacks_values(model, input))
        return report_usage(model->context, "--input: \"%s\" has its values already", input->name);
    InputPin value;
    if (!read_input(model->context, model, input, path, &value))
        return false;
    LIST_PUSH(model->context, model->given, value);
    protect_file(model, path);
    return true;
}

bool read_given_inputs(ingot_model *model) {
    StringList unnamed = {0};
    FOR_EACH (index, model->settings.inputs) {
        const char *text = model->settings.inputs.items[index];
        const char *path = path_after_name(model, text);
        if (!path) {
            LIST_PUSH(model->context, unnamed, text);
            continue;
        }
        const char *name = copy_substring(model->context, text, (size_t)(path - text) - 1);
        if (!give_input(model, model_input(model, "input", name), path))
            return false;
    }
    FOR_EACH (index, unnamed)
        if (!give_input(model, next_open_input(model, unnamed.items[index]), unnamed.items[index]))
            return false;
    return true;
}

ValueList flatten_values(Context *context, const ValueList *values) {
    ValueList flat = {0};
    FOR_EACH (index, *values) {
        const InputPin *value = &values->items[index];
        if (value->container == CONTAINER_NONE)
            LIST_PUSH(context, flat, *value);
        FOR_EACH (position, value->items) {
            InputPin item = value->items.items[position];
            item.name = format_string(context, "%s.%zu", value->name, position);
            LIST_PUSH(context, flat, item);
        }
    }
    return flat;
}

/* SplitMix64. */
static uint64_t next_random(uint64_t *state) {
    uint64_t bits = *state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

void seed_values(uint64_t seed, size_t stream, const Port *port, void *data) {
    uint64_t state = next_random(&seed) + stream;
    state = next_random(&state);
    bool full_range = port->type != TYPE_BOOL && type_info(port->type)->bits <= 16;
    for (size_t index = 0, count = port_count(port); index < count; index++) {
        int64_t bits = (int64_t)(next_random(&state) >> 40);
        if (type_is_float(port->type))
            element_set_real(port->type, data, index, (double)bits * 0x1p-23 - 1);
        else
            element_set_integer(port->type, data, index, full_range ? bits : bits & 1);
    }
}

size_t seeded_call_count(const Build *build) {
    return build_has_state(build) || (build->inputs.count && build->inputs.items[0].gives) ? 3 : 1;
}

bool holds_reals(const Port *port, Type type) {
    return type_is_float(type) && !type_is_float(port->type) && port->quantization &&
           port->quantization->count == 1;
}

static const InputPin *quantized_for(Context *context, const Port *port, const InputPin *reals) {
    size_t count = (size_t)shape_count(&reals->shape);
    void *data = allocate(context, count, type_bytes(port->type));
    for (size_t index = 0; index < count; index++) {
        float real = (float)element_real(reals->type, reals->data, index);
        double steps = nearbyintf(real / port->quantization->scales[0]);
        element_set_real(port->type, data, index,
                         steps + (double)port->quantization->zero_points[0]);
    }
    InputPin value = {.name = reals->name, .type = port->type, .shape = reals->shape, .data = data};
    return copy_bytes(context, &value, sizeof value);
}

float *real_values(Context *context, Type type, const Shape *shape,
                   const Quantization *quantization, const void *data) {
    size_t count = (size_t)shape_count(shape);
    if (type == TYPE_FLOAT32)
        return copy_bytes(context, data, count * sizeof(float));
    float *reals = NEW_ARRAY(context, float, count);
    for (size_t index = 0; index < count; index++)
        reals[index] = type == TYPE_INT8 ? (float)((const int8_t *)data)[index]
                                         : (float)element_real(type, data, index);
    if (!quantization || !quantization->count || type_is_float(type))
        return reals;
    size_t run = quantization->count > 1
                     ? (size_t)shape_span(shape, quantization->axis + 1, shape->rank)
                     : count;
    for (size_t index = 0, pair = 0; index < count;) {
        float zero = (float)quantization->zero_points[pair], scale = quantization->scales[pair];
        for (size_t end = index + run; index < end; index++)
            reals[index] = (reals[index] - zero) * scale;
        pair = pair + 1 < quantization->count ? pair + 1 : 0;
    }
    return reals;
}

InputPin dequantized(Context *context, const Quantization *quantization, InputPin value) {
    value.data = real_values(context, value.type, &value.shape, quantization, value.data);
    value.type = TYPE_FLOAT32;
    return value;
}

const InputPin **match_values(Context *context, const Build *build, const ValueList *values) {
    ValueList flat = flatten_values(context, values);
    Table named = {0};
    FOR_EACH (index, flat)
        *table_name_slot(context, &named, flat.items[index].name) = &flat.items[index];
    const InputPin **matched = NEW_ARRAY(context, const InputPin *, build->inputs.count + 1);
    FOR_EACH (index, build->inputs) {
        const Port *port = &build->inputs.items[index];
        const InputPin *value = port->gives ? NULL : table_find_name(&named, port->name);
        if (value && holds_reals(port, value->type))
            value = quantized_for(context, port, value);
        if (value && (value->type != port->type || !shape_allows(&port->real, &value->shape))) {
            report_error(context, build->compilation.source->location, NULL,
                         "input \"%s\" is %s %s, but its values are %s %s", port->name,
                         type_name(port->type), shape_text(context, &port->real),
                         type_name(value->type), shape_text(context, &value->shape));
            return NULL;
        }
        matched[index] = value;
    }
    return matched;
}

const void *port_buffer(Context *context, const Build *build, const Port *port,
                        const CallSizes *sizes, const void *data, bool roomy) {
    if (port->gives) {
        const int position = variable_position(build_sizes(build), port->gives);
        return copy_bytes(context, &sizes->values[position], sizeof(int64_t));
    }
    if (!shape_varies(&port->real) || !roomy)
        return data ? data : "";
    const Shape shape = shape_at(&port->real, sizes->values);
    const size_t bytes = (size_t)shape_count(&shape) * type_bytes(port->type);
    void *buffer = allocate(context, port_bytes(port), 1);
    if (bytes && bytes <= port_bytes(port))
        memcpy(buffer, data, bytes);
    return buffer;
}

static bool sizes_for_call(Context *context, const Build *build, const InputPin *const *matched,
                           size_t call, CallSizes *sizes) {
    const CallSizes *left = table_find(build->before_call, &call, sizeof call);
    const Shape **shapes = NEW_ARRAY(context, const Shape *, build->inputs.count + 1);
    FOR_EACH (index, build->inputs)
        shapes[index] = matched[index] ? &matched[index]->shape : NULL;
    *sizes = left ? *left : first_sizes(build);
    if (!find_sizes(context, build, shapes, call++, sizes))
        return false;
    if (build_grows(build) && sizes_allow_start(build_sizes(build), sizes->values)) {
        const CallSizes next = next_sizes(build, all_sizes(context, build, sizes));
        void *kept = copy_bytes(build->context, &next, sizeof next);
        *table_slot(build->context, build->before_call, &call, sizeof call) = kept;
    }
    return true;
}

const void **complete_inputs(Context *context, const Build *build, const ValueList *values,
                             size_t call) {
    const InputPin **matched = match_values(context, build, values);
    CallSizes sizes;
    if (!matched || !sizes_for_call(context, build, matched, call, &sizes))
        return NULL;
    const void **buffers = NEW_ARRAY(context, const void *, build->inputs.count + 1);
    FOR_EACH (index, build->inputs) {
        const Port *port = &build->inputs.items[index];
        if (matched[index] || port->gives) {
            buffers[index] = port_buffer(context, build, port, &sizes,
                                         port->gives ? NULL : matched[index]->data, true);
            continue;
        }
        void *data = allocate(context, port_count(port), type_bytes(port->type));
        seed_values(build->settings->seed, call * build->inputs.count + index, port, data);
        buffers[index] = data;
    }
    return buffers;
}
