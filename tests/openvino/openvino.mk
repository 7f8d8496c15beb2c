# The comparisons with OpenVINO.

IR_MODELS = face_ssd_v11 gesture_embedder_v11 landmarks_v10_fp32 landmarks_v10_int8
CONVERTED_MODELS = blazeface gesture_lstm gtcrn kws_qdq magika ocr_direction \
	super_resolution tiny_kws_int8 yolox_nano yunet
AGAINST_OPENVINO = PYTHONPATH=tests/support $(PYTHON) -B tests/openvino/against_openvino.py

.PHONY: check-openvino check-openvino-models check-openvino-networks store-openvino-cases

check-openvino: $(BUILD)/ingot $(PYTHON)
	@$(AGAINST_OPENVINO) layers $< $(BUILD)/openvino/layers

check-openvino-models: $(BUILD)/ingot $(PYTHON)
	@$(AGAINST_OPENVINO) models $< $(BUILD)/openvino/models \
		$(addprefix $(SHARED_MODELS)/,$(or $(ONLY),$(IR_MODELS) $(CONVERTED_MODELS)))

check-openvino-networks: $(BUILD)/ingot $(TORCH_PYTHON)
	@PYTHONPATH=tests/support $(TORCH_PYTHON) -B tests/openvino/networks.py $< \
		$(BUILD)/openvino/networks $(ONLY)

store-openvino-cases: $(BUILD)/ingot $(PYTHON)
	@$(AGAINST_OPENVINO) layers $< $(BUILD)/openvino/layers tests/cases/openvino
