/* Builds a source graph from an XML graph. Elements come in any order, so each body is read in
 * passes: first all that defines a tensor, then all that uses one. */
#include <string.h>

#include "formats/xml/reader.h"
#include "ir/limits.h"

enum { FORMAT_VERSION = 1, DEFAULT_OPSET = 21 };

static Tensor *define(Reader *reader, Scope *scope, const XmlElement *element, bool *is_declared) {
    Tensor *tensor = scope_define(scope, xml_name(reader, element, "name"), element->location);
    *is_declared = xml_declare(reader, element, tensor);
    return tensor;
}

static void read_input(Reader *reader, Scope *scope, const XmlElement *element) {
    bool is_declared, is_state = xml_is(element, "state");
    Tensor *tensor = define(reader, scope, element, &is_declared);
    graph_add_input(scope->graph, tensor, is_state ? TENSOR_STATE : TENSOR_INPUT);
    tensor->alias = xml_name(reader, element, "alias");
    const char *container = xml_attribute(element, "container");
    if (container && strcmp(container, "sequence") != 0)
        xml_fail(reader, element, "the only container is \"sequence\"");
    tensor->container = container ? CONTAINER_SEQUENCE : CONTAINER_NONE;
    if (!scope->outer && !xml_attribute(element, "type"))
        xml_fail(reader, element, "the attribute \"type\" is missing");
    if (is_declared && *element->text)
        xml_read_values(reader, element, tensor);
}

/* A parameter's values are in the record unless it has its own; others' only if they name a key. */
static void read_contents(Reader *reader, const Scope *scope, const XmlElement *element,
                          Tensor *tensor) {
    const char *key = xml_name(reader, element, "key");
    bool is_empty = shape_is_known(&tensor->shape) && tensor->type && tensor_count(tensor) == 0;
    bool is_stored = key || tensor->kind == TENSOR_PARAMETER;
    bool is_inline = *element->text || is_empty || !is_stored;
    if (is_inline)
        xml_read_values(reader, element, tensor);
    /* A record that replaces inline weights must replace them all. */
    bool is_optional =
        is_inline && (reader->names_record || is_empty || !type_is_float(tensor->type));
    if (is_stored)
        LIST_PUSH(reader->context, reader->slots,
                  (RecordSlot){key ? scope_path(scope, key, element->location) : tensor->name,
                               tensor, is_optional});
}

static void read_constant(Reader *reader, Scope *scope, const XmlElement *element) {
    bool is_declared;
    Tensor *tensor = define(reader, scope, element, &is_declared);
    graph_add_constant(scope->graph, tensor,
                       xml_is(element, "parameter") ? TENSOR_PARAMETER : TENSOR_CONSTANT);
    if (is_declared)
        read_contents(reader, scope, element, tensor);
}

static TensorList define_results(Reader *reader, Scope *scope, const XmlElement *element) {
    StringList names = decode_names(reader->context, xml_attribute(element, "outputs"));
    TensorList results = {0};
    for (size_t index = 0; index < names.count && budget_remains(scope->budget); index++) {
        const char *name = names.items[index];
        LIST_PUSH(reader->context, results,
                  name ? scope_define_result(scope, name, element->location) : NULL);
    }
    return results;
}

/* False, after reporting, if the node cannot take an attribute of this name. */
static bool has_room(Reader *reader, const XmlElement *element, const Node *node,
                     const char *name) {
    if (node->attributes.count >= MOST_ATTRIBUTES)
        return xml_fail(reader, element, "a node may have at most %d attributes", MOST_ATTRIBUTES);
    if (node_attribute(node, name))
        return xml_fail(reader, element, "the attribute \"%s\" is given twice", name);
    return budget_check_name(&reader->budget, name, element->location);
}

static void read_attribute(Reader *reader, const XmlElement *element, Node *node,
                           const char *name) {
    const char *value = xml_attribute(element, "value"), *items = xml_attribute(element, "items");
    if (!value == !items) {
        xml_fail(reader, element, "it needs either a value or items");
    } else if (value) {
        node_set_text(node, name, value);
    } else {
        StringList strings = decode_names(reader->context, items);
        FOR_EACH (index, strings)
            strings.items[index] = strings.items[index] ? strings.items[index] : "";
        node_set_strings(node, name, strings.items, strings.count);
    }
}

static void read_tensor_attribute(Reader *reader, const Scope *scope, const XmlElement *element,
                                  Node *node, const char *name) {
    Tensor *tensor = constant_create(scope->graph, TYPE_UNKNOWN, &(Shape){.rank = UNKNOWN}, NULL);
    tensor->location = element->location;
    if (xml_declare(reader, element, tensor))
        read_contents(reader, scope, element, tensor);
    node_set_tensor(node, name, tensor);
}

static void read_subgraph(Reader *reader, const Scope *scope, const XmlElement *element, Node *node,
                          const char *name) {
    const char *title = xml_name(reader, element, "name");
    Scope inner = scope_of_subgraph(scope, graph_create_beside(scope->graph, title ? title : ""));
    inner.graph->location = element->location;
    xml_read_body(reader, &inner, element, false);
    node_set_graph(node, name, inner.graph);
}

static void read_result(Reader *reader, const Scope *scope, const XmlElement *element,
                        const Node *node) {
    Tensor *tensor =
        scope_find(scope, xml_name(reader, element, "name"), "a <result>", element->location);
    if (tensor && tensor->producer != node)
        xml_fail(reader, element, "it is not among this node's outputs");
    else if (tensor)
        xml_declare(reader, element, tensor);
}

static void read_node_child(Reader *reader, const Scope *scope, const XmlElement *child,
                            Node *node) {
    if (xml_is(child, "result")) {
        read_result(reader, scope, child, node);
        return;
    }
    const char *name = xml_name(reader, child, xml_is(child, "attribute") ? "name" : "as");
    if (!has_room(reader, child, node, name))
        return;
    if (xml_is(child, "attribute"))
        read_attribute(reader, child, node, name);
    else if (xml_is(child, "tensor"))
        read_tensor_attribute(reader, scope, child, node, name);
    else
        read_subgraph(reader, scope, child, node, name);
}

/* The domain is what precedes the last dot. */
static Node *create_node(Reader *reader, const Scope *scope, const XmlElement *element) {
    Context *context = reader->context;
    const char *written = xml_attribute(element, "op"), *rest = written;
    Word word = {written, 0};
    if (!next_word(&rest, &word) || count_words(rest) > 0)
        xml_fail(reader, element, "op must be one operator's name");
    size_t start = word.length;
    while (start > 0 && word.start[start - 1] != '.')
        start--;
    const char *domain = start ? decode_word(context, (Word){word.start, start - 1}) : "";
    const char *op = decode_word(context, (Word){word.start + start, word.length - start});
    budget_check_name(scope->budget, domain, element->location);
    budget_check_name(scope->budget, op, element->location);

    Node *node = node_create(scope->graph, strcmp(domain, "ai.onnx") == 0 ? "" : domain, op);
    const char *name = xml_name(reader, element, "name");
    node->name = name && *name ? scope_path(scope, name, element->location) : NULL;
    node->location = element->location;
    node->opset = *node->domain ? 1 : scope->graph->opset;
    xml_integer(reader, element, "opset", 1, *node->domain ? INT32_MAX : NEWEST_OPSET,
                &node->opset);
    return node;
}

static void read_node(Reader *reader, Scope *scope, const XmlElement *element,
                      const TensorList *results) {
    Node *node = create_node(reader, scope, element);
    FOR_EACH (index, *results)
        node_add_output(node, results->items[index]);
    StringList names = decode_names(reader->context, xml_attribute(element, "inputs"));
    for (size_t index = 0; index < names.count && budget_remains(scope->budget); index++) {
        const char *name = names.items[index];
        node_add_input(node, name ? scope_find(scope, name, node->op, element->location) : NULL);
    }
    for (size_t index = 0; index < element->attribute_count; index++) {
        const XmlAttribute *attribute = &element->attributes[index];
        if (!xml_is_node_field(attribute->name) && has_room(reader, element, node, attribute->name))
            node_set_text(node, attribute->name, attribute->value);
    }
    FOR_EACH_CHILD (child, element)
        if (budget_remains(scope->budget))
            read_node_child(reader, scope, child, node);
    graph_insert(scope->graph, node, NULL);
}

static void read_output(Reader *reader, const Scope *scope, const XmlElement *element) {
    Output output = {.name = xml_name(reader, element, "name"),
                     .alias = xml_name(reader, element, "alias"),
                     .location = element->location};
    const char *from = xml_name(reader, element, "from"), *role = xml_attribute(element, "role");
    if (role && strcmp(role, "shape") != 0)
        xml_fail(reader, element, "the only role is \"shape\"");
    output.kind = role ? OUTPUT_SHAPE : OUTPUT_VALUE;
    Tensor *tensor = scope_find(scope, from ? from : output.name, "an output", element->location);
    Tensor declared = {.shape.rank = UNKNOWN};
    if (!tensor || !xml_declare(reader, element, &declared) ||
        !xml_declare(reader, element, tensor))
        return;
    output.quantization = declared.quantization;
    graph_add_output(scope->graph, tensor, output);
}

static void read_next_state(Reader *reader, const Scope *scope, const XmlElement *element) {
    Location location = element->location;
    const char *name = xml_name(reader, element, "next");
    Tensor *state = scope_find(scope, xml_name(reader, element, "name"), "a state", location);
    Tensor *next = scope_find(scope, name, "a state", location);
    if (next)
        graph_add_output(
            scope->graph, next,
            (Output){.name = name, .kind = OUTPUT_STATE, .state = state, .location = location});
}

static bool has_results(const XmlElement *element) {
    return xml_is(element, "node") || xml_is(element, "instance");
}

void xml_read_body(Reader *reader, Scope *scope, const XmlElement *parent, bool is_module) {
    if (!budget_check_nesting(scope->budget, scope->depth, parent->location))
        return;
    LIST(TensorList) results = {0};
    for (const XmlElement *child = parent->children; child && budget_remains(scope->budget);
         child = child->next) {
        if (has_results(child))
            LIST_PUSH(reader->context, results, define_results(reader, scope, child));
        else if (xml_is(child, "parameter") || xml_is(child, "constant"))
            read_constant(reader, scope, child);
        else if (xml_is(child, "state") || (xml_is(child, "input") && !is_module))
            read_input(reader, scope, child);
    }
    size_t next = 0;
    for (const XmlElement *child = parent->children; child && budget_remains(scope->budget);
         child = child->next) {
        if (xml_is(child, "node"))
            read_node(reader, scope, child, &results.items[next++]);
        else if (xml_is(child, "instance"))
            xml_expand(reader, scope, child, &results.items[next++]);
    }
    FOR_EACH_CHILD (child, parent)
        if (xml_is(child, "output") && !is_module && budget_remains(scope->budget))
            read_output(reader, scope, child);
    FOR_EACH_CHILD (child, parent)
        if (xml_is(child, "state") && budget_remains(scope->budget))
            read_next_state(reader, scope, child);
}

/* Lowering splits axes, so a graph of primitives may go past a model's own limit. */
static int rank_limit(const XmlElement *root) {
    FOR_EACH_CHILD (child, root)
        if (xml_is(child, "node") && strncmp(xml_attribute(child, "op"), "ingot.", 6) == 0)
            return MAX_RANK;
    return LIMIT_RANK;
}

static bool report_valueless(Reader *reader) {
    FOR_EACH (index, reader->slots) {
        const RecordSlot *slot = &reader->slots.items[index];
        if (!slot->tensor->data)
            return report_error(reader->context, slot->tensor->location, "record",
                                "parameter \"%s\" has no values, and there is no record; name one "
                                "with record=\"FILE\" on <graph>, or with --record",
                                slot->key);
    }
    return true;
}

static bool load_values(Reader *reader, const ModelFile *file, const XmlElement *root) {
    RenameList renames = {0};
    FOR_EACH_CHILD (child, root)
        if (xml_is(child, "rename"))
            LIST_PUSH(reader->context, renames,
                      (Rename){xml_name(reader, child, "from"), xml_name(reader, child, "to")});
    const char *own = xml_name(reader, root, "record");
    if (budget_has_errors(&reader->budget))
        return false;
    if (!(own || file->record ? load_model_record(reader->context, file, own, root->location,
                                                  &renames, &reader->slots)
                              : report_valueless(reader)))
        return false;
    FOR_EACH (index, reader->slots) {
        Tensor *tensor = reader->slots.items[index].tensor;
        tensor->retrainable = tensor->kind == TENSOR_PARAMETER && type_is_float(tensor->type);
    }
    return true;
}

/* Asked first, since a later version may have another grammar. */
static bool is_known_version(Reader *reader, const XmlElement *root) {
    int version = FORMAT_VERSION;
    if (xml_is(root, "graph"))
        xml_integer(reader, root, "version", 1, INT32_MAX, &version);
    return version == FORMAT_VERSION ||
           xml_fail(reader, root, "it is in version %d of the format, and this ingot reads only %d",
                    version, FORMAT_VERSION);
}

Graph *import_xml(Context *context, const ModelFile *file) {
    Reader reader = {.context = context, .budget = budget_start(context)};
    const XmlElement *root = xml_parse(context, file->path, (Bytes){file->bytes, file->size});
    if (!root || !is_known_version(&reader, root))
        return NULL;
    xml_check_grammar(&reader, root);
    if (!budget_has_errors(&reader.budget))
        xml_index_modules(&reader, root);
    if (budget_has_errors(&reader.budget))
        return NULL;

    reader.rank_limit = rank_limit(root);
    reader.names_record = xml_attribute(root, "record") != NULL;
    const char *name = xml_name(&reader, root, "name");
    Graph *graph = graph_create(context, name ? name : "");
    graph->location = root->location;
    graph->opset = DEFAULT_OPSET;
    xml_integer(&reader, root, "opset", 1, NEWEST_OPSET, &graph->opset);
    xml_read_body(&reader, &(Scope){.budget = &reader.budget, .graph = graph}, root, false);
    if (!xml_child(root, "output"))
        xml_fail(&reader, root, "it has no <output>");
    return load_values(&reader, file, root) ? graph : NULL;
}
