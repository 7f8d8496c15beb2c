/* What the parts of the TFLite importer share: the schema's field numbers, and the state of the
 * walk. A function that gives NULL or false has reported why. */
#ifndef INGOT_FORMATS_TFLITE_IMPORTER_H
#define INGOT_FORMATS_TFLITE_IMPORTER_H

#include "formats/declaring.h"
#include "formats/formats.h"
#include "formats/tflite/flatbuffer.h"

/* Sparse weights and subgraphs with several callers grow well within these. */
enum { BUDGET_FLOOR = 1 << 26, BUDGET_FACTOR = 64 };

enum {
    MODEL_VERSION,
    MODEL_OPERATOR_CODES,
    MODEL_SUBGRAPHS,
    MODEL_BUFFERS = 4,
    MODEL_SIGNATURES = 7
};
enum { SUBGRAPH_TENSORS, SUBGRAPH_INPUTS, SUBGRAPH_OUTPUTS, SUBGRAPH_OPERATORS, SUBGRAPH_NAME };
enum { CODE_OLD_BUILTIN, CODE_CUSTOM, CODE_BUILTIN = 3 };

enum {
    FIELD_SHAPE,
    FIELD_TYPE,
    FIELD_BUFFER,
    FIELD_NAME,
    FIELD_QUANTIZATION,
    FIELD_IS_VARIABLE,
    FIELD_SPARSITY,
    FIELD_SIGNATURE,
    FIELD_EXTERNAL_BUFFER = 10,
};

enum {
    QUANTIZED_SCALES = 2,
    QUANTIZED_ZEROS,
    QUANTIZED_DETAILS,
    QUANTIZED_DETAILS_TABLE,
    QUANTIZED_AXIS
};
enum { DETAILS_BLOCKWISE = 2 };

enum {
    OPERATOR_CODE,
    OPERATOR_INPUTS,
    OPERATOR_OUTPUTS,
    OPERATOR_OPTIONS_TYPE,
    OPERATOR_OPTIONS,
    OPERATOR_CUSTOM_OPTIONS,
    OPERATOR_INTERMEDIATES = 8,
    OPERATOR_LARGE_OPTIONS,
    OPERATOR_LATER_OPTIONS = 12,
};

/* Something that lasts between calls: a resource variable, or a tensor marked as variable. */
typedef struct {
    const char *name;
    Tensor *state;   /* NULL until its first use tells its shape */
    Tensor *current; /* its value at this point of the walk */
    Graph *graph;    /* where it may change now */
} Variable;

/* What one of a subgraph's tensors stands for. */
typedef struct {
    Tensor *tensor;
    Variable *variable;
    const char *reserved;      /* the name of a model's output */
    const char *input_alias;   /* what the signature calls it, or NULL */
    StringList output_aliases; /* one for each time that it is an output */
    size_t times_output;
} Binding;

typedef struct {
    Context *context;
    Location location;
    FlatFile file;
    FlatVector codes, subgraphs, buffers;
    FlatTable signature; /* absent if the entry point has none */
    int64_t entry;       /* its subgraph */
    ForeignList *foreign;
    Graph *main;
    Names names;
    Table resources; /* by container and name */
    LIST(Variable *) variables;
    Tensor *started; /* a state that is false in the first call, if one is needed */
    uint64_t budget; /* in bytes: offsets can be shared, so a small file can describe much */
    int depth;
} Importer;

/* One use of a subgraph. */
typedef struct {
    Importer *importer;
    Graph *graph;
    FlatTable table;
    FlatVector tensors;
    Binding *bindings;
    bool initializing; /* inside CALL_ONCE */
} Scope;

typedef struct {
    Scope *scope;
    const char *name; /* without its domain */
    FlatTable table, code, options;
    FlatVector inputs, outputs;
} Operation;

/* importer.c */
bool tflite_refuse(Importer *importer, const char *format, ...) PRINTF_LIKE(2, 3);
bool tflite_spend(Importer *importer, uint64_t bytes);
const char *tflite_text(Importer *importer, FlatVector bytes);
bool tflite_open_scope(Importer *importer, int64_t subgraph, Graph *graph, Scope *scope);
Node *tflite_node(Scope *scope, const char *name);

/* import.c */
bool tflite_import_operators(Scope *scope);

/* fields.c */
bool tflite_check_operator_fields(const Operation *operation);
bool tflite_check_tensor_fields(Importer *importer, FlatTable entry, const char *name);

/* signatures.c */
bool tflite_choose_signature(Importer *importer, FlatVector signatures, const char *wanted);
bool tflite_name_ports(Scope *scope);

/* tensors.c */
FlatTable tflite_entry(const Scope *scope, int64_t index);
Binding *tflite_binding(Scope *scope, int64_t index);
bool tflite_is_resource(const Scope *scope, int64_t index);
bool tflite_is_complex(const Scope *scope, int64_t index);

/* A new tensor with the name, type and quantisation of the file's, and its shape if `shaped`. */
Tensor *tflite_declare(Scope *scope, int64_t index, bool shaped);

/* As declared; a dimension is UNKNOWN if the tensor lacks it or leaves it open. */
bool tflite_shape(Scope *scope, int64_t index, Shape *shape);
int64_t tflite_dimension(const Scope *scope, int64_t index, int axis);

Tensor *tflite_read_constant(Scope *scope, int64_t index);

/* Keeps an output's name from the tensors of subgraphs, which may have the same one. */
bool tflite_reserve_name(Scope *scope, int64_t index);

/* blocks.c: a tensor's table of blockwise quantisation, if any, and its real values. */
FlatTable tflite_blocks(const Scope *scope, int64_t index);
Tensor *tflite_dequantize_blocks(Scope *scope, FlatTable blocks, Tensor *codes);

/* operands.c */
Variable *tflite_variable(Importer *importer, const char *name);
bool tflite_create_state(Scope *scope, Variable *variable, int64_t index);
Variable *tflite_variable_tensor(Scope *scope, int64_t index);
bool tflite_update_variable(Scope *scope, Variable *variable, Tensor *value);
Tensor *tflite_read(Scope *scope, int64_t index);
Tensor *tflite_write(Scope *scope, int64_t index);

/* Adds the operation's operands and results to the node, and the node to the graph. */
bool tflite_connect(const Operation *operation, Node *node);

/* sparse.c: the dense form of a tensor whose stored elements are `values`. */
const void *tflite_densify(Importer *importer, const Tensor *tensor, FlatTable sparsity,
                           FlatVector values);

/* builtins.c */
bool tflite_import_builtin(Operation *operation, int64_t code);
bool tflite_is_builtin_name(const char *name);

/* layers.c */
bool tflite_import_conv(const Operation *operation, Node *node);
bool tflite_import_depthwise(const Operation *operation, Node *node);
bool tflite_import_bilinear(const Operation *operation, Node *node);
bool tflite_import_bucketize(const Operation *operation, Node *node);
bool tflite_import_recurrent(const Operation *operation, Node *node);
bool tflite_import_cast(const Operation *operation, Node *node);
bool tflite_import_decode(const Operation *operation);

/* custom.c */
bool tflite_import_custom(Operation *operation, const char *name);

/* streams.c: gives the node what a custom operator of TFLite Micro keeps between calls, if any. */
bool tflite_add_memory(const Operation *operation, Node *node);

/* control.c */
bool tflite_import_if(const Operation *operation, Node *node);
bool tflite_import_while(const Operation *operation, Node *node);
bool tflite_import_composite(const Operation *operation, Node *node);
bool tflite_import_call_once(const Operation *operation, Node *node);

/* lists.c */
void tflite_join_list_slices(Importer *importer, Graph *body);

/* variables.c */
Variable *tflite_counter(Scope *scope);
bool tflite_import_handle(const Operation *operation, Node *node);
bool tflite_import_read(const Operation *operation, Node *node);
bool tflite_import_assign(const Operation *operation, Node *node);
void tflite_finish_variables(Importer *importer);

#endif
