/* Fills a model's tensors from a record. Types convert; shapes never do. */
#include "formats/budget.h"
#include "formats/records/record.h"
#include "formats/tensors/elements.h"
#include "ir/element.h"
#include "ir/table.h"
#include "ir/text.h"

enum { MOST_UNUSED_NAMES = 20 };

typedef struct {
    Context *context;
    const char *path;
    Table entries;
    Table conversions; /* by entry and type, since many tensors may share a key */
    StringList unused;
    Budget budget;
} Loader;

static Location blame(const Loader *loader, const RecordSlot *slot) {
    return slot->tensor->location.file ? slot->tensor->location : (Location){loader->path, 0};
}

static bool report_missing(Loader *loader, const RecordSlot *slot) {
    return report_error(loader->context, blame(loader, slot), "record-missing",
                        "parameter \"%s\" is missing from %s%s", slot->key, loader->path,
                        budget_suggest(&loader->budget, slot->key, &loader->unused));
}

static bool fits_quantization(const Quantization *quantization, const Shape *shape) {
    return !quantization || quantization->count == 1 ||
           (quantization->axis < shape->rank &&
            shape->dims[quantization->axis] == (int64_t)quantization->count);
}

static bool convert(Loader *loader, const RecordSlot *slot, const RecordEntry *entry) {
    Tensor *tensor = slot->tensor;
    uintptr_t key[] = {(uintptr_t)entry, tensor->type};
    size_t failed = 0;
    void **data = table_slot(loader->context, &loader->conversions, key, sizeof key);
    if (!*data)
        *data = (void *)convert_elements(loader->context, entry->type, entry->data,
                                         tensor_count(tensor), tensor->type, &failed);
    tensor->data = *data;
    return tensor->data ||
           report_error(loader->context, blame(loader, slot), "record-type",
                        "parameter \"%s\" is %s, which cannot hold the value %s that %s has for it",
                        slot->key, type_name(tensor->type),
                        number_text(element_real(entry->type, entry->data, failed), false).text,
                        loader->path);
}

static bool fill(Loader *loader, const RecordSlot *slot, const RecordEntry *entry) {
    Context *context = loader->context;
    Tensor *tensor = slot->tensor;
    Location location = blame(loader, slot);
    if (entry->type == TYPE_UNKNOWN)
        return report_error(context, location, "record-type",
                            "parameter \"%s\" has a type in %s that is not supported", slot->key,
                            loader->path);
    if (!shape_allows(&tensor->shape, &entry->shape))
        return report_error(context, location, "record-shape",
                            "parameter \"%s\" has the shape %s, but %s in %s", slot->key,
                            shape_text(context, &tensor->shape), shape_text(context, &entry->shape),
                            loader->path);
    if (!fits_quantization(tensor->quantization, &entry->shape))
        return report_error(context, location, "record-shape",
                            "the scales of parameter \"%s\" do not fit its shape %s in %s",
                            slot->key, shape_text(context, &entry->shape), loader->path);
    tensor->type = tensor->type ? tensor->type : entry->type;
    tensor->shape = entry->shape;
    tensor->dim_names = NULL;
    if (!shape_fits(&tensor->shape, tensor->type))
        return report_error(context, location, "limit",
                            "parameter \"%s\" is larger than the limit of 2 GiB", slot->key);
    return convert(loader, slot, entry);
}

static void warn_of_unused(const Loader *loader) {
    size_t count = loader->unused.count;
    Text names = {.context = loader->context};
    for (size_t index = 0; index < count && index < MOST_UNUSED_NAMES; index++)
        text_print(&names, "%s\"%s\"", index ? ", " : "", loader->unused.items[index]);
    if (count > 0)
        report_warning(loader->context, (Location){loader->path, 0}, "record-unused",
                       "%zu %s unused: %s%s", count, count == 1 ? "entry is" : "entries are",
                       text_string(&names), count > MOST_UNUSED_NAMES ? ", ..." : "");
}

bool record_load(Context *context, const char *path, const Record *record,
                 const RecordSlots *slots) {
    Loader loader = {.context = context, .path = path, .budget = budget_start(context)};
    bool *is_used = NEW_ARRAY(context, bool, record->count), ok = true;
    FOR_EACH (index, *record)
        *table_name_slot(context, &loader.entries, record->items[index].name) =
            &record->items[index];
    FOR_EACH (index, *slots) {
        const RecordEntry *entry = table_find_name(&loader.entries, slots->items[index].key);
        if (entry)
            is_used[entry - record->items] = true;
    }
    FOR_EACH (index, *record)
        if (!is_used[index])
            LIST_PUSH(context, loader.unused, record->items[index].name);
    FOR_EACH (index, *slots) {
        const RecordSlot *slot = &slots->items[index];
        const RecordEntry *entry = table_find_name(&loader.entries, slot->key);
        ok &= entry ? fill(&loader, slot, entry) : slot->optional || report_missing(&loader, slot);
    }
    warn_of_unused(&loader);
    return ok;
}
