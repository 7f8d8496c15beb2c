# The wheel, in a fresh environment. docs/testing.md describes each target.

TRIAL = $(BUILD)/wheel-trial
LOADS ?= 10000

.PHONY: wheel-trial test-python bench-python
wheel-trial: wheel
	@python3 -m venv --clear $(TRIAL)
	@$(TRIAL)/bin/pip install --quiet -c tests/requirements.txt $(BUILD)/ingot-*.whl onnx

test-python: wheel-trial
	@$(TRIAL)/bin/python3 tests/python/test_package.py
	@$(TRIAL)/bin/python3 tests/python/node_cases.py tests/conformance/known_failures.txt

bench-python: wheel-trial
	@GLIBC_TUNABLES=glibc.malloc.tcache_count=0 $(TRIAL)/bin/python3 tests/python/costs.py $(LOADS)
