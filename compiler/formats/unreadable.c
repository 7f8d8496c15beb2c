/* Files that are given as models, but that only their own tools can read. */
#include <string.h>
#include <strings.h>

#include "formats/reading.h"
#include "formats/zip.h"
#include "ir/text.h"

typedef struct {
    const char *start, *identifier;
    bool (*test)(Bytes contents);
    const char *members;    /* how a name in its zip archive may end */
    const char *extensions; /* for a file whose contents say nothing */
    const char *message;
} Unreadable;

/* The length of a header, and then its JSON. */
static bool is_safetensors(Bytes contents) {
    return contents.size > 8 && has_identifier(contents, "\0\0\0\0") && contents.bytes[8] == '{';
}

static bool is_pickle(Bytes contents) {
    return contents.size > 2 && contents.bytes[0] == 0x80 && contents.bytes[1] >= 2 &&
           contents.bytes[1] <= 5;
}

static const Unreadable kinds[] = {
    {.identifier = "ORTM",
     .extensions = ".ort",
     .message = "this is ONNX Runtime's own .ort format; give the original .onnx file that it was "
                "converted from"},
    {.start = "GGUF",
     .extensions = ".gguf",
     .message = "this is a GGUF file, which has llama.cpp's weights but no graph; export the "
                "original model to ONNX, for example with `optimum-cli export onnx`"},
    {.start = "\x89HDF",
     .members = "model.weights.h5",
     .extensions = ".keras .h5 .hdf5",
     .message = "this is a Keras file, which only Python can open; convert the model to TFLite "
                "with tf.lite.TFLiteConverter.from_keras_model, or export it to ONNX"},
    {.members = ".pkl /archive_format",
     .extensions = ".pt .pth .pt2 .ckpt",
     .message = "this is a PyTorch file, which only Python can open; export the model to ONNX with "
                "torch.onnx.export, or describe it in XML and save its weights with "
                "safetensors.torch.save_file"},
    {.test = is_pickle,
     .message = "this is a pickle, which only Python can open; export the model to ONNX, with "
                "torch.onnx.export for PyTorch or with skl2onnx for scikit-learn"},
    {.identifier = "ET12",
     .extensions = ".pte",
     .message = "this is an ExecuTorch program; export the PyTorch model to ONNX with "
                "torch.onnx.export"},
    {.test = is_safetensors,
     .extensions = ".safetensors",
     .message = "this safetensors file has only weights and no graph; export the model to ONNX, or "
                "give this file beside a model through --record"},
    {.members = ".npy",
     .extensions = ".npz",
     .message = "this npz file has only weights and no graph; give it beside a model through "
                "--record"},
};

static bool ends_in_any(Context *context, const char *name, const char *endings) {
    StringList choices = endings ? split_text(context, endings, " ") : (StringList){0};
    FOR_EACH (index, choices) {
        size_t length = strlen(choices.items[index]);
        if (strlen(name) >= length &&
            strcasecmp(name + strlen(name) - length, choices.items[index]) == 0)
            return true;
    }
    return false;
}

static bool has_contents(Context *context, const Unreadable *kind, Bytes contents,
                         const ZipMembers *members) {
    FOR_EACH (index, *members)
        if (ends_in_any(context, members->items[index].name, kind->members))
            return true;
    return (kind->start && bytes_start_with(contents, kind->start)) ||
           (kind->identifier && has_identifier(contents, kind->identifier)) ||
           (kind->test && kind->test(contents));
}

bool refuse_unreadable(Context *context, const ModelFile *file, bool by_extension) {
    Bytes contents = {file->bytes, file->size};
    Location location = {file->path, 0};
    ZipMembers members = {0};
    if (zip_is_archive(contents) && !zip_list(context, contents, &members)) {
        members.count = 0;
        by_extension = true;
    }
    for (const Unreadable *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++)
        if (has_contents(context, kind, contents, &members) ||
            (by_extension && ends_in_any(context, file->path, kind->extensions)))
            return report_error(context, location, "format", "%s", kind->message);
    /* It starts as ONNX does. */
    return strcmp(path_base(file->path), "saved_model.pb") != 0 ||
           report_error(context, location, "format",
                        "this is a TensorFlow SavedModel; convert it to TFLite with "
                        "tf.lite.TFLiteConverter.from_saved_model");
}
