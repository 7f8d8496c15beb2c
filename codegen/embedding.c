/* For --weights embed: the C that pulls the weights file in as it is built, by #embed where the
 * compiler has it, and otherwise by the assembler. `init` checks what was pulled in. */
#include <inttypes.h>
#include <string.h>

#include "codegen/emitter.h"

bool check_embedded_name(const Emitter *emitter) {
    const char *name = emitter->unit->embedded_name;
    bool is_plain = !strstr(name, "??");
    for (const char *at = name; *at; at++)
        is_plain &= (unsigned char)*at >= ' ' && *at != '"' && *at != '\\';
    return is_plain || report_usage(emitter->context,
                                    "C cannot spell the name \"%s\"; choose another output", name);
}

/* In the text, `@` stands for the model's name, and `$` for that in capitals. */
static void print_for_model(const Interface *interface, const char *text, FILE *out) {
    for (; *text; text++)
        if (*text == '@' || *text == '$')
            fputs(*text == '@' ? interface->name : interface->upper, out);
        else
            fputc(*text, out);
}

void print_embedding(const Emitter *emitter, FILE *out) {
    const char *upper = emitter->interface.upper;
    fprintf(out,
            "\n#define %s_WEIGHTS_NAME \"%s\"\n#define %s_WEIGHTS_ID UINT64_C(0x%016" PRIx64
            ")\n#define %s_WEIGHTS_SIZE %zu\n\n",
            upper, emitter->unit->embedded_name, upper, emitter->layout_id, upper,
            emitter->file_bytes);
    print_for_model(&emitter->interface, support_text("embedding.in"), out);
}
