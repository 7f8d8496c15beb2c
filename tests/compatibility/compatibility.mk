# A program written for an earlier release, built against today's header and library.

test-compatibility/releases: $(BUILD)/tests/compatibility/host
test-compatibility/releases: export HOST_PROGRAM = $(abspath $(BUILD)/tests/compatibility/host)

$(BUILD)/tests/compatibility/host: tests/compatibility/0.1/host.c $(BUILD)/libingot.a
	@mkdir -p $(@D)
	@$(LINK) $(WARNINGS) -Icompiler/driver $^ $(LIBRARIES) -o $@
