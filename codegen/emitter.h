/* What the parts of the emitter share. Code is built as text, and then passes through
 * the runtime library, which expands the vocabulary and learns what to include. */
#ifndef INGOT_CODEGEN_EMITTER_H
#define INGOT_CODEGEN_EMITTER_H

#include "codegen/codegen.h"
#include "codegen/library/library.h"
#include "codegen/spelling.h"
#include "ir/nest.h"
#include "ir/table.h"

typedef enum {
    DIALECT_FILE,   /* what `compile` writes */
    DIALECT_ENGINE, /* the same, but custom operators keep their places in the Lua files */
    DIALECT_NATIVE, /* for libtcc, with no headers: kernels and weights are already in memory */
} Dialect;

/* One of the run function's pointers. */
typedef struct {
    const char *name;  /* "input", "output_1", "output_1_shape" */
    const char *macro; /* "INPUT_0"; NULL for a shape */
    const char *label; /* the model's name for it, fit for a comment */
    const Tensor *tensor;
    const Quantization *quantization;
    Type stored; /* bytes, for a type that is packed */
    size_t bytes;
    const char *alias;      /* in the model, or NULL */
    bool by_value;          /* a ranged size */
    const char *model_name; /* as it is */
} Argument;

typedef LIST(Argument) ArgumentList;

typedef struct {
    const char *name, *upper; /* the prefix of symbols, and of macros */
    ArgumentList inputs, outputs;
    ArgumentList all; /* the inputs, then the outputs */
} Interface;

typedef struct {
    Context *context;
    Context *brief; /* lasts while one workload's function is written */
    const Unit *unit;
    const Plan *plan;
    Dialect dialect;
    Interface interface;
    Library *library;
    bool loads_weights;   /* the program is given the weights file as it runs */
    size_t *file_offsets; /* of the weights in that file, or in an embedded one; otherwise NULL */
    size_t file_bytes;
    size_t spared_table; /* the weights that the file's checksum leaves out, or their count */
    size_t spared_end;   /* the offset at which it goes on */
    StringList weight_addresses;
    const char **weight_readers; /* the first source node that reads each, or NULL */
    StringList functions;        /* their text, in pieces */
    bool observed;               /* by an engine's hook */
    Table first_workloads;       /* by hash, so that equal workloads share a function */
    Table sources;               /* the custom operators' texts that are in `functions` */
    NodeList customs;     /* in DIALECT_NATIVE: Calls that are compiled apart, as custom_0... */
    uint64_t layout_id;   /* a hash of all the code that gives the weights their meaning */
    int64_t largest_size; /* of all that the code counts in an int or a ptrdiff_t */
    bool has_strings;     /* whether a constant has been printed as one */
} Emitter;

enum { CODE_INDENT = 4, CODE_COLUMNS = 100 };

/* Lines of C, indented by their braces. */
typedef struct {
    Text text;
    int depth;
} Code;

void line(Code *code, const char *format, ...) PRINTF_LIKE(2, 3);

/* C99 promises calls of 127 arguments, and tcc takes few more. Beyond this they go in an array. */
enum { MOST_ARGUMENTS = 100 };

/* A line of the form `head(items...)tail`, wrapped if it is long. */
void list_line(Code *code, const char *head, StringList items, const char *tail);

/* Breaks, after commas, the lines that grew too long as the vocabulary was expanded. Directives
 * and lines with strings stay whole. */
const char *wrap_lines(Context *context, const char *text);

typedef struct {
    const Tensor *tensor;
    const char *name;
    bool written;
} Parameter;

/* A workload's function while it is being written. */
typedef struct {
    Emitter *emitter;
    Context *context;
    const Workload *workload;
    Code code;
    LIST(Parameter) parameters;
    int64_t parts; /* above 1, it takes `int part` */
    bool fallible;
    StringList sizes; /* the variables that it takes, after its pointers */
} Function;

/* The parameter that points to the tensor. Ask for outputs first: an input at the same place then
 * shares its pointer, which keeps `restrict` true. */
const char *pointer_to(Function *function, const Tensor *tensor, bool written);
bool same_address(const Tensor *a, const Tensor *b);

/* A file of codegen/support/. */
const char *support_text(const char *name);

/* emit.c */
bool emit_source(Emitter *emitter, const Unit *unit, Dialect dialect, bool observed, FILE *source,
                 FILE *weights);

/* interface.c */
Interface describe_interface(Context *context, const Unit *unit);
void print_interface(const Emitter *emitter, Code *code);
void print_run_signature(const Emitter *emitter, Code *code, bool with_body);

/* Whether an engine must give the run function its arguments as one array. */
bool takes_array(const Emitter *emitter);

/* Whether offsets count from the first place in scratch that has the target's alignment. */
bool aligns_scratch(const Emitter *emitter);

/* Under --share-io: the expression for an argument's place in what `scratch` points to. */
const char *shared_port(Context *context, const Interface *interface, const Argument *argument,
                        const char *scratch);

/* stages.c: `from` and `to` are the addresses of the step's tensors, if it has them. */
void print_rows_step(Code *code, const Step *step, const char *from, const char *to);

/* steps.c */
void print_run(Emitter *emitter, Code *code);

/* workload.c: adds the workload's function, and returns its name. */
const char *add_workload(Emitter *emitter, const Workload *workload, TensorList *arguments,
                         StringList *sizes, bool *fallible);
const char *workload_sources(Context *context, const Workload *workload);

/* parameters.c */
void print_parameters(Code *code, const Node *node);

/* call.c */
void print_call(Function *function, const Node *node);

/* A C file whose function `entry_custom` runs the Call on portable code: it takes the inputs,
 * outputs, workspace and part as an array of pointers and an int. */
const char *custom_call_source(Context *context, const Node *node);

/* movement.c: Pad, Concat, Prefix, Scatter and Sizes. */
void print_movement(Function *function, const Node *node);

/* loops.c. A nest that is alone in its function may decline to run in parts. */
void print_nest(Function *function, Nest nest, bool is_alone);

/* strips.c */
bool suits_strips(const Nest *nest);
void print_strips(Function *function, const Nest *nest);

/* scalar.c: an expression that applies a scalar operation to operands of type `from`. */
const char *scalar_expression(const Emitter *emitter, const char *operation, Type from, Type to,
                              const char *const *operands);

/* widths.c: the check comes after all the code has noted its sizes. */
void note_size(Emitter *emitter, int64_t size);
void print_width_check(Emitter *emitter, FILE *out);

/* embedding.c */
bool check_embedded_name(const Emitter *emitter);
void print_embedding(const Emitter *emitter, FILE *out);

/* weights.c */
void lay_out_weights(Emitter *emitter);
void print_weights(Emitter *emitter, FILE *out);
void write_weights_file(const Emitter *emitter, FILE *out);

/* Defines constant data, as an array or as a union of strings and an array. */
void print_constant(Emitter *emitter, const char *name, const char *attributes,
                    const Tensor *tensor, bool as_string, FILE *out);

/* description_types.c, description.c */
void declare_description(const Emitter *emitter, Code *code);
void print_description(const Emitter *emitter, FILE *source);

#endif
