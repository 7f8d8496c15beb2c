# Seeded random graphs, run as XML cases. SEED is the first seed and GRAPHS how many follow it.
# GRAPH_OPTIONS, such as "engine=cc target=avx2", go to every case.

SEED ?= 0
GRAPHS ?= 2000
RANDOM_FOLDER = $(BUILD)/random/$@
GENERATE_GRAPHS = rm -rf $(RANDOM_FOLDER) && mkdir -p $(RANDOM_FOLDER) && \
    $(LUA) tests/random/generate.lua $(RANDOM_FOLDER)

TEST_TARGETS += test-random
.PHONY: test-random random-graphs

test-random: $(BUILD)/tests/cases/cases
	@$(GENERATE_GRAPHS) 0 120
	@CASES=$(RANDOM_FOLDER) $<

random-graphs: $(BUILD)/tests/cases/cases $(PYTHON)
	@$(GENERATE_GRAPHS) $(SEED) $(GRAPHS) $(GRAPH_OPTIONS)
	@$(PYTHON) tests/conformance/record_outputs.py $(RANDOM_FOLDER)/*.xml
	@CASES=$(RANDOM_FOLDER) $<
