#!/bin/sh
# Prints C for a table of Embedded files. Usage: embed.sh TABLE FILE...
set -eu
table=$1
shift
echo '#include "base/embedded.h"'
number=0
for file; do
    echo "static const unsigned char FILE_$number[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g; s/ //g'
    echo '0};'
    number=$((number + 1))
done
echo "const Embedded $table[] = {"
number=0
for file; do
    echo "{\"${file##*/}\", {(const char *)FILE_$number, sizeof FILE_$number - 1}},"
    number=$((number + 1))
done
echo '{0}};'
