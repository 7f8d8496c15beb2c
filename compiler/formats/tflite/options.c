#include "formats/tflite/options.h"

enum { CODE_INT32 = 2 };

static bool set_choice(const Operation *operation, Node *node, const Option *option) {
    int64_t choice = flat_integer(operation->options, option->field, 1, 0);
    for (int64_t i = 0; option->choices[i]; i++)
        if (i == choice) {
            node_set_string(node, option->name, option->choices[i]);
            return true;
        }
    return tflite_refuse(operation->scope->importer, "%s has the unknown %s %lld", operation->name,
                         option->name, (long long)choice);
}

static bool set_list(const Operation *operation, Node *node, const Option *option) {
    FlatVector stored = flat_vector(operation->options, option->field, 4);
    int64_t values[MAX_RANK];
    if (stored.count > MAX_RANK)
        return tflite_refuse(operation->scope->importer, "the %s of %s has %zu entries",
                             option->name, operation->name, stored.count);
    for (size_t i = 0; i < stored.count; i++)
        values[i] = flat_integer_item(stored, i);
    if (stored.count > 0)
        node_set_integers(node, option->name, values, stored.count);
    return true;
}

static void set_axes(FlatTable options, Node *node, const Option *option, size_t count) {
    int64_t values[3];
    for (size_t i = 0; i < count; i++) {
        size_t axis = i + 2 < count ? i : 2 * count - 3 - i; /* the last two are swapped */
        values[axis] = flat_integer(options, option->field + (int)i, 4, option->fallback);
    }
    node_set_integers(node, option->name, values, count);
}

static bool set_option(const Operation *operation, Node *node, const Option *option) {
    FlatTable options = operation->options;
    switch (option->kind) {
    case OPTION_INTEGER:
        node_set_integer(node, option->name, flat_integer(options, option->field, 4, 0));
        break;
    case OPTION_FLAG:
        node_set_integer(node, option->name,
                         flat_integer(options, option->field, 1, option->fallback) != 0);
        break;
    case OPTION_REAL:
        node_set_real(node, option->name, flat_float(options, option->field));
        break;
    case OPTION_IS_INT32:
        if (flat_integer(options, option->field, 1, 0) == CODE_INT32)
            node_set_integer(node, option->name, 1);
        break;
    case OPTION_REFUSED:
        return flat_vector(options, option->field, 1).count == 0 ||
               tflite_refuse(operation->scope->importer,
                             "%s has a %s, which changes its arithmetic and is not supported",
                             operation->name, option->name);
    case OPTION_LIST:
        return set_list(operation, node, option);
    case OPTION_CHOICE:
        return set_choice(operation, node, option);
    case OPTION_PLANE:
    case OPTION_VOLUME:
        set_axes(options, node, option, option->kind == OPTION_PLANE ? 2 : 3);
        break;
    }
    return true;
}

bool tflite_set_options(Operation *operation, Node *node, const OptionTable *table) {
    /* As in TFLite, options of another operator's type count as none. */
    operation->options = flat_table(operation->table, OPERATOR_OPTIONS);
    if (!table || flat_integer(operation->table, OPERATOR_OPTIONS_TYPE, 1, 0) != table->type)
        operation->options.position = 0;
    for (size_t i = 0; table && i < MAX_OPTIONS && table->options[i].name; i++)
        if (!set_option(operation, node, &table->options[i]))
            return false;
    return true;
}
