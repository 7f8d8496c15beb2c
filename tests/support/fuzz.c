#include "tests/support/fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "codegen/codegen.h"
#include "formats/formats.h"
#include "formats/tensors/tensor_file.h"
#include "formats/xml/document.h"
#include "ir/table.h"
#include "ir/text.h"
#include "passes/passes.h"

/* A few bytes can declare gigabytes, which are legal but slow to print. */
enum { MOST_PRINTED_BYTES = 1 << 20 };

typedef struct {
    Context *context;
    Bytes input;
    /* Of a model's trial. */
    Options options;
    Script *script;
    const Target *target;
    FILE *sink;
    bool skips_emitting;
} Trial;

static void require(bool condition, const char *promise) {
    if (!condition) {
        (void)fprintf(stderr, "broken promise: %s\n", promise);
        abort();
    }
}

static const char *as_xml(const Graph *graph) {
    OutputFiles files = {0};
    require(export_xml(graph, &(XmlOptions){"", RECORD_INLINE, PRECISION_KEEP}, &files),
            "any graph can be printed");
    Text text = {.context = graph->context};
    FOR_EACH (index, files.items[0].pieces)
        text_append(&text, files.items[0].pieces.items[index].bytes,
                    files.items[0].pieces.items[index].size);
    return text_string(&text);
}

static size_t constant_bytes(const Graph *graph) {
    size_t total = 0;
    FOR_EACH (index, graph->constants)
        total += tensor_bytes(graph->constants.items[index]);
    FOR_EACH (index, graph->inputs)
        total += graph->inputs.items[index]->data ? tensor_bytes(graph->inputs.items[index]) : 0;
    return total;
}

static void require_round_trip(const Graph *graph, const char *text) {
    ModelFile file = {"printed.xml", (const uint8_t *)text, strlen(text), .in_memory = true};
    const Graph *back = read_model(graph->context, file);
    require(back && strcmp(as_xml(back), text) == 0,
            "a model prints as XML that reads back the same");
}

static Graph *read_input(Context *context, Bytes input) {
    ModelFile file = {"model", input.bytes, input.size, .in_memory = true};
    const char *root = xml_root_name(context, input);
    const uint8_t *end = root && file.bytes[0] == '<' ? memchr(file.bytes, 0, file.size) : NULL;
    if (end) {
        file.size = (size_t)(end - file.bytes);
        file.record = "model.bin";
        file.record_bytes = (Bytes){end + 1, input.size - file.size - 1};
    }
    return read_model(context, file);
}

static bool try_reading(void *argument) {
    const Trial *trial = argument;
    return read_input(trial->context, trial->input) != NULL;
}

static const char *target_for(Bytes input) {
    return input.size % 2 ? "neon-dotprod" : "portable";
}

static void close_stream(void *stream) {
    (void)fclose(stream);
}

static bool try_compiling(void *argument) {
    Trial *trial = argument;
    Context *context = trial->context;
    Graph *graph = read_input(context, trial->input);
    if (!graph)
        return false;
    const char *text = constant_bytes(graph) <= MOST_PRINTED_BYTES ? as_xml(graph) : NULL;
    if (!trial->script) {
        trial->options = (Options){.target = target_for(trial->input), .name = "m", .threads = 1};
        *context_defer(context, close_stream) = trial->sink = tmpfile();
        trial->script = script_create(context, &trial->options);
    }
    Compilation compilation = {context, &trial->options, trial->script, .source = graph,
                               .target = trial->target};
    if (!compilation.script || !run_pipeline(&compilation, NULL))
        return false;
    trial->target = compilation.target;
    if (text)
        require_round_trip(graph, text);
    rewind(trial->sink);
    Unit unit = {context, compilation.graph, &trial->options, compilation.target, NULL};
    return trial->skips_emitting || emit_unit(&unit, trial->sink, trial->sink, NULL);
}

/* So that the sanitizer sees every byte that the reader vouches for. */
static void touch(Type type, const Shape *shape, const void *data) {
    volatile uint64_t hash =
        hash_bytes(HASH_START, data, (size_t)shape_count(shape) * type_bytes(type));
    (void)hash;
}

static bool try_record(void *argument) {
    const Trial *trial = argument;
    Record record = {0};
    RenameList renames = {0};
    LIST_PUSH(trial->context, renames, (Rename){"*.*", "*/*"});
    if (!record_decode(trial->context, "record", trial->input, &record) ||
        !record_rename(trial->context, "record", &renames, &record))
        return false;
    RecordSlots slots = {0};
    Graph *graph = graph_create(trial->context, "");
    FOR_EACH (index, record) {
        Type type = (Type)(hash_bytes(HASH_START, record.items[index].name, 1) % 2 ? TYPE_FLOAT32
                                                                                   : TYPE_UNKNOWN);
        Tensor *tensor = constant_create(graph, type, &(Shape){.rank = UNKNOWN}, NULL);
        LIST_PUSH(trial->context, slots, (RecordSlot){record.items[index].name, tensor, false});
    }
    if (!record_load(trial->context, "record", &record, &slots))
        return false;
    FOR_EACH (index, slots) {
        RecordEntry entry =
            record_entry(trial->context, "", slots.items[index].tensor, PRECISION_HALF);
        touch(entry.type, &entry.shape, entry.data);
    }
    return true;
}

static bool try_tensor(void *argument) {
    const Trial *trial = argument;
    InputPin value = {0};
    if (!(bytes_start_with(trial->input, "\x93")
              ? decode_npy(trial->context, "input.npy", trial->input, &value)
              : decode_onnx_value(trial->context, "input.pb", trial->input, NULL, &value)))
        return false;
    if (value.container == CONTAINER_NONE)
        touch(value.type, &value.shape, value.data);
    FOR_EACH (index, value.items)
        touch(value.items.items[index].type, &value.items.items[index].shape,
              value.items.items[index].data);
    return true;
}

static bool attempt(bool (*body)(void *argument), Bytes input) {
    Trial trial = {context_create(), .input = input};
    bool accepted = context_protect(trial.context, body, &trial);
    require(accepted || context_diagnostics(trial.context)->error_count > 0,
            "a refusal has a message");
    context_destroy(trial.context);
    return accepted;
}

/* After one, a script may refuse to run again. */
static bool has_hit_a_limit(Context *context) {
    const Diagnostics *diagnostics = context_diagnostics(context);
    const Diagnostic *last =
        diagnostics->list.count ? &diagnostics->list.items[diagnostics->list.count - 1] : NULL;
    return diagnostics->out_of_memory || (last && strstr(last->text, "is spent"));
}

bool fuzz_model(Bytes input) {
    return attempt(try_compiling, input);
}

bool fuzz_model_quickly(Bytes input) {
    enum { MODELS_PER_SCRIPT = 100 };
    static Trial trials[2];
    static int counts[2];
    if (!attempt(try_reading, input))
        return false;
    Trial *trial = &trials[input.size % 2];
    if (!trial->context)
        trial->context = context_create();
    trial->input = input;
    /* Emitting reads the whole runtime, which takes ten times as long as the passes. */
    trial->skips_emitting = input.size / 2 % 16 != 0;
    bool accepted = context_protect(trial->context, try_compiling, trial);
    if (++counts[input.size % 2] % MODELS_PER_SCRIPT == 0 || has_hit_a_limit(trial->context)) {
        context_destroy(trial->context);
        *trial = (Trial){0};
    }
    return accepted;
}

bool fuzz_record(Bytes input) {
    return attempt(try_record, input);
}

bool fuzz_tensor(Bytes input) {
    return attempt(try_tensor, input);
}
