#include "tests/support/suite.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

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

void skip_for_lack_of(const char *name) {
    ck_assert_msg(!getenv("CI"), "%s is missing, although `make setup` should install it", name);
    printf("skipped: %s is not installed\n", name);
    fflush(stdout);
}

bool have_program(const char *name) {
    if (getenv("WITHOUT_EMULATORS") && (strstr(name, "qemu") || strstr(name, "simavr")))
        return false;
    if (shell("command -v %s", name).status == 0)
        return true;
    skip_for_lack_of(name);
    return false;
}

bool host_runs_target(const char *name) {
    if (built_in_target(name))
        return true;
    printf("skipped: this CPU does not run %s\n", name);
    fflush(stdout);
    return false;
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
