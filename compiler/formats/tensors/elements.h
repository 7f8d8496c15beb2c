/* Tensor data as it comes from files and goes to them. Hosts are little-endian, like the files. */
#ifndef INGOT_FORMATS_TENSORS_ELEMENTS_H
#define INGOT_FORMATS_TENSORS_ELEMENTS_H

#include "ir/shape.h"

/* Makes a shape of untrusted dimensions. Gives what is wrong with them, as in "has a negative
 * dimension", or NULL. */
const char *shape_from_file(const int64_t *dims, size_t rank, Type type, Shape *shape);

/* Elements as the compiler holds them: aligned, unpacked, and with every bool 0 or 1. They are the
 * given bytes themselves where those will do, and never NULL. */
const void *elements_from_file(Context *context, Type type, const uint8_t *bytes, size_t count);

/* Stores the value, rounded if the type is a float. False if it overflows, or is not exactly an
 * integer of that type. */
bool element_store(Type type, void *data, size_t index, double value);

/* The elements in another type: floats round to the nearest, and integers must be exact. NULL if
 * one cannot be held, and then `*failed` is its index. */
const void *convert_elements(Context *context, Type from, const void *data, size_t count, Type to,
                             size_t *failed);

/* float32, int8 or uint8, whichever holds every value of a narrower type. */
Type widened_type(Type type);

/* An unsigned little-endian number of up to 8 bytes. */
uint64_t little_endian(const uint8_t *bytes, size_t size);

#endif
