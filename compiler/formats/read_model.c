/* Tells the formats apart. */
#include <string.h>

#include "formats/reading.h"
#include "formats/xml/document.h"
#include "formats/zip.h"

typedef struct {
    const char *extension;
    const char *xml_root;
    const char *identifier; /* a FlatBuffer's, four bytes in */
    Graph *(*import)(Context *context, const ModelFile *file);
    bool keeps_bytes; /* its graphs point into the file */
} Format;

static const Format formats[] = {
    {.extension = ".xml", .xml_root = "graph", .import = import_xml},
    {.xml_root = "net", .import = import_openvino},
    {.extension = ".onnx", .import = import_onnx},
    {.extension = ".tflite", .identifier = "TFL3", .import = import_tflite, .keeps_bytes = true},
};

static void find_parameters(const Graph *graph, RecordSlots *slots) {
    FOR_EACH (index, graph->constants) {
        Tensor *tensor = graph->constants.items[index];
        if (tensor->kind == TENSOR_PARAMETER && tensor->name)
            LIST_PUSH(graph->context, *slots,
                      (RecordSlot){tensor->name, tensor, !tensor->retrainable});
    }
    FOR_EACH_NODE (node, graph)
        FOR_EACH_SUBGRAPH (body, node)
            find_parameters(body, slots);
}

/* For the formats that carry their own weights. OpenVINO's importer takes a .bin itself. */
static bool replace_parameters(Graph *graph, const Format *format, const ModelFile *file) {
    if (!file->record || format->import == import_xml ||
        (format->import == import_openvino && record_is_bare(file)))
        return true;
    RecordSlots slots = {0};
    find_parameters(graph, &slots);
    return load_model_record(graph->context, file, NULL, (Location){0}, &(RenameList){0}, &slots);
}

/* The contents decide where they can, and the extension where they cannot. */
static const Format *find_format(Context *context, const ModelFile *file) {
    Bytes contents = {file->bytes, file->size};
    const char *root = xml_root_name(context, contents);
    for (const Format *format = formats; format < formats + COUNT_OF(formats); format++) {
        if (root && format->xml_root && strcmp(root, format->xml_root) == 0)
            return format;
        if (format->identifier && has_identifier(contents, format->identifier))
            return format;
    }
    /* ONNX has no signature, but starts with the tag of its IR version. */
    const char *name = file->path;
    if (root || bytes_start_with(contents, "<"))
        name = ".xml";
    else if (bytes_start_with(contents, "\x08") && !path_has_extension(name, ".tflite"))
        name = ".onnx";
    for (const Format *format = formats; format < formats + COUNT_OF(formats); format++)
        if (format->extension && path_has_extension(name, format->extension))
            return format;
    return NULL;
}

/* Narrows a bundle to one of its models. NULL after reporting. */
static const Format *choose_format(Context *context, ModelFile *file) {
    bool is_bundle = zip_is_archive((Bytes){file->bytes, file->size});
    if (!refuse_unreadable(context, file, false) || (is_bundle && !open_bundle(context, file)))
        return NULL;
    const Format *format = find_format(context, file);
    if (!format && refuse_unreadable(context, file, true))
        report_error(context, (Location){file->path, 0}, "format",
                     "this is not ingot XML, OpenVINO XML, ONNX or TFLite");
    else if (format && file->choices.member && !is_bundle)
        report_usage(context, "--member is only for a bundle of models, such as a .task file");
    else if (format && file->choices.signature && format->import != import_tflite)
        report_usage(context, "--signature is only for a TFLite file");
    else
        return format;
    return NULL;
}

Graph *read_model(Context *context, ModelFile file) {
    Bytes own = {0};
    if (!file.bytes && !file.in_memory) {
        if (!read_file(context, file.path, (Location){0}, &own))
            return NULL;
        note_opened(context, &file, file.path);
        file.bytes = own.bytes;
        file.size = own.size;
    }
    if (file.size == 0) {
        report_error(context, (Location){file.path, 0}, "format", "the file is empty");
        return NULL;
    }
    if (file.record_bytes.bytes && !file.record)
        file.record = "record";
    const Format *format = choose_format(context, &file);
    if (!format)
        return NULL;
    ForeignList foreign = {0};
    file.foreign = &foreign;
    Graph *graph = format->import(context, &file);
    if (own.bytes && !format->keeps_bytes)
        release_block((void *)own.bytes, own.size + 1);
    if (!graph || !keep_outputs(graph, &file.choices) ||
        !refuse_foreign(graph, &foreign, &file.choices))
        return NULL;
    return graph_sort(graph) && replace_parameters(graph, format, &file) ? graph : NULL;
}
