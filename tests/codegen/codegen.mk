# Builds the C of each model in STRICT_MODELS for each of STRICT_TARGETS, optimised, with gcc and
# clang, and fails on any warning.

STRICT_MODELS ?= tests/codegen/mixed.xml examples/fashion/model.xml examples/cortex-m/stripes.xml
STRICT_TARGETS ?= portable avx2 avx512 neon neon-dotprod neon-i8mm armv7-neon
STRICT_FLAGS = -std=c99 -Wall -Wextra -pedantic -Wvla -Wshadow -Werror -O2 -c

triple_of = $(if $(filter avx%,$(1)),x86_64-linux-gnu,$(if $(filter neon%,$(1)),aarch64-linux-gnu,\
    $(if $(filter armv7%,$(1)),arm-linux-gnueabihf,$(shell gcc -dumpmachine))))

.PHONY: strict-c
strict-c: $(addprefix strict-c-,$(STRICT_TARGETS))

strict-c-%: $(BUILD)/ingot
	@mkdir -p $(BUILD)/strict
	@for model in $(STRICT_MODELS); do \
	    out=$(BUILD)/strict/$*; \
	    $< compile $$model -o $$out.c --target $* && \
	    $(strip $(call triple_of,$*))-gcc $(STRICT_FLAGS) $$out.c -o $$out.o && \
	    clang --target=$(strip $(call triple_of,$*)) $(if $(filter armv7%,$*),-mfpu=neon) \
	        $(STRICT_FLAGS) $$out.c -o $$out.o || exit; \
	done
