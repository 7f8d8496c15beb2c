# `make bench-cortex-m` counts instructions on qemu's boards, for docs/microcontrollers.md. BENCH
# holds options and model names, as in BENCH="--boards m4 --profile -- micro_speech".

.PHONY: bench-cortex-m
bench-cortex-m: $(BUILD)/ingot $(PYTHON)
	@$(PYTHON) -B tests/bench/cortex_m/measure.py --ingot $< --cases $(BENCH_CASES) \
		--work $(BUILD)/bench/cortex-m $(BENCH)
