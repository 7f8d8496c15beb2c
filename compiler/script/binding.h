/* What the files of the Lua binding share.
 *
 * Two kinds of jump meet here, and neither crosses the other's frames. A native function runs under
 * context_protect, and running out of memory becomes a Lua error only once it has returned. C
 * enters Lua only through script_enter, which catches every Lua error. */
#ifndef INGOT_SCRIPT_BINDING_H
#define INGOT_SCRIPT_BINDING_H

#include <lauxlib.h>
#include <lua.h>
#include <string.h>

#include "script/heap.h"
#include "script/limits.h"
#include "script/records.h"

struct Script {
    Context *context;
    const Options *options;
    lua_State *lua;
    Folder folder;
    const Builder *builder; /* the innermost, or NULL */
    LIST(Graph *) opened;   /* subgraphs begun since the outermost script_enter */
    StringList deciding_inputs;
    RewriteList rewrites; /* once they have been asked for */
    bool planned, shows_capacities;
    Table workloads; /* by node, once planned */
    int depth;
    Heap heap;
    Spending spent;
    Table words;     /* one copy of each of the attributes' names and strings */
    Halt halt;       /* once set, no Lua code can catch errors any more */
    Location blamed; /* the innermost line of a user's file at the last error, else its record */
};

typedef int NativeFunction(Script *script, lua_State *lua);

typedef struct {
    const char *name;
    NativeFunction *function;
} Native;

/* Each ends with a NULL name. */
extern const Native builder_natives[], host_natives[], sandbox_natives[], size_natives[];

Script *script_of(lua_State *lua);
int call_native(lua_State *lua, NativeFunction *function);

/* Runs `body` where it may use the whole Lua API. False after reporting an error that it raised. */
bool script_enter(Script *script, void (*body)(Script *, lua_State *, void *), void *argument);

/* lua_pcall for all results. Restores what a Lua error skips, and notes the user's line. */
int protected_call(Script *script, lua_State *lua, int arguments);
bool find_user_frame(lua_State *lua, lua_Debug *frame);
void note_error_location(Script *script, lua_State *lua);
void halt_for_memory(Script *script);

/* Pushes one of the functions that rules/host/init.lua returns. */
void push_hook(lua_State *lua, const char *name);

/* Of the table at the top of the stack. */
void set_string(lua_State *lua, const char *key, const char *value);
void set_integer(lua_State *lua, const char *key, int64_t value);
void set_boolean(lua_State *lua, const char *key, bool value);

/* Raises the error that says the model, not the script, is at fault. */
int raise_refusal(lua_State *lua, const char *rule, const char *message);

/* Raises an error that has been reported already. */
int raise_reported(lua_State *lua);

void open_sandbox(lua_State *lua);
void charge_costly_calls(lua_State *lua);
void open_handles(lua_State *lua, lua_CFunction index);

/* Each has a metatable, which rules/host/objects.lua fills. The first four are handles. */
typedef enum {
    KIND_TENSOR,
    KIND_NODE,
    KIND_GRAPH,
    KIND_SIZE,
    KIND_LIST,
    KIND_FIELDS,
    KIND_COUNT
} Kind;

/* Of the value at the top of the stack. */
void set_kind(lua_State *lua, Kind kind);

void push_handle(lua_State *lua, Kind kind, const void *object);
void *test_handle(lua_State *lua, Kind kind, int index);

/* A NULL pointer is pushed as false. The checks raise an error on anything else than a handle. */
void push_tensor(lua_State *lua, const Tensor *tensor);
void push_node(lua_State *lua, const Node *node);
void push_graph(lua_State *lua, const Graph *graph);
void push_tensors(lua_State *lua, Tensor *const *tensors, size_t count);
Tensor *check_tensor(lua_State *lua, int index);
Node *check_node(lua_State *lua, int index);
Graph *check_graph(lua_State *lua, int index);
Tensor *test_tensor(lua_State *lua, int index);
Graph *test_graph(lua_State *lua, int index);

/* Fields are looked up all the time, and the first letter tells most of them apart. */
static inline bool is_field(const char *field, const char *name) {
    return *field == *name && strcmp(field, name) == 0;
}

/* Each pushes the field of that name of the object, and returns false if there is none yet. */
bool push_tensor_field(lua_State *lua, const Tensor *tensor, const char *name);
bool push_node_field(lua_State *lua, const Node *node, const char *name);
bool push_graph_field(lua_State *lua, const Graph *graph, const char *name);

/* A list of lowered tensors that the current builder can use; false becomes NULL. */
TensorList check_operands(Script *script, lua_State *lua, int index);

void push_integers(lua_State *lua, const int64_t *values, size_t count);
void push_strings(lua_State *lua, const char *const *values, size_t count);
void push_element(lua_State *lua, Type type, const void *data, size_t index);
void push_elements(lua_State *lua, Type type, const void *data, size_t count);
void push_attributes(lua_State *lua, const Node *node);

/* A size is an integer, or a handle if it varies. */
void push_size(lua_State *lua, Size size);
void push_sizes(lua_State *lua, const Size *sizes, size_t count);
bool is_varying(lua_State *lua, int index);

/* Raise an error if the value is of the wrong kind. */
Size check_size(lua_State *lua, int index);
Type check_type(lua_State *lua, int index);
Shape check_shape(lua_State *lua, int index, Type type);
void check_element(lua_State *lua, int value, Type type, void *data, size_t index);
AttributeList check_attributes(Context *context, lua_State *lua, int index);

#endif
