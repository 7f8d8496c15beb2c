/* Prints the statements of a loop nest: its loads, its operations, and its store or its totals. */
#include <inttypes.h>
#include <string.h>

#include "codegen/nest_printer.h"

/* Scalar code keeps a float sum of more terms than this in a double. */
enum { LONGEST_FLOAT_SUM = 4096 };

static void add_term(Text *index, const char *counter, Size stride) {
    if (!counter || stride == 0)
        return;
    const bool falls = size_high(stride) <= 0;
    const char *sign = falls ? index->length ? " - " : "-" : index->length ? " + " : "";
    text_print(index, "%s%s", sign, counter);
    if (stride != 1 && stride != -1)
        text_print(index, " * %s",
                   size_code(index->context, size_multiply(stride, falls ? -1 : 1), true));
}

/* `lane` counts along the vector axis, or is NULL. */
static const char *element_in_lane(const NestPrinter *printer, const Access *access,
                                   const char *lane) {
    Text index = {.context = printer->context};
    int64_t offset = access->offset, spacing = 0;
    for (int axis = 0; axis < printer->nest.shape.rank; axis++) {
        add_term(&index, printer->at[axis].counter, access->strides[axis]);
        offset = size_add(offset, size_multiply(printer->at[axis].start, access->strides[axis]));
        spacing =
            size_add(spacing, size_multiply(printer->at[axis].spacing, access->strides[axis]));
    }
    add_term(&index, "u", spacing);
    /* Last, or gcc does not see that the unrolled accesses are neighbours. */
    if (printer->blocks.unrolled >= 0)
        add_term(&index, "w", access->strides[printer->blocks.unrolled]);
    if (lane)
        add_term(&index, lane, access->strides[printer->vectors.axis]);
    if (offset || !index.length)
        text_print(&index, "%s%s", index.length ? " + " : "",
                   size_code(printer->context, offset, false));
    const char *pointer = pointer_to(printer->function, access->tensor, false);
    return format_string(printer->context, "%s[%s]", pointer, text_string(&index));
}

static const char *element(const NestPrinter *printer, const Access *access) {
    return element_in_lane(printer, access, NULL);
}

static bool is_partial(const NestPrinter *printer) {
    const Size filled = printer->at[printer->vectors.axis].filled;
    return size_varies(filled) || filled < printer->lanes;
}

static const char *filled_lanes(const NestPrinter *printer) {
    const Size filled = printer->at[printer->vectors.axis].filled;
    return size_code(printer->context, is_partial(printer) ? filled : printer->lanes, false);
}

/* A vector load, or a store of `value`. */
static const char *transfer(const NestPrinter *printer, const Access *access, const char *value) {
    const int64_t stride = access->strides[printer->vectors.axis];
    const bool partial = is_partial(printer);
    const char *variant = stride != 1 ? "_strided" : partial ? "_partial" : "";
    Text call = {.context = printer->context};
    text_print(&call, "vf32_%s%s(&%s", value ? "store" : "load", variant, element(printer, access));
    if (value)
        text_print(&call, ", %s", value);
    if (stride != 1)
        text_print(&call, ", %s", size_code(printer->context, stride, false));
    if (stride != 1 || partial)
        text_print(&call, ", %s", filled_lanes(printer));
    text_print(&call, ")");
    return text_string(&call);
}

/* Whether an access of another type than float32 must pass through an array of floats. */
static bool goes_by_lanes(const NestPrinter *printer, const Access *access, bool stores) {
    return !moves_whole(access->tensor->type, stores) ||
           access->strides[printer->vectors.axis] != 1 || is_partial(printer);
}

/* Opens a loop over the lanes, and gives the access's element for one. */
static const char *open_lanes(NestPrinter *printer, const Access *access) {
    line(printer->code, "for (ptrdiff_t lane = 0; lane < %s; lane++) {", filled_lanes(printer));
    return element_in_lane(printer, access, "lane");
}

static const char *load_vector(NestPrinter *printer, size_t index) {
    const Access *load = &printer->nest.values.items[index].load;
    const Type type = load->tensor->type;
    if (type == TYPE_FLOAT32)
        return transfer(printer, load, NULL);
    if (!goes_by_lanes(printer, load, false))
        return format_string(printer->context, "vf32_from_i32(vi32_load%s(&%s))",
                             type == TYPE_INT32            ? ""
                             : type == TYPE_INT16          ? "_i16"
                             : type_is(type, CLASS_SIGNED) ? "_i8"
                                                           : "_u8",
                             element(printer, load));
    line(printer->code, "float lanes%zu[%d] = {0};", index, printer->lanes);
    if (!size_varies(printer->at[printer->vectors.axis].filled))
        line(printer->code, "UNROLL");
    line(printer->code, "lanes%zu[lane] = (float)%s;", index, open_lanes(printer, load));
    line(printer->code, "}");
    return format_string(printer->context, "vf32_load(lanes%zu)", index);
}

static void store_vector(NestPrinter *printer, const char *value) {
    const Access *store = &printer->nest.store;
    const Type type = store->tensor->type;
    if (type == TYPE_BOOL)
        value = format_string(printer->context, "vf32_from_mask(%s)", value);
    if (type == TYPE_FLOAT32) {
        line(printer->code, "%s;", transfer(printer, store, value));
    } else if (!goes_by_lanes(printer, store, true)) {
        line(printer->code, "vf32_store_%s(&%s, %s);", type == TYPE_INT16 ? "words" : "bytes",
             element(printer, store), value);
    } else {
        line(printer->code, "float results[%d];", printer->lanes);
        line(printer->code, "vf32_store(results, %s);", value);
        line(printer->code, "%s = (%s)results[lane];", open_lanes(printer, store), c_type(type));
        line(printer->code, "}");
    }
}

static const char *as_vector(const NestPrinter *printer, const char *const *names, size_t index) {
    const Type type = printer->nest.values.items[index].type;
    if (printer->vectors.held[index] != HELD_SCALAR)
        return names[index];
    return format_string(printer->context,
                         type == TYPE_FLOAT32 ? "vf32_splat(%s)"
                         : type == TYPE_BOOL  ? "vf32_to_mask(vf32_splat((float)(%s)))"
                                              : "vf32_splat((float)(%s))",
                         names[index]);
}

/* Whether the value is a cast of floats that goes straight to a store, which truncates. */
static bool is_stored_cast(const NestPrinter *printer, size_t index) {
    const Nest *nest = &printer->nest;
    const NestValue *value = &nest->values.items[index];
    return index + 1 == nest->values.count && !nest->reduction &&
           strcmp(value->operation->name, "cast") == 0 &&
           operand_type(nest, value) == TYPE_FLOAT32 && type_is(value->type, CLASS_INTEGER) &&
           (type_info(value->type)->bits == 8 || type_info(value->type)->bits == 16);
}

static const char *operation_text(const NestPrinter *printer, const char *const *names,
                                  size_t index) {
    const Emitter *emitter = printer->function->emitter;
    const NestValue *value = &printer->nest.values.items[index];
    const Held *held = printer->vectors.held;
    const bool scalar = held[index] == HELD_SCALAR;
    const bool picks_whole =
        value->operation->signature == SIGNATURE_SELECT && held[value->operands[0]] == HELD_SCALAR;
    const char *operands[3] = {"", "", ""};
    for (int i = 0; i < value->operation->arity; i++)
        operands[i] = scalar || (picks_whole && i == 0)
                          ? names[value->operands[i]]
                          : as_vector(printer, names, value->operands[i]);
    if (scalar || picks_whole)
        return scalar_expression(emitter, value->operation->name,
                                 operand_type(&printer->nest, value), value->type, operands);
    if (is_stored_cast(printer, index))
        return format_string(printer->context, "vf32_%sbetween(%s, %s, %s)",
                             goes_by_lanes(printer, &printer->nest.store, true) ? "number_" : "",
                             operands[0], extreme_literal(value->type, false).text,
                             extreme_literal(value->type, true).text);
    return vector_expression(emitter, &printer->nest, value, operands);
}

static const char *load_text(NestPrinter *printer, size_t index) {
    const NestValue *value = &printer->nest.values.items[index];
    const Tensor *tensor = value->load.tensor;
    if (tensor_is_literal(tensor, printer->function->emitter->unit->options))
        return copy_string(printer->context, element_literal(value->type, tensor->data, 0).text);
    if (is_transposed(&printer->vectors, &value->load))
        return format_string(printer->context, "square%zu[u]", index);
    if (printer->vectors.held[index] == HELD_MASK)
        return format_string(printer->context, "vf32_to_mask(%s)", load_vector(printer, index));
    return printer->vectors.held[index] ? load_vector(printer, index)
                                        : element(printer, &value->load);
}

/* A load inside a conditional expression would keep a C compiler from vectorising the loop. */
static bool is_loaded_early(const NestPrinter *printer, size_t index) {
    const Nest *nest = &printer->nest;
    const Options *options = printer->function->emitter->unit->options;
    if (printer->vectors.held[index])
        return true;
    if (tensor_is_literal(nest->values.items[index].load.tensor, options))
        return false;
    FOR_EACH (i, nest->values) {
        const NestValue *reader = &nest->values.items[i];
        if (reader->operation && reader->operation->signature == SIGNATURE_SELECT &&
            (reader->operands[1] == index || reader->operands[2] == index))
            return true;
    }
    return false;
}

/* Returns the last value, spread over a vector if the nest runs in them. */
static const char *print_values(NestPrinter *printer) {
    static const char *const holders[] = {[HELD_VECTOR] = "vf32", [HELD_MASK] = "vmask"};
    const Nest *nest = &printer->nest;
    const char **names = NEW_ARRAY(printer->context, const char *, nest->values.count);
    const size_t last = nest->values.count - 1;
    size_t temporaries = 0;
    FOR_EACH (i, nest->values) {
        const NestValue *value = &nest->values.items[i];
        const Held held = printer->vectors.held[i];
        names[i] = value->operation ? operation_text(printer, names, i) : load_text(printer, i);
        const bool is_renamed = value->operation && names[i] == names[value->operands[0]];
        if (is_renamed ||
            (i == last ? !nest->reduction : !value->operation && !is_loaded_early(printer, i)))
            continue;
        const char *name = format_string(printer->context, "t%zu", temporaries++);
        line(printer->code, "const %s %s = %s;", held ? holders[held] : c_type(value->type), name,
             names[i]);
        names[i] = name;
    }
    return printer->vectors.axis < 0 ? names[last] : as_vector(printer, names, last);
}

static void print_store(NestPrinter *printer, const char *value) {
    if (printer->vectors.axis < 0 || printer->nest.reduced[printer->vectors.axis])
        line(printer->code, "%s = %s;", element(printer, &printer->nest.store), value);
    else
        store_vector(printer, value);
}

/* Opens the loop over the rows of a square, or over the vectors of one step. */
static void open_steps(NestPrinter *printer, int axis, int64_t first, Size count, int64_t spacing) {
    if (!size_varies(count))
        line(printer->code, "UNROLL");
    line(printer->code, "for (ptrdiff_t u = %" PRId64 "; u < %s; u++) {", first,
         size_code(printer->context, count, false));
    printer->at[axis].spacing = spacing;
}

static void close_steps(NestPrinter *printer, int axis) {
    line(printer->code, "}");
    printer->at[axis].spacing = 0;
}

static void open_block(NestPrinter *printer) {
    const int axis = printer->blocks.axis;
    line(printer->code, "for (ptrdiff_t u = 0; u < %s; u++) {",
         size_code(printer->context, printer->at[axis].filled, false));
    printer->at[axis].spacing = 1;
}

/* Whether each place in a block has a total of its own. */
static bool has_block_totals(const NestPrinter *printer) {
    return printer->blocks.axis >= 0 && !printer->nest.reduced[printer->blocks.axis];
}

static void print_unrolled(NestPrinter *printer) {
    line(printer->code, "UNROLL");
    line(printer->code, "for (ptrdiff_t w = 0; w < %" PRId64 "; w++) {",
         printer->nest.shape.dims[printer->blocks.unrolled]);
    print_store(printer, print_values(printer));
    line(printer->code, "}");
}

static void print_transposition(NestPrinter *printer) {
    const Nest *nest = &printer->nest;
    const Access *load = &nest->values.items[0].load;
    const int across = printer->blocks.transposed, last = nest->shape.rank - 1;
    const char *from = element(printer, load);
    line(printer->code, "transpose_narrow(&%s, %s, &%s, %s, %s, %s, %zu);",
         element(printer, &nest->store),
         size_code(printer->context, nest->store.strides[across], false), from,
         size_code(printer->context, load->strides[last], false),
         size_code(printer->context, nest->shape.dims[last], false),
         size_code(printer->context, nest->shape.dims[across], false), type_bytes(nest_type(nest)));
}

static void print_squares(NestPrinter *printer) {
    const Vectors *vectors = &printer->vectors;
    const int64_t rows = printer->at[vectors->across].filled;
    FOR_EACH (i, printer->nest.values) {
        const Access *load = &printer->nest.values.items[i].load;
        if (!is_transposed(vectors, load))
            continue;
        line(printer->code, "vf32 square%zu[%d];", i, printer->lanes);
        line(printer->code, "vf32_load_transposed(square%zu, &%s, %s, %s, %s);", i,
             element(printer, load),
             size_code(printer->context, load->strides[vectors->axis], false),
             filled_lanes(printer), size_code(printer->context, rows, false));
    }
    open_steps(printer, vectors->across, 0, rows, 1);
    print_store(printer, print_values(printer));
    close_steps(printer, vectors->across);
}

static const char *identity(const NestPrinter *printer) {
    const char *operation = printer->nest.reduction;
    const Type type = printer->vectors.axis >= 0 ? TYPE_FLOAT32 : nest_type(&printer->nest);
    /* Vectors search for the least as the largest of the negated values. */
    const bool least =
        strstr(operation, "min") && !(finds_index(&printer->nest) && printer->vectors.axis >= 0);
    if (strstr(operation, "min") || strstr(operation, "max"))
        return copy_string(printer->context, extreme_literal(type, least).text);
    return strcmp(operation, "mul") == 0 ? "1" : "0";
}

static bool sums_in_double(const Nest *nest) {
    return nest_type(nest) == TYPE_FLOAT32 && reduced_count(nest) > LONGEST_FLOAT_SUM &&
           strcmp(nest->reduction, "add") == 0;
}

/* Where a search is along its one reduced axis, which is the innermost unless its size was 1. */
static const char *search_position(const NestPrinter *printer) {
    const int axis = printer->order[printer->nest.shape.rank - 1];
    const Position *at = &printer->at[axis];
    if (!printer->nest.reduced[axis])
        return "0";
    return at->counter ? at->counter : size_code(printer->context, at->start, false);
}

/* An integer extreme is chosen in its own type, which C compilers can then keep in narrow lanes.
 * A search over integers has no branch, since in a short row each would be mispredicted. */
static void print_scalar_step(NestPrinter *printer) {
    const Nest *nest = &printer->nest;
    const Type type = nest_type(nest);
    const bool in_block = has_block_totals(printer);
    const char *total = in_block ? "totals[u]" : "total", *value = print_values(printer);
    const char *beats = strstr(nest->reduction, "min")   ? "<"
                        : strstr(nest->reduction, "max") ? ">"
                                                         : NULL;
    if (!beats || (type_is_float(type) && !finds_index(nest))) {
        line(printer->code, "%s = %s;", total,
             scalar_expression(printer->function->emitter, nest->reduction, type, type,
                               (const char *[]){total, value}));
        return;
    }
    const char *wins = format_string(printer->context, "%s %s %s", value, beats, total);
    if (type_is_float(type))
        wins = format_string(printer->context, "%s || (%s != %s && %s == %s)", wins, value, value,
                             total, total);
    if (finds_index(nest)) {
        const char *index = in_block ? "indices[u]" : "index";
        line(printer->code, "%s = %s ? %s%s : %s;", index, wins, in_block ? "(int32_t)" : "",
             search_position(printer), index);
    }
    line(printer->code, "%s = %s ? %s : %s;", total, wins, value, total);
}

/* How many vectors the current step of the vector axis covers. */
static int64_t step_vectors(const NestPrinter *printer) {
    const Size filled = printer->at[printer->vectors.axis].filled;
    return size_varies(filled) ? 1 : (filled + printer->lanes - 1) / printer->lanes;
}

/* Totals along a reduced axis outlast its steps. Those along a kept one are made for each. */
static int64_t total_count(const NestPrinter *printer) {
    const Vectors *vectors = &printer->vectors;
    return printer->nest.reduced[vectors->axis] ? vectors->totals : step_vectors(printer);
}

static void print_vector_step(NestPrinter *printer) {
    const int axis = printer->vectors.axis;
    const bool several = step_vectors(printer) > 1;
    const char *total = several ? "totals[u]" : total_count(printer) > 1 ? "totals[0]" : "total";
    if (several)
        open_steps(printer, axis, 0, step_vectors(printer), printer->lanes);
    const char *value = print_values(printer);
    if (strcmp(printer->nest.reduction, "argmin") == 0)
        value = format_string(printer->context, "vf32_neg(%s)", value);
    if (printer->nest.reduced[axis] && is_partial(printer))
        value = format_string(printer->context, "vf32_where(vmask_first(%s), %s, vf32_splat(%s))",
                              filled_lanes(printer), value, identity(printer));
    if (finds_index(&printer->nest))
        line(printer->code, "vf32_keep_largest%s(&total, &index, %s, %s);",
             type_is_float(nest_type(&printer->nest)) ? "" : "_whole", value,
             search_position(printer));
    else
        line(printer->code, "%s = vf32_%s(%s, %s);", total, printer->nest.reduction, total, value);
    if (several)
        close_steps(printer, axis);
}

void print_nest_body(NestPrinter *printer) {
    const Nest *nest = &printer->nest;
    if (printer->blocks.axis >= 0)
        open_block(printer);
    if (printer->copies_rows) {
        const char *from = element(printer, &nest->values.items[0].load);
        line(printer->code, "memcpy(&%s, &%s, %s);", element(printer, &nest->store), from,
             size_code(printer->context,
                       size_multiply(nest->shape.dims[nest->shape.rank - 1],
                                     (Size)type_bytes(nest_type(nest))),
                       false));
    } else if (printer->blocks.transposed >= 0) {
        print_transposition(printer);
    } else if (printer->blocks.unrolled >= 0) {
        print_unrolled(printer);
    } else if (printer->vectors.across >= 0) {
        print_squares(printer);
    } else if (!nest->reduction) {
        print_store(printer, print_values(printer));
    } else if (printer->vectors.axis >= 0) {
        print_vector_step(printer);
    } else {
        print_scalar_step(printer);
    }
    if (printer->blocks.axis >= 0)
        close_steps(printer, printer->blocks.axis);
}

static void print_scalar_totals(NestPrinter *printer) {
    const Nest *nest = &printer->nest;
    const char *type = sums_in_double(nest) ? "double" : c_type(nest_type(nest));
    if (!has_block_totals(printer)) {
        line(printer->code, "%s total = %s;", type, identity(printer));
        if (finds_index(nest))
            line(printer->code, "int64_t index = 0;");
        return;
    }
    line(printer->code, "%s totals[%" PRId64 "];", type, printer->blocks.length);
    if (finds_index(nest))
        line(printer->code, "int32_t indices[%" PRId64 "] = {0};", printer->blocks.length);
    line(printer->code, "for (ptrdiff_t u = 0; u < %" PRId64 "; u++) {", printer->blocks.length);
    line(printer->code, "totals[u] = %s;", identity(printer));
    line(printer->code, "}");
}

void print_totals_start(NestPrinter *printer) {
    const Nest *nest = &printer->nest;
    const int axis = printer->vectors.axis;
    if (axis < 0) {
        print_scalar_totals(printer);
    } else if (total_count(printer) == 1) {
        line(printer->code, "vf32 total = vf32_splat(%s);", identity(printer));
        if (finds_index(nest))
            line(printer->code, "vf32 index = vf32_zero();");
    } else {
        line(printer->code, "vf32 totals[%" PRId64 "];", total_count(printer));
        open_steps(printer, axis, 0, total_count(printer), 0);
        line(printer->code, "totals[u] = vf32_splat(%s);", identity(printer));
        close_steps(printer, axis);
    }
}

void print_totals_end(NestPrinter *printer) {
    const Nest *nest = &printer->nest;
    const int axis = printer->vectors.axis;
    if (has_block_totals(printer)) {
        open_block(printer);
        print_store(printer, finds_index(nest)      ? "indices[u]"
                             : sums_in_double(nest) ? "(float)totals[u]"
                                                    : "totals[u]");
        close_steps(printer, printer->blocks.axis);
        return;
    }
    if (axis < 0) {
        print_store(printer, finds_index(nest)      ? "index"
                             : sums_in_double(nest) ? "(float)total"
                                                    : "total");
        return;
    }
    const bool several = total_count(printer) > 1, folds = nest->reduced[axis];
    if (finds_index(nest)) {
        print_store(printer, folds ? "vf32_first_largest(total, index)" : "index");
        return;
    }
    if (several) {
        open_steps(printer, axis, folds, total_count(printer), printer->lanes);
        if (folds)
            line(printer->code, "totals[0] = vf32_%s(totals[0], totals[u]);", nest->reduction);
        else
            print_store(printer, "totals[u]");
        close_steps(printer, axis);
    }
    if (folds)
        print_store(printer, format_string(printer->context, "vf32_reduce_%s(%s)", nest->reduction,
                                           several ? "totals[0]" : "total"));
    else if (!several)
        print_store(printer, "total");
}
