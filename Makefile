# `make` builds build/ingot; `make setup` installs what that needs. Each folder's part of the build
# is a .mk file in it, which may add to the variables below and define targets of its own.

ifeq ($(MAKELEVEL)$(filter clean,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell nproc)
endif

ifneq ($(filter setup,$(MAKECMDGOALS)),)
include tools/setup.mk
else

BUILD ?= build
CFLAGS ?= -O2 -g
LUA ?= lua5.4
SHARED ?= ../shared
SHARED_MODELS ?= $(SHARED)/models

files = $(sort $(shell find $(1) -name '$(2)'))
objects = $(patsubst %.c,$(BUILD)/objects/%.o,$(1))

# Expanded late, in recipes: pkg-config finds nothing until `make setup` has run.
PACKAGES = libxml-2.0 lua5.4 libprotobuf-c jansson stb zlib
PACKAGE_FLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(PACKAGES)))
LIBRARIES = $(shell pkg-config --libs $(PACKAGES)) -ltcc -ldl -lpthread -lm

# No contraction: constant folding must give the same bits on every host.
LANGUAGE = -std=c11 -D_XOPEN_SOURCE=700 -ffp-contract=off
WARNINGS = -Wall -Wextra $(WERROR)
INCLUDES = -I. -Icompiler -I$(BUILD)/generated $(PACKAGE_FLAGS)
# One set of objects serves the command and both libraries.
PLACEMENT = -fPIC -fno-semantic-interposition
COMPILE = $(CC) $(LANGUAGE) $(PLACEMENT) $(WARNINGS) $(INCLUDES) $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

RULES := $(call files,rules,*.lua)
RUNTIME := $(call files,runtime,*.h)
COMMAND_SOURCES := $(wildcard compiler/driver/commands/*.c)
LIBRARY_SOURCES := $(filter-out $(COMMAND_SOURCES),$(call files,compiler passes codegen,*.c))
GENERATED_SOURCES := $(BUILD)/generated/embedded_rules.c $(BUILD)/generated/embedded_runtime.c
GENERATED_HEADERS :=
TEST_TARGETS :=

.PHONY: all clean
.DELETE_ON_ERROR:
.SECONDARY:
all: $(BUILD)/ingot

include tools/python.mk
include $(call files,compiler codegen tests examples,*.mk) tools/lint.mk tools/packaging/packaging.mk

LIBRARY_OBJECTS := $(call objects,$(LIBRARY_SOURCES) $(GENERATED_SOURCES))

$(BUILD)/ingot: $(call objects,$(COMMAND_SOURCES)) $(BUILD)/libingot.a
	$(LINK) $^ $(LIBRARIES) -o $@

$(BUILD)/libingot.a: $(LIBRARY_OBJECTS)
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/objects/%.o: %.c Makefile | $(GENERATED_HEADERS)
	@mkdir -p $(@D)
	@echo "compile $<"
	@$(COMPILE) -c $< -o $@

# The folders are prerequisites so that removing a file counts as a change.
EMBEDDED_RULES := $(filter-out $(TARGET_RECORDS),$(RULES)) $(BUILD)/generated/rules/backend/tables.lua
$(BUILD)/generated/embedded_rules.c: codegen/embed.lua $(EMBEDDED_RULES) $(sort $(dir $(RULES)))
	@$(LUA) $< embedded_rules $(EMBEDDED_RULES) > $@

$(BUILD)/generated/embedded_runtime.c: codegen/embed.lua $(RUNTIME) $(TWINS) $(sort $(dir $(RUNTIME)))
	@mkdir -p $(@D)
	@$(LUA) $< embedded_runtime $(RUNTIME) $(TWINS) > $@

.PHONY: test
test: $(TEST_TARGETS)

clean:
	rm -rf $(BUILD)

-include $(shell find $(BUILD) -name '*.d' -path '*/objects/*' 2>/dev/null)

endif
