/* A custom or Flex operator becomes a node named for it, which a Lua record may then supply.
 * Options that are a FlexBuffer map become attributes; any others are the bytes of the attribute
 * `options`. */
#include <ctype.h>
#include <string.h>

#include "formats/tflite/importer.h"

enum {
    FLEX_NULL,
    FLEX_INT,
    FLEX_UINT,
    FLEX_FLOAT,
    FLEX_KEY,
    FLEX_STRING,
    FLEX_INDIRECT_INT,
    FLEX_INDIRECT_UINT,
    FLEX_INDIRECT_FLOAT,
    FLEX_MAP,
    FLEX_VECTOR,
    FLEX_VECTOR_INT,
    FLEX_VECTOR_UINT,
    FLEX_VECTOR_FLOAT,
    FLEX_VECTOR_INT2 = 16, /* then uint and float, for lengths 2, 3 and 4 */
    FLEX_VECTOR_FLOAT4 = 24,
    FLEX_BLOB,
    FLEX_BOOL,
    FLEX_VECTOR_BOOL = 36,
};

/* A delegate's whole compiled model is an option too, and of no use here. */
enum { LARGEST_OPTION = 4096 };

typedef struct {
    FlatFile *file;
    size_t position, width; /* of the value, or of the offset back to it */
    unsigned type;
    size_t child_width; /* of what the offset leads to */
} FlexValue;

typedef struct {
    FlatVector slots;
    unsigned type; /* FLEX_NULL if each element has its own, after the slots */
} FlexVector;

static FlexValue flex_value(FlatFile *file, size_t position, size_t width, size_t type_position) {
    unsigned packed = (unsigned)flat_unsigned_at(file, type_position, 1);
    return (FlexValue){file, position, width, packed >> 2, (size_t)1 << (packed & 3)};
}

static size_t flex_target(FlexValue value) {
    return value.position - flat_unsigned_at(value.file, value.position, value.width);
}

/* What has its length before it: a string, a vector or a map. */
static FlatVector flex_sized(FlexValue value, size_t width) {
    size_t start = flex_target(value);
    uint64_t count = flat_unsigned_at(value.file, start - value.child_width, value.child_width);
    return flat_vector_at(value.file, start, count, width);
}

static FlexValue flex_item(FlexVector vector, size_t index) {
    FlatVector slots = vector.slots;
    size_t position = slots.position + index * slots.width;
    if (vector.type != FLEX_NULL)
        return (FlexValue){slots.file, position, slots.width, vector.type, 1};
    return flex_value(slots.file, position, slots.width,
                      slots.position + slots.count * slots.width + index);
}

/* Anything else counts as a vector of one. */
static FlexVector flex_as_vector(FlexValue value, bool *is_list) {
    *is_list = true;
    if (value.type >= FLEX_VECTOR && value.type <= FLEX_VECTOR_FLOAT)
        return (FlexVector){flex_sized(value, value.child_width), value.type - FLEX_VECTOR};
    if (value.type == FLEX_VECTOR_BOOL)
        return (FlexVector){flex_sized(value, value.child_width), FLEX_BOOL};
    if (value.type >= FLEX_VECTOR_INT2 && value.type <= FLEX_VECTOR_FLOAT4) {
        unsigned variant = value.type - FLEX_VECTOR_INT2;
        return (FlexVector){
            flat_vector_at(value.file, flex_target(value), 2 + variant / 3, value.child_width),
            FLEX_INT + variant % 3};
    }
    *is_list = false;
    if (value.type >= FLEX_INDIRECT_INT && value.type <= FLEX_INDIRECT_FLOAT)
        return (FlexVector){flat_vector_at(value.file, flex_target(value), 1, value.child_width),
                            value.type - FLEX_INDIRECT_INT + FLEX_INT};
    return (FlexVector){flat_vector_at(value.file, value.position, 1, value.width), value.type};
}

/* False if the value is not made of numbers. */
static bool set_numbers(Importer *importer, Node *node, const char *name, FlexValue value) {
    Attribute attribute = {.name = name, .kind = ATTRIBUTE_INTEGER};
    FlexVector vector = flex_as_vector(value, &attribute.is_list);
    attribute.count = vector.slots.count;
    if (attribute.count > LARGEST_OPTION)
        return false;
    int64_t *integers = NEW_ARRAY(importer->context, int64_t, attribute.count);
    double *reals = NEW_ARRAY(importer->context, double, attribute.count);
    attribute.integers = integers;
    for (size_t i = 0; i < attribute.count; i++) {
        FlexValue item = flex_item(vector, i);
        if (item.type == FLEX_INT)
            integers[i] = flat_signed_at(item.file, item.position, item.width);
        else if (item.type == FLEX_UINT || item.type == FLEX_BOOL)
            integers[i] = (int64_t)flat_unsigned_at(item.file, item.position, item.width);
        else if (item.type != FLEX_FLOAT)
            return false;
        reals[i] = (double)integers[i];
        if (item.type == FLEX_FLOAT) {
            reals[i] = flat_real_at(item.file, item.position, item.width);
            attribute.kind = ATTRIBUTE_REAL;
            attribute.reals = reals;
        }
    }
    node_set_attribute(node, attribute);
    return true;
}

static const char *flex_key(Importer *importer, FlexValue key) {
    FlatVector text = flat_vector_at(key.file, flex_target(key), 0, 1);
    text.count = strnlen((const char *)flat_bytes(text), key.file->size - text.position);
    return tflite_text(importer, text);
}

static bool set_option(Importer *importer, Node *node, const char *name, FlexValue value) {
    if (value.type == FLEX_STRING) {
        const char *text = tflite_text(importer, flex_sized(value, 1));
        if (text)
            node_set_string(node, name, text);
        return text;
    }
    if (value.type == FLEX_NULL)
        return true;
    if (!set_numbers(importer, node, name, value)) {
        report_warning(importer->context, importer->location, "tflite-custom-options",
                       "option \"%s\" of %s is left out: it is not a string or a few numbers", name,
                       node->op);
        return tflite_spend(importer, sizeof(double[2][LARGEST_OPTION]));
    }
    return tflite_spend(importer, 2 * sizeof(double) * node_attribute(node, name)->count);
}

/* The root's value, type and width end the buffer. Empty unless the root is a sound map. */
static bool flex_root_map(FlatFile *file, FlexVector *keys, FlexVector *values) {
    size_t width = flat_unsigned_at(file, file->size - 1, 1);
    if (width == 0 || width > 8 || (width & (width - 1)))
        return false;
    FlexValue root = flex_value(file, file->size - 2 - width, width, file->size - 2);
    if (root.type != FLEX_MAP)
        return false;
    *values = (FlexVector){flex_sized(root, root.child_width), FLEX_NULL};
    size_t start = values->slots.position, step = root.child_width;
    size_t key_width = flat_unsigned_at(file, start - 2 * step, step);
    if (key_width == 0 || key_width > 8)
        return false;
    FlexValue list = {file, start - 3 * step, step, FLEX_VECTOR, key_width};
    *keys = (FlexVector){flex_sized(list, key_width), FLEX_KEY};
    return !file->damaged && keys->slots.count == values->slots.count &&
           keys->slots.count <= LARGEST_OPTION;
}

static bool set_options(Importer *importer, Node *node, FlatVector bytes) {
    FlatFile file = {flat_bytes(bytes), bytes.count, false};
    FlexVector keys, values;
    if (!flex_root_map(&file, &keys, &values)) {
        if (bytes.count == 0 || bytes.count > LARGEST_OPTION)
            return true;
        int64_t *raw = NEW_ARRAY(importer->context, int64_t, bytes.count);
        for (size_t i = 0; i < bytes.count; i++)
            raw[i] = file.bytes[i];
        node_set_integers(node, "options", raw, bytes.count);
        return tflite_spend(importer, 2 * sizeof *raw * bytes.count);
    }
    for (size_t i = 0; i < keys.slots.count; i++) {
        const char *name = flex_key(importer, flex_item(keys, i));
        if (!name || !tflite_spend(importer, sizeof(Attribute) + i) ||
            !set_option(importer, node, name, flex_item(values, i)))
            return false;
    }
    return !file.damaged ||
           tflite_refuse(importer, "the options of custom operator %s are damaged", node->op);
}

/* A dot would start a domain, and a built-in operator's name would pick its record. */
static const char *node_name(Context *context, const char *custom) {
    bool taken = !*custom || tflite_is_builtin_name(custom);
    char *name = format_string(context, "%s%s", taken ? "Custom" : "", custom);
    for (char *letter = name; *letter; letter++)
        if (!isalnum((unsigned char)*letter) && *letter != '-')
            *letter = '_';
    return name;
}

/* Such an operator holds the whole network, as code for its accelerator. */
static bool refuse_accelerator(Importer *importer, const char *name) {
    static const struct {
        const char *name, *accelerator, *compiler;
    } known[] = {
        {"ethos-u", "Arm's Ethos-U", "Vela"},
        {"edgetpu-custom-op", "the Edge TPU", "edgetpu_compiler"},
        {"NeutronGraph", "NXP's Neutron", "neutron-converter"},
        {"DISPATCH_OP", "an NPU", "LiteRT's compiler"},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (strcmp(name, known[i].name) == 0)
            return tflite_refuse(
                importer,
                "this model was compiled for %s, and its operator \"%s\" holds only "
                "that code; give the original .tflite file, from before %s",
                known[i].accelerator, name, known[i].compiler);
    return true;
}

bool tflite_import_custom(Operation *operation, const char *name) {
    Importer *importer = operation->scope->importer;
    if (!refuse_accelerator(importer, name))
        return false;
    operation->name = node_name(importer->context, name);
    if (!tflite_check_operator_fields(operation))
        return false;
    if (strcmp(name, "TFLM_DECODE") == 0)
        return tflite_import_decode(operation);
    Node *node = tflite_node(operation->scope, operation->name);
    /* A Flex operator's options are a TensorFlow NodeDef. */
    bool flex = strncmp(name, "Flex", 4) == 0;
    FlatVector options = flat_vector(operation->table, OPERATOR_CUSTOM_OPTIONS, 1);
    return (flex || set_options(importer, node, options)) && tflite_connect(operation, node) &&
           tflite_add_memory(operation, node);
}
