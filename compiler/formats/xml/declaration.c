/* Reads what an element says of a tensor: its type, shape, quantisation and values. */
#include <math.h>
#include <string.h>

#include "formats/declaring.h"
#include "formats/xml/reader.h"

const char *xml_name(Reader *reader, const XmlElement *element, const char *attribute) {
    const char *text = xml_attribute(element, attribute);
    if (!text)
        return NULL;
    /* No list could name the blanks around a name. */
    Word word = {text + strspn(text, " "), 0};
    word.length = strlen(word.start);
    while (word.length > 0 && word.start[word.length - 1] == ' ')
        word.length--;
    const char *name = decode_word(reader->context, word);
    budget_check_name(&reader->budget, name, element->location);
    return name;
}

void xml_integer(Reader *reader, const XmlElement *element, const char *attribute, int lowest,
                 int highest, int *value) {
    const char *text = xml_attribute(element, attribute), *rest = text;
    Word word;
    int32_t parsed;
    if (!text)
        return;
    if (next_word(&rest, &word) && count_words(rest) == 0 &&
        parse_element(word, TYPE_INT32, &parsed, 0) && parsed >= lowest && parsed <= highest)
        *value = parsed;
    else
        xml_fail(reader, element, "%s is \"%.40s\", but must be a whole number from %d to %d",
                 attribute, text, lowest, highest);
}

static const char *ascii_advice(Word word) {
    for (size_t index = 0; index < word.length; index++)
        if ((unsigned char)word.start[index] >= 0x80)
            return "; it has a character outside ASCII, such as a typeset minus or a no-break "
                   "space";
    return "";
}

/* NULL after reporting. */
static void *parse_list(Reader *reader, const XmlElement *element, const char *list, Type type,
                        size_t count) {
    void *data = allocate(reader->context, count ? count : 1, type_bytes(type));
    Word word;
    for (size_t index = 0; index < count && next_word(&list, &word); index++)
        if (!parse_element(word, type, data, index)) {
            xml_fail(reader, element, "\"%.*s\" is not a number that %s can hold%s",
                     (int)(word.length < 40 ? word.length : 40), word.start, type_name(type),
                     ascii_advice(word));
            return NULL;
        }
    return data;
}

static const char *comma_advice(const char *list) {
    return strchr(list, ',') ? "; a comma separates values, so write decimals with a point" : "";
}

static bool read_type(Reader *reader, const XmlElement *element, Type *type) {
    const char *name = xml_name(reader, element, "type");
    if (!name || (*type = type_named(name)) != TYPE_UNKNOWN)
        return true;
    static const char *const habits[][2] = {
        {"float", "float32"}, {"double", "float64"}, {"half", "float16"}, {"int", "int32"}};
    StringList names = {0};
    for (Type known = TYPE_UNKNOWN + 1; known < TYPE_COUNT; known++)
        LIST_PUSH(reader->context, names, type_name(known));
    const char *nearest = name;
    for (size_t index = 0; index < COUNT_OF(habits); index++)
        nearest = strcmp(name, habits[index][0]) == 0 ? habits[index][1] : nearest;
    return xml_fail(reader, element, "unknown type \"%.40s\"%s", name,
                    budget_suggest(&reader->budget, nearest, &names));
}

static bool read_dimension(Reader *reader, const XmlElement *element, Word word, int axis,
                           Tensor *tensor) {
    int64_t *size = &tensor->shape.dims[axis];
    *size = UNKNOWN;
    if (starts_symbol(*word.start)) {
        name_dimension(reader->context, tensor, axis, decode_word(reader->context, word));
        return budget_check_name(&reader->budget, tensor->dim_names[axis], element->location);
    }
    if (word_is(word, "?") || (parse_element(word, TYPE_INT64, size, 0) && *size >= 0))
        return true;
    return xml_fail(reader, element,
                    "\"%.*s\" is not a dimension: a shape lists sizes from 0 up, symbols or ?, "
                    "as in \"N 3 224 224\"",
                    (int)(word.length < 40 ? word.length : 40), word.start);
}

static bool read_shape(Reader *reader, const XmlElement *element, Tensor *tensor) {
    const char *list = xml_attribute(element, "shape");
    if (!list)
        return true;
    size_t rank = count_words(list);
    if (rank > (size_t)reader->rank_limit)
        return xml_fail(reader, element, "its rank is %zu, and the limit is %d", rank,
                        reader->rank_limit);
    tensor->shape.rank = (int)rank;
    Word word;
    for (int axis = 0; next_word(&list, &word); axis++)
        if (!read_dimension(reader, element, word, axis, tensor))
            return false;
    if (shape_is_known(&tensor->shape) &&
        !shape_fits(&tensor->shape, tensor->type ? tensor->type : TYPE_UINT8))
        return xml_fail(reader, element, "the shape %s is larger than the limit of 2 GiB",
                        shape_text(reader->context, &tensor->shape));
    return true;
}

/* One zero point may stand for all, and none means 0. */
static const int64_t *read_zero_points(Reader *reader, const XmlElement *element, size_t count) {
    const char *list = xml_attribute(element, "zero-point");
    size_t given = list ? count_words(list) : 0;
    if (given > 1 && given != count) {
        xml_fail(reader, element, "it has %zu scales but %zu zero points", count, given);
        return NULL;
    }
    int64_t *points = parse_list(reader, element, list ? list : "", TYPE_INT64, count);
    for (size_t index = 1; points && given == 1 && index < count; index++)
        points[index] = points[0];
    return points;
}

static bool read_axis(Reader *reader, const XmlElement *element, const Shape *shape,
                      Quantization *quantization) {
    const char *advice = comma_advice(xml_attribute(element, "scale"));
    int rank = shape->rank == UNKNOWN ? MAX_RANK : shape->rank, *axis = &quantization->axis;
    xml_integer(reader, element, "axis", shape->rank == UNKNOWN ? 0 : -rank, MAX_RANK, axis);
    *axis += *axis < 0 ? rank : 0;
    if (quantization->count == 1)
        return true;
    if (!xml_attribute(element, "axis") || *axis >= rank)
        return xml_fail(reader, element, "its %zu scales need one of its axes as `axis`%s",
                        quantization->count, advice);
    int64_t size = shape->rank == UNKNOWN ? UNKNOWN : shape->dims[*axis];
    return size == UNKNOWN || size == (int64_t)quantization->count ||
           xml_fail(reader, element, "it has %zu scales for axis %d of %s%s", quantization->count,
                    *axis, shape_text(reader->context, shape), advice);
}

static bool read_quantization(Reader *reader, const XmlElement *element, Tensor *tensor) {
    const char *list = xml_attribute(element, "scale");
    size_t count = list ? count_words(list) : 0;
    if (count == 0)
        return !(list || xml_attribute(element, "zero-point") || xml_attribute(element, "axis")) ||
               xml_fail(reader, element, "quantisation needs a scale");
    Quantization *quantization = NEW(reader->context, Quantization);
    quantization->count = count;
    quantization->scales = parse_list(reader, element, list, TYPE_FLOAT32, count);
    quantization->zero_points = read_zero_points(reader, element, count);
    if (!quantization->scales || !quantization->zero_points ||
        !read_axis(reader, element, &tensor->shape, quantization))
        return false;
    for (size_t index = 0; index < count; index++)
        if (!isfinite(quantization->scales[index]) || quantization->scales[index] < 0)
            return xml_fail(reader, element, "a scale must be finite, and not negative");
    tensor->quantization = quantization;
    return true;
}

/* Fills in what `tensor` leaves open. False if the two disagree. */
static bool merge(Tensor *tensor, const Tensor *declared) {
    if (tensor->type == TYPE_UNKNOWN)
        tensor->type = declared->type;
    if (tensor->shape.rank == UNKNOWN) {
        tensor->shape = declared->shape;
        tensor->dim_names = declared->dim_names;
    }
    if (!tensor->quantization)
        tensor->quantization = declared->quantization;
    bool agree = (declared->type == TYPE_UNKNOWN || declared->type == tensor->type) &&
                 (declared->shape.rank == UNKNOWN || declared->shape.rank == tensor->shape.rank);
    for (int axis = 0; agree && axis < declared->shape.rank; axis++) {
        int64_t *size = &tensor->shape.dims[axis], wanted = declared->shape.dims[axis];
        *size = *size == UNKNOWN ? wanted : *size;
        agree = wanted == UNKNOWN || wanted == *size;
    }
    return agree;
}

bool xml_declare(Reader *reader, const XmlElement *element, Tensor *tensor) {
    Tensor declared = {.shape.rank = UNKNOWN};
    if (!read_type(reader, element, &declared.type) || !read_shape(reader, element, &declared) ||
        !read_quantization(reader, element, &declared))
        return false;
    Context *context = reader->context;
    if (!merge(tensor, &declared))
        return xml_fail(reader, element, "it is declared %s %s, but \"%s\" is %s %s",
                        type_name(declared.type ? declared.type : tensor->type),
                        shape_text(context, &declared.shape), tensor->name, type_name(tensor->type),
                        shape_text(context, &tensor->shape));
    return !tensor->type || !shape_is_known(&tensor->shape) ||
           shape_fits(&tensor->shape, tensor->type) ||
           xml_fail(reader, element, "it is larger than the limit of 2 GiB");
}

void xml_read_values(Reader *reader, const XmlElement *element, Tensor *tensor) {
    if (tensor->type == TYPE_UNKNOWN || !shape_is_known(&tensor->shape)) {
        xml_fail(reader, element, "values need a type, and a shape with no symbols");
        return;
    }
    size_t count = count_words(element->text), needed = tensor_count(tensor);
    /* A word that is no number, such as 1;2, explains a wrong count better than the count does. */
    tensor->data = parse_list(reader, element, element->text, tensor->type, count);
    if (tensor->data && count != needed) {
        tensor->data = NULL;
        xml_fail(reader, element, "the shape %s takes %zu value%s, but it has %zu%s",
                 shape_text(reader->context, &tensor->shape), needed, needed == 1 ? "" : "s", count,
                 count > needed ? comma_advice(element->text) : "");
    }
}
