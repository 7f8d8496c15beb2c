/* Joins tensors into buffers: aliases, steps done in place, parts made inside their Concat, and
 * values made where a copy would have put them.
 *
 * A backward walk finds how long each value is needed, its aliases included. A forward walk then
 * joins buffers, and overwrites one only when no later move reads any of it. */
#include <string.h>

#include "ir/primitive.h"
#include "passes/planner.h"

static Slot *slot_of(const Planner *planner, const Tensor *tensor) {
    return &planner->slots[tensor->id];
}

static size_t later(size_t a, size_t b) {
    return a > b ? a : b;
}

/* Halves the path as it goes, since chains of aliases are as long as the graph. */
Slot *buffer_of(const Planner *planner, const Tensor *tensor) {
    Slot *own = slot_of(planner, tensor);
    while (own->parent && own->parent->parent) {
        for (Slot *slot = own; slot->parent && slot->parent->parent; slot = slot->parent) {
            const Slot *parent = slot->parent;
            slot->offset += parent->offset;
            slot->row_stride = parent->row_stride ? parent->row_stride : slot->row_stride;
            slot->parent = parent->parent;
        }
    }
    return own->parent ? own->parent : own;
}

const char *row_stride_parameter(const Node *node, size_t operand) {
    const Attribute *names = node_attribute(node, "row_strides");
    if (!names || operand >= names->count || strcmp(names->strings[operand], "-") == 0)
        return NULL;
    return names->strings[operand];
}

static int64_t row_count(const Tensor *tensor) {
    return shape_span_size(&tensor->shape, 0, tensor->shape.rank - 1);
}

/* Finds where a View's rows start, if it takes the same adjacent columns from every row. */
static bool takes_columns(const Node *node, size_t *offset) {
    const Tensor *from = node->inputs.items[0], *to = node->outputs.items[0];
    const View view = node_view(node), dense = view_dense(&from->shape);
    if (from->shape.rank != to->shape.rank || view.offset < 0 ||
        size_varies(tensor_row_length(from)) || size_varies(tensor_row_length(to)) ||
        view.offset + tensor_row_length(to) > tensor_row_length(from))
        return false;
    for (int axis = 0; axis < to->shape.rank; axis++)
        if ((size_high(view.shape.dims[axis]) > 1 && view.strides[axis] != dense.strides[axis]) ||
            (axis + 1 < to->shape.rank && to->shape.dims[axis] != from->shape.dims[axis]))
            return false;
    *offset = (size_t)view.offset * type_bytes(to->type);
    return true;
}

static void alias_columns(const Planner *planner, Move *move) {
    const Node *node = move->step.node;
    if (move->step.kind != STEP_WORKLOAD || node->primitive != PRIMITIVE_VIEW || move->needless ||
        move->reads.count == 0 || slot_of(planner, node->outputs.items[0])->rigid ||
        !takes_columns(node, &move->offset))
        return;
    move->step = (Step){STEP_COPY, .from = node->inputs.items[0], .to = node->outputs.items[0]};
    move->role = COPY_ALIAS;
    move->row_stride = tensor_row_length(move->step.from);
}

static void mark_rigid_load(const Planner *planner, Access load, const Shape *shape) {
    if (load.tensor &&
        !access_spread_rows(&load, shape, size_add(tensor_row_length(load.tensor), 1)))
        slot_of(planner, load.tensor)->rigid = true;
}

/* Of a Concat or a Pad, which may read through Views. */
static void mark_rigid_parts(const Planner *planner, const Node *node) {
    FOR_EACH (i, node->inputs) {
        const Tensor *part = node->inputs.items[i];
        if (!is_read_through(planner, part))
            continue;
        const View view = node_view(part->producer);
        mark_rigid_load(planner, view_access(part->producer->inputs.items[0], &view), &view.shape);
    }
}

/* Nests are large, so each is read when it is needed, and none is kept. */
static void mark_rigid_loads(const Planner *planner, const Node *node) {
    Context *temporary = context_create_child(planner->context);
    const Nest nest = node_nest(temporary, node);
    FOR_EACH (i, nest.values)
        mark_rigid_load(planner, nest.values.items[i].load, &nest.shape);
    context_destroy(temporary);
}

static void mark_rigid(const Planner *planner, const Move *move) {
    const Node *node = move->step.node;
    if (move->step.kind != STEP_WORKLOAD) {
        FOR_EACH (i, move->reads)
            slot_of(planner, move->reads.items[i])->rigid = true;
        FOR_EACH (i, move->writes)
            slot_of(planner, move->writes.items[i])->rigid = true;
    } else if (node_is_nest(node)) {
        mark_rigid_loads(planner, node);
    } else if (node->primitive == PRIMITIVE_CONCAT || node->primitive == PRIMITIVE_PAD) {
        mark_rigid_parts(planner, node);
    } else {
        FOR_EACH (i, node->inputs)
            if (node->inputs.items[i] && !row_stride_parameter(node, i))
                slot_of(planner, node->inputs.items[i])->rigid = true;
        FOR_EACH (i, node->outputs)
            if (!row_stride_parameter(node, node->inputs.count + i))
                slot_of(planner, node->outputs.items[i])->rigid = true;
    }
}

static void find_lifetime(const Planner *planner, Move *move, size_t time) {
    alias_columns(planner, move);
    FOR_EACH (i, move->reads) {
        Slot *slot = slot_of(planner, move->reads.items[i]);
        slot->tensor = move->reads.items[i];
        slot->last = later(slot->last, time);
    }
    FOR_EACH (i, move->writes) {
        Slot *slot = slot_of(planner, move->writes.items[i]);
        slot->tensor = move->writes.items[i];
        slot->first = time;
        slot->last = later(slot->last, time);
    }
    if (move->step.kind != STEP_COPY || move->role != COPY_ALIAS) {
        mark_rigid(planner, move);
        return;
    }
    Slot *from = slot_of(planner, move->step.from), *to = slot_of(planner, move->step.to);
    const bool same_rows =
        move->row_stride || (shape_size(&from->tensor->shape) == shape_size(&to->tensor->shape) &&
                             tensor_row_length(from->tensor) == tensor_row_length(to->tensor));
    from->last = later(from->last, to->last);
    from->rigid |= to->rigid || !same_rows;
}

/* Puts a whole buffer at the place of the tensor `host`. */
static void attach(const Planner *planner, Slot *guest, const Tensor *host, size_t offset,
                   int64_t row_stride) {
    Slot *root = buffer_of(planner, host);
    guest->parent = slot_of(planner, host);
    guest->offset = offset;
    guest->row_stride = row_stride;
    root->first = guest->first < root->first ? guest->first : root->first;
    root->last = later(root->last, guest->last);
    root->rows = root->rows == guest->rows ? root->rows : 0;
    root->has_port |= guest->has_port;
    root->mixed_types |= guest->mixed_types || guest->tensor->type != root->tensor->type;
}

static bool fills_buffer(const Planner *planner, const Tensor *tensor) {
    const Slot *buffer = buffer_of(planner, tensor);
    return tensor_real_bytes(tensor) ==
           tensor_real_bytes(buffer->grown ? buffer->grown : buffer->tensor);
}

static bool same_place(const Planner *planner, const Tensor *a, const Tensor *b) {
    return buffer_of(planner, a) == buffer_of(planner, b) &&
           (tensor_real_bytes(a) == tensor_real_bytes(b) ||
            (b->kind == TENSOR_STATE && shape_varies(&b->shape) && fills_buffer(planner, a))) &&
           slot_of(planner, a)->offset == slot_of(planner, b)->offset &&
           slot_of(planner, a)->row_stride == slot_of(planner, b)->row_stride;
}

static bool can_overwrite(const Planner *planner, const Tensor *tensor, size_t time) {
    const Slot *buffer = buffer_of(planner, tensor);
    return (!buffer->pinned || buffer->placement.region == REGION_STATE) && buffer->last <= time &&
           !tensor_is_constant(tensor) && fills_buffer(planner, tensor);
}

static bool can_relocate(const Planner *planner, const Tensor *tensor) {
    const Slot *buffer = buffer_of(planner, tensor);
    return !buffer->pinned && !buffer->holds && !tensor_is_constant(tensor) &&
           fills_buffer(planner, tensor);
}

/* Each element of the tensor's buffer must be read only in the step that overwrites it. */
static bool nest_can_overwrite(const Planner *planner, const Node *node, const Tensor *tensor) {
    Context *temporary = context_create_child(planner->context);
    const Nest nest = node_nest(temporary, node);
    const Type stored = nest.store.tensor->type;
    const bool suits = buffer_of(planner, tensor)->pinned
                           ? tensor->type == stored
                           : type_bytes(tensor->type) == type_bytes(stored);
    bool can = !nest.reduction && suits &&
               shape_size(&tensor->shape) == shape_size(&nest.store.tensor->shape);
    for (size_t i = 0; can && i < nest.values.count; i++) {
        const Access *load = &nest.values.items[i].load;
        can = !load->tensor || buffer_of(planner, load->tensor) != buffer_of(planner, tensor) ||
              (load->tensor == tensor && access_equal(load, &nest.store, &nest.shape));
    }
    context_destroy(temporary);
    return can;
}

static bool offers_input(const Node *node, size_t index) {
    size_t count = 0;
    const int64_t *offered = node_integers(node, "in_place", &count);
    for (size_t i = 0; i < count; i++)
        if (offered[i] == (int64_t)index)
            return true;
    return index == 0 &&
           (node->primitive == PRIMITIVE_SCATTER || node->primitive == PRIMITIVE_PREFIX);
}

static bool node_can_overwrite(const Planner *planner, const Node *node, const Tensor *tensor) {
    FOR_EACH (i, node->inputs) {
        const Tensor *input = node->inputs.items[i];
        if (input && buffer_of(planner, input) == buffer_of(planner, tensor) &&
            !(input == tensor && offers_input(node, i)))
            return false;
    }
    return size_at_most(tensor_real_bytes(node->outputs.items[0]), tensor_real_bytes(tensor));
}

static void work_in_place(const Planner *planner, const Move *move, size_t time) {
    const Node *node = move->step.node;
    const bool is_nest = node_is_nest(node);
    FOR_EACH (i, node->inputs) {
        const Tensor *input = node->inputs.items[i], *output = node->outputs.items[0];
        if (!input || !(is_nest || offers_input(node, i)) || !can_overwrite(planner, input, time))
            continue;
        if (is_nest ? nest_can_overwrite(planner, node, input)
                    : node_can_overwrite(planner, node, input)) {
            attach(planner, slot_of(planner, output), input, 0, 0);
            return;
        }
    }
}

/* A Concat that adds to the end of a state, and is no larger than its next value, is made there.
 * The old elements stay as they are, so those who still read them are not disturbed. */
static bool grows_state(const Planner *planner, const Node *node) {
    const Tensor *state = node->inputs.items[0], *whole = node->outputs.items[0];
    if (state->kind != TENSOR_STATE || !shape_varies(&state->shape) ||
        node_integer(node, "axis", 0) != 0 || slot_of(planner, state)->grown)
        return false;
    FOR_EACH (i, planner->graph->outputs)
        if (planner->graph->outputs.items[i].state == state &&
            tensors_alike(graph_output(planner->graph, i), whole)) {
            attach(planner, slot_of(planner, whole), state, 0, 0);
            slot_of(planner, state)->grown = whole;
            return true;
        }
    return false;
}

static void gather_parts(const Planner *planner, Move *move) {
    const Node *node = move->step.node;
    const Tensor *whole = node->outputs.items[0];
    const int axis = (int)node_integer(node, "axis", 0);
    const bool adjacent = shape_span_size(&whole->shape, 0, axis) == 1;
    const bool columns =
        !adjacent && axis == whole->shape.rank - 1 && !size_varies(tensor_row_length(whole));
    const bool grows = grows_state(planner, node);
    Size offset = 0;
    move->parts_in_place = NEW_ARRAY(planner->graph->context, bool, node->inputs.count);
    move->needless = true;
    FOR_EACH (i, node->inputs) {
        const Tensor *part = node->inputs.items[i];
        if (tensor_count(part) == 0)
            continue;
        Slot *buffer = buffer_of(planner, part);
        move->parts_in_place[i] = !size_varies(offset) && !is_read_through(planner, part) &&
                                  can_relocate(planner, part) &&
                                  buffer != buffer_of(planner, whole) &&
                                  (adjacent || (columns && buffer->rows == row_count(whole)));
        if (move->parts_in_place[i])
            attach(planner, buffer, whole, (size_t)offset, columns ? tensor_row_length(whole) : 0);
        move->parts_in_place[i] |= grows && i == 0;
        move->needless &= move->parts_in_place[i];
        offset =
            size_add(offset, size_multiply(shape_span_size(&part->shape, axis, part->shape.rank),
                                           (Size)type_bytes(part->type)));
    }
}

static void deliver(const Planner *planner, Move *move) {
    const Tensor *from = move->step.from, *to = move->step.to;
    size_t since = move->since;
    if (move->home) {
        since = later(since, buffer_of(planner, move->home)->last);
        attach(planner, slot_of(planner, to), move->home, 0, 0);
    }
    Slot *value = buffer_of(planner, from), *place = buffer_of(planner, to);
    move->needless = same_place(planner, from, to);
    /* A caller's buffer holds only values of its own type. */
    if (value != place && can_relocate(planner, from) && value->first > since &&
        !(place->pinned && (value->mixed_types || value->has_port))) {
        attach(planner, value, to, 0, 0);
        move->needless = true;
    }
}

static void avoid_copy(const Planner *planner, Move *move, size_t time) {
    const Tensor *from = move->step.from, *to = move->step.to;
    const Slot *value = buffer_of(planner, from);
    if (move->role == COPY_DELIVER) {
        deliver(planner, move);
        return;
    }
    if (move->role == COPY_START)
        move->needless = can_overwrite(planner, from, time);
    else
        move->needless =
            move->role == COPY_ALIAS || !value->holds || same_place(planner, from, move->home);
    if (move->needless)
        attach(planner, slot_of(planner, to), from, move->offset, move->row_stride);
}

static void hold(const Planner *planner, Tensor *const *tensors, size_t count, int change) {
    for (size_t i = 0; i < count; i++)
        buffer_of(planner, tensors[i])->holds += change;
}

static void hold_through_rows(const Planner *planner, const Move *move) {
    const int change = (move->step.action == ROWS_HOLD) - (move->step.action == ROWS_CLOSE);
    hold(planner, move->reads.items, move->reads.count, change);
    hold(planner, move->writes.items, move->writes.count, change);
}

static void share_move(const Planner *planner, Move *move, size_t time) {
    const Node *node = move->step.node;
    const StepKind kind = move->step.kind;
    if (kind == STEP_COPY)
        avoid_copy(planner, move, time);
    else if (kind == STEP_ROWS)
        hold_through_rows(planner, move);
    else if (kind == STEP_IF || kind == STEP_END_IF)
        hold(planner, node->outputs.items, node->outputs.count, kind == STEP_IF ? 1 : -1);
    else if (kind == STEP_LOOP || kind == STEP_END_LOOP)
        hold(planner, node_graph(node, "body")->inputs.items + 1, loop_carried_count(node),
             kind == STEP_LOOP ? 1 : -1);
    else if (kind == STEP_WORKLOAD && node->primitive == PRIMITIVE_CONCAT)
        gather_parts(planner, move);
    else if (kind == STEP_WORKLOAD && !move->needless)
        work_in_place(planner, move, time);
}

void share_storage(Planner *planner) {
    for (size_t time = planner->moves.count; time > 0; time--)
        find_lifetime(planner, &planner->moves.items[time - 1], time);
    for (size_t id = 0; id < planner->graph->model->tensor_count; id++) {
        Slot *slot = &planner->slots[id];
        if (!slot->tensor)
            continue;
        slot->rigid |= size_varies(tensor_row_length(slot->tensor));
        slot->rows = slot->rigid || slot->tensor->shape.rank == 0 ? 0 : row_count(slot->tensor);
        if (tensor_is_constant(slot->tensor)) {
            slot->pinned = true;
            slot->placement.region = REGION_WEIGHTS;
        }
    }
    FOR_EACH (i, planner->moves)
        share_move(planner, &planner->moves.items[i], i + 1);
}
