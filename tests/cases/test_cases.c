/* Runs every XML case below tests/cases, or those that $CASES names. One build goes through the
 * pipeline step by step, and is run as lowered, as optimised and as compiled. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "driver/library/folder.h"
#include "driver/library/instance.h"
#include "driver/library/values.h"
#include "driver/verification/compare.h"
#include "ir/embedded.h"
#include "ir/primitive.h"
#include "ir/scalar.h"
#include "tests/support/suite.h"
#include "tests/support/xml_case.h"

const char *const suite_name = "cases";

static Context *listing;
static StringList paths;
static FILE *firings; /* a line for each rule that any case's process has seen */

typedef struct {
    Context *context;
    const char *path;
    DirectiveList directives;
    ingot_context *session;
    ingot_model *model;
    Build *build;
    size_t calls;
    ValueList *reference; /* each call's results on the unoptimised graph */
} Case;

#define FOR_EACH_DIRECTIVE(directive, test, wanted)                                                \
    for (Directive *directive = (test)->directives.items;                                          \
         (directive) && (directive) < (test)->directives.items + (test)->directives.count;         \
         (directive)++)                                                                            \
        if ((directive)->kind == (wanted))

static _Noreturn void fail_case(const Case *test, int line, const char *problem) {
    Text text = {.context = test->context};
    for (size_t index = 0; test->session && index < ingot_diagnostic_count(test->session);
         index++) {
        ingot_diagnostic found = ingot_diagnostic_at(test->session, index);
        if (found.severity != INGOT_NOTE)
            text_print(&text, "\n    %s:%d: %s [%s]", found.file ? found.file : "", found.line,
                       found.text, found.rule ? found.rule : "");
    }
    ck_abort_msg("\n%s:%d: %.1000s%.2000s", test->path, line, problem, text_string(&text));
    abort();
}

#define FAIL(test, line, ...) fail_case(test, line, format_string((test)->context, __VA_ARGS__))

static bool set_options(const Case *test, ingot_options *options) {
    bool accepted = ingot_options_set(options, "trace-rewrites", NULL) == INGOT_OK;
    FOR_EACH_DIRECTIVE (directive, test, DIRECTIVE_OPTIONS) {
        accepted &= set_option_words(test->context, options, directive->text) == INGOT_OK;
    }
    StringList pinned = {0};
    bool has_range = false;
    FOR_EACH_DIRECTIVE (directive, test, DIRECTIVE_OPTIONS) {
        has_range |= strstr(directive->text, "..") != NULL;
    }
    FOR_EACH_DIRECTIVE (input, test, DIRECTIVE_INPUT) {
        if (input->shape.rank == UNKNOWN || names_contain(&pinned, input->subject) || has_range)
            continue;
        LIST_PUSH(test->context, pinned, input->subject);
        LIST_PUSH(test->session->root, options->compiler.pins,
                  (InputPin){.name = input->subject, .shape = input->shape});
    }
    return accepted;
}

/* The call's own comment, counting those that name the tensor; `or_last` if there are fewer. */
static Directive *find_values(const Case *test, DirectiveKind kind, const char *name, size_t call,
                              bool or_last) {
    Directive *last = NULL;
    FOR_EACH_DIRECTIVE (directive, test, kind) {
        if (strcmp(directive->subject, name) != 0)
            continue;
        last = directive;
        if (call-- == 0)
            return directive;
    }
    return or_last ? last : NULL;
}

static InputPin read_values(const Case *test, Directive *directive, Type type, Shape shape) {
    InputPin value;
    const char *problem = parse_values(test->context, directive->text, type, &value);
    if (problem)
        fail_case(test, directive->line, problem);
    if (directive->shape.rank != UNKNOWN)
        shape = directive->shape;
    if (value.shape.dims[0] != shape_count(&shape))
        FAIL(test, directive->line, "\"%s\" is %s, but the comment has %d values",
             directive->subject, shape_text(test->context, &shape), (int)value.shape.dims[0]);
    directive->used = true;
    value.name = directive->subject;
    value.shape = shape;
    return value;
}

static const void **call_inputs(const Case *test, size_t call) {
    ValueList values = {0};
    FOR_EACH (index, test->build->inputs) {
        const Port *port = &test->build->inputs.items[index];
        Directive *given = find_values(test, DIRECTIVE_INPUT, port->name, call, true);
        if (given)
            LIST_PUSH(test->context, values, read_values(test, given, port->type, port->shape));
    }
    return complete_inputs(test->context, test->build, &values, call);
}

static void check_results(const Case *test, const char *how, size_t call,
                          const ValueList *results) {
    Tolerance tolerance = test->model->settings.tolerance;
    double error = 0;
    FOR_EACH (index, *results) {
        const InputPin *result = &results->items[index];
        Directive *wanted = find_values(test, DIRECTIVE_OUTPUT, result->name, call, false);
        if (!wanted)
            continue;
        InputPin expected = read_values(test, wanted, result->type, result->shape);
        const char *problem = compare_value(test->context, result, &expected, tolerance, &error);
        if (problem)
            FAIL(test, wanted->line, "%s, \"%s\" %s", how, result->name, problem);
    }
    const char *problem =
        compare_outputs(test->context, results, &test->reference[call], tolerance, &error);
    if (problem)
        FAIL(test, 1, "%s against unoptimised, in call %zu: %s", how, call + 1, problem);
}

static size_t count_calls(const Case *test) {
    size_t calls = seeded_call_count(test->build);
    FOR_EACH (index, test->directives) {
        const Directive *directive = &test->directives.items[index];
        while (directive->kind <= DIRECTIVE_OUTPUT &&
               find_values(test, directive->kind, directive->subject, calls, false))
            calls++;
    }
    return calls;
}

/* The first run is the reference for the others. False if the model could not be run. */
static bool run_calls(Case *test, Engine engine, const char *how) {
    bool is_first = !test->reference;
    if (is_first) {
        test->calls = count_calls(test);
        test->reference = NEW_ARRAY(test->context, ValueList, test->calls);
    }
    Instance *instance = instance_create(test->build, engine, false);
    for (size_t call = 0; call < test->calls; call++) {
        const void **inputs = call_inputs(test, call);
        ValueList results;
        if (!instance || !inputs || !instance_call(test->context, instance, inputs, NULL, &results))
            return false;
        if (is_first)
            test->reference[call] = results;
        check_results(test, how, call, &results);
    }
    instance_destroy(instance);
    return true;
}

static int64_t count_nodes(const Graph *graph, const char *head) {
    int64_t count = 0;
    FOR_EACH_NODE (node, graph) {
        count += !strcmp(node_head(node), head) || (node->primitive == PRIMITIVE_CALL &&
                                                    !strcmp(node_string(node, "kernel", ""), head));
        if (node->primitive != PRIMITIVE_FUSED)
            FOR_EACH_SUBGRAPH (body, node)
                count += count_nodes(body, head);
    }
    return count;
}

static bool is_in_files(const EmbeddedFile *files, const char *text) {
    while (files->path && !strstr(files->text, text))
        files++;
    return files->path != NULL;
}

/* So that a misspelt name cannot pass by counting 0. */
static bool is_known_head(const Case *test, const char *head) {
    return primitive_named(head) != PRIMITIVE_NONE || scalar_operation_named(head) ||
           is_in_files(embedded_rules, format_string(test->context, "\"%s\"", head)) ||
           is_in_files(embedded_runtime, format_string(test->context, " %s(", head));
}

static void check_counts(const Case *test, Directive *directive) {
    StringList words = split_words(test->context, directive->text);
    const Graph *graph = test->build->compilation.graph;
    FOR_EACH (index, words) {
        StringList parts = split_text(test->context, words.items[index], "=");
        int64_t wanted, count = count_nodes(graph, parts.items[0]);
        if (parts.count != 2 || !parse_integer(parts.items[1], &wanted) ||
            (!wanted && !is_known_head(test, parts.items[0])))
            FAIL(test, directive->line, "\"%s\" is not HEAD=COUNT", words.items[index]);
        if (count == wanted)
            continue;
        Text heads = {.context = test->context};
        FOR_EACH_NODE (node, graph)
            text_print(&heads, " %s", node_string(node, "kernel", node_head(node)));
        FAIL(test, directive->line, "after %s there are %d of %s, not %d:%s", directive->subject,
             (int)count, parts.items[0], (int)wanted, text_string(&heads));
    }
    directive->used = true;
}

static Engine compiled_engine(const Case *test) {
    Engine engine;
    if (!choose_engine(&test->model->settings, &engine) || engine == ENGINE_REFERENCE)
        fail_case(test, 1, "a case must be compiled, by tcc or cc");
    return engine;
}

static void run_steps(Case *test) {
    if (!build_run(test->build, "lower"))
        fail_case(test, 1, "refused");
    StringList steps = script_step_names(test->build->compilation.script);
    FOR_EACH (index, steps) {
        const char *step = steps.items[index];
        if (!strcmp(step, "select") && !run_calls(test, ENGINE_REFERENCE, "optimised"))
            fail_case(test, 1, "the optimised graph did not run");
        if (!build_run(test->build, step))
            FAIL(test, 1, "refused in step %s", step);
        FOR_EACH_DIRECTIVE (directive, test, DIRECTIVE_AFTER) {
            if (!strcmp(directive->subject, step))
                check_counts(test, directive);
        }
        if (!strcmp(step, REFERENCE_STEP) && !run_calls(test, ENGINE_REFERENCE, "unoptimised"))
            fail_case(test, 1, "the lowered graph did not run");
    }
    if (!run_calls(test, compiled_engine(test), "compiled"))
        fail_case(test, 1, "the compiled model did not run");
    FOR_EACH (index, test->directives) {
        const Directive *directive = &test->directives.items[index];
        if (directive->kind <= DIRECTIVE_AFTER && !directive->used)
            FAIL(test, directive->line, "there is no such input, output or step as \"%s\"",
                 directive->subject);
    }
}

/* A failure at run time must come from the evaluator and from the compiled code alike. */
static void run_to_failure(Case *test) {
    Build *planned = test->build;
    if (!planned || !build_run(planned, NULL))
        return;
    test->build = model_build(test->model, REFERENCE_STEP);
    if (!test->build || run_calls(test, ENGINE_REFERENCE, "unoptimised"))
        fail_case(test, 1, "it should have been refused, but it compiled and ran");
    drop_diagnostics(test->context, 0);
    test->build = planned;
    if (run_calls(test, compiled_engine(test), "compiled"))
        fail_case(test, 1, "the evaluator refused these inputs, but the compiled code did not");
}

/* The text is matched as the command shows it, with ` [rule]` at its end. */
static void check_message(const Case *test, const Directive *directive, ingot_severity severity) {
    char *text;
    long line = strtol(directive->text, &text, 10);
    bool has_line = text != directive->text && *text == ':';
    const char *part = has_line ? text + 1 + strspn(text + 1, " ") : directive->text;
    for (size_t index = 0; index < ingot_diagnostic_count(test->session); index++) {
        ingot_diagnostic found = ingot_diagnostic_at(test->session, index);
        const char *shown =
            format_string(test->context, "%s [%s]", found.text, found.rule ? found.rule : "");
        if (found.severity == severity && (!has_line || found.line == line) && strstr(shown, part))
            return;
    }
    FAIL(test, directive->line, "no such message as `%s`", directive->text);
}

static void check_firings(const Case *test, bool was_compared) {
    StringList fired = {0};
    for (size_t index = 0; index < ingot_diagnostic_count(test->session); index++) {
        ingot_diagnostic found = ingot_diagnostic_at(test->session, index);
        if (found.severity == INGOT_NOTE && found.rule && !names_contain(&fired, found.rule))
            LIST_PUSH(test->context, fired, found.rule);
    }
    Text lines = {.context = test->context};
    FOR_EACH (index, fired)
        text_print(&lines, "%s ", fired.items[index]);
    if (was_compared)
        dprintf(fileno(firings), "%s\n", text_string(&lines));
    FOR_EACH_DIRECTIVE (directive, test, DIRECTIVE_FIRES) {
        StringList names = split_words(test->context, directive->text);
        FOR_EACH (index, names)
            if (!names_contain(&fired, names.items[index]))
                FAIL(test, directive->line, "%s did not fire; these did: %s", names.items[index],
                     text_string(&lines));
    }
}

static bool run_case(Context *temporary, void *argument) {
    Case *test = argument;
    ingot_options *options;
    test->context = temporary;
    if (ingot_options_create(test->session, &options) == INGOT_OK && set_options(test, options) &&
        ingot_model_load(test->session, test->path, options, &test->model) == INGOT_OK)
        test->build = build_open(test->model);
    bool must_fail = find_values(test, DIRECTIVE_ERROR, "", 0, false) != NULL;
    if (must_fail)
        run_to_failure(test);
    else if (test->build)
        run_steps(test);
    else
        fail_case(test, 1, "refused");
    FOR_EACH_DIRECTIVE (directive, test, DIRECTIVE_ERROR) {
        check_message(test, directive, INGOT_ERROR);
    }
    FOR_EACH_DIRECTIVE (directive, test, DIRECTIVE_WARNING) {
        check_message(test, directive, INGOT_WARNING);
    }
    check_firings(test, !must_fail);
    return true;
}

START_TEST(holds) {
    Case test = {.context = test_context(), .path = paths.items[_i]};
    const char *problem =
        read_directives(test.context, read_whole(test.path, NULL), &test.directives);
    if (problem)
        fail_case(&test, 1, problem);
    _mark_point(test.path, 1); /* so that a crash names the case */
    test.session = ingot_context_create();
    ck_assert_int_eq(perform(test.session, run_case, &test), INGOT_OK);
    ingot_context_destroy(test.session);
}
END_TEST

START_TEST(every_rewrite_is_fired_by_a_case) {
    Context *context = test_context();
    StringList fired = {0};
    rewind(firings);
    for (char name[256]; fscanf(firings, "%255s", name) == 1;)
        LIST_PUSH(context, fired, copy_string(context, name));
    Options options = {.target = "portable", .threads = 1};
    StringList rewrites = script_rewrite_names(script_create(context, &options));
    Text missing = {.context = context};
    FOR_EACH (index, rewrites)
        if (!names_contain(&fired, rewrites.items[index]))
            text_print(&missing, " %s", rewrites.items[index]);
    ck_assert_uint_gt(rewrites.count, 0);
    ck_assert_msg(!missing.length, "no passing case fires:%.3000s", text_string(&missing));
}
END_TEST

START_TEST(there_are_cases) {
    ck_assert_msg(paths.count, "there is no XML case there");
}
END_TEST

static void find_cases(const char *path) {
    StringList names = {0};
    if (path_has_extension(path, ".xml"))
        LIST_PUSH(listing, paths, path);
    else if (is_folder(path) && list_folder(listing, path, &names))
        FOR_EACH (index, names)
            find_cases(path_inside(listing, path, names.items[index]));
}

void add_tests(TCase *tests) {
    const char *chosen = getenv("CASES");
    bool runs_all = !chosen || !*chosen;
    listing = context_create();
    firings = tmpfile();
    StringList places = split_words(listing, runs_all ? "tests/cases" : chosen);
    FOR_EACH (index, places)
        find_cases(places.items[index]);
    tcase_add_test(tests, there_are_cases);
    if (paths.count)
        tcase_add_loop_test(tests, holds, 0, (int)paths.count);
    if (runs_all)
        tcase_add_test(tests, every_rewrite_is_fired_by_a_case);
}
