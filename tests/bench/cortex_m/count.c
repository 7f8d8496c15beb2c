/* A qemu plugin. From the first time that the guest reaches $COUNT_FROM until it reaches $COUNT_TO,
 * it counts each block of instructions. It then writes a line for each to $COUNT_FILE: its address,
 * its instructions, how often it ran, and how often it ended in a taken branch.
 *
 * Debian has no header for qemu's plugins, so their first interface is declared here. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

int qemu_plugin_version = 1;
size_t qemu_plugin_tb_n_insns(const void *block);
uint64_t qemu_plugin_tb_vaddr(const void *block);
void *qemu_plugin_tb_get_insn(const void *block, size_t index);
uint64_t qemu_plugin_insn_vaddr(const void *instruction);
size_t qemu_plugin_insn_size(const void *instruction);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*callback)(uint64_t, void *));
void qemu_plugin_register_vcpu_tb_exec_cb(void *block, void (*callback)(unsigned, void *),
                                          int flags, void *data);

typedef struct Block {
    struct Block *next;
    uint64_t start, end, runs, jumps;
    size_t length;
} Block;

static Block *blocks, *latest;
static uint64_t from, to;

static void write_counts(void) {
    FILE *file = fopen(getenv("COUNT_FILE"), "w");
    if (!file)
        abort();
    for (const Block *block = blocks; block; block = block->next)
        if (block->runs > 0)
            fprintf(file, "%" PRIu64 " %zu %" PRIu64 " %" PRIu64 "\n", block->start, block->length,
                    block->runs, block->jumps);
    fclose(file);
}

static void on_run(unsigned cpu, void *data) {
    Block *block = data;
    (void)cpu;
    if (!latest && block->start != from)
        return;
    if (latest)
        latest->jumps += latest->end != block->start;
    latest = block->start == to ? NULL : block;
    if (latest)
        block->runs++;
    else
        write_counts();
}

static void on_translation(uint64_t id, void *translated) {
    const size_t length = qemu_plugin_tb_n_insns(translated);
    const void *last = qemu_plugin_tb_get_insn(translated, length - 1);
    const uint64_t end = qemu_plugin_insn_vaddr(last) + qemu_plugin_insn_size(last);
    Block *block = malloc(sizeof *block);
    (void)id;
    if (!block)
        abort();
    *block = (Block){blocks, qemu_plugin_tb_vaddr(translated), end, 0, 0, length};
    blocks = block;
    qemu_plugin_register_vcpu_tb_exec_cb(translated, on_run, 0, block);
}

int qemu_plugin_install(uint64_t id, const void *information, int count, char **arguments) {
    (void)information, (void)count, (void)arguments;
    from = strtoull(getenv("COUNT_FROM"), NULL, 10);
    to = strtoull(getenv("COUNT_TO"), NULL, 10);
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    return 0;
}
