# `make demo`: the example classifier compiled to C and built with cc, then run by the JIT.

FASHION = examples/fashion

$(BUILD)/demo/fashion.c: $(FASHION)/model.xml $(FASHION)/model.safetensors $(BUILD)/ingot
	@mkdir -p $(@D)
	$(BUILD)/ingot compile $< -o $@

$(BUILD)/demo/classify: $(FASHION)/classify.c $(BUILD)/demo/fashion.c
	cc -O2 -I$(@D) $^ $(shell pkg-config --cflags --libs stb) -lm -o $@

.PHONY: demo
demo: $(BUILD)/demo/classify
	$< $(FASHION)/picture.png $(FASHION)/labels.txt
	$(BUILD)/ingot run $(FASHION)/model.xml --input $(FASHION)/picture.png --top 3 --labels $(FASHION)/labels.txt
