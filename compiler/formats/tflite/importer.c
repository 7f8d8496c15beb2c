/* The steps that every part of the importer takes: refusing, spending, and starting a node. */
#include "formats/tflite/importer.h"

#include "ir/text.h"

bool tflite_refuse(Importer *importer, const char *format, ...) {
    if (importer->file.damaged)
        return report_error(importer->context, importer->location, "tflite-file",
                            "this TFLite file is damaged or cut short: it refers to data outside "
                            "its %zu bytes, or to an entry that it lacks",
                            importer->file.size);
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_string_list(importer->context, format, arguments);
    va_end(arguments);
    return report_error(importer->context, importer->location, "tflite-file", "%s", text);
}

bool tflite_spend(Importer *importer, uint64_t bytes) {
    if (bytes > importer->budget || importer->file.damaged)
        return tflite_refuse(importer, "this TFLite file expands to over %d times its size",
                             BUDGET_FACTOR);
    importer->budget -= bytes;
    return true;
}

/* The converter joins the names of all that it fuses, so a long one is cut and not refused. */
const char *tflite_text(Importer *importer, FlatVector bytes) {
    const uint8_t *start = flat_bytes(bytes);
    size_t length = bytes.count < LONGEST_STEM ? bytes.count : LONGEST_STEM;
    while (length > 0 && length < bytes.count && (start[length] & 0xC0) == 0x80)
        length--;
    if (!tflite_spend(importer, length))
        return NULL;
    return copy_substring(importer->context, (const char *)start, length);
}

bool tflite_open_scope(Importer *importer, int64_t subgraph, Graph *graph, Scope *scope) {
    FlatTable table = flat_table_item(importer->subgraphs, (size_t)subgraph);
    FlatVector tensors = flat_tables(table, SUBGRAPH_TENSORS);
    if (!tflite_spend(importer, sizeof(Graph) + tensors.count * sizeof(Binding)))
        return false;
    Binding *bindings = NEW_ARRAY(importer->context, Binding, tensors.count);
    *scope = (Scope){importer, graph, table, tensors, bindings, false};
    return true;
}

Node *tflite_node(Scope *scope, const char *name) {
    Node *node = node_create(scope->graph, "tflite", name);
    node->opset = 1;
    node->location = scope->importer->location;
    return node;
}
