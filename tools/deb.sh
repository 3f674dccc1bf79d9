#!/bin/sh
# Packs what `make deb` has staged. Usage: deb.sh BUILD
set -eu
cd "$1/deb"
root=debian/trbl
version=$($root/usr/games/trbl --version | sed 's/.* //')
maintainer="${DEBFULLNAME:-The TRBL project} <${DEBEMAIL:-trbl@example.org}>"
strip --remove-section=.comment --remove-section=.note $root/usr/games/*
gzip -9n >$root/usr/share/doc/trbl/changelog.gz <<CHANGES
trbl ($version) unstable; urgency=medium

  * CHANGELOG.md, in this folder, lists the changes.

 -- $maintainer  $(date -R)
CHANGES
mkdir -p $root/usr/share/lintian/overrides
printf '%s\n' '# These are the names of pictures, and compressed tiles.' 'trbl: spelling-error-in-binary' \
    >$root/usr/share/lintian/overrides/trbl
gzip -9n $root/usr/share/man/man6/*
printf 'Source: trbl\n\nPackage: trbl\nArchitecture: any\n' >debian/control
mkdir $root/DEBIAN
cat >$root/DEBIAN/control <<CONTROL
Package: trbl
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk $root | cut -f1)
Depends: $(dpkg-shlibdeps -O $root/usr/games/* | sed 's/^shlibs:Depends=//')
Section: games
Priority: optional
Description: first-person maze game, with its level editor and tile tools
 Sneak through the twelve levels of The Night Post, walk any maze file, or
 design levels in an editor that proves they can be won.
CONTROL
(cd $root && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
chmod -R go-w $root
dpkg-deb --root-owner-group --build $root ..
