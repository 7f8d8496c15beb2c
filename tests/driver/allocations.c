/* Fails the library's allocations in turn, in a copy of it whose calls to the allocator come here.
 *
 * At each one the process forks. The child is refused, must end with INGOT_OUT_OF_MEMORY or the
 * right answer, and must have freed everything; the parent goes on to the next. Most allocations
 * are Lua's, as it loads the rules, so only every $LUA_STRIDE'th of those is tried, and every
 * $STRIDE'th of the others. */
#include <execinfo.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/driver.h"

const char *const suite_name = "allocations";

/* Lua collects its garbage and asks again, so one refusal alone would test nothing there. */
enum { REFUSALS_IN_A_ROW = 2, MOST_CALLERS = 32 };

typedef struct {
    long stride, count;
} Counter;

static Counter lua_allocations, other_allocations;
static bool is_armed, is_child;
static int refusals_left;
static long trials, live_blocks;

static bool refuses(Counter *counter) {
    if (is_child)
        return refusals_left-- > 0;
    if (!is_armed || counter->count++ % counter->stride)
        return false;
    trials++;
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        is_child = true;
        refusals_left = REFUSALS_IN_A_ROW - 1;
        return true;
    }
    int status = -1;
    waitpid(child, &status, 0);
    if (status != 0) {
        void *frames[MOST_CALLERS];
        backtrace_symbols_fd(frames, backtrace(frames, MOST_CALLERS), STDERR_FILENO);
        ck_abort_msg("refusing the allocation above gave wait status %#x", status);
    }
    return false;
}

static void *counted(void *block) {
    live_blocks += block != NULL;
    return block;
}

void *failing_malloc(size_t size) {
    return refuses(&other_allocations) ? NULL : counted(malloc(size));
}

void *failing_calloc(size_t count, size_t size) {
    return refuses(&other_allocations) ? NULL : counted(calloc(count, size));
}

void *failing_realloc(void *block, size_t size) {
    if (refuses(&lua_allocations))
        return NULL;
    return block ? realloc(block, size) : counted(malloc(size));
}

/* Its buffer comes from the C library, and goes to failing_free. */
FILE *failing_open_memstream(char **bytes, size_t *size) {
    return refuses(&other_allocations) ? NULL : counted(open_memstream(bytes, size));
}

/* A child that gives up must not remove the file that its parent is still writing. */
int failing_unlink(const char *path) {
    char parents[32];
    snprintf(parents, sizeof parents, ".ingot-%ld-", (long)getppid());
    return is_child && strstr(path, parents) ? 0 : unlink(path);
}

void failing_free(void *block) {
    live_blocks -= block != NULL;
    free(block);
}

/* Each scenario stops at its first failure, and gives INGOT_MISMATCH for a wrong answer. */
#define STEP(call)                                                                                 \
    do {                                                                                           \
        ingot_status status = (call);                                                              \
        if (status != INGOT_OK)                                                                    \
            return status;                                                                         \
    } while (0)

static const char *npy_path, *c_path, *xml_path;

static ingot_status use_handles(ingot_context *context) {
    ingot_tensor *whole, *row, *view, *loaded;
    STEP(ingot_tensor_create(context, INGOT_INT8, 2, (int64_t[]){2, 4}, &whole));
    ((int8_t *)ingot_tensor_map(whole))[7] = 9;
    STEP(ingot_tensor_slice(whole, (int64_t[]){1, 0}, (int64_t[]){1, 4}, &row));
    STEP(ingot_tensor_view(row, 1, (int64_t[]){4}, &view));
    STEP(ingot_tensor_save(view, npy_path));
    STEP(ingot_tensor_load(context, npy_path, &loaded));
    return ingot_tensor_value(loaded, 3) == 9 ? INGOT_OK : INGOT_MISMATCH;
}

static ingot_status convert_and_read_back(ingot_context *context) {
    ingot_model *model;
    STEP(ingot_model_load(context, "examples/gru/model.xml", NULL, &model));
    STEP(ingot_model_convert(model, NULL, xml_path));
    const char *xml;
    const void *record;
    size_t size;
    STEP(ingot_model_convert_memory(model, NULL, &xml, &record, &size));
    ingot_model_destroy(model);
    return ingot_model_load(context, xml_path, NULL, &model);
}

static void ignore(void *argument, const ingot_workload *workload, double seconds,
                   ingot_tensor *output) {
    (void)argument, (void)workload, (void)seconds, (void)output;
}

static ingot_status compile_and_run(ingot_context *context) {
    float x[] = {1, 2, 3, 4, 5, 6, 0, 1, -5, 10, 2, -1};
    ingot_options *options;
    ingot_model *model;
    ingot_program *program;
    ingot_tensor *input;
    const char *text;
    STEP(ingot_options_create(context, &options));
    STEP(ingot_options_set(options, "optimize", "speed"));
    STEP(ingot_options_add_rules(
        options, "mine.lua", "rule 'r' { check = function(n) expect(#n.inputs < 9, 'x') end }"));
    STEP(ingot_model_load(context, MODELS "layers.xml", options, &model));
    STEP(ingot_program_create(model, INGOT_OBSERVABLE, &program));
    STEP(ingot_tensor_import(context, INGOT_FLOAT32, 4, (int64_t[]){1, 2, 2, 3}, x, sizeof x,
                             &input));
    STEP(ingot_program_bind_input(program, 0, input));
    STEP(ingot_program_observe(program, ignore, NULL));
    STEP(ingot_program_run(program));
    if (ingot_tensor_value(ingot_program_output(program, 0), 1) != 24)
        return INGOT_MISMATCH;
    STEP(ingot_model_emit(model, c_path));
    STEP(ingot_model_draw(model, NULL, &text));
    STEP(ingot_model_report(model, &text));
    ingot_model_destroy(model);
    return INGOT_OK;
}

static ingot_status verify(ingot_context *context) {
    ingot_options *options;
    ingot_model *model;
    ingot_verification verification;
    STEP(ingot_options_create(context, &options));
    STEP(ingot_options_set(options, "state", "before=after"));
    STEP(ingot_model_load(context, MODELS "total.xml", options, &model));
    return ingot_model_verify(model, &verification);
}

static ingot_status (*const scenarios[])(ingot_context *) = {use_handles, convert_and_read_back,
                                                             compile_and_run, verify};

static Counter counter_from(const char *variable) {
    const char *stride = getenv(variable);
    return (Counter){.stride = stride ? strtol(stride, NULL, 10) : 1};
}

START_TEST(survives_each_refusal) {
    npy_path = temporary_path("t.npy");
    c_path = temporary_path("m.c");
    xml_path = temporary_path("m.xml");
    lua_allocations = counter_from("LUA_STRIDE");
    other_allocations = counter_from("STRIDE");
    long blocks_before = live_blocks;
    trials = 0;
    is_armed = true;
    ingot_context *context = ingot_context_create();
    ingot_status status = context ? scenarios[_i](context) : INGOT_OUT_OF_MEMORY;
    is_armed = false;
    bool is_sound = status == INGOT_OK || (is_child && status == INGOT_OUT_OF_MEMORY);
    if (!is_sound)
        fprintf(stderr, "status %d: %s\n", status,
                ingot_diagnostic_at(context, ingot_diagnostic_count(context) - 1).text);
    ingot_context_destroy(context);
    if (live_blocks != blocks_before)
        fprintf(stderr, "%ld blocks were not freed\n", live_blocks - blocks_before);
    if (is_child)
        exit(!is_sound || live_blocks != blocks_before); /* not _exit: LeakSanitizer checks here */
    ck_assert(is_sound && live_blocks == blocks_before && trials > 0);
    ck_assert_str_eq(shell("ls -A $T | grep -v -e '^[mt]\\.[a-z]*$' -e '^\\.[oe]'").output, "");
    printf("refused %ld of %ld allocations in turn\n", trials,
           lua_allocations.count + other_allocations.count);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_set_timeout(tests, 0);
    tcase_add_loop_test(tests, survives_each_refusal, 0, COUNT_OF(scenarios));
}
