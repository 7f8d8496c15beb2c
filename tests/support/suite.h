/* What every suite shares: its entry point, a temporary folder, and running programs. */
#ifndef INGOT_TESTS_SUITE_H
#define INGOT_TESTS_SUITE_H

#include <check.h>
#include <jansson.h>
#include <string.h>

#include "ir/context.h"

/* Each suite's file defines these two; main is in suite.c. */
extern const char *const suite_name;
void add_tests(TCase *tests);

/* Lasts until the current test ends. */
Context *test_context(void);

/* A path in a folder that is empty when the test starts, and removed when it ends. */
const char *temporary_path(const char *name);
const char *write_temporary(const char *name, const char *text);

/* A file's bytes, terminated. `size` may be NULL. */
char *read_whole(const char *path, size_t *size);

typedef struct {
    int status; /* 128 plus the signal, if one ended it */
    const char *output, *errors;
} Outcome;

/* Runs a shell command, in which $INGOT is the command under test and $T the temporary folder. */
Outcome shell(const char *format, ...) PRINTF_LIKE(1, 2);

/* Whether a program is on PATH, whether this CPU runs a target or has a feature of /proc/cpuinfo,
 * and whether ../shared is there. If not, each prints that the test is skipped. In CI, where set-up
 * should have installed it, a missing program fails the test. */
bool have_program(const char *name);
bool host_runs_target(const char *name);
bool host_has_feature(const char *name);
bool have_shared(void);

/* The command's output as JSON, which lasts until the test ends. */
json_t *json_output(Outcome outcome);

/* The number that follows the first `label`. The test fails if there is none. */
double number_after(const char *text, const char *label);

/* The command succeeded with no message; it was `verify`, and its one case passed. */
void assert_quiet(Outcome outcome);
void assert_verifies(Outcome outcome);

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part), "expected \"%s\" in:\n%.3000s", part, text)
#define assert_status(outcome, expected)                                                           \
    ck_assert_msg((outcome).status == (expected), "exit status %d:\n%.1500s%.1500s",               \
                  (outcome).status, (outcome).output, (outcome).errors)

#endif
