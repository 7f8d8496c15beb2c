/* Strings that grow, and the spelling of numbers and suggestions in them. */
#ifndef INGOT_IR_TEXT_H
#define INGOT_IR_TEXT_H

#include <stdarg.h>

#include "ir/list.h"

/* Starts as `Text text = {.context = context}`. */
typedef struct {
    Context *context;
    char *bytes;
    size_t length, capacity;
} Text;

void text_append(Text *text, const void *bytes, size_t length);
void text_print(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_print_list(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

char *format_string_list(Context *context, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Terminated, and never NULL. */
const char *text_string(const Text *text);

/* The shortest decimal that reads back as `value`, at float32 precision if `single`. */
typedef struct {
    char text[32];
} NumberText;
NumberText number_text(double value, bool single);

/* The candidate that `word` is probably a misspelling of, or NULL. */
const char *closest_word(const char *word, const char *const *candidates, size_t count);

/* The parts of `text` between any of the separators. */
StringList split_text(Context *context, const char *text, const char *separators);

#endif
