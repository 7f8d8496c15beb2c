/* Which elements and attributes an XML graph may have. ingot.xsd says the same for editors. */
#include <string.h>

#include "formats/xml/reader.h"

#define DECLARATION "type shape scale zero-point axis"
#define BODY "input output parameter constant node instance"
#define NODE_FIELDS "name inputs outputs opset"

typedef struct {
    const char *name;
    const char *required, *optional, *children; /* lists of names */
    bool has_values;                            /* as text */
    bool is_open; /* further attributes are the operator's or module's */
} Production;

static const Production root_production = {"graph", "", "name version opset record",
                                           .children = BODY " state module rename"};

static const Production productions[] = {
    {"graph", "as", "name", .children = BODY},
    {"input", "name", DECLARATION " alias container", .children = ""},
    {"output", "name", DECLARATION " alias from role", .children = ""},
    {"state", "name type shape next", DECLARATION, "", .has_values = true},
    {"parameter", "name", DECLARATION " key", "", .has_values = true},
    {"constant", "name type shape", DECLARATION " key", "", .has_values = true},
    {"node", "op outputs", NODE_FIELDS, "attribute tensor graph result", .is_open = true},
    {"attribute", "name", "value items", .children = ""},
    {"tensor", "as type shape", DECLARATION " key", "", .has_values = true},
    {"result", "name", DECLARATION, .children = ""},
    {"module", "name", "", .children = BODY " argument"},
    {"argument", "name", "default", .children = ""},
    {"instance", "module name outputs", "inputs", "", .is_open = true},
    {"rename", "from to", "", .children = ""},
};

static bool list_has(const char *list, const char *name) {
    for (Word word; next_word(&list, &word);)
        if (word_is(word, name))
            return true;
    return false;
}

bool xml_is_node_field(const char *name) {
    return list_has("op " NODE_FIELDS, name);
}

bool xml_is(const XmlElement *element, const char *name) {
    return strcmp(element->name, name) == 0;
}

bool xml_fail(Reader *reader, const XmlElement *element, const char *format, ...) {
    if (!budget_remains(&reader->budget))
        return false;
    Text text = {.context = reader->context};
    const char *name = xml_attribute(element, "name");
    text_print(&text, name ? "<%s> \"%.200s\": " : "<%s>: ", element->name, name);
    va_list arguments;
    va_start(arguments, format);
    text_print_list(&text, format, arguments);
    va_end(arguments);
    return report_error(reader->context, element->location, "xml", "%s", text_string(&text));
}

static const char *suggest_from(Reader *reader, const char *word, const char *list) {
    StringList candidates = decode_names(reader->context, list);
    return budget_suggest(&reader->budget, word, &candidates);
}

static void check_attributes(Reader *reader, const XmlElement *element,
                             const Production *production) {
    Context *context = reader->context;
    for (size_t index = 0; !production->is_open && index < element->attribute_count; index++) {
        const char *name = element->attributes[index].name;
        if (list_has(production->required, name) || list_has(production->optional, name))
            continue;
        const char *all =
            format_string(context, "%s %s", production->required, production->optional);
        xml_fail(reader, element, "unknown attribute \"%.200s\"%s", name,
                 suggest_from(reader, name, all));
    }
    const char *required = production->required;
    for (Word word; next_word(&required, &word);) {
        size_t index = 0;
        while (index < element->attribute_count && !word_is(word, element->attributes[index].name))
            index++;
        if (index == element->attribute_count)
            xml_fail(reader, element, "the attribute \"%.*s\" is missing", (int)word.length,
                     word.start);
    }
}

static void check_element(Reader *reader, const XmlElement *element, const Production *production) {
    check_attributes(reader, element, production);
    if (*element->text && !production->has_values)
        xml_fail(reader, element, "it cannot hold text, but has \"%.*s\"",
                 (int)strnlen(element->text, 40), element->text);
    FOR_EACH_CHILD (child, element) {
        if (!budget_remains(&reader->budget))
            return;
        if (!list_has(production->children, child->name)) {
            xml_fail(reader, child, "there is no such element inside a <%s>%s", element->name,
                     suggest_from(reader, child->name, production->children));
            continue;
        }
        const Production *inner = productions;
        while (!xml_is(child, inner->name))
            inner++;
        check_element(reader, child, inner);
    }
}

void xml_check_grammar(Reader *reader, const XmlElement *root) {
    if (xml_is(root, "graph"))
        check_element(reader, root, &root_production);
    else
        xml_fail(reader, root, "the root element must be <graph>, or <net> in an OpenVINO model");
}
