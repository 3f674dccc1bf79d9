#!/bin/sh
# Runs the suites, and then the programs end to end. Usage: run.sh BUILD [FILTER]
set -eu
build=$1
filter=${2:-*}
log=$build/tests.log
status=0
"$build/trbl-tests" --filter "$filter" >"$log" 2>&1 || status=$?
cat "$log"
[ "$status" = 0 ] || exit "$status"
# Criterion passes when a filter matches nothing.
grep -q 'Passing: [1-9]' "$log" || { echo "No test matches '$filter'." >&2; exit 1; }
[ "$filter" != '*' ] || sh tests/end_to_end/commands.sh "$build"
