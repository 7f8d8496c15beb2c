/* Builds the tree from libxml2's SAX events. These run inside its frames, so they never jump.
 * Refusing every DOCTYPE is what makes it safe to lift the parser's own size limits. */
#include "formats/xml/document.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <string.h>

enum {
    MOST_DEPTH = 128,
    MOST_NAMESPACES = 16,
    MOST_EQUAL_SIGNS = 8192, /* between events: libxml2 is quadratic in one tag's attributes */
};

typedef struct {
    XmlElement *element, *last_child;
    char *text;
    size_t length, capacity;
} OpenElement;

typedef struct {
    Context *context;
    const char *path;
    Bytes unread;
    bool only_root;
    xmlParserCtxt *parser;
    XmlElement *root;
    OpenElement open[MOST_DEPTH];
    size_t depth, equal_signs;
    bool out_of_memory;
    char failure[256];
    int failure_line;
} Builder;

static void note_failure(Builder *builder, const char *text, int line) {
    if (builder->failure[0])
        return;
    (void)snprintf(builder->failure, sizeof builder->failure, "%.*s", (int)strcspn(text, "\n"),
                   text);
    builder->failure_line = line ? line : xmlSAX2GetLineNumber(builder->parser);
}

static void refuse(Builder *builder, const char *text) {
    note_failure(builder, text, 0);
    xmlStopParser(builder->parser);
}

static void *reserve(Builder *builder, size_t size) {
    void *block = builder->out_of_memory ? NULL : try_allocate(builder->context, size, 1);
    builder->out_of_memory = !block;
    return block;
}

static const char *keep(Builder *builder, const xmlChar *text, size_t length) {
    char *copy = reserve(builder, length + 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

static int feed(void *user, char *buffer, int room) {
    Builder *builder = user;
    if (builder->equal_signs > MOST_EQUAL_SIGNS)
        note_failure(builder, "an element has too many attributes", 0);
    if (builder->failure[0] || builder->out_of_memory)
        return 0;
    size_t count = builder->unread.size < (size_t)room ? builder->unread.size : (size_t)room;
    memcpy(buffer, builder->unread.bytes, count);
    builder->unread = (Bytes){builder->unread.bytes + count, builder->unread.size - count};
    for (size_t index = 0; index < count; index++)
        builder->equal_signs += buffer[index] == '=';
    return (int)count;
}

/* The parser stands at the end of the tag, and no attribute can hold a `<`. */
static int line_of_start_tag(xmlParserCtxt *parser) {
    int line = xmlSAX2GetLineNumber(parser);
    for (const xmlChar *at = parser->input->cur; at > parser->input->base && at[-1] != '<'; at--)
        line -= at[-1] == '\n';
    return line;
}

/* Those of another namespace than the element's are for other programs. */
static void keep_attributes(Builder *builder, XmlElement *element, const xmlChar *uri,
                            const xmlChar **fields, size_t count) {
    enum { NAME, PREFIX, URI, VALUE, VALUE_END, FIELD_COUNT };
    XmlAttribute *attributes = reserve(builder, count * sizeof *attributes + 1);
    element->attributes = attributes;
    for (; attributes && count > 0; count--, fields += FIELD_COUNT)
        if (!fields[PREFIX] || xmlStrEqual(fields[URI], uri))
            attributes[element->attribute_count++] = (XmlAttribute){
                keep(builder, fields[NAME], strlen((const char *)fields[NAME])),
                keep(builder, fields[VALUE], (size_t)(fields[VALUE_END] - fields[VALUE]))};
}

static void start_element(void *user, const xmlChar *name, const xmlChar *prefix,
                          const xmlChar *uri, int namespace_count, const xmlChar **namespaces,
                          int attribute_count, int defaulted_count, const xmlChar **attributes) {
    (void)prefix, (void)namespaces, (void)defaulted_count;
    Builder *builder = user;
    builder->equal_signs = 0;
    if (builder->depth == MOST_DEPTH) {
        refuse(builder, "elements are nested deeper than the limit of 32 subgraphs allows");
        return;
    }
    if (namespace_count > MOST_NAMESPACES) {
        refuse(builder, "an element declares too many namespaces");
        return;
    }
    XmlElement *element = reserve(builder, sizeof *element);
    if (element) {
        element->name = keep(builder, name, strlen((const char *)name));
        element->location = (Location){builder->path, line_of_start_tag(builder->parser)};
        element->text = "";
        keep_attributes(builder, element, uri, attributes, (size_t)attribute_count);
    }
    if (builder->depth == 0) {
        builder->root = element;
    } else {
        OpenElement *parent = &builder->open[builder->depth - 1];
        *(parent->last_child ? &parent->last_child->next : &parent->element->children) = element;
        parent->last_child = element;
    }
    builder->open[builder->depth++] = (OpenElement){.element = element};
    if (builder->out_of_memory || builder->only_root)
        xmlStopParser(builder->parser);
}

static void end_element(void *user, const xmlChar *name, const xmlChar *prefix,
                        const xmlChar *uri) {
    (void)name, (void)prefix, (void)uri;
    Builder *builder = user;
    builder->depth -= builder->depth > 0;
}

static void add_text(void *user, const xmlChar *text, int count) {
    Builder *builder = user;
    builder->equal_signs = 0;
    if (builder->depth == 0)
        return;
    OpenElement *open = &builder->open[builder->depth - 1];
    size_t length = (size_t)count;
    for (; open->length == 0 && length > 0 && *text <= ' '; length--)
        text++;
    if (length == 0)
        return;
    if (open->length + length >= open->capacity) {
        size_t capacity = 2 * open->length + length + 1;
        char *larger = reserve(builder, capacity);
        if (!larger)
            return;
        memcpy(larger, open->element->text, open->length);
        release_block(open->text, open->capacity);
        open->element->text = open->text = larger;
        open->capacity = capacity;
    }
    memcpy(open->text + open->length, text, length);
    open->length += length;
}

static void pass_comment(void *user, const xmlChar *text) {
    (void)text;
    ((Builder *)user)->equal_signs = 0;
}

static void refuse_doctype(void *user, const xmlChar *name, const xmlChar *public_id,
                           const xmlChar *system_id) {
    (void)public_id, (void)system_id;
    refuse(user, xmlStrcasecmp(name, BAD_CAST "html") == 0
                     ? "it is a web page, perhaps saved in place of the model that it shows"
                     : "a DOCTYPE is not allowed, since it could declare entities; remove it");
}

/* For the slips of hand-typed XML that libxml2 describes only in its own terms. */
static const char *advice_for(const xmlError *error) {
    static const char not_utf8[] = "it is not UTF-8; save it so, or start it with <?xml "
                                   "version=\"1.0\" encoding=\"ISO-8859-1\"?> or its own encoding";
    static const struct {
        const char *start, *advice;
    } slips[] = {
        {"Input is not proper UTF-8", not_utf8},
        {"Invalid bytes in character encoding", not_utf8}, /* from libxml2 2.12 on */
        {"AttValue: \" or ' expected", "an attribute's value must stand in straight quotes"},
        {"xmlParseEntityRef: no name", "write & as &amp;"},
        {"EntityRef: expecting ';'", "write & as &amp;"},
    };
    const char *message = error->message ? error->message : "malformed";
    for (size_t index = 0; index < COUNT_OF(slips); index++)
        if (strncmp(message, slips[index].start, strlen(slips[index].start)) == 0)
            return slips[index].advice;
    return message;
}

static void note_error(void *user, const xmlError *error) {
    Builder *builder = user;
    if (error->code == XML_ERR_NO_MEMORY)
        builder->out_of_memory = true;
    else if (error->level >= XML_ERR_ERROR)
        note_failure(builder, advice_for(error), error->line);
}

static Builder *parse(Context *context, const char *path, Bytes contents, bool only_root) {
    Builder *builder = NEW(context, Builder);
    *builder =
        (Builder){.context = context, .path = path, .unread = contents, .only_root = only_root};
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                             .startElementNs = start_element,
                             .endElementNs = end_element,
                             .characters = add_text,
                             .ignorableWhitespace = add_text,
                             .cdataBlock = add_text,
                             .comment = pass_comment,
                             .internalSubset = refuse_doctype};
    xmlInitParser();
    /* Encoding errors reach only the thread's handler, which may be the host program's. */
    xmlStructuredErrorFunc host_handler = xmlStructuredError;
    void *host_argument = xmlStructuredErrorContext;
    xmlSetStructuredErrorFunc(builder, (xmlStructuredErrorFunc)note_error);
    builder->parser =
        xmlCreateIOParserCtxt(&handler, builder, feed, NULL, builder, XML_CHAR_ENCODING_NONE);
    if (builder->parser) {
        xmlCtxtUseOptions(builder->parser, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE);
        if (xmlParseDocument(builder->parser) != 0 || !builder->root)
            note_failure(builder, "the document is incomplete", 0);
        xmlFreeDoc(builder->parser->myDoc);
        xmlFreeParserCtxt(builder->parser);
    }
    xmlSetStructuredErrorFunc(host_argument, host_handler);
    if (!builder->parser || builder->out_of_memory)
        context_out_of_memory(context);
    return builder;
}

const XmlElement *xml_parse(Context *context, const char *path, Bytes contents) {
    const Builder *builder = parse(context, path, contents, false);
    if (!builder->failure[0])
        return builder->root;
    report_error(context, (Location){path, builder->failure_line}, "xml",
                 "cannot parse the XML: %s", builder->failure);
    return NULL;
}

const char *xml_root_name(Context *context, Bytes contents) {
    const Builder *builder = parse(context, NULL, contents, true);
    return builder->root ? builder->root->name : NULL;
}

const char *xml_attribute(const XmlElement *element, const char *name) {
    for (size_t index = 0; element && index < element->attribute_count; index++)
        if (strcmp(element->attributes[index].name, name) == 0)
            return element->attributes[index].value;
    return NULL;
}

const XmlElement *xml_child(const XmlElement *element, const char *name) {
    if (element)
        FOR_EACH_CHILD (child, element)
            if (strcmp(child->name, name) == 0)
                return child;
    return NULL;
}
