/* A plugin for qemu-user 7.2, whose package has no header for it. It counts how often each block of
 * instructions runs in a stretch of the guest. The guest begins a stretch with close(-1001) and
 * ends it with close(-1002). The plugin's one argument, `to=FILE`, names the file for the counts: a
 * line "count address instruction..." for each block, in hexadecimal, and an empty line after a
 * stretch. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BEGIN = -1001, END = -1002, ADD_TO_COUNTER = 0 };

typedef struct Translation Translation;
typedef struct Instruction Instruction;

uint64_t qemu_plugin_tb_vaddr(const Translation *);
size_t qemu_plugin_tb_n_insns(const Translation *);
Instruction *qemu_plugin_tb_get_insn(const Translation *, size_t);
const unsigned char *qemu_plugin_insn_data(const Instruction *);
size_t qemu_plugin_insn_size(const Instruction *);
void qemu_plugin_register_vcpu_tb_exec_inline(Translation *, int, uint64_t *, uint64_t);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t, void (*)(uint64_t, Translation *));
void qemu_plugin_register_vcpu_syscall_cb(uint64_t,
                                          void (*)(uint64_t, unsigned, int64_t, uint64_t));

const int qemu_plugin_version = 1;

typedef struct Counter {
    struct Counter *earlier;
    uint64_t runs;
    char *text;
} Counter;

static Counter *latest;
static FILE *counts;

static char *describe(const Translation *block) {
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    fprintf(stream, "%" PRIx64, qemu_plugin_tb_vaddr(block));
    for (size_t i = 0; i < qemu_plugin_tb_n_insns(block); i++) {
        const Instruction *instruction = qemu_plugin_tb_get_insn(block, i);
        fputc(' ', stream);
        for (size_t byte = 0; byte < qemu_plugin_insn_size(instruction); byte++)
            fprintf(stream, "%02x", qemu_plugin_insn_data(instruction)[byte]);
    }
    fclose(stream);
    return text;
}

static void attach_counter(uint64_t plugin, Translation *block) {
    (void)plugin;
    Counter *counter = malloc(sizeof *counter);
    *counter = (Counter){latest, 0, describe(block)};
    latest = counter;
    qemu_plugin_register_vcpu_tb_exec_inline(block, ADD_TO_COUNTER, &counter->runs, 1);
}

static void watch_for_marks(uint64_t plugin, unsigned cpu, int64_t call, uint64_t argument) {
    (void)plugin, (void)cpu, (void)call;
    if ((int32_t)argument == BEGIN)
        for (Counter *counter = latest; counter; counter = counter->earlier)
            counter->runs = 0;
    if ((int32_t)argument != END)
        return;
    for (const Counter *counter = latest; counter; counter = counter->earlier)
        if (counter->runs)
            fprintf(counts, "%" PRIx64 " %s\n", counter->runs, counter->text);
    fputc('\n', counts);
    fflush(counts);
}

int qemu_plugin_install(uint64_t plugin, const void *machine, int count, char **arguments) {
    (void)machine;
    counts = count == 1 ? fopen(arguments[0] + strlen("to="), "w") : NULL;
    qemu_plugin_register_vcpu_tb_trans_cb(plugin, attach_counter);
    qemu_plugin_register_vcpu_syscall_cb(plugin, watch_for_marks);
    return counts == NULL;
}
