/* What the parts of the XML graph reader share. They report each mistake and carry on, so that one
 * run lists them all; a graph with any is thrown away. */
#ifndef INGOT_FORMATS_XML_READER_H
#define INGOT_FORMATS_XML_READER_H

#include "formats/formats.h"
#include "formats/scope.h"
#include "formats/xml/document.h"
#include "formats/xml/words.h"

typedef struct {
    Context *context;
    Budget budget;
    int rank_limit;
    bool names_record;
    Table modules;
    StringList module_names;
    Table instance_paths;
    RecordSlots slots;
} Reader;

/* Reports `<element> "name": text`. Returns false. */
bool xml_fail(Reader *reader, const XmlElement *element, const char *format, ...) PRINTF_LIKE(3, 4);

/* Reports every misspelt, misplaced or missing element and attribute, from the root down. */
void xml_check_grammar(Reader *reader, const XmlElement *root);

/* Whether a <node> has an attribute of this name for itself, and not for its operator. */
bool xml_is_node_field(const char *name);

bool xml_is(const XmlElement *element, const char *name);

/* The decoded attribute, or NULL. */
const char *xml_name(Reader *reader, const XmlElement *element, const char *attribute);

/* Leaves `*value` alone if the attribute is absent, and after reporting a bad one. */
void xml_integer(Reader *reader, const XmlElement *element, const char *attribute, int lowest,
                 int highest, int *value);

/* Gives the tensor the type, shape and quantisation that the element declares. */
bool xml_declare(Reader *reader, const XmlElement *element, Tensor *tensor);

/* Gives a declared tensor the values in the element's text. */
void xml_read_values(Reader *reader, const XmlElement *element, Tensor *tensor);

/* Adds to the scope's graph what the children of a <graph> or <module> say, but for a module's
 * inputs and outputs. */
void xml_read_body(Reader *reader, Scope *scope, const XmlElement *parent, bool is_module);

/* Indexes the modules, and checks what they would expand to. */
void xml_index_modules(Reader *reader, const XmlElement *root);

/* Expands an <instance>, whose outputs are already defined. */
void xml_expand(Reader *reader, Scope *scope, const XmlElement *instance,
                const TensorList *results);

#endif
