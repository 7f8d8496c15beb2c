/* Located messages, kept as data in the root context. Their text may hold any bytes from a model;
 * whoever shows it escapes it. */
#ifndef INGOT_IR_DIAGNOSTIC_H
#define INGOT_IR_DIAGNOSTIC_H

#include "ir/list.h"

typedef struct {
    const char *file; /* NULL when no file is to blame */
    int line;         /* 0 in a file without lines */
} Location;

typedef enum { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR } Severity;

/* Who is to blame for an error, which decides the exit status. */
typedef enum { FAULT_MODEL, FAULT_USAGE, FAULT_SCRIPT, FAULT_MEMORY } Fault;

typedef struct {
    Severity severity;
    Fault fault;
    Location location;
    const char *rule; /* NULL when there is none */
    const char *node; /* the name of the node concerned, or NULL */
    const char *text;
} Diagnostic;

typedef struct {
    Context *storage; /* of the list and its strings; NULL until the first */
    LIST(Diagnostic) list;
    size_t error_count;
    bool out_of_memory; /* kept apart, since recording it must not allocate */
} Diagnostics;

Diagnostics *context_diagnostics(Context *context);

/* Copies the strings. */
void report(Context *context, Diagnostic diagnostic);

size_t diagnostic_mark(Context *context);

/* Forgets what was reported after the mark. */
void drop_diagnostics(Context *context, size_t mark);

/* Forgets them all, and gives their memory back. */
void clear_diagnostics(Context *context);

/* Both return false, for `return report_error(...)`. */
bool report_error(Context *context, Location location, const char *rule, const char *format, ...)
    PRINTF_LIKE(4, 5);
bool report_usage(Context *context, const char *format, ...) PRINTF_LIKE(2, 3);

void report_warning(Context *context, Location location, const char *rule, const char *format, ...)
    PRINTF_LIKE(4, 5);
void report_note(Context *context, Location location, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
