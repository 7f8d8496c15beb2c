/* Splits, encodes and parses the words of an XML graph. */
#include "formats/xml/words.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "formats/tensors/elements.h"
#include "ir/element.h"

#define SEPARATORS " \t\r\n,"

bool next_word(const char **cursor, Word *word) {
    word->start = *cursor + strspn(*cursor, SEPARATORS);
    word->length = strcspn(word->start, SEPARATORS);
    *cursor = word->start + word->length;
    return word->length > 0;
}

size_t count_words(const char *list) {
    size_t count = 0;
    for (Word word; next_word(&list, &word);)
        count++;
    return count;
}

bool word_is(Word word, const char *text) {
    return word.length == strlen(text) && memcmp(word.start, text, word.length) == 0;
}

/* The byte that `%XX` stands for, or 0. */
static char escaped_byte(const char *text) {
    if (text[0] != '%' || !text[1])
        return 0;
    char digits[] = {text[1], text[2], 0};
    return (char)(strspn(digits, "0123456789abcdefABCDEF") == 2 ? strtol(digits, NULL, 16) : 0);
}

char *decode_word(Context *context, Word word) {
    char *result = copy_substring(context, word.start, word.length), *to = result;
    for (const char *from = result; *from;) {
        char byte = escaped_byte(from);
        *to++ = (char)(byte ? byte : *from);
        from += byte ? 3 : 1;
    }
    *to = 0;
    return result;
}

StringList decode_names(Context *context, const char *list) {
    StringList names = {0};
    for (Word word; list && next_word(&list, &word);)
        LIST_PUSH(context, names, word_is(word, "-") ? NULL : decode_word(context, word));
    return names;
}

/* The length of a well-formed UTF-8 character that XML allows and a terminal prints, or 0. */
static size_t printable_length(const unsigned char *text) {
    if (*text < 0x80)
        return *text > ' ' && *text != 0x7f;
    static const uint32_t lowest[] = {[2] = 0xa1, [3] = 0x800, [4] = 0x10000};
    size_t length = *text >= 0xf0 ? 4 : *text >= 0xe0 ? 3 : 2;
    uint32_t code = *text & (0x7fU >> length);
    for (size_t index = 1; index < length; index++) {
        if ((text[index] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (text[index] & 0x3f);
    }
    bool is_excluded = (code >= 0xd800 && code <= 0xdfff) || code == 0xfffe || code == 0xffff;
    bool is_formed = *text >= 0xc0 && *text < 0xf8 && code >= lowest[length] && code <= 0x10ffff;
    return is_formed && !is_excluded ? length : 0;
}

void encode_word(Text *text, const char *word, const char *also) {
    bool is_dash = strcmp(word, "-") == 0;
    while (*word) {
        size_t length = printable_length((const unsigned char *)word);
        if (length == 0 || is_dash || strchr(",%<&\"", *word) || strchr(also, *word)) {
            text_print(text, "%%%02X", (unsigned char)*word++);
        } else {
            text_append(text, word, length);
            word += length;
        }
    }
}

bool starts_symbol(char first) {
    return (first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z') || first == '_' ||
           first == '%' || (unsigned char)first >= 0x80;
}

static void set_bits(Type type, void *data, size_t index, uint64_t bits) {
    memcpy((uint8_t *)data + index * type_bytes(type), &bits, type_bytes(type));
}

/* `nan(0x7fc00001)` gives all the bits of a particular NaN. */
static bool parse_nan(Word word, Type type, void *data, size_t index) {
    char *end;
    set_bits(type, data, index, strtoull(word.start + strlen("nan("), &end, 16));
    return end + 1 == word.start + word.length && *end == ')' &&
           isnan(element_real(type, data, index));
}

static bool parse_integer(Word word, Type type, void *data, size_t index) {
    char *end;
    errno = 0;
    bool is_unsigned = type == TYPE_UINT64 && *word.start != '-';
    int64_t value =
        is_unsigned ? (int64_t)strtoull(word.start, &end, 10) : strtoll(word.start, &end, 10);
    element_set_integer(type, data, index, value);
    return end == word.start + word.length && !errno &&
           element_integer(type, data, index) == value &&
           (is_unsigned || type != TYPE_UINT64 || value == 0);
}

bool parse_element(Word word, Type type, void *data, size_t index) {
    if (type == TYPE_BOOL && (word_is(word, "true") || word_is(word, "false")))
        return element_store(type, data, index, word_is(word, "true"));
    if (!type_is_float(type) && parse_integer(word, type, data, index))
        return true;
    if (type_is_float(type) && strncmp(word.start, "nan(", strlen("nan(")) == 0)
        return parse_nan(word, type, data, index);
    /* Going through a double would round a float32 twice. */
    char *end;
    errno = 0;
    double value = type == TYPE_FLOAT32 ? strtof(word.start, &end) : strtod(word.start, &end);
    bool is_inexact = type_is_float(type) ? errno && isinf(value) : fabs(value) >= 0x1p53;
    return end == word.start + word.length && !is_inexact &&
           element_store(type, data, index, value);
}

void print_element(Text *text, Type type, const void *data, size_t index) {
    if (!type_is_float(type)) {
        text_print(text, type == TYPE_UINT64 ? "%" PRIu64 : "%" PRId64,
                   element_integer(type, data, index));
        return;
    }
    double value = element_real(type, data, index);
    if (!isnan(value)) {
        text_print(text, "%s", number_text(value, type != TYPE_FLOAT64).text);
        return;
    }
    size_t width = type_bytes(type);
    uint64_t bits = little_endian((const uint8_t *)data + index * width, width);
    _Alignas(double) uint8_t usual[sizeof(double)];
    element_set_real(type, usual, 0, NAN);
    if (bits == little_endian(usual, width))
        text_print(text, "nan");
    else
        text_print(text, "nan(0x%" PRIx64 ")", bits);
}
