/* Makes a model's bytes fit to show: the result is valid UTF-8 that cannot move a cursor, start a
 * line or reorder the text around it. */
#include <stdio.h>
#include <string.h>

#include "driver/ingot.h"
#include "ir/context.h"

static bool is_printable(uint32_t code) {
    static const uint32_t hidden[][2] = {
        {0x0, 0x1f},      {0x7f, 0x9f},     {0x61c, 0x61c},   {0x200e, 0x200f},
        {0x2028, 0x202e}, {0x2066, 0x2069}, {0xd800, 0xdfff}, {0xfffe, 0xffff},
    };
    for (size_t index = 0; index < COUNT_OF(hidden); index++)
        if (code >= hidden[index][0] && code <= hidden[index][1])
            return false;
    return code <= 0x10ffff;
}

/* The length of the printable character at `text`, or 0. */
static size_t printable_length(const unsigned char *text) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    if (text[0] < 0x80)
        return is_printable(text[0]);
    if (text[0] < 0xc0 || text[0] >= 0xf8)
        return 0;
    size_t length = 2 + (size_t)(text[0] >= 0xe0) + (size_t)(text[0] >= 0xf0);
    uint32_t code = text[0] & (0x7fU >> length);
    for (size_t index = 1; index < length; index++) {
        if ((text[index] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (text[index] & 0x3fU);
    }
    return code >= least[length] && is_printable(code) ? length : 0;
}

size_t ingot_escape(const char *text, char *buffer, size_t size) {
    size_t needed = 0, written = 0;
    while (*text) {
        char spelling[sizeof "\\xNN"];
        size_t length = printable_length((const unsigned char *)text);
        const char *piece = length ? text : spelling;
        if (length)
            text += length;
        else
            length = (size_t)snprintf(spelling, sizeof spelling, "\\x%02x", (unsigned char)*text++);
        if (needed + length < size) {
            memcpy(buffer + needed, piece, length);
            written = needed + length;
        }
        needed += length;
    }
    if (size)
        buffer[written] = '\0';
    return needed;
}
