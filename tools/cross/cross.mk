# The page, the Windows programs and a game with no window for testing NEON, with their libraries built from
# source. The Makefile calls this, with SYSTEM as web, windows or arm, once it has made the packs and fetched the sources.
OUT := $(BUILD)/$(SYSTEM)
FROM := $(BUILD)/sources
SDL := $(FROM)/libsdl2/src

SDL_PARTS := . atomic audio audio/dummy cpuinfo dynapi events file haptic haptic/dummy hidapi joystick joystick/virtual libm locale misc power \
    render render/software sensor sensor/dummy stdlib thread timer video video/dummy video/yuv2rgb
LIBRARY_SOURCES = $(wildcard $(SDL_PARTS:%=$(SDL)/%/*.c) $(FROM)/jansson/src/*.c $(FROM)/libxmp/src/*.c $(FROM)/libxmp/src/loaders/*.c) \
    $(filter-out %/pngtest.c,$(wildcard $(FROM)/libpng1.6/png*.c)) $(FROM)/libinih/ini.c $(addprefix $(FROM)/minizip/,ioapi.c unzip.c zip.c) \
    $(addprefix $(FROM)/zlib/,adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
FLAGS := $(addprefix -isystem $(FROM)/,libsdl2/include libpng1.6 zlib jansson/src libinih minizip libxmp/include) -DLIBXMP_STATIC -DBUILDING_STATIC
LIBRARY_FLAGS := -w -DHAVE_STDINT_H -DHAVE_UNISTD_H -DLIBXMP_NO_DEPACKERS -DLIBXMP_NO_PROWIZARD -DUSE_FILE32API -DNOCRYPT -DNOUNCRYPT \
    -DSDL_HIDAPI_DISABLED -I$(FROM)/libxmp/src
OWN_FLAGS := -std=c23 -D_XOPEN_SOURCE=700 -ffp-contract=off -fno-math-errno -fno-trapping-math -iquote src -iquote tools --embed-dir=. -Wall

ifeq ($(SYSTEM),web)
CC := emcc
OWN_CC := emcc
AR := emar
OTHERS := %_windows.c %_desktop.c
SDL_PARTS += audio/emscripten audio/disk filesystem/emscripten joystick/emscripten loadso/dlopen locale/emscripten misc/emscripten power/emscripten \
    thread/generic timer/unix video/emscripten render/opengles2
LIBRARY_FLAGS += -Os
OWN_FLAGS += -O2 -msimd128
else ifeq ($(SYSTEM),arm)
CC := aarch64-linux-gnu-gcc
# Debian's cross compilers are too old for C23, so they only build the libraries and link.
OWN_CC := $(CLANG) --target=aarch64-linux-gnu
AR := aarch64-linux-gnu-ar
OTHERS := %_windows.c %_web.c
SDL_PARTS += filesystem/dummy joystick/dummy loadso/dummy locale/dummy misc/dummy thread/generic timer/dummy
LIBRARY_FLAGS += -DPNG_ARM_NEON_OPT=0 -DSDL_POWER_DISABLED -U__linux__ -U__linux -Ulinux
OWN_FLAGS += -O2
else
CC := x86_64-w64-mingw32-gcc-posix
OWN_CC := $(CLANG) --target=x86_64-w64-mingw32
AR := x86_64-w64-mingw32-ar
OTHERS := %_posix.c %_web.c
SDL_PARTS += $(addsuffix /windows,core filesystem haptic joystick loadso locale misc power sensor thread timer video) audio/directsound audio/disk \
    audio/wasapi audio/winmm joystick/hidapi render/direct3d render/direct3d11 render/direct3d12 render/opengl render/opengles2
LIBRARY_SOURCES += $(SDL)/thread/generic/SDL_syscond.c
LIBRARY_FLAGS := $(filter-out -DSDL_HIDAPI_DISABLED,$(LIBRARY_FLAGS)) -O2 -I$(SDL)/video/khronos
# Clang has a __cpuidex of its own, which MinGW's headers would define again.
OWN_FLAGS += -D__INTRINSIC_DEFINED___cpuidex -O2 -Wno-format -DSDL_MAIN_HANDLED -D__USE_MINGW_ANSI_STDIO -D_USE_MATH_DEFINES
endif

own = $(patsubst %.c,$(OUT)/obj/%.o,$(filter-out $(OTHERS),$(wildcard $(1))))
ENGINE := $(call own,src/*/*.c) $(patsubst %,$(OUT)/embedded/%.o,packs campaign released rooms music)
PLAN := $(filter-out %/main.o,$(call own,tools/plan/*.c tools/plan/*/*.c))

$(OUT)/libraries/%.o: $(FROM)/%.c
	@mkdir -p $(@D)
	@$(CC) $(FLAGS) $(LIBRARY_FLAGS) -c $< -o $@
$(OUT)/libraries.a: $(patsubst $(FROM)/%.c,$(OUT)/libraries/%.o,$(LIBRARY_SOURCES))
	@rm -f $@ && $(AR) qcs $@ $^
$(OUT)/obj/%.o: %.c
	@mkdir -p $(@D)
	@echo "CC $< for $(SYSTEM)"
	@$(OWN_CC) $(FLAGS) $(OWN_FLAGS) -MMD -MP -c $< -o $@
$(OUT)/embedded/%.o: $(BUILD)/embedded/%.c
	@mkdir -p $(@D)
	@$(OWN_CC) $(OWN_FLAGS) -c $< -o $@
-include $(wildcard $(OUT)/obj/*/*/*.d $(OUT)/obj/*/*/*/*.d)

# The objects are optimised already. Above -O1 the link runs Binaryen, and conda-forge's is too old for its Emscripten.
$(BUILD)/web/trbl.js: $(call own,tools/web/*.c) $(PLAN) $(ENGINE) $(OUT)/libraries.a web/library.js
	@echo "LINK $@"
	@$(CC) -O1 -g0 -msimd128 $(filter-out %.js,$^) -o $@ --js-library web/library.js -sSINGLE_FILE -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH \
	    -sSTACK_SIZE=4MB -sINITIAL_MEMORY=64MB -sEXPORTED_RUNTIME_METHODS=ccall,FS -sEXPORTED_FUNCTIONS=_main,_malloc \
	    '-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$$autoResumeAudioContext,$$dynCall'
$(BUILD)/web/index.html: $(BUILD)/web/trbl.js web/index.html web/page.js web/storage.js
	sh tools/cross/page.sh $(FROM)/NOTICES.txt $< >$@

$(BUILD)/arm/trbl: $(call own,src/main.c) $(ENGINE) $(OUT)/libraries.a
	@$(CC) -static -pthread $^ -lm -o $@

$(OUT)/manifest.o: tools/cross/utf8.manifest
	echo '1 24 "$<"' | x86_64-w64-mingw32-windres -O coff -o $@
$(OUT)/trbl/trbl.exe: $(call own,src/main.c)
$(OUT)/trbl/trbl-plan.exe: $(call own,tools/plan/main.c) $(PLAN)
$(OUT)/trbl/trbl-tiles.exe: $(call own,tools/tiles/*.c) $(OUT)/embedded/starter.o $(OUT)/embedded/cast.o
$(OUT)/trbl/%.exe: $(ENGINE) $(OUT)/manifest.o $(OUT)/libraries.a
	@mkdir -p $(@D)
	@echo "LINK $@"
	@$(CC) -s -static -pthread -Wl,--stack,8388608 $(filter %.o,$^) $(OUT)/libraries.a -o $@ \
	    $(addprefix -l,advapi32 cfgmgr32 dinput8 gdi32 imm32 ole32 oleaut32 setupapi shell32 user32 uuid version winmm)
$(BUILD)/trbl-windows.zip: $(patsubst %,$(OUT)/trbl/%.exe,trbl trbl-plan trbl-tiles)
	rm -rf $@ $(OUT)/trbl/docs $(OUT)/trbl/examples
	cp -R README.md docs maps/examples $(FROM)/NOTICES.txt $(OUT)/trbl
	cd $(OUT) && zip -qr ../$(@F) trbl

.SECONDARY:
.DELETE_ON_ERROR:
