# The longer checks of the integer kernels, and the figures of docs/microcontrollers.md.

.PHONY: sweep-integer check-quantization footprint

sweep-integer: $(BUILD)/tests/integer/sweep $(BUILD)/ingot
	@INGOT=$(abspath $(BUILD)/ingot) SWEEP_ROUNDS=20 $<

check-quantization: $(BUILD)/ingot $(PYTHON)
	@$(PYTHON) tests/integer/against_onnxruntime.py $< $(BUILD)/quantization $(SHARED_MODELS)

footprint: $(BUILD)/ingot
	@for model in ad kws ic vww; do \
		$(MAKE) -s -C examples/cortex-m footprint INGOT=$(abspath $<) \
			OUT=$(abspath $(BUILD))/footprint CASE=$(abspath $(SHARED_MODELS))/tiny_$${model}_int8 \
			|| exit; \
	done
