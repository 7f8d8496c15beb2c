/* Finds the model in a bundle, such as MediaPipe's .task: a zip of TFLite files, their metadata and
 * further bundles. */
#include <string.h>

#include "formats/reading.h"
#include "formats/zip.h"
#include "ir/text.h"

/* MediaPipe nests two deep. The limits keep a small archive from unpacking without end. */
enum { DEEPEST = 3, UNPACKED_FLOOR = 1 << 26, UNPACKED_FACTOR = 16 };

typedef struct {
    const char *name; /* with those of the bundles around it */
    Bytes contents;
} Entry;

typedef struct {
    Context *context;
    Location location;
    uint64_t budget;
    LIST(Entry) models;
} Search;

static bool search_bundle(Search *search, Bytes bundle, const char *prefix, int depth) {
    Context *context = search->context;
    ZipMembers members = {0};
    if (!zip_list(context, bundle, &members))
        return report_error(context, search->location, "bundle",
                            "this zip archive is damaged or cut short");
    FOR_EACH (index, members) {
        const ZipMember *member = &members.items[index];
        const char *name = format_string(context, "%s%s", prefix, member->name);
        if (member->size > search->budget)
            return report_error(context, search->location, "limit",
                                "this zip archive unpacks to over %d times its size",
                                UNPACKED_FACTOR);
        search->budget -= member->size;
        Bytes contents = {zip_unpack(context, bundle, member), member->size};
        if (!contents.bytes)
            return report_error(context, search->location, "bundle",
                                "its member \"%s\" is damaged, or neither stored nor deflated",
                                name);
        if (has_identifier(contents, "TFL3"))
            LIST_PUSH(context, search->models, (Entry){name, contents});
        else if (depth < DEEPEST && zip_is_archive(contents) &&
                 !search_bundle(search, contents, format_string(context, "%s/", name), depth + 1))
            return false;
    }
    return true;
}

/* A name without its folders will do, if only one model has it. */
static const Entry *choose_model(const Search *search, const char *wanted) {
    const Entry *found = NULL;
    size_t matches = 0;
    FOR_EACH (index, search->models) {
        const Entry *model = &search->models.items[index];
        if (wanted && strcmp(model->name, wanted) == 0)
            return model;
        if (!wanted || strcmp(path_base(model->name), wanted) == 0) {
            found = model;
            matches++;
        }
    }
    return matches == 1 ? found : NULL;
}

bool open_bundle(Context *context, ModelFile *file) {
    Search search = {.context = context,
                     .location = {file->path, 0},
                     .budget = UNPACKED_FLOOR + (uint64_t)file->size * UNPACKED_FACTOR};
    if (!search_bundle(&search, (Bytes){file->bytes, file->size}, "", 1))
        return false;
    if (search.models.count == 0)
        return report_error(context, search.location, "bundle",
                            "this zip archive holds no TFLite model; unpack it, and give the "
                            "model's own file");
    const Entry *model = choose_model(&search, file->choices.member);
    if (model) {
        file->bytes = model->contents.bytes;
        file->size = model->contents.size;
        return true;
    }
    Text names = {.context = context};
    FOR_EACH (index, search.models)
        text_print(&names, "%s\"%s\"", index ? ", " : "", search.models.items[index].name);
    if (file->choices.member)
        return report_usage(context,
                            "--member: \"%s\" does not name one of the bundle's models: %s",
                            file->choices.member, text_string(&names));
    return report_error(
        context, search.location, "bundle",
        "this bundle holds %zu models: %s; choose one, for example with --member %s",
        search.models.count, text_string(&names), search.models.items[0].name);
}
