/* Prints the loops of a nest. Kept axes are the outer loops and reduced axes the inner ones, so
 * that a total stays in a register. An axis that runs in vectors or blocks takes whole steps in a
 * loop, and then what is left in one shorter step. */
#include <inttypes.h>

#include "codegen/nest_printer.h"

/* Below this many bytes a row is not worth a call to memcpy. */
enum { SHORTEST_COPY = 16 };

static const char *const counters[MAX_RANK] = {"i", "j", "k", "l", "m", "n",
                                               "o", "p", "q", "r", "s", "v"};

static void print_level(NestPrinter *printer, int level);

static int64_t step_along(const NestPrinter *printer, int axis) {
    if (axis == printer->vectors.axis)
        return (int64_t)printer->lanes * printer->vectors.totals;
    if (axis == printer->blocks.axis)
        return printer->blocks.length;
    return axis == printer->vectors.across ? printer->lanes : 1;
}

static void open_loop(NestPrinter *printer, int level, Size size, int64_t step) {
    const char *i = counters[level], *end = size_code(printer->context, size, false);
    const char *advance = step == 1 ? "++" : format_string(printer->context, " += %" PRId64, step);
    if (level > 0 || !printer->is_shared) {
        line(printer->code, "for (ptrdiff_t %s = 0; %s < %s; %s%s) {", i, i, end, i, advance);
        return;
    }
    const int64_t parts = printer->function->parts;
    const Size steps = size_quotient(size_add(size_quotient(size, step), parts - 1), parts);
    const char *share = size_code(printer->context, size_multiply(steps, step), true);
    line(printer->code, "const ptrdiff_t first = part * (ptrdiff_t)%s;", share);
    line(printer->code, "for (ptrdiff_t i = first; i < first + %s && i < %s; i%s) {", share, end,
         advance);
}

/* A step outside any loop has a block of its own where its names could meet another's. */
static void print_step(NestPrinter *printer, int level, Position position, const char *opening) {
    if (opening)
        line(printer->code, "%s", opening);
    printer->at[printer->order[level]] = position;
    print_level(printer, level + 1);
    if (opening)
        line(printer->code, "}");
}

/* How many of the innermost axes the body covers by itself. */
static int body_axes(const NestPrinter *printer) {
    return printer->blocks.transposed >= 0 ? 2
                                           : printer->copies_rows || printer->blocks.unrolled >= 0;
}

static void print_loop(NestPrinter *printer, int level) {
    if (level == printer->nest.shape.rank - body_axes(printer)) {
        print_nest_body(printer);
        return;
    }
    const int axis = printer->order[level];
    const int64_t step = step_along(printer, axis);
    const Size size = printer->nest.shape.dims[axis];
    const Size whole = size_multiply(size_quotient(size, step), step);
    const Size left = size_subtract(size, whole);
    if (whole == step && !(level == 0 && printer->is_shared)) {
        print_step(printer, level, (Position){.filled = step}, left ? "{" : NULL);
    } else if (whole || size == 0) {
        /* Between steps gcc keeps a block's totals in memory, and waits for each store. */
        if (printer->nest.reduced[axis] && level == printer->nest.shape.rank - 1 &&
            printer->blocks.axis >= 0 && printer->blocks.axis != axis)
            line(printer->code, "UNROLL_LATE");
        open_loop(printer, level, whole, step);
        print_step(printer, level, (Position){counters[level], .filled = step}, NULL);
        line(printer->code, "}");
    }
    const bool is_shared = level == 0 && printer->is_shared;
    const char *opening = is_shared ? "if (part == 0) {" : whole ? "{" : NULL;
    if (size_varies(left))
        opening =
            format_string(printer->context, "if (%s%s > 0) {", is_shared ? "part == 0 && " : "",
                          size_code(printer->context, left, false));
    else if (left && whole)
        line(printer->code, "/* The last %" PRId64 ". */", left);
    if (left)
        print_step(printer, level, (Position){.start = whole, .filled = left}, opening);
    printer->at[axis] = (Position){0};
}

static void print_level(NestPrinter *printer, int level) {
    const bool starts_totals = printer->nest.reduction && level == printer->kept;
    if (starts_totals)
        print_totals_start(printer);
    print_loop(printer, level);
    if (starts_totals)
        print_totals_end(printer);
}

/* The two axes of a transposition or an interleaving go innermost. */
static void order_axes(NestPrinter *printer) {
    const Nest *nest = &printer->nest;
    const Vectors *vectors = &printer->vectors;
    const Blocks *blocks = &printer->blocks;
    const int outer = blocks->unrolled >= 0     ? blocks->axis
                      : blocks->transposed >= 0 ? blocks->transposed
                                                : vectors->across;
    const int inner = blocks->unrolled >= 0     ? blocks->unrolled
                      : blocks->transposed >= 0 ? nest->shape.rank - 1
                                                : vectors->axis;
    int level = 0;
    for (int axis = 0; axis < nest->shape.rank; axis++)
        if (!nest->reduced[axis] && (outer < 0 || (axis != outer && axis != inner)))
            printer->order[level++] = axis;
    if (outer >= 0) {
        printer->order[level++] = outer;
        printer->order[level++] = inner;
    }
    printer->kept = level;
    for (int axis = 0; axis < nest->shape.rank; axis++)
        if (nest->reduced[axis])
            printer->order[level++] = axis;
}

static void follow_placement(const Emitter *emitter, Access *access, const Shape *shape) {
    if (access->tensor && !tensor_is_literal(access->tensor, emitter->unit->options))
        access_spread_rows(access, shape, access->tensor->placement->row_stride);
}

static bool copies_rows(const Nest *nest) {
    const int last = nest->shape.rank - 1;
    return nest->values.count == 1 && !nest->reduction && nest->store.strides[last] == 1 &&
           nest->values.items[0].load.strides[last] == 1 &&
           (size_t)size_high(nest->shape.dims[last]) * type_bytes(nest_type(nest)) >= SHORTEST_COPY;
}

/* Only a copy that interleaves is better left to the C compiler than done in float vectors. */
static void choose_vectors_or_blocks(NestPrinter *printer) {
    const Emitter *emitter = printer->function->emitter;
    const Nest *nest = &printer->nest;
    const Blocks blocks = choose_blocks(emitter, nest, printer->function->parts > 1);
    printer->vectors = blocks.unrolled >= 0 && nest->values.count == 1
                           ? no_vectors(emitter, nest)
                           : choose_vectors(emitter, nest);
    const bool is_scalar = printer->vectors.axis < 0;
    printer->copies_rows = is_scalar && blocks.unrolled < 0 && copies_rows(nest);
    printer->blocks = is_scalar && !printer->copies_rows ? blocks : NO_BLOCKS;
}

static bool can_share(const NestPrinter *printer) {
    const int axis = printer->order[0];
    return printer->kept > body_axes(printer) &&
           size_high(printer->nest.shape.dims[axis]) >= 2 * step_along(printer, axis);
}

void print_nest(Function *function, Nest nest, bool is_alone) {
    FOR_EACH (i, nest.values)
        follow_placement(function->emitter, &nest.values.items[i].load, &nest.shape);
    follow_placement(function->emitter, &nest.store, &nest.shape);
    nest_coalesce(function->context, &nest);
    for (int axis = 0; axis < nest.shape.rank; axis++)
        note_size(function->emitter, nest.shape.dims[axis]);
    pointer_to(function, nest.store.tensor, true);

    NestPrinter printer = {function, function->context, &function->code, nest,
                           .lanes = function->emitter->unit->target->lanes};
    choose_vectors_or_blocks(&printer);
    order_axes(&printer);
    printer.is_shared = function->parts > 1 && can_share(&printer);
    if (is_alone && !printer.is_shared)
        function->parts = 1;
    const bool in_strips = function->emitter->dialect == DIALECT_NATIVE && suits_strips(&nest);
    const bool has_block =
        !is_alone && (in_strips || function->parts > 1 || printer.vectors.across >= 0);
    if (has_block)
        line(printer.code, function->parts > 1 && !printer.is_shared ? "if (part == 0) {" : "{");
    if (in_strips)
        print_strips(function, &nest);
    else
        print_level(&printer, 0);
    if (has_block)
        line(printer.code, "}");
}
