/* MatMul, Conv, ConvTranspose and Pool. Floats are summed in double, and integers exactly. */
#include <string.h>

#include "ir/primitive.h"
#include "reference/epilogue.h"
#include "reference/walk.h"

/* Elements of the first operand, less their zero point. */
static void load_input(const Task *task, int64_t zero, int64_t offset, int64_t count,
                       Number *numbers) {
    numbers_load(task_input(task, OPERAND_INPUT)->type, task->inputs[OPERAND_INPUT], offset, 1,
                 count, numbers);
    for (int64_t i = 0; zero && i < count; i++)
        numbers[i].natural -= (uint64_t)zero;
}

/* sums[n] += x[k] * matrix[k][n], where the matrix's rows are `stride` apart. */
static void accumulate(bool is_float, Number *restrict sums, int64_t columns, const Number *x,
                       int64_t depth, const Number *matrix, int64_t stride) {
    for (int64_t k = 0; k < depth; k++) {
        const Number *row = matrix + k * stride, factor = x[k];
        if (is_float)
            for (int64_t n = 0; n < columns; n++)
                sums[n].real += factor.real * row[n].real;
        else
            for (int64_t n = 0; n < columns; n++)
                sums[n].natural += factor.natural * row[n].natural;
    }
}

/* Over the leading axes, with one matrix of each operand as an element. */
static Walk matrix_walk(const Task *task) {
    Walk walk = {.shape = task_output(task)->shape};
    walk.shape.rank -= 2;
    for (size_t k = OPERAND_INPUT; k <= OPERAND_WEIGHT; k++) {
        Shape leading = task_input(task, k)->shape;
        leading.rank -= 2;
        shape_broadcast_strides(&leading, &walk.shape, walk.strides[k]);
    }
    return walk;
}

Evaluation evaluate_matmul(Task *task) {
    const Tensor *a = task_input(task, OPERAND_INPUT), *b = task_input(task, OPERAND_WEIGHT);
    int64_t rows = a->shape.dims[a->shape.rank - 2], depth = a->shape.dims[a->shape.rank - 1];
    int64_t zero = node_integer(task->node, "input_zero", 0), done = 0;
    Epilogue epilogue = epilogue_of(task);
    int64_t columns = epilogue.channels, size = depth * columns;
    Number *x = task_allocate(task, depth, sizeof *x);
    Number *matrix = task_allocate(task, size, sizeof *matrix);
    Number *sums = task_allocate(task, columns, sizeof *sums);

    Walk walk = matrix_walk(task);
    for (bool more = walk_start(&walk); more; more = walk_next(&walk))
        for (int64_t i = 0; i < walk.length; i++) {
            int64_t first_row = (walk.offsets[0] + i * walk.steps[0]) * rows;
            if (i == 0 || walk.steps[1])
                numbers_load(b->type, task->inputs[OPERAND_WEIGHT],
                             (walk.offsets[1] + i * walk.steps[1]) * size, 1, size, matrix);
            for (int64_t row = 0; row < rows; row++) {
                load_input(task, zero, (first_row + row) * depth, depth, x);
                memset(sums, 0, columns * sizeof *sums);
                accumulate(epilogue.is_float, sums, columns, x, depth, matrix, columns);
                epilogue_store(&epilogue, done++, sums);
            }
        }
    return EVALUATION_DONE;
}

Evaluation evaluate_conv(Task *task) {
    Window window = node_window(task->node);
    Epilogue epilogue = epilogue_of(task);
    bool transposed = task->node->primitive == PRIMITIVE_CONV_TRANSPOSE;
    int64_t zero = node_integer(task->node, "input_zero", 0), taps = window_volume(window.kernel);
    int64_t inputs = window.input_channels, outputs = window.output_channels;
    int64_t depth = inputs / window.groups, columns = outputs / window.groups;
    Number *x = task_allocate(task, inputs, sizeof *x);
    Number *sums = task_allocate(task, outputs, sizeof *sums);
    Number *weights = task_allocate(task, taps * depth * outputs, sizeof *weights);
    for (int64_t k = 0; k < taps * depth; k++) /* [O taps depth] becomes [taps depth O] */
        numbers_load(task_input(task, OPERAND_WEIGHT)->type, task->inputs[OPERAND_WEIGHT], k,
                     taps * depth, outputs, weights + k * outputs);

    for (int64_t pixel = 0; pixel < window.batch * window_volume(window.output); pixel++) {
        memset(sums, 0, outputs * sizeof *sums);
        for (int64_t tap = 0; tap < taps; tap++) {
            int64_t source = window_source(&window, transposed, pixel, tap);
            if (source < 0)
                continue;
            load_input(task, zero, source * inputs, inputs, x);
            for (int64_t group = 0; group < window.groups; group++)
                accumulate(epilogue.is_float, sums + group * columns, columns, x + group * depth,
                           depth, weights + tap * depth * outputs + group * columns, outputs);
        }
        epilogue_store(&epilogue, pixel, sums);
    }
    return EVALUATION_DONE;
}

/* For each axis, the input positions of a window's taps, without those in the padding. */
typedef struct {
    int64_t image, first[WINDOW_AXES], count[WINDOW_AXES];
} Reach;

static Reach reach_of(const Window *window, int64_t pixel) {
    Reach reach;
    for (int axis = WINDOW_AXES - 1; axis >= 0; pixel /= window->output[axis--]) {
        const int64_t step = window->dilation[axis], last = window->input[axis] - 1;
        const int64_t start =
            pixel % window->output[axis] * window->stride[axis] - window->pad_before[axis];
        const int64_t skipped = start < 0 ? (step - 1 - start) / step : 0;
        const int64_t reached = start <= last ? (last - start) / step + 1 : 0;
        const int64_t end = reached < window->kernel[axis] ? reached : window->kernel[axis];
        reach.first[axis] = start + skipped * step;
        reach.count[axis] = end > skipped ? end - skipped : 0;
    }
    reach.image = pixel;
    return reach;
}

static int64_t reached_pixel(const Window *window, const Reach *reach, int64_t tap) {
    int64_t source = 0, span = 1;
    for (int axis = WINDOW_AXES - 1; axis >= 0; tap /= reach->count[axis--]) {
        source += (reach->first[axis] + tap % reach->count[axis] * window->dilation[axis]) * span;
        span *= window->input[axis];
    }
    return reach->image * span + source;
}

Evaluation evaluate_pool(Task *task) {
    Window window = node_window(task->node);
    Type type = task_output(task)->type;
    const char *operation = node_string(task->node, "operation", "");
    Arithmetic *combine = arithmetic_named(operation, type);
    Number identity = arithmetic_identity(operation, type);
    int64_t channels = window.input_channels;
    Number *x = task_allocate(task, channels, sizeof *x);
    Number *totals = task_allocate(task, channels, sizeof *totals);
    for (int64_t pixel = 0; pixel < window.batch * window_volume(window.output); pixel++) {
        for (int64_t channel = 0; channel < channels; channel++)
            totals[channel] = identity;
        const Reach reach = reach_of(&window, pixel);
        for (int64_t tap = 0; tap < window_volume(reach.count); tap++) {
            load_input(task, 0, reached_pixel(&window, &reach, tap) * channels, channels, x);
            combine(totals, x, NULL, channels);
        }
        numbers_store(type, task->outputs[0], pixel * channels, channels, totals, false);
    }
    return EVALUATION_DONE;
}
