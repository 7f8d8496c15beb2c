/* Start-up for a Cortex-M with no operating system. Free RAM is painted at reset, so that what the
 * stack has overwritten can be measured. */
#include "board.h"

#include <string.h>
#include <sys/times.h>
#include <time.h>

enum { SEMIHOST_PUT = 0x03, SEMIHOST_WRITE = 0x04, SEMIHOST_EXIT = 0x18 };
enum { EXIT_DONE = 0x20026, EXIT_FAULT = 0x20023 };

#define SYSTICK_CONTROL (*(volatile uint32_t *)0xe000e010)
#define SYSTICK_RELOAD (*(volatile uint32_t *)0xe000e014)
#define SYSTICK_VALUE (*(volatile uint32_t *)0xe000e018)
#define COPROCESSOR_ACCESS (*(volatile uint32_t *)0xe000ed88)

#define PAINT 0xa5c3e187u

extern char data_start[], data_end[], data_image[], bss_start[], stack_top[];
extern uint32_t bss_end[];

int main(void);
void board_reset(void);

static void semihost(int operation, uintptr_t argument) {
    __asm__ volatile("mov r0, %0; mov r1, %1; bkpt 0xab"
                     :
                     : "r"(operation), "r"(argument)
                     : "r0", "r1", "memory");
}

void board_print(const char *text) {
    semihost(SEMIHOST_WRITE, (uintptr_t)text);
}

void board_print_number(size_t number) {
    char digits[12] = {0};
    char *first = &digits[sizeof digits - 1];
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    board_print(first);
}

size_t board_stack_used(void) {
    const uint32_t *word = bss_end;
    while (*word == PAINT)
        word++;
    return (uintptr_t)stack_top - (uintptr_t)word;
}

static void fault(void) {
    board_print("a hard fault\n");
    semihost(SEMIHOST_EXIT, EXIT_FAULT);
}

static volatile uint32_t timer_wraps;

static void count_wrap(void) {
    timer_wraps++;
}

/* SysTick counts down from 2^24. It starts here, so that a program that never asks the time has no
 * interrupts on its stack. */
uint64_t board_ticks(void) {
    enum { COUNTS_AND_INTERRUPTS = 7, TOP = 0xffffff };
    static uint64_t latest;
    if (!(SYSTICK_CONTROL & 1)) {
        SYSTICK_RELOAD = TOP;
        SYSTICK_VALUE = 0;
        SYSTICK_CONTROL = COUNTS_AND_INTERRUPTS;
    }
    uint32_t wraps, value;
    do {
        wraps = timer_wraps;
        value = SYSTICK_VALUE;
    } while (wraps != timer_wraps);
    const uint64_t ticks = (uint64_t)wraps << 24 | (-value & TOP);
    return latest = ticks > latest ? ticks : latest; /* an emulator's interrupt can be late */
}

/* What newlib's printf and clock need. They are weak, so that a fuller library can replace them. */
#define SYSTEM_CALL __attribute__((weak))

SYSTEM_CALL int _write(int file, const char *bytes, int size) {
    for (int i = 0; i < size; i++)
        semihost(SEMIHOST_PUT, (uintptr_t)&bytes[i]);
    return (void)file, size;
}

SYSTEM_CALL void *_sbrk(int bytes) {
    static size_t taken;
    char *block = (char *)bss_end + taken;
    taken += (size_t)bytes;
    return block;
}

SYSTEM_CALL clock_t _times(struct tms *times) {
    *times = (struct tms){.tms_utime = (clock_t)(board_ticks() / (BOARD_HERTZ / CLOCKS_PER_SEC))};
    return times->tms_utime;
}

SYSTEM_CALL void _exit(int status) {
    for (;;)
        semihost(SEMIHOST_EXIT, status == 0 ? EXIT_DONE : EXIT_FAULT);
}

static int unsupported(void) {
    return -1;
}

#define UNSUPPORTED(name) int name(void) __attribute__((weak, alias("unsupported")))
UNSUPPORTED(_close);
UNSUPPORTED(_fstat);
UNSUPPORTED(_getpid);
UNSUPPORTED(_isatty);
UNSUPPORTED(_kill);
UNSUPPORTED(_lseek);
UNSUPPORTED(_read);

void board_reset(void) {
#if defined(__ARM_FP) || defined(__ARM_FEATURE_MVE)
    COPROCESSOR_ACCESS |= 0xfu << 20;
    __asm__ volatile("dsb; isb" : : : "memory");
#endif
    uintptr_t stack;
    __asm__ volatile("mov %0, sp" : "=r"(stack));
    for (volatile uint32_t *word = bss_end; (uintptr_t)word < stack; word++)
        *word = PAINT;
    memcpy(data_start, data_image, (uintptr_t)data_end - (uintptr_t)data_start);
    memset(bss_start, 0, (uintptr_t)bss_end - (uintptr_t)bss_start);
    _exit(main());
}

__attribute__((section(".vectors"), used)) static const struct {
    char *stack;
    void (*reset)(void), (*interrupt)(void), (*hard_fault)(void), (*unused[11])(void),
        (*tick)(void);
} vectors = {stack_top, board_reset, fault, fault, {0}, count_wrap};
