#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for dladdr
#include "codegen/engines/jit_files.h"

#include <dlfcn.h>
#include <string.h>
#include <unistd.h>

const char *jit_folder(Context *context) {
    static const char anywhere_in_the_library = 0;
    Dl_info library;
    if (!dladdr(&anywhere_in_the_library, &library) || library.dli_fname[0] != '/')
        return NULL;
    const int length = (int)(strrchr(library.dli_fname, '/') - library.dli_fname);
    const char *folder = format_string(context, "%.*s/ingot-jit", length, library.dli_fname);
    return access(folder, X_OK) == 0 ? folder : NULL;
}
