/* Prints a loop nest. Kept axes are the outer loops and reduced axes the inner ones, so that a
 * total stays in a register. One axis may run in whole vectors, followed by one partial vector. */
#include <inttypes.h>
#include <string.h>

#include "codegen/vectors.h"

/* Below this many bytes a row is not worth a call to memcpy. */
enum { SHORTEST_COPY = 16 };

typedef struct {
    Function *function;
    Context *context;
    Code *code;
    Nest nest;
    Vectors vectors;
    int order[MAX_RANK]; /* the axes, outermost first */
    int kept;            /* how many of them are not reduced */
    bool copies_rows;    /* the last axis is one memcpy */
    bool long_sum;
    bool looping[MAX_RANK];
    int64_t fixed[MAX_RANK]; /* the index of an axis that is not looping */
    int64_t filled;          /* lanes in use */
    const char **names;      /* of the values */
} Printer;

static const char *const counters[MAX_RANK] = {"i", "j", "k", "l", "m", "n",
                                               "o", "p", "q", "r", "s", "u"};

static void print_level(Printer *printer, int level);

static const char *element(const Printer *printer, const Access *access) {
    Text index = {.context = printer->context};
    int64_t offset = access->offset;
    for (int axis = 0; axis < printer->nest.shape.rank; axis++) {
        const int64_t stride = access->strides[axis], size = stride < 0 ? -stride : stride;
        offset += printer->looping[axis] ? 0 : stride * printer->fixed[axis];
        if (!printer->looping[axis] || stride == 0)
            continue;
        const char *sign = stride < 0 ? index.length ? " - " : "-" : index.length ? " + " : "";
        text_print(&index, "%s%s", sign, counters[axis]);
        if (size != 1)
            text_print(&index, " * %" PRId64, size);
    }
    if (offset || !index.length)
        text_print(&index, "%s%" PRId64, index.length ? " + " : "", offset);
    const char *pointer = pointer_to(printer->function, access->tensor, false);
    return format_string(printer->context, "%s[%s]", pointer, text_string(&index));
}

/* A vector load, or a store of `value`. */
static const char *transfer(const Printer *printer, const Access *access, const char *value) {
    const int64_t stride = access->strides[printer->vectors.axis];
    const bool partial = printer->filled < printer->function->emitter->unit->target->lanes;
    Text call = {.context = printer->context};
    text_print(&call, "vf32_%s%s(&%s", value ? "store" : "load",
               stride != 1 ? "_strided"
               : partial   ? "_partial"
                           : "",
               element(printer, access));
    if (value)
        text_print(&call, ", %s", value);
    if (stride != 1)
        text_print(&call, ", %" PRId64, stride);
    if (stride != 1 || partial)
        text_print(&call, ", %" PRId64, printer->filled);
    text_print(&call, ")");
    return text_string(&call);
}

static const char *as_vector(const Printer *printer, size_t index) {
    const bool spread = printer->vectors.held[index] == HELD_SCALAR &&
                        printer->nest.values.items[index].type == TYPE_FLOAT32;
    return spread ? format_string(printer->context, "vf32_splat(%s)", printer->names[index])
                  : printer->names[index];
}

static const char *operation_text(const Printer *printer, size_t index) {
    const Emitter *emitter = printer->function->emitter;
    const NestValue *value = &printer->nest.values.items[index];
    const bool scalar = printer->vectors.held[index] == HELD_SCALAR;
    const char *operands[3] = {"", "", ""};
    for (int i = 0; i < value->operation->arity; i++)
        operands[i] =
            scalar ? printer->names[value->operands[i]] : as_vector(printer, value->operands[i]);
    if (scalar || (value->operation->signature == SIGNATURE_SELECT &&
                   printer->vectors.held[value->operands[0]] == HELD_SCALAR))
        return scalar_expression(emitter, value->operation->name,
                                 operand_type(&printer->nest, value), value->type, operands);
    return format_string(
        printer->context, "%s(%s%s%s%s%s)", vector_word(emitter, &printer->nest, value),
        operands[0], *operands[1] ? ", " : "", operands[1], *operands[2] ? ", " : "", operands[2]);
}

/* Returns the last value, spread over a vector if the nest runs in them. */
static const char *print_values(Printer *printer) {
    static const char *const holders[] = {[HELD_VECTOR] = "vf32", [HELD_MASK] = "vmask"};
    const Nest *nest = &printer->nest;
    const size_t last = nest->values.count - 1;
    size_t temporaries = 0;
    FOR_EACH (i, nest->values) {
        const NestValue *value = &nest->values.items[i];
        const Held held = printer->vectors.held[i];
        const Tensor *tensor = value->load.tensor;
        const char *text;
        if (value->operation)
            text = operation_text(printer, i);
        else if (tensor_is_literal(tensor, printer->function->emitter->unit->options))
            text =
                copy_string(printer->context, element_literal(value->type, tensor->data, 0).text);
        else
            text = held ? transfer(printer, &value->load, NULL) : element(printer, &value->load);
        printer->names[i] = text;
        if (i == last ? !nest->reduction : !value->operation && !held)
            continue;
        printer->names[i] = format_string(printer->context, "t%zu", temporaries++);
        line(printer->code, "const %s %s = %s;", held ? holders[held] : c_type(value->type),
             printer->names[i], text);
    }
    return printer->vectors.axis < 0 ? printer->names[last] : as_vector(printer, last);
}

static void print_store(const Printer *printer, const char *value) {
    if (printer->vectors.axis < 0 || printer->nest.reduced[printer->vectors.axis])
        line(printer->code, "%s = %s;", element(printer, &printer->nest.store), value);
    else
        line(printer->code, "%s;", transfer(printer, &printer->nest.store, value));
}

static Type result_type(const Nest *nest) {
    return nest->values.items[nest->values.count - 1].type;
}

static bool finds_index(const Nest *nest) {
    return strncmp(nest->reduction, "arg", 3) == 0;
}

const char *reduction_identity(Context *context, const char *operation, Type type) {
    const bool least = strstr(operation, "min") != NULL;
    if (least || strstr(operation, "max"))
        return copy_string(context, extreme_literal(type, least).text);
    return strcmp(operation, "mul") == 0 ? "1" : "0";
}

static void print_index_update(const Printer *printer, const char *value) {
    const Nest *nest = &printer->nest;
    const int axis = printer->order[nest->shape.rank - 1];
    const bool least = strcmp(nest->reduction, "argmin") == 0;
    const char *nan_wins =
        type_is_float(result_type(nest))
            ? format_string(printer->context, " || (%s != %s && total == total)", value, value)
            : "";
    line(printer->code, "if (%s %s total%s) {", value, least ? "<" : ">", nan_wins);
    line(printer->code, "total = %s;", value);
    line(printer->code, "index = %s;", nest->reduced[axis] ? counters[axis] : "0");
    line(printer->code, "}");
}

static void print_accumulation(const Printer *printer, const char *value) {
    const Nest *nest = &printer->nest;
    const Emitter *emitter = printer->function->emitter;
    const Type type = result_type(nest);
    const int axis = printer->vectors.axis;
    if (axis >= 0 && nest->reduced[axis] && printer->filled < emitter->unit->target->lanes)
        value = format_string(printer->context, "vf32_where(vmask_first(%d), %s, vf32_splat(%s))",
                              (int)printer->filled, value,
                              reduction_identity(printer->context, nest->reduction, type));
    if (axis >= 0)
        line(printer->code, "total = vf32_%s(total, %s);", nest->reduction, value);
    else if (finds_index(nest))
        print_index_update(printer, value);
    else
        line(printer->code, "total = %s;",
             scalar_expression(emitter, nest->reduction, type, type,
                               (const char *[]){"total", value}));
}

static void print_body(Printer *printer) {
    const Nest *nest = &printer->nest;
    if (printer->copies_rows) {
        const char *from = element(printer, &nest->values.items[0].load);
        line(printer->code, "memcpy(&%s, &%s, %zu);", element(printer, &nest->store), from,
             (size_t)nest->shape.dims[nest->shape.rank - 1] * type_bytes(result_type(nest)));
    } else if (nest->reduction) {
        print_accumulation(printer, print_values(printer));
    } else {
        print_store(printer, print_values(printer));
    }
}

static void print_loop(Printer *printer, int level) {
    const Nest *nest = &printer->nest;
    if (level == nest->shape.rank - printer->copies_rows) {
        print_body(printer);
        return;
    }
    const int axis = printer->order[level];
    const char *i = counters[axis];
    const bool in_vectors = axis == printer->vectors.axis;
    const int step = in_vectors ? printer->function->emitter->unit->target->lanes : 1;
    const int64_t size = nest->shape.dims[axis], whole = size / step * step;
    printer->filled = in_vectors ? step : printer->filled;
    printer->fixed[axis] = 0;
    printer->looping[axis] = size != step;
    if (size == step) {
        print_level(printer, level + 1);
    } else if (whole > 0 || size == 0) {
        line(printer->code, "for (ptrdiff_t %s = 0; %s < %" PRId64 "; %s%s) {", i, i, whole, i,
             step == 1 ? "++" : format_string(printer->context, " += %d", step));
        print_level(printer, level + 1);
        line(printer->code, "}");
    }
    printer->looping[axis] = false;
    if (whole < size) {
        printer->fixed[axis] = whole;
        printer->filled = size - whole;
        print_level(printer, level + 1);
    }
}

static void print_level(Printer *printer, int level) {
    const Nest *nest = &printer->nest;
    if (!nest->reduction || level != printer->kept) {
        print_loop(printer, level);
        return;
    }
    const int axis = printer->vectors.axis;
    const char *identity = reduction_identity(printer->context, nest->reduction, result_type(nest));
    if (axis >= 0)
        line(printer->code, "vf32 total = vf32_splat(%s);", identity);
    else
        line(printer->code, "%s total = %s;",
             printer->long_sum ? "double" : c_type(result_type(nest)), identity);
    if (finds_index(nest))
        line(printer->code, "int64_t index = 0;");
    print_loop(printer, level);
    if (axis >= 0 && nest->reduced[axis])
        print_store(printer,
                    format_string(printer->context, "vf32_reduce_%s(total)", nest->reduction));
    else
        print_store(printer, finds_index(nest)   ? "index"
                             : printer->long_sum ? "(float)total"
                                                 : "total");
}

static void follow_placement(const Emitter *emitter, Access *access, const Shape *shape) {
    if (access->tensor && !tensor_is_literal(access->tensor, emitter->unit->options))
        access_spread_rows(access, shape, access->tensor->placement->row_stride);
}

static bool copies_rows(const Nest *nest) {
    const int last = nest->shape.rank - 1;
    return nest->values.count == 1 && !nest->reduction && nest->store.strides[last] == 1 &&
           nest->values.items[0].load.strides[last] == 1 &&
           (size_t)nest->shape.dims[last] * type_bytes(result_type(nest)) >= SHORTEST_COPY;
}

void print_nest(Function *function, Nest nest) {
    FOR_EACH (i, nest.values)
        follow_placement(function->emitter, &nest.values.items[i].load, &nest.shape);
    follow_placement(function->emitter, &nest.store, &nest.shape);
    nest_coalesce(&nest);
    pointer_to(function, nest.store.tensor, true);
    if (function->emitter->form == FORM_NATIVE && print_strips(function, &nest))
        return;

    Printer printer = {function, function->context, &function->code, .nest = nest};
    printer.vectors = choose_vectors(function->emitter, &nest);
    printer.names = NEW_ARRAY(function->context, const char *, nest.values.count);
    printer.copies_rows = printer.vectors.axis < 0 && copies_rows(&nest);
    printer.long_sum = printer.vectors.axis < 0 && result_type(&nest) == TYPE_FLOAT32 &&
                       reduced_count(&nest) > LONGEST_FLOAT_SUM &&
                       strcmp(nest.reduction, "add") == 0;
    for (int axis = 0; axis < nest.shape.rank; axis++)
        if (!nest.reduced[axis])
            printer.order[printer.kept++] = axis;
    for (int axis = 0, level = printer.kept; axis < nest.shape.rank; axis++)
        if (nest.reduced[axis])
            printer.order[level++] = axis;
    print_level(&printer, 0);
}
