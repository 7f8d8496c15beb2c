/* Child processes, started with no shell, and the temporary folder that they work in. Each is
 * released with its context. */
#ifndef INGOT_CODEGEN_PROCESS_H
#define INGOT_CODEGEN_PROCESS_H

#include <sys/types.h>

#include "ir/list.h"

typedef struct {
    const char *folder, *source, *weights, *program, *log, *pipe;
} Workplace;

/* NULL after reporting. */
const Workplace *workplace_create(Context *context);

/* Splits on white space. */
void add_words(Context *context, StringList *words, const char *command);

typedef struct {
    pid_t id;
    int channel; /* its standard input and output, or -1 */
    int log;     /* its standard error, which outlives the file's name */
    int pipe;    /* what it reads instead of its standard input, or -1 */
} Process;

/* Without a channel, its output goes to the log too. NULL after reporting. */
Process *process_start(Context *context, StringList words, const char *log, bool with_channel);

/* Sends through a workplace's named pipe from now on. False after reporting. */
bool process_use_pipe(Context *context, Process *process, const char *path);

/* Waits for its end. Returns NULL if that was a success, or else how it ended. */
const char *process_finish(Context *context, Process *process);

const char *process_log(Context *context, const Process *process);

/* False if the process has gone. */
bool process_send(const Process *process, const void *bytes, size_t size);
bool process_receive(const Process *process, void *bytes, size_t size);

#endif
