# Checks against Python's own readers and writers. The second downloads ResNet-18.

.PHONY: interop interop-torch
interop: $(BUILD)/ingot $(PYTHON)
	$(PYTHON) tests/formats/interop.py $<

interop-torch: $(BUILD)/ingot $(TORCH_PYTHON)
	$(TORCH_PYTHON) tests/formats/interop_torch.py $<
