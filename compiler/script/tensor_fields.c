/* A tensor's fields in Lua. A source tensor answers with what lowering made of it. */
#include <math.h>
#include <string.h>

#include "ir/element.h"
#include "ir/ranged.h"
#include "ir/text.h"
#include "script/binding.h"

static void set_number(lua_State *lua, const char *key, double value) {
    lua_pushnumber(lua, value);
    lua_setfield(lua, -2, key);
}

static const char *name_of(const Tensor *tensor) {
    const char *name = tensor->name ? tensor->name : tensor->source ? tensor->source->name : NULL;
    return name ? name : "";
}

static void push_name(lua_State *lua, const Tensor *tensor) {
    lua_pushstring(lua, name_of(tensor));
}

static void push_type(lua_State *lua, const Tensor *tensor) {
    Type type = tensor_resolved(tensor)->type;
    lua_pushstring(lua, type == TYPE_UNKNOWN ? NULL : type_name(type));
}

static Shape shown_shape(lua_State *lua, const Tensor *tensor) {
    Shape shape = tensor->shape;
    for (int axis = 0; script_of(lua)->shows_capacities && axis < shape.rank; axis++)
        if (size_is_measured(shape.dims[axis]))
            shape.dims[axis] = size_high(shape.dims[axis]);
    return shape;
}

static void push_shape(lua_State *lua, const Tensor *tensor) {
    const Shape shape = shown_shape(lua, tensor);
    push_sizes(lua, shape.dims, (size_t)shape.rank);
    set_kind(lua, KIND_LIST);
}

static void push_rank(lua_State *lua, const Tensor *tensor) {
    lua_pushinteger(lua, tensor->shape.rank);
}

static void push_count(lua_State *lua, const Tensor *tensor) {
    const Shape shape = shown_shape(lua, tensor);
    push_size(lua, shape_size(&shape));
}

static void push_bytes(lua_State *lua, const Tensor *tensor) {
    const Shape shape = shown_shape(lua, tensor);
    push_size(lua, size_multiply(shape_size(&shape), (Size)type_bytes(tensor->type)));
}

static bool has_values(const Tensor *tensor) {
    return tensor_is_constant(tensor) && tensor->data && tensor->container == CONTAINER_NONE;
}

static void push_constant(lua_State *lua, const Tensor *tensor) {
    lua_pushboolean(lua, has_values(tensor_resolved(tensor)));
}

static bool may_change(lua_State *lua, const Tensor *tensor) {
    return tensor_is_replaceable(tensor, script_of(lua)->options);
}

static void push_grows(lua_State *lua, const Tensor *tensor) {
    lua_pushboolean(lua, tensor->kind == TENSOR_STATE && shape_varies(&tensor->shape));
}

static void push_retrainable(lua_State *lua, const Tensor *tensor) {
    lua_pushboolean(lua, may_change(lua, tensor_resolved(tensor)));
}

static void push_stored_as(lua_State *lua, const Tensor *tensor) {
    const Type type = tensor_resolved(tensor)->stored_as;
    lua_pushstring(lua, type ? type_name(type) : NULL);
}

static void push_stem(lua_State *lua, const Tensor *tensor) {
    tensor = tensor_resolved(tensor);
    lua_pushinteger(lua, (lua_Integer)(tensor->stem ? tensor->stem : tensor)->id);
}

static void push_lowered(lua_State *lua, const Tensor *tensor) {
    push_tensor(lua, tensor_resolved(tensor));
}

static void push_producer(lua_State *lua, const Tensor *tensor) {
    if (tensor->producer)
        push_node(lua, tensor->producer);
    else
        lua_pushnil(lua);
}

/* Each once, however many of its inputs the tensor is. */
static void push_consumers(lua_State *lua, const Tensor *tensor) {
    lua_Integer count = 0;
    lua_newtable(lua);
    FOR_EACH (i, tensor->uses) {
        Use use = tensor->uses.items[i];
        size_t first = 0;
        while (use.node->inputs.items[first] != tensor)
            first++;
        if (use.node != use.node->graph->exit && first == use.index) {
            push_node(lua, use.node);
            lua_rawseti(lua, -2, ++count);
        }
    }
}

static void push_uses(lua_State *lua, const Tensor *tensor) {
    lua_pushinteger(lua, (lua_Integer)tensor->uses.count);
}

static void push_is_output(lua_State *lua, const Tensor *tensor) {
    bool is_output = false;
    FOR_EACH (i, tensor->uses)
        is_output |= tensor->uses.items[i].node == tensor->uses.items[i].node->graph->exit;
    lua_pushboolean(lua, is_output);
}

static void push_quantization(lua_State *lua, const Tensor *tensor) {
    const Quantization *quantization = tensor->quantization;
    if (!quantization || quantization->count == 0) {
        lua_pushnil(lua);
        return;
    }
    lua_createtable(lua, 0, 5);
    set_number(lua, "scale", quantization->scales[0]);
    set_integer(lua, "zero_point", quantization->zero_points[0]);
    set_integer(lua, "axis", quantization->axis);
    push_elements(lua, TYPE_FLOAT32, quantization->scales, quantization->count);
    lua_setfield(lua, -2, "scales");
    push_integers(lua, quantization->zero_points, quantization->count);
    lua_setfield(lua, -2, "zero_points");
    set_kind(lua, KIND_FIELDS);
}

static void push_container(lua_State *lua, const Tensor *tensor) {
    static const char *const names[] = {NULL, "sequence", "absent", "bounded"};
    const Tensor *resolved = tensor_resolved(tensor);
    const Shape shown = shown_shape(lua, resolved);
    const bool is_bounded = tensor != resolved && !shape_equal(&shown, &resolved->shape);
    lua_pushstring(lua, names[is_bounded ? CONTAINER_BOUNDED : resolved->container]);
}

static void push_items(lua_State *lua, const Tensor *tensor) {
    const TensorList *items = &tensor_resolved(tensor)->items;
    push_tensors(lua, items->items, items->count);
}

/* Finds the model's inputs that `tensor` is computed from, and notes them for `verify`. */
static const char *advice_to_bind(Script *script, Tensor *tensor) {
    Context *scratch = context_create_child(script->context);
    Text advice = {.context = script->context};
    Table seen = {0};
    TensorList pending = {0};
    LIST_PUSH(scratch, pending, tensor);
    while (pending.count) {
        Tensor *next = pending.items[--pending.count];
        if (!next || table_find_pointer(&seen, next))
            continue;
        *table_pointer_slot(scratch, &seen, next) = next;
        const TensorList *earlier = next->producer ? &next->producer->inputs : &next->items;
        FOR_EACH (i, *earlier)
            LIST_PUSH(scratch, pending, earlier->items[i]);
        if (next->kind == TENSOR_INPUT && !next->gives && next->name && next->location.file) {
            LIST_PUSH(script->context, script->deciding_inputs, next->name);
            text_print(&advice, "%s --const %s=...", advice.length ? "" : "; give them with",
                       next->name);
        }
    }
    context_destroy(scratch);
    return text_string(&advice);
}

/* A tensor that lowering made goes by the one that it was cast, cut or reshaped from. */
static const char *nearest_name(Context *context, const Tensor *tensor) {
    while (!*name_of(tensor) && tensor->producer && tensor->producer->inputs.count == 1)
        tensor = tensor->producer->inputs.items[0];
    return *name_of(tensor) ? format_string(context, "\"%s\"", name_of(tensor)) : "its operands";
}

static const Tensor *need_values(lua_State *lua, const Tensor *tensor) {
    Script *script = script_of(lua);
    if (has_values(tensor_resolved(tensor)))
        return tensor_resolved(tensor);
    raise_refusal(lua, "needs-constant",
                  format_string(script->context, "the values of %s must be known at compile time%s",
                                nearest_name(script->context, tensor),
                                advice_to_bind(script, tensor_resolved(tensor))));
    return NULL;
}

static void push_values(lua_State *lua, const Tensor *tensor) {
    const Tensor *resolved = tensor_resolved(tensor);
    if (tensor_sizes(resolved)) {
        push_sizes(lua, tensor_sizes(resolved), tensor_count(resolved));
        return;
    }
    const Tensor *constant = need_values(lua, tensor);
    push_elements(lua, constant->type, constant->data, tensor_count(constant));
}

static void push_scalar(lua_State *lua, const Tensor *tensor) {
    const Tensor *constant = tensor_resolved(tensor);
    size_t width = type_bytes(constant->type);
    /* All elements are equal exactly when the data equals itself shifted by one. */
    if (has_values(constant) && !may_change(lua, constant) && tensor_count(constant) &&
        memcmp(constant->data, (const char *)constant->data + width,
               tensor_bytes(constant) - width) == 0)
        push_element(lua, constant->type, constant->data, 0);
    else
        lua_pushnil(lua);
}

static void push_statistics(lua_State *lua, const Tensor *tensor) {
    const Tensor *constant = tensor_resolved(tensor);
    if (!has_values(constant)) {
        lua_pushnil(lua);
        return;
    }
    double minimum = INFINITY, maximum = -INFINITY;
    int64_t zeros = 0, nans = 0;
    for (size_t i = 0, count = tensor_count(constant); i < count; i++) {
        double value = element_real(constant->type, constant->data, i);
        minimum = value < minimum ? value : minimum;
        maximum = value > maximum ? value : maximum;
        zeros += value == 0;
        nans += isnan(value) != 0;
    }
    lua_createtable(lua, 0, 4);
    set_number(lua, "minimum", minimum);
    set_number(lua, "maximum", maximum);
    set_integer(lua, "zeros", zeros);
    set_integer(lua, "nans", nans);
    set_kind(lua, KIND_FIELDS);
}

/* The commonest first. */
static const struct {
    const char *name;
    void (*push)(lua_State *lua, const Tensor *tensor);
    bool needs_shape;
} fields[] = {
    {"type", push_type, false},
    {"shape", push_shape, true},
    {"rank", push_rank, true},
    {"size", push_count, true},
    {"constant", push_constant, false},
    {"container", push_container, false},
    {"producer", push_producer, false},
    {"lowered", push_lowered, false},
    {"name", push_name, false},
    {"uses", push_uses, false},
    {"scalar", push_scalar, false},
    {"values", push_values, false},
    {"_quantization", push_quantization, false},
    {"bytes", push_bytes, true},
    {"consumers", push_consumers, false},
    {"is_output", push_is_output, false},
    {"items", push_items, false},
    {"retrainable", push_retrainable, false},
    {"_stored_as", push_stored_as, false},
    {"_stem", push_stem, false},
    {"_grows", push_grows, true},
    {"statistics", push_statistics, false},
};

bool push_tensor_field(lua_State *lua, const Tensor *tensor, const char *name) {
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (!is_field(fields[i].name, name))
            continue;
        const Tensor *resolved = tensor_resolved(tensor);
        if (!fields[i].needs_shape)
            fields[i].push(lua, tensor);
        else if (resolved->shape.rank >= 0 && shape_has_room(&resolved->shape, resolved->type))
            fields[i].push(lua, resolved);
        else
            lua_pushnil(lua);
        return true;
    }
    return false;
}
