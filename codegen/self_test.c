/* Writes the program of `compile --main`, which checks the model against embedded calls and then
 * times it. What does not depend on the model is in support/self_test.h. */
#include <string.h>

#include "codegen/emitter.h"
#include "ir/element.h"

typedef struct {
    Context *context;
    Interface interface;
    FILE *out;
    Code code;
} Writer;

static void flush(Writer *writer) {
    fputs(text_string(&writer->code.text), writer->out);
    writer->code.text = (Text){.context = writer->context};
}

static const char *element_kind(Type type) {
    static const char *const kinds[TYPE_COUNT] = {[TYPE_FLOAT16] = "FLOAT16",
                                                  [TYPE_BFLOAT16] = "BFLOAT16",
                                                  [TYPE_FLOAT32] = "FLOAT32",
                                                  [TYPE_FLOAT64] = "FLOAT64"};
    return kinds[type];
}

/* Defines the elements as the run function has them, and returns their address. */
static const char *embed(Writer *writer, const Port *port, const TestValue *value, size_t call) {
    if (value->count == 0)
        return "NULL";
    const Type type = port->tensor->type;
    const size_t bytes = packed_bytes(type, value->count);
    Tensor stored = {.type = port_type(port), .data = allocate(writer->context, bytes, 1)};
    stored.shape = (Shape){1, {(int64_t)(bytes / type_bytes(stored.type))}};
    elements_pack(type, value->data, value->count, (void *)stored.data);
    const char *name = format_string(writer->context, "%s_of_call_%zu", port->name, call);
    fputc('\n', writer->out);
    print_constant(name, "", &stored, false, writer->out);
    return format_string(writer->context, "%s%s", name, constant_member(&stored, false));
}

static void print_expectation(Writer *writer, const Port *port, const TestValue *value,
                              size_t call) {
    Context *context = writer->context;
    const char *kind = element_kind(port->tensor->type);
    const size_t count = kind ? value->count : packed_bytes(port->tensor->type, value->count);
    line(&writer->code, "{\"%s\", %s, %s, %s, %zu, %s, %s},", port->name, kind ? kind : "BYTES",
         port->name, embed(writer, port, value, call), count,
         copy_string(context, real_literal(kind ? value->relative : 0, false).text),
         copy_string(context, real_literal(kind ? value->absolute : 0, false).text));
}

static void print_test_call(Writer *writer, const TestCall *call, size_t number) {
    Context *context = writer->context;
    const Interface *interface = &writer->interface;
    Code *code = &writer->code;
    StringList arguments = {0};
    LIST_PUSH(context, arguments, "&state");
    LIST_PUSH(context, arguments, "&scratch");
    FOR_EACH (i, interface->inputs)
        LIST_PUSH(context, arguments,
                  embed(writer, &interface->inputs.items[i], &call->inputs[i], number));
    line(code, "\nstatic const expectation after_call_%zu[OUTPUTS] = {", number);
    FOR_EACH (i, interface->outputs) {
        LIST_PUSH(context, arguments, interface->outputs.items[i].name);
        print_expectation(writer, &interface->outputs.items[i], &call->outputs[i], number);
    }
    if (interface->outputs.count == 0)
        line(code, "{\"\", BYTES, NULL, NULL, 0, 0, 0},");
    line(code, "};");
    line(code, "\nstatic int call_%zu(void) {", number);
    list_line(code, format_string(context, "return %s_run", interface->name), arguments, ";");
    line(code, "}");
    flush(writer);
}

static void print_buffers(Writer *writer) {
    const Interface *interface = &writer->interface;
    line(&writer->code, "\nenum { OUTPUTS = %zu };\n",
         interface->outputs.count ? interface->outputs.count : 1);
    line(&writer->code, "static %s_state state;", interface->name);
    line(&writer->code, "static %s_scratch scratch;", interface->name);
    FOR_EACH (i, interface->outputs) {
        const Port *port = &interface->outputs.items[i];
        const size_t count = port->bytes / type_bytes(port_type(port));
        line(&writer->code, "static %s %s[%zu];", c_type(port_type(port)), port->name,
             count ? count : 1);
    }
    flush(writer);
}

static const char *quoted(Context *context, const char *text) {
    char *escaped = allocate(context, strlen(text) + 1, 4);
    escape_bytes((const unsigned char *)text, strlen(text), escaped);
    return format_string(context, "\"%s\"", escaped);
}

static void print_loading(Writer *writer) {
    const char *name = writer->interface.name, *upper = writer->interface.upper;
    Code *code = &writer->code;
    line(code, "\nstatic int load(const char *path) {");
    line(code, "static uint64_t weights[%s_WEIGHTS_SIZE / sizeof(uint64_t) + 1];", upper);
    line(code, "FILE *file = fopen(path, \"rb\");");
    line(code, "if (!file) {");
    line(code, "perror(path);");
    line(code, "return INGOT_BAD_WEIGHTS;");
    line(code, "}");
    line(code, "const size_t size = fread(weights, 1, sizeof weights, file);");
    line(code, "fclose(file);");
    line(code, "return %s_load(&state, weights, size);", name);
    line(code, "}");
}

static void print_main(Writer *writer, const SelfTest *test) {
    Code *code = &writer->code;
    if (test->weights_file)
        print_loading(writer);
    line(code, "\nstatic int passes(int call, int (*run)(void), const expectation *outputs) {");
    line(code, "int passed = is_ok(run(), \"run\");");
    line(code, "for (int i = 0; i < OUTPUTS; i++) {");
    line(code, "passed = passed && is_met(&outputs[i], call);");
    line(code, "}");
    line(code, "return passed;");
    line(code, "}");
    line(code, "\nint main(%s) {", test->weights_file ? "int argc, char **argv" : "void");
    line(code, "int passed = is_ok(%s_init(&state), \"init\");", writer->interface.name);
    if (test->weights_file)
        line(code, "passed = passed && is_ok(load(argc > 1 ? argv[1] : %s), \"load\");",
             quoted(writer->context, test->weights_file));
    for (size_t call = 1; call <= test->calls.count; call++)
        line(code, "passed = passed && passes(%zu, call_%zu, after_call_%zu);", call, call, call);
    line(code, "if (passed) {");
    line(code, "printf(\"%s: ok, %zu call%s\\n\");", writer->interface.name, test->calls.count,
         test->calls.count == 1 ? "" : "s");
    line(code, "print_time(call_1);");
    line(code, "}");
    line(code, "return !passed;");
    line(code, "}");
    flush(writer);
}

void emit_self_test(const Unit *unit, const SelfTest *test, FILE *out) {
    Context *context = context_create_child(unit->context);
    Writer writer = {
        context, describe_interface(context, unit), out, {.text = {.context = context}}};
    line(&writer.code,
         "/* Checks the model %s and times it. Link this with the model's C and libm. */",
         writer.interface.name);
    line(&writer.code, "#include <math.h>\n#include <stdio.h>\n\n#include \"%s\"\n",
         test->header_file);
    text_print(&writer.code.text, "%s", support_text("self_test.h"));
    print_buffers(&writer);
    FOR_EACH (i, test->calls)
        print_test_call(&writer, &test->calls.items[i], i + 1);
    print_main(&writer, test);
    context_destroy(context);
}
