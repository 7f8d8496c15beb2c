/* Looking into folders: those of rules, of samples and of cases. */
#ifndef INGOT_DRIVER_FOLDER_H
#define INGOT_DRIVER_FOLDER_H

#include "ir/diagnostic.h"

bool is_folder(const char *path);

/* Adds the names in a folder, but for hidden ones, in byte order. False after reporting. */
bool list_folder(Context *context, const char *path, StringList *names);

const char *path_inside(Context *context, const char *folder, const char *name);

/* The first of stem.EXTENSION that the folder has, or NULL. */
const char *find_file(Context *context, const char *folder, const char *stem,
                      const char *extensions);

/* NULL after reporting. */
const char *case_model_path(Context *context, const char *folder);

#endif
