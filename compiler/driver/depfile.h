/* The rule for make that says which files an output was made from. */
#ifndef INGOT_DRIVER_DEPFILE_H
#define INGOT_DRIVER_DEPFILE_H

#include <stdio.h>

#include "ir/list.h"

/* The inputs are given by their real paths, and one that is no file is left out. */
void print_dependencies(const char *output, const StringList *inputs, FILE *stream);

#endif
