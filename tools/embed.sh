#!/bin/sh
# Prints C for a table of Embedded files. Usage: embed.sh TABLE FILE...
set -eu
table=$1
shift
echo '#include "base/embedded.h"'
number=0
for file; do
    echo "static const unsigned char FILE_$number[] = {"
    echo "#embed \"$file\" suffix(,)"
    echo '0};'
    number=$((number + 1))
done
echo "const Embedded $table[] = {"
number=0
for file; do
    echo "{\"${file##*/}\", {(const char *)FILE_$number, sizeof FILE_$number - 1}},"
    number=$((number + 1))
done
echo '{}};'
