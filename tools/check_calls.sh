#!/bin/sh
# Calls between files go one way: no file may come round to calling itself. Usage: check_calls.sh OBJECT...
set -eu
nm -A -g "$@" | awk '
    { file = $1; sub(/:.*/, "", file) }
    $(NF - 1) == "U" { uses[file " " $NF] }
    $(NF - 1) == "T" { home[$NF] = file }
    END { for (use in uses) { split(use, part); if (part[2] in home) print part[1], home[part[2]] } }' |
    tsort >/dev/null
