# The two libraries, `make install`, `make uninstall` and `make dist`.

PREFIX ?= /usr/local
LIBDIR ?= lib
OBJCOPY ?= objcopy
VERSION := $(shell sed -n 's/^.define INGOT_VERSION "\(.*\)"/\1/p' compiler/driver/ingot.h)

# Structs grow between minor releases, which a program must be compiled again for.
SONAME = libingot.so.$(basename $(VERSION))

# What pkg-config adds so that a program finds the library under any prefix.
RUN_PATH ?= -Wl,-rpath,"$${libdir}"

STAGE = $(BUILD)/install
INSTALLED = \
	bin/ingot=$(BUILD)/ingot \
	include/ingot.h=compiler/driver/ingot.h \
	$(LIBDIR)/libingot.a=$(STAGE)/libingot.a \
	$(LIBDIR)/libingot.so.$(VERSION)=$(BUILD)/$(SONAME) \
	$(LIBDIR)/pkgconfig/ingot.pc=$(STAGE)/ingot.pc \
	$(LIBDIR)/cmake/ingot/ingot-config.cmake=$(STAGE)/ingot-config.cmake \
	$(LIBDIR)/cmake/ingot/ingot-config-version.cmake=$(STAGE)/ingot-config-version.cmake \
	share/ingot/ingot.xsd=$(call files,compiler/formats,*.xsd) \
	share/man/man1/ingot.1=$(STAGE)/ingot.1 \
	share/bash-completion/completions/ingot=$(STAGE)/ingot.bash
INSTALLED_LINKS = $(LIBDIR)/$(SONAME) $(LIBDIR)/libingot.so

# One object whose only global names are those of ingot.h, so that none can meet a host program's.
$(BUILD)/libingot.o: $(BUILD)/libingot.a compiler/driver/ingot.h
	@grep -o '\<ingot_[a-z_]*(' compiler/driver/ingot.h | tr -d '(' > $(BUILD)/symbols
	@$(LD) -r --whole-archive $< -o $@
	@$(OBJCOPY) --keep-global-symbols=$(BUILD)/symbols $@

$(STAGE)/libingot.a: $(BUILD)/libingot.o
	@mkdir -p $(@D)
	@rm -f $@
	@$(AR) rcs $@ $<

LIBRARY_SOURCES := $(filter-out compiler/driver/tcc_globals.c,$(LIBRARY_SOURCES))
$(BUILD)/libtcc_shareable.a:
	@mkdir -p $(@D)
	@$(OBJCOPY) $(foreach name,stdout stderr environ,--redefine-sym $(name)=tcc_copy_of_$(name)) \
		"$$($(CC) -print-file-name=libtcc.a)" $@

$(BUILD)/$(SONAME): $(BUILD)/libingot.o $(call objects,compiler/driver/tcc_globals.c) $(BUILD)/libtcc_shareable.a
	@$(LINK) -shared -Wl,-soname,$(SONAME),--exclude-libs,ALL,-Bsymbolic-functions $^ \
		$(filter-out -ltcc,$(LIBRARIES)) -o $@

# These three hold PREFIX or LIBDIR, and so are always written.
.PHONY: always_staged
$(STAGE)/ingot.pc: always_staged
	@mkdir -p $(@D)
	@rm -f $@
	@printf '%s\n' 'prefix=$(PREFIX)' 'libdir=$${prefix}/$(LIBDIR)' '' 'Name: ingot' \
		'Version: $(VERSION)' 'Description: Compiles neural networks to standalone C' \
		'Cflags: -I"$${prefix}/include"' \
		'Libs: -L"$${libdir}" $(RUN_PATH) -lingot -lpthread -lm $(filter -fsanitize=%,$(CFLAGS))' \
		'Libs.private: $(LIBRARIES)' > $@

$(STAGE)/%.cmake: compiler/driver/%.cmake always_staged
	@mkdir -p $(@D)
	@rm -f $@
	@sed 's,@VERSION@,$(VERSION),; s,@SONAME@,$(SONAME),; s,@UP_FROM_LIBDIR@,$(shell \
		echo $(LIBDIR) | sed 's,[^/][^/]*,..,g'),' $< > $@

$(STAGE)/ingot.1: compiler/driver/man_page.lua $(BUILD)/ingot
	@mkdir -p $(@D)
	@$(LUA) $^ > $@

$(STAGE)/ingot.bash: $(BUILD)/ingot
	@mkdir -p $(@D)
	@$< completion > $@

.PHONY: install uninstall dist
install: $(foreach pair,$(INSTALLED),$(lastword $(subst =, ,$(pair))))
	@for pair in $(INSTALLED); do \
		case $$pair in bin/*) mode=755 ;; *) mode=644 ;; esac; \
		install -D -m $$mode "$${pair#*=}" "$(DESTDIR)$(PREFIX)/$${pair%%=*}" || exit; \
	done
	@for link in $(INSTALLED_LINKS); do ln -sf libingot.so.$(VERSION) "$(DESTDIR)$(PREFIX)/$$link" || exit; done
	@if [ -z "$(DESTDIR)" ] && [ -w /etc/ld.so.cache ]; then ldconfig; fi
	@echo "installed ingot $(VERSION) in $(DESTDIR)$(PREFIX)"

uninstall:
	@for pair in $(INSTALLED) $(INSTALLED_LINKS); do rm -f "$(DESTDIR)$(PREFIX)/$${pair%%=*}"; done

DISTRIBUTED = Makefile $(wildcard README.md pyproject.toml .ci .clang-* .gitignore .luacheckrc .*.toml .*.ini) \
	codegen compiler docs examples passes rules runtime tests tools

dist:
	@mkdir -p $(BUILD)
	@tar --create --gzip --file $(BUILD)/ingot-$(VERSION).tar.gz --sort=name --owner=0 --group=0 \
		--exclude=__pycache__ --exclude-ignore=.gitignore \
		--transform 's,^,ingot-$(VERSION)/,S' $(DISTRIBUTED)
	@echo "wrote $(BUILD)/ingot-$(VERSION).tar.gz"
