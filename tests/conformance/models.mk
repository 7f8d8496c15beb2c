# Whole models and the larger algorithms against ONNX Runtime. docs/onnx.md describes each target.

SHARED ?= ../shared
EXPORTS ?= $(BUILD)/exports
ENGINE ?= cc
VERIFY = $(BUILD)/ingot verify --engine $(ENGINE)

.PHONY: exports families learners streams algorithm-variants

exports: $(BUILD)/ingot $(TORCH_PYTHON)
	$(TORCH_PYTHON) tests/conformance/exports.py $(EXPORTS)
	$(TORCH_PYTHON) tests/conformance/detectors.py $(EXPORTS)
	$(VERIFY) $(EXPORTS)/*

families: $(BUILD)/ingot $(TORCH_PYTHON)
	$(TORCH_PYTHON) tests/conformance/families.py $(BUILD)/families
	$(VERIFY) $(BUILD)/families/*

learners: $(BUILD)/ingot $(TORCH_PYTHON)
	$(TORCH_PYTHON) -W ignore tests/conformance/learners.py $(BUILD)/learners
	$(VERIFY) $(BUILD)/learners/*

streams: $(BUILD)/ingot $(PYTHON)
	$(PYTHON) tests/conformance/streams.py $(SHARED) $(BUILD)/streams
	$(VERIFY) $(BUILD)/streams/silero_vad --shape state=2x1x128 --state state=stateN --const sr=16000
	$(VERIFY) $(BUILD)/streams/gtcrn $(foreach cache,conv tra inter,--state $(cache)_cache=$(cache)_cache_out)

algorithm-variants: $(BUILD)/ingot $(PYTHON)
	$(PYTHON) tests/conformance/algorithms.py $(BUILD)/algorithms --count $(VARIANTS)
	$(VERIFY) $(BUILD)/algorithms/*
