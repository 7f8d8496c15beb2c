# Every tests/AREA/test_NAME.c is a Check suite and a program of its own, run from the project's
# root. `make test-AREA/NAME` runs one.

SUITES := $(subst /test_,/,$(patsubst tests/%.c,%,$(sort $(wildcard tests/*/test_*.c))))
SUPPORT_OBJECTS := $(call objects,$(wildcard tests/support/*.c))
TEST_TARGETS += $(addprefix test-,$(filter-out $(SKIPPED_SUITES),$(SUITES)))

$(BUILD)/libsupport.a: $(SUPPORT_OBJECTS)
	@rm -f $@
	@$(AR) rcs $@ $^

define SUITE_RULES
$(BUILD)/tests/$(1): $(call objects,tests/$(subst /,/test_,$(1)).c) $(BUILD)/libsupport.a $(BUILD)/libingot.a
	@mkdir -p $$(@D)
	@$$(LINK) $$^ $$(LIBRARIES) $$(shell pkg-config --libs check) -o $$@

.PHONY: test-$(1)
test-$(1): $(BUILD)/tests/$(1) $(BUILD)/ingot
	@INGOT=$(abspath $(BUILD)/ingot) $$<
endef

$(foreach suite,$(SUITES),$(eval $(call SUITE_RULES,$(suite))))
