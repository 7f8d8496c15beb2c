/* Parses XML into a plain tree in the context: the only code that sees libxml2. There are no
 * entities, DTDs or network access, depth is bounded, and every line number is exact. Names are
 * local ones, text is UTF-8, and attributes in a namespace, such as xsi:..., are dropped. */
#ifndef INGOT_FORMATS_XML_DOCUMENT_H
#define INGOT_FORMATS_XML_DOCUMENT_H

#include "formats/files.h"

typedef struct {
    const char *name, *value;
} XmlAttribute;

typedef struct XmlElement {
    const char *name;
    Location location; /* where its start tag begins */
    const XmlAttribute *attributes;
    size_t attribute_count;
    const char *text; /* its own text and CDATA, joined; "" if that is only white space */
    struct XmlElement *children, *next;
} XmlElement;

#define FOR_EACH_CHILD(child, element)                                                             \
    for (const XmlElement *child = (element)->children; child; (child) = (child)->next)

/* The root element, or NULL after reporting. */
const XmlElement *xml_parse(Context *context, const char *path, Bytes contents);

/* The root element's name, reading no further; NULL, with no report, if there is none. */
const char *xml_root_name(Context *context, Bytes contents);

/* Both give NULL when there is none of that name, or no element. */
const char *xml_attribute(const XmlElement *element, const char *name);
const XmlElement *xml_child(const XmlElement *element, const char *name);

#endif
