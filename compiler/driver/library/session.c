#include "driver/library/session.h"

#include <string.h>

#include "ir/leftovers.h"
#include "ir/text.h"

ingot_context *ingot_context_create(void) {
    Context *root = context_create();
    if (!root)
        return NULL;
    ingot_context *session = try_allocate(root, 1, sizeof *session);
    if (session)
        session->root = root;
    else
        context_destroy(root);
    return session;
}

void ingot_context_destroy(ingot_context *context) {
    if (context)
        context_destroy(context->root);
}

void ingot_context_listen(ingot_context *context, ingot_listener listener, void *argument) {
    context->listener = listener;
    context->listener_argument = argument;
}

void ingot_abandon(void) {
    remove_leftovers();
}

typedef struct {
    Context *root, *temporary;
    Action *action;
    void *argument;
} Performance;

static bool perform_protected(void *argument) {
    Performance *performance = argument;
    performance->temporary = context_create_child(performance->root);
    return performance->action(performance->temporary, performance->argument);
}

/* The statuses rise in the order of the faults, so the gravest wins. */
static ingot_status status_since(const Diagnostics *diagnostics, size_t mark) {
    static const ingot_status statuses[] = {[FAULT_MODEL] = INGOT_FAILED,
                                            [FAULT_USAGE] = INGOT_BAD_USAGE,
                                            [FAULT_SCRIPT] = INGOT_BAD_SCRIPT,
                                            [FAULT_MEMORY] = INGOT_OUT_OF_MEMORY};
    ingot_status status = diagnostics->out_of_memory ? INGOT_OUT_OF_MEMORY : INGOT_FAILED;
    for (size_t index = mark; index < diagnostics->list.count; index++) {
        const Diagnostic *diagnostic = &diagnostics->list.items[index];
        if (diagnostic->severity == SEVERITY_ERROR && statuses[diagnostic->fault] > status)
            status = statuses[diagnostic->fault];
    }
    return status;
}

ingot_status perform(ingot_context *session, Action *action, void *argument) {
    Diagnostics *diagnostics = context_diagnostics(session->root);
    size_t mark = diagnostics->list.count;
    bool ran_out_before = diagnostics->out_of_memory;
    diagnostics->out_of_memory = false;
    Performance performance = {session->root, NULL, action, argument};
    bool succeeded = context_protect(session->root, perform_protected, &performance);
    if (performance.temporary)
        context_destroy(performance.temporary);
    ingot_status status = succeeded ? INGOT_OK : status_since(diagnostics, mark);
    diagnostics->out_of_memory |= ran_out_before;
    return status;
}

void drop_remarks(Context *context, size_t mark) {
    Diagnostics *diagnostics = context_diagnostics(context);
    size_t kept = mark;
    for (size_t index = mark; index < diagnostics->list.count; index++)
        if (diagnostics->list.items[index].severity == SEVERITY_ERROR)
            diagnostics->list.items[kept++] = diagnostics->list.items[index];
    diagnostics->list.count = kept;
}

size_t ingot_diagnostic_count(const ingot_context *context) {
    const Diagnostics *diagnostics = context_diagnostics(context->root);
    return diagnostics->list.count + diagnostics->out_of_memory;
}

typedef struct {
    ingot_context *session;
    const char *text;
} Showing;

static bool keep_once(void *argument) {
    Showing *showing = argument;
    Context *root = showing->session->root;
    void **slot = table_name_slot(root, &showing->session->shown, showing->text);
    if (!*slot)
        *slot = copy_string(root, showing->text);
    showing->text = *slot;
    return true;
}

/* A copy that outlasts clearing or, if memory has run out, the string itself. */
static const char *lasting(const ingot_context *session, const char *text) {
    Diagnostics *diagnostics = context_diagnostics(session->root);
    const bool ran_out_before = diagnostics->out_of_memory;
    Showing showing = {(ingot_context *)session, text};
    if (text)
        context_protect(session->root, keep_once, &showing);
    diagnostics->out_of_memory = ran_out_before;
    return showing.text;
}

ingot_diagnostic ingot_diagnostic_at(const ingot_context *context, size_t index) {
    static const ingot_severity severities[] = {[SEVERITY_NOTE] = INGOT_NOTE,
                                                [SEVERITY_WARNING] = INGOT_WARNING,
                                                [SEVERITY_ERROR] = INGOT_ERROR};
    const Diagnostics *diagnostics = context_diagnostics(context->root);
    if (index >= ingot_diagnostic_count(context))
        return (ingot_diagnostic){0};
    if (index == diagnostics->list.count)
        return (ingot_diagnostic){.severity = INGOT_ERROR, .text = "out of memory"};
    const Diagnostic *found = &diagnostics->list.items[index];
    return (ingot_diagnostic){.severity = severities[found->severity],
                              .file = lasting(context, found->location.file),
                              .line = found->location.line,
                              .rule = lasting(context, found->rule),
                              .node = lasting(context, found->node),
                              .text = lasting(context, found->text)};
}

void ingot_diagnostics_clear(ingot_context *context) {
    clear_diagnostics(context->root);
}

const char *ingot_suggest(const char *word, const char *const *candidates, size_t count) {
    return closest_word(word, candidates, count);
}

const char *suggestion(Context *context, const char *word, const StringList *choices) {
    enum { MOST_LISTED = 16 };
    const char *closest = closest_word(word, choices->items, choices->count);
    if (closest)
        return format_string(context, "; did you mean \"%s\"?", closest);
    Text text = {.context = context};
    if (choices->count <= MOST_LISTED)
        FOR_EACH (index, *choices)
            text_print(&text, "%s%s", index ? ", " : "; the choices are ", choices->items[index]);
    return text_string(&text);
}

const char *escaped(Context *context, const char *text) {
    size_t size = ingot_escape(text, NULL, 0) + 1;
    char *buffer = NEW_ARRAY(context, char, size);
    ingot_escape(text, buffer, size);
    return buffer;
}
