#!/bin/sh
# Fetches the libraries' sources from Debian, which has no builds of them for the browser or Windows.
# It leaves the system's apt set-up alone. Usage: sources.sh FOLDER
set -eu
mkdir -p "$1/apt/sources" "$1/apt/lists/partial" "$1/apt/cache"
cd "$1"
for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.list /etc/apt/sources.list.d/*.sources; do
    [ ! -f "$file" ] || sed 's/^Types:.*/Types: deb-src/; s/^deb /deb-src /' "$file" >"apt/sources/${file##*/}"
done
apt() {
    apt-get -qq -o "Dir::Etc::SourceParts=$PWD/apt/sources" -o Dir::Etc::SourceList=/dev/null \
        -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}
apt update
: >NOTICES.txt
for package in libsdl2 libpng1.6 zlib jansson libinih minizip libxmp; do
    apt source --download-only "$package" >/dev/null
    rm -rf "$package"
    dpkg-source -x "$package"_*.dsc "$package" >/dev/null 2>&1
done
for notice in libsdl2/LICENSE.txt libpng1.6/LICENSE zlib/README jansson/LICENSE libinih/LICENSE.txt \
    minizip/MiniZip64_info.txt libxmp/README libxmp/docs/COPYING.LIB; do
    printf '\n==== %s ====\n\n' "${notice%/*}" >>NOTICES.txt
    cat "$notice" >>NOTICES.txt
done

# What their configure scripts would write.
cp libpng1.6/scripts/pnglibconf.h.prebuilt libpng1.6/pnglibconf.h
sed 's/@json_inline@/inline/; s/@json_have_localeconv@/0/; s/@json_have_[a-z_]*@/1/' jansson/src/jansson_config.h.in \
    >jansson/src/jansson_config.h
: >jansson/src/jansson_private_config.h
sed -i '/define HAVE_WINDOWS_GAMING_INPUT_H/d' libsdl2/include/SDL_config_windows.h
touch fetched
