/* Gives a `--main` program its output on simavr, and ends the simulation when it returns. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdio.h>

static int send(char byte, FILE *stream) {
    (void)stream;
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = byte;
    return 0;
}

__attribute__((constructor)) static void start(void) {
    static FILE serial = FDEV_SETUP_STREAM(send, NULL, _FDEV_SETUP_WRITE);
    UCSR0B = _BV(TXEN0);
    stdout = &serial;
}

__attribute__((destructor)) static void stop(void) {
    cli();
    sleep_enable();
    sleep_cpu();
}
