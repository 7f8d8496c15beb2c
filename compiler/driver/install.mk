# `make install`, `make uninstall` and `make dist`.

PREFIX ?= /usr/local
OBJCOPY ?= objcopy
VERSION := $(shell sed -n 's/^.define INGOT_VERSION "\(.*\)"/\1/p' compiler/driver/ingot.h)

STAGE = $(BUILD)/install
INSTALLED = \
	bin/ingot=$(BUILD)/ingot \
	include/ingot.h=compiler/driver/ingot.h \
	lib/libingot.a=$(STAGE)/libingot.a \
	lib/pkgconfig/ingot.pc=$(STAGE)/ingot.pc \
	share/ingot/ingot.xsd=$(call files,compiler/formats,*.xsd) \
	share/man/man1/ingot.1=$(STAGE)/ingot.1 \
	share/bash-completion/completions/ingot=$(STAGE)/ingot.bash

# One object whose only global names are those of ingot.h, so that none can meet a host program's.
$(STAGE)/libingot.a: $(BUILD)/libingot.a compiler/driver/ingot.h
	@mkdir -p $(@D)
	@grep -o '\<ingot_[a-z_]*(' compiler/driver/ingot.h | tr -d '(' > $(STAGE)/symbols
	@$(LD) -r --whole-archive $< -o $(STAGE)/ingot.o
	@$(OBJCOPY) --keep-global-symbols=$(STAGE)/symbols $(STAGE)/ingot.o
	@rm -f $@
	@$(AR) rcs $@ $(STAGE)/ingot.o

# Phony, because it holds PREFIX. The library is static only, so its own libraries are not private.
.PHONY: $(STAGE)/ingot.pc
$(STAGE)/ingot.pc:
	@mkdir -p $(@D)
	@rm -f $@
	@printf '%s\n' 'prefix=$(PREFIX)' '' 'Name: ingot' 'Version: $(VERSION)' \
		'Description: Compiles neural networks to standalone C' \
		'Cflags: -I"$${prefix}/include"' \
		'Libs: -L"$${prefix}/lib" -lingot $(LIBRARIES) $(filter -fsanitize=%,$(CFLAGS))' > $@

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
	@echo "installed ingot $(VERSION) in $(DESTDIR)$(PREFIX)"

uninstall:
	@for pair in $(INSTALLED); do rm -f "$(DESTDIR)$(PREFIX)/$${pair%%=*}"; done

DISTRIBUTED = Makefile $(wildcard README.md .ci .clang-* .gitignore .luacheckrc .*.toml .*.ini) \
	codegen compiler docs examples passes rules runtime tests tools

dist:
	@mkdir -p $(BUILD)
	@tar --create --gzip --file $(BUILD)/ingot-$(VERSION).tar.gz --sort=name --owner=0 --group=0 \
		--exclude=__pycache__ --exclude-ignore=.gitignore \
		--transform 's,^,ingot-$(VERSION)/,S' $(DISTRIBUTED)
	@echo "wrote $(BUILD)/ingot-$(VERSION).tar.gz"
