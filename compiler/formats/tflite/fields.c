/* Refuses fields that are newer than the schema of LiteRT 2.4, since any of them could change a
 * result. The model's and the subgraphs' own fields take effect only through those checked here. */
#include "formats/tflite/importer.h"

enum { OPERATOR_FIELDS = 14, TENSOR_FIELDS = 11, QUANTIZATION_FIELDS = 7, BUFFER_FIELDS = 3 };
enum { CODE_FIELDS = 4, SPARSITY_FIELDS = 3 };

/* How many fields each table in the union BuiltinOptions has. The later ones have none. */
// clang-format off
static const uint8_t option_fields[] = {
    [0] = 0, 7, 7, 3, 1, 6, 3, 2, 6, 1, 2, 2, 1, 4, 5, 4, 1, 1, 3, 1,
    [20] = 1, 1, 0, 2, 0, 0, 0, 1, 2, 1, 1, 3, 6, 0, 0, 1, 0, 2, 0, 0,
    [40] = 1, 0, 0, 0, 0, 0, 0, 0, 0, 5, 1, 0, 0, 0, 0, 1, 0, 1, 4, 2,
    [60] = 0, 1, 0, 0, 2, 0, 0, 0, 0, 6, 4, 6, 0, 0, 2, 1, 0, 1, 0, 1,
    [80] = 1, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 2, 1, 0, 0, 0, 0, 0,
    [100] = 0, 3, 2, 1, 0, 0, 8, 3, 0, 0, 0, 2, 0, 0, 2, 1, 1,
};
// clang-format on

static bool check(Importer *importer, FlatTable table, int known, const char *part,
                  const char *owner) {
    int field = flat_first_field_from(table, known);
    return field < 0 ||
           tflite_refuse(importer,
                         "the %s of \"%s\" has field %d, which is newer than this reader and "
                         "could change the result",
                         part, owner, field);
}

bool tflite_check_operator_fields(const Operation *operation) {
    Importer *importer = operation->scope->importer;
    FlatTable table = operation->table;
    size_t type = (uint8_t)flat_integer(table, OPERATOR_OPTIONS_TYPE, 1, 0);
    int options = type < COUNT_OF(option_fields) ? option_fields[type] : 0;
    if (flat_integer(table, OPERATOR_LARGE_OPTIONS, 8, 0) > 1)
        return tflite_refuse(importer, "%s has large_custom_options, which are not supported",
                             operation->name);
    return check(importer, table, OPERATOR_FIELDS, "operator", operation->name) &&
           check(importer, operation->code, CODE_FIELDS, "operator code", operation->name) &&
           (type == 0 || check(importer, flat_table(table, OPERATOR_OPTIONS), options,
                               "table of options", operation->name));
}

bool tflite_check_tensor_fields(Importer *importer, FlatTable entry, const char *name) {
    size_t buffer = (size_t)flat_integer(entry, FIELD_BUFFER, 4, 0);
    return check(importer, entry, TENSOR_FIELDS, "declaration", name) &&
           check(importer, flat_table(entry, FIELD_QUANTIZATION), QUANTIZATION_FIELDS,
                 "quantisation", name) &&
           check(importer, flat_table(entry, FIELD_SPARSITY), SPARSITY_FIELDS, "sparsity", name) &&
           (buffer == 0 || buffer >= importer->buffers.count ||
            check(importer, flat_table_item(importer->buffers, buffer), BUFFER_FIELDS, "buffer",
                  name));
}
