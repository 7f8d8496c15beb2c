#include "passes/assumptions.h"

#include <inttypes.h>
#include <string.h>

#include "ir/table.h"
#include "ir/text.h"
#include "passes/dimensions.h"

static bool is_pinned(const Options *options, const Tensor *input) {
    const char *name = dimension_name(input, 0);
    return find_pin(options, input->name) || (name && find_dimension(options, name));
}

TensorList inputs_with_open_batch(const Compilation *compilation) {
    TensorList open = {0};
    FOR_EACH (i, compilation->source->inputs) {
        Tensor *input = compilation->source->inputs.items[i];
        if (input->shape.rank > 0 && input->shape.dims[0] < 0 &&
            !is_pinned(compilation->options, input))
            LIST_PUSH(compilation->context, open, input);
    }
    return open;
}

/* One of the inputs that was taken as 1 and that the node depends on, or NULL. */
static const Tensor *input_behind(Context *context, const TensorList *inputs, const Node *node) {
    Table seen = {0};
    LIST(const Node *) pending = {0};
    LIST_PUSH(context, pending, node);
    while (pending.count) {
        node = pending.items[--pending.count];
        FOR_EACH (i, node->inputs) {
            Tensor *operand = node->inputs.items[i];
            if (!operand || table_find_pointer(&seen, operand))
                continue;
            *table_pointer_slot(context, &seen, operand) = operand;
            if (operand->producer)
                LIST_PUSH(context, pending, operand->producer);
        }
    }
    FOR_EACH (i, *inputs)
        if (table_find_pointer(&seen, inputs->items[i]) && inputs->items[i]->shape.dims[0] == 1)
            return inputs->items[i];
    return NULL;
}

static const char *advice_for(Context *context, const Tensor *input) {
    Text text = {.context = context};
    text_print(&text, "; the leading dimension of input \"%s\" was taken as 1, and ", input->name);
    if (dimension_name(input, 0))
        text_print(&text, "--dim %s=SIZE or ", dimension_name(input, 0));
    text_print(&text, "--shape %s=SIZE", input->name);
    for (int axis = 1; axis < input->shape.rank; axis++)
        text_print(&text, "x%" PRId64, size_high(input->shape.dims[axis]));
    text_print(&text, " sets it");
    return text_string(&text);
}

static bool may_come_from_shapes(const Diagnostic *diagnostic) {
    static const char *const others[] = {"unknown-operator", "needs-constant", "limit",
                                         "ranged-size"};
    for (size_t i = 0; diagnostic->rule && i < COUNT_OF(others); i++)
        if (strcmp(diagnostic->rule, others[i]) == 0)
            return false;
    return diagnostic->severity == SEVERITY_ERROR && diagnostic->fault == FAULT_MODEL;
}

void blame_open_batch(const TensorList *inputs, const Node *node, size_t first) {
    Context *root = context_root(node->graph->context);
    Diagnostics *diagnostics = context_diagnostics(root);
    while (first < diagnostics->list.count &&
           !may_come_from_shapes(&diagnostics->list.items[first]))
        first++;
    if (first == diagnostics->list.count || inputs->count == 0)
        return;
    Context *temporary = context_create_child(node->graph->context);
    const Tensor *input = input_behind(temporary, inputs, node);
    Diagnostic *error = &diagnostics->list.items[first];
    if (input)
        error->text = format_string(root, "%s%s", error->text, advice_for(temporary, input));
    context_destroy(temporary);
}
