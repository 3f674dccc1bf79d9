#!/bin/sh
# Prints the share of lines that the tests ran, and fails if a core folder is under 90%. Usage: coverage.sh BUILD
set -eu
status=0
for folder in base tiles level world formats sim solve generate assets render ui game cli; do
    percent=$(gcov -n "$1"/obj/src/$folder/*.gcda | awk -F'[:% ]+' -v own="'src/$folder/" '
        /^File/ { counts = index($2, own) == 1 && $2 ~ /\.c.$/ }
        /^Lines/ && counts { run += $3 * $5; all += $5; counts = 0 }
        END { printf "%d", run / all }')
    printf '%-9s %3d%%\n' $folder "$percent"
    case $folder in tiles | level | world | formats | sim | solve) [ "$percent" -ge 90 ] || status=1 ;; esac
done
exit $status
