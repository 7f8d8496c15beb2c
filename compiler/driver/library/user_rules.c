/* The user's Lua, which comes only from --rules or from the API and never with a model, and the
 * lists of what a script defines. */
#include <string.h>

#include "codegen/codegen.h"
#include "driver/library/folder.h"
#include "driver/library/settings.h"

static bool read_rule_file(ingot_options *settings, const char *path) {
    Context *context = settings->session->root;
    RuleFile file = {.path = path};
    if (!read_file(context, path, (Location){0}, &file.text))
        return false;
    LIST_PUSH(context, settings->rules, file);
    return true;
}

bool settings_read_rules(ingot_options *settings, const char *path) {
    if (!is_folder(path))
        return read_rule_file(settings, path);
    Context *context = settings->session->root;
    StringList names = {0};
    if (!list_folder(context, path, &names))
        return false;
    size_t before = settings->rules.count;
    FOR_EACH (index, names)
        if (path_has_extension(names.items[index], ".lua") &&
            !read_rule_file(settings, path_inside(context, path, names.items[index])))
            return false;
    return settings->rules.count > before ||
           report_error(context, (Location){path, 0}, NULL, "this rules folder has no .lua file");
}

typedef struct {
    ingot_options *settings;
    const char *label, *text;
} Addition;

static bool add_rules(Context *temporary, void *argument) {
    (void)temporary;
    const Addition *addition = argument;
    Context *context = addition->settings->session->root;
    RuleFile file = {
        copy_string(context, addition->label),
        {(const uint8_t *)copy_string(context, addition->text), strlen(addition->text)}};
    LIST_PUSH(context, addition->settings->rules, file);
    return true;
}

ingot_status ingot_options_add_rules(ingot_options *options, const char *label, const char *text) {
    return perform(options->session, add_rules, &(Addition){options, label, text});
}

Script *settings_script(Context *context, const ingot_options *settings, Options *options) {
    if (!options->target)
        options->target = host_target();
    Script *script = script_create(context, options);
    if (!script)
        return NULL;
    FOR_EACH (index, settings->rules) {
        const RuleFile *file = &settings->rules.items[index];
        if (!script_load(script, file->path, (const char *)file->text.bytes, file->text.size))
            return NULL;
    }
    return script;
}

typedef struct {
    const ingot_options *settings;
    ingot_subject subject;
    LIST(ingot_entry) entries;
} Listing;

static void add_entry(Listing *listing, const char *name, const char *opsets, const char *note) {
    Context *context = listing->settings->session->root;
    ingot_entry entry = {copy_string(context, name), copy_string(context, opsets),
                         copy_string(context, note)};
    LIST_PUSH(context, listing->entries, entry);
}

static bool list_subject(Context *temporary, void *argument) {
    static StringList (*const listers[])(Script *) = {[INGOT_TARGETS] = script_target_names,
                                                      [INGOT_RULES] = script_rule_names,
                                                      [INGOT_STEPS] = script_step_names};
    Listing *listing = argument;
    if ((size_t)listing->subject >= COUNT_OF(listers))
        return report_usage(temporary, "there is no subject %d to list", (int)listing->subject);
    Options *options = copy_bytes(temporary, &listing->settings->compiler, sizeof *options);
    Script *script = settings_script(temporary, listing->settings, options);
    if (!script)
        return false;
    size_t errors = context_diagnostics(temporary)->error_count;
    if (listing->subject == INGOT_OPERATORS) {
        OperatorList operators = script_operators(script);
        FOR_EACH (index, operators) {
            const OperatorSummary *summary = &operators.items[index];
            add_entry(listing, summary->name, summary->opsets, summary->note);
        }
    } else {
        StringList names = listers[listing->subject](script);
        FOR_EACH (index, names)
            add_entry(listing, names.items[index], "", "");
    }
    return context_diagnostics(temporary)->error_count == errors;
}

ingot_status ingot_options_list(ingot_options *options, ingot_subject subject,
                                const ingot_entry **entries, size_t *count) {
    Listing listing = {.settings = options, .subject = subject};
    ingot_status status = perform(options->session, list_subject, &listing);
    *entries = status == INGOT_OK ? listing.entries.items : NULL;
    *count = status == INGOT_OK ? listing.entries.count : 0;
    return status;
}
