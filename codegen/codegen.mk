# The texts that the engines add to a model's C, and all that is derived from the targets' records.

SUPPORT_TEXTS := $(wildcard codegen/support/*.h codegen/support/*.in)
GENERATED_SOURCES += $(BUILD)/generated/embedded_support.c

$(BUILD)/generated/embedded_support.c: codegen/embed.lua $(SUPPORT_TEXTS) codegen/support
	@mkdir -p $(@D)
	@$(LUA) $< embedded_support $(SUPPORT_TEXTS) > $@

TWINS := $(BUILD)/generated/runtime/half/twins.h

$(TWINS): codegen/tables/twins.lua $(RUNTIME)
	@mkdir -p $(@D)
	@$(LUA) $^ > $@

LIBRARY_SOURCES := $(filter-out codegen/tables/%,$(LIBRARY_SOURCES))
TARGET_RECORDS := $(filter rules/targets/%,$(RULES))
TABLES := $(BUILD)/generated/tables.mk

$(BUILD)/describe: $(call objects,$(wildcard codegen/tables/*.c codegen/library/*.c compiler/ir/*.c) \
		$(BUILD)/generated/embedded_runtime.c)
	@$(LINK) $^ -lm -o $@

$(TABLES): $(BUILD)/describe $(wildcard codegen/tables/*.lua) $(TARGET_RECORDS) rules/targets
	@$(LUA) codegen/tables/tabulate.lua $< $(@D) $(shell uname -m) $(TARGET_RECORDS)
	@touch $@

# It sets BUILT_IN_TARGETS, the best first. Naming fewer makes the build quicker.
ifneq ($(MAKECMDGOALS),clean)
include $(TABLES)
endif

BUILT_IN := $(BUILD)/generated/built_in
BUILT_IN_SYMBOLS := $(subst -,_,$(BUILT_IN_TARGETS:%=built_in_%))
GENERATED_SOURCES += $(BUILT_IN)/index.c $(foreach name,$(BUILT_IN_TARGETS),$(built_in_sources_$(name)))

# Rewritten only when it differs, since it follows variables and not files.
.PHONY: always_index
$(BUILT_IN)/index.c: always_index
	@{ echo '#include "codegen/engines/built_in.h"'; \
	   echo '$(BUILT_IN_SYMBOLS:%=extern const BuiltInTarget %;)'; \
	   echo 'const BuiltInTarget *const built_in_targets[] = {$(BUILT_IN_SYMBOLS:%=&%,) NULL};'; } > $@.new
	@cmp -s $@.new $@ || cp $@.new $@

# Line tables for unrolled kernels would double their time to compile.
$(call objects,$(BUILT_IN)/%.c): override CFLAGS += -g0

# The twins and the rest of their folder include each other.
$(call objects,$(BUILT_IN)/%.c): override CPPFLAGS += -Iruntime/half -I$(dir $(TWINS))
