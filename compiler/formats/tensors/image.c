/* Lays a picture out as an input wants it. */
#include "formats/tensors/image.h"

#include <math.h>

#include "formats/files.h"
#include "formats/tensors/picture.h"
#include "ir/element.h"
#include "ir/text.h"

enum { MOST_SIDE = 1 << 16 };

typedef struct {
    int channel_axis; /* -1 if there is none */
    int height_axis;  /* the width's is next */
    int channels;
} Layout;

bool is_image_path(const char *path) {
    static const char *const extensions[] = {".png", ".jpg", ".jpeg", ".bmp",
                                             ".ppm", ".pgm", ".pnm"};
    for (size_t index = 0; index < COUNT_OF(extensions); index++)
        if (path_has_extension(path, extensions[index]))
            return true;
    return false;
}

static bool is_channel_count(int64_t size) {
    return size == 1 || size == 3 || size == 4;
}

/* Channels come first if they can, but colour wins over grey: [1 224 224 3] is NHWC. */
static bool find_layout(const Shape *shape, Layout *layout) {
    int rank = shape->rank;
    if (rank < 2 || (rank > 3 && shape->dims[0] != 1 && shape->dims[0] != UNKNOWN) || rank > 4)
        return false;
    int64_t first = rank > 2 ? shape->dims[rank - 3] : 0,
            last = rank > 2 ? shape->dims[rank - 1] : 0;
    if (is_channel_count(first) && (first == 3 || last != 3))
        *layout = (Layout){rank - 3, rank - 2, (int)first};
    else if (is_channel_count(last))
        *layout = (Layout){rank - 1, rank - 3, (int)last};
    else if (rank == 2 || (rank == 3 && first == UNKNOWN))
        *layout = (Layout){-1, rank - 2, 1};
    else if (first == UNKNOWN)
        *layout = (Layout){rank - 3, rank - 2, 3};
    else
        return false;
    return true;
}

/* Colour becomes grey by the weights of ITU-R 601, and a picture without alpha is opaque. */
static void set_channels(Context *context, Picture *picture, int channels) {
    size_t area = (size_t)picture->width * (size_t)picture->height;
    bool is_colour = picture->channels >= 3, has_alpha = picture->channels % 2 == 0;
    const float *from = picture->pixels;
    float *to = picture->pixels = NEW_ARRAY(context, float, (size_t)channels *area);
    for (size_t pixel = 0; pixel < area; pixel++, from += picture->channels, to += channels) {
        for (int channel = 0; channel < channels && channel < 3; channel++)
            to[channel] = from[is_colour ? channel : 0];
        if (channels == 1 && is_colour)
            to[0] = (float)(0.299 * from[0] + 0.587 * from[1] + 0.114 * from[2]);
        if (channels == 4)
            to[3] = has_alpha ? from[picture->channels - 1] : 255;
    }
    picture->channels = channels;
}

/* Resamples the middle axis of [outer from inner] to `to`, with a triangle filter that widens as it
 * shrinks, like Pillow's and torchvision's bilinear one. */
static float *resample(Context *context, const float *source, size_t outer, int from, int to,
                       size_t inner) {
    float *result = NEW_ARRAY(context, float, (size_t)to *outer *inner);
    double scale = (double)from / to, reach = fmax(scale, 1);
    for (int place = 0; place < to; place++) {
        double centre = (place + 0.5) * scale - 0.5;
        int first = (int)fmax(ceil(centre - reach), 0), last = (int)fmin(centre + reach, from - 1);
        for (size_t line = 0; line < outer * inner; line++) {
            size_t block = line / inner, offset = line % inner;
            double sum = 0, total = 0;
            for (int tap = first; tap <= last; tap++) {
                double weight = reach - fabs(tap - centre);
                sum += weight * source[(block * (size_t)from + (size_t)tap) * inner + offset];
                total += weight;
            }
            result[(block * (size_t)to + (size_t)place) * inner + offset] = (float)(sum / total);
        }
    }
    return result;
}

static void resize_width(Context *context, Picture *picture, int width) {
    picture->pixels = resample(context, picture->pixels, (size_t)picture->height, picture->width,
                               width, (size_t)picture->channels);
    picture->width = width;
}

/* Narrowing comes first and widening last, so that no step is larger than both ends. */
static void resize(Context *context, Picture *picture, int width, int height) {
    if (width < picture->width)
        resize_width(context, picture, width);
    picture->pixels = resample(context, picture->pixels, 1, picture->height, height,
                               (size_t)picture->width * (size_t)picture->channels);
    picture->height = height;
    if (width > picture->width)
        resize_width(context, picture, width);
}

static double per_channel(const double *values, size_t count, int channel, double fallback) {
    return count == 0 ? fallback : values[count == 1 ? 0 : channel];
}

static bool check_options(Context *context, const ImageOptions *options, int channels) {
    if ((options->mean_count > 1 && options->mean_count != (size_t)channels) ||
        (options->std_count > 1 && options->std_count != (size_t)channels))
        return report_usage(context,
                            "--mean and --std take one value, or one for each of the "
                            "input's %d channels",
                            channels);
    for (size_t index = 0; index < options->std_count; index++)
        if (options->std[index] == 0)
            return report_usage(context, "--std cannot be 0");
    return true;
}

/* stored = value / step + shift */
typedef struct {
    double step, shift;
    const char *description;
} Encoding;

static Encoding encoding_for(const Tensor *input, const ImageOptions *options) {
    const Quantization *quantization = input->quantization;
    bool is_normalised = options->mean_count > 0 || options->std_count > 0;
    if (!type_is_float(input->type) && is_normalised && quantization && quantization->count == 1)
        return (Encoding){quantization->scales[0], (double)quantization->zero_points[0],
                          ", quantised"};
    if (input->type == TYPE_INT8 && !is_normalised)
        return (Encoding){1, -128, ", less 128"};
    return (Encoding){1, 0, ""};
}

static void *arrange(Context *context, const Picture *picture, bool channels_first,
                     const Tensor *input, const ImageOptions *options) {
    size_t area = (size_t)picture->width * (size_t)picture->height;
    size_t channels = (size_t)picture->channels;
    Encoding encoding = encoding_for(input, options);
    void *data = allocate(context, area * channels, type_bytes(input->type));
    for (size_t channel = 0; channel < channels; channel++) {
        size_t from = options->bgr && channels >= 3 && channel < 3 ? 2 - channel : channel;
        double mean = per_channel(options->mean, options->mean_count, (int)channel, 0);
        double std = per_channel(options->std, options->std_count, (int)channel, 1);
        for (size_t pixel = 0; pixel < area; pixel++) {
            double value = (picture->pixels[pixel * channels + from] - mean) / std;
            if (!type_is_float(input->type))
                value = nearbyint(value / encoding.step) + encoding.shift;
            element_set_real(input->type, data,
                             channels_first ? channel * area + pixel : pixel * channels + channel,
                             value);
        }
    }
    return data;
}

static void describe_values(Text *text, const char *label, const double *values, size_t count) {
    for (size_t index = 0; index < count; index++)
        text_print(text, "%s %s", index ? "" : label, number_text(values[index], false).text);
}

static void describe(Text *text, const Layout *layout, const Tensor *input,
                     const ImageOptions *options) {
    const char *colours = options->bgr ? "BGR" : "RGB";
    text_print(text, " as %s%s 0-255", layout->channels == 1 ? "grey" : colours,
               layout->channels == 4 ? "A" : "");
    describe_values(text, ", less the mean", options->mean, options->mean_count);
    describe_values(text, ", divided by", options->std, options->std_count);
    text_print(text, "%s", encoding_for(input, options).description);
    if (layout->channels > 1)
        text_print(text, ", channels %s",
                   layout->channel_axis < layout->height_axis ? "first" : "last");
}

/* The input's shape, with the picture's own size wherever that is open. */
static Shape filled_shape(const Shape *declared, const Layout *layout, const Picture *picture) {
    Shape shape = *declared;
    for (int axis = 0; axis < shape.rank; axis++)
        if (shape.dims[axis] == UNKNOWN)
            shape.dims[axis] = axis == layout->height_axis       ? picture->height
                               : axis == layout->height_axis + 1 ? picture->width
                               : axis == layout->channel_axis    ? layout->channels
                                                                 : 1;
    return shape;
}

bool read_image(Context *context, const char *path, const Tensor *input,
                const ImageOptions *options, InputPin *value, const char **description) {
    Layout layout = {0};
    bool is_suitable = input->type != TYPE_UNKNOWN && find_layout(&input->shape, &layout);
    Picture picture = {0};
    if (is_suitable && (!check_options(context, options, layout.channels) ||
                        !read_picture(context, path, &picture)))
        return false;
    Shape shape = filled_shape(&input->shape, &layout, &picture);
    int64_t height = shape.dims[layout.height_axis], width = shape.dims[layout.height_axis + 1];
    if (!is_suitable || !shape_fits(&shape, input->type) || height < 1 || width < 1 ||
        height > MOST_SIDE || width > MOST_SIDE || height * width > MOST_PIXELS)
        return report_error(context, (Location){path, 0}, "image",
                            "input \"%s\" %s is not the shape of one picture with 1, 3 or 4 "
                            "channels; give it a .npy",
                            input->name, shape_text(context, &input->shape));
    static const char *const kinds[] = {"", "grey", "grey and alpha", "RGB", "RGBA"};
    Text text = {.context = context};
    text_print(&text, "%dx%d %s picture, ", picture.width, picture.height, kinds[picture.channels]);
    if (picture.channels != layout.channels)
        set_channels(context, &picture, layout.channels);
    if (width != picture.width || height != picture.height) {
        resize(context, &picture, (int)width, (int)height);
        text_print(&text, "resized to %dx%d and ", picture.width, picture.height);
    }
    text_print(&text, "taken");
    describe(&text, &layout, input, options);
    *description = text_string(&text);
    const void *data =
        arrange(context, &picture, layout.channel_axis < layout.height_axis, input, options);
    *value = (InputPin){.name = value->name, .type = input->type, .shape = shape, .data = data};
    return true;
}
