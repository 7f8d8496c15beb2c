#include "ir/text.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Returns the end of the text, with room after it for `extra` bytes and a terminator. */
static char *make_room(Text *text, size_t extra) {
    if (text->length + extra >= text->capacity) {
        size_t capacity = 2 * text->length + extra + 64;
        char *bytes = allocate(text->context, capacity, 1);
        if (text->length)
            memcpy(bytes, text->bytes, text->length);
        release_block(text->bytes, text->capacity);
        text->bytes = bytes;
        text->capacity = capacity;
    }
    return text->bytes + text->length;
}

void text_append(Text *text, const void *bytes, size_t length) {
    char *end = make_room(text, length);
    if (length)
        memcpy(end, bytes, length);
    end[length] = '\0';
    text->length += length;
}

static size_t printed_length(const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    return length < 0 ? 0 : (size_t)length;
}

void text_print_list(Text *text, const char *format, va_list arguments) {
    size_t length = printed_length(format, arguments);
    vsnprintf(make_room(text, length), length + 1, format, arguments);
    text->length += length;
}

void text_print(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_print_list(text, format, arguments);
    va_end(arguments);
}

char *format_string_list(Context *context, const char *format, va_list arguments) {
    size_t size = printed_length(format, arguments) + 1;
    char *string = allocate(context, size, 1);
    vsnprintf(string, size, format, arguments);
    return string;
}

const char *text_string(const Text *text) {
    return text->bytes ? text->bytes : "";
}

NumberText number_text(double value, bool single) {
    NumberText number = {"nan"};
    if (isnan(value))
        return number;
    for (int digits = single ? 6 : 15; digits <= 17; digits++) {
        snprintf(number.text, sizeof number.text, "%.*g", digits, value);
        /* Some readers go through double, which rounds twice. */
        double read = strtod(number.text, NULL);
        if (single ? (float)read == (float)value && strtof(number.text, NULL) == (float)value
                   : read == value)
            break;
    }
    return number;
}

enum { LONGEST_WORD = 96 };

/* Insertions, deletions, changes and swaps of neighbours, whatever the case. */
static size_t edit_distance(const char *a, const char *b) {
    size_t a_length = strlen(a), b_length = strlen(b);
    if (a_length > LONGEST_WORD || b_length > LONGEST_WORD)
        return SIZE_MAX;
    size_t rows[3][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= a_length; i++) {
        size_t *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            bool same = tolower((unsigned char)a[i - 1]) == tolower((unsigned char)b[j - 1]);
            bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            size_t edits[] = {above[j] + 1, row[j - 1] + 1,
                              swapped ? two_above[j - 2] + 1 : SIZE_MAX};
            row[j] = above[j - 1] + !same;
            for (size_t k = 0; k < COUNT_OF(edits); k++)
                row[j] = edits[k] < row[j] ? edits[k] : row[j];
        }
    }
    return rows[a_length % 3][b_length];
}

const char *closest_word(const char *word, const char *const *candidates, size_t count) {
    const char *closest = NULL;
    size_t length = strlen(word);
    size_t too_far = length < 3 ? 1 : length < 6 ? 2 : length < 12 ? 3 : 4;
    for (size_t i = 0; i < count; i++) {
        size_t distance = candidates[i] ? edit_distance(word, candidates[i]) : SIZE_MAX;
        if (distance < too_far) {
            too_far = distance;
            closest = candidates[i];
        }
    }
    return closest;
}

StringList split_text(Context *context, const char *text, const char *separators) {
    StringList parts = {0};
    for (;;) {
        size_t length = strcspn(text, separators);
        LIST_PUSH(context, parts, copy_substring(context, text, length));
        if (!text[length])
            return parts;
        text += length + 1;
    }
}

char *format_string(Context *context, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *string = format_string_list(context, format, arguments);
    va_end(arguments);
    return string;
}
