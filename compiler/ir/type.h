/* Element types. Inside the compiler and the generated code every element takes whole bytes: int4
 * is an int8_t, float4 a code in a uint8_t. Sub-byte types are packed only in files and at the
 * generated interface. */
#ifndef INGOT_IR_TYPE_H
#define INGOT_IR_TYPE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    TYPE_UNKNOWN,
    TYPE_BOOL,
    TYPE_INT2,
    TYPE_UINT2,
    TYPE_INT4,
    TYPE_UINT4,
    TYPE_INT8,
    TYPE_UINT8,
    TYPE_INT16,
    TYPE_UINT16,
    TYPE_INT32,
    TYPE_UINT32,
    TYPE_INT64,
    TYPE_UINT64,
    TYPE_FLOAT4E2M1,
    TYPE_FLOAT8E4M3FN,
    TYPE_FLOAT8E4M3FNUZ,
    TYPE_FLOAT8E5M2,
    TYPE_FLOAT8E5M2FNUZ,
    TYPE_FLOAT8E8M0,
    TYPE_FLOAT16,
    TYPE_BFLOAT16,
    TYPE_FLOAT32,
    TYPE_FLOAT64,
    TYPE_COUNT
} Type;

/* Narrow floats, those below float32, can be moved and cast but not computed with. */
typedef enum {
    CLASS_BOOL = 1,
    CLASS_SIGNED = 2,
    CLASS_UNSIGNED = 4,
    CLASS_NARROW_FLOAT = 8,
    CLASS_FLOAT = 16,
    CLASS_INTEGER = CLASS_SIGNED | CLASS_UNSIGNED,
    CLASS_NUMBER = CLASS_INTEGER | CLASS_FLOAT,
    CLASS_ANY = 31
} TypeClass;

typedef struct {
    const char *name; /* as in XML and Lua */
    const char *c_name;
    TypeClass type_class;
    int bits;
    size_t bytes;
    int onnx_code;
} TypeInfo;

const TypeInfo *type_info(Type type);
const char *type_name(Type type);
size_t type_bytes(Type type);
bool type_is(Type type, unsigned classes);
bool type_is_float(Type type); /* narrow ones too */

/* TYPE_UNKNOWN when there is no such type. */
Type type_named(const char *name);
Type type_from_onnx(int64_t code);

#endif
