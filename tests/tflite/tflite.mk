# The comparisons with LiteRT and TFLite Micro.

INTEGER_MODELS = tiny_ad_int8 tiny_ic_int8 tiny_kws_int8 tiny_vww_int8 wake_word_stream \
	micro_speech mnist_lstm_int8 ds_cnn_int16 mobilenet_uint8

PEER_SCRIPT = PYTHONPATH=tests/support $(PYTHON) -B

.PHONY: check-tflite check-tflite-match check-tflite-models store-tflite-cases

check-tflite: $(BUILD)/ingot $(PYTHON)
	@$(PEER_SCRIPT) tests/tflite/against_litert.py $< $(BUILD)/tflite/operators $(ONLY)

check-tflite-match: $(BUILD)/ingot $(PYTHON)
	@$(PEER_SCRIPT) tests/tflite/against_each.py $< $(BUILD)/tflite/match

check-tflite-models: $(BUILD)/ingot $(PYTHON)
	@$(PEER_SCRIPT) tests/tflite/against_each.py $< $(BUILD)/tflite/models \
		$(addprefix $(SHARED_MODELS)/,$(INTEGER_MODELS))

store-tflite-cases: $(BUILD)/ingot $(PYTHON)
	@$(PEER_SCRIPT) tests/tflite/store_cases.py $< tests/tflite/files tests/cases/tflite
