# `make demo`: the example classifier compiled to C and built with cc, run by the JIT, and quantised.
# `make demo-cortex-m` runs the quantised one on an emulated Cortex-M0+, and `make demo-accuracy`
# tries it on the test set.

FASHION = examples/fashion
FASHION_DATA ?= /usr/share/datasets/fashion-mnist
DEMO ?= $(BUILD)/demo

$(DEMO)/fashion.c: $(FASHION)/model.xml $(FASHION)/model.safetensors $(BUILD)/ingot
	@mkdir -p $(@D)
	$(BUILD)/ingot compile $< -o $@

$(DEMO)/classify: $(FASHION)/classify.c $(DEMO)/fashion.c
	cc -O2 -I$(@D) $^ $(shell pkg-config --cflags --libs stb) -lm -o $@

$(DEMO)/fashion_int8.xml: $(FASHION)/model.xml $(FASHION)/model.safetensors $(BUILD)/ingot
	@mkdir -p $(@D)
	$(BUILD)/ingot quantize $< --data $(FASHION)/samples.npy -o $@

$(DEMO)/fashion_int8.c: $(DEMO)/fashion_int8.xml
	$(BUILD)/ingot compile $< --integer-only --target portable --optimize memory -o $@

# The first sample follows a header of 128 bytes.
$(DEMO)/picture.inc: $(FASHION)/samples.npy
	@mkdir -p $(@D)
	od -An -v -tu1 -j128 -N784 $< | sed 's/[0-9][0-9]*/&,/g' > $@

$(DEMO)/firmware.elf: $(FASHION)/firmware.c $(DEMO)/fashion_int8.c $(DEMO)/picture.inc
	examples/cortex-m/board m0plus cc -O2 -Iexamples/cortex-m -I$(@D) $(filter %.c,$^) -o $@

$(DEMO)/t10k-%.npy: $(FASHION_DATA)/t10k-%-ubyte.gz
	@mkdir -p $(@D)
	$(FASHION)/to_npy $< > $@

.PHONY: demo demo-cortex-m demo-accuracy
demo: $(DEMO)/classify $(DEMO)/fashion_int8.c
	$< $(FASHION)/picture.png $(FASHION)/labels.txt
	$(BUILD)/ingot run $(FASHION)/model.xml --input $(FASHION)/picture.png --top 3 --labels $(FASHION)/labels.txt

demo-cortex-m: $(DEMO)/firmware.elf
	arm-none-eabi-size $<
	examples/cortex-m/board m0plus run $<

demo-accuracy: $(DEMO)/fashion_int8.xml $(DEMO)/t10k-images-idx3.npy $(DEMO)/t10k-labels-idx1.npy
	$(BUILD)/ingot compare $(FASHION)/model.xml $< --integer-only --data $(word 2,$^) --truth $(word 3,$^)
