# `make bench-rules` prints what ten user rules add to checking a model: the best of interleaved runs.

RULES_MODEL ?= $(SHARED_MODELS)/gtcrn/model.onnx

.PHONY: bench-rules
bench-rules: $(BUILD)/ingot
	@for round in $$(seq 15); do for rules in '' '--rules tests/script/ten_rules.lua'; do \
	    start=$$(date +%s%N); $< check $(RULES_MODEL) $$rules > /dev/null || exit; \
	    printf '%s ' $$(($$(date +%s%N) - start)); done; echo; done | awk ' \
	    NR == 1 || $$1 < bare { bare = $$1 } NR == 1 || $$2 < ruled { ruled = $$2 } \
	    END { if (NF != 2) exit 1; printf "%.0f ms without, %.0f ms with ten rules\n", bare / 1e6, ruled / 1e6 }'
