# Whole models and the larger algorithms against ONNX Runtime. docs/onnx.md describes each target.

EXPORTS ?= $(BUILD)/exports
FAMILIES ?= $(BUILD)/families
ENGINE ?= cc
VERIFY = $(BUILD)/ingot verify --engine $(ENGINE)

.PHONY: exports families conversions learners streams algorithm-variants

# With ViT's or DistilGPT-2's weights in the source, the C compiler would need gigabytes.
exports: $(BUILD)/ingot $(TORCH_PYTHON)
	$(TORCH_PYTHON) tests/conformance/exports.py $(EXPORTS)
	$(TORCH_PYTHON) tests/conformance/detectors.py $(EXPORTS)
	$(VERIFY) $(EXPORTS)/* --weights external --capacity 200

families: $(BUILD)/ingot $(TORCH_PYTHON)
	$(TORCH_PYTHON) tests/conformance/families.py $(FAMILIES)
	$(TORCH_PYTHON) tests/conformance/decoders.py $(FAMILIES)
	$(VERIFY) $(FAMILIES)/*

CONVERTED_FAMILIES = bert clip_text gpt2 qwen3 t5 tagger unet wav2vec2

conversions: families
	$(TORCH_PYTHON) tests/conformance/conversions.py $(BUILD)/conversions \
	    $(CONVERTED_FAMILIES:%=$(FAMILIES)/%_torchscript)
	$(VERIFY) $(BUILD)/conversions/*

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

.PHONY: ranged-graphs
ranged-graphs: $(BUILD)/ingot $(PYTHON)
	$(PYTHON) tests/conformance/ranged.py $(BUILD)/ingot $(BUILD)/ranged --count $(VARIANTS)

# An operator may refuse the range, but none may give other values than its known failures do.
.PHONY: ranged-nodes
ranged-nodes: $(BUILD)/ingot $(PYTHON)
	$(PYTHON) tests/conformance/ranged_nodes.py $(BUILD)/ranged-nodes
	@$(BUILD)/ingot verify $(BUILD)/ranged-nodes/* --dim N=1..64 > $(BUILD)/ranged-nodes.log 2>&1; [ $$? -le 1 ]
	@tail -n 1 $(BUILD)/ranged-nodes.log
	@! grep '^MISMATCH' $(BUILD)/ranged-nodes.log | sed 's/\.\(first\|last\):.*//; s/.* //' | \
	    grep -vxF "$$(grep -o '^test_[^ ]*' tests/conformance/known_failures.txt)"
