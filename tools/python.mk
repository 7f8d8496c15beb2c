# Python serves only conformance, benchmarks and example data. Targets that need it depend on
# $(PYTHON), or on $(TORCH_PYTHON) if they export models. Set PYTHON to use your own.

VENV = $(BUILD)/venv
PYTHON ?= $(VENV)/bin/python3-ready
TORCH_PYTHON ?= $(subst python3-ready,python3-torch,$(PYTHON))

$(VENV)/bin/python3-ready: tests/requirements.txt
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet -r $<
	printf '#!/bin/sh\nexec "$$(dirname "$$0")/python3" "$$@"\n' > $@ && chmod +x $@

$(VENV)/bin/python3-torch: tests/requirements-torch.txt $(VENV)/bin/python3-ready
	$(VENV)/bin/pip install --quiet -r $<
	cp $(VENV)/bin/python3-ready $@
