/* Start-up for a Cortex-M with no operating system. Free RAM is painted at reset, so that what the
 * stack has overwritten can be measured. */
#include "board.h"

#include <stdint.h>
#include <string.h>

enum { SEMIHOST_WRITE = 0x04, SEMIHOST_EXIT = 0x18, EXIT_DONE = 0x20026, EXIT_FAULT = 0x20023 };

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
    semihost(SEMIHOST_EXIT, EXIT_FAULT);
}

void board_reset(void) {
    uintptr_t stack;
    __asm__ volatile("mov %0, sp" : "=r"(stack));
    for (volatile uint32_t *word = bss_end; (uintptr_t)word < stack; word++)
        *word = PAINT;
    memcpy(data_start, data_image, (uintptr_t)data_end - (uintptr_t)data_start);
    memset(bss_start, 0, (uintptr_t)bss_end - (uintptr_t)bss_start);
    semihost(SEMIHOST_EXIT, main() == 0 ? EXIT_DONE : EXIT_FAULT);
}

__attribute__((section(".vectors"), used)) static const struct {
    char *stack;
    void (*reset)(void), (*interrupt)(void), (*hard_fault)(void);
} vectors = {stack_top, board_reset, fault, fault};
