# The longer checks of --ram, and the table of docs/ram.md.

.PHONY: sweep-ram bench-ram

sweep-ram: $(BUILD)/tests/ram/random $(BUILD)/ingot
	@INGOT=$(abspath $(BUILD)/ingot) RAM_ROUNDS=100 $<

$(BUILD)/ram/mobilenet_v2_int8.onnx: | $(TORCH_PYTHON)
	@mkdir -p $(@D)
	$(TORCH_PYTHON) tests/ram/export.py $@

bench-ram: $(BUILD)/ingot $(BUILD)/ram/mobilenet_v2_int8.onnx
	@bash tests/ram/table.sh $^ $(SHARED)
