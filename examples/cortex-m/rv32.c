/* The timer of qemu's `virt` board. picolibc brings the start-up code and the memory map. */
#include "board.h"

#define TIME_LOW (*(volatile uint32_t *)0x0200bff8)
#define TIME_HIGH (*(volatile uint32_t *)0x0200bffc)

uint64_t board_ticks(void) {
    uint32_t high, low;
    do {
        high = TIME_HIGH;
        low = TIME_LOW;
    } while (high != TIME_HIGH);
    return (uint64_t)high << 32 | low;
}
