/* How names, lists and numbers are spelt in an XML graph, in both directions. */
#ifndef INGOT_FORMATS_XML_WORDS_H
#define INGOT_FORMATS_XML_WORDS_H

#include "ir/list.h"
#include "ir/text.h"
#include "ir/type.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

typedef struct {
    const char *start;
    size_t length;
} Word;

/* Takes the next item of a list, which splits on white space or commas. False at the end. */
bool next_word(const char **cursor, Word *word);
size_t count_words(const char *list);
bool word_is(Word word, const char *text);

/* Undoes percent-encoding. A `%` that does not begin the code of a non-zero byte stays. */
char *decode_word(Context *context, Word word);

/* The decoded items of a list, with NULL for each `-`. `list` may be NULL. */
StringList decode_names(Context *context, const char *list);

/* Appends the text as one word that is safe in an attribute: separators, `%`, markup, control
 * characters, bytes that are not UTF-8, and any of `also` are percent-encoded. */
void encode_word(Text *text, const char *word, const char *also);

/* Whether a shape's item is a symbol, by its first character. */
bool starts_symbol(char first);

/* Stores the number at `index`. False if it is malformed or the type cannot hold it. */
bool parse_element(Word word, Type type, void *data, size_t index);

/* Appends text that parse_element turns into the very same bits. */
void print_element(Text *text, Type type, const void *data, size_t index);

#endif
