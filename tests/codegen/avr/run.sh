#!/bin/sh
# Runs a model on a simulated ATmega1284P, whose int has 16 bits, against the reference engine.
# Prints a verdict and its reason: passed, FAILED, refused by an #error, too large, or not compiled.
# Usage: run.sh INGOT FOLDER MODEL [compile's options]
ingot=$1 out=$2 model=$3
shift 3

verdict() {
    echo "$1${2:+: $(head -n 3 "$2" | tr '\n' ' ')}"
    exit
}

mkdir -p "$out"
# Seeded inputs may keep a Loop going for ever.
timeout 20 "$ingot" compile "$model" -o "$out/m.c" "$@" --target portable --main > "$out/log" 2>&1 ||
    verdict 'not compiled' "$out/log"
# The data must leave 1 KB of the 16 for the stack.
if ! avr-gcc -mmcu=atmega1284p -std=c99 -Wall -Wextra -Werror -O2 -fno-split-wide-types \
    '-DINGOT_CLOCK()=(-1)' -DINGOT_CLOCKS_PER_SECOND=1 -Wl,--defsym=__DATA_REGION_LENGTH__=15360 \
    "$out/m.c" "$out/m_main.c" "$(dirname "$0")/board.c" -lm -o "$out/m.elf" 2> "$out/log"; then
    grep -m1 '#error' "$out/log" > "$out/reason" && verdict refused "$out/reason"
    grep -qE 'not within region|will not fit|is too large' "$out/log" && verdict 'too large'
    grep -E 'error|undefined' "$out/log" > "$out/reason"
    verdict FAILED "$out/reason"
fi
timeout 30 simavr -m atmega1284p "$out/m.elf" > "$out/log" 2>&1
grep -q passed "$out/log" && verdict passed
verdict FAILED "$out/log"
