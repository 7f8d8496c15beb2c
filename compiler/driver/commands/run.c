/* ingot run */
#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "driver/commands/command.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { MOST_PRINTED = 1000, VALUES_A_LINE = 10, LONGEST_FILE_NAME = 200 };

typedef struct {
    size_t top;
    const char *labels_path, **labels;
    size_t label_count;
    const char *output_folder, *dump_folder;
    ingot_status dump_status;
    size_t long_names;
} Request;

static ingot_status make_folder(const char *path) {
    char *partial = compose("%s/", path);
    for (char *slash = partial; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(partial, 0777) != 0 && errno != EEXIST)
            return complain_failure("cannot make the folder %s: %s", partial, strerror(errno));
        *slash = '/';
    }
    return INGOT_OK;
}

static ingot_status read_labels(const char *path, Request *request) {
    FILE *file = fopen(path, "r");
    if (!file)
        return complain_failure("cannot read %s: %s", path, strerror(errno));
    char *line = NULL;
    size_t size = 0, capacity = 0;
    while (getline(&line, &size, file) > 0) {
        if (request->label_count == capacity) {
            const char **larger = reserve(2 * capacity + 1, sizeof *larger);
            if (capacity)
                memcpy(larger, request->labels, capacity * sizeof *larger);
            request->labels = larger;
            capacity = 2 * capacity + 1;
        }
        const char *label = line;
        if (!request->label_count && !strncmp(label, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)))
            label += strlen(BYTE_ORDER_MARK);
        request->labels[request->label_count++] =
            compose("%.*s", (int)strcspn(label, "\r\n"), label);
    }
    while (request->label_count && !*request->labels[request->label_count - 1])
        request->label_count--;
    ingot_status status =
        ferror(file) ? complain_failure("cannot read %s: %s", path, strerror(errno)) : INGOT_OK;
    free(line);
    fclose(file);
    return status;
}

/* Percent-encoded, so that no name leaves the folder and no two meet. One that is too long for a
 * file system is cut and numbered. */
static const char *file_name(Request *request, const char *name) {
    char *encoded = reserve(3 * strlen(name) + 1, 1), *end = encoded;
    for (const unsigned char *byte = (const unsigned char *)name; *byte; byte++) {
        bool plain = isalnum(*byte) || *byte == '_' || (strchr(".-", *byte) && end > encoded);
        end += plain ? sprintf(end, "%c", *byte) : sprintf(end, "%%%02X", *byte);
    }
    if (end - encoded > LONGEST_FILE_NAME)
        return compose("%.*s~%zu.npy", LONGEST_FILE_NAME, encoded, ++request->long_names);
    return compose("%s.npy", encoded);
}

static void dump(void *argument, const ingot_workload *workload, double seconds,
                 ingot_tensor *output) {
    (void)workload, (void)seconds;
    Request *request = argument;
    const char *name = ingot_tensor_describe(output)->name;
    if (name && request->dump_status == INGOT_OK)
        request->dump_status = ingot_tensor_save(
            output, compose("%s/%s", request->dump_folder, file_name(request, name)));
}

typedef struct {
    double value;
    size_t index;
} Score;

/* The largest first, NaN last, and ties in order. */
static int compare_scores(const void *a, const void *b) {
    const Score *first = a, *second = b;
    if (!isnan(first->value) != !isnan(second->value))
        return isnan(first->value) ? 1 : -1;
    if (first->value > second->value || first->value < second->value)
        return first->value > second->value ? -1 : 1;
    return first->index < second->index ? -1 : 1;
}

static size_t batch_size(const ingot_tensor_info *info) {
    return info->rank > 1 && info->count ? (size_t)info->shape[0] : 1;
}

/* A list that lacks the model's background class would shift every name by one. */
static void check_labels(const Request *request, const ingot_program *program) {
    for (size_t index = 0; index < ingot_program_output_count(program); index++) {
        const ingot_tensor_info *info = ingot_tensor_describe(ingot_program_output(program, index));
        if (info->count / batch_size(info) == request->label_count)
            return;
    }
    show_diagnostic(&(ingot_diagnostic){
        .severity = INGOT_WARNING,
        .file = request->labels_path,
        .text = compose("it has %zu labels, but no output has that many values for an item",
                        request->label_count)});
}

/* Each item of the batch is ranked on its own. */
static void print_top(const Request *request, const ingot_tensor *output) {
    const ingot_tensor_info *info = ingot_tensor_describe(output);
    size_t batch = batch_size(info), count = info->count / batch;
    Score *scores = reserve(count, sizeof *scores);
    for (size_t item = 0; item < batch; item++) {
        for (size_t index = 0; index < count; index++)
            scores[index] = (Score){ingot_tensor_value(output, item * count + index), index};
        qsort(scores, count, sizeof *scores, compare_scores);
        if (batch > 1)
            printf("item %zu:\n", item);
        for (size_t rank = 0; rank < count && rank < request->top; rank++) {
            size_t index = scores[rank].index;
            ingot_number number = ingot_tensor_spell(output, item * count + index);
            if (index < request->label_count)
                printf("%6zu  %-14s %s\n", index, number.text, safe(request->labels[index]));
            else
                printf("%6zu  %s\n", index, number.text);
        }
    }
}

static void print_values(const ingot_tensor *output) {
    const ingot_tensor_info *info = ingot_tensor_describe(output);
    size_t shown = info->count < MOST_PRINTED ? info->count : MOST_PRINTED;
    size_t row = info->rank > 1 ? (size_t)info->shape[info->rank - 1] : info->count;
    for (size_t index = 0; index < shown; index++) {
        size_t column = index % row;
        bool ends_line = column + 1 == row || (column + 1) % VALUES_A_LINE == 0;
        printf("%s%s%s", column % VALUES_A_LINE ? " " : "  ",
               ingot_tensor_spell(output, index).text, ends_line || index + 1 == shown ? "\n" : "");
    }
    if (shown < info->count)
        printf("  and %zu more; --output-dir saves them all\n", info->count - shown);
}

static ingot_status show_outputs(const Request *request, const ingot_program *program) {
    for (size_t index = 0; index < ingot_program_output_count(program); index++) {
        const ingot_tensor *output = ingot_program_output(program, index);
        const ingot_tensor_info *info = ingot_tensor_describe(output);
        const char *saved = "";
        if (request->output_folder) {
            const char *path = compose("%s/output_%zu.npy", request->output_folder, index);
            ingot_status status = ingot_tensor_save(output, path);
            if (status != INGOT_OK)
                return status;
            saved = compose(", saved as %s", safe(path));
        }
        const char *alias = info->alias ? compose(", also called %s", safe(info->alias)) : "";
        printf("%s: %s%s%s\n", paint(stdout, BOLD, safe(info->name)), tensor_text(info), alias,
               saved);
        if (request->top)
            print_top(request, output);
        else if (!request->output_folder)
            print_values(output);
    }
    return INGOT_OK;
}

static ingot_status run(Job *job, Request *request) {
    ingot_program *program;
    ingot_status status =
        ingot_program_create(job->model, request->dump_folder ? INGOT_OBSERVABLE : 0, &program);
    if (status == INGOT_OK && request->dump_folder)
        status = make_folder(request->dump_folder);
    if (status == INGOT_OK && request->dump_folder)
        status = ingot_program_observe(program, dump, request);
    if (status == INGOT_OK)
        status = ingot_program_run(program);
    if (status == INGOT_OK)
        status = request->dump_status;
    job_show_diagnostics(job);
    if (status == INGOT_OK && request->labels_path)
        check_labels(request, program);
    if (status == INGOT_OK && request->output_folder)
        status = make_folder(request->output_folder);
    return status == INGOT_OK ? show_outputs(request, program) : status;
}

int command_run(const Invocation *invocation) {
    const char *labels = flag_value(invocation, "labels");
    Request request = {.top = labels ? 5 : 0,
                       .labels_path = labels,
                       .output_folder = flag_value(invocation, "output-dir"),
                       .dump_folder = flag_value(invocation, "dump")};
    if (!flag_count_value(invocation, "top", &request.top))
        return EXIT_USAGE;
    Job job;
    ingot_status status = job_start(&job, invocation);
    for (size_t index = 1; status == INGOT_OK && index < invocation->operand_count; index++)
        status = ingot_options_set(job.options, "input", invocation->operands[index]);
    if (status == INGOT_OK && labels)
        status = read_labels(labels, &request);
    progress("running", invocation->operands[0]);
    if (status == INGOT_OK)
        status = job_load(&job, invocation->operands[0]);
    return job_finish(&job, status == INGOT_OK ? run(&job, &request) : status, NULL);
}
