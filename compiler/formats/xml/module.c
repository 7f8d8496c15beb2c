/* Expands modules. An instance is a copy of its module's elements with the arguments filled in,
 * read into the caller's graph under the instance's name:
 *
 *     <instance module="conv" name="stem" stride="2"/>   gives   stem.weight, strides="2 2" */
#include <string.h>

#include "formats/xml/reader.h"

typedef struct {
    const XmlElement *element;
    size_t node_count; /* once expanded, instances included; 0 until counted */
    bool is_counting;
} Module;

typedef struct {
    Reader *reader;
    Table values;
    StringList names;
} Arguments;

typedef LIST(const XmlElement *) ElementList;

static bool is_instance_field(const char *name) {
    return !strcmp(name, "module") || !strcmp(name, "name") || !strcmp(name, "inputs") ||
           !strcmp(name, "outputs");
}

static Module *find_module(Reader *reader, const XmlElement *instance) {
    const char *name = xml_attribute(instance, "module");
    Module *module = table_find_name(&reader->modules, name);
    if (!module)
        xml_fail(reader, instance, "there is no module \"%.200s\"%s", name,
                 budget_suggest(&reader->budget, name, &reader->module_names));
    return module;
}

/* Counts without expanding, so that a refusal is quick. */
static size_t count_nodes(Reader *reader, const XmlElement *parent, int depth) {
    size_t total = 0;
    budget_check_nesting(&reader->budget, depth, parent->location);
    for (const XmlElement *child = parent->children; child && budget_remains(&reader->budget);
         child = child->next) {
        Module *module = xml_is(child, "instance") ? find_module(reader, child) : NULL;
        if (module && module->is_counting) {
            xml_fail(reader, child, "module \"%s\" contains itself",
                     xml_attribute(child, "module"));
        } else if (module && !module->node_count) {
            module->is_counting = true;
            module->node_count = 1 + count_nodes(reader, module->element, depth + 1);
            module->is_counting = false;
        }
        if (module)
            total += module->node_count;
        else if (xml_is(child, "node"))
            total += 1 + count_nodes(reader, child, depth);
        else if (xml_is(child, "graph"))
            total += count_nodes(reader, child, depth + 1);
        budget_check_nodes(&reader->budget, total, child->location);
    }
    return total;
}

static void check_argument(Reader *reader, const XmlElement *argument) {
    const char *name = xml_attribute(argument, "name");
    if (!*name || name[strspn(name, NAME_LETTERS)] || is_instance_field(name))
        xml_fail(reader, argument,
                 "its name must be letters, digits and _, and not module, name, inputs or outputs");
}

void xml_index_modules(Reader *reader, const XmlElement *root) {
    FOR_EACH_CHILD (child, root) {
        if (!xml_is(child, "module"))
            continue;
        const char *name = xml_attribute(child, "name");
        void **slot = table_name_slot(reader->context, &reader->modules, name);
        if (*slot)
            xml_fail(reader, child, "it is defined twice");
        *slot = copy_bytes(reader->context, &(Module){.element = child}, sizeof(Module));
        LIST_PUSH(reader->context, reader->module_names, name);
        FOR_EACH_CHILD (argument, child)
            if (xml_is(argument, "argument"))
                check_argument(reader, argument);
    }
    count_nodes(reader, root, 0);
}

static ElementList children_named(Reader *reader, const XmlElement *parent, const char *name) {
    ElementList found = {0};
    FOR_EACH_CHILD (child, parent)
        if (xml_is(child, name))
            LIST_PUSH(reader->context, found, child);
    return found;
}

static bool bind_arguments(Arguments *arguments, const XmlElement *module,
                           const XmlElement *instance) {
    Reader *reader = arguments->reader;
    Context *context = reader->context;
    ElementList declared = children_named(reader, module, "argument");
    bool ok = true;
    FOR_EACH (index, declared) {
        const char *name = xml_attribute(declared.items[index], "name");
        const char *value = xml_attribute(instance, name);
        if (!value && !(value = xml_attribute(declared.items[index], "default")))
            ok = xml_fail(reader, instance, "the argument \"%s\" is missing", name);
        *table_name_slot(context, &arguments->values, name) = (void *)(value ? value : "");
        LIST_PUSH(context, arguments->names, name);
    }
    for (size_t index = 0; index < instance->attribute_count; index++) {
        const char *name = instance->attributes[index].name;
        if (!is_instance_field(name) && !table_find_name(&arguments->values, name))
            ok = xml_fail(reader, instance, "module \"%s\" has no argument \"%.200s\"%s",
                          xml_attribute(module, "name"), name,
                          budget_suggest(&reader->budget, name, &arguments->names));
    }
    return ok;
}

/* Fills in each `$name` or `${name}`. */
static const char *substitute(const Arguments *arguments, const XmlElement *element,
                              const char *text) {
    Reader *reader = arguments->reader;
    if (!budget_spend(&reader->budget, strlen(text), element->location) || !strchr(text, '$'))
        return text;
    Text result = {.context = reader->context};
    for (const char *sign; (sign = strchr(text, '$'));) {
        text_append(&result, text, (size_t)(sign - text));
        bool is_braced = sign[1] == '{';
        const char *start = sign + 1 + is_braced;
        size_t length = strspn(start, NAME_LETTERS);
        const char *name = copy_substring(reader->context, start, length);
        const char *value = table_find_name(&arguments->values, name);
        if (!value || (is_braced && start[length] != '}')) {
            xml_fail(reader, element, "\"$%.200s\" is not an argument of its module%s", name,
                     budget_suggest(&reader->budget, name, &arguments->names));
            return "";
        }
        if (!budget_spend(&reader->budget, strlen(value), element->location))
            return "";
        text_append(&result, value, strlen(value));
        text = start + length + is_braced;
    }
    text_append(&result, text, strlen(text));
    return text_string(&result);
}

static XmlElement *instantiate(const Arguments *arguments, const XmlElement *element) {
    Context *context = arguments->reader->context;
    budget_spend_on_part(&arguments->reader->budget, element->attribute_count, element->location);
    XmlElement *copy = copy_bytes(context, element, sizeof *element);
    XmlAttribute *attributes = NEW_ARRAY(context, XmlAttribute, element->attribute_count);
    for (size_t index = 0; index < element->attribute_count; index++)
        attributes[index] =
            (XmlAttribute){element->attributes[index].name,
                           substitute(arguments, element, element->attributes[index].value)};
    copy->attributes = attributes;
    copy->text = substitute(arguments, element, element->text);
    copy->children = copy->next = NULL;
    XmlElement **link = &copy->children;
    FOR_EACH_CHILD (child, element) {
        *link = instantiate(arguments, child);
        link = &(*link)->next;
    }
    return copy;
}

/* What a module declares of an input goes on a copy, which lowering checks and then dissolves. */
static void bind_input(Reader *reader, Scope *scope, const XmlElement *input, Tensor *given) {
    const char *name = xml_name(reader, input, "name");
    if (!given || input->attribute_count == 1) {
        scope_bind(scope, name, given, input->location);
        return;
    }
    Tensor *checked = scope_define(scope, name, input->location);
    xml_declare(reader, input, checked);
    scope_deliver(scope, given, checked, input->location);
}

static const char *output_source(Reader *reader, const XmlElement *output) {
    return xml_name(reader, output, xml_attribute(output, "from") ? "from" : "name");
}

static bool claim_path(Reader *reader, const Scope *inner, const XmlElement *instance) {
    void **slot = table_name_slot(reader->context, &reader->instance_paths, inner->prefix);
    const XmlElement *earlier = *slot;
    *slot = (void *)instance;
    return !earlier || xml_fail(reader, instance, "the instance on line %d has the same name",
                                earlier->location.line);
}

static void expand(Reader *reader, Scope *scope, const XmlElement *instance, const XmlElement *body,
                   const TensorList *results) {
    StringList given = decode_names(reader->context, xml_attribute(instance, "inputs"));
    ElementList inputs = children_named(reader, body, "input");
    ElementList outputs = children_named(reader, body, "output");
    if (given.count != inputs.count || results->count > outputs.count) {
        xml_fail(reader, instance,
                 "it has %zu inputs and %zu outputs, but module \"%s\" has %zu and %zu",
                 given.count, results->count, xml_attribute(body, "name"), inputs.count,
                 outputs.count);
        return;
    }
    Scope inner = scope_of_expansion(scope, xml_name(reader, instance, "name"), ".");
    if (!claim_path(reader, &inner, instance))
        return;
    FOR_EACH (index, inputs) {
        const char *name = given.items[index];
        bind_input(reader, &inner, inputs.items[index],
                   name ? scope_find(scope, name, "an instance", instance->location) : NULL);
    }
    FOR_EACH (index, *results)
        scope_promise(&inner, output_source(reader, outputs.items[index]), results->items[index]);
    xml_read_body(reader, &inner, body, true);
    for (size_t index = 0; index < outputs.count && budget_remains(scope->budget); index++) {
        const XmlElement *output = outputs.items[index];
        Tensor *result = index < results->count ? results->items[index] : NULL;
        Tensor *value =
            scope_find(&inner, output_source(reader, output), "an output", output->location);
        if (result && xml_declare(reader, output, result))
            scope_deliver(&inner, value, result, output->location);
    }
}

void xml_expand(Reader *reader, Scope *scope, const XmlElement *instance,
                const TensorList *results) {
    const Module *module = find_module(reader, instance);
    Arguments arguments = {.reader = reader};
    if (!module || !bind_arguments(&arguments, module->element, instance))
        return;
    size_t errors = context_diagnostics(reader->context)->error_count;
    const XmlElement *body = instantiate(&arguments, module->element);
    if (context_diagnostics(reader->context)->error_count == errors)
        expand(reader, scope, instance, body, results);
}
