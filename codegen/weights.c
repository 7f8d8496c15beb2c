/* Writes constants: as typed arrays, as string literals, or into a file of their own, whose format
 * is in runtime/weights_file.h. These go straight to the stream, since they can be huge. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "codegen/emitter.h"
#include "ir/element.h"
#include "runtime/weights_file.h"

enum {
    MOST_ARRAY_BYTES = 1 << 20, /* for WEIGHTS_AUTO */
    /* C99 promises string literals of 4,095 bytes. But gcc copies each row and frees the first, and
     * if that empties a page, its allocator slows down quadratically: two rows must fit in one. */
    LONGEST_ROW = 1984,
    FILE_ALIGNMENT = 64,
    LEAST_SPARED_BYTES = 4 << 20,
};

/* Not every compiler takes infinities in an initialiser, and none keeps a NaN's payload. */
static bool needs_string(const Tensor *tensor, bool as_string) {
    const size_t count =
        as_string || !type_is(tensor->type, CLASS_FLOAT) ? 0 : tensor_count(tensor);
    for (size_t i = 0; i < count; i++)
        if (!isfinite(element_real(tensor->type, tensor->data, i)))
            return true;
    return as_string;
}

/* What follows a constant's name to reach its elements. */
static const char *constant_member(const Tensor *tensor, bool as_string) {
    return needs_string(tensor, as_string) ? ".values" : "";
}

static void print_array(const char *name, const char *attributes, const Tensor *tensor, FILE *out) {
    const size_t count = tensor_count(tensor);
    fprintf(out, "static const %s %s[%zu]%s = {", c_type(tensor->type), name, count, attributes);
    size_t column = SIZE_MAX / 2;
    for (size_t i = 0; i < count; i++) {
        const Literal literal = element_literal(tensor->type, tensor->data, i);
        const size_t width = strlen(literal.text) + 2;
        if (column + width > CODE_COLUMNS) {
            fputs("\n   ", out);
            column = 3;
        }
        fprintf(out, " %s,", literal.text);
        column += width;
    }
    fputs("\n};\n", out);
}

static void print_string(const char *name, const char *attributes, const Tensor *tensor,
                         FILE *out) {
    const size_t bytes = tensor_bytes(tensor), rows = (bytes + LONGEST_ROW - 1) / LONGEST_ROW;
    const size_t length = (bytes + rows - 1) / rows;
    fprintf(out, "static const union { char rows[%zu][%zu]; %s values[%zu]; } %s%s = {{\n", rows,
            length, c_type(tensor->type), tensor_count(tensor), name, attributes);
    for (size_t at = 0; at < bytes; at += length) {
        char text[4 * LONGEST_ROW];
        const unsigned char *row = (const unsigned char *)tensor->data + at;
        const size_t size = escape_bytes(row, bytes - at < length ? bytes - at : length, text);
        fputc('"', out);
        fwrite(text, 1, size, out);
        fputs("\",\n", out);
    }
    fputs("}};\n", out);
}

void print_constant(Emitter *emitter, const char *name, const char *attributes,
                    const Tensor *tensor, bool as_string, FILE *out) {
    if (!needs_string(tensor, as_string)) {
        print_array(name, attributes, tensor, out);
        return;
    }
    if (!emitter->has_strings)
        fputs("#if (defined(__clang__) && __clang_major__ >= 21) || "
              "(defined(__GNUC__) && __GNUC__ >= 15)\n"
              "/* Rows of bytes are full, and have no terminator. */\n"
              "#pragma GCC diagnostic ignored \"-Wunterminated-string-initialization\"\n#endif\n",
              out);
    emitter->has_strings = true;
    print_string(name, attributes, tensor, out);
}

static bool prefers_strings(const Emitter *emitter) {
    const WeightsMode mode = emitter->unit->options->weights;
    return mode == WEIGHTS_STRING ||
           (mode != WEIGHTS_ARRAY && emitter->plan->weight_bytes > MOST_ARRAY_BYTES);
}

static const char *weight_name(const Emitter *emitter, size_t index) {
    return format_string(emitter->context, "%s_weights_%zu", emitter->interface.name, index);
}

/* The last bytes of a tensor, padded to the file's alignment. Returns where they start. */
static size_t padded_tail(const Tensor *tensor, unsigned char *tail) {
    const size_t whole = (tensor_bytes(tensor) - 1) / FILE_ALIGNMENT * FILE_ALIGNMENT;
    memset(tail, 0, FILE_ALIGNMENT);
    memcpy(tail, (const char *)tensor->data + whole, tensor_bytes(tensor) - whole);
    return whole;
}

/* Of the one at `spared` it takes only the tail, which shows whether the file was cut short. */
static uint64_t checksum_of(const TensorList *weights, size_t spared) {
    unsigned char tail[FILE_ALIGNMENT];
    uint64_t checksum = 0;
    FOR_EACH (i, *weights) {
        const size_t whole = padded_tail(weights->items[i], tail);
        checksum = weights_checksum(checksum, weights->items[i]->data, i == spared ? 0 : whole);
        checksum = weights_checksum(checksum, tail, sizeof tail);
    }
    return checksum;
}

/* The largest of the big tables that only Gathers read, or the number of weights. Its unused rows
 * need never leave the disk. */
static size_t sparsely_read_table(Context *context, const Plan *plan) {
    const TensorList *weights = &plan->weights;
    bool *is_read_whole = NEW_ARRAY(context, bool, weights->count + 1);
    FOR_EACH (index, plan->workloads) {
        const Workload *workload = &plan->workloads.items[index];
        FOR_EACH (i, workload->node->inputs) {
            const Tensor *input = workload->node->inputs.items[i];
            if (input && input->placement && input->placement->region == REGION_WEIGHTS &&
                input->placement->index < weights->count)
                is_read_whole[input->placement->index] |=
                    i > 0 || strncmp(workload->kernel, "gather", strlen("gather")) != 0;
        }
    }
    size_t found = weights->count, most = LEAST_SPARED_BYTES - 1;
    FOR_EACH (i, *weights)
        if (!is_read_whole[i] && tensor_bytes(weights->items[i]) > most) {
            found = i;
            most = tensor_bytes(weights->items[i]);
        }
    return found;
}

static void lay_out_file(Emitter *emitter) {
    const TensorList *weights = &emitter->plan->weights;
    size_t *offsets = NEW_ARRAY(emitter->context, size_t, weights->count + 1);
    offsets[0] = WEIGHTS_HEADER_BYTES;
    FOR_EACH (i, *weights) {
        const uint64_t layout[] = {type_info(weights->items[i]->type)->onnx_code,
                                   tensor_count(weights->items[i])};
        offsets[i + 1] = offsets[i] + round_up_to(tensor_bytes(weights->items[i]), FILE_ALIGNMENT);
        emitter->layout_id = hash_bytes(emitter->layout_id, layout, sizeof layout);
    }
    emitter->file_offsets = offsets;
    emitter->file_bytes = offsets[weights->count];
}

void lay_out_weights(Emitter *emitter) {
    Context *context = emitter->context;
    const TensorList *weights = &emitter->plan->weights;
    emitter->weight_readers = NEW_ARRAY(context, const char *, weights->count);
    emitter->loads_weights =
        emitter->unit->options->weights == WEIGHTS_EXTERNAL && emitter->dialect != DIALECT_NATIVE;
    if (emitter->loads_weights || emitter->unit->embedded_name)
        lay_out_file(emitter);
    emitter->spared_table = weights->count;
    if (emitter->unit->embedded_name) {
        emitter->spared_table = sparsely_read_table(context, emitter->plan);
        /* The code may rest on these very values, so it takes no others. */
        const uint64_t checksum = checksum_of(weights, weights->count);
        emitter->layout_id = hash_bytes(emitter->layout_id, &checksum, sizeof checksum);
        const size_t *spared = emitter->file_offsets + emitter->spared_table;
        emitter->spared_end =
            emitter->spared_table < weights->count ? spared[1] - FILE_ALIGNMENT : spared[0];
    }
    FOR_EACH (i, *weights) {
        const Tensor *tensor = weights->items[i];
        const char *type = c_type(tensor->type), *address;
        if (emitter->dialect == DIALECT_NATIVE)
            address =
                format_string(context, "(const %s *)0x%" PRIxPTR, type, (uintptr_t)tensor->data);
        else if (emitter->loads_weights)
            address = format_string(context, "(const %s *)(weights + %zu)", type,
                                    emitter->file_offsets[i]);
        else if (emitter->unit->embedded_name)
            address = format_string(context, "(const %s *)(%s_weights_file + %zu)", type,
                                    emitter->interface.name, emitter->file_offsets[i]);
        else
            address = format_string(context, "%s%s", weight_name(emitter, i),
                                    constant_member(tensor, prefers_strings(emitter)));
        LIST_PUSH(context, emitter->weight_addresses, address);
    }
}

void print_weights(Emitter *emitter, FILE *out) {
    const TensorList *weights = &emitter->plan->weights;
    const char *upper = emitter->interface.upper;
    const int alignment = emitter->unit->target->alignment;
    if (emitter->unit->embedded_name) {
        print_embedding(emitter, out);
        return;
    }
    if (emitter->dialect == DIALECT_NATIVE || emitter->loads_weights || weights->count == 0)
        return;
    fprintf(out,
            "\n/* Define this to place the weights in a section. */\n"
            "#ifndef %s_WEIGHTS_ATTR\n#define %s_WEIGHTS_ATTR\n#endif\n",
            upper, upper);
    const char *attributes = format_string(emitter->context, " %s_WEIGHTS_ATTR", upper);
    if (alignment > 8) {
        fprintf(out,
                "#if defined(__GNUC__) || defined(__clang__)\n"
                "#define INGOT_ALIGNED __attribute__((aligned(%d)))\n"
                "#else\n#define INGOT_ALIGNED\n#endif\n",
                alignment);
        attributes = format_string(emitter->context, " INGOT_ALIGNED%s", attributes);
    }
    FOR_EACH (i, *weights) {
        const char *reader = emitter->weight_readers[i];
        fprintf(out, "\n/* %s%s%s */\n", describe_tensor(emitter->context, weights->items[i]),
                reader ? ", for " : "", reader ? reader : "");
        print_constant(emitter, weight_name(emitter, i), attributes, weights->items[i],
                       prefers_strings(emitter), out);
    }
}

void write_weights_file(const Emitter *emitter, FILE *out) {
    const TensorList *weights = &emitter->plan->weights;
    unsigned char tail[FILE_ALIGNMENT];
    uint64_t header[WEIGHTS_HEADER_BYTES / sizeof(uint64_t)];
    weights_header(header, emitter->layout_id, emitter->file_bytes,
                   checksum_of(weights, emitter->spared_table));
    fwrite(header, 1, sizeof header, out);
    FOR_EACH (i, *weights) {
        fwrite(weights->items[i]->data, 1, padded_tail(weights->items[i], tail), out);
        fwrite(tail, 1, sizeof tail, out);
    }
}
