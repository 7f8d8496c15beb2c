# libFuzzer targets, in a build of their own under ASan and UBSan. docs/files.md has the commands.

FUZZ_READERS := xml openvino onnx tflite safetensors npz npy weights
FUZZ_SECONDS ?= 60
FUZZ_FLAGS ?= -max_total_time=$(FUZZ_SECONDS)
FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_CFLAGS := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

fuzzer_xml := model
fuzzer_openvino := model
fuzzer_onnx := model
fuzzer_tflite := model
fuzzer_safetensors := record
fuzzer_npz := record
fuzzer_npy := tensor
fuzzer_weights := weights

seeds_xml := tests/cases
seeds_onnx := $(wildcard ../shared/traps)
seeds_weights := $(FUZZ_BUILD)/weights/seed

# These three rules run inside the fuzzing build.
$(BUILD)/fuzzers/%: tests/fuzz/reader.c $(BUILD)/objects/tests/support/fuzz.o $(BUILD)/libingot.a
	@mkdir -p $(@D)
	@$(COMPILE) -fsanitize=fuzzer -DFUZZ_FUNCTION=fuzz_$* $^ $(LIBRARIES) -o $@

$(BUILD)/weights/gru.c: $(BUILD)/ingot $(wildcard examples/gru/*.*)
	@mkdir -p $(@D)/seed
	$< compile examples/gru/model.xml --dim T=1 --target portable --weights external -o $@
	@cp $(@D)/gru.weights $(@D)/seed

$(BUILD)/fuzzers/weights: tests/fuzz/weights.c $(BUILD)/weights/gru.c
	@mkdir -p $(@D)
	@$(LINK) -fsanitize=fuzzer -I$(BUILD)/weights $^ -lm -o $@

.PHONY: fuzz fuzz-short fuzzers $(addprefix fuzz-,$(FUZZ_READERS))
fuzzers:
	@$(MAKE) --no-print-directory BUILD=$(FUZZ_BUILD) CC=clang CFLAGS='$(FUZZ_CFLAGS)' \
	  $(addprefix $(FUZZ_BUILD)/fuzzers/,model record tensor weights)

# A file may lawfully ask for gigabytes. Refusing those blocks tests running out of memory as well.
$(addprefix fuzz-,$(FUZZ_READERS)): fuzz-%: fuzzers
	@mkdir -p $(FUZZ_BUILD)/corpus/$* $(FUZZ_BUILD)/findings
	ASAN_OPTIONS=allocator_may_return_null=1:max_allocation_size_mb=64 \
	  $(FUZZ_BUILD)/fuzzers/$(fuzzer_$*) $(FUZZ_FLAGS) -timeout=60 -max_len=16384 -verbosity=0 \
	  -print_final_stats=1 -artifact_prefix=$(FUZZ_BUILD)/findings/$*- \
	  $(FUZZ_BUILD)/corpus/$* $(wildcard tests/fuzz/corpus/$*) $(seeds_$*)

fuzz: $(addprefix fuzz-,$(FUZZ_READERS))

fuzz-short:
	@rm -rf $(FUZZ_BUILD)/corpus
	@$(MAKE) --no-print-directory fuzz FUZZ_FLAGS='-seed=1 -runs=2000' seeds_xml= seeds_onnx=
