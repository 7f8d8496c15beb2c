# The comparisons with LiteRT and TFLite Micro.

SHARED_MODELS ?= ../shared/models
INTEGER_MODELS = tiny_ad_int8 tiny_ic_int8 tiny_kws_int8 tiny_vww_int8 wake_word_stream

PEER_SCRIPT = PYTHONPATH=tests/support $(PYTHON) -B

.PHONY: check-tflite check-tflite-models store-tflite-cases

check-tflite: $(BUILD)/ingot $(PYTHON)
	@$(PEER_SCRIPT) tests/tflite/against_litert.py $< $(BUILD)/tflite/operators $(ONLY)

check-tflite-models: $(BUILD)/ingot $(PYTHON)
	@$(PEER_SCRIPT) tests/tflite/inner_tensors.py $< $(BUILD)/tflite/models \
		$(addprefix $(SHARED_MODELS)/,$(INTEGER_MODELS))

store-tflite-cases: $(BUILD)/ingot $(PYTHON)
	@$(PEER_SCRIPT) tests/tflite/store_cases.py $< tests/tflite/files tests/cases/tflite
