/* Runs the `sh` blocks of each page of the manual, as one script in a folder of its own. */
#include <glob.h>
#include <string.h>

#include "ir/text.h"
#include "tests/support/suite.h"

const char *const suite_name = "docs";

static glob_t pages;

/* Other lines become empty ones, so that the shell's line numbers are the page's. */
static const char *script_of(const char *page, size_t *blocks) {
    Text script = {.context = test_context()};
    bool inside = false;
    for (const char *line = page, *end; (end = strchr(line, '\n')); line = end + 1) {
        inside &= strncmp(line, "```", 3) != 0;
        text_print(&script, "%.*s\n", inside ? (int)(end - line) : 0, line);
        if (!strncmp(line, "```sh\n", 6)) {
            inside = true;
            ++*blocks;
        }
    }
    return text_string(&script);
}

START_TEST(its_commands_run) {
    const char *path = pages.gl_pathv[_i];
    size_t blocks = 0;
    write_temporary("script", script_of(read_whole(path, NULL), &blocks));
    if (!strcmp(path, "docs/command.md"))
        ck_assert_uint_gt(blocks, 0);
    if (!blocks)
        return;
    Outcome outcome = shell("build=$(cd \"$(dirname $INGOT)\" && pwd); mkdir -p $T/project/build &&"
                            "cp -r examples $T/project && ln -s $PWD/rules $PWD/tests $T/project &&"
                            "ln -s $build/ingot $T/project/build && cd $T/project &&"
                            "PATH=$build:$PATH bash -e -o pipefail -c "
                            "'trap \"echo failed at line \\$LINENO >&2\" ERR; . ../script'");
    size_t length = strlen(outcome.errors);
    ck_assert_msg(outcome.status == 0, "%s:\n%s", path,
                  outcome.errors + (length > 2000 ? length - 2000 : 0));
}
END_TEST

void add_tests(TCase *tests) {
    glob("README.md", 0, NULL, &pages);
    glob("docs/*.md", GLOB_APPEND, NULL, &pages);
    tcase_add_loop_test(tests, its_commands_run, 0, (int)pages.gl_pathc);
}
