/* All that the example needs of a board. Text and the exit status go out by semihosting. */
#ifndef BOARD_H
#define BOARD_H

#include <stddef.h>
#include <stdint.h>

#ifndef BOARD_HERTZ
#define BOARD_HERTZ 25000000
#endif

/* Counts at BOARD_HERTZ. */
uint64_t board_ticks(void);

void board_print(const char *text);
void board_print_number(size_t number);

/* The most bytes of stack that the program has used since reset. */
size_t board_stack_used(void);

#endif
