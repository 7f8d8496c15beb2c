#include "ir/diagnostic.h"

#include "ir/text.h"

void report(Context *context, Diagnostic diagnostic) {
    Diagnostics *diagnostics = context_diagnostics(context);
    if (!diagnostics->storage)
        diagnostics->storage = context_create_child(context_root(context));
    Context *storage = diagnostics->storage;
    diagnostic.location.file = copy_string(storage, diagnostic.location.file);
    diagnostic.rule = copy_string(storage, diagnostic.rule);
    diagnostic.node = copy_string(storage, diagnostic.node);
    diagnostic.text = copy_string(storage, diagnostic.text);
    LIST_PUSH(storage, diagnostics->list, diagnostic);
    diagnostics->error_count += diagnostic.severity == SEVERITY_ERROR;
}

size_t diagnostic_mark(Context *context) {
    return context_diagnostics(context)->list.count;
}

void drop_diagnostics(Context *context, size_t mark) {
    Diagnostics *diagnostics = context_diagnostics(context);
    while (diagnostics->list.count > mark)
        if (diagnostics->list.items[--diagnostics->list.count].severity == SEVERITY_ERROR)
            diagnostics->error_count--;
}

void clear_diagnostics(Context *context) {
    Diagnostics *diagnostics = context_diagnostics(context);
    context_destroy(diagnostics->storage);
    *diagnostics = (Diagnostics){0};
}

#define REPORT_FORMATTED(...)                                                                      \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    const char *text = format_string_list(context, format, arguments);                             \
    va_end(arguments);                                                                             \
    report(context, (Diagnostic){.text = text, __VA_ARGS__})

bool report_error(Context *context, Location location, const char *rule, const char *format, ...) {
    REPORT_FORMATTED(.severity = SEVERITY_ERROR, .location = location, .rule = rule);
    return false;
}

bool report_usage(Context *context, const char *format, ...) {
    REPORT_FORMATTED(.severity = SEVERITY_ERROR, .fault = FAULT_USAGE);
    return false;
}

void report_warning(Context *context, Location location, const char *rule, const char *format,
                    ...) {
    REPORT_FORMATTED(.severity = SEVERITY_WARNING, .location = location, .rule = rule);
}

void report_note(Context *context, Location location, const char *format, ...) {
    REPORT_FORMATTED(.severity = SEVERITY_NOTE, .location = location);
}
