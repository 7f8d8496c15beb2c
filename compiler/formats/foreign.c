/* Refuses the tensors of types that ingot lacks, once --keep has had its chance to cut them off. */
#include <string.h>

#include "formats/budget.h"
#include "formats/reading.h"

static void remove_input(Graph *graph, const Tensor *input) {
    size_t kept = 0;
    FOR_EACH (index, graph->inputs)
        if (graph->inputs.items[index] != input)
            graph->inputs.items[kept++] = graph->inputs.items[index];
    graph->inputs.count = kept;
}

static const char *way_around(const Foreign *foreign) {
    if (foreign->tensor->kind != TENSOR_INPUT)
        return "; if it only serves the model's ending, --keep can stop before that";
    return strstr(foreign->what, "string")
               ? "; encode this column or text as integers before the model, and export it again"
               : "";
}

bool refuse_foreign(Graph *graph, const ForeignList *foreign, const ModelChoices *choices) {
    Budget budget = budget_start(graph->context);
    for (size_t index = 0; index < foreign->count && budget_remains(&budget); index++) {
        const Foreign *item = &foreign->items[index];
        const Tensor *tensor = item->tensor;
        const Node *user = tensor->uses.count ? tensor->uses.items[0].node : NULL;
        const char *text = format_string(graph->context, "\"%s\" is %s, which is not supported%s",
                                         tensor->name, item->what, way_around(item));
        if (user && user != user->graph->exit)
            report_node(user, "unsupported-type", "%s", text);
        else if (!user && choices->keep.count)
            remove_input(graph, tensor);
        else if (user || tensor->kind == TENSOR_INPUT)
            report_error(graph->context, tensor->location, "unsupported-type", "%s", text);
    }
    return !budget_has_errors(&budget);
}
