# The programs written for each release, built against today's header and library.

RELEASE_HOSTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/compatibility/*/host.c))

test-compatibility/releases: $(RELEASE_HOSTS)
test-compatibility/releases: export HOSTS = $(abspath $(BUILD)/tests/compatibility)

$(RELEASE_HOSTS): $(BUILD)/%: %.c $(BUILD)/libingot.a
	@mkdir -p $(@D)
	@$(LINK) $(WARNINGS) -Icompiler/driver $^ $(LIBRARIES) -o $@
