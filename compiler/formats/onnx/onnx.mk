# protobuf-c's tables for the ONNX messages.

ONNX_WIRE := $(BUILD)/generated/onnx.pb-c
GENERATED_SOURCES += $(ONNX_WIRE).c
GENERATED_HEADERS += $(ONNX_WIRE).h

$(BUILD)/generated/%.pb-c.c $(BUILD)/generated/%.pb-c.h: compiler/formats/onnx/%.proto
	@mkdir -p $(@D)
	@protoc-c --proto_path=$(<D) --c_out=$(@D) $<
