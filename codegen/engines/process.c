#include "codegen/engines/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "ir/diagnostic.h"
#include "ir/leftovers.h"

extern char **environ;

enum { LONGEST_LOG = 16384 };

static void remove_workplace(void *resource) {
    const Workplace *workplace = resource;
    unlink(workplace->source);
    unlink(workplace->weights);
    unlink(workplace->program);
    unlink(workplace->log);
    unlink(workplace->pipe);
    rmdir(workplace->folder);
}

const Workplace *workplace_create(Context *context) {
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    char *folder = format_string(context, "%s/ingot-XXXXXX", parent);
    char *source = format_string(context, "%s/model.c", folder);
    char *weights = format_string(context, "%s/model.weights", folder);
    char *program = format_string(context, "%s/model", folder);
    char *log = format_string(context, "%s/log", folder);
    char *pipe = format_string(context, "%s/orders", folder);
    Workplace *workplace = NEW(context, Workplace);
    *workplace = (Workplace){folder, source, weights, program, log, pipe};
    note_leftover(context, remove_workplace, workplace);
    void **owner = context_defer(context, remove_workplace);
    if (!mkdtemp(folder)) {
        report_error(context, (Location){parent, 0}, NULL, "cannot make a temporary folder: %s",
                     strerror(errno));
        return NULL;
    }
    /* The names were allocated first, so that running out of memory leaves no folder behind. */
    char *const names[] = {source, weights, program, log, pipe};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        memcpy(names[i], folder, strlen(folder));
    *owner = workplace;
    if (mkfifo(pipe, 0600) == 0)
        return workplace;
    report_error(context, (Location){pipe, 0}, NULL, "cannot make a pipe: %s", strerror(errno));
    return NULL;
}

void add_words(Context *context, StringList *words, const char *command) {
    const char *spaces = " \t\r\n";
    for (size_t length; *(command += strspn(command, spaces)); command += length) {
        length = strcspn(command, spaces);
        LIST_PUSH(context, *words, copy_substring(context, command, length));
    }
}

static int wait_for(Process *process) {
    int status = 0;
    if (process->channel >= 0)
        close(process->channel);
    if (process->pipe >= 0)
        close(process->pipe);
    while (process->id > 0 && waitpid(process->id, &status, 0) < 0 && errno == EINTR)
        continue;
    process->channel = process->pipe = -1;
    process->id = 0;
    return status;
}

/* A compiler that is asked, and not killed, removes temporary files of its own. */
static void ask_to_end(void *resource) {
    const Process *process = resource;
    if (process->id > 0)
        kill(process->id, SIGTERM);
}

static void end_process(void *resource) {
    Process *process = resource;
    if (process->id > 0)
        kill(process->id, SIGKILL);
    wait_for(process);
    if (process->log >= 0)
        close(process->log);
}

/* Returns an errno value. A socket, unlike a pipe, can be written with no risk of SIGPIPE. */
static int spawn(Process *process, char *const *arguments, bool with_channel) {
    int ends[2] = {-1, -1};
    if (with_channel && socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return errno;
    process->channel = ends[0];
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (!error) {
        const int sources[] = {ends[1], with_channel ? ends[1] : process->log, process->log};
        for (int stream = !with_channel; stream <= STDERR_FILENO && !error; stream++)
            error = posix_spawn_file_actions_adddup2(&actions, sources[stream], stream);
        if (!error)
            error = posix_spawnp(&process->id, arguments[0], &actions, NULL, arguments, environ);
        posix_spawn_file_actions_destroy(&actions);
    }
    if (with_channel)
        close(ends[1]);
    return error;
}

Process *process_start(Context *context, StringList words, const char *log, bool with_channel) {
    LIST_PUSH(context, words, NULL);
    Process *process = NEW(context, Process);
    *process = (Process){0, -1, -1, -1};
    note_leftover(context, ask_to_end, process);
    *context_defer(context, end_process) = process;
    process->log = open(log, O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    const int error =
        process->log < 0 ? errno : spawn(process, (char *const *)words.items, with_channel);
    if (!error)
        return process;
    process->id = 0;
    report_usage(context, "cannot run \"%s\": %s", words.items[0], strerror(error));
    return NULL;
}

/* Holding both ends spares us SIGPIPE, and a wait for the process to open its own. */
bool process_use_pipe(Context *context, Process *process, const char *path) {
    process->pipe = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    return process->pipe >= 0 ||
           report_error(context, (Location){path, 0}, NULL, "cannot open it: %s", strerror(errno));
}

const char *process_finish(Context *context, Process *process) {
    const int status = wait_for(process);
    if (WIFSIGNALED(status))
        return strsignal(WTERMSIG(status));
    return WEXITSTATUS(status) ? format_string(context, "exit status %d", WEXITSTATUS(status))
                               : NULL;
}

const char *process_log(Context *context, const Process *process) {
    char *text = allocate(context, LONGEST_LOG + 1, 1);
    return pread(process->log, text, LONGEST_LOG, 0) > 0 ? text : "";
}

static ssize_t send_some(const Process *process, const char *bytes, size_t size) {
    if (process->pipe < 0)
        return send(process->channel, bytes, size, MSG_NOSIGNAL);
    struct pollfd room_or_end[] = {{process->pipe, POLLOUT, 0}, {process->channel, 0, 0}};
    if (poll(room_or_end, COUNT_OF(room_or_end), -1) < 0)
        return -1;
    return room_or_end[1].revents ? 0 : write(process->pipe, bytes, size);
}

static bool transfer(const Process *process, char *bytes, size_t size, bool sends) {
    while (size > 0) {
        const ssize_t moved =
            sends ? send_some(process, bytes, size) : read(process->channel, bytes, size);
        if (moved < 0 && errno == EINTR)
            continue;
        if (moved <= 0)
            return false;
        bytes += moved;
        size -= (size_t)moved;
    }
    return true;
}

bool process_send(const Process *process, const void *bytes, size_t size) {
    return transfer(process, (char *)bytes, size, true);
}

bool process_receive(const Process *process, void *bytes, size_t size) {
    return transfer(process, bytes, size, false);
}
