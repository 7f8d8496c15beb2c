# `make wheel` and `make deb`, and the tree of the Python package that both pip and the wheel take.

PYTHON_TREE = $(BUILD)/python
PYTHON_PACKAGE = $(PYTHON_TREE)/ingot
MAINTAINER ?= ingot <ingot@localhost>
STRIP ?= strip

.PHONY: python-tree wheel deb
python-tree: $(BUILD)/$(SONAME) $(call objects,$(COMMAND_SOURCES))
	@rm -rf $(PYTHON_TREE)
	@install -D -m 644 -t $(PYTHON_PACKAGE) $(wildcard compiler/python/ingot/*.py) compiler/python/ingot/py.typed
	@$(LUA) tools/packaging/declarations.lua compiler/driver/ingot.h $(SONAME) > $(PYTHON_PACKAGE)/_declarations.py
	@$(STRIP) --strip-unneeded $< -o $(PYTHON_PACKAGE)/$(SONAME)
	@$(LINK) -s $(filter %.o,$^) $< $(shell pkg-config --libs jansson) -lm -Wl,-rpath,'$$ORIGIN' -o $(PYTHON_PACKAGE)/ingot
	@tools/packaging/jit_files.sh $(PYTHON_PACKAGE)/ingot-jit
	@tools/packaging/notices.sh $(PYTHON_PACKAGE)/licenses \
		$(addprefix /usr/include/,libtcc.h stdio.h linux/errno.h simde/arm/neon.h)

WHEEL_TOOLS = $(BUILD)/wheel-tools
$(WHEEL_TOOLS)/ready: tools/packaging/requirements.txt
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet -r $<
	@touch $@

wheel: python-tree $(WHEEL_TOOLS)/ready
	@rm -f $(BUILD)/ingot-*.whl
	@$(WHEEL_TOOLS)/bin/python3 -B tools/packaging/backend.py $(PYTHON_TREE) $(BUILD)

deb: $(BUILD)/ingot $(BUILD)/$(SONAME)
	@rm -rf $(BUILD)/deb
	@$(MAKE) -s install DESTDIR=$(BUILD)/deb/debian/ingot PREFIX=/usr STAGE=$(BUILD)/deb/stage \
		LIBDIR=lib/$(shell dpkg-architecture -qDEB_HOST_MULTIARCH) RUN_PATH=
	@tools/packaging/deb.sh $(BUILD)/deb $(VERSION) '$(MAINTAINER)'
