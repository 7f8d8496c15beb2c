# Models as the real converters write them. TensorFlow needs an environment of its own.

CONVERTERS_VENV ?= $(BUILD)/converters/venv
CONVERTER_SCRIPT = PYTHONPATH=tests/support:tests/openvino $(CONVERTERS_VENV)/bin/python3 -B
CONVERTED = $(BUILD)/converters/cases
OLD_OPSET_CASES = /usr/share/libonnx-testdata/data/pytorch-*/*
STORED_CONVERSIONS = $(basename $(notdir $(wildcard tests/cases/converted/*.xml)))

TEST_TARGETS += test-old-opsets
.PHONY: check-converters store-converted-cases test-old-opsets

$(CONVERTERS_VENV)/ready: tests/requirements-converters.txt
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet -r $<
	touch $@

check-converters: $(BUILD)/ingot $(CONVERTERS_VENV)/ready
	@rm -rf $(CONVERTED) && mkdir -p $(CONVERTED)
	@for maker in tensorflow other; do \
	    $(CONVERTER_SCRIPT) tests/converters/$${maker}_cases.py $(CONVERTED) $(ONLY) \
	        > $(CONVERTED).log 2>&1 || { tail $(CONVERTED).log; exit 1; }; done
	@$(VERIFY) $(CONVERTED)/*

store-converted-cases: check-converters
	@$(CONVERTER_SCRIPT) tests/converters/store_cases.py $(BUILD)/ingot tests/cases/converted \
		$(addprefix $(CONVERTED)/,$(STORED_CONVERSIONS))

# PyTorch's exports at opset 6, which come with ONNX.
test-old-opsets: $(BUILD)/ingot
	@$< verify $(OLD_OPSET_CASES) > $(BUILD)/old_opsets.log 2>&1; \
	    status=$$?; grep -v -e '^ok' -e ': note: ' $(BUILD)/old_opsets.log; exit $$status
