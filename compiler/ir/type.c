#include "ir/type.h"

#include <string.h>

static const TypeInfo types[TYPE_COUNT] = {
    [TYPE_UNKNOWN] = {"unknown", "void", 0, 8, 1, 0},
    [TYPE_BOOL] = {"bool", "uint8_t", CLASS_BOOL, 8, 1, 9},
    [TYPE_INT2] = {"int2", "int8_t", CLASS_SIGNED, 2, 1, 26},
    [TYPE_UINT2] = {"uint2", "uint8_t", CLASS_UNSIGNED, 2, 1, 25},
    [TYPE_INT4] = {"int4", "int8_t", CLASS_SIGNED, 4, 1, 22},
    [TYPE_UINT4] = {"uint4", "uint8_t", CLASS_UNSIGNED, 4, 1, 21},
    [TYPE_INT8] = {"int8", "int8_t", CLASS_SIGNED, 8, 1, 3},
    [TYPE_UINT8] = {"uint8", "uint8_t", CLASS_UNSIGNED, 8, 1, 2},
    [TYPE_INT16] = {"int16", "int16_t", CLASS_SIGNED, 16, 2, 5},
    [TYPE_UINT16] = {"uint16", "uint16_t", CLASS_UNSIGNED, 16, 2, 4},
    [TYPE_INT32] = {"int32", "int32_t", CLASS_SIGNED, 32, 4, 6},
    [TYPE_UINT32] = {"uint32", "uint32_t", CLASS_UNSIGNED, 32, 4, 12},
    [TYPE_INT64] = {"int64", "int64_t", CLASS_SIGNED, 64, 8, 7},
    [TYPE_UINT64] = {"uint64", "uint64_t", CLASS_UNSIGNED, 64, 8, 13},
    [TYPE_FLOAT4E2M1] = {"float4e2m1", "uint8_t", CLASS_NARROW_FLOAT, 4, 1, 23},
    [TYPE_FLOAT8E4M3FN] = {"float8e4m3fn", "uint8_t", CLASS_NARROW_FLOAT, 8, 1, 17},
    [TYPE_FLOAT8E4M3FNUZ] = {"float8e4m3fnuz", "uint8_t", CLASS_NARROW_FLOAT, 8, 1, 18},
    [TYPE_FLOAT8E5M2] = {"float8e5m2", "uint8_t", CLASS_NARROW_FLOAT, 8, 1, 19},
    [TYPE_FLOAT8E5M2FNUZ] = {"float8e5m2fnuz", "uint8_t", CLASS_NARROW_FLOAT, 8, 1, 20},
    [TYPE_FLOAT8E8M0] = {"float8e8m0", "uint8_t", CLASS_NARROW_FLOAT, 8, 1, 24},
    [TYPE_FLOAT16] = {"float16", "uint16_t", CLASS_NARROW_FLOAT, 16, 2, 10},
    [TYPE_BFLOAT16] = {"bfloat16", "uint16_t", CLASS_NARROW_FLOAT, 16, 2, 16},
    [TYPE_FLOAT32] = {"float32", "float", CLASS_FLOAT, 32, 4, 1},
    [TYPE_FLOAT64] = {"float64", "double", CLASS_FLOAT, 64, 8, 11},
};

const TypeInfo *type_info(Type type) {
    return &types[type];
}

const char *type_name(Type type) {
    return types[type].name;
}

size_t type_bytes(Type type) {
    return types[type].bytes;
}

bool type_is(Type type, unsigned classes) {
    return (types[type].type_class & classes) != 0;
}

bool type_is_float(Type type) {
    return type_is(type, CLASS_FLOAT | CLASS_NARROW_FLOAT);
}

Type type_named(const char *name) {
    for (Type type = TYPE_BOOL; type < TYPE_COUNT; type++)
        if (strcmp(types[type].name, name) == 0)
            return type;
    return TYPE_UNKNOWN;
}

Type type_from_onnx(int64_t code) {
    for (Type type = TYPE_BOOL; type < TYPE_COUNT; type++)
        if (types[type].onnx_code == code)
            return type;
    return TYPE_UNKNOWN;
}
