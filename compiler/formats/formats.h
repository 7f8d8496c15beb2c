/* Reads a model of any format into a source graph, and writes any graph as XML. */
#ifndef INGOT_FORMATS_FORMATS_H
#define INGOT_FORMATS_FORMATS_H

#include "ir/graph.h"

typedef struct {
    const char *path;     /* names the model in diagnostics, and locates the files beside it */
    const uint8_t *bytes; /* the whole file; lasts as long as the context */
    size_t size;
    const char *record; /* a record or weights file that the user named, or NULL */
} ModelFile;

/* Each importer returns NULL after reporting. Nodes may come in any order: read_model sorts them.
 */
Graph *import_xml(Context *context, const ModelFile *file);
Graph *import_onnx(Context *context, const ModelFile *file);
Graph *import_tflite(Context *context, const ModelFile *file);
Graph *import_openvino(Context *context, const ModelFile *file);

/* Reads `path` if there are no bytes, and picks the importer. */
Graph *read_model(Context *context, ModelFile file);

#endif
