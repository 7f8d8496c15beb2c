/* Reads a model of any format into a source graph, and writes any graph as XML. */
#ifndef INGOT_FORMATS_FORMATS_H
#define INGOT_FORMATS_FORMATS_H

#include "formats/records/record.h"
#include "ir/graph.h"

/* Which part of a file the user wants. */
typedef struct {
    const char *member;    /* of a bundle, or NULL */
    const char *signature; /* of a TFLite file, or NULL */
    StringList keep;       /* the outputs, or none for the model's own */
    StringList states;     /* outputs that stay whatever is kept, since --state names them */
} ModelChoices;

/* A tensor of a type that ingot lacks. It is refused last, if it is still in use. */
typedef struct {
    const Tensor *tensor;
    const char *what;
} Foreign;

typedef LIST(Foreign) ForeignList;

typedef struct {
    const char *path;     /* names the model in diagnostics, and locates the files beside it */
    const uint8_t *bytes; /* the whole file; lasts as long as the context */
    size_t size;
    bool in_memory;     /* `path` is only a label, so there are no files beside it */
    const char *record; /* a record or weights file that the user named, or NULL */
    Bytes record_bytes; /* that file's contents, if they are in memory; as lasting as `bytes` */
    RenameList renames; /* applied to the record's keys */
    StringList *opened; /* if not NULL, gains the path of every file that is read */
    ModelChoices choices;
    ForeignList *foreign; /* set by read_model, for the importer to add to */
} ModelFile;

/* Reads `path` if there are no bytes, and picks the importer. Parameters come back with their
 * values, and nodes in dependency order. NULL after reporting. */
Graph *read_model(Context *context, ModelFile file);

/* Each importer returns NULL after reporting, and may leave nodes in any order. */
Graph *import_xml(Context *context, const ModelFile *file);
Graph *import_onnx(Context *context, const ModelFile *file);
Graph *import_tflite(Context *context, const ModelFile *file);
Graph *import_openvino(Context *context, const ModelFile *file);

void note_opened(Context *context, const ModelFile *file, const char *path);

/* Reads a file that the model names, which must be in or below the model's folder. */
bool read_beside(Context *context, const ModelFile *file, const char *relative, Location blame,
                 Bytes *contents);

/* Reads the record that the user named, from memory or from anywhere on disk. */
bool read_named_record(Context *context, const ModelFile *file, Bytes *contents);

/* Whether what the user named is not a record of named tensors, but OpenVINO's bare .bin. */
bool record_is_bare(const ModelFile *file);

/* Fills the slots from the record that the user named, or else from `own`, which the model names at
 * `blame` and may be NULL. The user's renames apply first, and then the model's. */
bool load_model_record(Context *context, const ModelFile *file, const char *own, Location blame,
                       const RenameList *renames, const RecordSlots *slots);

typedef struct {
    const char *path; /* of the XML; a record goes beside it, under the same stem */
    RecordFormat record_format;
    Precision precision;
} XmlOptions;

/* Adds to `files` the XML of a source or lowered graph, and then its record if it needs one. */
bool export_xml(const Graph *graph, const XmlOptions *options, OutputFiles *files);

#endif
