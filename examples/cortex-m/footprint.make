# `make footprint CASE=folder` measures an int8 model with one input and one output on the board,
# after checking its answer to the folder's first data set.

NAME = $(notdir $(CASE:/=))

.PHONY: footprint
footprint:
	@mkdir -p $(OUT)/$(NAME)
	@$(INGOT) compile $(wildcard $(CASE)/model.*) --target cortex-m-dsp --optimize memory \
		-o $(OUT)/$(NAME)/model.c > /dev/null
	@$(BOARD_CC) -c $(OUT)/$(NAME)/model.c -o $(OUT)/$(NAME)/model.o
	@$(BOARD_CC) -I$(OUT)/$(NAME) -Wa,-I$(CASE)/test_data_set_0 footprint.c board.c \
		$(OUT)/$(NAME)/model.o $(BOARD_LINK) -o $(OUT)/$(NAME)/footprint.elf
	@$(BOARD_RUN) $(OUT)/$(NAME)/footprint.elf 2> $(OUT)/$(NAME)/console \
		|| { cat $(OUT)/$(NAME)/console; false; }
	@arm-none-eabi-size -A $(OUT)/$(NAME)/model.o | awk '/^.text/ { code += $$2 } \
		/^.rodata/ { data += $$2 } END { printf "$(NAME): code %d, constants %d, ", code, data }'
	@tail -n 1 $(OUT)/$(NAME)/console
