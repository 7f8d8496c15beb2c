# The quantiser beside its peers, and the figures of docs/quantizing.md.

QUANTIZER_FOLDER ?= $(BUILD)/quantizer
QUANTIZER_SCRIPT = @$(TORCH_PYTHON) tests/quantization/$(1).py $< $(QUANTIZER_FOLDER)$(2)

.PHONY: check-quantizer check-quantizer-gru check-quantizer-int4 bench-quantizer

check-quantizer: $(BUILD)/ingot $(TORCH_PYTHON)
	$(call QUANTIZER_SCRIPT,against_quantize_static) $(SHARED) $(QUANTIZER_MODELS)

check-quantizer-gru: $(BUILD)/ingot $(TORCH_PYTHON)
	$(call QUANTIZER_SCRIPT,trained_gru,/gru) $(SHARED)

# GENAI_FLOAT and GENAI_INT4 are folders that onnxruntime-genai's builder has written.
check-quantizer-int4: $(BUILD)/ingot $(TORCH_PYTHON)
	$(call QUANTIZER_SCRIPT,against_genai,/smollm2) $(GENAI_FLOAT) $(GENAI_INT4)

bench-quantizer: $(BUILD)/ingot $(TORCH_PYTHON)
	$(call QUANTIZER_SCRIPT,calibration_cost,/resnet18) $(SHARED)
