#!/bin/sh
# Packs what `make deb` has staged. Usage: deb.sh BUILD
set -eu
version=$("$1/trbl" --version | sed 's/.* //')
cd "$1/deb"
root=debian/trbl
strip $root/usr/bin/*
gzip -9n $root/usr/share/man/man6/*
printf 'Source: trbl\n\nPackage: trbl\nArchitecture: any\n' >debian/control
mkdir $root/DEBIAN
cat >$root/DEBIAN/control <<CONTROL
Package: trbl
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: The TRBL project <trbl@localhost>
Installed-Size: $(du -sk $root | cut -f1)
Depends: $(dpkg-shlibdeps -O $root/usr/bin/* | sed 's/^shlibs:Depends=//')
Section: games
Priority: optional
Description: first-person maze game, with its level editor and tile tools
 Sneak through the twelve levels of The Night Post, walk any maze file, or
 design levels in an editor that proves they can be won.
CONTROL
chmod -R go-w $root
dpkg-deb --root-owner-group --build $root ..
