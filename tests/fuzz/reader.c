/* libFuzzer's entry point for the function that FUZZ_FUNCTION names, and its mutations of XML. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t most);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    FUZZ_FUNCTION((Bytes){bytes, size});
    return 0;
}

static bool is_in_word(uint8_t byte) {
    return isalnum(byte) || byte == '_' || byte == '-' || byte == '.';
}

static Bytes random_word(Bytes text, unsigned *seed) {
    size_t start = (size_t)rand_r(seed) % text.size, end = start;
    while (start > 0 && is_in_word(text.bytes[start - 1]))
        start--;
    while (end < text.size && is_in_word(text.bytes[end]))
        end++;
    return (Bytes){text.bytes + start, end - start};
}

static bool is_number(Bytes word) {
    return word.size > 0 && (isdigit(word.bytes[0]) || word.bytes[0] == '-');
}

/* Changed bytes seldom leave XML well formed, so most turns change a number for an awkward one, or
 * a word for another of the file's. These reach the operators and the passes. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed) {
    static const char *const numbers[] = {"",
                                          "0",
                                          "1",
                                          "2",
                                          "3",
                                          "7",
                                          "-1",
                                          "-2",
                                          "-9",
                                          "1 1",
                                          "0.5",
                                          "nan",
                                          "inf",
                                          "65537",
                                          "100000000",
                                          "2147483647",
                                          "-2147483648",
                                          "4294967296",
                                          "4611686018427387904",
                                          "9223372036854775807",
                                          "-9223372036854775808"};
    if (size == 0 || bytes[0] != '<' || rand_r(&seed) % 8 == 0)
        return LLVMFuzzerMutate(bytes, size, most);
    Bytes text = {bytes, strnlen((const char *)bytes, size)};
    Bytes old = random_word(text, &seed), fresh = random_word(text, &seed);
    for (int tries = rand_r(&seed) % 4 * 16; tries > 0 && !is_number(old); tries--)
        old = random_word(text, &seed);
    if (is_number(old)) {
        const char *number = numbers[(size_t)rand_r(&seed) % COUNT_OF(numbers)];
        fresh = (Bytes){(const uint8_t *)number, strlen(number)};
    }
    uint8_t word[64];
    size_t start = (size_t)(old.bytes - bytes), rest = size - start - old.size;
    if (fresh.size > sizeof word || start + fresh.size + rest > most)
        return LLVMFuzzerMutate(bytes, size, most);
    memcpy(word, fresh.bytes, fresh.size);
    memmove(bytes + start + fresh.size, old.bytes + old.size, rest);
    memcpy(bytes + start, word, fresh.size);
    return start + fresh.size + rest;
}
