#!/bin/sh
# Finds the system packages that a job lacks. Usage: packages.sh check|install NEED...
# "check" only names them. "install" installs them, after asking if there is a terminal to ask on.
set -eu
action=$1
shift

# A need, how to look for it, and its package under apt, dnf, pacman and Homebrew.
table='
make         program make             make              make         -
cc           program gcc              gcc               gcc          -
pkg-config   program pkg-config       pkgconf           pkgconf      pkg-config
sdl2         library libsdl2-dev      SDL2-devel        sdl2         sdl2
inih         library libinih-dev      inih-devel        libinih      inih
libpng       library libpng-dev       libpng-devel      libpng       libpng
jansson      library libjansson-dev   jansson-devel     jansson      jansson
zlib         library zlib1g-dev       zlib-devel        zlib         zlib
minizip      library libminizip-dev   minizip-compat-devel minizip   minizip
libxmp       library libxmp-dev       libxmp-devel      libxmp       libxmp
criterion    library libcriterion-dev criterion-devel   criterion    criterion
stdio.h      header  libc6-dev        glibc-devel       glibc        -
sanitizers   linker  gcc              libasan,libubsan  gcc          -
clang-22     program clang-22         clang             clang        llvm
libfuzzer    fuzzer  libclang-rt-22-dev compiler-rt       compiler-rt  llvm
clang-format-22 program clang-format-22 clang-tools-extra clang        clang-format
clang-tidy-22 program clang-tidy-22   clang-tools-extra clang        llvm
Xvfb         program xvfb             xorg-x11-server-Xvfb xorg-server-xvfb -
xdotool      program xdotool          xdotool           xdotool      xdotool
chromium     program chromium         chromium          chromium     -
npm          program npm              npm               npm          node
zip          program zip              zip               zip          zip
x86_64-w64-mingw32-gcc-posix program gcc-mingw-w64-x86-64-posix - - -
aarch64-linux-gnu-gcc program gcc-aarch64-linux-gnu,libc6-dev-arm64-cross - - -
qemu-aarch64 program qemu-user        qemu-user         qemu-user    -
dpkg-source  program dpkg-dev         -                 -            -
dpkg-shlibdeps program dpkg-dev       dpkg-dev          dpkg         dpkg'

has() { command -v "$1" >/dev/null 2>&1; }
links() { echo 'int main(void) { return 0; }' | "$@" -x c - -o /dev/null 2>/dev/null; }
compiler=${CC:-cc}

present() {
    case $2 in
    program) if [ "$1" = cc ]; then has "${compiler%% *}"; else has "$1"; fi ;;
    library) has pkg-config && pkg-config --exists "$1" ;;
    header) links $compiler -include "$1" ;;
    linker) links $compiler -fsanitize=address,undefined ;;
    fuzzer) links clang-22 -fsanitize=fuzzer-no-link,address ;;
    esac
}

if has apt-get; then column=3 install='apt-get install -y --no-install-recommends'
elif has dnf; then column=4 install='dnf install -y'
elif has pacman; then column=5 install='pacman -S --needed --noconfirm'
elif has brew; then column=6 install='brew install'
else column=1 install=
fi

# No package is named for this, as the way to a newer compiler differs from system to system.
if has "${compiler%% *}" && ! printf '#if __GNUC__ < 16 && __clang_major__ < 22\n#error\n#endif\n' |
    $compiler -E -x c - >/dev/null 2>&1; then
    echo "TRBL is written in C23, and needs GCC 16 or Clang 22. '$compiler' is older; name a newer one with CC=." >&2
    exit 1
fi

missing= unpackaged=
for need; do
    row=$(echo "$table" | grep "^$need " | tr -s ' ')
    [ -n "$row" ] || { echo "$0 has no row for '$need'." >&2; exit 2; }
    present "$need" "$(echo "$row" | cut -d' ' -f2)" && continue
    package=$(echo "$row" | cut -d' ' -f$column | tr , ' ')
    if [ "$package" = - ]; then unpackaged="$unpackaged $need"; else missing="$missing $package"; fi
done
if [ -n "$unpackaged" ]; then
    echo "Missing, and not to be had from the package manager:$unpackaged" >&2
    echo "On macOS, 'xcode-select --install' brings the compiler and make." >&2
    exit 1
fi
[ -n "$missing" ] || exit 0

echo "Missing system packages:$missing" >&2
if [ -z "$install" ]; then
    echo "Install them, with their headers, with your package manager." >&2
    exit 1
fi
sudo=
if [ "$(id -u)" != 0 ] && [ $column != 6 ]; then sudo='sudo '; fi
if [ "$action" = check ]; then
    echo "'make run' and 'make test' install what they need. Or run: $sudo$install$missing" >&2
    exit 1
fi
if [ -t 0 ]; then
    printf 'Run "%s"? [Y/n] ' "$sudo$install$missing" >&2
    read -r answer
    case $answer in [nN]*) exit 1 ;; esac
fi
if [ $column = 3 ]; then
    $sudo apt-get update -qq
    install="env DEBIAN_FRONTEND=noninteractive $install"
fi
$sudo $install $missing
