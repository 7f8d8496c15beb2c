# `make bench` times ingot beside its peers, and `make bench-neon` models it beside them on Arm.
# BENCH holds options and model names for either, as in `make bench BENCH="--threads 2 resnet18"`.
# Without it, `make bench` prints every table of measurements in docs/performance.md.

BENCH_MODELS ?= $(BUILD)/bench/models
BENCH_CASES ?= $(SHARED_MODELS)
BENCH_OPTIONS = --ingot $(BUILD)/ingot --large $(BENCH_MODELS) --small $(BENCH_CASES) \
    --work $(BUILD)/bench $(BENCH)

# The last network to be exported stands for all of them.
$(BENCH_MODELS)/minilm.onnx: | $(TORCH_PYTHON)
	$(TORCH_PYTHON) tests/bench/export.py $(BENCH_MODELS)

$(dir $(PYTHON))bench-peers: tests/requirements-peers.txt $(PYTHON)
	$(PYTHON) -m pip install --quiet --no-deps -r $<
	touch $@

.PHONY: bench bench-neon bench-neon-loops
bench: $(BUILD)/ingot $(dir $(PYTHON))bench-peers $(BENCH_MODELS)/minilm.onnx
	@$(PYTHON) -B tests/bench/bench.py $(BENCH_OPTIONS)
ifeq ($(BENCH),)
	@$(PYTHON) -B tests/bench/bench.py $(BENCH_OPTIONS) --threads 2 resnet18 resnet50 minilm
	@$(PYTHON) -B tests/bench/dense.py $(BENCH_OPTIONS) --rounds 150
	@$(PYTHON) -B tests/bench/building.py $(BENCH_OPTIONS) resnet18 resnet50 mobilenet_v2
	@$(MAKE) --no-print-directory -j1 --keep-going bench-ranged bench-decoding bench-halves \
	    $$(grep -qs avx512_bf16 /proc/cpuinfo && echo bench-bfloat16)
endif

bench-neon: $(BUILD)/ingot $(PYTHON) $(BENCH_MODELS)/minilm.onnx
	@$(PYTHON) -B tests/bench/whole_runs.py $(BENCH_OPTIONS)
	@$(if $(BENCH),,$(MAKE) --no-print-directory bench-neon-loops)

bench-neon-loops: $(BUILD)/ingot $(PYTHON) $(BENCH_MODELS)/minilm.onnx
	@$(PYTHON) -B tests/bench/neon.py $(BENCH_OPTIONS)

.PHONY: bench-operators
bench-operators: $(BUILD)/ingot $(PYTHON)
	@PYTHONPATH=tests/bench:tests/tflite $(PYTHON) -u -B tests/bench/operators/sweep.py \
	    --ingot $(BUILD)/ingot --work $(BUILD)/bench-operators $(BENCH)

.PHONY: bench-halves
bench-halves: $(BUILD)/ingot $(PYTHON) $(BENCH_MODELS)/minilm.onnx
	@$(PYTHON) -B tests/bench/halves.py $(BENCH_OPTIONS) $(if $(BENCH),,resnet50 mobilenet_v2 minilm)

BENCH_PICTURES ?= $(SHARED)/inputs

.PHONY: bench-bfloat16 bench-float16
bench-bfloat16: $(BUILD)/ingot $(dir $(PYTHON))bench-peers $(BENCH_MODELS)/minilm.onnx
	@$(PYTHON) -B tests/bench/bfloat16.py $(BENCH_OPTIONS)

bench-float16: $(BUILD)/ingot $(PYTHON) $(BENCH_MODELS)/minilm.onnx
	@$(PYTHON) -B tests/bench/float16.py $(BENCH_OPTIONS) --pictures $(BENCH_PICTURES)

BENCH_TEXT ?= $(BUILD)/text

$(dir $(PYTHON))bench-decoders: tests/requirements-decoders.txt $(TORCH_PYTHON)
	$(TORCH_PYTHON) -m pip install --quiet -r $<
	touch $@

# Optimum needs versions of its own, and so does not share the others' environment.
OPTIMUM = $(BUILD)/text-python/bin/optimum-cli
$(OPTIMUM):
	python3 -m venv $(BUILD)/text-python
	$(@D)/pip install --quiet -r examples/text/requirements.txt

optimum_export = $(OPTIMUM) export onnx --model $(1) --task $(2)-with-past $(@D)
$(BENCH_TEXT)/smollm2-optimum/model.onnx: | $(OPTIMUM)
	$(call optimum_export,HuggingFaceTB/SmolLM2-135M-Instruct,text-generation)
$(BENCH_TEXT)/whisper/decoder_with_past_model.onnx: | $(OPTIMUM)
	$(call optimum_export,openai/whisper-tiny,automatic-speech-recognition)

.PHONY: bench-ranged bench-decoding
bench-ranged: $(BENCH_TEXT)/smollm2-optimum/model.onnx $(BENCH_TEXT)/whisper/decoder_with_past_model.onnx
bench-ranged bench-decoding: bench-%: $(BUILD)/ingot $(dir $(PYTHON))bench-decoders
	@$(TORCH_PYTHON) -B tests/bench/$*.py $(BENCH_TEXT) $(BENCH) --ingot $(BUILD)/ingot \
	    --work $(BUILD)/$@
