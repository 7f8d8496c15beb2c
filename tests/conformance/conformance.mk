# The operators against outside answers. docs/operators.md describes each target.

DEBIAN_NODE_CASES = /usr/share/libonnx-testdata/data/node
FIND_NODE_CASES = import onnx; print(onnx.__path__[0] + "/backend/test/data/node")
SWEEP = tests/conformance/sweep.sh $(BUILD)/ingot
CONFORMANCE_ENGINE ?= cc
VARIANTS ?= 100

TEST_TARGETS += test-node-cases test-operator-table
.PHONY: conformance test-node-cases test-operator-table operator-table variants exports

conformance: $(BUILD)/ingot $(PYTHON)
	@$(SWEEP) "$$($(PYTHON) -c '$(FIND_NODE_CASES)')" tests/conformance/known_failures.txt \
	    $(BUILD)/conformance/onnx.log --engine $(CONFORMANCE_ENGINE)

test-node-cases: $(BUILD)/ingot
	@$(SWEEP) $(DEBIAN_NODE_CASES) tests/conformance/known_failures_1.12.txt \
	    $(BUILD)/conformance/debian.log

variants: $(BUILD)/ingot $(PYTHON)
	$(PYTHON) tests/conformance/variants.py $(BUILD)/variants --count $(VARIANTS)
	@$(BUILD)/ingot verify $(BUILD)/variants/* > $(BUILD)/variants.log; status=$$?; \
	    grep -v '^ok' $(BUILD)/variants.log; exit $$status

exports: $(BUILD)/ingot $(TORCH_PYTHON)
	$(TORCH_PYTHON) tests/conformance/exports.py $(BUILD)/exports
	$(BUILD)/ingot verify --engine cc $(BUILD)/exports/*

$(BUILD)/operators.md: docs/operators.md tests/conformance/operator_table.lua $(BUILD)/ingot
	@$(BUILD)/ingot ops | $(LUA) tests/conformance/operator_table.lua $< > $@

operator-table: $(BUILD)/operators.md
	cp $< docs/operators.md

test-operator-table: $(BUILD)/operators.md
	@diff docs/operators.md $< || { echo 'docs/operators.md is stale: make operator-table'; exit 1; }
