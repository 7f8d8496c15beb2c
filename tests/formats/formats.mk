# The checks of the readers that need Python. interop-torch downloads ResNet-18.

.PHONY: interop interop-torch bench-scaling
interop: $(BUILD)/ingot $(PYTHON)
	$(PYTHON) tests/formats/interop.py $<

interop-torch: $(BUILD)/ingot $(TORCH_PYTHON)
	$(TORCH_PYTHON) tests/formats/interop_torch.py $<

bench-scaling: $(BUILD)/ingot $(PYTHON)
	$(PYTHON) tests/formats/scaling.py $<
