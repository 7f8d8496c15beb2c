#include "passes/dimensions.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "ir/text.h"

/* What a message offers for a dimension that it knows nothing about. */
enum { USUAL_LENGTH = 128, USUAL_BATCH = 8 };

const InputPin *find_pin(const Options *options, const char *name) {
    for (size_t i = options->pins.count; i-- > 0;)
        if (strcmp(options->pins.items[i].name, name) == 0)
            return &options->pins.items[i];
    return NULL;
}

const DimensionPin *find_dimension(const Options *options, const char *name) {
    FOR_EACH (i, options->dimensions)
        if (strcmp(options->dimensions.items[i].name, name) == 0)
            return &options->dimensions.items[i];
    return NULL;
}

const char *dimension_name(const Tensor *input, int axis) {
    return input->dim_names && axis < input->shape.rank ? input->dim_names[axis] : NULL;
}

/* Of "a + b + 1". A name with no plus is its one term. */
static StringList terms_of(Context *context, const char *name) {
    StringList terms = {0};
    do {
        name += strspn(name, " ");
        size_t length = strcspn(name, "+"), kept = length;
        while (kept > 0 && name[kept - 1] == ' ')
            kept--;
        LIST_PUSH(context, terms, copy_substring(context, name, kept));
        name += length;
    } while (*name++);
    return terms;
}

static bool is_number(const char *term) {
    return *term && strlen(term) < 10 && !term[strspn(term, "0123456789")];
}

bool dimension_is_ranged(Context *context, const Options *options, const char *name) {
    const DimensionPin *pin = find_dimension(options, name);
    if (pin)
        return pin->sizes.low < pin->sizes.high;
    const StringList terms = terms_of(context, name);
    for (size_t i = 0; i < terms.count && terms.count > 1; i++)
        if (dimension_is_ranged(context, options, terms.items[i]))
            return true;
    return false;
}

bool report_unknown_name(Context *context, const char *flag, const char *what, const char *name,
                         const StringList *known) {
    Text text = {.context = context};
    const char *closest = closest_word(name, known->items, known->count);
    if (closest)
        text_print(&text, "; did you mean \"%s\"?", closest);
    else
        FOR_EACH (i, *known)
            text_print(&text, "%s\"%s\"", i ? ", " : "; it has ", known->items[i]);
    return report_usage(context, "%s: the model has no %s \"%s\"%s", flag, what, name,
                        text_string(&text));
}

static Size *named_size(const Dimensions *dimensions, const char *name) {
    return name ? table_find_name(&dimensions->named, name) : NULL;
}

/* The terms of a name that is a sum of other dimensions and numbers, unless --dim gives it. */
static StringList derivation(const Dimensions *dimensions, const char *name) {
    const StringList none = {0};
    if (!name || find_dimension(dimensions->compilation->options, name))
        return none;
    const StringList terms = terms_of(dimensions->compilation->context, name);
    FOR_EACH (i, terms)
        if (terms.count < 2 ||
            !(is_number(terms.items[i]) || named_size(dimensions, terms.items[i])))
            return none;
    return terms;
}

static Size size_of_name(const Dimensions *dimensions, const char *name) {
    const StringList terms = derivation(dimensions, name);
    Size sum = terms.count ? 0 : UNKNOWN;
    for (size_t i = 0; i < terms.count && sum != UNKNOWN; i++) {
        const Size *size = named_size(dimensions, terms.items[i]);
        const Size term = size ? *size : strtoll(terms.items[i], NULL, 10);
        sum = term == UNKNOWN ? UNKNOWN : size_add(sum, term);
    }
    return sum == UNKNOWN && name ? *named_size(dimensions, name) : sum;
}

static bool is_on_a_state(const Graph *source, const char *name) {
    FOR_EACH (i, source->inputs) {
        const Tensor *input = source->inputs.items[i];
        for (int axis = 0; input->kind == TENSOR_STATE && axis < input->shape.rank; axis++)
            if (dimension_name(input, axis) && !strcmp(dimension_name(input, axis), name))
                return true;
    }
    return false;
}

static bool add_variable(const Compilation *compilation, const char *name, SizeRange range,
                         bool kept, Size *size) {
    Graph *graph = compilation->graph;
    if (graph->model->sizes.variables.count == MOST_RANGES)
        return report_usage(compilation->context, "at most %d dimensions can have a range",
                            MOST_RANGES);
    *size = size_variable(&graph->model->sizes, name, kept ? VARIABLE_STATE : VARIABLE_ARGUMENT,
                          range.low, range.high);
    Tensor *holder = graph_add_input_like(graph, &(Tensor){.type = TYPE_INT64});
    holder->name = name;
    holder->gives = *size;
    if (kept) {
        holder->kind = TENSOR_STATE;
        holder->data = copy_bytes(compilation->context, &range.low, sizeof range.low);
    }
    return true;
}

static bool add_named_variables(Dimensions *dimensions, const char *name) {
    const Compilation *compilation = dimensions->compilation;
    const StringList terms = derivation(dimensions, name);
    FOR_EACH (i, terms)
        if (!add_named_variables(dimensions, terms.items[i]))
            return false;
    const DimensionPin *pin = name ? find_dimension(compilation->options, name) : NULL;
    return !pin || *named_size(dimensions, name) != UNKNOWN ||
           add_variable(compilation, name, pin->sizes, is_on_a_state(compilation->source, name),
                        named_size(dimensions, name));
}

static bool add_variables(Dimensions *dimensions, const Tensor *input) {
    Context *context = dimensions->compilation->context;
    const InputPin *pin = find_pin(dimensions->compilation->options, input->name);
    Shape *shape = copy_bytes(context, pin ? &pin->shape : &input->shape, sizeof *shape);
    for (int axis = 0; axis < shape->rank; axis++) {
        const char *name = dimension_name(input, axis);
        if (pin && shape->dims[axis] != UNKNOWN)
            continue;
        if (!pin || !pin->ranges || pin->ranges[axis].low == pin->ranges[axis].high) {
            if (!add_named_variables(dimensions, name))
                return false;
            continue;
        }
        if (!add_variable(dimensions->compilation,
                          format_string(context, "%s.%d", input->name, axis), pin->ranges[axis],
                          input->kind == TENSOR_STATE, &shape->dims[axis]))
            return false;
        if (name && *named_size(dimensions, name) == UNKNOWN &&
            !find_dimension(dimensions->compilation->options, name))
            *named_size(dimensions, name) = shape->dims[axis];
    }
    *table_pointer_slot(context, &dimensions->own, input) = shape;
    return true;
}

static void list_names(Dimensions *dimensions, const Tensor *input) {
    Context *context = dimensions->compilation->context;
    const InputPin *pin = find_pin(dimensions->compilation->options, input->name);
    dimensions->has_open_batch |= input->shape.rank > 0 && input->shape.dims[0] == UNKNOWN;
    for (int axis = 0; axis < input->shape.rank; axis++) {
        const char *name = dimension_name(input, axis);
        if (name && !named_size(dimensions, name)) {
            Size *size = copy_bytes(context, &(Size){UNKNOWN}, sizeof *size);
            *table_name_slot(context, &dimensions->named, name) = size;
            LIST_PUSH(context, dimensions->names, name);
        }
        if (name && pin && pin->shape.rank == input->shape.rank && pin->shape.dims[axis] != UNKNOWN)
            *named_size(dimensions, name) = pin->shape.dims[axis];
    }
}

/* What --dim gives goes before what pinned shapes imply. */
bool gather_dimensions(const Compilation *compilation, Dimensions *dimensions) {
    const TensorList *inputs = &compilation->source->inputs;
    *dimensions = (Dimensions){.compilation = compilation};
    FOR_EACH (i, *inputs)
        list_names(dimensions, inputs->items[i]);
    FOR_EACH (i, compilation->options->dimensions) {
        const DimensionPin *pin = &compilation->options->dimensions.items[i];
        Size *size = named_size(dimensions, pin->name);
        if (!size)
            return report_unknown_name(compilation->context, "--dim", "symbolic dimension",
                                       pin->name, &dimensions->names);
        *size = pin->sizes.low == pin->sizes.high ? pin->sizes.low : UNKNOWN;
    }
    FOR_EACH (i, *inputs)
        if (!add_variables(dimensions, inputs->items[i]))
            return false;
    return true;
}

static bool is_batch(const Dimensions *dimensions, const Tensor *input, int axis) {
    const char *name = dimension_name(input, axis);
    /* A recurrent state is [layers batch hidden]. */
    if (dimensions->has_open_batch && !name && axis == 1 && input->shape.rank == 3 &&
        input->shape.dims[0] != UNKNOWN)
        return true;
    FOR_EACH (i, dimensions->compilation->source->inputs) {
        const char *leading = dimension_name(dimensions->compilation->source->inputs.items[i], 0);
        if (name && leading && !strcmp(name, leading))
            return true;
    }
    return axis == 0 || (name && (strstr(name, "batch") || strstr(name, "Batch") ||
                                  !strcmp(name, "N") || !strcmp(name, "B")));
}

/* `name=value` as one word of a shell. */
static const char *shell_word(Context *context, const char *name, const char *value) {
    Text text = {.context = context};
    bool is_plain = true;
    for (const char *at = name; *at; at++) {
        is_plain &= isalnum((unsigned char)*at) || strchr("_.:/+-", *at);
        text_print(&text, *at == '\'' ? "'\\''" : "%c", *at);
    }
    return format_string(context, is_plain ? "%s=%s" : "'%s=%s'", text_string(&text), value);
}

static const char *example_size(Context *context, bool batch, bool kept, bool ranged) {
    if (!ranged)
        return format_string(context, "%d", batch ? 1 : USUAL_LENGTH);
    return format_string(context, "%d..%d", !kept, batch ? USUAL_BATCH : USUAL_LENGTH);
}

static const char *example_shape(const Dimensions *dimensions, const Tensor *input,
                                 const Shape *shape, int ranged_axis) {
    Context *context = dimensions->compilation->context;
    Text text = {.context = context};
    for (int axis = 0; axis < shape->rank; axis++) {
        const Size size = shape->dims[axis];
        text_print(&text, "%s", axis ? "x" : "");
        if (size == UNKNOWN)
            text_print(&text, "%s",
                       example_size(context, is_batch(dimensions, input, axis),
                                    input->kind == TENSOR_STATE, axis == ranged_axis));
        else if (size_varies(size))
            text_print(&text, "%" PRId64 "..%" PRId64, size_low(size), size_high(size));
        else
            text_print(&text, "%" PRId64, size);
    }
    return shell_word(context, input->name, text_string(&text));
}

/* A name is reported once, and a sum is left to its terms. */
static bool report_open(Dimensions *dimensions, const Tensor *input, const Shape *shape, int axis) {
    Context *context = dimensions->compilation->context;
    const char *name = dimension_name(input, axis);
    const StringList terms = derivation(dimensions, name);
    FOR_EACH (i, terms)
        if (named_size(dimensions, terms.items[i]) &&
            *named_size(dimensions, terms.items[i]) == UNKNOWN)
            name = terms.items[i];
    if (name && table_find_name(&dimensions->reported, name))
        return false;
    const bool batch = is_batch(dimensions, input, axis);
    const char *pinned = example_shape(dimensions, input, shape, -1);
    if (!name)
        return report_error(context, input->location, "unknown-dimension",
                            "input \"%s\" has an unknown dimension %d; pin it, for example --shape "
                            "%s, or let each call choose with --shape %s",
                            input->name, axis, pinned,
                            example_shape(dimensions, input, shape, axis));
    *table_name_slot(context, &dimensions->reported, name) = dimensions;
    const bool kept = is_on_a_state(dimensions->compilation->source, name);
    const char *range = shell_word(context, name, example_size(context, batch, kept, true));
    return report_error(
        context, input->location, "unknown-dimension",
        "input \"%s\" has an unknown dimension %d; pin it, for example --shape %s or --dim %s%s",
        input->name, axis, pinned,
        shell_word(context, name, example_size(context, batch, kept, false)),
        batch && kept ? ""
                      : format_string(context, ", or let %s with --dim %s",
                                      kept ? "the state grow" : "each call choose", range));
}

bool resolve_shape(Dimensions *dimensions, const Tensor *input, const InputPin *pin, Shape *shape) {
    Context *context = dimensions->compilation->context;
    if (pin && shape_is_known(&pin->shape)) {
        *shape = pin->shape;
        return true;
    }
    *shape = *(const Shape *)table_find_pointer(&dimensions->own, input);
    if (shape->rank < 0)
        return report_error(context, input->location, "unknown-dimension",
                            "input \"%s\" has no shape; pin it, for example --shape %s",
                            input->name, shell_word(context, input->name, "1x3"));
    for (int axis = 0; axis < shape->rank; axis++)
        if (shape->dims[axis] == UNKNOWN)
            shape->dims[axis] = size_of_name(dimensions, dimension_name(input, axis));
    for (int axis = 1; axis < shape->rank; axis++)
        if (shape->dims[axis] == UNKNOWN)
            return report_open(dimensions, input, shape, axis);
    if (shape->rank && shape->dims[0] == UNKNOWN) {
        report_note(context, input->location,
                    "the leading dimension of input \"%s\" is not pinned, so it is 1", input->name);
        shape->dims[0] = 1;
        if (dimension_name(input, 0))
            *named_size(dimensions, dimension_name(input, 0)) = 1;
    }
    return true;
}
