#include "driver/library/settings.h"

#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "ir/limits.h"

enum { MOST_THREADS = 1024 };

/* One option being set. Its value is a copy that lasts as long as the options. */
typedef struct {
    ingot_options *settings;
    Context *context;
    const char *name, *value;
} Setting;

bool parse_integer(const char *text, int64_t *value) {
    char *end;
    errno = 0;
    *value = strtoll(text, &end, 10);
    return end != text && !*end && !errno;
}

bool parse_real(const char *text, double *value) {
    char *end;
    *value = strtod(text, &end);
    return end != text && !*end;
}

static bool refuse(const Setting *setting, const char *wanted) {
    return report_usage(setting->context, "--%s takes %s, not \"%s\"", setting->name, wanted,
                        setting->value);
}

/* The value's position among the words, or -1 after reporting. */
static int choose(const Setting *setting, const char *words) {
    StringList choices = split_text(setting->context, words, " ");
    FOR_EACH (index, choices)
        if (!strcmp(choices.items[index], setting->value))
            return (int)index;
    report_usage(setting->context, "--%s cannot be \"%s\"%s", setting->name, setting->value,
                 suggestion(setting->context, setting->value, &choices));
    return -1;
}

static bool take_apart(const Setting *setting, const char *equals, Assignment *assignment) {
    if (!equals || equals == setting->value)
        return false;
    assignment->name =
        copy_substring(setting->context, setting->value, (size_t)(equals - setting->value));
    assignment->value = equals + 1;
    return true;
}

static bool set_target(const Setting *setting) {
    setting->settings->compiler.target = strcmp(setting->value, "native") ? setting->value : NULL;
    return true;
}

static bool set_name(const Setting *setting) {
    const char *letter = setting->value;
    while (isalnum((unsigned char)*letter) || *letter == '_')
        letter++;
    if (*letter || !isalpha((unsigned char)setting->value[0]))
        return refuse(setting, "a C identifier that starts with a letter");
    setting->settings->compiler.name = setting->value;
    return true;
}

/* One size, or the lowest and the highest. */
static bool parse_range(Context *context, const char *text, SizeRange *range) {
    const char *dots = strstr(text, "..");
    return parse_integer(dots ? copy_substring(context, text, (size_t)(dots - text)) : text,
                         &range->low) &&
           parse_integer(dots ? dots + 2 : text, &range->high) && range->low >= 0 &&
           range->low <= range->high && (!dots || range->high <= INT32_MAX);
}

static bool set_dimension(const Setting *setting) {
    Assignment pin;
    SizeRange sizes;
    if (!take_apart(setting, strrchr(setting->value, '='), &pin) ||
        !parse_range(setting->context, pin.value, &sizes))
        return refuse(setting, "a name and a size, such as N=4, or a range, such as N=1..8");
    Options *options = &setting->settings->compiler;
    FOR_EACH (index, options->dimensions)
        if (!strcmp(options->dimensions.items[index].name, pin.name))
            return report_usage(setting->context, "--dim gives \"%s\" twice", pin.name);
    LIST_PUSH(setting->context, options->dimensions, (DimensionPin){pin.name, sizes});
    return true;
}

static bool parse_shape(Context *context, const char *text, InputPin *pin) {
    if (!*text)
        return true;
    StringList parts = split_text(context, text, "x,");
    if (parts.count > LIMIT_RANK)
        return false;
    SizeRange *ranges = NEW_ARRAY(context, SizeRange, MAX_RANK);
    pin->shape.rank = (int)parts.count;
    FOR_EACH (axis, parts) {
        if (!parse_range(context, parts.items[axis], &ranges[axis]))
            return false;
        pin->shape.dims[axis] = ranges[axis].low == ranges[axis].high ? ranges[axis].low : UNKNOWN;
    }
    pin->ranges = ranges;
    return true;
}

static bool set_shape(const Setting *setting) {
    Assignment assignment;
    InputPin pin = {0};
    if (!take_apart(setting, strrchr(setting->value, '='), &assignment) ||
        !parse_shape(setting->context, assignment.value, &pin))
        return refuse(setting,
                      "an input and up to 8 sizes, such as x=1x3x224x224 or x=1x3x48x32..640");
    pin.name = assignment.name;
    LIST_PUSH(setting->context, setting->settings->compiler.pins, pin);
    return true;
}

static bool set_constant(const Setting *setting) {
    Assignment constant;
    if (!take_apart(setting, strchr(setting->value, '='), &constant) || !*constant.value)
        return refuse(setting, "an input and a file or numbers, such as rate=16000");
    LIST_PUSH(setting->context, setting->settings->constants, constant);
    return true;
}

static bool set_state(const Setting *setting) {
    Assignment link;
    if (!take_apart(setting, strchr(setting->value, '='), &link) || !*link.value)
        return refuse(setting, "an input and an output, such as h=h_next");
    LIST_PUSH(setting->context, setting->settings->compiler.states,
              (StateLink){link.name, link.value});
    return true;
}

static bool set_rename(const Setting *setting) {
    Assignment rename;
    if (!take_apart(setting, strchr(setting->value, '='), &rename))
        return refuse(setting, "two patterns, such as 'module.*=*'");
    LIST_PUSH(setting->context, setting->settings->renames, (Rename){rename.name, rename.value});
    return true;
}

static bool set_keep(const Setting *setting) {
    LIST_PUSH(setting->context, setting->settings->choices.keep, setting->value);
    return true;
}

static bool set_signature(const Setting *setting) {
    setting->settings->choices.signature = setting->value;
    return true;
}

static bool set_member(const Setting *setting) {
    setting->settings->choices.member = setting->value;
    return true;
}

static bool set_input(const Setting *setting) {
    LIST_PUSH(setting->context, setting->settings->inputs, setting->value);
    return true;
}

static bool set_data(const Setting *setting) {
    LIST_PUSH(setting->context, setting->settings->data, setting->value);
    return true;
}

static bool set_truth(const Setting *setting) {
    setting->settings->truth = setting->value;
    return true;
}

static bool set_scheme(const Setting *setting) {
    int choice = choose(setting, "int8 int16 weights-int8 weights-int4");
    if (choice >= 0)
        setting->settings->scheme = (Scheme)choice;
    return choice >= 0;
}

static bool set_disabled(const Setting *setting) {
    LIST_PUSH(setting->context, setting->settings->compiler.disabled, setting->value);
    return true;
}

static bool set_rules(const Setting *setting) {
    return settings_read_rules(setting->settings, setting->value);
}

static bool set_record(const Setting *setting) {
    setting->settings->record = setting->value;
    setting->settings->record_bytes = (Bytes){0};
    return true;
}

static bool set_record_format(const Setting *setting) {
    int choice = choose(setting, "safetensors npz inline");
    if (choice >= 0)
        setting->settings->record_format = (RecordFormat)choice;
    return choice >= 0;
}

static bool set_record_precision(const Setting *setting) {
    int choice = choose(setting, "half full double");
    if (choice >= 0)
        setting->settings->record_precision = (Precision)(PRECISION_HALF + choice);
    return choice >= 0;
}

static bool set_precision(const Setting *setting) {
    int choice = choose(setting, "float32 float16 bfloat16");
    ingot_options *settings = setting->settings;
    if (choice >= 0)
        settings->tolerance.precision = settings->compiler.precision =
            choice ? type_named(setting->value) : TYPE_UNKNOWN;
    return choice >= 0;
}

static bool set_weights(const Setting *setting) {
    int choice = choose(setting, "auto array string external embed");
    if (choice >= 0)
        setting->settings->compiler.weights = (WeightsMode)choice;
    return choice >= 0;
}

static bool set_optimize(const Setting *setting) {
    int choice = choose(setting, "speed memory");
    if (choice >= 0)
        setting->settings->compiler.optimize_memory = choice == 1;
    return choice >= 0;
}

static bool set_match(const Setting *setting) {
    if (choose(setting, "tflite-micro litert") < 0)
        return false;
    setting->settings->compiler.match = setting->value;
    return true;
}

static bool set_engine(const Setting *setting) {
    int choice = choose(setting, "tcc cc reference");
    if (choice >= 0)
        setting->settings->engine = (Engine)(ENGINE_TCC + choice);
    return choice >= 0;
}

static bool set_command(const Setting *setting, const char **command) {
    if (!setting->value[strspn(setting->value, " \t\n")])
        return refuse(setting, "a command");
    *command = setting->value;
    return true;
}

static bool set_cc(const Setting *setting) {
    return set_command(setting, &setting->settings->cc);
}

static bool set_runner(const Setting *setting) {
    return set_command(setting, &setting->settings->runner);
}

static bool set_capacity(const Setting *setting) {
    int64_t size;
    if (!parse_integer(setting->value, &size) || size < 1 || size > INT32_MAX)
        return refuse(setting, "a whole number from 1 to 2147483647");
    setting->settings->compiler.capacity = size;
    return true;
}

static bool set_ram(const Setting *setting) {
    const size_t digits = strspn(setting->value, "0123456789");
    const char *unit = setting->value + digits;
    const int shift = !*unit ? 0 : unit[1] ? -1 : strchr("Kk", *unit) ? 10 : *unit == 'M' ? 20 : -1;
    const int64_t count = digits && digits <= 12 ? strtoll(setting->value, NULL, 10) : 0;
    if (count < 1 || shift < 0)
        return refuse(setting, "a number of bytes, such as 36000, 96K or 2M");
    setting->settings->compiler.ram = (size_t)count << shift;
    return true;
}

static bool set_threads(const Setting *setting) {
    int64_t count;
    if (!parse_integer(setting->value, &count) || count < 1 || count > MOST_THREADS)
        return refuse(setting, "a whole number from 1 to 1024");
    setting->settings->compiler.threads = (int)count;
    return true;
}

static bool set_seed(const Setting *setting) {
    int64_t seed;
    if (!parse_integer(setting->value, &seed))
        return refuse(setting, "a whole number");
    setting->settings->seed = (uint64_t)seed;
    setting->settings->seeded = true;
    return true;
}

static bool set_tolerance(const Setting *setting, double *tolerance) {
    double value;
    if (!parse_real(setting->value, &value) || !isfinite(value) || value < 0)
        return refuse(setting, "a number that is not negative, such as 1e-3");
    *tolerance = value;
    return true;
}

static bool set_rtol(const Setting *setting) {
    return set_tolerance(setting, &setting->settings->tolerance.relative);
}

static bool set_atol(const Setting *setting) {
    return set_tolerance(setting, &setting->settings->tolerance.absolute);
}

static bool set_channels(const Setting *setting, double *values, size_t *count, bool divisors) {
    double parsed[COUNT_OF(setting->settings->image.mean)];
    StringList parts = split_text(setting->context, setting->value, ", ");
    bool good = parts.count <= COUNT_OF(parsed);
    for (size_t index = 0; good && index < parts.count; index++)
        good = parse_real(parts.items[index], &parsed[index]) && fabs(parsed[index]) <= FLT_MAX &&
               !(divisors && fabs(parsed[index]) < FLT_MIN);
    if (!good)
        return refuse(setting, divisors ? "a number but 0, or one a channel, such as 58.4,57.1,57.4"
                                        : "a number, or one a channel, such as 123.7,116.3,103.5");
    *count = parts.count;
    memcpy(values, parsed, parts.count * sizeof *values);
    return true;
}

static bool set_mean(const Setting *setting) {
    ImageOptions *image = &setting->settings->image;
    return set_channels(setting, image->mean, &image->mean_count, false);
}

static bool set_std(const Setting *setting) {
    ImageOptions *image = &setting->settings->image;
    return set_channels(setting, image->std, &image->std_count, true);
}

/* An option without a function is a switch, and sets the bool at `offset`. */
static const struct {
    const char *name;
    bool (*set)(const Setting *setting);
    size_t offset;
} known_options[] = {
    {"target", set_target, 0},
    {"name", set_name, 0},
    {"dim", set_dimension, 0},
    {"shape", set_shape, 0},
    {"const", set_constant, 0},
    {"state", set_state, 0},
    {"keep", set_keep, 0},
    {"signature", set_signature, 0},
    {"member", set_member, 0},
    {"input", set_input, 0},
    {"data", set_data, 0},
    {"truth", set_truth, 0},
    {"scheme", set_scheme, 0},
    {"rules", set_rules, 0},
    {"disable", set_disabled, 0},
    {"record", set_record, 0},
    {"rename", set_rename, 0},
    {"record-format", set_record_format, 0},
    {"record-precision", set_record_precision, 0},
    {"capacity", set_capacity, 0},
    {"weights", set_weights, 0},
    {"precision", set_precision, 0},
    {"optimize", set_optimize, 0},
    {"match", set_match, 0},
    {"ram", set_ram, 0},
    {"share-io", NULL, offsetof(ingot_options, compiler.share_io)},
    {"threads", set_threads, 0},
    {"engine", set_engine, 0},
    {"cc", set_cc, 0},
    {"runner", set_runner, 0},
    {"seed", set_seed, 0},
    {"rtol", set_rtol, 0},
    {"atol", set_atol, 0},
    {"mean", set_mean, 0},
    {"std", set_std, 0},
    {"bgr", NULL, offsetof(ingot_options, image.bgr)},
    {"half-weights", NULL, offsetof(ingot_options, compiler.half_weights)},
    {"integer-only", NULL, offsetof(ingot_options, compiler.integer_only)},
    {"main", NULL, offsetof(ingot_options, main_program)},
    {"describe", NULL, offsetof(ingot_options, compiler.describe)},
    {"depfile", NULL, offsetof(ingot_options, depfile)},
    {"bind-inputs", NULL, offsetof(ingot_options, binds_inputs)},
    {"werror", NULL, offsetof(ingot_options, compiler.warnings_are_errors)},
    {"trace-rewrites", NULL, offsetof(ingot_options, compiler.trace_rewrites)},
};

static bool apply_setting(Context *temporary, void *argument) {
    Setting *setting = argument;
    StringList names = {0};
    for (size_t index = 0; index < COUNT_OF(known_options); index++) {
        LIST_PUSH(temporary, names, known_options[index].name);
        if (strcmp(known_options[index].name, setting->name) != 0)
            continue;
        if (!known_options[index].set != !setting->value)
            return report_usage(temporary, "--%s takes %s value", setting->name,
                                setting->value ? "no" : "a");
        if (!setting->value) {
            *(bool *)((char *)setting->settings + known_options[index].offset) = true;
            return true;
        }
        setting->value = copy_string(setting->context, setting->value);
        return known_options[index].set(setting);
    }
    return report_usage(temporary, "there is no option \"%s\"%s", setting->name,
                        suggestion(temporary, setting->name, &names));
}

ingot_status ingot_options_set(ingot_options *options, const char *name, const char *value) {
    Setting setting = {options, options->session->root, name, value};
    ingot_status status = perform(options->session, apply_setting, &setting);
    return status == INGOT_FAILED ? INGOT_BAD_USAGE : status;
}

ingot_options settings_copy(ingot_context *session, Context *context,
                            const ingot_options *options) {
    if (!options)
        return (ingot_options){
            .session = session, .compiler.threads = 1, .tolerance = {-1, -1, TYPE_UNKNOWN}};
    ingot_options copy = *options;
    COPY_LIST(context, copy.compiler.dimensions);
    COPY_LIST(context, copy.compiler.pins);
    COPY_LIST(context, copy.compiler.states);
    COPY_LIST(context, copy.compiler.disabled);
    COPY_LIST(context, copy.constants);
    COPY_LIST(context, copy.choices.keep);
    COPY_LIST(context, copy.inputs);
    COPY_LIST(context, copy.data);
    COPY_LIST(context, copy.rules);
    COPY_LIST(context, copy.renames);
    return copy;
}

typedef struct {
    ingot_context *session;
    ingot_options *options;
    Bytes record;
} Request;

static bool create_options(Context *temporary, void *argument) {
    Request *request = argument;
    ingot_options defaults = settings_copy(request->session, temporary, NULL);
    request->options = copy_bytes(request->session->root, &defaults, sizeof defaults);
    return true;
}

ingot_status ingot_options_create(ingot_context *context, ingot_options **options) {
    Request request = {.session = context};
    ingot_status status = perform(context, create_options, &request);
    *options = request.options;
    return status;
}

static bool keep_record(Context *temporary, void *argument) {
    (void)temporary;
    const Request *request = argument;
    const char *bytes = copy_substring(request->session->root, (const char *)request->record.bytes,
                                       request->record.size);
    request->options->record = "the record in memory";
    request->options->record_bytes = (Bytes){(const uint8_t *)bytes, request->record.size};
    return true;
}

ingot_status ingot_options_set_record(ingot_options *options, const void *bytes, size_t size) {
    return perform(options->session, keep_record,
                   &(Request){options->session, options, {bytes, size}});
}
