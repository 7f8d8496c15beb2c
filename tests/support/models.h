/* Makes model and tensor files for the suites of the readers, and shows what came of them. */
#ifndef INGOT_TESTS_MODELS_H
#define INGOT_TESTS_MODELS_H

#include <string.h>

#include "formats/formats.h"
#include "ir/text.h"
#include "tests/support/suite.h"

const char *write_bytes(const char *name, Bytes contents);
Bytes text_bytes(const Text *text);
Bytes joined(const BytesList *pieces);

/* Protocol buffer bytes from `7{2:'name' 3:-1 4:0.5 9:<00ff>}`: by field number a message, a
 * string, an integer, a float or bytes. */
Bytes protobuf(const char *format, ...) PRINTF_LIKE(1, 2);

/* A safetensors file of these bytes and this header, in which single quotes stand for double. */
Bytes safetensors(const char *header, const void *data, size_t size);

/* Reads the bytes as a model in the temporary folder. */
Graph *read_bytes(const char *name, Bytes contents);
Graph *read_xml(const char *text);

/* The graph as XML with its values inline. Fails the test if there is no graph. */
const char *printed(const Graph *graph);

/* Every diagnostic so far, as `line: text [rule]` on a line each. */
const char *diagnostics_text(void);

#define assert_refused(result, message)                                                            \
    do {                                                                                           \
        ck_assert_msg(!(result), "expected a refusal with \"%s\"", message);                       \
        assert_contains(diagnostics_text(), message);                                              \
    } while (0)
#define assert_accepted(result) ck_assert_msg(result, "%.3000s", diagnostics_text())

#endif
