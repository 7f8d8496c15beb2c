/* The Lua state's life, and the crossings between C and Lua. */
#include "ir/embedded.h"
#include "script/binding.h"

enum {
    HOOK_INTERVAL = 500,
    /* One instruction may read all of a long string, so then the clock is asked sooner. */
    LONG_STRING_BYTES = 1 << 20,
    SHORT_HOOK_INTERVAL = 4,
    /* What fills a large block, such as joining two long strings, is charged by its size. */
    BYTES_PER_INSTRUCTION = 16,
    /* Nearly all that the built-in rules allocate as they load stays alive, and a small model adds
     * little, so the collector waits for this much. */
    UNCOLLECTED_BYTES = 4 << 20,
    COLLECTOR_PAUSE_PERCENT = 300,
    /* A large model's heap is worth keeping tight. */
    LOOSELY_COLLECTED_BYTES = 8 << 20,
    TIGHT_PAUSE_PERCENT = 150,
    LARGEST_STACK_BYTES = 32 << 20,
};

static const char hooks_key;

Folder *script_folder(Script *script) {
    return &script->folder;
}

static void count_instructions(lua_State *lua, lua_Debug *event) {
    (void)event;
    Script *script = script_of(lua);
    if (script->heap.bytes > UNCOLLECTED_BYTES && !lua_gc(lua, LUA_GCISRUNNING))
        lua_gc(lua, LUA_GCRESTART);
    if (script->heap.bytes > LOOSELY_COLLECTED_BYTES)
        lua_gc(lua, LUA_GCSETPAUSE, TIGHT_PAUSE_PERCENT);
    spend_instructions(script, lua, lua_gethookcount(lua));
}

static void *reallocate(void *owner, void *block, size_t old_size, size_t size) {
    Script *script = owner;
    void *resized = heap_resize(&script->heap, block, block ? old_size : 0, size);
    if (resized && size > HEAP_LARGEST_SMALL)
        owe_instructions(script, (int64_t)(size / BYTES_PER_INSTRUCTION));
    /* Setting the hook restarts its count, so a loop that did so at every turn would escape it. */
    if (resized && !block && old_size == LUA_TSTRING && size > LONG_STRING_BYTES &&
        lua_gethookcount(script->lua) != SHORT_HOOK_INTERVAL)
        lua_sethook(script->lua, count_instructions, LUA_MASKCOUNT, SHORT_HOOK_INTERVAL);
    /* Lua calls no handler for a lack of memory, so the line is noted here, unless the block may
     * be the very stack that tells it. */
    if (!resized && size && script->lua && (!block || size > LARGEST_STACK_BYTES))
        note_error_location(script, script->lua);
    return resized;
}

static int call_listed_native(lua_State *lua) {
    return call_native(lua, ((const Native *)lua_touserdata(lua, lua_upvalueindex(1)))->function);
}

static void add_natives(lua_State *lua, const Native *natives) {
    for (; natives->name; natives++) {
        lua_pushlightuserdata(lua, (void *)natives);
        lua_pushcclosure(lua, call_listed_native, 1);
        lua_setfield(lua, -2, natives->name);
    }
}

typedef struct {
    void (*body)(Script *, lua_State *, void *);
    void *argument;
} Entry;

static int run_entry(Script *script, lua_State *lua) {
    const Entry *entry = lua_touserdata(lua, 1);
    lua_settop(lua, 0);
    entry->body(script, lua, entry->argument);
    return 0;
}

static int start_entry(lua_State *lua) {
    return call_native(lua, run_entry);
}

static void discard_graph(Graph *graph) {
    FOR_EACH_NODE (node, graph)
        node_remove(node);
    node_discard(graph->exit);
}

/* A subgraph that no node took would keep the outer tensors that it uses alive. */
static void discard_abandoned(Script *script) {
    FOR_EACH (i, script->opened) {
        Graph *graph = script->opened.items[i];
        if (!graph->owner || graph->owner->removed)
            discard_graph(graph);
    }
    script->opened.count = 0;
}

static void report_escaped(Script *script, const char *message) {
    if (script->halt)
        message = explain_halt(script);
    const Node *node = script->builder ? script->builder->origin : NULL;
    if (node && !script->blamed.file)
        report_node(node, "limit", "%s", message);
    else
        report(script->context,
               (Diagnostic){SEVERITY_ERROR, FAULT_SCRIPT, script->blamed, .text = message});
}

bool script_enter(Script *script, void (*body)(Script *, lua_State *, void *), void *argument) {
    lua_State *lua = script->lua;
    if (script->halt)
        return false;
    if (script->depth++ == 0)
        begin_call(script);
    Entry entry = {body, argument};
    int top = lua_gettop(lua);
    lua_pushcfunction(lua, start_entry);
    lua_pushlightuserdata(lua, &entry);
    int status = protected_call(script, lua, 1);
    const char *message = status != LUA_OK && lua_type(lua, -1) == LUA_TSTRING
                              ? lua_tostring(lua, -1)
                              : "a script failed";
    if (--script->depth == 0) {
        end_call(script);
        discard_abandoned(script);
    }
    /* A halt is reported once, by the outermost call. */
    if (status != LUA_OK && (script->depth == 0 || !script->halt))
        report_escaped(script, message);
    lua_settop(lua, top);
    return status == LUA_OK;
}

void push_hook(lua_State *lua, const char *name) {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &hooks_key);
    lua_getfield(lua, -1, name);
    lua_remove(lua, -2);
}

/* A field that C does not have goes to the metatable's `missing`, which rules/host/objects.lua
 * sets. */
static int index_handle(Script *script, lua_State *lua) {
    (void)script;
    const Tensor *tensor = test_tensor(lua, 1);
    const Graph *graph = test_graph(lua, 1);
    const char *name = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "";
    if (tensor  ? push_tensor_field(lua, tensor, name)
        : graph ? push_graph_field(lua, graph, name)
                : push_node_field(lua, check_node(lua, 1), name))
        return 1;
    luaL_getmetafield(lua, 1, "missing");
    lua_insert(lua, 1);
    lua_call(lua, 2, 1);
    return 1;
}

static int start_index(lua_State *lua) {
    return call_native(lua, index_handle);
}

static void start(Script *script, lua_State *lua, void *argument) {
    (void)script, (void)argument;
    lua_gc(lua, LUA_GCSTOP);
    lua_gc(lua, LUA_GCINC, COLLECTOR_PAUSE_PERCENT, 0, 0);
    open_sandbox(lua);
    open_handles(lua, start_index);
    const EmbeddedFile *file = embedded_rules;
    while (strcmp(file->path, "rules/host/init.lua") != 0)
        file++;
    if (luaL_loadbufferx(lua, file->bytecode, file->bytecode_size, file->path, "b") != LUA_OK)
        lua_error(lua);
    lua_newtable(lua);
    add_natives(lua, builder_natives);
    add_natives(lua, host_natives);
    add_natives(lua, sandbox_natives);
    add_natives(lua, size_natives);
    lua_call(lua, 1, 1);
    lua_sethook(lua, count_instructions, LUA_MASKCOUNT, HOOK_INTERVAL);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &hooks_key);
}

void script_close(Script *script) {
    if (script->lua)
        lua_close(script->lua);
    context_destroy(script->heap.context);
    script->lua = NULL;
    script->heap.context = NULL;
}

static void close_state(void *script) {
    script_close(script);
}

Script *script_create(Context *context, const Options *options) {
    Script *script = NEW(context, Script);
    script->context = script->folder.context = context;
    script->options = options;
    *context_defer(context, close_state) = script;
    /* A root of its own keeps Lua's memory out of the count of what scripts make. */
    script->heap = (Heap){context_create(), .limit = (size_t)LUA_MEBIBYTES << 20};
    script->lua = script->heap.context ? lua_newstate(reallocate, script) : NULL;
    if (!script->lua)
        context_out_of_memory(context);
    *(Script **)lua_getextraspace(script->lua) = script;
    return script_enter(script, start, NULL) ? script : NULL;
}
