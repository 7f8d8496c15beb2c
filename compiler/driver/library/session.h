/* The library's context, and the one way in which an entry point runs. */
#ifndef INGOT_DRIVER_SESSION_H
#define INGOT_DRIVER_SESSION_H

#include "driver/ingot.h"
#include "ir/diagnostic.h"
#include "ir/table.h"

struct ingot_context {
    Context *root;
    StringList inputs; /* files that gave models their inputs, which no saved tensor may replace */
    Table shown;       /* the diagnostics' strings that a caller has seen, and so may still hold */
    ingot_listener listener;
    void *listener_argument;
};

/* `temporary` ends with the call. Returns false after reporting. */
typedef bool Action(Context *temporary, void *argument);

/* Runs the action under context_protect, and makes a status of what it reported. */
ingot_status perform(ingot_context *session, Action *action, void *argument);

/* Forgets the notes and warnings after the mark, for a second build that would repeat them. */
void drop_remarks(Context *context, size_t mark);

/* `; did you mean "x"?`, or failing that a short list of the choices. */
const char *suggestion(Context *context, const char *word, const StringList *choices);

/* As ingot_escape. */
const char *escaped(Context *context, const char *text);

#endif
