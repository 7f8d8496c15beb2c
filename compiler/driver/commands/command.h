/* What the commands share. They use ingot.h and nothing else of the compiler. */
#ifndef INGOT_COMMANDS_COMMAND_H
#define INGOT_COMMANDS_COMMAND_H

#include <jansson.h>
#include <stdio.h>

#include "driver/ingot.h"

#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { EXIT_USAGE = 2 };

/* A set of commands. */
enum {
    COMPILE = 1 << 0,
    RUN = 1 << 1,
    CHECK = 1 << 2,
    VERIFY = 1 << 3,
    BENCH = 1 << 4,
    INFO = 1 << 5,
    CONVERT = 1 << 6,
    GRAPH = 1 << 7,
    OPS = 1 << 8,
    COMPLETION = 1 << 9,
    QUANTIZE = 1 << 10,
    COMPARE = 1 << 11,
};

typedef struct {
    const char *name;
    const char *value; /* what stands for its value in the help; NULL for a switch */
    unsigned commands;
    bool for_library; /* goes to ingot_options_set as it is */
    const char *help;
} Flag;

typedef struct {
    const Flag *flag;
    const char *value;
} Argument;

typedef struct Invocation Invocation;

typedef struct {
    const char *name;
    unsigned bit;
    const char *operands;
    size_t fewest_operands, most_operands;
    const char *help;
    int (*run)(const Invocation *invocation);
} Command;

struct Invocation {
    const Command *command, *commands; /* this one; all, up to one without a name */
    Argument *arguments;
    size_t argument_count;
    const char **operands;
    size_t operand_count;
};

extern const Flag flags[];
extern const size_t flag_count;

/* arguments.c */

/* False after complaining. */
bool parse_arguments(const Command *command, char **words, size_t count, Invocation *invocation);

/* The last value given, "" for a switch, or NULL. */
const char *flag_value(const Invocation *invocation, const char *name);

/* Leaves `count` alone if the flag is absent. False after complaining. */
bool flag_count_value(const Invocation *invocation, const char *name, size_t *count);

/* In either case. */
bool has_ending(const char *path, const char *ending);

/* job.c: one model, from its options to the exit status. */

typedef struct {
    ingot_context *context;
    ingot_options *options;
    ingot_model *model;
    json_t *diagnostics; /* those shown so far */
} Job;

/* The options of the command line, to which a command may add before it loads a model. */
ingot_status job_start(Job *job, const Invocation *invocation);
ingot_status job_load(Job *job, const char *path);

/* Both of the above, for the first operand. */
ingot_status job_open(Job *job, const Invocation *invocation);

void job_show_diagnostics(Job *job);

/* Writes the text to a file, or to stdout if `path` is NULL. */
ingot_status job_deliver(Job *job, const char *path, const char *text);

/* Shows what is left, frees the job, and gives the exit status. Prints `result`, unless it is NULL,
 * with the keys "ok" and "diagnostics" added. */
int job_finish(Job *job, ingot_status status, json_t *result);

/* console.c */

typedef enum { PLAIN, BOLD, DIM, RED, GREEN, YELLOW, CYAN } Colour;

/* Zeroed, and freed by forget_memory. These end the program if memory runs out. */
void *reserve(size_t count, size_t size);
char *compose(const char *format, ...) PRINTF_LIKE(1, 2);
void forget_memory(void);

/* Anything from a model or a path goes through this on its way to the terminal. */
const char *safe(const char *text);

/* As `safe`, but cut to suit a table: a converter's names can run to hundreds of bytes. */
const char *brief(const char *text);

/* The text in colour, if the stream is a terminal that wants it. */
const char *paint(FILE *stream, Colour colour, const char *text);

void show_diagnostic(const ingot_diagnostic *diagnostic);

/* An error of the command's own. Each gives the status that it stands for. */
ingot_status complain_usage(const char *format, ...) PRINTF_LIKE(1, 2);
ingot_status complain_failure(const char *format, ...) PRINTF_LIKE(1, 2);

/* `; did you mean "x"?`, or "". */
const char *hint(const char *prefix, const char *word, const char *const *choices, size_t count);

/* One line that the next replaces, on a terminal only. NULL clears it. */
void progress(const char *activity, const char *subject);

/* "1,234,567", "1.18 MiB", "12.3 ms" and "float32 [1 3]". */
const char *count_text(int64_t count);
const char *bytes_text(size_t bytes);
const char *seconds_text(double seconds);
const char *tensor_text(const ingot_tensor_info *info);

/* The nodes that a workload stands for, safe to show. */
const char *sources_text(const ingot_workload *workload);

/* json.c */

/* null for NULL. Broken UTF-8 is spelt out, since JSON cannot hold it. */
json_t *json_text(const char *text);
json_t *json_texts(const char *const *texts, size_t count);
json_t *json_tensor(const ingot_tensor_info *info);
json_t *json_tensors(const ingot_tensor_info *infos, size_t count);
json_t *json_workload(const ingot_workload *workload);
json_t *json_diagnostic(const ingot_diagnostic *diagnostic);

/* Prints and frees it. */
void print_json(json_t *value);

/* help.c */

void print_overview(const Command *commands, FILE *stream);
void print_help(const Command *command);

int command_compile(const Invocation *invocation);
int command_run(const Invocation *invocation);
int command_check(const Invocation *invocation);
int command_verify(const Invocation *invocation);
int command_bench(const Invocation *invocation);
int command_info(const Invocation *invocation);
int command_convert(const Invocation *invocation);
int command_quantize(const Invocation *invocation);
int command_compare(const Invocation *invocation);
int command_graph(const Invocation *invocation);
int command_ops(const Invocation *invocation);
int command_completion(const Invocation *invocation);

#endif
