#include "ir/diagnostic.h"

#include "ir/text.h"

void report(Context *context, Diagnostic diagnostic) {
    Context *root = context_root(context);
    Diagnostics *diagnostics = context_diagnostics(root);
    diagnostic.location.file = copy_string(root, diagnostic.location.file);
    diagnostic.rule = copy_string(root, diagnostic.rule);
    diagnostic.node = copy_string(root, diagnostic.node);
    diagnostic.text = copy_string(root, diagnostic.text);
    LIST_PUSH(root, diagnostics->list, diagnostic);
    diagnostics->error_count += diagnostic.severity == SEVERITY_ERROR;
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
