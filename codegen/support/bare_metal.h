/* What child.h needs of its surroundings, on an Arm or RISC-V core with no operating system. It
 * asks the emulator or debugger directly, by semihosting, so any start-up code and C library will
 * do. Orders come through a named pipe, since an emulator's console may read the standard input. */
#include <string.h>

#if (defined(__arm__) || defined(__riscv)) && !defined(__unix__) && !defined(__APPLE__) &&         \
    !defined(_WIN32)
#define CHILD_IS_BARE 1

enum {
    HOST_OPEN = 0x01,
    HOST_PRINT = 0x04,
    HOST_WRITE = 0x05,
    HOST_READ = 0x06,
    HOST_EXIT = 0x20,
    HOST_ELAPSED = 0x30,
    HOST_TICK_RATE = 0x31
};
enum { OPEN_TO_READ = 1, OPEN_TO_WRITE = 5, CHILD_GUARD = 64 };

static intptr_t child_ask(intptr_t operation, const void *argument) {
#ifdef __riscv
    register intptr_t result __asm__("a0") = operation;
    register const void *block __asm__("a1") = argument;
    __asm__ volatile(".balign 16\n.option push\n.option norvc\n"
                     "slli zero, zero, 31\nebreak\nsrai zero, zero, 7\n.option pop"
                     : "+r"(result)
                     : "r"(block)
                     : "memory");
#else
    register intptr_t result __asm__("r0") = operation;
    register const void *block __asm__("r1") = argument;
#if __ARM_ARCH_PROFILE == 'M'
    __asm__ volatile("bkpt 0xab" : "+r"(result) : "r"(block) : "memory");
#elif defined(__thumb__)
    __asm__ volatile("svc 0xab" : "+r"(result) : "r"(block) : "memory", "lr");
#else
    __asm__ volatile("svc 0x123456" : "+r"(result) : "r"(block) : "memory", "lr");
#endif
#endif
    return result;
}

static void child_stop(const char *complaint) {
    const uintptr_t reason_and_status[] = {0x20026, *complaint != 0};
    child_ask(HOST_PRINT, complaint);
    for (;;)
        child_ask(HOST_EXIT, reason_and_status);
}

#ifndef INGOT_CLOCK
#define INGOT_CLOCK() child_elapsed()
#define INGOT_CLOCKS_PER_SECOND child_ask(HOST_TICK_RATE, NULL)

static uint64_t child_elapsed(void) {
    uint64_t ticks = 0;
    child_ask(HOST_ELAPSED, &ticks);
    return ticks;
}
#endif

/* The memory is static, so that the linker says if the model does not fit. Each block, the weights'
 * among them, is aligned and has a guard behind it. */
static void *child_allocate(size_t size) {
    enum { BLOCKS = BUFFER_FIRST_PORT + ENTRY_INPUTS + ENTRY_OUTPUTS + 1 };
    static unsigned char memory[ENTRY_BYTES + BLOCKS * 2 * CHILD_GUARD]
        __attribute__((aligned(CHILD_GUARD)));
    static size_t taken;
    unsigned char *block = memory + taken;
    taken += (size + 2 * CHILD_GUARD - 1) / CHILD_GUARD * CHILD_GUARD;
    memset(block + size, 0xa5, CHILD_GUARD);
    return memset(block, 0xff, size);
}

static void child_check_bounds(const void *buffer, size_t size) {
    for (size_t i = size; i < size + CHILD_GUARD; i++)
        if (((const unsigned char *)buffer)[i] != 0xa5)
            child_stop("it wrote beyond a buffer\n");
}

static uintptr_t child_open(const char *path, uintptr_t mode) {
    const uintptr_t request[] = {(uintptr_t)path, mode, strlen(path)};
    return (uintptr_t)child_ask(HOST_OPEN, request);
}

/* Moves what it can, and returns how many bytes are left. */
static size_t child_move(intptr_t operation, uintptr_t file, uintptr_t end, size_t left) {
    const uintptr_t request[] = {file, end - left, left};
    const size_t still = (size_t)child_ask(operation, request);
    return still < left ? still : left;
}

static void child_send(const void *bytes, size_t size) {
    static uintptr_t console, is_open;
    if (!is_open)
        console = child_open(":tt", OPEN_TO_WRITE);
    is_open = 1;
    for (size_t left = size; left > 0;)
        left = child_move(HOST_WRITE, console, (uintptr_t)bytes + size, left);
}

static void child_receive(void *bytes, size_t size) {
    static uintptr_t orders = (uintptr_t)-1;
    if (orders == (uintptr_t)-1)
        orders = child_open(ENTRY_PIPE, OPEN_TO_READ);
    if (orders == (uintptr_t)-1)
        child_stop("semihosting cannot open the host's files\n");
    for (size_t left = size, before; (before = left) > 0;)
        if ((left = child_move(HOST_READ, orders, (uintptr_t)bytes + size, left)) == before)
            child_stop("");
}
#else
#define CHILD_IS_BARE 0
#endif
