#!/bin/sh
# Writes each level's winning script, and sets its par to 1.5 times that run, rounded up to 5 seconds.
# Usage: scripts.sh TRBL-PLAN LEVEL...
set -eu
plan=$1
shift
for level; do
    script=${level%.trbl}.script
    "$plan" solve "$level" -o "$script" >/dev/null
    ticks=$(sed -n 's/^; Wins in \([0-9]*\) ticks, unseen\.$/\1/p' "$script")
    [ -n "$ticks" ] || { echo "$level has no unseen run." >&2; exit 1; }
    par=$(((ticks * 3 / 2 + 299) / 300 * 5))
    sed "s/^par = [0-9]*/par = $par/" "$level" >"$level.new" && mv "$level.new" "$level"
    echo "$level: $((ticks / 60)) s, par $par s"
done
