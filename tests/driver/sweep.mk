# The slow sweep of ../shared over every engine and target.

.PHONY: test-shared
test-shared: $(BUILD)/ingot
	@INGOT=$(abspath $(BUILD)/ingot) tests/driver/sweep.sh
