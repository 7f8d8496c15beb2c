# What the driver's tests need beyond a suite's own rule.

.PHONY: test-shared test-shared-everything
test-shared test-shared-everything: $(BUILD)/ingot
	@INGOT=$(abspath $<) tests/driver/sweep.sh $(findstring everything,$@)

test-driver/install: export INSTALLED = $(abspath $(BUILD)/installed)
test-driver/install: export TARBALL = $(BUILD)/ingot-$(VERSION).tar.gz
test-driver/install: export BUILD_CC = $(CC)
test-driver/install: trial-installation

.PHONY: trial-installation
trial-installation: $(BUILD)/ingot $(BUILD)/$(SONAME)
	@rm -rf $(BUILD)/installed
	@$(MAKE) -s install dist DESTDIR=$(BUILD)/installed PREFIX=/opt/ingot > /dev/null

# Renaming leaves libtcc's own allocations alone: it exits when one of those fails.
$(BUILD)/tests/libfailing.a: $(BUILD)/libingot.a
	@mkdir -p $(@D)
	@$(OBJCOPY) $(foreach name,malloc calloc realloc open_memstream free unlink,\
		--redefine-sym $(name)=failing_$(name)) $< $@

$(BUILD)/tests/driver/allocations: $(call objects,tests/driver/allocations.c) \
		$(BUILD)/libsupport.a $(BUILD)/tests/libfailing.a
	@mkdir -p $(@D)
	@$(LINK) $^ $(LIBRARIES) $(shell pkg-config --libs check) -o $@

# Under AddressSanitizer every object is an allocation of its own, and a fork is slow.
TEST_TARGETS += test-driver/allocations
.PHONY: test-driver/allocations test-every-allocation
test-driver/allocations: $(BUILD)/tests/driver/allocations
	@LUA_STRIDE=499 STRIDE=$(if $(findstring address,$(CFLAGS)),29,1) $<

test-every-allocation: $(BUILD)/tests/driver/allocations
	@$<
