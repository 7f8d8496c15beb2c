/* Reads and writes single elements of any type. Data is aligned to its element. */
#ifndef INGOT_IR_ELEMENT_H
#define INGOT_IR_ELEMENT_H

#include "ir/text.h"
#include "ir/type.h"

NumberText element_text(Type type, const void *data, size_t index);
double element_real(Type type, const void *data, size_t index);

/* Floats are truncated and saturated; a uint64 keeps its bits. */
int64_t element_integer(Type type, const void *data, size_t index);

/* Rounds to the nearest float, ties to even. A value too large becomes infinite in a type that has
 * infinities, and the largest value in any other. Integer types truncate and saturate. */
void element_set_real(Type type, void *data, size_t index, double value);

/* Integer types wrap. */
void element_set_integer(Type type, void *data, size_t index, int64_t value);

/* The packed form of sub-byte types, lowest bits first. For other types these copy. */
size_t packed_bytes(Type type, size_t count);
void elements_pack(Type type, const void *elements, size_t count, void *packed);
void elements_unpack(Type type, const void *packed, size_t count, void *elements);

#endif
