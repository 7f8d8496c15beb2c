/* The natives under `g`: they add primitives, constants and subgraphs at the innermost builder. */
#include <string.h>

#include "ir/element.h"
#include "ir/limits.h"
#include "ir/measure.h"
#include "ir/primitive.h"
#include "ir/ranged.h"
#include "ir/view.h"
#include "reference/fold_sizes.h"
#include "script/binding.h"

/* Lowering makes several primitives of one operator, and unrolls some loops. */
enum { MOST_BUILT_NODES = 8 * LIMIT_NODES };

static const Builder *need_builder(Script *script, lua_State *lua) {
    if (!script->builder)
        luaL_error(lua, "nodes can be built only in `lower` and `replace`");
    return script->builder;
}

static bool is_reachable(const Builder *builder, const Tensor *tensor) {
    if (tensor_is_constant(tensor))
        return tensor->data || tensor->container;
    if (tensor->producer && (tensor->producer->removed || !tensor->producer->primitive))
        return false;
    while (builder && builder->graph != tensor->graph)
        builder = builder->outer;
    return builder != NULL;
}

static Tensor *check_operand(Script *script, lua_State *lua, int index) {
    const Builder *builder = need_builder(script, lua);
    Tensor *tensor = tensor_resolved(check_tensor(lua, index));
    if (!is_reachable(builder, tensor))
        luaL_error(lua, "a tensor of another graph, or one that is gone, cannot be used here");
    return tensor;
}

static const Tensor *check_constant(Script *script, lua_State *lua, int index) {
    const Tensor *tensor = check_operand(script, lua, index);
    luaL_argcheck(lua, tensor_is_constant(tensor) && tensor->data, index, "not a constant");
    return tensor;
}

TensorList check_operands(Script *script, lua_State *lua, int index) {
    TensorList operands = {0};
    index = lua_absindex(lua, index);
    luaL_checktype(lua, index, LUA_TTABLE);
    for (size_t i = 0, count = lua_rawlen(lua, index); i < count; i++) {
        lua_rawgeti(lua, index, (lua_Integer)i + 1);
        Tensor *operand = lua_toboolean(lua, -1) ? check_operand(script, lua, -1) : NULL;
        LIST_PUSH(script->context, operands, operand);
        lua_pop(lua, 1);
    }
    return operands;
}

static TensorList check_present_operands(Script *script, lua_State *lua, int index) {
    TensorList operands = check_operands(script, lua, index);
    FOR_EACH (i, operands)
        if (!operands.items[i])
            luaL_error(lua, "tensor %d of a list is missing", (int)i + 1);
    return operands;
}

/* From a list of tensors, or of tables with the same two fields. */
static TensorList check_declarations(lua_State *lua, int index, Graph *graph) {
    TensorList tensors = {0};
    luaL_checktype(lua, index, LUA_TTABLE);
    for (size_t i = 0, count = lua_rawlen(lua, index); i < count; i++) {
        Tensor *tensor = tensor_create(graph, NULL);
        lua_rawgeti(lua, index, (lua_Integer)i + 1);
        lua_getfield(lua, -1, "type");
        tensor->type = check_type(lua, -1);
        lua_getfield(lua, -2, "shape");
        tensor->shape = check_shape(lua, lua_gettop(lua), tensor->type);
        lua_pop(lua, 3);
        LIST_PUSH(graph->context, tensors, tensor);
    }
    return tensors;
}

static void add_attributes(lua_State *lua, Node *node, AttributeList attributes) {
    Node template = {.attributes = attributes, .graph = node->graph};
    bool taken = false;
    FOR_EACH_SUBGRAPH (body, &template) {
        if (body->exit->removed || body->model != node->graph->model ||
            (body->owner && !body->owner->primitive) || (!body->owner && !body->live))
            luaL_error(lua, "that graph cannot be a node's body");
        taken |= body->owner != NULL;
    }
    if (taken)
        node_copy_attributes(node, &template);
    else
        node->attributes = attributes;
    FOR_EACH_SUBGRAPH (body, node)
        body->owner = node;
}

static int push_results(lua_State *lua, Tensor *const *results, size_t count) {
    luaL_checkstack(lua, (int)count, "too many outputs");
    for (size_t i = 0; i < count; i++)
        push_tensor(lua, results[i]);
    return (int)count;
}

/* A constant if none of them varies, and otherwise the result of a Sizes node. */
static Tensor *tensor_of_sizes(const Builder *builder, const Tensor *like, const Size *sizes) {
    void *data = allocate(builder->graph->context, tensor_bytes(like) + 1, 1);
    for (size_t i = 0; i < tensor_count(like); i++) {
        if (size_varies(sizes[i])) {
            Node *node = sizes_node(builder->graph, like->type, &like->shape, sizes);
            node_inherit_sources(node, builder->origin);
            graph_insert(builder->graph, node, builder->position);
            return node->outputs.items[0];
        }
        element_set_integer(like->type, data, i, sizes[i]);
    }
    return constant_create(builder->graph, like->type, &like->shape, data);
}

static int finish_node(Script *script, lua_State *lua, Node *node) {
    const Builder *builder = script->builder;
    node_close_subgraphs(node);
    const char *wrong = node->id > MOST_BUILT_NODES ? "the model grows past the limit of nodes"
                                                    : primitive_infer(node);
    Tensor **folded = wrong ? NULL : fold_node(&script->folder, node);
    const Size *sizes = wrong || folded ? NULL : fold_sizes(node);
    Tensor *known = sizes ? tensor_of_sizes(builder, node->outputs.items[0], sizes) : NULL;
    folded = known ? &known : folded;
    if (wrong || folded)
        node_discard(node);
    if (wrong)
        return raise_refusal(lua, NULL, wrong);
    if (!folded) {
        node_inherit_sources(node, builder->origin);
        graph_insert(builder->graph, node, builder->position);
    }
    return push_results(lua, folded ? folded : node->outputs.items, node->outputs.count);
}

/* primitive(op, inputs, attributes, a Call's outputs) gives the outputs. */
static int primitive(Script *script, lua_State *lua) {
    Graph *graph = need_builder(script, lua)->graph;
    Primitive kind = primitive_named(luaL_checkstring(lua, 1));
    luaL_argcheck(lua, kind != PRIMITIVE_NONE && kind != PRIMITIVE_MEASURE, 1, "no such primitive");
    TensorList inputs = check_operands(script, lua, 2);
    AttributeList attributes = check_attributes(graph->context, lua, 3);
    TensorList outputs =
        kind == PRIMITIVE_CALL ? check_declarations(lua, 4, graph) : (TensorList){0};
    while (kind != PRIMITIVE_CALL && kind != PRIMITIVE_LOOP && inputs.count &&
           !inputs.items[inputs.count - 1])
        inputs.count--;
    Node *node = primitive_create(graph, kind);
    add_attributes(lua, node, attributes);
    node->inputs = (TensorList){inputs.items, 0, inputs.capacity};
    FOR_EACH (i, inputs)
        node_add_input(node, inputs.items[i]);
    FOR_EACH (i, outputs)
        node_add_output(node, outputs.items[i]);
    return finish_node(script, lua, node);
}

/* constant(type, shape, values) takes a list, or one number for all. */
static int constant(Script *script, lua_State *lua) {
    Graph *graph = need_builder(script, lua)->graph;
    Type type = check_type(lua, 1);
    Shape shape = check_shape(lua, 2, type);
    luaL_argcheck(lua, !shape_varies(&shape), 2, "a constant cannot vary in size");
    size_t count = (size_t)shape_count(&shape);
    bool listed = lua_istable(lua, 3);
    if (listed && lua_rawlen(lua, 3) != count)
        return raise_refusal(lua, NULL,
                             format_string(graph->context, "%zu values do not fill the shape %s",
                                           (size_t)lua_rawlen(lua, 3),
                                           shape_text(graph->context, &shape)));
    void *data = allocate(graph->context, count, type_bytes(type));
    for (size_t i = 0; i < count; i++) {
        if (listed)
            lua_rawgeti(lua, 3, (lua_Integer)i + 1);
        check_element(lua, listed ? -1 : 3, type, data, i);
        lua_settop(lua, 3);
    }
    script->folder.granted_bytes += listed ? count * type_bytes(type) : 0;
    script->spent.listed_bytes += listed ? count * type_bytes(type) : 0;
    push_tensor(lua, constant_create(graph, type, &shape, data));
    return 1;
}

/* fixed(constant) gives a copy that is not retrainable. */
static int fixed(Script *script, lua_State *lua) {
    const Tensor *tensor = check_constant(script, lua, 1);
    const void *data = copy_bytes(script->context, tensor->data, tensor_bytes(tensor));
    push_tensor(lua, constant_create(script->builder->graph, tensor->type, &tensor->shape, data));
    return 1;
}

/* container(kind, items) */
static int container(Script *script, lua_State *lua) {
    static const char *const kinds[] = {"", "sequence", "absent", "bounded", NULL};
    Tensor *tensor = tensor_create(need_builder(script, lua)->graph, NULL);
    tensor->container = (Container)luaL_checkoption(lua, 1, NULL, kinds);
    bool bounded = tensor->container == CONTAINER_BOUNDED;
    tensor->items =
        bounded ? check_operands(script, lua, 2) : check_present_operands(script, lua, 2);
    const Tensor *first = tensor->items.count ? tensor->items.items[0] : NULL;
    luaL_argcheck(lua, first || !bounded, 2, "a bounded tensor needs data");
    if (first)
        tensor->type = first->type;
    if (first && bounded)
        tensor->shape = first->shape;
    push_tensor(lua, tensor);
    return 1;
}

/* stand_in(original, value) gives the value, under the original's name and quantisation. */
static int stand_in(Script *script, lua_State *lua) {
    const Tensor *original = check_tensor(lua, 1);
    Tensor *value = check_operand(script, lua, 2);
    Tensor *tensor = tensor_create(script->builder->graph, original->name);
    tensor->quantization = original->quantization;
    tensor->lowered = value;
    push_tensor(lua, tensor);
    return 1;
}

/* generator(advance) gives the state of random numbers. The first call adds it to the outermost
 * graph, with advance(state) as its next value. */
static int generator(Script *script, lua_State *lua) {
    const Builder *inner = need_builder(script, lua), *outermost = inner;
    while (outermost->outer)
        outermost = outermost->outer;
    Tensor *state = graph_generator(outermost->graph);
    if (!state) {
        state = graph_add_input_like(outermost->graph, &(Tensor){.type = TYPE_UINT64});
        state->kind = TENSOR_STATE;
        state->name = GENERATOR_NAME;
        script->builder = outermost;
        lua_pushvalue(lua, 1);
        push_tensor(lua, state);
        lua_call(lua, 1, 1);
        graph_add_output(outermost->graph, check_operand(script, lua, -1),
                         (Output){.name = GENERATOR_NAME, .kind = OUTPUT_STATE, .state = state});
        script->builder = inner;
    }
    push_tensor(lua, state);
    return 1;
}

/* measure(scalar, low, high) gives a new variable, which has the scalar's value. */
static int measure(Script *script, lua_State *lua) {
    Tensor *scalar = check_operand(script, lua, 1);
    const int64_t low = luaL_checkinteger(lua, 2), high = luaL_checkinteger(lua, 3);
    if (low < 0 || low >= high || high > LIMIT_TENSOR_BYTES)
        return raise_refusal(lua, "limit", "a size that depends on data must be from 0 to 2^31");
    Node *node = measure_node(script->builder->graph, scalar, low, high);
    const Size size = measured_size(node);
    finish_node(script, lua, node);
    push_size(lua, size);
    return 1;
}

static bool stays_inside(const Tensor *tensor, SizeMark mark) {
    bool inside = tensor->container;
    for (int axis = 0; axis < tensor->shape.rank; axis++)
        inside |= size_newest(tensor->shape.dims[axis]) >= mark.variables;
    return inside;
}

/* subgraph(declarations, body, always) calls body(inputs), which returns the list of outputs.
 * `always` says that it runs whenever the graph around it does. */
static int subgraph(Script *script, lua_State *lua) {
    const Builder *outer = need_builder(script, lua);
    const SizeMark mark = size_mark(outer->graph);
    const bool always = lua_toboolean(lua, 3);
    Builder *inner = copy_bytes(script->context, outer, sizeof *outer);
    inner->graph = graph_create_beside(outer->graph, "body");
    inner->position = NULL;
    inner->outer = outer;
    LIST_PUSH(script->context, script->opened, inner->graph);
    TensorList inputs = check_declarations(lua, 1, inner->graph);
    FOR_EACH (i, inputs)
        graph_add_input(inner->graph, inputs.items[i], TENSOR_INPUT);
    script->builder = inner;
    lua_pushvalue(lua, 2);
    push_tensors(lua, inputs.items, inputs.count);
    lua_call(lua, 1, 1);
    TensorList outputs = check_present_operands(script, lua, -1);
    FOR_EACH (i, outputs) {
        if (stays_inside(outputs.items[i], mark))
            return raise_refusal(lua, NULL,
                                 "a sequence, optional or run-time extent cannot leave a subgraph "
                                 "that is chosen or repeated at run time");
        graph_add_output(inner->graph, outputs.items[i], (Output){0});
    }
    if (!always)
        confine_conditions(inner->graph, mark);
    script->builder = outer;
    inner->graph->live = true;
    push_graph(lua, inner->graph);
    return 1;
}

/* inline(graph, arguments) gives the list of outputs of a source or a lowered subgraph. */
static int inline_graph(Script *script, lua_State *lua) {
    const Builder *builder = need_builder(script, lua);
    Graph *graph = check_graph(lua, 1);
    TensorList arguments = check_present_operands(script, lua, 2), outputs = {0};
    if (arguments.count != graph->inputs.count)
        return raise_refusal(lua, NULL,
                             format_string(script->context,
                                           "a subgraph takes %zu inputs, but is given %zu",
                                           graph->inputs.count, arguments.count));
    if (graph->owner && graph->owner->primitive) {
        FOR_EACH (i, arguments)
            luaL_argcheck(lua, tensors_alike(arguments.items[i], graph->inputs.items[i]), 2,
                          "the subgraph takes other types or shapes");
        outputs = graph_inline(graph, arguments.items, builder->graph, builder->position);
    } else {
        luaL_argcheck(lua, builder->inline_graph && graph->owner, 1, "cannot be inlined here");
        if (!builder->inline_graph(builder, graph, arguments, &outputs))
            return raise_reported(lua);
    }
    push_tensors(lua, outputs.items, outputs.count);
    return 1;
}

/* The view that `tensor` is of some other, looking through one Reshape. */
static const Node *view_behind(const Tensor *tensor) {
    const Node *node = tensor_resolved(tensor)->producer;
    if (node && node->primitive == PRIMITIVE_RESHAPE)
        node = node->inputs.items[0]->producer;
    return node && node->primitive == PRIMITIVE_VIEW ? node : NULL;
}

static const Node *check_view(lua_State *lua, int index) {
    const Node *node = check_node(lua, index);
    luaL_argcheck(lua, node->primitive == PRIMITIVE_VIEW, index, "not a View");
    return node;
}

/* compose(outer, inner) gives the shape, strides and offset of both Views as one, or nothing. */
static int compose(Script *script, lua_State *lua) {
    (void)script;
    View outer = node_view(check_view(lua, 1)), inner = node_view(check_view(lua, 2)), both;
    if (!view_compose(&outer, &inner, &both))
        return 0;
    push_sizes(lua, both.shape.dims, (size_t)both.shape.rank);
    push_sizes(lua, both.strides, (size_t)both.shape.rank);
    push_size(lua, both.offset);
    return 3;
}

/* memory_order(tensor) gives the transposition that undoes the View behind it, or nothing. */
static int memory_order(Script *script, lua_State *lua) {
    (void)script;
    const Tensor *tensor = tensor_resolved(check_tensor(lua, 1));
    const Node *node = view_behind(tensor);
    View view = node ? node_view(node) : (View){0};
    int order[MAX_RANK];
    if (!node || !view_memory_order(&view, &tensor->shape, order))
        return 0;
    push_elements(lua, TYPE_INT32, order, (size_t)tensor->shape.rank);
    return 1;
}

/* remake(node, tensor) says that the tensor's producer stands for that node. */
static int remake(Script *script, lua_State *lua) {
    Node *producer = check_operand(script, lua, 2)->producer;
    if (producer && !producer->remakes)
        producer->remakes = check_node(lua, 1);
    return 0;
}

/* as_words(constant) gives its bytes as uint32, with the last axis that much shorter. */
static int as_words(Script *script, lua_State *lua) {
    const Tensor *tensor = check_constant(script, lua, 1);
    Shape shape = tensor->shape;
    luaL_argcheck(lua, shape.rank > 0, 1, "it has no rows");
    const int64_t row_bytes = shape.dims[shape.rank - 1] * (int64_t)type_bytes(tensor->type);
    luaL_argcheck(lua, row_bytes % 4 == 0, 1, "its rows are not whole words");
    shape.dims[shape.rank - 1] = row_bytes / 4;
    push_tensor(lua, fold_reinterpreted(&script->folder, script->builder->graph, tensor,
                                        TYPE_UINT32, &shape));
    return 1;
}

static int same_bytes(Script *script, lua_State *lua) {
    const Tensor *a = check_constant(script, lua, 1), *b = check_constant(script, lua, 2);
    lua_pushboolean(lua, tensor_bytes(a) == tensor_bytes(b) &&
                             memcmp(a->data, b->data, tensor_bytes(a)) == 0);
    return 1;
}

/* store_as(tensor, type) sets `stored_as` of a new float32 constant. */
static int store_as(Script *script, lua_State *lua) {
    Tensor *tensor = check_operand(script, lua, 1);
    if (tensor_is_constant(tensor) && tensor->type == TYPE_FLOAT32 && lua_toboolean(lua, 2))
        tensor->stored_as = check_type(lua, 2);
    return 0;
}

const Native builder_natives[] = {
    {"as_words", as_words},
    {"same_bytes", same_bytes},
    {"store_as", store_as},
    {"remake", remake},
    {"primitive", primitive},
    {"constant", constant},
    {"container", container},
    {"subgraph", subgraph},
    {"inline", inline_graph},
    {"compose", compose},
    {"memory_order", memory_order},
    {"stand_in", stand_in},
    {"generator", generator},
    {"measure", measure},
    {"fixed", fixed},
    {NULL, NULL},
};
