#include "ir/view.h"

#include <stdlib.h>
#include <string.h>

View view_dense(const Shape *shape) {
    View view = {.shape = *shape};
    shape_strides(shape, view.strides);
    return view;
}

View node_view(const Node *node) {
    View view = {.shape = node->outputs.items[0]->shape, .offset = node_integer(node, "offset", 0)};
    size_t count;
    const int64_t *strides = node_integers(node, "strides", &count);
    if (count)
        memcpy(view.strides, strides, count * sizeof *strides);
    return view;
}

void node_set_view(Node *node, const View *view) {
    node_set_integers(node, "shape", view->shape.dims, (size_t)view->shape.rank);
    node_set_integers(node, "strides", view->strides, (size_t)view->shape.rank);
    node_set_integer(node, "offset", view->offset);
}

View view_channels_first(const View *last) {
    View view = *last;
    for (int axis = 1; axis < view.shape.rank; axis++) {
        int from = axis == 1 ? view.shape.rank - 1 : axis - 1;
        view.shape.dims[axis] = last->shape.dims[from];
        view.strides[axis] = last->strides[from];
    }
    return view;
}

static bool makes_channels_first(const Node *node) {
    const View view = node_view(node), dense = view_dense(&node->inputs.items[0]->shape);
    const View wanted = view_channels_first(&dense);
    if (view.shape.rank < 3 || !shape_equal(&view.shape, &wanted.shape))
        return false;
    for (int axis = 0; axis < view.shape.rank; axis++)
        if (size_high(view.shape.dims[axis]) > 1 && view.strides[axis] != wanted.strides[axis])
            return false;
    return true;
}

void tensor_note_source(Tensor *tensor, const Tensor *source) {
    if (!source)
        return;
    if (!tensor->source)
        tensor->source = source;
    const Node *producer = tensor->producer;
    if (source->source || !producer || producer->primitive != PRIMITIVE_VIEW ||
        !shape_equal(&tensor->shape, &source->shape) || !makes_channels_first(producer))
        return;
    Tensor *input = producer->inputs.items[0];
    if (input->source)
        return;
    Tensor *stand_in = NEW(tensor->graph->context, Tensor);
    *stand_in = (Tensor){.name = source->name, .shape = input->shape, .source = source};
    input->source = stand_in;
}

static bool push_axis(View *view, int64_t size, int64_t stride) {
    if (view->shape.rank == MAX_RANK)
        return false;
    view->strides[view->shape.rank] = stride;
    view->shape.dims[view->shape.rank++] = size;
    return true;
}

View view_coalesce(const View *view) {
    View result = *view;
    shape_coalesce(&result.shape, (int64_t *[]){result.strides}, 1);
    return result;
}

bool view_is_contiguous(const View *view) {
    View flat = view_coalesce(view);
    return flat.shape.rank == 0 || (flat.shape.rank == 1 && flat.strides[0] == 1) ||
           shape_count(&flat.shape) == 0;
}

/* A flat position in inner's dense copy has one digit for each of its axes. Outer's strides move
 * the digits in a fixed way for as long as none carries, so composing tracks each digit's range. */
typedef struct {
    View inner;
    Size units[MAX_RANK]; /* the flat distance of one step in each digit */
    Size lowest[MAX_RANK], highest[MAX_RANK];
} Digits;

/* The stride in the data of `size` steps of `stride`, whose reach is added to the ranges. */
static Size follow(Digits *digits, Size size, Size stride) {
    Size result = 0;
    for (int axis = 0; axis < digits->inner.shape.rank; axis++) {
        const Size step = size_divide(stride, digits->units[axis], &stride);
        const Size steps = size_subtract(size, 1);
        digits->lowest[axis] =
            size_add(digits->lowest[axis], size_multiply(size_min(step, 0), steps));
        digits->highest[axis] =
            size_add(digits->highest[axis], size_multiply(size_max(step, 0), steps));
        result = size_add(result, size_multiply(step, digits->inner.strides[axis]));
    }
    return result;
}

/* How many steps of `stride` make one whole round of a digit, if they divide the axis's size. */
static Size steps_before_carry(const Digits *digits, Size size, Size stride) {
    const Size distance = size_high(stride) <= 0 ? size_multiply(stride, -1) : stride;
    for (int axis = digits->inner.shape.rank - 1; axis > 0 && stride; axis--) {
        Size rest;
        if (size_divide(distance, digits->units[axis - 1], &rest) != 0)
            continue;
        const Size steps = size_divide(digits->units[axis - 1], distance, &rest);
        return rest == 0 && size_is_multiple(size, steps) ? steps : size;
    }
    return size;
}

static bool compose_axis(Digits *digits, Size size, Size stride, View *result) {
    if (size == 1)
        return push_axis(result, 1, 0);
    const Size steps = steps_before_carry(digits, size, stride);
    if (steps != size &&
        !compose_axis(digits, size_quotient(size, steps), size_multiply(stride, steps), result))
        return false;
    return push_axis(result, steps, follow(digits, steps, stride));
}

bool view_compose(const View *outer, const View *inner, View *result) {
    if (shape_count(&outer->shape) == 0 || shape_count(&inner->shape) == 0)
        return false;
    Digits digits = {.inner = view_coalesce(inner)};
    shape_strides(&digits.inner.shape, digits.units);
    View composed = {.offset = inner->offset};
    Size offset = outer->offset;
    for (int axis = 0; axis < digits.inner.shape.rank; axis++) {
        const Size digit = size_divide(offset, digits.units[axis], &offset);
        digits.lowest[axis] = digits.highest[axis] = digit;
        composed.offset =
            size_add(composed.offset, size_multiply(digit, digits.inner.strides[axis]));
    }
    for (int axis = 0; axis < outer->shape.rank; axis++)
        if (!compose_axis(&digits, outer->shape.dims[axis], outer->strides[axis], &composed))
            return false;
    for (int axis = 0; axis < digits.inner.shape.rank; axis++)
        if (size_low(digits.lowest[axis]) < 0 ||
            !size_at_most(size_add(digits.highest[axis], 1), digits.inner.shape.dims[axis]))
            return false;
    *result = composed;
    return true;
}

/* The range of strides that one axis of a reshaped view moves by; both 0 if it does not move. */
typedef struct {
    int64_t smallest, largest;
} Reach;

static bool axis_reaches(const View *view, const Shape *shape, Reach *reaches) {
    View reshaped = view_dense(shape), pieces;
    if (!view_compose(&reshaped, view, &pieces))
        return false;
    for (int axis = 0, piece = 0; axis < shape->rank; axis++) {
        Reach reach = {0, 0};
        int64_t covered = 1;
        do {
            int64_t stride = llabs(size_high(pieces.strides[piece]));
            if (stride && (!reach.smallest || stride < reach.smallest))
                reach.smallest = stride;
            reach.largest = stride > reach.largest ? stride : reach.largest;
            covered = size_multiply(covered, pieces.shape.dims[piece++]);
        } while (covered != shape->dims[axis]);
        reaches[axis] = reach;
    }
    return true;
}

bool view_memory_order(const View *view, const Shape *shape, int *order) {
    Reach reaches[MAX_RANK];
    if (!axis_reaches(view, shape, reaches))
        return false;
    /* Axes that do not move keep their places; the others are sorted into the rest. */
    int places[MAX_RANK], sorted[MAX_RANK], count = 0;
    for (int axis = 0; axis < shape->rank; axis++) {
        order[axis] = axis;
        if (!reaches[axis].largest)
            continue;
        int at = count;
        for (; at > 0 && reaches[sorted[at - 1]].largest < reaches[axis].largest; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = places[count++] = axis;
    }
    bool permuted = false;
    for (int i = 0; i < count; i++) {
        if (i > 0 && reaches[sorted[i - 1]].smallest <= reaches[sorted[i]].largest)
            return false;
        order[places[i]] = sorted[i];
        permuted |= places[i] != sorted[i];
    }
    return permuted;
}

static void copy_through(const View *original, size_t bytes, uint8_t *viewed, uint8_t *dense,
                         bool gathers) {
    View view = view_coalesce(original);
    int rank = view.shape.rank;
    size_t run = bytes, total = (size_t)shape_count(&view.shape) * bytes;
    if (rank && view.strides[rank - 1] == 1)
        run *= (size_t)view.shape.dims[--rank];
    int64_t position[MAX_RANK] = {0}, offset = view.offset;
    for (size_t done = 0; done < total; done += run) {
        uint8_t *there = viewed + offset * (int64_t)bytes;
        memcpy(gathers ? dense + done : there, gathers ? there : dense + done, run);
        for (int axis = rank - 1; axis >= 0; axis--) {
            offset += view.strides[axis];
            if (++position[axis] < view.shape.dims[axis])
                break;
            offset -= view.strides[axis] * position[axis];
            position[axis] = 0;
        }
    }
}

void view_gather(const View *view, size_t element_bytes, const void *viewed, void *dense) {
    copy_through(view, element_bytes, (uint8_t *)viewed, dense, true);
}

void view_scatter(const View *view, size_t element_bytes, const void *dense, void *viewed) {
    copy_through(view, element_bytes, viewed, (uint8_t *)dense, false);
}

const Tensor *source_view(const Tensor *tensor, View *view) {
    const Tensor *source = tensor->source;
    bool is_channels_last = source && source->source;
    if (is_channels_last)
        source = source->source;
    const bool is_half = tensor->type == TYPE_FLOAT16 || tensor->type == TYPE_BFLOAT16;
    if (!source || !source->name ||
        (source->type != tensor->type && !(is_half && source->type == TYPE_FLOAT32)) ||
        source->container != CONTAINER_NONE)
        return NULL;
    const View dense = view_dense(&tensor->shape);
    *view = is_channels_last ? view_channels_first(&dense) : dense;
    return shape_equal(&source->shape, &view->shape) ? source : NULL;
}
