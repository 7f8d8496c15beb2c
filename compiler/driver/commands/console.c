/* Text for people: escaping, colour, progress and readable numbers. */
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "driver/commands/command.h"

typedef union Block {
    union Block *previous;
    max_align_t alignment;
} Block;

static Block *last_block;
static bool progress_is_shown;

void *reserve(size_t count, size_t size) {
    Block *block = count <= SIZE_MAX / 2 / size ? calloc(1, sizeof *block + count * size) : NULL;
    if (!block) {
        fputs("ingot: error: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    block->previous = last_block;
    last_block = block;
    return block + 1;
}

void forget_memory(void) {
    while (last_block) {
        Block *previous = last_block->previous;
        free(last_block);
        last_block = previous;
    }
}

PRINTF_LIKE(1, 0) static char *compose_list(const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = reserve(size, 1);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *compose(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = compose_list(format, arguments);
    va_end(arguments);
    return text;
}

const char *safe(const char *text) {
    size_t size = ingot_escape(text, NULL, 0) + 1;
    char *buffer = reserve(size, 1);
    ingot_escape(text, buffer, size);
    return buffer;
}

const char *brief(const char *text) {
    enum { LONGEST = 72 };
    char start[LONGEST + 1];
    bool was_cut = ingot_escape(text, start, sizeof start) > LONGEST;
    return compose("%s%s", start, was_cut ? "..." : "");
}

static bool is_terminal(FILE *stream) {
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && !(kind && !strcmp(kind, "dumb"));
}

const char *paint(FILE *stream, Colour colour, const char *text) {
    static const char *const codes[] = {
        [PLAIN] = "0",    [BOLD] = "1",      [DIM] = "2",    [RED] = "1;31",
        [GREEN] = "1;32", [YELLOW] = "1;33", [CYAN] = "1;36"};
    const char *refusal = getenv("NO_COLOR");
    if (!is_terminal(stream) || (refusal && *refusal))
        return text;
    return compose("\033[%sm%s\033[0m", codes[colour], text);
}

/* Plain characters only, so that NO_COLOR need not lose it. */
void progress(const char *activity, const char *subject) {
    enum { WIDTH = 72 };
    if (progress_is_shown)
        fprintf(stderr, "\r%*s\r", WIDTH, "");
    progress_is_shown = activity && is_terminal(stderr);
    if (!progress_is_shown)
        return;
    char line[WIDTH + 1];
    ingot_escape(compose("%s %s", activity, subject), line, sizeof line);
    fflush(stdout);
    fputs(line, stderr);
}

void show_diagnostic(const ingot_diagnostic *diagnostic) {
    static const struct {
        const char *word;
        Colour colour;
    } severities[] = {[INGOT_NOTE] = {"note:", CYAN},
                      [INGOT_WARNING] = {"warning:", YELLOW},
                      [INGOT_ERROR] = {"error:", RED}};
    const char *place = diagnostic->file ? safe(diagnostic->file) : "ingot";
    if (diagnostic->file && diagnostic->line > 0)
        place = compose("%s:%d", place, diagnostic->line);
    progress(NULL, NULL);
    fflush(stdout);
    fprintf(stderr, "%s %s %s%s\n", paint(stderr, BOLD, compose("%s:", place)),
            paint(stderr, severities[diagnostic->severity].colour,
                  severities[diagnostic->severity].word),
            safe(diagnostic->text),
            diagnostic->rule ? compose(" [%s]", safe(diagnostic->rule)) : "");
}

PRINTF_LIKE(1, 0) static void complain(const char *format, va_list arguments) {
    show_diagnostic(
        &(ingot_diagnostic){.severity = INGOT_ERROR, .text = compose_list(format, arguments)});
}

ingot_status complain_usage(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments);
    va_end(arguments);
    return INGOT_BAD_USAGE;
}

ingot_status complain_failure(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments);
    va_end(arguments);
    return INGOT_FAILED;
}

const char *hint(const char *prefix, const char *word, const char *const *choices, size_t count) {
    const char *closest = ingot_suggest(word, choices, count);
    return closest ? compose("; did you mean \"%s%s\"?", prefix, closest) : "";
}

const char *count_text(int64_t count) {
    const char *groups = "";
    for (; count >= 1000; count /= 1000)
        groups = compose(",%03d%s", (int)(count % 1000), groups);
    return compose("%d%s", (int)count, groups);
}

const char *bytes_text(size_t bytes) {
    static const char *const units[] = {"B", "KiB", "MiB", "GiB"};
    double value = (double)bytes;
    size_t unit = 0;
    for (; value >= 1024 && unit + 1 < COUNT_OF(units); unit++)
        value /= 1024;
    return compose("%.*f %s", unit ? 1 : 0, value, units[unit]);
}

const char *seconds_text(double seconds) {
    static const char *const units[] = {"s", "ms", "us"};
    size_t unit = 0;
    for (; seconds < 1 && unit + 1 < COUNT_OF(units); unit++)
        seconds *= 1000;
    return compose("%.*f %s", seconds < 100 ? 2 : 1, seconds, units[unit]);
}

const char *tensor_text(const ingot_tensor_info *info) {
    const char *dims = "";
    for (int axis = 0; axis < info->rank; axis++)
        dims = compose("%s%s%" PRId64, dims, axis ? " " : "", info->shape[axis]);
    return compose("%s [%s]", ingot_type_name(info->type), dims);
}

const char *sources_text(const ingot_workload *workload) {
    enum { MOST_SHOWN = 3 };
    const char *text = "";
    for (size_t index = 0; index < workload->source_count && index < MOST_SHOWN; index++)
        text = compose("%s%s%s", text, index ? ", " : "", brief(workload->sources[index]));
    if (workload->source_count > MOST_SHOWN)
        text = compose("%s and %zu more", text, workload->source_count - MOST_SHOWN);
    return text;
}
