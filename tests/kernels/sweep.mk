# The float kernels' tests again, with other shapes each time.
SWEEP_SEEDS ?= 1 2 3 4 5 6 7 8 9 10

.PHONY: sweep-kernels
sweep-kernels: $(BUILD)/tests/kernels/float $(BUILD)/tests/kernels/half \
    $(BUILD)/tests/kernels/coded $(BUILD)/ingot
	@for seed in $(SWEEP_SEEDS); do \
	    echo "KERNEL_SEED=$$seed"; \
	    for suite in $(filter $(BUILD)/tests/%,$^); do \
	        KERNEL_SEED=$$seed INGOT=$(BUILD)/ingot $$suite || exit 1; \
	    done; \
	done
