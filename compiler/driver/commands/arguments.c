/* The one table of flags, which parsing, help and completion all read. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "driver/commands/command.h"

enum {
    SAMPLED = QUANTIZE | COMPARE,
    MODELS = SAMPLED | COMPILE | RUN | CHECK | VERIFY | BENCH | INFO | CONVERT | GRAPH,
    RUNNING = RUN | VERIFY | BENCH,
    FED = RUNNING | COMPILE,
    MOST_COUNT = 100000000,
};

/* A value of lower-case words between bars lists the choices, and completion offers them. */
const Flag flags[] = {
    {"output", "FILE", COMPILE | CONVERT | GRAPH | INFO | SAMPLED, false,
     "where to write; also -o"},
    {"main", NULL, COMPILE, true, "add OUT_main.c, a program that checks and times the model"},
    {"depfile", NULL, COMPILE, true, "add OUT.d, which tells make or CMake what was read"},
    {"top", "K", RUN, false, "print only the K largest values, with their indices"},
    {"labels", "FILE", RUN, false, "the names of those indices, one a line"},
    {"output-dir", "DIR", RUN, false, "save the outputs as DIR/output_K.npy"},
    {"dump", "DIR", RUN, false, "save inner tensors as DIR/NAME.npy"},
    {"expect", "RULE", CHECK, false, "succeed only if this rule fires; repeatable"},
    {"runs", "N", BENCH, false, "how often to run; by default, for about a second"},
    {"profile", NULL, BENCH, false, "time each workload too"},
    {"trace", "FILE", BENCH, false, "write the profile as a trace that Perfetto opens"},
    {"workloads", NULL, INFO, false, "list the workloads, refused kernels and the memory peak"},
    {"html", NULL, INFO | COMPARE, false, "write one self-contained page"},
    {"after", "STEP", CONVERT | GRAPH, false,
     "show the graph after import or a step of the pipeline"},
    {"record-format", "safetensors|npz|inline", CONVERT | QUANTIZE, true,
     "how to store the parameters"},
    {"record-precision", "full|half|double", CONVERT, true, "at what width to store them"},
    {"scheme", "int8|int16|weights-int8|weights-int4", QUANTIZE, true, "what to make integer"},
    {"data", "[NAME=]PATH", SAMPLED, true, "samples: one .npy, or a folder of them or of pictures"},
    {"truth", "FILE", SAMPLED, true, "the samples' true classes, as .npy or text, for accuracy"},
    {"json", NULL, CHECK | VERIFY | BENCH | INFO | OPS | SAMPLED, false,
     "print the result as JSON"},
    {"input", "[NAME=]FILE", FED, true, "an input's values: .npy, .pb, .bin or a picture"},
    {"bind-inputs", NULL, FED, true, "make constants of given inputs whose values decide a shape"},
    {"seed", "N", FED, true, "the seed of random numbers, and of inputs that are not given"},
    {"mean", "M[,M...]", FED | SAMPLED, true,
     "subtract this from a picture's pixels, which are 0 to 255"},
    {"std", "S[,S...]", FED | SAMPLED, true, "then divide them by this"},
    {"bgr", NULL, FED | SAMPLED, true, "give a picture's channels as blue, green, red"},
    {"rtol", "X", VERIFY | COMPILE, true, "the relative tolerance; 1e-3 in float32"},
    {"atol", "X", VERIFY | COMPILE, true, "the absolute one; 1e-4 of the largest expected value"},
    {"engine", "tcc|cc|reference", RUNNING | COMPARE, true,
     "libtcc, the system compiler or the evaluator"},
    {"cc", "COMMAND", RUNNING | COMPARE, true, "the compiler of the cc engine"},
    {"runner", "COMMAND", RUNNING | COMPARE, true,
     "what launches its program, such as qemu-aarch64"},
    {"target", "TARGET", MODELS, true, "the instruction set; native by default"},
    {"name", "ID", MODELS, true, "the prefix of emitted symbols; by default OUT's stem"},
    {"dim", "NAME=SIZE", MODELS, true, "pin a dimension, or give it a range: N=1..8"},
    {"shape", "INPUT=1x2x3", MODELS, true, "the same for an input's axes; both repeatable"},
    {"const", "INPUT=VALUE", MODELS, true, "make an input a constant, from numbers or a file"},
    {"state", "INPUT=OUTPUT", MODELS, true, "feed an output to the next call; * matches any"},
    {"keep", "NAME", MODELS, true, "make just these tensors the outputs; repeatable"},
    {"signature", "KEY", MODELS, true, "which of a TFLite file's signatures to take"},
    {"member", "NAME", MODELS, true, "which of a bundle's models to take"},
    {"capacity", "N", MODELS, true, "limit the run-time sizes that the graph does not"},
    {"record", "FILE", MODELS, true, "where the parameters' values come from"},
    {"rename", "FROM=TO", MODELS, true, "rename the record's keys; * matches any text"},
    {"weights", "auto|array|string|external|embed", MODELS, true, "how the C holds the weights"},
    {"half-weights", NULL, MODELS, true, "store float weights as float16"},
    {"precision", "float32|float16|bfloat16", MODELS, true, "the arithmetic of float products"},
    {"integer-only", NULL, MODELS, true, "use no floating point, or name the nodes that need it"},
    {"optimize", "speed|memory", MODELS, true, "memory gives up time for less scratch and code"},
    {"match", "tflite-micro|litert", MODELS, true, "give that runtime's integers exactly"},
    {"ram", "BYTES", MODELS, true, "fit state, scratch, inputs and outputs in this; takes K and M"},
    {"share-io", NULL, MODELS, true, "keep the inputs and outputs in scratch"},
    {"describe", NULL, MODELS, true, "emit a table of the model's names, types, shapes and sizes"},
    {"threads", "N", MODELS, true, "emit OpenMP for up to N threads"},
    {"rules", "FILE_OR_DIR", MODELS | OPS, true, "load more Lua; repeatable"},
    {"disable", "RULE", MODELS, true, "turn a rule or a rewrite off; repeatable"},
    {"werror", NULL, MODELS, true, "make warnings errors"},
    {"trace-rewrites", NULL, MODELS, true, "show each rewrite that fires"},
};

const size_t flag_count = COUNT_OF(flags);

static const Flag *find_flag(const Command *command, const char *name) {
    const char *names[COUNT_OF(flags)];
    size_t count = 0;
    bool belongs_elsewhere = false;
    for (const Flag *flag = flags; flag < flags + flag_count; flag++) {
        bool matches = !strcmp(flag->name, name);
        belongs_elsewhere |= matches;
        if (!(flag->commands & command->bit))
            continue;
        if (matches)
            return flag;
        names[count++] = flag->name;
    }
    const char *closest = belongs_elsewhere ? "" : hint("--", name, names, count);
    complain_usage("%s has no option --%s%s", command->name, name,
                   *closest ? closest : compose("; see `ingot %s --help`", command->name));
    return NULL;
}

/* Takes the flag at `*index`, and the next word too if that is its value. */
static bool parse_flag(char **words, size_t count, size_t *index, Invocation *invocation) {
    const char *word = words[*index];
    if (word[1] == 'o' && (!word[2] || strchr(word, '.')))
        word = compose("--output%s%s", word[2] ? "=" : "", word + 2);
    if (word[1] != '-') {
        complain_usage("there is no option %s; long options start with --", word);
        return false;
    }
    const char *equals = strchr(word, '=');
    const Flag *flag =
        find_flag(invocation->command, compose("%.*s", (int)strcspn(word + 2, "="), word + 2));
    if (!flag)
        return false;
    const char *value = equals ? equals + 1 : NULL;
    if (flag->value && !value && *index + 1 < count && strncmp(words[*index + 1], "--", 2) != 0)
        value = words[++*index];
    if (flag->value ? !value || !*value : value != NULL) {
        complain_usage("--%s takes %s", flag->name,
                       flag->value ? compose("a value: %s", flag->value) : "no value");
        return false;
    }
    invocation->arguments[invocation->argument_count++] = (Argument){flag, value};
    return true;
}

bool parse_arguments(const Command *command, char **words, size_t count, Invocation *invocation) {
    *invocation = (Invocation){.command = command,
                               .arguments = reserve(count, sizeof(Argument)),
                               .operands = reserve(count, sizeof(char *))};
    bool flags_ended = false;
    for (size_t index = 0; index < count; index++) {
        if (flags_ended || words[index][0] != '-' || !words[index][1])
            invocation->operands[invocation->operand_count++] = words[index];
        else if (!strcmp(words[index], "--"))
            flags_ended = true;
        else if (!parse_flag(words, count, &index, invocation))
            return false;
    }
    if (invocation->operand_count < command->fewest_operands)
        complain_usage("usage: ingot %s %s", command->name, command->operands);
    else if (invocation->operand_count > command->most_operands)
        complain_usage("\"%s\" is one argument too many; usage: ingot %s %s",
                       invocation->operands[command->most_operands], command->name,
                       command->operands);
    else
        return true;
    return false;
}

const char *flag_value(const Invocation *invocation, const char *name) {
    for (size_t index = invocation->argument_count; index--;) {
        const Argument *argument = &invocation->arguments[index];
        if (!strcmp(argument->flag->name, name))
            return argument->value ? argument->value : "";
    }
    return NULL;
}

bool flag_count_value(const Invocation *invocation, const char *name, size_t *count) {
    const char *value = flag_value(invocation, name);
    if (!value)
        return true;
    char *end;
    long long number = strtoll(value, &end, 10);
    if (*end || number < 1 || number > MOST_COUNT) {
        complain_usage("--%s takes a whole number from 1 to %d, not \"%s\"", name, MOST_COUNT,
                       value);
        return false;
    }
    *count = (size_t)number;
    return true;
}

bool has_ending(const char *path, const char *ending) {
    size_t length = strlen(path);
    return length >= strlen(ending) && !strcasecmp(path + length - strlen(ending), ending);
}
