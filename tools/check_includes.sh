#!/bin/sh
# A folder includes only itself and the folders before it, and only platform includes SDL.
set -eu
allowed=
status=0
for folder in base tiles level world formats sim solve generate assets render ui platform game cli; do
    allowed="$allowed${allowed:+|}$folder"
    if grep -n '^#include "' src/$folder/*.[ch] | grep -Ev "\"($allowed)/"; then status=1; fi
done
if grep -rn '^#include <SDL' src tools | grep -v '^src/platform/'; then status=1; fi
[ $status = 0 ] || echo 'These includes break the order of docs/architecture.md.' >&2
exit $status
