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
printf 'f 3\nthrow\nn 4\nhint\ne 5\ne 4\ne\n' >moves
expect 0 'You take the tin key' sh -c 'trbl words.trbl --text --record words.script <moves'
grep -q 'guard grows suspicious' output && grep -q 'You got out in' output || fail "the text game: $(cat output)"
expect 0 '"won": true' trbl replay words.trbl words.script --json

# No output replaces an input, however indirect, nor a level with another kind of file.
cp -R crypt kept
cp words.trbl words.script kept
expect 1 'replace the input' trbl-tiles sheet crypt/crypt.ini -o crypt/crypt.png
expect 1 'replace the input' trbl-plan convert crypt/showroom.trbl -o crypt/crypt.png
expect 1 'replace the input' trbl shot crypt/showroom.trbl -o crypt/crypt.png
expect 1 'replace the input' trbl crypt/showroom.trbl --text --record crypt/crypt.png
expect 1 'replace the input' trbl shot words.trbl --script words.script -o words.script
expect 1 'replace the input' trbl-tiles decode crypt.chr --bpp 8 --palette again.chr -o again.chr
expect 1 'replace the input' sh -c 'trbl-plan solve - -o words.trbl <words.trbl'
expect 1 'another kind' trbl --text --record words.trbl
expect 1 'another kind' trbl-tiles compress crypt.chr -o words.trbl
expect 1 'another kind' trbl-plan solve first.trbl -o words.trbl
expect 1 'force' trbl-plan generate -o words.trbl
cmp crypt/crypt.png kept/crypt.png && cmp words.trbl kept/words.trbl && cmp words.script kept/words.script
expect 0 '' trbl-plan generate --seed 8 -o first.trbl
echo '; Mine.' >>first.trbl
expect 1 'force' trbl-plan generate --seed 8 -o first.trbl
expect 0 '' trbl-plan generate --seed 8 -o first.trbl --force
echo kept >log
trbl-plan solve words.trbl -o /dev/stdout >>log
[ "$(sed -n '1p; 3s/ [0-9].*//p' log | xargs)" = 'kept ; Wins in' ] || fail "the log: $(head -n 3 log)"

# A terminal gets no escape codes, and no pictures. util-linux's script provides one.
printf '; \033]0;x\007\n' | cat - words.trbl >escape.trbl
if script -qec true /dev/null >/dev/null 2>&1; then
    expect 0 '^; \?\]0;x\?' script -qec 'trbl-plan convert escape.trbl' /dev/null </dev/null
    expect 1 'not text' script -qec 'trbl-plan convert escape.trbl --to png' /dev/null </dev/null
fi

# Each way of ending the game in words keeps the run and its recording.
mkfifo typing
for signal in INT TERM HUP; do
    cp words.trbl $signal.trbl
    : >said
    trbl $signal.trbl --text --record $signal.script <typing >said &
    exec 3>typing
    echo f >&3
    await grep -q 'You take' said
    kill -$signal $!
    wait $!
    exec 3>&-
    expect 0 '"held": \["tin"\]' trbl replay $signal.trbl $signal.script --json
    expect 0 'You hold the tin key' trbl $signal.trbl --text </dev/null
done
for data in '' relative; do
    rm -rf user && mkdir user
    echo f | HOME=$work/user XDG_DATA_HOME=$data trbl words.trbl --text >/dev/null
    ls user/.local/share/trbl/run-*.save >/dev/null
done

# The package script knows each need, and runs no package manager without a package.
expect 0 '' sh "$root/tools/packages.sh" check make
mkdir bin && for name in sh grep tr cut; do ln -s "$(command -v $name)" bin; done
ln -s "$(command -v sh)" bin/brew
expect 1 'xcode-select' env PATH="$work/bin" sh "$root/tools/packages.sh" install make
echo 'The commands work end to end.'
