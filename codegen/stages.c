/* Prints the loop of a Rows node, around its stages' workloads:
 *
 *     for (step...) {
 *         if (it is this stage's turn) {
 *             slide its windows
 *             if (it has rows left) { load, run, store }
 *             pad its windows
 */
#include <inttypes.h>

#include "codegen/emitter.h"
#include "ir/stage.h"

typedef struct {
    Context *context;
    Code *code;
    const Step *step;
    const char *from, *to;
    Stage stage;
    Passage passage;
} Printer;

static int64_t visits(const Stage *stage) {
    return (stage->end - 1 - stage->first) / stage->period + 1;
}

static bool needs_turn(const Node *node) {
    const Stage stage = node_stage(node);
    bool needs = visits(&stage) > stage_turns(&stage);
    for (size_t i = 0; i < node->inputs.count + node->outputs.count; i++) {
        const Passage passage = stage_passage(node, i);
        const bool is_read =
            i >= node->inputs.count || node_graph(node, "body")->inputs.items[i]->uses.count > 0;
        needs |= (passage.kind == PASSAGE_ROWS && is_read) ||
                 (passage.kind == PASSAGE_WINDOW && passage.padded);
    }
    return needs;
}

static void print_stage(const Printer *printer) {
    const Stage *stage = &printer->stage;
    Text test = {.context = printer->context};
    if (stage->first > 0)
        text_print(&test, "step >= %" PRId64 " && ", stage->first);
    text_print(&test, "step < %" PRId64, stage->end);
    if (stage->period > 1)
        text_print(&test, " && step %% %" PRId64 " == %" PRId64, stage->period,
                   stage->first % stage->period);
    line(printer->code, "if (%s) {", text_string(&test));
    if (!needs_turn(printer->step->node))
        return;
    Text turn = {.context = printer->context};
    text_print(&turn, "step");
    if (stage->period > 1)
        text_print(&turn, " / %" PRId64, stage->period);
    if (stage->first >= stage->period)
        text_print(&turn, " - %" PRId64, stage->first / stage->period);
    line(printer->code, "const ptrdiff_t turn = %s;", text_string(&turn));
}

static int64_t plane_bytes(const Printer *printer, const Tensor *tensor) {
    const int axis = printer->passage.axis;
    return (int64_t)tensor_bytes(tensor) / (axis < 0 ? 1 : plane_count(tensor, axis));
}

static bool has_planes(const Printer *printer) {
    return plane_bytes(printer, printer->step->to) < (int64_t)tensor_bytes(printer->step->to);
}

/* A place in the current plane of one of the step's two tensors. */
static const char *place(const Printer *printer, bool written, int64_t offset) {
    const char *pointer = written ? printer->to : printer->from;
    if (!has_planes(printer) && !offset)
        return pointer;
    Text text = {.context = printer->context};
    text_print(&text, "(%schar *)(%s)", written ? "" : "const ", pointer);
    if (has_planes(printer))
        text_print(&text, " + plane * %" PRId64,
                   plane_bytes(printer, written ? printer->step->to : printer->step->from));
    if (offset)
        text_print(&text, " + %" PRId64, offset);
    return text_string(&text);
}

/* The offset of the rows of this turn, in units of which a row has `row`. */
static const char *turn_offset(const Printer *printer, int64_t row) {
    const int64_t start = printer->passage.start * row;
    Text text = {.context = printer->context};
    text_print(&text, "turn * %" PRId64, printer->passage.advance * row);
    if (start)
        text_print(&text, " %c %" PRId64, start < 0 ? '-' : '+', start < 0 ? -start : start);
    return text_string(&text);
}

static const char *plane_action(const Printer *printer) {
    Context *context = printer->context;
    const Step *step = printer->step;
    const Passage *passage = &printer->passage;
    const int64_t size = plane_bytes(printer, step->to);
    const int64_t row = passage->axis < 0 ? size : (int64_t)row_bytes(step->to, passage->axis);
    const int64_t band = passage->axis < 0 ? size : row * printer->stage.band;
    const char *fill = format_string(context, "0x%" PRIx32 "u", passage->fill);
    if (step->action == ROWS_SLIDE)
        return band == size ? NULL
                            : format_string(context, "rows_move(%s, %s, %" PRId64 ");",
                                            place(printer, true, 0), place(printer, true, band),
                                            size - band);
    if (step->action == ROWS_PAD)
        return format_string(
            context, "rows_pad(%s, %" PRId64 ", %" PRId64 " - turn * %" PRId64 ", %s);",
            place(printer, true, size - band), band, row * printer->stage.rows, band, fill);
    if (step->action == ROWS_LOAD)
        return format_string(context, "rows_read(%s, %" PRId64 ", %s, %" PRId64 ", %s, %s);",
                             place(printer, true, 0), size, place(printer, false, 0),
                             plane_bytes(printer, step->from), turn_offset(printer, row), fill);
    if (passage->kind == PASSAGE_ROWS)
        return format_string(context, "rows_store(%s, %" PRId64 ", %s, %s, %" PRId64 ");",
                             place(printer, true, 0), size, turn_offset(printer, row),
                             place(printer, false, 0), band);
    return format_string(context, "rows_move(%s, %s, %" PRId64 ");",
                         place(printer, true, size - band), place(printer, false, 0), band);
}

static void print_for_each_plane(const Printer *printer) {
    const char *action = plane_action(printer);
    if (action && has_planes(printer))
        line(printer->code, "for (ptrdiff_t plane = 0; plane < %" PRId64 "; plane++) {",
             plane_count(printer->step->to, printer->passage.axis));
    if (action)
        line(printer->code, "%s", action);
    if (action && has_planes(printer))
        line(printer->code, "}");
}

static void print_pointer(const Printer *printer) {
    const Tensor *from = printer->step->from;
    const int64_t length = shape_span(&from->shape, printer->passage.axis + 1, from->shape.rank);
    line(printer->code, "const %s *const %s = %s + (%s);", c_type(from->type), printer->to,
         printer->from, turn_offset(printer, length));
}

static void print_stage_step(Printer *printer) {
    const Step *step = printer->step;
    const Stage *stage = &printer->stage;
    const bool idles = visits(stage) > stage_turns(stage);
    if (step->to)
        printer->passage = stage_passage(step->node, step->operand);
    if (step->action == ROWS_BEGIN_STAGE)
        print_stage(printer);
    else if (step->action == ROWS_BEGIN_TURN && idles)
        line(printer->code, "if (turn < %" PRId64 ") {", stage_turns(stage));
    else if (step->action == ROWS_END_STAGE || (step->action == ROWS_END_TURN && idles))
        line(printer->code, "}");
    else if (step->action == ROWS_CLEAR)
        line(printer->code, "rows_fill(%s, %zu, 0x%" PRIx32 "u);", printer->to,
             tensor_bytes(step->to), printer->passage.fill);
    else if (step->action == ROWS_POINT)
        print_pointer(printer);
    else if (step->to)
        print_for_each_plane(printer);
}

void print_rows_step(Code *code, const Step *step, const char *from, const char *to) {
    if (step->action == ROWS_HOLD)
        line(code,
             "/* These layers take turns, making at most %" PRId64 " of their rows on each. */",
             node_integer(step->node, "band", 0));
    else if (step->action == ROWS_OPEN)
        line(code, "for (ptrdiff_t step = 0; step < %" PRId64 "; step++) {",
             node_integer(step->node, "steps", 0));
    else if (step->action == ROWS_CLOSE)
        line(code, "}");
    else
        print_stage_step(
            &(Printer){code->text.context, code, step, from, to, .stage = node_stage(step->node)});
}
