# `make lint` runs the formatters and linters over all code, and type-checks the source.

C_FILES := $(call files,compiler passes codegen runtime tests examples,*.[ch])
PRODUCT_FILES := $(filter compiler/% passes/% codegen/% runtime/%,$(C_FILES))
PYTHON_FILES := $(call files,compiler tests examples tools,*.py)

# Examples and harnesses that include a generated model are built, and so checked, by their tests.
TIDY_FILES := $(LIBRARY_SOURCES) $(COMMAND_SOURCES) $(wildcard codegen/tables/*.c tests/support/*.c tests/*/test_*.c)
TIDY_STAMPS := $(patsubst %.c,$(BUILD)/tidy/%,$(TIDY_FILES))

.PHONY: lint lint-format lint-tidy lint-lua lint-python lint-includes lint-circles
lint: lint-format lint-tidy lint-lua lint-python lint-includes lint-circles

lint-format:
	@clang-format --dry-run --Werror $(C_FILES)

lint-tidy: $(TIDY_STAMPS)

$(BUILD)/tidy/%: %.c $(BUILD)/objects/%.o .clang-tidy
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(LANGUAGE) $(WARNINGS) $(INCLUDES) 2> $@.log || { cat $@.log; false; }
	@touch $@

lint-lua:
	@luacheck --quiet --no-color $(call files,rules codegen compiler tests examples tools,*.lua)

lint-python: $(PYTHON)
	@$(PYTHON) -m ruff check --quiet $(PYTHON_FILES)
	@$(PYTHON) -m ruff format --quiet --check $(PYTHON_FILES)
	@for folder in $(sort $(dir $(PYTHON_FILES))); do \
		$(PYTHON) -m mypy --config-file .mypy.ini --cache-dir $(BUILD)/mypy $$folder*.py || exit; done

lint-includes:
	@$(LUA) tools/includes.lua $(PRODUCT_FILES) $(RULES)

lint-circles: $(call objects,$(LIBRARY_SOURCES) $(COMMAND_SOURCES))
	@nm -A -P $^ | $(LUA) tools/circles.lua
