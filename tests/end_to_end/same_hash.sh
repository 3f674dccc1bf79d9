#!/bin/sh
# Each build must end the same scripts in the same states, and generate the same level. Usage: same_hash.sh BUILD...
set -eu
trace() {
    for level in maps/*.trbl; do
        "$1/trbl" replay "$level" "${level%.trbl}.script" --json
        printf '90 forward turn-left run\n1 throw\n400 forward right mouse:70\n900 back turn-right\n' |
            "$1/trbl" replay "$level" - --json
    done
    "$1/trbl-plan" generate --rooms 12 --difficulty 5
}
trace "$1" >"$1/trace"
for build; do
    trace "$build" | cmp - "$1/trace"
done
echo "The same $(grep -c '"hash"' "$1/trace") hashes in $# builds."
