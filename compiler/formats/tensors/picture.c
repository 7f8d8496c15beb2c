/* stb_image decodes PNG, JPEG and BMP, and sees no other format. PNM is read here, since stb_image
 * overruns on its 16-bit form, ignores its range and takes a file that is cut short. */
#include "formats/tensors/picture.h"

#include <ctype.h>
#include <limits.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

#include "formats/files.h"
#include "formats/tensors/elements.h"

static const char cut_short[] = "it is cut short or damaged";

static size_t sample_count(const Picture *picture) {
    return (size_t)picture->width * (size_t)picture->height * (size_t)picture->channels;
}

/* These give what is wrong, or NULL. */
static const char *check_size(Context *context, const Picture *picture) {
    int64_t pixels = llabs((int64_t)picture->width * picture->height);
    if (pixels > MOST_PIXELS)
        return format_string(context, "it has more than the limit of %d pixels", MOST_PIXELS);
    return pixels == 0 ? "it is empty" : NULL;
}

/* The next decimal number, past blanks and comments, or -1. */
static int pnm_number(const char **cursor) {
    const char *at = *cursor;
    while (isspace((unsigned char)*at) || *at == '#')
        at += *at == '#' ? strcspn(at, "\r\n") : 1;
    if (!isdigit((unsigned char)*at))
        return -1;
    char *end;
    long value = strtol(at, &end, 10);
    *cursor = end;
    return value < INT_MAX ? (int)value : INT_MAX;
}

static const char *decode_pnm(Context *context, Bytes file, Picture *picture) {
    const char *cursor = (const char *)file.bytes + 2, kind = cursor[-1];
    bool is_binary = kind >= '5';
    picture->channels = kind == '3' || kind == '6' ? 3 : 1;
    picture->width = pnm_number(&cursor);
    picture->height = pnm_number(&cursor);
    int white = pnm_number(&cursor);
    if (white < 1 || white > UINT16_MAX || !isspace((unsigned char)*cursor++))
        return cut_short;
    const char *fault = check_size(context, picture);
    if (fault)
        return fault;
    const uint8_t *bytes = (const uint8_t *)cursor;
    size_t count = sample_count(picture), width = is_binary && white > UINT8_MAX ? 2 : 1;
    if (count * width > (size_t)(file.bytes + file.size - bytes))
        return cut_short;
    picture->pixels = NEW_ARRAY(context, float, count);
    for (size_t index = 0; index < count; index++, bytes += width) {
        int sample = !is_binary   ? pnm_number(&cursor)
                     : width == 2 ? bytes[0] << 8 | bytes[1]
                                  : bytes[0];
        if (sample < 0 || sample > white)
            return cut_short;
        picture->pixels[index] = (float)(255.0 * sample / white);
    }
    return NULL;
}

static void release_samples(void *samples) {
    stbi_image_free(samples);
}

/* stb_image would make the missing rows black. */
static bool is_short_bmp(Bytes file, const Picture *picture) {
    enum { PIXELS_AT = 10, HEADER_SIZE_AT = 14, OLD_HEADER_SIZE = 12, LEAST_BYTES = 30 };
    if (!bytes_start_with(file, "BM"))
        return false;
    if (file.size < LEAST_BYTES)
        return true;
    size_t depth_at = file.bytes[HEADER_SIZE_AT] == OLD_HEADER_SIZE ? 24 : 28;
    uint64_t row_bits = little_endian(file.bytes + depth_at, 2) * (uint64_t)llabs(picture->width);
    uint64_t pixel_bytes = (row_bits + 31) / 32 * 4 * (uint64_t)llabs(picture->height);
    return little_endian(file.bytes + PIXELS_AT, 4) + pixel_bytes > file.size;
}

static const char *decode_with_stb(Context *context, Bytes file, Picture *picture) {
    int size = file.size < INT_MAX ? (int)file.size : INT_MAX;
    if (!stbi_info_from_memory(file.bytes, size, &picture->width, &picture->height,
                               &picture->channels))
        return cut_short;
    const char *fault = check_size(context, picture);
    if (fault || is_short_bmp(file, picture))
        return fault ? fault : cut_short;
    void **owner = context_defer(context, release_samples);
    /* Asking for alpha keeps a PNG's transparent colour from changing the channels unannounced. */
    const int channels = picture->channels, asked = channels + channels % 2;
    const stbi_us *samples = *owner =
        stbi_load_16_from_memory(file.bytes, size, &picture->width, &picture->height, NULL, asked);
    if (!samples)
        return format_string(context, "%s (%s)", cut_short, stbi_failure_reason());
    size_t count = sample_count(picture);
    picture->pixels = NEW_ARRAY(context, float, count);
    for (size_t index = 0; index < count; samples += asked)
        for (int channel = 0; channel < channels; channel++)
            picture->pixels[index++] = (float)samples[channel] / 257;
    return NULL;
}

static const struct {
    const char *signature;
    const char *(*decode)(Context *context, Bytes file, Picture *picture);
} decoders[] = {
    {"\x89PNG", decode_with_stb}, {"\xff\xd8", decode_with_stb},
    {"BM", decode_with_stb},      {"P2", decode_pnm},
    {"P3", decode_pnm},           {"P5", decode_pnm},
    {"P6", decode_pnm},
};

bool read_picture(Context *context, const char *path, Picture *picture) {
    Bytes file;
    if (!read_file(context, path, (Location){0}, &file))
        return false;
    const char *fault = "it is not PNG, JPEG, BMP, PGM or PPM";
    for (size_t index = 0; index < COUNT_OF(decoders); index++)
        if (bytes_start_with(file, decoders[index].signature))
            fault = decoders[index].decode(context, file, picture);
    return !fault || report_error(context, (Location){path, 0}, "image",
                                  "cannot read the picture: %s", fault);
}
