#!/bin/sh
# Runs each command as a user would. Usage: commands.sh BUILD
. tests/end_to_end/common.sh
office=$root/maps/examples/sorting-office.trbl

for program in trbl trbl-plan trbl-tiles; do
    expect 0 "^ *$program .*" $program --help
    expect 0 '[0-9]+\.[0-9]+' $program --version
    expect 2 'nonsense' $program --nonsense
done

expect 0 '' trbl-plan generate --rooms 4 --seed 7 -o first.trbl
expect 0 '"ok": true.*"steps": [0-9]+' trbl-plan check --strict --json first.trbl
expect 0 '^DOOR FROM' trbl-plan check --verbose first.trbl
expect 1 '"ok": false' trbl-plan check --json missing.trbl first.trbl
expect 1 'folder' trbl-plan check .
expect 0 'take key' trbl-plan solve first.trbl -o first.script
expect 0 '"won": true.*"sightings": 0' trbl replay first.trbl first.script --json
expect 0 '"tick": 120,.*"id": "warden"' sh -c "echo 200 | trbl replay '$office' - --every 60 --json"
expect 0 '"length": 1.414' trbl-plan path "$office" --from 4,13 --to 5,12 --json
expect 0 '^room cellar' trbl-plan map "$office"
expect 0 '^[|].*[|] {15}$' trbl-plan map "$office"
expect 0 '' trbl-plan map first.trbl -o map.png
expect 0 '"ahead": 2' trbl describe "$office" --at 2,14 --facing north --json
expect 1 'outside-level' trbl shot "$office" --at 99,99 -o none.png
expect 0 '' trbl shot first.trbl --script first.script --size 99x77 --hud -o view.png
expect 0 '' trbl shot --screen levels -o levels.png
expect 0 '"frame_ms": [0-9]' trbl bench "$office" --size 64x40 --json
expect 0 'not-kept' trbl-plan convert first.trbl -o first.png
expect 0 '^[01]{4} [01]{4}' sh -c 'trbl-plan convert - --to plan <first.png'
expect 1 'replace the input' trbl-plan convert first.trbl -o first.trbl
expect 1 'unknown-format' trbl-plan convert first.script -o none.trbl
[ ! -e none.png ] && [ ! -e none.trbl ] || fail 'a failed command left a file'
[ ! -e /dev/full ] || expect 1 'disk full' sh -c 'trbl-plan convert first.trbl >/dev/full'
expect 1 'trbl --text' env -u SDL_VIDEODRIVER trbl first.trbl

expect 0 'showroom' trbl-tiles new crypt
expect 0 '' trbl-tiles build crypt/crypt.ini -o crypt.pack
expect 0 '' trbl-tiles sheet crypt.pack -o all.png
expect 0 'ok' trbl-plan check --strict crypt/showroom.trbl
expect 0 '' trbl-tiles encode crypt/crypt.png --bpp 8 -o crypt.chr
expect 0 '' trbl-tiles compress crypt.chr -o crypt.lz
expect 0 '' trbl-tiles decompress crypt.lz -o again.chr
cmp crypt.chr again.chr

# A level with a key and a guard, finished in words: the pebble draws him from the door.
cat >words.trbl <<'LEVEL'
[level]
title = Words
start = 0,4 east
exit = 8,0
[room a]
size = 9x5
[terrain]
water = 7,1-8,4 0,0-2,3
[key tin]
at = 1,4
[door last]
at = 7,0 east
key = tin
[npc guard]
at = 6,0 south
LEVEL
printf 'f 3\nthrow\nn 4\nhint\ne 5\n' >moves
expect 0 'You take the tin key' sh -c 'trbl words.trbl --text --record words.script <moves'
grep -q 'guard grows suspicious' output && grep -q 'You got out in' output || fail "the text game: $(cat output)"
expect 0 '"won": true' trbl replay words.trbl words.script --json
echo 'The commands work end to end.'
