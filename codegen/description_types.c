/* What the header says of a model's description. Members may only be added at the end of
 * ingot_description, with a new version. */
#include "codegen/emitter.h"

static const char types[] =
    "\n#ifndef INGOT_DESCRIPTION_VERSION\n"
    "#define INGOT_DESCRIPTION_VERSION 1\n"
    "enum { INGOT_ROLE_INPUT, INGOT_ROLE_OUTPUT, INGOT_ROLE_SHAPE, INGOT_ROLE_SIZE };\n\n"
    "typedef struct {\n"
    "    const char *name, *type_name;\n"
    "    int32_t role;          /* a SHAPE is that of the output before it; a SIZE is ranged */\n"
    "    int32_t type, rank;    /* the type by ONNX's number */\n"
    "    const int64_t *shape;  /* the most, where it varies; of a SIZE, its least and most */\n"
    "    uint64_t bytes;\n"
    "    float scale;           /* 0 unless one pair quantises the whole tensor */\n"
    "    int32_t zero_point;\n"
    "} ingot_argument;\n\n"
    "typedef struct {\n"
    "    int32_t version, argument_count;\n"
    "    const char *name, *target;\n"
    "    const ingot_argument *arguments;\n"
    "    uint64_t state_bytes, scratch_bytes, weights_bytes; /* the last is 0 without `load` */\n"
    "    int (*init)(void *state);\n"
    "    int (*load)(void *state, const void *weights, size_t size);\n"
    "    int (*run)(void *state, void *scratch, void *const *arguments);\n"
    "    void (*reset)(void *state);\n"
    "    void *(*place)(void *scratch, int argument); /* with --share-io; otherwise NULL */\n"
    "} ingot_description;\n"
    "#endif\n";

void declare_description(const Emitter *emitter, Code *code) {
    text_print(&code->text, "%s", types);
    line(code, "\nextern const ingot_description %s_description;", emitter->interface.name);
}
