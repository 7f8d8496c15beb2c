# One build under ASan and UBSan, for both the suites and the libFuzzer targets. docs/testing.md has
# the commands.

SANITIZED := $(BUILD)/sanitized
SANITIZED_CFLAGS := -O1 -gline-tables-only -fno-omit-frame-pointer -fsanitize=address,undefined \
                    -fno-sanitize-recover=all
MAKE_SANITIZED = $(MAKE) --no-print-directory BUILD=$(SANITIZED) CC=clang \
                 CFLAGS='$(SANITIZED_CFLAGS)' GUIDE_FUZZER=yes

FUZZ_READERS := xml openvino onnx tflite safetensors npz npy weights
FUZZ_SECONDS ?= 60
FUZZ_FLAGS ?= -max_total_time=$(FUZZ_SECONDS) -entropic_scale_per_exec_time=1

fuzzer_xml := model_quickly
fuzzer_openvino := model_quickly
fuzzer_onnx := model_quickly
fuzzer_tflite := model_quickly
fuzzer_safetensors := record
fuzzer_npz := record
fuzzer_npy := tensor
fuzzer_weights := weights

seeds_xml := tests/cases
seeds_weights := $(SANITIZED)/weights/seed

# These rules run inside the sanitised build. Tracing comparisons is slow, so only readers do it.
ifdef GUIDE_FUZZER
COUNT_EDGES := -fsanitize-coverage=inline-8bit-counters,pc-table
$(call objects,compiler/%.c passes/%.c codegen/%.c): override CFLAGS += $(COUNT_EDGES)
$(call objects,compiler/formats/%.c): override CFLAGS += -fsanitize=fuzzer-no-link

# -Os keeps the kernels from being inlined and unrolled, which the sanitisers make take minutes.
$(call objects,$(BUILD)/generated/built_in/%.c): override CFLAGS += -Os

$(BUILD)/fuzzers/%: tests/fuzz/reader.c $(BUILD)/objects/tests/support/fuzz.o $(BUILD)/libingot.a
	@mkdir -p $(@D)
	@$(COMPILE) -fsanitize=fuzzer -DFUZZ_FUNCTION=fuzz_$* $^ $(LIBRARIES) -o $@

$(BUILD)/weights/gru.c: $(BUILD)/ingot $(wildcard examples/gru/*.*)
	@mkdir -p $(@D)/seed
	@$< compile examples/gru/model.xml --dim T=1 --target portable --weights external -o $@
	@cp $(@D)/gru.weights $(@D)/seed

$(BUILD)/fuzzers/weights: tests/fuzz/weights.c $(BUILD)/weights/gru.c
	@mkdir -p $(@D)
	@$(LINK) -Os -fsanitize=fuzzer -I. -I$(BUILD)/weights $^ -lm -o $@
endif

.PHONY: test-sanitized test-every-allocation-sanitized
.PHONY: fuzz fuzz-short fuzzers $(addprefix fuzz-,$(FUZZ_READERS))
test-sanitized:
	+@$(MAKE_SANITIZED) test SKIPPED_SUITES=kernels/extending # it builds a plain copy of its own

test-every-allocation-sanitized:
	+@$(MAKE_SANITIZED) test-every-allocation

fuzzers:
	+@$(MAKE_SANITIZED) $(addprefix $(SANITIZED)/fuzzers/,model_quickly record tensor weights)

# A file may lawfully ask for gigabytes. Refusing those blocks tests running out of memory as well.
# Leaks are sought once, at exit: after each input, that takes longer than the input does.
$(addprefix fuzz-,$(FUZZ_READERS)): fuzz-%: fuzzers
	@mkdir -p $(SANITIZED)/corpus/$* $(SANITIZED)/findings
	ASAN_OPTIONS=allocator_may_return_null=1:max_allocation_size_mb=64 \
	  $(SANITIZED)/fuzzers/$(fuzzer_$*) $(FUZZ_FLAGS) -timeout=60 -max_len=16384 -verbosity=0 \
	  -detect_leaks=0 -print_funcs=0 -print_final_stats=1 \
	  -artifact_prefix=$(SANITIZED)/findings/$*- \
	  $(SANITIZED)/corpus/$* $(wildcard tests/fuzz/corpus/$*) $(seeds_$*)

fuzz: $(addprefix fuzz-,$(FUZZ_READERS))

# Counts and compared values vary with addresses, so CI's round is not guided by them.
FUZZ_STEADILY := -reload=0 -use_cmp=0 -use_counters=0
fuzz-short:
	@rm -rf $(SANITIZED)/corpus
	@$(MAKE) --no-print-directory fuzz FUZZ_FLAGS='-seed=1 -runs=2000 $(FUZZ_STEADILY)' seeds_xml=
