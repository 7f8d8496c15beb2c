/* Weights that have a scale for each block of a row. Their operators read them as floats:
 *
 *     FullyConnected(x, codes)    becomes    FullyConnected(x, DequantizeBlocks(codes, scales)) */
#include "formats/tflite/importer.h"

enum { BLOCK_SCALES, BLOCK_ZERO_POINTS, BLOCK_SIZE, BLOCK_FIELDS };

FlatTable tflite_blocks(const Scope *scope, int64_t index) {
    FlatTable table = flat_table(tflite_entry(scope, index), FIELD_QUANTIZATION);
    const bool is_blockwise = flat_integer(table, QUANTIZED_DETAILS, 1, 0) == DETAILS_BLOCKWISE;
    return is_blockwise ? flat_table(table, QUANTIZED_DETAILS_TABLE) : (FlatTable){0};
}

Tensor *tflite_dequantize_blocks(Scope *scope, FlatTable blocks, Tensor *codes) {
    Importer *importer = scope->importer;
    const int64_t index = flat_integer(blocks, BLOCK_SCALES, 4, 0);
    Binding *scales = tflite_binding(scope, index);
    if (!scales)
        return NULL;
    if (flat_integer(blocks, BLOCK_ZERO_POINTS, 4, -1) >= 0 ||
        flat_first_field_from(blocks, BLOCK_FIELDS) >= 0 || tflite_blocks(scope, index).position) {
        tflite_refuse(importer,
                      "the blocks of \"%s\" have zero points, several axes or quantised scales, "
                      "which are not supported",
                      codes->name);
        return NULL;
    }
    if (!scales->tensor && !(scales->tensor = tflite_read_constant(scope, index)))
        return NULL;
    const char *name = format_string(importer->context, "%s_reals", codes->name);
    Tensor *reals = claim_tensor(&importer->names, scope->graph, name, importer->location);
    reals->type = TYPE_FLOAT32;
    Node *node = tflite_node(scope, "DequantizeBlocks");
    node_set_integer(node, "block_size", flat_integer(blocks, BLOCK_SIZE, 4, 0));
    node_add_input(node, codes);
    node_add_input(node, scales->tensor);
    node_add_output(node, reals);
    graph_insert(scope->graph, node, NULL);
    return reals;
}
