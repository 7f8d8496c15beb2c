/* ingot: compiles a trained neural network to standalone C, or runs it in this process.
 *
 * Everything belongs to a context, and destroying the context frees it all. A context and what was
 * made from it serve one thread at a time; separate contexts share nothing. A function that fails
 * returns a status, records why as diagnostics, and sets its result to NULL. Strings and arrays
 * that the library gives out last as long as the object that they came from.
 *
 * Later versions may add statuses, enumerators, and members at the end of a struct, so compile
 * against the header that came with the library. */
#ifndef INGOT_H
#define INGOT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define INGOT_VERSION "0.2.0"

typedef int ingot_status;

/* Generated headers define these four too. */
#ifndef INGOT_OK
#define INGOT_OK 0
#define INGOT_UNSUPPORTED_CPU 1
#define INGOT_BAD_WEIGHTS 2
#define INGOT_OUT_OF_RANGE 3
#endif

#define INGOT_FAILED 4 /* a bad model, a failed rule, or a file that cannot be read or written */
#define INGOT_BAD_USAGE 5
#define INGOT_BAD_SCRIPT 6
#define INGOT_OUT_OF_MEMORY 7
#define INGOT_MISMATCH 8

typedef struct ingot_context ingot_context;
typedef struct ingot_options ingot_options;
typedef struct ingot_model ingot_model;
typedef struct ingot_program ingot_program;
typedef struct ingot_tensor ingot_tensor;

/* Contexts and diagnostics */

/* NULL when memory has run out. */
ingot_context *ingot_context_create(void);
void ingot_context_destroy(ingot_context *context);

/* For the handler of a signal that ends the process: removes every context's unfinished outputs and
 * temporary folders, and asks the programs that they started to end. */
void ingot_abandon(void);

typedef enum { INGOT_NOTE, INGOT_WARNING, INGOT_ERROR } ingot_severity;

typedef struct {
    ingot_severity severity;
    const char *file; /* NULL when no file is to blame */
    int line;         /* 0 in a file without lines */
    const char *rule; /* or NULL */
    const char *node; /* or NULL */
    const char *text;
} ingot_diagnostic;

/* Diagnostics gather until they are cleared, which frees them; one copy of each distinct string
 * that was read lasts as long as the context. One past the end has a NULL text. */
size_t ingot_diagnostic_count(const ingot_context *context);
ingot_diagnostic ingot_diagnostic_at(const ingot_context *context, size_t index);
void ingot_diagnostics_clear(ingot_context *context);

/* Names and messages may hold any bytes from a model. This spells control characters and broken
 * UTF-8 as \xNN. Like snprintf, it returns the length that the whole result needs. */
size_t ingot_escape(const char *text, char *buffer, size_t size);

/* The candidate that `word` is probably a misspelling of, or NULL. */
const char *ingot_suggest(const char *word, const char *const *candidates, size_t count);

/* Tensor handles */

/* The numbers are ONNX's. In a handle, a type narrower than a byte takes one for each element. */
typedef enum {
    INGOT_FLOAT32 = 1,
    INGOT_UINT8 = 2,
    INGOT_INT8 = 3,
    INGOT_UINT16 = 4,
    INGOT_INT16 = 5,
    INGOT_INT32 = 6,
    INGOT_INT64 = 7,
    INGOT_BOOL = 9,
    INGOT_FLOAT16 = 10,
    INGOT_FLOAT64 = 11,
    INGOT_UINT32 = 12,
    INGOT_UINT64 = 13,
    INGOT_BFLOAT16 = 16,
    INGOT_FLOAT8E4M3FN = 17,
    INGOT_FLOAT8E4M3FNUZ = 18,
    INGOT_FLOAT8E5M2 = 19,
    INGOT_FLOAT8E5M2FNUZ = 20,
    INGOT_UINT4 = 21,
    INGOT_INT4 = 22,
    INGOT_FLOAT4E2M1 = 23,
    INGOT_FLOAT8E8M0 = 24,
    INGOT_UINT2 = 25,
    INGOT_INT2 = 26
} ingot_type;

/* Such as "float32"; NULL if there is no such type. */
const char *ingot_type_name(ingot_type type);

#define INGOT_MAX_RANK 12

/* real = scale * (stored - zero point), with one pair for the tensor or one for each index of
 * `axis`. `count` is 0 when the tensor is not quantised. */
typedef struct {
    size_t count;
    const float *scales;
    const int64_t *zero_points;
    int axis;
} ingot_quantization;

typedef struct {
    const char *name; /* in the model, or NULL */
    ingot_type type;
    size_t element_bytes;
    size_t count;
    int rank;
    int64_t shape[INGOT_MAX_RANK];
    int64_t strides[INGOT_MAX_RANK]; /* in elements */
    ingot_quantization quantization;
    bool bounded;      /* its size varies, and the shape is the most that it can be */
    const char *alias; /* of an input or output: its name in a TFLite signature, or NULL */
} ingot_tensor_info;

/* Each of the next five gives a handle to pass to ingot_tensor_release. */

/* Dense and zeroed. */
ingot_status ingot_tensor_create(ingot_context *context, ingot_type type, int rank,
                                 const int64_t *shape, ingot_tensor **tensor);

/* Borrows the caller's memory, which must be long enough and aligned to the element. */
ingot_status ingot_tensor_import(ingot_context *context, ingot_type type, int rank,
                                 const int64_t *shape, void *memory, size_t size,
                                 ingot_tensor **tensor);

/* From a .npy or ONNX .pb file. */
ingot_status ingot_tensor_load(ingot_context *context, const char *path, ingot_tensor **tensor);

/* The box of `shape` at `origin`, each with the parent's rank. Shares the parent's bytes and keeps
 * it alive. */
ingot_status ingot_tensor_slice(ingot_tensor *parent, const int64_t *origin, const int64_t *shape,
                                ingot_tensor **tensor);

/* The bytes of a dense parent under another shape. Keeps the parent alive. */
ingot_status ingot_tensor_view(ingot_tensor *parent, int rank, const int64_t *shape,
                               ingot_tensor **tensor);

void ingot_tensor_release(ingot_tensor *tensor);

const ingot_tensor_info *ingot_tensor_describe(const ingot_tensor *tensor);

/* The first element, to read or write through the strides. The pointer stays good, even if the
 * handle is released, until the matching unmap. */
void *ingot_tensor_map(ingot_tensor *tensor);
ingot_status ingot_tensor_unmap(ingot_tensor *tensor);

/* The stored element at a row-major index, as a number or spelt exactly. Past the end, NaN. */
typedef struct {
    char text[32];
} ingot_number;
double ingot_tensor_value(const ingot_tensor *tensor, size_t index);
ingot_number ingot_tensor_spell(const ingot_tensor *tensor, size_t index);

/* As .npy. */
ingot_status ingot_tensor_save(const ingot_tensor *tensor, const char *path);

/* Options. They last as long as the context, and a model takes a copy. */

ingot_status ingot_options_create(ingot_context *context, ingot_options **options);

/* `name` and `value` are those of the command's flags, without the dashes: "target" and "neon",
 * or "dim" and "N=4". A switch such as "werror" takes NULL. */
ingot_status ingot_options_set(ingot_options *options, const char *name, const char *value);

/* Lua from memory, which is copied. `label` names it in diagnostics. */
ingot_status ingot_options_add_rules(ingot_options *options, const char *label, const char *text);

/* A safetensors or npz record, or an OpenVINO model's .bin, in memory. It is copied. */
ingot_status ingot_options_set_record(ingot_options *options, const void *bytes, size_t size);

typedef enum { INGOT_OPERATORS, INGOT_TARGETS, INGOT_RULES, INGOT_STEPS } ingot_subject;

typedef struct {
    const char *name;
    const char *opsets; /* of an operator, those at which its meaning changes; otherwise "" */
    const char *note;   /* limits worth knowing, or "" */
} ingot_entry;

/* What the built-in rules and those in the options define. */
ingot_status ingot_options_list(ingot_options *options, ingot_subject subject,
                                const ingot_entry **entries, size_t *count);

/* Models */

/* `path` is a model of any format, or a case folder. `options` may be NULL. Files that hold its
 * weights may be read again, so they must stay in place as long as the model. */
ingot_status ingot_model_load(ingot_context *context, const char *path,
                              const ingot_options *options, ingot_model **model);

/* Copies the bytes. `label` names the model in diagnostics; it can refer to no other file. */
ingot_status ingot_model_load_memory(ingot_context *context, const char *label, const void *bytes,
                                     size_t size, const ingot_options *options,
                                     ingot_model **model);

/* Destroys its programs too. */
void ingot_model_destroy(ingot_model *model);

/* Runs the rules of every stage. */
ingot_status ingot_model_check(ingot_model *model);

/* One scheduled kernel call. */
typedef struct {
    size_t id;
    const char *kernel;
    const char *const *sources; /* the model's nodes that it stands for, such as `Conv "stem"` */
    size_t source_count;
    const char *const *refusals; /* "kernel: reason", for each that was passed over */
    size_t refusal_count;
    const ingot_tensor_info *outputs;
    size_t output_count;
    int64_t macs;
    size_t bytes;      /* read and written */
    size_t live_bytes; /* of scratch, while it runs */
} ingot_workload;

/* A stretch of scratch, and the ids of the first and last workloads that need it. */
typedef struct {
    const ingot_tensor_info *tensor; /* NULL for a kernel's workspace */
    size_t offset, bytes;
    size_t first, last;
} ingot_lifetime;

/* Workloads that take turns under `ram`, each making a few of its rows at a time. */
typedef struct {
    size_t first, last;
    int64_t steps;
    int64_t rows;       /* the most that one makes on a turn */
    int64_t extra_macs; /* on rows past the last, which are thrown away */
} ingot_chain;

typedef struct {
    const char *name;
    size_t count;
} ingot_operator_count;

typedef struct {
    const char *name, *target;
    const ingot_tensor_info *inputs, *outputs, *states;
    size_t input_count, output_count, state_count;
    const ingot_operator_count *operators; /* the commonest first */
    size_t operator_count;
    const ingot_workload *workloads;
    size_t workload_count;
    const ingot_lifetime *lifetimes;
    size_t lifetime_count;
    int64_t macs;
    size_t scratch_bytes, state_bytes, weight_bytes;
    size_t io_bytes;  /* of the inputs and outputs; 0 if they are in scratch */
    size_t ram_bytes; /* state, scratch, inputs and outputs */
    const ingot_chain *chains;
    size_t chain_count;
} ingot_summary;

ingot_status ingot_model_summarize(ingot_model *model, const ingot_summary **summary);

/* Each of the next three writes all of its files or none, and never over a file that was read. */

/* OUT.c and OUT.h; as the options ask, OUT.weights and OUT_main.c. */
ingot_status ingot_model_emit(ingot_model *model, const char *path);

/* The XML graph and its record: as read, or after the pipeline step `after` if not NULL. */
ingot_status ingot_model_convert(ingot_model *model, const char *after, const char *path);

/* Any bytes, such as a drawing or a report. */
ingot_status ingot_model_write_file(ingot_model *model, const char *path, const void *bytes,
                                    size_t size);

/* What ingot_model_convert would write, as ingot_model_load_memory and ingot_options_set_record
 * take it. The record is NULL if the XML holds every value. */
ingot_status ingot_model_convert_memory(ingot_model *model, const char *after, const char **xml,
                                        const void **record, size_t *record_size);

/* The graph in Graphviz's DOT: the model's own nodes, or those after the step `after`. After
 * "import" it draws even a model that cannot be compiled. */
ingot_status ingot_model_draw(ingot_model *model, const char *after, const char **dot);

/* One self-contained page with the graph, the cost of each layer and a map of scratch. */
ingot_status ingot_model_report(ingot_model *model, const char **html);

typedef struct {
    bool accepted;    /* every stage took the model, so a failure came in building or running it */
    size_t data_sets; /* that agreed */
    double largest_error;
    const char *const *bound_inputs; /* made constants, since their values decide a shape */
    size_t bound_input_count;
    const char *mismatch;  /* what differs, or NULL */
    const char *departure; /* the first node that departs from the reference engine, or NULL */
} ingot_verification;

/* Compares a case folder with its expected outputs, or a bare model with the reference engine.
 * Any status but INGOT_OK and INGOT_MISMATCH means that there was no answer to compare. */
ingot_status ingot_model_verify(ingot_model *model, ingot_verification *verification);

/* Comparing and quantising. Both take their samples from the option "data", and their results last
 * as long as the context. */

typedef struct {
    const char *name;
    double sqnr_db; /* at most 300, which stands for no error at all */
    double top1_agreement;
    double reference_accuracy, accuracy; /* from 0 to 1 by the option "truth", or else NaN */
} ingot_output_error;

/* An inner tensor that both models keep. */
typedef struct {
    const char *name, *node;
    double sqnr_db;
    double added_noise; /* its noise over its signal, less that of its inputs */
} ingot_layer_error;

typedef struct {
    const char *path;
    size_t file_bytes;
    size_t weight_bytes, scratch_bytes, state_bytes; /* as compiled; 0 if it was not */
} ingot_model_size;

typedef struct {
    size_t samples;
    const ingot_output_error *outputs;
    size_t output_count;
    const ingot_layer_error *layers;
    size_t layer_count;
    ingot_model_size reference, model;
} ingot_comparison;

/* How far `model` is from `reference`; both are paths. The options apply to `model`, and those that
 * pin inputs or states to whichever has them. */
ingot_status ingot_compare(ingot_context *context, const char *reference, const char *model,
                           const ingot_options *options, const ingot_comparison **comparison);

/* Writes the XML `output` and its record, by the option "scheme", and compares them with `model`.
 */
ingot_status ingot_quantize(ingot_context *context, const char *model, const char *output,
                            const ingot_options *options, const ingot_comparison **comparison);

/* One self-contained page with the error of each layer, written to `path` too unless that is NULL.
 */
ingot_status ingot_comparison_report(ingot_context *context, const ingot_comparison *comparison,
                                     const char *path, const char **html);

/* Told before each sample of each pass over them. It must not call the library. */
typedef void (*ingot_listener)(void *argument, const char *activity, size_t done, size_t total);
void ingot_context_listen(ingot_context *context, ingot_listener listener, void *argument);

/* Programs: a model compiled by the engine that its options name, with a state of its own. */

/* A flag that allows ingot_program_observe and timing by workload, at some cost. */
#define INGOT_OBSERVABLE 1u

ingot_status ingot_program_create(ingot_model *model, unsigned flags, ingot_program **program);
void ingot_program_destroy(ingot_program *program);

size_t ingot_program_input_count(const ingot_program *program);
size_t ingot_program_output_count(const ingot_program *program);

/* The tensors that the next run uses, which the program holds: do not release them. NULL past the
 * end. A bounded output has the shape that the last run gave it. */
ingot_tensor *ingot_program_input(const ingot_program *program, size_t index);
ingot_tensor *ingot_program_output(const ingot_program *program, size_t index);

/* Puts a tensor of the same type and shape in place of the program's own, and keeps it alive. A
 * dense one is used where it lies, with no copy. An input with a ranged dimension may have any size
 * there, which the next runs then take; it is copied. */
ingot_status ingot_program_bind_input(ingot_program *program, size_t index, ingot_tensor *tensor);
ingot_status ingot_program_bind_output(ingot_program *program, size_t index, ingot_tensor *tensor);

/* Every input must have been bound or mapped, or be given by the options "input" or "seed". */
ingot_status ingot_program_run(ingot_program *program);

/* A dense tensor in the caller's memory. */
typedef struct {
    void *data;
    ingot_type type;
    int rank;
    int64_t shape[INGOT_MAX_RANK];
} ingot_buffer;

/* Binds a buffer to each input and output, and runs. They stay bound, so their memory must last
 * through any run before the next binding. A bounded output is given at its capacity, and gets the
 * shape of this run. */
ingot_status ingot_program_call(ingot_program *program, const ingot_buffer *inputs,
                                ingot_buffer *outputs);

/* Forgets the stream: states return to their first values. */
ingot_status ingot_program_reset(ingot_program *program);

/* Told of each output of each workload once it has run. The handle is good only during the call.
 * If it has a name, it shows that tensor of the model, in the model's own layout. The reference
 * engine has no workloads, and passes NULL. */
typedef void (*ingot_observer)(void *argument, const ingot_workload *workload, double seconds,
                               ingot_tensor *output);
ingot_status ingot_program_observe(ingot_program *program, ingot_observer observer, void *argument);

/* Runs `count` times, which advances any state but leaves the outputs alone, and gives each run's
 * seconds. `workload_seconds` is NULL, or gets each workload's total, by id. */
ingot_status ingot_program_time(ingot_program *program, size_t count, double *seconds,
                                double *workload_seconds);

#ifdef __cplusplus
}
#endif

#endif
