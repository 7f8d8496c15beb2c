# Builds two models into one Cortex-M4 image. `make run` runs it under qemu.

INGOT ?= ../../build/ingot
OUT ?= ../../build/examples/cortex-m

BOARD_CC = arm-none-eabi-gcc -mcpu=cortex-m4 -mthumb -std=c99 -O2 -Wall -Wextra -ffunction-sections
BOARD_LINK = -nostartfiles --specs=nano.specs -T board.ld -Wl,--gc-sections
BOARD_RUN = qemu-system-arm -M mps2-an386 -nic none -nographic -monitor none -serial none \
	-semihosting -kernel

.PHONY: all run
.SECONDARY:
all: $(OUT)/example.elf

run: $(OUT)/example.elf
	@$(BOARD_RUN) $< 2>&1

$(OUT)/example.elf: main.c board.c $(OUT)/stripes.c $(OUT)/motion.c board.h board.ld
	$(BOARD_CC) -I$(OUT) $(filter %.c,$^) $(BOARD_LINK) -o $@

$(OUT)/%.c: %.xml $(INGOT)
	@mkdir -p $(@D)
	$(INGOT) compile $< --target cortex-m-dsp --optimize memory -o $@

include footprint.make
