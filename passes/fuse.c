/* Joins Maps, the Views and Reshapes between them, and a final Reduce into loop nests.
 *
 *     Reduce(mul(View(a), exp(View(b))))    becomes    Fused(a, b)
 *
 * The walk goes from the graph's end. A Map joins a nest if all its readers are in that nest and
 * read it in the same way, so nothing is computed twice. In a body, every input passes through one
 * View to the nest's shape, and every Map has that shape. Equal nests share one body, which no
 * later pass may change. */
#include <string.h>

#include "ir/nest.h"
#include "ir/primitive.h"
#include "passes/key.h"
#include "passes/nodes.h"
#include "passes/replace.h"

/* Bounds on a function's size, and on the work for each operand. */
enum { MOST_MAPS = 24, MOST_VIEWS_IN_A_ROW = 6 };

typedef struct {
    Tensor *tensor;
    View view;
} Read;

typedef struct {
    Node *node;
    Read *operands;
} Member;

typedef struct {
    LIST(Member) members; /* the root first */
    NodeList views;       /* those that it reads through */
    bool has_costly, has_unvectorised;
} Group;

typedef struct {
    Group *reader; /* NULL if no nest reads it */
    const View *view;
    bool in_memory;
    Tensor *inside; /* what stands for it in the body of the nest that computes it */
} Demand;

typedef struct {
    Context *context;
    const Options *options;
    Table bodies; /* by key */
    Demand *demands;
    LIST(Group *) groups;
} Fuser;

static bool same_view(const View *a, const View *b) {
    Access first = view_access(NULL, a), second = view_access(NULL, b);
    return access_equal(&first, &second, &a->shape);
}

/* Fails where the nest would need more axes. */
static bool compose(const View *outer, const View *inner, View *result) {
    View composed = *outer;
    if (view_is_contiguous(inner))
        composed.offset = size_add(composed.offset, inner->offset);
    else if (!view_compose(outer, inner, &composed) || !shape_equal(&composed.shape, &outer->shape))
        return false;
    *result = composed;
    return true;
}

static void look_through_views(Fuser *fuser, Group *group, Read *read) {
    for (int depth = 0; depth < MOST_VIEWS_IN_A_ROW && read->tensor->producer; depth++) {
        Node *producer = read->tensor->producer;
        if (producer->primitive == PRIMITIVE_VIEW) {
            View inner = node_view(producer);
            if (!compose(&read->view, &inner, &read->view))
                return;
        } else if (producer->primitive != PRIMITIVE_RESHAPE) {
            return;
        }
        LIST_PUSH(fuser->context, group->views, producer);
        read->tensor = producer->inputs.items[0];
    }
}

static bool is_costly(const Node *node) {
    const ScalarOperation *operation = scalar_operation_named(node_head(node));
    return operation && operation->costly && node->outputs.items[0]->type == TYPE_FLOAT32;
}

/* One such step makes a whole nest scalar, which only a cheap one can afford. */
static bool is_unvectorised(const Node *node) {
    Type from = node->inputs.items[node->inputs.count - 1]->type, to = node->outputs.items[0]->type;
    return !(from == TYPE_FLOAT32 && (to == TYPE_FLOAT32 || to == TYPE_BOOL));
}

/* `view` takes the nest's indices to the node's own. */
static bool try_join(Fuser *fuser, Group *group, Node *node, const View *view) {
    const bool costly = is_costly(node);
    const bool unvectorised = node->primitive != PRIMITIVE_VIEW && is_unvectorised(node);
    if ((costly && group->has_unvectorised) || (unvectorised && group->has_costly))
        return false;
    const Member member = {node, NEW_ARRAY(fuser->context, Read, node->inputs.count)};
    FOR_EACH (i, node->inputs) {
        Tensor *operand = node->inputs.items[i];
        View inner = view_dense(&operand->shape);
        if (node->primitive == PRIMITIVE_VIEW) {
            inner = node_view(node);
        } else if (node->primitive == PRIMITIVE_MAP) {
            inner.shape = node->outputs.items[0]->shape;
            shape_broadcast_strides(&operand->shape, &inner.shape, inner.strides);
        }
        member.operands[i] = (Read){operand, inner};
        if (view && !compose(view, &inner, &member.operands[i].view))
            return false;
    }
    FOR_EACH (i, node->inputs) {
        Read *read = &member.operands[i];
        look_through_views(fuser, group, read);
        Demand *demand = &fuser->demands[read->tensor->id];
        if (demand->reader)
            demand->in_memory |= demand->reader != group || !same_view(demand->view, &read->view);
        else
            demand->view = &read->view;
        demand->reader = group;
    }
    group->has_costly |= costly;
    group->has_unvectorised |= unvectorised;
    LIST_PUSH(fuser->context, group->members, member);
    return true;
}

static bool can_root_nest(const Node *node) {
    if (!node_is_nest(node) || node->primitive == PRIMITIVE_FUSED)
        return false;
    if (tensor_count(node->outputs.items[0]) == 0 || tensor_count(node->inputs.items[0]) == 0)
        return false;
    /* In the body, operands of any type take the nest's shape, and must stay within the limit. */
    const Tensor *whole =
        (node->primitive == PRIMITIVE_REDUCE ? node->inputs : node->outputs).items[0];
    if (!shape_has_room(&whole->shape, TYPE_INT64))
        return false;
    if (node->primitive != PRIMITIVE_VIEW)
        return true;
    View view = node_view(node);
    return !view_is_contiguous(&view);
}

static void keep_inputs_in_memory(Fuser *fuser, const Node *node) {
    FOR_EACH (i, node->inputs)
        if (node->inputs.items[i])
            fuser->demands[node->inputs.items[i]->id].in_memory = true;
}

static void visit(Fuser *fuser, Node *node) {
    if (node_is_nest(node) || node->primitive == PRIMITIVE_RESHAPE) {
        const Tensor *result = node->outputs.items[0];
        const Demand *demand = &fuser->demands[result->id];
        if (!demand->in_memory && !demand->reader)
            return;
        if (node->primitive == PRIMITIVE_MAP && !demand->in_memory &&
            demand->reader->members.count < MOST_MAPS &&
            shape_count(&demand->view->shape) <= shape_count(&result->shape) &&
            try_join(fuser, demand->reader, node, demand->view))
            return;
    }
    if (!can_root_nest(node)) {
        keep_inputs_in_memory(fuser, node);
        return;
    }
    Group *group = NEW(fuser->context, Group);
    try_join(fuser, group, node, NULL);
    LIST_PUSH(fuser->context, fuser->groups, group);
}

static Tensor *body_input(Node *fused, Graph *body, Tensor *tensor) {
    FOR_EACH (i, body->inputs)
        if (fused->inputs.items[i] == tensor)
            return body->inputs.items[i];
    if (fused->inputs.count == body->inputs.count)
        node_add_input(fused, tensor);
    return graph_add_input_like(body, tensor);
}

static Tensor *body_operand(const Fuser *fuser, Node *fused, Graph *body, const Read *read) {
    Tensor *inside = fuser->demands[read->tensor->id].inside;
    if (inside)
        return inside;
    Tensor *input = body_input(fused, body, read->tensor);
    FOR_EACH (i, input->uses) {
        View earlier = node_view(input->uses.items[i].node);
        if (same_view(&earlier, &read->view))
            return input->uses.items[i].node->outputs.items[0];
    }
    return place_view((Place){.graph = body}, input, &read->view);
}

static Tensor *copy_member(const Fuser *fuser, Node *fused, Graph *body, const Member *member) {
    const Node *node = member->node;
    if (node->primitive == PRIMITIVE_VIEW)
        return body_operand(fuser, fused, body, &member->operands[0]);
    Node *copy = primitive_create(body, node->primitive);
    FOR_EACH (i, node->inputs)
        node_add_input(copy, body_operand(fuser, fused, body, &member->operands[i]));
    FOR_EACH (i, node->attributes)
        node_set_attribute(copy, node->attributes.items[i]);
    return place_node((Place){.graph = body}, copy);
}

/* Also gives the node the inputs that it lacks. */
static Graph *fill_body(const Fuser *fuser, const Group *group, Node *fused, Graph *body) {
    Tensor *result = NULL;
    for (size_t i = group->members.count; i-- > 0;) {
        const Member *member = &group->members.items[i];
        result = copy_member(fuser, fused, body, member);
        fuser->demands[member->node->outputs.items[0]->id].inside = result;
    }
    FOR_EACH (i, group->members)
        fuser->demands[group->members.items[i].node->outputs.items[0]->id].inside = NULL;
    graph_add_output(body, result, (Output){0});
    return body;
}

/* A draft in a model of its own shows whether there is such a body already. */
static Graph *shared_body(Fuser *fuser, const Group *group, Node *fused) {
    Context *temporary = context_create_child(fuser->context);
    Key key = {fuser->options, {.context = temporary}};
    key_of_body(&key, fill_body(fuser, group, fused, graph_create(temporary, "draft")));
    void **body = table_slot(fuser->context, &fuser->bodies, key.text.bytes, key.text.length);
    context_destroy(temporary);
    if (!*body)
        *body = fill_body(fuser, group, fused, graph_create_beside(fused->graph, "nest"));
    return *body;
}

static void build_nest(Fuser *fuser, const Group *group) {
    Node *root = group->members.items[0].node;
    Node *fused = primitive_create(root->graph, PRIMITIVE_FUSED);
    fused->location = root->location;
    FOR_EACH (i, group->views)
        node_inherit_sources(fused, group->views.items[i]);
    for (size_t i = group->members.count; i-- > 0;)
        node_inherit_sources(fused, group->members.items[i].node);
    node_set_graph(fused, "body", shared_body(fuser, group, fused));
    succeed_tensor(root->outputs.items[0], place_node((Place){root->graph, root, NULL}, fused));
    node_remove_if_dead(root);
}

static void fuse_graph(Fuser *fuser, Graph *graph) {
    keep_inputs_in_memory(fuser, graph->exit);
    for (Node *node = graph->last; node; node = node->previous) {
        visit(fuser, node);
        FOR_EACH_SUBGRAPH (body, node)
            fuse_graph(fuser, body);
    }
}

bool pass_fuse(Compilation *compilation, const char *argument) {
    (void)argument;
    Fuser fuser = {context_create_child(compilation->context), .options = compilation->options};
    fuser.demands = NEW_ARRAY(fuser.context, Demand, compilation->graph->model->tensor_count);
    fuse_graph(&fuser, compilation->graph);
    /* Readers first, so that replacing a root's result finds them among its uses. */
    FOR_EACH (i, fuser.groups) {
        const Group *group = fuser.groups.items[i];
        if (group->members.count + group->views.count > 1)
            build_nest(&fuser, group);
    }
    context_destroy(fuser.context);
    return true;
}
