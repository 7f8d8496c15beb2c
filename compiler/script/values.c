/* Carries numbers, shapes and attributes between C and Lua. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "ir/element.h"
#include "ir/limits.h"
#include "script/binding.h"

void push_element(lua_State *lua, Type type, const void *data, size_t index) {
    if (type_is_float(type))
        lua_pushnumber(lua, element_real(type, data, index));
    else
        lua_pushinteger(lua, element_integer(type, data, index));
}

void push_elements(lua_State *lua, Type type, const void *data, size_t count) {
    lua_createtable(lua, count < INT32_MAX ? (int)count : INT32_MAX, 0);
    for (size_t i = 0; i < count; i++) {
        push_element(lua, type, data, i);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
}

void push_integers(lua_State *lua, const int64_t *values, size_t count) {
    push_elements(lua, TYPE_INT64, values, count);
}

void push_strings(lua_State *lua, const char *const *values, size_t count) {
    lua_createtable(lua, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        lua_pushstring(lua, values[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
}

/* Only a primitive has sizes: a file may hold any number. */
static void push_attribute(lua_State *lua, const Attribute *attribute, bool of_primitive) {
    const bool has_sizes = of_primitive && attribute->kind == ATTRIBUTE_INTEGER;
    Type number = attribute->kind == ATTRIBUTE_REAL ? TYPE_FLOAT64 : TYPE_INT64;
    if (attribute->kind == ATTRIBUTE_GRAPH) {
        push_graph(lua, attribute->graph);
    } else if (attribute->kind == ATTRIBUTE_TENSOR) {
        push_tensor(lua, attribute->tensor);
    } else if (attribute->kind == ATTRIBUTE_TEXT) {
        lua_createtable(lua, 0, 1);
        set_string(lua, "text", attribute->strings[0]);
    } else if (attribute->kind == ATTRIBUTE_STRING) {
        if (attribute->is_list)
            push_strings(lua, attribute->strings, attribute->count);
        else
            lua_pushstring(lua, attribute->strings[0]);
    } else if (attribute->is_list) {
        if (has_sizes)
            push_sizes(lua, attribute->integers, attribute->count);
        else
            push_elements(lua, number, attribute->integers, attribute->count);
        set_kind(lua, KIND_LIST);
    } else if (attribute->is_boolean) {
        lua_pushboolean(lua, attribute->integers[0] != 0);
    } else if (has_sizes) {
        push_size(lua, attribute->integers[0]);
    } else {
        push_element(lua, number, attribute->integers, 0);
    }
}

void push_attributes(lua_State *lua, const Node *node) {
    lua_createtable(lua, 0, (int)node->attributes.count);
    FOR_EACH (i, node->attributes) {
        push_attribute(lua, &node->attributes.items[i], node->primitive != PRIMITIVE_NONE);
        lua_setfield(lua, -2, node->attributes.items[i].name);
    }
}

Type check_type(lua_State *lua, int index) {
    const char *name = lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index) : NULL;
    Type type = name ? type_named(name) : TYPE_UNKNOWN;
    if (type == TYPE_UNKNOWN)
        luaL_error(lua, "there is no type \"%s\"", name ? name : luaL_typename(lua, index));
    return type;
}

static size_t check_list(lua_State *lua, int index) {
    if (!lua_istable(lua, index))
        luaL_error(lua, "expected a list, but got %s", luaL_typename(lua, index));
    return lua_rawlen(lua, index);
}

static int64_t check_integer_item(lua_State *lua, int list, size_t position) {
    lua_rawgeti(lua, list, (lua_Integer)position + 1);
    const Size value = check_size(lua, -1);
    lua_pop(lua, 1);
    return value;
}

Shape check_shape(lua_State *lua, int index, Type type) {
    Context *context = script_of(lua)->context;
    size_t rank = check_list(lua, index);
    if (rank > MAX_RANK)
        raise_refusal(lua, "limit",
                      format_string(context, "rank %zu is over the limit of %d", rank, LIMIT_RANK));
    Shape shape = {.rank = (int)rank};
    for (size_t axis = 0; axis < rank; axis++)
        shape.dims[axis] = check_integer_item(lua, index, axis);
    if (!shape_has_room(&shape, type))
        raise_refusal(
            lua, "limit",
            format_string(context, "a tensor of shape %s is %s", shape_text(context, &shape),
                          shape_is_known(&shape) || shape_varies(&shape) ? "over the limit of 2 GiB"
                                                                         : "impossible"));
    return shape;
}

void check_element(lua_State *lua, int value, Type type, void *data, size_t index) {
    if (lua_isboolean(lua, value))
        element_set_integer(type, data, index, lua_toboolean(lua, value));
    else if (lua_isinteger(lua, value))
        element_set_integer(type, data, index, lua_tointeger(lua, value));
    else if (lua_type(lua, value) == LUA_TNUMBER)
        element_set_real(type, data, index, lua_tonumber(lua, value));
    else
        luaL_error(lua, "expected a number, but got %s", luaL_typename(lua, value));
}

/* Strings if the first item is one; otherwise integers, unless some item is a float. */
static AttributeKind list_kind(lua_State *lua, int list) {
    AttributeKind kind = ATTRIBUTE_INTEGER;
    for (size_t i = lua_rawlen(lua, list); i > 0; i--) {
        int type = lua_rawgeti(lua, list, (lua_Integer)i);
        if (type == LUA_TSTRING && i == 1)
            kind = ATTRIBUTE_STRING;
        else if (type == LUA_TNUMBER && !lua_isinteger(lua, -1))
            kind = ATTRIBUTE_REAL;
        lua_pop(lua, 1);
    }
    return kind;
}

static const char *shared_word(lua_State *lua, int index) {
    Script *script = script_of(lua);
    const char *word = lua_tostring(lua, index);
    void **copy = table_name_slot(script->context, &script->words, word);
    return *copy ? *copy : (*copy = copy_string(script->context, word));
}

static void read_item(lua_State *lua, const Attribute *attribute, size_t i) {
    if (attribute->kind == ATTRIBUTE_INTEGER && (lua_isinteger(lua, -1) || is_varying(lua, -1)))
        ((Size *)attribute->integers)[i] = check_size(lua, -1);
    else if (attribute->kind != ATTRIBUTE_STRING)
        check_element(lua, -1, attribute->kind == ATTRIBUTE_REAL ? TYPE_FLOAT64 : TYPE_INT64,
                      (void *)attribute->integers, i);
    else if (lua_isstring(lua, -1))
        ((const char **)attribute->strings)[i] = shared_word(lua, -1);
    else
        luaL_error(lua, "the list %s mixes strings with other values", attribute->name);
}

/* From the value at the top of the stack. */
static Attribute read_attribute(Context *context, lua_State *lua, const char *name) {
    Attribute attribute = {.name = name, .count = 1, .is_list = lua_istable(lua, -1)};
    if ((attribute.graph = test_graph(lua, -1))) {
        attribute.kind = ATTRIBUTE_GRAPH;
        return attribute;
    }
    if (attribute.is_list) {
        attribute.kind = list_kind(lua, lua_gettop(lua));
        attribute.count = lua_rawlen(lua, -1);
    } else {
        attribute.is_boolean = lua_isboolean(lua, -1);
        attribute.kind = lua_type(lua, -1) == LUA_TSTRING ? ATTRIBUTE_STRING
                         : attribute.is_boolean || lua_isinteger(lua, -1) || is_varying(lua, -1)
                             ? ATTRIBUTE_INTEGER
                             : ATTRIBUTE_REAL;
    }
    attribute.integers = NEW_ARRAY(context, int64_t, attribute.count);
    for (size_t i = 0; i < attribute.count; i++) {
        if (attribute.is_list)
            lua_rawgeti(lua, -1, (lua_Integer)i + 1);
        read_item(lua, &attribute, i);
        if (attribute.is_list)
            lua_pop(lua, 1);
    }
    return attribute;
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const Attribute *)a)->name, ((const Attribute *)b)->name);
}

AttributeList check_attributes(Context *context, lua_State *lua, int index) {
    AttributeList attributes = {0};
    luaL_checktype(lua, index, LUA_TTABLE);
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1))
        attributes.capacity++;
    attributes.items = NEW_ARRAY(context, Attribute, attributes.capacity);
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING)
            luaL_error(lua, "attributes need names");
        attributes.items[attributes.count++] = read_attribute(context, lua, shared_word(lua, -2));
    }
    /* Lua's own order changes from run to run. */
    if (attributes.count)
        qsort(attributes.items, attributes.count, sizeof *attributes.items, by_name);
    return attributes;
}
