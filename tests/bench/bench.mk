# `make bench` times ingot beside its peers, and `make bench-neon` models its NEON inner loops.
# BENCH holds options and model names for either, as in `make bench BENCH="--threads 2 resnet18"`.

BENCH_MODELS ?= $(BUILD)/bench/models
BENCH_CASES ?= ../shared/models
BENCH_OPTIONS = --ingot $(BUILD)/ingot --large $(BENCH_MODELS) --small $(BENCH_CASES) \
    --work $(BUILD)/bench $(BENCH)

# The last network to be exported stands for all of them.
$(BENCH_MODELS)/minilm.onnx: | $(TORCH_PYTHON)
	$(TORCH_PYTHON) tests/bench/export.py $(BENCH_MODELS)

.PHONY: bench bench-neon
bench: $(BUILD)/ingot $(PYTHON) $(BENCH_MODELS)/minilm.onnx
	@$(PYTHON) -B tests/bench/bench.py $(BENCH_OPTIONS)

bench-neon: $(BUILD)/ingot $(PYTHON) $(BENCH_MODELS)/minilm.onnx
	@$(PYTHON) -B tests/bench/neon.py $(BENCH_OPTIONS)
