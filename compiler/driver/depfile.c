#include "driver/depfile.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void print_path(const char *path, FILE *stream) {
    for (; *path; path++) {
        if (strchr(" \t#:$", *path))
            fputc(*path == '$' ? '$' : '\\', stream);
        fputc(*path, stream);
    }
}

void print_dependencies(const char *output, const StringList *inputs, FILE *stream) {
    print_path(output, stream);
    fputc(':', stream);
    FOR_EACH (index, *inputs) {
        char real[PATH_MAX];
        if (!realpath(inputs->items[index], real))
            continue;
        fputs(" \\\n  ", stream);
        print_path(real, stream);
    }
    fputc('\n', stream);
}
