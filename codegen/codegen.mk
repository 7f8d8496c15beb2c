# The texts that the engines add to a model's C, and the kernels that the native JIT calls.

SUPPORT_TEXTS := $(wildcard codegen/support/*.h)
GENERATED_SOURCES += $(BUILD)/generated/embedded_support.c

$(BUILD)/generated/embedded_support.c: codegen/embed.lua $(SUPPORT_TEXTS) codegen/support
	@mkdir -p $(@D)
	@$(LUA) $< embedded_support $(SUPPORT_TEXTS) > $@

# The best comes first. Naming fewer makes the build quicker.
BUILT_IN_x86_64 := avx512 avx2
BUILT_IN_aarch64 := neon-i8mm neon-dotprod neon
BUILT_IN_TARGETS ?= $(BUILT_IN_$(shell uname -m)) portable

BUILT_IN := $(BUILD)/generated/built_in
COMMON_RUNTIME := $(filter-out runtime/vector/%,$(RUNTIME))
KERNEL_HEADERS := $(shell grep -l '^KERNEL' $(COMMON_RUNTIME))
BUILT_IN_UNITS := strips $(subst /,-,$(KERNEL_HEADERS:runtime/%.h=%))
built_in_sources = $(BUILT_IN_UNITS:%=$(BUILT_IN)/$(1)/%.c)

GENERATED_SOURCES += $(BUILT_IN)/index.c
GENERATED_SOURCES += $(foreach target,$(BUILT_IN_TARGETS),$(call built_in_sources,$(target)))

# Rewritten only when it differs, since it follows variables and not files.
$(BUILT_IN)/index.c: always_tabulate
	@mkdir -p $(@D)
	@$(LUA) codegen/engines/tabulate.lua index "$(BUILT_IN_TARGETS)" "$(BUILT_IN_UNITS)" > $@.new
	@cmp -s $@.new $@ || cp $@.new $@
.PHONY: always_tabulate

$(BUILT_IN)/%/written: codegen/engines/tabulate.lua compiler/ir/scalar.c $(RUNTIME)
	@mkdir -p $(@D)
	@$(CC) $(LANGUAGE) -E -dD -P -x c /dev/null -o $(@D)/runtime.i \
	    $(addprefix -include ,runtime/vector/$(subst -,_,$*).h $(COMMON_RUNTIME))
	@$(LUA) $< units $* $(@D) $(KERNEL_HEADERS) < $(@D)/runtime.i
	@touch $@

$(foreach target,$(BUILT_IN_TARGETS),\
    $(eval $(call built_in_sources,$(target)): $(BUILT_IN)/$(target)/written ;))

# Line tables for unrolled kernels would double their time to compile.
$(call objects,$(BUILT_IN)/%.c): override CFLAGS += -g0
