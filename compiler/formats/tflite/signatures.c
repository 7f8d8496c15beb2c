/* A signature is an entry point: a subgraph, and the names that its author gave to the inputs and
 * outputs. Those become aliases, since the tensors' own names came first. */
#include <string.h>

#include "formats/tflite/importer.h"
#include "ir/text.h"

enum { SIGNATURE_INPUTS, SIGNATURE_OUTPUTS, SIGNATURE_KEY, SIGNATURE_SUBGRAPH = 4 };
enum { PORT_NAME, PORT_TENSOR };

bool tflite_choose_signature(Importer *importer, FlatVector signatures, const char *wanted) {
    Text keys = {.context = importer->context};
    const char *chosen = NULL;
    for (size_t i = 0; i < signatures.count; i++) {
        FlatTable signature = flat_table_item(signatures, i);
        const char *key = tflite_text(importer, flat_vector(signature, SIGNATURE_KEY, 1));
        if (!key || !tflite_spend(importer, sizeof key))
            return false;
        text_print(&keys, "%s\"%s\"", i ? ", " : "", key);
        int64_t subgraph = flat_integer(signature, SIGNATURE_SUBGRAPH, 4, 0);
        if (!chosen && (wanted ? strcmp(key, wanted) == 0 : subgraph == 0)) {
            chosen = key;
            importer->signature = signature;
            importer->entry = subgraph;
        }
    }
    if (wanted && !chosen)
        return report_usage(importer->context,
                            "--signature: the model has no signature \"%s\"; it has %s", wanted,
                            signatures.count ? text_string(&keys) : "none");
    if (!wanted && signatures.count > 1)
        report_note(importer->context, importer->location,
                    "it has the signatures %s; this is \"%s\", and --signature chooses another",
                    text_string(&keys), chosen ? chosen : "its first subgraph");
    return true;
}

bool tflite_name_ports(Scope *scope) {
    Importer *importer = scope->importer;
    for (int field = SIGNATURE_INPUTS; field <= SIGNATURE_OUTPUTS; field++) {
        FlatVector ports = flat_tables(importer->signature, field);
        for (size_t i = 0; i < ports.count; i++) {
            FlatTable port = flat_table_item(ports, i);
            Binding *binding = tflite_binding(scope, flat_integer(port, PORT_TENSOR, 4, 0));
            const char *name =
                binding ? tflite_text(importer, flat_vector(port, PORT_NAME, 1)) : NULL;
            if (!name)
                return false;
            if (*name && field == SIGNATURE_INPUTS)
                binding->input_alias = name;
            else if (*name)
                LIST_PUSH(importer->context, binding->output_aliases, name);
        }
    }
    return true;
}
