#!/bin/sh
# Prints the page with everything in it. Usage: page.sh NOTICES PROGRAM.js
set -eu
while IFS= read -r line; do
    case $line in
    @NOTICES) sed 's/&/\&amp;/g; s/</\&lt;/g' "$1" ;;
    @SCRIPTS) cat web/storage.js web/page.js "$2" ;;
    *) printf '%s\n' "$line" ;;
    esac
done <web/index.html
