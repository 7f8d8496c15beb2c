/* How values, and text from a model, are written in C. */
#ifndef INGOT_CODEGEN_SPELLING_H
#define INGOT_CODEGEN_SPELLING_H

#include "ir/graph.h"
#include "ir/text.h"

const char *c_type(Type type);

typedef struct {
    char text[48];
} Literal;

/* Each is safe beside any operator once spaces part them. Infinities and NaN need <math.h>, and
 * INGOT_MINUS_INFINITY from runtime/generated.h. */
Literal element_literal(Type type, const void *data, size_t index);
Literal integer_literal(int64_t value);
Literal real_literal(double value, bool single);

/* The least or the greatest value of a type that can be computed with. */
Literal extreme_literal(Type type, bool greatest);

/* A model's text, shortened, with all that could end or disguise a comment percent-encoded. */
const char *comment_text(Context *context, const char *text);

/* Writes the inside of a string literal in ASCII: at most 4 * size bytes. Returns their number. */
size_t escape_bytes(const unsigned char *bytes, size_t size, char *out);

/* The text as a string literal, with its quotes. */
const char *quoted(Context *context, const char *text);

/* "float32 [1 3]" */
const char *describe_tensor(Context *context, const Tensor *tensor);

#endif
