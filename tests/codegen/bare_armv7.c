/* Calls `init` on an ARMv7 board with no system, and ends the emulator with what it gives. */
#include "m.c"

__attribute__((used)) static void finish(void) {
    enum { EXIT = 0x18, NORMALLY = 0x20026 };
    static m_state state;
    const int reason = m_init(&state) == INGOT_OK ? NORMALLY : 0;
    __asm__ volatile("mov r1, %0\n mov r0, %1\n svc 0x123456"
                     :
                     : "r"(reason), "n"(EXIT)
                     : "r0", "r1");
}

/* Turns the floating-point unit on, as any start-up code does. */
__attribute__((naked)) void _start(void) {
    __asm__("ldr sp, =0x41000000\n"
            "mov r0, #0xf00000\n mcr p15, 0, r0, c1, c0, 2\n isb\n"
            "mov r0, #0x40000000\n vmsr fpexc, r0\n"
            "b finish");
}
