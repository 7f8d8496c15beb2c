/* The strip functions that need no particular instruction set: reading, writing and reducing along
 * a strided walk, and the commonest operations that the vector vocabulary lacks. */
#include <string.h>

#include "codegen/engines/built_in.h"
#include "ir/shape.h"
#include "runtime/scalar_cast.h"
#include "runtime/scalar_float.h"
#include "runtime/scalar_integer.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* A count that is a multiple of this lets the compiler use vectors even at -O2. */
enum { BATCH = 16 };

typedef struct {
    int64_t size, stride;
} Axis;

typedef struct {
    int64_t bytes, rank;
    Axis axes[];
} Walk;

typedef struct {
    int64_t index[MAX_RANK], offset;
} Cursor;

ALWAYS_INLINE void seek(const Walk *walk, Cursor *cursor, size_t at) {
    cursor->offset = cursor->index[0] = 0;
    for (int axis = 0; axis < walk->rank; axis++) {
        cursor->index[axis] = (int64_t)at % walk->axes[axis].size;
        cursor->offset += cursor->index[axis] * walk->axes[axis].stride;
        at /= (size_t)walk->axes[axis].size;
    }
}

/* Takes up to `most` elements of the innermost axis. Returns how many, and where they start. */
ALWAYS_INLINE size_t take_run(const Walk *walk, Cursor *cursor, size_t most, int64_t *start) {
    const size_t left = (size_t)(walk->axes[0].size - cursor->index[0]);
    *start = cursor->offset;
    cursor->offset -= cursor->index[0] * walk->axes[0].stride;
    cursor->index[0] = 0;
    for (int axis = 1; axis < walk->rank; axis++) {
        cursor->offset += walk->axes[axis].stride;
        if (++cursor->index[axis] < walk->axes[axis].size)
            break;
        cursor->offset -= walk->axes[axis].size * walk->axes[axis].stride;
        cursor->index[axis] = 0;
    }
    return left < most ? left : most;
}

ALWAYS_INLINE void copy_run(char *to, int64_t to_stride, const char *from, int64_t from_stride,
                            size_t count, int64_t bytes) {
    size_t i = 0;
    if (from_stride == 1 && to_stride == 1 && count >= BATCH / 2) {
        memcpy(to, from, count * (size_t)bytes);
        return;
    }
    if (from_stride == 0 && to_stride == 1) {
        char element[sizeof(uint64_t)];
        memcpy(element, from, (size_t)bytes);
        for (; i + BATCH <= count; i += BATCH, to += BATCH * bytes)
            for (int64_t j = 0; j < BATCH; j++)
                memcpy(to + j * bytes, element, (size_t)bytes);
    }
#pragma GCC unroll 4
    for (; i < count; i++, to += to_stride * bytes)
        memcpy(to, from + (int64_t)i * from_stride * bytes, (size_t)bytes);
}

ALWAYS_INLINE void transfer_sized(const Walk *walk, char *data, size_t at, size_t count,
                                  char *strip, bool writes, int64_t bytes) {
    Cursor cursor;
    seek(walk, &cursor, at);
    for (size_t run; count > 0; count -= run, strip += (int64_t)run * bytes) {
        int64_t start;
        run = take_run(walk, &cursor, count, &start);
        if (writes)
            copy_run(data + start * bytes, walk->axes[0].stride, strip, 1, run, bytes);
        else
            copy_run(strip, 1, data + start * bytes, walk->axes[0].stride, run, bytes);
    }
}

ALWAYS_INLINE void transfer(const Walk *walk, char *data, size_t at, size_t count, char *strip,
                            bool writes) {
    if (walk->bytes == 4)
        transfer_sized(walk, data, at, count, strip, writes, 4);
    else if (walk->bytes == 1)
        transfer_sized(walk, data, at, count, strip, writes, 1);
    else if (walk->bytes == 2)
        transfer_sized(walk, data, at, count, strip, writes, 2);
    else
        transfer_sized(walk, data, at, count, strip, writes, 8);
}

static void strip_read(const Walk *walk, void *data, size_t at, size_t count, void *strip) {
    transfer(walk, data, at, count, strip, false);
}

static void strip_write(const Walk *walk, void *data, size_t at, size_t count, void *strip) {
    transfer(walk, data, at, count, strip, true);
}

typedef float Combine(float a, float b);

ALWAYS_INLINE float fold(const float *values, size_t count, Combine *combine, float identity) {
    float lanes[BATCH], total = identity;
    size_t i = 0;
    if (count >= BATCH) {
        memcpy(lanes, values, sizeof lanes);
        for (i = BATCH; i + BATCH <= count; i += BATCH)
            for (size_t j = 0; j < BATCH; j++)
                lanes[j] = combine(lanes[j], values[i + j]);
        for (size_t j = 0; j < BATCH / 4; j++)
            total = combine(total, combine(combine(lanes[j], lanes[j + 4]),
                                           combine(lanes[j + 8], lanes[j + 12])));
    }
    for (; i < count; i++)
        total = combine(total, values[i]);
    return total;
}

static void start_totals(const Walk *walk, float *totals, float identity) {
    Cursor cursor;
    union {
        Walk walk;
        int64_t room[2 + 2 * MAX_RANK];
    } kept = {{walk->bytes, walk->rank}};
    size_t count = 1;
    for (int axis = 0; axis < walk->rank; axis++) {
        kept.walk.axes[axis] = walk->axes[axis].stride ? walk->axes[axis] : (Axis){1, 0};
        count *= (size_t)kept.walk.axes[axis].size;
    }
    seek(&kept.walk, &cursor, 0);
    for (size_t run; count > 0; count -= run) {
        int64_t start;
        run = take_run(&kept.walk, &cursor, count, &start);
        copy_run((char *)(totals + start), walk->axes[0].stride, (char *)&identity, 0, run,
                 sizeof identity);
    }
}

ALWAYS_INLINE void reduce(const Walk *walk, float *restrict totals, size_t at, size_t count,
                          const float *restrict values, Combine *combine, float identity) {
    Cursor cursor;
    const int64_t stride = walk->axes[0].stride;
    if (at == 0)
        start_totals(walk, totals, identity);
    seek(walk, &cursor, at);
    for (size_t run; count > 0; count -= run, values += run) {
        int64_t start, i = 0;
        run = take_run(walk, &cursor, count, &start);
        float *to = totals + start;
        if (stride == 0) {
            *to = combine(*to, fold(values, run, combine, identity));
            continue;
        }
        for (; stride == 1 && i + BATCH <= (int64_t)run; i += BATCH)
            for (int64_t j = 0; j < BATCH; j++)
                to[i + j] = combine(to[i + j], values[i + j]);
        for (; i < (int64_t)run; i++)
            to[i * stride] = combine(to[i * stride], values[i]);
    }
}

#define REDUCTIONS(X) X(add, 0) X(mul, 1) X(min, INFINITY) X(max, -INFINITY)

#define DEFINE_REDUCTION(name, identity)                                                           \
    static void strip_reduce_##name(const Walk *walk, float *totals, size_t at, size_t count,      \
                                    const float *values) {                                         \
        reduce(walk, totals, at, count, values, scalar_##name##_f32, identity);                    \
    }
REDUCTIONS(DEFINE_REDUCTION)

/* A row has a name, the types of the result and of the first and later operands, and a value. */
#define OPERATIONS(X)                                                                              \
    X(cast_int8_float32, float, int8_t, void, a[i])                                                \
    X(cast_uint8_float32, float, uint8_t, void, a[i])                                              \
    X(cast_int16_float32, float, int16_t, void, a[i])                                              \
    X(cast_int32_float32, float, int32_t, void, (float)a[i])                                       \
    X(cast_bool_float32, float, uint8_t, void, a[i])                                               \
    X(cast_float16_float32, float, uint16_t, void, scalar_from_float16(a[i]))                      \
    X(cast_int8_int32, int32_t, int8_t, void, (int32_t)a[i])                                       \
    X(cast_uint8_int32, int32_t, uint8_t, void, a[i])                                              \
    X(cast_int16_int32, int32_t, int16_t, void, a[i])                                              \
    X(cast_int32_int8, int8_t, int32_t, void, (int8_t)a[i])                                        \
    X(cast_int32_uint8, uint8_t, int32_t, void, (uint8_t)a[i])                                     \
    X(cast_int32_int16, int16_t, int32_t, void, (int16_t)a[i])                                     \
    X(cast_float32_int8, int8_t, float, void, (int8_t)scalar_saturate_f32(a[i], -128, 127))        \
    X(cast_float32_uint8, uint8_t, float, void, (uint8_t)scalar_saturate_f32(a[i], 0, 255))        \
    X(cast_float32_int32, int32_t, float, void, scalar_saturate_f32(a[i], INT32_MIN, INT32_MAX))   \
    X(equal_float32_bool, uint8_t, float, float, a[i] == b[i])                                     \
    X(less_float32_bool, uint8_t, float, float, a[i] < b[i])                                       \
    X(less_equal_float32_bool, uint8_t, float, float, a[i] <= b[i])                                \
    X(where_float32_float32, float, uint8_t, float, a[i] ? b[i] : c[i])                            \
    X(equal_int32_bool, uint8_t, int32_t, int32_t, a[i] == b[i])                                   \
    X(add_int32_int32, int32_t, int32_t, int32_t, scalar_add_i32(a[i], b[i]))                      \
    X(sub_int32_int32, int32_t, int32_t, int32_t, scalar_sub_i32(a[i], b[i]))                      \
    X(mul_int32_int32, int32_t, int32_t, int32_t, scalar_mul_i32(a[i], b[i]))                      \
    X(clamp_int32_int32, int32_t, int32_t, int32_t, scalar_clamp_i32(a[i], b[i], c[i]))            \
    X(rescale_int32_int32, int32_t, int32_t, int32_t, scalar_rescale_i32(a[i], b[i], c[i]))

/* The batch is a local array because the result may overwrite an operand. */
#define DEFINE_OPERATION(name, Result, First, Later, value)                                        \
    static void strip_##name(size_t count, void *y, const First *a, const Later *b,                \
                             const Later *c) {                                                     \
        (void)b, (void)c;                                                                          \
        size_t at = 0;                                                                             \
        for (Result batch[BATCH]; at + BATCH <= count; at += BATCH) {                              \
            for (size_t j = 0, i = at; j < BATCH; j++, i++)                                        \
                batch[j] = (value);                                                                \
            memcpy((char *)y + at * sizeof *batch, batch, sizeof batch);                           \
        }                                                                                          \
        for (size_t i = at; i < count; i++)                                                        \
            ((Result *)y)[i] = (value);                                                            \
    }
OPERATIONS(DEFINE_OPERATION)

#define LIST_REDUCTION(name, identity) {BUILT_IN(strip_reduce_##name)},
#define LIST_OPERATION(name, Result, First, Later, value) {BUILT_IN(strip_##name)},

const BuiltIn built_in_strips[] = {{BUILT_IN(strip_read)},
                                   {BUILT_IN(strip_write)},
                                   REDUCTIONS(LIST_REDUCTION)
                                       OPERATIONS(LIST_OPERATION){NULL, NULL}};
