# `make setup` installs the Debian packages. Goals given with it run afterwards in a make of their
# own, because until then pkg-config finds nothing.

BUILD_PACKAGES = build-essential pkg-config lua5.4 liblua5.4-dev libxml2-dev tcc libtcc-dev \
	libprotobuf-c-dev protobuf-c-compiler libjansson-dev libstb-dev libsimde-dev zlib1g-dev
BUILD_PACKAGES += $(if $(filter wheel test-python bench-python,$(MAKECMDGOALS)),python3-venv)
TEST_PACKAGES = check clang cmake git graphviz libxml2-utils libonnx-testdata qemu-user \
	qemu-system-arm gcc-arm-linux-gnueabihf libc6-dev-armhf-cross gcc-arm-none-eabi \
	libnewlib-arm-none-eabi qemu-system-misc gcc-riscv64-unknown-elf picolibc-riscv64-unknown-elf \
	gcc-avr avr-libc simavr
ifneq ($(shell uname -m),aarch64)
TEST_PACKAGES += gcc-aarch64-linux-gnu libc6-dev-arm64-cross
endif

LATER_GOALS := $(filter-out setup,$(MAKECMDGOALS))
ONLY_BUILDS := $(if $(LATER_GOALS),$(if $(filter-out all demo install deb wheel,$(LATER_GOALS)),,yes))
APT = $(if $(filter 0,$(shell id -u)),,sudo) env DEBIAN_FRONTEND=noninteractive apt-get -qq

.PHONY: setup after-setup $(LATER_GOALS)
setup:
	$(APT) update
	$(APT) install --no-install-recommends $(BUILD_PACKAGES) $(if $(ONLY_BUILDS),,$(TEST_PACKAGES)) $(MORE_PACKAGES)

$(LATER_GOALS): after-setup ; @:

after-setup: setup
	@$(MAKE) --no-print-directory $(LATER_GOALS)
