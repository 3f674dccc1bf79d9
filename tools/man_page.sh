#!/bin/sh
# Prints a program's manual page, made from its own help. Usage: man_page.sh PROGRAM
set -eu
name=${1##*/}
printf '.TH %s 6 "" "%s"\n.SH NAME\n' "$(echo "$name" | tr a-z A-Z)" "$("$1" --version)"
"$1" --help | sed -e 's/\\/\\e/g; s/-/\\-/g' -e '1s/: / \\- /' -e '1a\
.SH DESCRIPTION\
.nf' -e '2d'
printf '.fi\n.SH SEE ALSO\nThe manual in share/doc/trbl, and the levels in share/trbl/examples.\n'
