/* The files of codegen/support/, which the build embeds. */
#include <string.h>

#include "codegen/emitter.h"
#include "ir/embedded.h"

extern const EmbeddedFile embedded_support[];

const char *support_text(const char *name) {
    const EmbeddedFile *file = embedded_support;
    while (strcmp(strrchr(file->path, '/') + 1, name) != 0)
        file++;
    return file->text;
}
