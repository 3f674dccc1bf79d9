#!/bin/sh
# Fuzzes each reader from a few seeds. Usage: run.sh BUILD SECONDS JOBS [READER...]
# Findings and logs are left in BUILD/corpus.
set -eu
build=$1 seconds=$2 jobs=$3
shift 3
[ $# -gt 0 ] || set -- level rows matrix drawn binary numeric moving-ai pyamaze cub ascii png pixels scenario \
    script save settings theme pack stream campaign link
samples=tests/formats/1

seed() {
    case $1 in
    level) cp $samples/level.trbl maps/examples/*.trbl "$2" ;;
    rows) printf 'Title\n110,11\n"1100";1001 ; note\n' >"$2/seed" ;;
    matrix | ascii | png)
        "$build/trbl-plan" generate --size 4x3 | "$build/trbl-plan" convert - --to "$1" -o "$2/seed" 2>/dev/null
        printf '3 5\n1,1,0,1,1\n1,2,0,3,1\n1,1,1,1,1\n' >"$2/numbers"
        printf 'maze = [[1, 0, 1],\n[1, 0, 1], [1, 0, 1]]' >"$2/lists" ;;
    drawn) printf 'o---o---o\n| S     |\no   o---o\n|     G |\no---o---o\n' >"$2/seed"
        printf ' _ _\n|  _|\n|_ _|\n' >"$2/underscores"
        printf '┌─┬─┐\n│ ╵ │\n└───┘\n' >"$2/boxes" ;;
    pixels) printf 'fee%s' 0100001111100001100100111010000010 >"$2/seed" ;;
    pyamaze) printf 'cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0\n' >"$2/seed" ;;
    cub) printf 'NO a\nSO b\n 111\n10N1\n1111\n' >"$2/seed" ;;
    binary) printf '%256s' '' | tr ' ' '\017' >"$2/seed" ;;
    numeric) printf '0 0 0 0 1 1\n0 1 1 0 0 1\n1 0 1 1 1 0\n1 1 1 1 0 0\n' >"$2/seed" ;;
    moving-ai) printf 'type octile\nheight 2\nwidth 3\nmap\n@.W\nG.T\n' >"$2/seed" ;;
    scenario) cp tests/fuzz/scenario.json "$2" ;;
    script) cp $samples/run.script "$2" ;;
    save) cp tests/formats/2/run.save "$2/2" && cp $samples/run.save $samples/progress.ini "$2" ;;
    settings) cp $samples/settings.ini "$2" ;;
    theme) cp $samples/theme.ini "$2" ;;
    pack) cp $samples/theme.pack "$2" ;;
    stream) "$build/trbl-tiles" compress $samples/settings.ini -o "$2/seed" ;;
    campaign) "$build/trbl-plan" pack maps/examples/mint -o "$2/seed" ;;
    link) "$build/trbl-plan" convert $samples/level.trbl --to link -o "$2/seed" ;;
    *) echo "There is no reader '$1'." >&2 && exit 2 ;;
    esac
}

for reader; do
    mkdir -p "$build/corpus/$reader"
    seed "$reader" "$build/corpus/$reader"
done
printf '%s\n' "$@" | xargs -n 1 -P "$jobs" sh -c '
    at=$0/corpus/$2
    TRBL_READER=$2 "$0/trbl-fuzz" -max_total_time="$1" -timeout=30 -artifact_prefix="$at-" "$at" >"$at.log" 2>&1 ||
        { echo "$2: a finding; see $at.log"; exit 1; }
    echo "$2: $(tail -n 1 "$at.log")"' "$build" "$seconds"
