/* Prints any graph, source or lowered, as XML that reads back as the same graph. Parameters and
 * large constants go to the record. */
#include <inttypes.h>
#include <string.h>

#include "formats/tensors/elements.h"
#include "formats/xml/naming.h"
#include "formats/xml/reader.h"
#include "ir/measure.h"

enum { MOST_INLINE_VALUES = 64, VALUES_PER_LINE = 8, LONGEST_FORMULA = 200 };

typedef struct {
    Context *context;
    const XmlOptions *options;
    Text text;
    Naming naming;
    Record record;
    int opset, depth;
} Writer;

static void print_body(Writer *writer, const Graph *graph);

static void start_line(Writer *writer, const char *start) {
    text_print(&writer->text, "%*s%s", 2 * writer->depth, "", start);
}

static void print(Writer *writer, const char *text) {
    text_append(&writer->text, text, strlen(text));
}

static void print_name(Writer *writer, const char *attribute, const char *name) {
    text_print(&writer->text, " %s=\"", attribute);
    encode_word(&writer->text, name, "");
    print(writer, "\"");
}

static const char *name_of(const Writer *writer, const Tensor *tensor) {
    return writer->naming.names[tensor->id];
}

static void print_numbers(Writer *writer, const char *attribute, Type type, const void *data,
                          size_t count) {
    text_print(&writer->text, " %s=\"", attribute);
    for (size_t index = 0; index < count; index++) {
        print(writer, index ? " " : "");
        print_element(&writer->text, type, data, index);
    }
    print(writer, "\"");
}

static void print_quantization(Writer *writer, const Quantization *quantization) {
    if (!quantization || quantization->count == 0)
        return;
    print_numbers(writer, "scale", TYPE_FLOAT32, quantization->scales, quantization->count);
    const int64_t *zeros = quantization->zero_points;
    bool alike = !memcmp(zeros, zeros + 1, (quantization->count - 1) * sizeof *zeros);
    print_numbers(writer, "zero-point", TYPE_INT64, zeros, alike ? 1 : quantization->count);
    if (quantization->count > 1)
        text_print(&writer->text, " axis=\"%d\"", quantization->axis);
}

static void print_dimension(Writer *writer, const Tensor *tensor, int axis) {
    const char *symbol = tensor->dim_names ? tensor->dim_names[axis] : NULL;
    if (size_varies(tensor->shape.dims[axis])) {
        symbol = size_text(writer->context, tensor->shape.dims[axis]);
        symbol = strlen(symbol) <= LONGEST_FORMULA ? symbol : NULL;
    }
    if (tensor->shape.dims[axis] >= 0) {
        text_print(&writer->text, "%" PRId64, tensor->shape.dims[axis]);
    } else if (symbol && *symbol) {
        if (!starts_symbol(*symbol))
            text_print(&writer->text, "%%%02X", (unsigned char)*symbol++);
        encode_word(&writer->text, symbol, "");
    } else {
        print(writer, "?");
    }
}

static void print_declaration(Writer *writer, const Tensor *tensor) {
    if (tensor->type != TYPE_UNKNOWN)
        print_name(writer, "type", type_name(tensor->type));
    if (tensor->shape.rank != UNKNOWN) {
        print(writer, " shape=\"");
        for (int axis = 0; axis < tensor->shape.rank; axis++) {
            print(writer, axis ? " " : "");
            print_dimension(writer, tensor, axis);
        }
        print(writer, "\"");
    }
    print_quantization(writer, tensor->quantization);
}

static void start_tensor(Writer *writer, const char *element, const Tensor *tensor) {
    start_line(writer, "<");
    print(writer, element);
    print_name(writer, "name", name_of(writer, tensor));
    print_declaration(writer, tensor);
}

static void finish_with_values(Writer *writer, const char *element, Type type, const void *data,
                               size_t count) {
    bool wraps = count > VALUES_PER_LINE;
    print(writer, count ? ">" : "/>\n");
    for (size_t index = 0; index < count; index++) {
        if (wraps && index % VALUES_PER_LINE == 0)
            text_print(&writer->text, "\n%*s", 2 * writer->depth + 2, "");
        else if (index > 0)
            print(writer, " ");
        print_element(&writer->text, type, data, index);
    }
    if (wraps)
        text_print(&writer->text, "\n%*s", 2 * writer->depth, "");
    if (count)
        text_print(&writer->text, "</%s>\n", element);
}

/* A record's keys must be valid text, and safetensors keeps one for itself. */
static const char *key_for(Writer *writer, const char *name) {
    Text encoded = {.context = writer->context};
    encode_word(&encoded, name, "");
    bool is_ascii = true;
    for (const char *at = name; *at; at++)
        is_ascii &= *at >= ' ' && *at <= '~';
    bool is_plain = is_ascii || strcmp(name, text_string(&encoded)) == 0;
    return is_plain && strcmp(name, "__metadata__") != 0 ? name
                                                         : claim_name(&writer->naming.used, NULL);
}

/* `name` is NULL for an attribute, which needs one only if it goes to the record. */
static void finish_constant(Writer *writer, const char *element, const Tensor *tensor,
                            const char *name) {
    size_t count = tensor_count(tensor);
    bool is_parameter = strcmp(element, "parameter") == 0;
    if (count == 0 || (!is_parameter && count <= MOST_INLINE_VALUES)) {
        finish_with_values(writer, element, tensor->type, tensor->data, count);
        return;
    }
    const char *key = name ? key_for(writer, name) : claim_name(&writer->naming.used, NULL);
    RecordEntry entry = record_entry(writer->context, key, tensor, writer->options->precision);
    if (writer->options->record_format == RECORD_INLINE) {
        size_t failed;
        const void *data =
            convert_elements(writer->context, entry.type, entry.data, count, tensor->type, &failed);
        finish_with_values(writer, element, tensor->type, data ? data : tensor->data, count);
        return;
    }
    LIST_PUSH(writer->context, writer->record, entry);
    if (!is_parameter || key != name)
        print_name(writer, "key", key);
    print(writer, "/>\n");
}

static void print_constants(Writer *writer, const TensorList *constants) {
    FOR_EACH (index, *constants) {
        const Tensor *tensor = constants->items[index];
        bool is_parameter = tensor->kind == TENSOR_PARAMETER || tensor->retrainable;
        const char *element = is_parameter ? "parameter" : "constant";
        start_tensor(writer, element, tensor);
        finish_constant(writer, element, tensor, name_of(writer, tensor));
    }
}

static void print_attribute_value(Writer *writer, const Attribute *attribute, bool of_primitive) {
    for (size_t index = 0; index < attribute->count; index++) {
        print(writer, index ? " " : "");
        if (attribute->kind == ATTRIBUTE_INTEGER && of_primitive &&
            size_varies(attribute->integers[index])) {
            encode_word(&writer->text, size_word(writer->context, attribute->integers[index]), "");
        } else if (attribute->kind == ATTRIBUTE_INTEGER) {
            text_print(&writer->text, "%" PRId64, attribute->integers[index]);
        } else if (attribute->kind == ATTRIBUTE_REAL) {
            NumberText number = number_text(attribute->reals[index], false);
            print(writer, number.text);
            print(writer, number.text[strspn(number.text, "-0123456789")] ? "" : ".0");
        } else if (attribute->kind == ATTRIBUTE_STRING) {
            encode_word(&writer->text, attribute->strings[index], "");
            print(writer, attribute->is_list && !*attribute->strings[index] ? "-" : "");
        } else {
            for (const char *at = attribute->strings[0]; *at; at++)
                text_print(&writer->text, strchr("<&\"\t\r\n", *at) ? "&#%d;" : "%c", *at);
        }
    }
}

static bool has_empty_item(const Attribute *attribute) {
    bool is_strings = attribute->kind == ATTRIBUTE_STRING && attribute->is_list;
    for (size_t index = 0; is_strings && index < attribute->count; index++)
        if (!*attribute->strings[index])
            return true;
    return false;
}

/* Whether it can be an attribute of the <node> itself. */
static bool fits_in_tag(const Attribute *attribute) {
    const char *name = attribute->name;
    return attribute->kind != ATTRIBUTE_TENSOR && attribute->kind != ATTRIBUTE_GRAPH &&
           !has_empty_item(attribute) && *name && !strchr("0123456789.-", *name) &&
           !name[strspn(name, NAME_LETTERS ".-")] && !xml_is_node_field(name) &&
           strcmp(name, "xmlns") != 0;
}

static void print_attribute_element(Writer *writer, const Attribute *attribute) {
    if (attribute->kind == ATTRIBUTE_TENSOR) {
        start_line(writer, "<tensor");
        print_name(writer, "as", attribute->name);
        print_declaration(writer, attribute->tensor);
        finish_constant(writer, "tensor", attribute->tensor, NULL);
    } else if (attribute->kind == ATTRIBUTE_GRAPH) {
        start_line(writer, "<graph");
        print_name(writer, "as", attribute->name);
        if (attribute->graph->name && *attribute->graph->name)
            print_name(writer, "name", attribute->graph->name);
        print(writer, ">\n");
        print_body(writer, attribute->graph);
        start_line(writer, "</graph>\n");
    } else {
        start_line(writer, "<attribute");
        print_name(writer, "name", attribute->name);
        print(writer, has_empty_item(attribute) ? " items=\"" : " value=\"");
        print_attribute_value(writer, attribute, false);
        print(writer, "\"/>\n");
    }
}

static void print_tensor_names(Writer *writer, const char *attribute, const TensorList *tensors) {
    text_print(&writer->text, " %s=\"", attribute);
    FOR_EACH (index, *tensors) {
        print(writer, index ? " " : "");
        if (tensors->items[index])
            encode_word(&writer->text, name_of(writer, tensors->items[index]), "");
        else
            print(writer, "-");
    }
    print(writer, "\"");
}

/* What must not be negative once a variable has its value. */
static void print_conditions(Writer *writer, const Sizes *sizes, Size variable) {
    size_t count = 0;
    FOR_EACH (index, sizes->conditions) {
        const SizeCondition *condition = &sizes->conditions.items[index];
        if (condition->after != size_newest(variable))
            continue;
        print(writer, count++ ? " " : " conditions=\"");
        encode_word(&writer->text, size_word(writer->context, condition->spare), "");
    }
    print(writer, count ? "\"" : "");
}

static void print_node_tag(Writer *writer, const Node *node) {
    const char *domain = node->primitive ? "ingot" : node->domain;
    start_line(writer, "<node op=\"");
    encode_word(&writer->text, domain, "");
    print(writer, *domain ? "." : "");
    encode_word(&writer->text, node->op, ".");
    print(writer, "\"");
    const char *name = node->name || !node->sources.count ? node->name : node_display_name(node);
    if (name && *name)
        print_name(writer, "name", name);
    if (!node->primitive && node->opset > 0 && node->opset != (*domain ? 1 : writer->opset))
        text_print(&writer->text, " opset=\"%d\"", node->opset);
    if (node->inputs.count > 0)
        print_tensor_names(writer, "inputs", &node->inputs);
    print_tensor_names(writer, "outputs", &node->outputs);
    FOR_EACH (index, node->attributes) {
        if (!fits_in_tag(&node->attributes.items[index]))
            continue;
        text_print(&writer->text, " %s=\"", node->attributes.items[index].name);
        print_attribute_value(writer, &node->attributes.items[index],
                              node->primitive != PRIMITIVE_NONE);
        print(writer, "\"");
    }
}

static void print_node(Writer *writer, const Node *node) {
    print_node_tag(writer, node);
    if (node->primitive == PRIMITIVE_MEASURE)
        print_conditions(writer, &node->graph->model->sizes, measured_size(node));
    size_t tag_end = writer->text.length;
    print(writer, ">\n");
    size_t children_start = writer->text.length;
    writer->depth++;
    FOR_EACH (index, node->attributes)
        if (!fits_in_tag(&node->attributes.items[index]))
            print_attribute_element(writer, &node->attributes.items[index]);
    FOR_EACH (index, node->outputs) {
        const Tensor *result = node->outputs.items[index];
        if (result && (result->type || result->shape.rank != UNKNOWN || result->quantization)) {
            start_tensor(writer, "result", result);
            print(writer, "/>\n");
        }
    }
    writer->depth--;
    if (writer->text.length > children_start) {
        start_line(writer, "</node>\n");
    } else {
        writer->text.length = tag_end;
        print(writer, "/>\n");
    }
}

static void print_inputs(Writer *writer, const Graph *graph) {
    Table next_values = {0};
    FOR_EACH (index, graph->outputs)
        if (graph->outputs.items[index].kind == OUTPUT_STATE)
            *table_pointer_slot(writer->context, &next_values, graph->outputs.items[index].state) =
                graph_output(graph, index);
    FOR_EACH (index, graph->inputs) {
        const Tensor *input = graph->inputs.items[index];
        const Tensor *next = table_find_pointer(&next_values, input);
        bool is_state = input->kind == TENSOR_STATE;
        if (input->gives && !is_state)
            continue;
        start_tensor(writer, is_state ? "state" : "input", input);
        if (is_state)
            print_name(writer, "next", name_of(writer, next ? next : input));
        else if (input->alias)
            print_name(writer, "alias", input->alias);
        if (input->container == CONTAINER_SEQUENCE)
            print_name(writer, "container", "sequence");
        finish_with_values(writer, "state", input->type, input->data,
                           is_state && input->data ? tensor_count(input) : 0);
    }
}

/* A ranged size of a lowered graph is that of an input's axis, which stays open. */
static void print_range(Writer *writer, const Graph *graph, Size size) {
    FOR_EACH (index, graph->inputs) {
        const Tensor *input = graph->inputs.items[index];
        for (int axis = 0; axis < input->shape.rank; axis++) {
            if (input->shape.dims[axis] != size)
                continue;
            start_line(writer, "<node op=\"ingot.Measure\"");
            print_name(writer, "inputs", name_of(writer, input));
            text_print(&writer->text,
                       " outputs=\"\" axis=\"%d\" size=\"%s\" low=\"%" PRId64 "\" high=\"%" PRId64
                       "\"",
                       axis, size_word(writer->context, size), size_low(size), size_high(size));
            print_conditions(writer, &graph->model->sizes, size);
            print(writer, "/>\n");
            return;
        }
    }
}

static void print_outputs(Writer *writer, const Graph *graph) {
    FOR_EACH (index, graph->outputs) {
        const Output *output = &graph->outputs.items[index];
        const char *from = name_of(writer, graph_output(graph, index));
        const char *name = output->name && *output->name && !graph->owner ? output->name : from;
        if (output->kind == OUTPUT_STATE)
            continue;
        start_line(writer, "<output");
        print_name(writer, "name", name);
        if (output->alias)
            print_name(writer, "alias", output->alias);
        if (strcmp(name, from) != 0)
            print_name(writer, "from", from);
        if (output->kind == OUTPUT_SHAPE)
            print_name(writer, "role", "shape");
        print_quantization(writer, output->quantization);
        print(writer, "/>\n");
    }
}

/* Constants that belong to no graph go in the outermost, where all can see them. */
static void print_body(Writer *writer, const Graph *graph) {
    bool is_outermost = writer->depth++ == 0;
    print_inputs(writer, graph);
    print_constants(writer, &graph->constants);
    if (is_outermost)
        print_constants(writer, &writer->naming.undeclared);
    FOR_EACH (index, graph->inputs)
        if (graph->inputs.items[index]->gives)
            print_range(writer, graph, graph->inputs.items[index]->gives);
    FOR_EACH_NODE (node, graph)
        print_node(writer, node);
    print_outputs(writer, graph);
    writer->depth--;
}

bool export_xml(const Graph *graph, const XmlOptions *options, OutputFiles *files) {
    Context *context = graph->context;
    Writer writer = {.context = context,
                     .options = options,
                     .text = {.context = context},
                     .naming = name_tensors(graph),
                     .opset = graph->opset > 0 ? graph->opset : NEWEST_OPSET};
    print_body(&writer, graph);
    print(&writer, "</graph>\n");
    Text body = writer.text;

    /* Only now is it known whether there is a record to name. */
    OutputFile record = {0};
    writer.text = (Text){.context = context};
    print(&writer, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graph");
    if (graph->name && *graph->name)
        print_name(&writer, "name", graph->name);
    text_print(&writer.text, " version=\"1\" opset=\"%d\"", writer.opset);
    if (writer.record.count > 0) {
        record.path =
            path_with_extension(context, options->path, record_extension(options->record_format));
        print_name(&writer, "record", path_base(record.path));
        if (!record_encode(context, &writer.record, options->record_format, &record.pieces))
            return false;
    }
    print(&writer, ">\n");
    add_output_file(context, files, options->path, writer.text.bytes, writer.text.length);
    LIST_PUSH(context, files->items[files->count - 1].pieces,
              (Bytes){(const uint8_t *)body.bytes, body.length});
    if (record.path)
        LIST_PUSH(context, *files, record);
    return true;
}
