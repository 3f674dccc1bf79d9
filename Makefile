# make run, make test; README.md lists the other targets.
BUILD ?= build
PREFIX ?= /usr/local
BIN ?= bin
CFLAGS ?= -O2 -g
CLANG_VERSION := 22
CLANG := clang-$(CLANG_VERSION)
FORMAT := clang-format-$(CLANG_VERSION)
TIDY := clang-tidy-$(CLANG_VERSION)
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

LIBRARIES := sdl2 inih libpng jansson zlib minizip libxmp
NEEDS := cc stdio.h pkg-config $(LIBRARIES)
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wundef -Wvla \
    -Wcast-qual -Wwrite-strings -Wfloat-conversion -Wredundant-decls
SANITIZE := -O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
flags_of = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(1) 2>/dev/null))
libs_of = $(shell pkg-config --libs $(1) 2>/dev/null) -lm -pthread
# Fused multiply-add would make results depend on the compiler.
LANGUAGE := -std=c23 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -ffp-contract=off -fno-math-errno -fno-trapping-math -pthread \
    -iquote src -iquote tools -iquote tests $(call flags_of,$(LIBRARIES))
SUBMAKE := --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
# A file for another system ends in its name.
native = $(filter-out %_windows.c %_web.c,$(wildcard $(1)))
TILES_SOURCES := $(call native,src/base/*.c src/tiles/*.c src/level/*.c tools/tiles/*.c) src/cli/command.c src/cli/output.c
ENGINE_SOURCES := $(call native,src/*/*.c)
PLAN_SOURCES := $(filter-out %/main.c,$(wildcard tools/plan/*.c tools/plan/*/*.c))
TEST_SOURCES := $(filter-out tests/fuzz/%,$(wildcard tests/*.c tests/*/*.c))
PRODUCT_SOURCES := $(call native,src/*.c src/*/*.c tools/*/*.c tools/*/*/*.c)
ALL_C := $(PRODUCT_SOURCES) $(wildcard tests/*.c tests/*/*.c)
FOREIGN_C := $(wildcard src/*/*_windows.c src/*/*_web.c tools/web/*.c)
ALL_HEADERS := $(wildcard src/*/*.h tools/*/*.h tools/*/*/*.h tests/*.h)
RECIPES := $(sort $(wildcard data/themes/*/*.ini data/packs/*/*.ini))
PACKS := $(patsubst data/%.ini,$(BUILD)/packs/%.pack,$(RECIPES))
CAMPAIGN := $(sort $(wildcard maps/*.trbl))
ENGINE := $(call objects,$(ENGINE_SOURCES)) $(BUILD)/embedded/packs.o $(BUILD)/embedded/campaign.o \
    $(BUILD)/embedded/released.o $(BUILD)/embedded/rooms.o $(BUILD)/embedded/music.o
PROGRAMS := $(BUILD)/trbl $(BUILD)/trbl-plan $(BUILD)/trbl-tiles

.PHONY: all programs run test unit-tests window-test hash-test lint warnings format coverage fuzz bench scripts frames \
    web web-test windows arm-test install uninstall deb clean
.DELETE_ON_ERROR:
.SECONDEXPANSION:

all:
	@CC='$(CC)' sh tools/packages.sh check $(NEEDS)
	@$(MAKE) $(SUBMAKE) programs

programs: $(PROGRAMS)
	@:

run:
	@CC='$(CC)' sh tools/packages.sh install $(NEEDS)
	@$(MAKE) $(SUBMAKE) programs
	$(BUILD)/trbl

# Building

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(CC) $(LANGUAGE) $(if $(filter tests/%,$<),$(call flags_of,criterion),$(WARNINGS)) $(CPPFLAGS) $(CFLAGS) \
	    -MMD -MP -c $< -o $@

# Unless CFLAGS is given on the command line.
$(BUILD)/obj/src/render/%.o: CFLAGS += -O3

$(BUILD)/packs/%.pack: data/%.ini $$(wildcard $$(dir data/$$*)*.png) $(BUILD)/trbl-tiles
	@mkdir -p $(@D)
	@echo "PACK $<"
	@$(BUILD)/trbl-tiles build $< -o $@

$(BUILD)/embedded/starter.o: $(wildcard data/starter/*)
$(BUILD)/embedded/packs.o: $(PACKS)
$(BUILD)/embedded/campaign.o: $(CAMPAIGN) maps/campaign.ini maps/.
$(BUILD)/embedded/music.o: $(wildcard data/music/*.xm)
$(BUILD)/embedded/cast.o: $(wildcard data/starter-cast/*)
$(BUILD)/embedded/released.o: $(sort $(wildcard data/released/*.trbl))
$(BUILD)/embedded/rooms.o: data/room-types.ini
$(BUILD)/embedded/%.o: tools/embed.sh
	@mkdir -p $(@D)
	@sh $< "$$(echo $* | tr a-z A-Z)_FILES" $(filter-out $< %/.,$^) > $(@:.o=.c)
	@$(CC) $(LANGUAGE) --embed-dir=. -c $(@:.o=.c) -o $@

link = @echo "LINK $@"; $(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@ $(call libs_of,$(1))

$(BUILD)/trbl-tiles: $(call objects,$(TILES_SOURCES)) $(BUILD)/embedded/starter.o $(BUILD)/embedded/cast.o
	$(call link,inih libpng)
$(BUILD)/trbl: $(call objects,src/main.c) $(ENGINE)
	$(call link,$(LIBRARIES))
$(BUILD)/trbl-plan: $(call objects,tools/plan/main.c $(PLAN_SOURCES)) $(ENGINE)
	$(call link,$(LIBRARIES))
$(BUILD)/trbl-bench: $(call objects,$(wildcard tools/bench/*.c) $(PLAN_SOURCES)) $(ENGINE)
	$(call link,$(LIBRARIES))
$(BUILD)/trbl-tests: $(call objects,$(TEST_SOURCES) $(PLAN_SOURCES)) $(ENGINE)
	$(call link,$(LIBRARIES) criterion)
$(BUILD)/trbl-fuzz: $(call objects,$(wildcard tests/fuzz/*.c)) $(ENGINE)
	$(call link,$(LIBRARIES)) -fsanitize=fuzzer

-include $(patsubst %.c,$(BUILD)/obj/%.d,$(ALL_C))

# Checking

test:
	@CC='$(CC)' sh tools/packages.sh install $(NEEDS) criterion sanitizers
	@$(MAKE) $(SUBMAKE) BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)' unit-tests

# Without abort_on_error, Criterion prints a leak and passes.
unit-tests: $(PROGRAMS) $(BUILD)/trbl-tests
	env -u DISPLAY -u WAYLAND_DISPLAY ASAN_OPTIONS=abort_on_error=1 sh tests/run.sh $(BUILD) '$(FILTER)'

window-test:
	@CC='$(CC)' sh tools/packages.sh install $(NEEDS) Xvfb xdotool
	@$(MAKE) $(SUBMAKE) programs
	sh tests/end_to_end/window.sh $(BUILD)

hash-test:
	@CC='$(CC)' sh tools/packages.sh install $(NEEDS) $(CLANG)
	@for cc in gcc $(CLANG); do for level in O0 O2; do \
	    $(MAKE) $(SUBMAKE) -s BUILD=$(BUILD)/$$cc-$$level CC=$$cc CFLAGS=-$$level programs >/dev/null || exit; done; done
	sh tests/end_to_end/same_hash.sh $(addprefix $(BUILD)/,gcc-O0 gcc-O2 $(CLANG)-O0 $(CLANG)-O2)

lint:
	@CC='$(CC)' sh tools/packages.sh install $(NEEDS) criterion $(FORMAT) $(TIDY)
	@$(FORMAT) --dry-run --Werror $(ALL_C) $(FOREIGN_C) $(ALL_HEADERS)
	sh tools/check_includes.sh
	@$(MAKE) $(SUBMAKE) -s BUILD=$(BUILD)/strict CFLAGS='-O2 -Werror' warnings >/dev/null
	@echo $(ALL_C) | xargs -n 1 -P $(JOBS) sh -c '$(TIDY) --quiet "$$@" -- $(LANGUAGE) -fno-caret-diagnostics' tidy

warnings: $(call objects,$(PRODUCT_SOURCES))
	sh tools/check_calls.sh $^

format:
	@$(FORMAT) -i $(ALL_C) $(FOREIGN_C) $(ALL_HEADERS)

coverage:
	@CC='$(CC)' sh tools/packages.sh install $(NEEDS) criterion
	@mkdir -p $(BUILD)/coverage && find $(BUILD)/coverage -name '*.gcda' -delete
	@$(MAKE) $(SUBMAKE) BUILD=$(BUILD)/coverage CC=gcc CFLAGS='-O0 --coverage' unit-tests
	@sh tools/coverage.sh $(BUILD)/coverage

FUZZ_SECONDS ?= 300
fuzz:
	@CC='$(CC)' sh tools/packages.sh install $(NEEDS) $(CLANG) libfuzzer
	@$(MAKE) $(SUBMAKE) BUILD=$(BUILD)/fuzz CC=$(CLANG) CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' \
	    $(BUILD)/fuzz/trbl-fuzz programs
	sh tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_SECONDS) $(JOBS) $(READERS)

bench: all
	@$(MAKE) $(SUBMAKE) $(BUILD)/trbl-bench
	$(BUILD)/trbl-bench $(BUILD) $(FILTER)

scripts: all
	sh tools/scripts.sh $(BUILD)/trbl-plan $(CAMPAIGN)

frames:
	TRBL_PIN_FRAMES=1 $(MAKE) test FILTER='frames/*'

# The browser and Windows

$(BUILD)/sources/fetched: tools/cross/sources.sh
	@sh tools/packages.sh install dpkg-source
	sh $< $(@D)

# Emscripten 4 or later, from the PATH or else from conda-forge. Debian's is too old for C23.
has_emcc = $(shell emcc --version 2>/dev/null | grep -E '^emcc .* ([4-9]|[1-9][0-9])\.[0-9]+\.')
$(BUILD)/emscripten/bin/emcc:
	@command -v micromamba >/dev/null || { echo 'The page needs Emscripten 4, or micromamba to fetch it.' >&2; exit 1; }
	micromamba create --quiet --yes --prefix '$(abspath $(BUILD))/emscripten' --channel conda-forge emscripten=4.0.9

web:
	@CC='$(CC)' sh tools/packages.sh install $(NEEDS)
	@$(MAKE) $(SUBMAKE) programs $(BUILD)/sources/fetched $(if $(has_emcc),,$(BUILD)/emscripten/bin/emcc)
	@$(if $(has_emcc),,micromamba run --prefix '$(abspath $(BUILD))/emscripten') \
	    $(MAKE) $(SUBMAKE) -f tools/cross/cross.mk BUILD=$(BUILD) SYSTEM=web $(BUILD)/web/index.html

web-test: web
	@sh tools/packages.sh install chromium npm
	mkdir -p $(BUILD)/web-test && cp tests/web/package.json $(BUILD)/web-test
	npm install --engine-strict --no-package-lock --no-audit --no-fund --prefix $(BUILD)/web-test
	NODE_PATH=$(BUILD)/web-test/node_modules BUILD=$(BUILD) node --test tests/web/page.test.js

windows:
	@CC='$(CC)' sh tools/packages.sh install $(NEEDS) $(CLANG) x86_64-w64-mingw32-gcc-posix zip
	@$(MAKE) $(SUBMAKE) programs $(BUILD)/sources/fetched
	@$(MAKE) $(SUBMAKE) -f tools/cross/cross.mk BUILD=$(BUILD) CLANG=$(CLANG) SYSTEM=windows $(BUILD)/trbl-windows.zip

arm-test:
	@CC='$(CC)' sh tools/packages.sh install $(NEEDS) $(CLANG) aarch64-linux-gnu-gcc qemu-aarch64
	@$(MAKE) $(SUBMAKE) programs $(BUILD)/sources/fetched
	@$(MAKE) $(SUBMAKE) -f tools/cross/cross.mk BUILD=$(BUILD) CLANG=$(CLANG) SYSTEM=arm $(BUILD)/arm/trbl
	sh tests/end_to_end/same_on_arm.sh $(BUILD)

# Installing

INSTALLED := $(DESTDIR)$(PREFIX)
NAMES := $(notdir $(PROGRAMS))

install: all
	install -d $(addprefix '$(INSTALLED)'/,$(BIN) share/man/man6 share/applications share/icons/hicolor/64x64/apps \
	    share/trbl/examples share/doc/trbl/images)
	install -m 755 $(PROGRAMS) '$(INSTALLED)/$(BIN)'
	for name in $(NAMES); do \
	    sh tools/man_page.sh $(BUILD)/$$name > $(BUILD)/$$name.6 && \
	    install -m 644 $(BUILD)/$$name.6 '$(INSTALLED)/share/man/man6' || exit; done
	install -m 644 data/desktop/trbl.desktop '$(INSTALLED)/share/applications'
	install -m 644 data/desktop/trbl.png '$(INSTALLED)/share/icons/hicolor/64x64/apps'
	install -m 644 maps/examples/*.trbl '$(INSTALLED)/share/trbl/examples'
	cp -R maps/examples/mint '$(INSTALLED)/share/trbl/examples'
	install -m 644 CHANGELOG.md docs/*.md '$(INSTALLED)/share/doc/trbl'
	install -m 644 docs/images/* '$(INSTALLED)/share/doc/trbl/images'

uninstall:
	rm -f $(addprefix '$(INSTALLED)'/,$(NAMES:%=$(BIN)/%) $(NAMES:%=share/man/man6/%.6) \
	    share/applications/trbl.desktop share/icons/hicolor/64x64/apps/trbl.png \
	    $(patsubst maps/%,share/trbl/%,$(wildcard maps/examples/*.trbl)) share/doc/trbl/CHANGELOG.md \
	    $(patsubst docs/%,share/doc/trbl/%,$(wildcard docs/*.md docs/images/*)))
	rm -rf '$(INSTALLED)/share/trbl/examples/mint'
	-rmdir $(addprefix '$(INSTALLED)'/share/,trbl/examples trbl doc/trbl/images doc/trbl)

deb:
	@CC='$(CC)' sh tools/packages.sh install $(NEEDS) dpkg-shlibdeps
	rm -rf $(BUILD)/deb
	@$(MAKE) --no-print-directory install DESTDIR=$(BUILD)/deb/debian/trbl PREFIX=/usr BIN=games \
	    BUILD=$(BUILD)/hardened CPPFLAGS=-D_FORTIFY_SOURCE=2 CFLAGS='-O2 -fstack-protector-strong' \
	    LDFLAGS=-Wl,-z,relro,-z,now
	sh tools/deb.sh $(BUILD)

clean:
	rm -rf $(BUILD)
