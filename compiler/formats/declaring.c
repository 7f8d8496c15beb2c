#include "formats/declaring.h"

#include <string.h>

/* Lists of axes and sizes stay in the XML, where they can be read. */
enum { LARGEST_PLAIN_CONSTANT = 2 * LIMIT_RANK };

bool take_name(Names *names, const char *name) {
    if (!name || !*name || strlen(name) > LIMIT_NAME_BYTES || table_find_name(&names->taken, name))
        return false;
    *table_name_slot(names->context, &names->taken, name) = (void *)name;
    return true;
}

const char *claim_name(Names *names, const char *wanted) {
    const char *name = wanted;
    bool has_stem = wanted && *wanted && strlen(wanted) < LONGEST_STEM;
    while (!take_name(names, name))
        name = format_string(names->context, "%s%s%zu", has_stem ? wanted : "t",
                             has_stem ? "~" : "", ++names->next_number);
    return name;
}

Tensor *claim_tensor(Names *names, Graph *graph, const char *wanted, Location location) {
    Tensor *tensor = tensor_create(graph, claim_name(names, wanted));
    tensor->location = location;
    return tensor;
}

void name_dimension(Context *context, Tensor *tensor, int axis, const char *symbol) {
    if (!tensor->dim_names)
        tensor->dim_names = NEW_ARRAY(context, const char *, MAX_RANK);
    tensor->dim_names[axis] = symbol;
}

void name_batch_dimension(Context *context, Tensor *input) {
    if (input->shape.rank > 0 && input->shape.dims[0] == UNKNOWN)
        name_dimension(context, input, 0, "N");
}

void add_stored_tensor(Graph *graph, Tensor *tensor) {
    bool is_float = type_is_float(tensor->type), is_learned = is_float || tensor->quantization;
    bool is_weight = tensor_count(tensor) > (is_learned ? 1 : LARGEST_PLAIN_CONSTANT);
    tensor->retrainable = is_weight && is_float;
    graph_add_constant(graph, tensor, is_weight ? TENSOR_PARAMETER : TENSOR_CONSTANT);
}
