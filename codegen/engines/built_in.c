#include "codegen/engines/built_in.h"

#include <stdio.h>
#include <string.h>

#include "codegen/codegen.h"

const BuiltInTarget *built_in_target(const char *name) {
    for (const BuiltInTarget *const *target = built_in_targets; *target; target++)
        if (strcmp((*target)->name, name) == 0 && (*target)->is_supported())
            return *target;
    return NULL;
}

const char *host_target(void) {
    for (const BuiltInTarget *const *target = built_in_targets; *target; target++)
        if ((*target)->is_supported())
            return (*target)->name;
    return "portable";
}

static const char *find(const BuiltIn *table, const char *name) {
    while (table->name && strcmp(table->name, name) != 0)
        table++;
    return table->name;
}

const char *built_in_strip(const char *target, const char *operation, Type from, Type to) {
    char name[96];
    snprintf(name, sizeof name, "strip_%s_%s_%s", operation, type_name(from), type_name(to));
    const char *found = find(built_in_strips, name);
    for (const BuiltIn *const *table = built_in_target(target)->tables; *table && !found; table++)
        found = find(*table, name);
    return found;
}
