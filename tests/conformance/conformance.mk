# The operators against outside answers. docs/operators.md describes each target.

DEBIAN_NODE_CASES = /usr/share/libonnx-testdata/data/node
DEBIAN_ONNX = $(shell dpkg-query -W libonnx-testdata | cut -f2 | cut -d. -f1,2)
FIND_NODE_CASES = import onnx; print(onnx.__path__[0] + "/backend/test/data/node")
SWEEP = tests/conformance/sweep.sh $(BUILD)/ingot
SWEEP_ONNX = $(SWEEP) "$$($(PYTHON) -c '$(FIND_NODE_CASES)')" tests/conformance/known_failures.txt
PRECOMPILED = $(abspath $(BUILD))/conformance/precompiled.h
VARIANTS ?= 100

TEST_TARGETS += test-node-cases test-operator-table
.PHONY: conformance conformance-jit test-node-cases test-operator-table operator-table variants misuse

$(PRECOMPILED).gch: tests/conformance/precompiled.h
	@install -D -m 644 $< $(PRECOMPILED)
	@cc -O2 $(PRECOMPILED) -o $@

conformance: $(BUILD)/ingot $(PYTHON) $(PRECOMPILED).gch
	@$(SWEEP_ONNX) $(BUILD)/conformance/cc.log --cc 'cc -include $(PRECOMPILED)'

conformance-jit: $(BUILD)/ingot $(PYTHON)
	@$(SWEEP_ONNX) $(BUILD)/conformance/jit.log

test-node-cases: $(BUILD)/ingot
	@OLDER=tests/conformance/known_failures_$(DEBIAN_ONNX).txt \
	    $(SWEEP) $(DEBIAN_NODE_CASES) tests/conformance/known_failures.txt $(BUILD)/conformance/debian.log

variants: $(BUILD)/ingot $(PYTHON)
	@for kind in variants opsets edges contrib; do \
	    $(PYTHON) tests/conformance/$$kind.py $(BUILD)/variants/$$kind --count $(VARIANTS) || exit; done
	@for kind in element_types functions; do \
	    $(PYTHON) tests/conformance/$$kind.py $(BUILD)/variants/$$kind || exit; done
	@$(BUILD)/ingot verify $(BUILD)/variants/*/* > $(BUILD)/variants.log 2> $(BUILD)/variants.errors; \
	    status=$$?; grep -v '^ok' $(BUILD)/variants.log; exit $$status

misuse: $(BUILD)/ingot $(PYTHON)
	@$(PYTHON) tests/conformance/misuse.py $(BUILD)/ingot $(BUILD)/misuse

$(BUILD)/operators.md: docs/operators.md tests/conformance/operator_table.lua $(BUILD)/ingot
	@$(BUILD)/ingot ops | $(LUA) tests/conformance/operator_table.lua $< > $@

operator-table: $(BUILD)/operators.md
	cp $< docs/operators.md

test-operator-table: $(BUILD)/operators.md
	@diff docs/operators.md $< || { echo 'docs/operators.md is stale: make operator-table'; exit 1; }
