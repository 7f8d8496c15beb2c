# `make toolchains` tries the emitted file on the compilers of toolchains.txt and on an AVR, and
# ingot on the newest libxml2. It needs an x86-64 host with AVX2, micromamba, and Debian's wine.

ENVIRONMENTS ?= $(abspath $(BUILD))/environments

conda_gcc-7 = gcc_impl_linux-64=7.5
conda_gcc-8 = gcc_impl_linux-64=8.5
conda_gcc-16 = gcc_impl_linux-64=16
conda_aarch64-gcc-15 = gcc_impl_linux-aarch64=15
conda_mingw = gcc_impl_win-64=15
conda_clang-8 = clang=8
conda_clang-23 = clang=23
conda_zig = zig=0.15
conda_libxml2 = libxml2-devel=2.15

$(ENVIRONMENTS)/%/conda-meta/history:
	micromamba create --quiet --yes --prefix $(ENVIRONMENTS)/$* --channel conda-forge $(conda_$*)

environments = $(patsubst %,$(ENVIRONMENTS)/%/conda-meta/history,$(1))
COMPILER_ENVIRONMENTS = $(sort $(shell sed -n 's/^[a-z].*| @\([^/]*\).*/\1/p' tests/codegen/toolchains.txt))

.PHONY: toolchains toolchains-compilers toolchains-avr toolchains-libxml2
toolchains: toolchains-compilers toolchains-avr toolchains-libxml2

toolchains-compilers: $(BUILD)/ingot | $(call environments,$(COMPILER_ENVIRONMENTS))
	@tests/codegen/toolchains.sh $< $(ENVIRONMENTS) $(BUILD)/toolchains '$(ROWS)'

toolchains-avr: $(BUILD)/ingot
	@tests/codegen/avr/sweep.sh $< $(BUILD)/avr \
	    $$(grep -L '<!-- error' tests/cases/*/*.xml tests/codegen/avr/*.xml)

NEW_LIBXML2 = $(ENVIRONMENTS)/libxml2
toolchains-libxml2: $(BUILD)/tests/formats/xml $(BUILD)/ingot | $(call environments,libxml2)
	@$(CC) -isystem $(NEW_LIBXML2)/include/libxml2 $(LANGUAGE) $(WARNINGS) -Werror $(INCLUDES) \
	    compiler/formats/xml/document.c $(call objects,tests/formats/test_xml.c) \
	    $(BUILD)/libsupport.a $(BUILD)/libingot.a $(NEW_LIBXML2)/lib/libxml2.so \
	    -Wl,-rpath,$(NEW_LIBXML2)/lib $(filter-out -lxml2,$(LIBRARIES)) \
	    $(shell pkg-config --libs check) -o $<-new-libxml2
	@INGOT=$(abspath $(BUILD)/ingot) $<-new-libxml2
