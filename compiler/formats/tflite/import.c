/* Turns a .tflite file into a source graph of the domain "tflite". Operators are visited in the
 * file's order, which is the order they run in, so a variable's value is known at every point. */
#include "formats/tflite/importer.h"
#include "ir/limits.h"

enum { SCHEMA_VERSION = 3, BUILTIN_CUSTOM = 32 };

static bool import_operator(Scope *scope, FlatTable table) {
    Importer *importer = scope->importer;
    Operation operation = {
        .scope = scope,
        .table = table,
        .code = flat_table_item(importer->codes, (size_t)flat_integer(table, OPERATOR_CODE, 4, 0)),
        .inputs = flat_vector(table, OPERATOR_INPUTS, 4),
        .outputs = flat_vector(table, OPERATOR_OUTPUTS, 4),
    };
    if (!tflite_spend(importer, sizeof(Node) + operation.inputs.count * sizeof(Use)))
        return false;
    if (scope->graph->model->node_count > LIMIT_NODES)
        return tflite_refuse(importer, "the model has more than %d operators", LIMIT_NODES);

    int64_t old_code = flat_integer(operation.code, CODE_OLD_BUILTIN, 1, 0);
    int64_t code = flat_integer(operation.code, CODE_BUILTIN, 4, 0);
    if (old_code > code)
        code = old_code;
    if (code != BUILTIN_CUSTOM)
        return tflite_import_builtin(&operation, code);
    const char *name = tflite_text(importer, flat_vector(operation.code, CODE_CUSTOM, 1));
    return name && tflite_import_custom(&operation, name);
}

bool tflite_import_operators(Scope *scope) {
    Importer *importer = scope->importer;
    if (importer->depth > LIMIT_NESTING)
        return tflite_refuse(importer, "subgraphs call themselves, or nest more than %d deep",
                             LIMIT_NESTING);
    importer->depth++;
    FlatVector operators = flat_tables(scope->table, SUBGRAPH_OPERATORS);
    for (size_t i = 0; i < operators.count; i++)
        if (!import_operator(scope, flat_table_item(operators, i)))
            return false;
    importer->depth--;
    return true;
}

/* The file gives 1 for a dimension that its signature leaves open. */
static void open_dimensions(const Scope *scope, int64_t index, Tensor *input) {
    for (int axis = 0; axis < input->shape.rank; axis++)
        if (input->shape.dims[axis] == 1 && tflite_dimension(scope, index, axis) == UNKNOWN)
            input->shape.dims[axis] = UNKNOWN;
    name_batch_dimension(scope->importer->context, input);
}

static bool import_inputs(Scope *scope) {
    FlatVector inputs = flat_vector(scope->table, SUBGRAPH_INPUTS, 4);
    for (size_t i = 0; i < inputs.count; i++) {
        int64_t index = flat_integer_item(inputs, i);
        Tensor *input = tflite_declare(scope, index, true);
        if (!input)
            return false;
        open_dimensions(scope, index, input);
        input->alias = scope->bindings[index].input_alias;
        graph_add_input(scope->graph, input, TENSOR_INPUT);
        scope->bindings[index].tensor = input;
    }
    return true;
}

static bool reserve_output_names(Scope *scope) {
    FlatVector outputs = flat_vector(scope->table, SUBGRAPH_OUTPUTS, 4);
    for (size_t i = 0; i < outputs.count; i++)
        if (!tflite_reserve_name(scope, flat_integer_item(outputs, i)))
            return false;
    return true;
}

static const char *next_output_alias(Binding *binding) {
    size_t place = binding->times_output++;
    return place < binding->output_aliases.count ? binding->output_aliases.items[place] : NULL;
}

static bool import_outputs(Scope *scope) {
    Importer *importer = scope->importer;
    FlatVector outputs = flat_vector(scope->table, SUBGRAPH_OUTPUTS, 4);
    if (outputs.count == 0)
        return tflite_refuse(importer, "the model has no outputs");
    for (size_t i = 0; i < outputs.count; i++) {
        int64_t index = flat_integer_item(outputs, i);
        Tensor *output = tflite_read(scope, index);
        if (!output)
            return false;
        if (scope->bindings[index].reserved && output->kind != TENSOR_INPUT)
            output->name = scope->bindings[index].reserved;
        graph_add_output(scope->graph, output,
                         (Output){.name = output->name,
                                  .alias = next_output_alias(&scope->bindings[index]),
                                  .quantization = output->quantization,
                                  .location = importer->location});
    }
    return true;
}

static bool import_model(Importer *importer, const char *signature) {
    FlatTable model = flat_root(&importer->file);
    int64_t version = flat_integer(model, MODEL_VERSION, 4, 0);
    if (version != SCHEMA_VERSION)
        return tflite_refuse(importer, "the TFLite schema is version %lld, but only %d is known",
                             (long long)version, SCHEMA_VERSION);
    importer->codes = flat_tables(model, MODEL_OPERATOR_CODES);
    importer->subgraphs = flat_tables(model, MODEL_SUBGRAPHS);
    importer->buffers = flat_tables(model, MODEL_BUFFERS);

    Scope scope;
    importer->signature = (FlatTable){&importer->file, 0};
    if (!tflite_choose_signature(importer, flat_tables(model, MODEL_SIGNATURES), signature) ||
        !tflite_open_scope(importer, importer->entry, importer->main, &scope) ||
        !tflite_name_ports(&scope))
        return false;
    const char *name = tflite_text(importer, flat_vector(scope.table, SUBGRAPH_NAME, 1));
    if (!name || !import_inputs(&scope) || !reserve_output_names(&scope) ||
        !tflite_import_operators(&scope) || !import_outputs(&scope))
        return false;
    if (*name)
        importer->main->name = name;
    tflite_finish_variables(importer);
    return tflite_spend(importer, 0);
}

Graph *import_tflite(Context *context, const ModelFile *file) {
    Importer importer = {
        .context = context,
        .location = {file->path, 0},
        .file = {file->bytes, file->size, false},
        .foreign = file->foreign,
        .names = {.context = context},
        .main = graph_create(context, "main"),
        .budget = BUDGET_FLOOR + (uint64_t)file->size * BUDGET_FACTOR,
    };
    importer.main->location = importer.location;
    if (!has_identifier((Bytes){file->bytes, file->size}, "TFL3")) {
        tflite_refuse(&importer, "this is not a TFLite file: it lacks the mark \"TFL3\"");
        return NULL;
    }
    return import_model(&importer, file->choices.signature) ? importer.main : NULL;
}
