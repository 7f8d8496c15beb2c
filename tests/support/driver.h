/* For tests of the library and the command. */
#ifndef INGOT_TESTS_DRIVER_H
#define INGOT_TESTS_DRIVER_H

#include <string.h>

#include "driver/ingot.h"
#include "tests/support/suite.h"

#define MODELS "tests/driver/models/"

/* A context that lasts until the test ends. */
ingot_context *test_session(void);

/* All its diagnostics, one a line. */
const char *session_messages(const ingot_context *context);

#define assert_ok(call)                                                                            \
    ck_assert_msg((call) == INGOT_OK, #call ":\n%.3000s", session_messages(test_session()))

/* Checks the status and a part of the message, and clears the diagnostics. */
#define assert_refused(call, status, part)                                                         \
    do {                                                                                           \
        ck_assert_int_eq(call, status);                                                            \
        assert_contains(session_messages(test_session()), part);                                   \
        ingot_diagnostics_clear(test_session());                                                   \
    } while (0)

/* From words such as "dim=N=2 werror". */
ingot_options *test_options(const char *words);

/* A tensor's elements in row-major order, such as "1 2.5 3". */
const char *values_text(const ingot_tensor *tensor);
const char *file_values_text(const char *temporary_name);

/* Writes $T/name, making its folder. `shape` and `values` are numbers between blanks. */
void write_npy(const char *name, const char *type, const char *shape, const char *values);

#endif
