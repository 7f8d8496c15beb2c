#include "tests/support/suite.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "codegen/engines/built_in.h"
#include "ir/text.h"

/* Only a guard against hangs: tests never measure time. */
enum { TIMEOUT_SECONDS = 600 };

static Context *context;
static char *folder;

Context *test_context(void) {
    return context;
}

const char *temporary_path(const char *name) {
    return format_string(context, "%s/%s", folder, name);
}

const char *write_temporary(const char *name, const char *text) {
    const char *path = temporary_path(name);
    FILE *file = fopen(path, "wb");
    ck_assert_ptr_nonnull(file);
    fputs(text, file);
    ck_assert_int_eq(fclose(file), 0);
    return path;
}

char *read_whole(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file, "cannot read %s", path);
    Text text = {.context = context};
    char block[4096];
    for (size_t count; (count = fread(block, 1, sizeof block, file)) > 0;)
        text_append(&text, block, count);
    fclose(file);
    if (size)
        *size = text.length;
    return copy_substring(context, text_string(&text), text.length);
}

Outcome shell(const char *format, ...) {
    Text command = {.context = context};
    va_list arguments;
    va_start(arguments, format);
    text_print(&command, "(");
    text_print_list(&command, format, arguments);
    text_print(&command, "\n) >\"$T/.output\" 2>\"$T/.errors\"");
    va_end(arguments);
    int status = system(text_string(&command));
    return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                     read_whole(temporary_path(".output"), NULL),
                     read_whole(temporary_path(".errors"), NULL)};
}

static bool skip(const char *reason, const char *name) {
    printf("skipped: %s %s\n", reason, name);
    fflush(stdout);
    return false;
}

bool have_program(const char *name) {
    if (getenv("WITHOUT_EMULATORS") && (strstr(name, "qemu") || strstr(name, "simavr")))
        return false;
    if (shell("command -v %s", name).status == 0)
        return true;
    ck_assert_msg(!getenv("CI"), "%s is missing, although `make setup` should install it", name);
    return skip("there is no program", name);
}

bool host_runs_target(const char *name) {
    return built_in_target(name) || skip("this CPU does not run", name);
}

bool host_has_feature(const char *name) {
    return shell("grep -qw %s /proc/cpuinfo", name).status == 0 || skip("this CPU lacks", name);
}

bool have_shared(void) {
    return access("../shared/models", R_OK) == 0 || skip("there is no folder", "../shared/models");
}

static void release_json(void *json) {
    json_decref(json);
}

json_t *json_output(Outcome outcome) {
    json_error_t error;
    json_t *json = json_loads(outcome.output, 0, &error);
    ck_assert_msg(json, "%s in:\n%.1500s%.1500s", error.text, outcome.output, outcome.errors);
    return *context_defer(context, release_json) = json;
}

double number_after(const char *text, const char *label) {
    assert_contains(text, label);
    const char *start = strstr(text, label) + strlen(label);
    char *end;
    const double number = strtod(start, &end);
    ck_assert_msg(end != start, "no number follows \"%s\" in:\n%.3000s", label, text);
    return number;
}

void assert_quiet(Outcome outcome) {
    assert_status(outcome, 0);
    ck_assert_str_eq(outcome.errors, "");
}

void assert_verifies(Outcome outcome) {
    assert_status(outcome, 0);
    assert_contains(outcome.output, "1 passed, 0 failed");
}

static void start_test(void) {
    context = context_create();
    folder = copy_string(context, "/tmp/ingot-test-XXXXXX");
    ck_assert_ptr_nonnull(mkdtemp(folder));
    setenv("T", folder, 1);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void end_test(void) {
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    context_destroy(context);
}

int main(void) {
    setenv("INGOT", "build/ingot", 0);
    TCase *tests = tcase_create(suite_name);
    tcase_add_checked_fixture(tests, start_test, end_test);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    add_tests(tests);
    Suite *suite = suite_create(suite_name);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
