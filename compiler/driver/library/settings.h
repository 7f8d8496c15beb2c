/* Everything that a user can ask for, parsed once for the command and the library alike. */
#ifndef INGOT_DRIVER_SETTINGS_H
#define INGOT_DRIVER_SETTINGS_H

#include "driver/library/session.h"
#include "formats/formats.h"
#include "formats/tensors/image.h"
#include "ir/text.h"
#include "script/script.h"

#define COPY_LIST(context, list)                                                                   \
    ((list).capacity = (list).count,                                                               \
     (list).items = (list).count                                                                   \
                        ? copy_bytes(context, (list).items, (list).count * sizeof *(list).items)   \
                        : NULL)

typedef enum { ENGINE_DEFAULT, ENGINE_TCC, ENGINE_CC, ENGINE_REFERENCE } Engine;

typedef enum { SCHEME_INT8, SCHEME_INT16, SCHEME_WEIGHTS_INT8, SCHEME_WEIGHTS_INT4 } Scheme;

/* A negative member is one that nobody has set. */
typedef struct {
    double relative, absolute;
    Type precision; /* whose defaults stand for those, as in Options */
} Tolerance;

typedef struct {
    const char *path;
    Bytes text;
} RuleFile;

typedef struct {
    const char *name, *value;
} Assignment;

struct ingot_options {
    ingot_context *session;
    Options compiler; /* a NULL target is `native`; the pins are those of --shape */
    LIST(Assignment) constants;
    StringList inputs; /* "[NAME=]FILE", which only the model's names can take apart */
    StringList data;   /* likewise */
    const char *truth;
    Scheme scheme;
    LIST(RuleFile) rules;
    const char *record;
    Bytes record_bytes;
    RenameList renames;
    ModelChoices choices;
    RecordFormat record_format;
    Precision record_precision;
    Engine engine;
    const char *cc, *runner;
    ImageOptions image;
    Tolerance tolerance;
    uint64_t seed;
    bool seeded;
    bool main_program;
    bool depfile;
    bool binds_inputs;
};

/* A copy that later changes to `options`, which may be NULL, do not reach. */
ingot_options settings_copy(ingot_context *session, Context *context, const ingot_options *options);

/* Adds a Lua file, or those of a folder in order of name. */
bool settings_read_rules(ingot_options *settings, const char *path);

/* A script with the user's rules loaded. Resolves a native target in `options`, which must
 * last as long as the context. NULL after reporting. */
Script *settings_script(Context *context, const ingot_options *settings, Options *options);

/* Both accept only the whole of `text`. */
bool parse_integer(const char *text, int64_t *value);
bool parse_real(const char *text, double *value);

#endif
