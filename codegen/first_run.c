#include "codegen/first_run.h"

#include <string.h>

#include "codegen/emitter.h"
#include "ir/element.h"

enum { VALUES_A_LINE = 6 };

typedef struct {
    Context *context;
    Interface interface;
    Code code;
    bool shares_io;
    bool grows; /* so the first call, which is timed, must start afresh each time */
} Printer;

static size_t stored_count(const Argument *argument, size_t count) {
    return packed_bytes(argument->tensor->type, count) / type_bytes(argument->stored);
}

static void print_vector(Printer *printer, const Argument *argument, const TestVector *vector,
                         size_t call) {
    const size_t count = stored_count(argument, vector->count);
    Text *text = &printer->code.text;
    text_print(text, "static const %s call_%zu_%s[] = {", c_type(argument->stored), call,
               argument->name);
    for (size_t index = 0; index < count; index++)
        text_print(text, "%s%s,", index % VALUES_A_LINE ? " " : "\n    ",
                   element_literal(argument->stored, vector->data, index).text);
    text_print(text, count ? "\n};\n" : "0};\n");
}

static const char *comparison_for(Type type) {
    static const char *const names[TYPE_COUNT] = {[TYPE_FLOAT16] = "AS_FLOAT16",
                                                  [TYPE_BFLOAT16] = "AS_BFLOAT16",
                                                  [TYPE_FLOAT32] = "AS_FLOAT32",
                                                  [TYPE_FLOAT64] = "AS_FLOAT64"};
    return names[type] ? names[type] : "AS_BITS";
}

static void print_comparison(Printer *printer, const Argument *argument, const TestVector *vector,
                             size_t call) {
    const Type type = argument->tensor->type;
    const int bits = type == TYPE_BOOL ? 8 : type_info(type)->bits;
    const char *got = printer->shares_io
                          ? shared_port(printer->context, &printer->interface, argument, "&scratch")
                          : argument->name;
    line(&printer->code, "agrees &= compare(\"call %zu, %s\", %s, call_%zu_%s, %zu,", call,
         argument->name, got, call, argument->name, vector->count);
    line(&printer->code, "                  %s, %d, %s, %s);", comparison_for(type), bits,
         real_literal(vector->relative, false).text, real_literal(vector->absolute, false).text);
}

static void print_call_function(Printer *printer, const TestVector *vectors, size_t call) {
    const ArgumentList *inputs = &printer->interface.inputs, *outputs = &printer->interface.outputs;
    Context *context = printer->context;
    StringList arguments = {0};
    LIST_PUSH(context, arguments, "&state");
    LIST_PUSH(context, arguments, "&scratch");
    line(&printer->code, "%s", "");
    FOR_EACH (index, *inputs) {
        const Argument *argument = &inputs->items[index];
        if (argument->by_value) {
            LIST_PUSH(
                context, arguments,
                copy_string(context, element_literal(TYPE_INT64, vectors[index].data, 0).text));
            continue;
        }
        print_vector(printer, argument, &vectors[index], call);
        LIST_PUSH(context, arguments, format_string(context, "call_%zu_%s", call, argument->name));
    }
    FOR_EACH (index, *outputs) {
        print_vector(printer, &outputs->items[index], &vectors[inputs->count + index], call);
        LIST_PUSH(context, arguments, outputs->items[index].name);
    }
    line(&printer->code, "\nstatic int call_%zu(void) {", call);
    if (call == 1 && printer->grows)
        line(&printer->code, "%s_reset(&state);", printer->interface.name);
    size_t sizes = 0;
    while (sizes < inputs->count && inputs->items[sizes].by_value)
        sizes++;
    for (size_t index = sizes; index < inputs->count && printer->shares_io; index++)
        line(&printer->code, "memcpy(%s, %s, %zu);",
             shared_port(context, &printer->interface, &inputs->items[index], "&scratch"),
             arguments.items[2 + index],
             packed_bytes(inputs->items[index].tensor->type, vectors[index].count));
    arguments.count = printer->shares_io ? 2 + sizes : arguments.count;
    list_line(&printer->code, format_string(context, "return %s_run", printer->interface.name),
              arguments, ";");
    line(&printer->code, "}");
}

static void print_check(Printer *printer, const FirstRun *run, size_t port_count) {
    const ArgumentList *outputs = &printer->interface.outputs;
    Code *code = &printer->code;
    line(code, "\nstatic int check(void) {");
    line(code, "int agrees = 1;");
    for (size_t call = 1; call <= run->calls; call++) {
        const TestVector *expected = run->vectors + call * port_count - outputs->count;
        line(code, "if (!succeeded(\"call %zu\", call_%zu()))", call, call);
        line(code, "    return 0;");
        FOR_EACH (index, *outputs)
            print_comparison(printer, &outputs->items[index], &expected[index], call);
    }
    line(code, "return agrees;");
    line(code, "}");
}

static void print_loading(Printer *printer, const char *stem) {
    const Interface *interface = &printer->interface;
    Code *code = &printer->code;
    line(code, "\nstatic int load(const char *path) {");
    line(code, "static uint64_t weights[%s_WEIGHTS_SIZE / 8 + 1];", interface->upper);
    line(code, "FILE *file = fopen(path = path ? path : \"%s.weights\", \"rb\");", stem);
    line(code, "if (!file) {");
    line(code, "perror(path);");
    line(code, "return INGOT_BAD_WEIGHTS;");
    line(code, "}");
    line(code, "size_t size = fread(weights, 1, sizeof weights, file);");
    line(code, "fclose(file);");
    line(code, "return %s_load(&state, weights, size);", interface->name);
    line(code, "}");
}

static void print_main(Printer *printer, bool loads) {
    Code *code = &printer->code;
    line(code, loads ? "\nint main(int argc, char **argv) {" : "\nint main(void) {");
    line(code, "int ready = succeeded(\"init\", %s_init(&state));", printer->interface.name);
    if (loads)
        line(code, "ready = ready && succeeded(\"load\", load(argc > 1 ? argv[1] : NULL));");
    line(code, "return conclude(ready && check(), call_1);");
    line(code, "}");
}

/* C gives no way to escape a character in the name of a header. */
static bool can_be_included(const char *stem) {
    for (const unsigned char *letter = (const unsigned char *)stem; *letter; letter++)
        if (*letter < ' ' || strchr("\"'\\?\x7f", *letter))
            return false;
    return true;
}

bool emit_first_run(const Unit *unit, const FirstRun *run, FILE *file) {
    Context *context = unit->context;
    if (!can_be_included(run->stem))
        return report_usage(context, "--main cannot #include a header named \"%s.h\"", run->stem);
    Printer printer = {context,
                       describe_interface(context, unit),
                       {.text.context = context},
                       unit->options->share_io,
                       false};
    FOR_EACH (index, unit->graph->model->sizes.variables)
        printer.grows |= unit->graph->model->sizes.variables.items[index].kind == VARIABLE_STATE;
    const Interface *interface = &printer.interface;
    const size_t port_count = interface->all.count;
    const bool loads = unit->options->weights == WEIGHTS_EXTERNAL;
    Code *code = &printer.code;
    line(code,
         "/* Generated by ingot. Checks the model against the reference engine's results, and "
         "times it.\n * Build it with the model's C file and -lm. */");
    line(code, "#include \"%s.h\"\n\n%s", run->stem, support_text("first_run.h"));
    line(code, "static %s_state state;", interface->name);
    line(code, "static %s_scratch scratch;", interface->name);
    for (size_t index = 0; index < interface->outputs.count && !printer.shares_io; index++) {
        const Argument *argument = &interface->outputs.items[index];
        const size_t count = stored_count(argument, tensor_count(argument->tensor));
        line(code, "static %s %s[%zu];", c_type(argument->stored), argument->name,
             count ? count : 1);
    }
    for (size_t call = 0; call < run->calls; call++)
        print_call_function(&printer, run->vectors + call * port_count, call + 1);
    print_check(&printer, run, port_count);
    if (loads)
        print_loading(&printer, run->stem);
    print_main(&printer, loads);
    fwrite(code->text.bytes, 1, code->text.length, file);
    return true;
}
