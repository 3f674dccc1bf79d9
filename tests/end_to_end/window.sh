#!/bin/sh
# Plays and edits in a real window, with real keys and a real mouse. Usage: window.sh BUILD
. tests/end_to_end/common.sh
Xvfb -noreset -displayfd 3 -screen 0 1280x800x24 3>display 2>/dev/null &
children=$!

titled() { await xdotool search --name "$1"; }
open() {
    "$@" &
    program=$!
    children="$children $program"
}
keys() { for key; do xdotool key "$key"; sleep 0.15; done; }
click() { xdotool mousemove "$1" "$2" click 1; sleep 0.15; }

await test -s display
export DISPLAY=":$(cat display)" SDL_AUDIODRIVER=dummy
unset WAYLAND_DISPLAY SDL_VIDEODRIVER
xdotool mousemove 640 150

# The arrows walk a plan to its exit, and the recording shows where.
printf '0100 0101 0101 0001\n' >lane.trbl
open trbl lane.trbl --record lane.script
titled '^TRBL - lane$'
xdotool keydown Up
titled 'outro'
xdotool keyup Up
kill -HUP $program
wait $program
expect 0 '"won": true.*"x": 3\.' trbl replay lane.trbl lane.script --json

# From the title screen to a won level: grid movement is set in the menu, and the first level's
# solution is tapped out, one move at a time.
level=$(echo "$root"/maps/01-*.trbl)
pose() { trbl replay "$level" "$1" | sed 's/^tick [0-9]*: //'; }
# F9 records the run so far, which tells when a move is over, however slow the machine.
has_moved() {
    xdotool search --name outro && return
    rm -f home/trbl/recording-*
    xdotool key F9 sleep 0.1
    [ "$(pose home/trbl/recording-*)" = "$(pose moves)" ]
}
: >moves
open trbl 2>game.log
titled 'title'
keys Down Down Down Down space Right Escape space
titled 'intro'
keys space
grep -v '^;' "${level%.trbl}.script" | while read -r ticks action; do
    case $action in
    step-forward) key=Up ;;
    quarter-left) key=Left ;;
    quarter-right) key=Right ;;
    about) key=shift+Down ;;
    *) continue ;;
    esac
    echo "$ticks $action" >>solution
    until [ "$(pose moves)" = "$(pose solution)" ]; do
        printf '1 %s\n60\n' "$action" >>moves
        xdotool key $key sleep 0.3
        await has_moved
    done
done
titled 'outro'
kill -TERM $program
wait $program
grep -q '^level = campaign:01' home/trbl/progress.ini || fail 'the win is not in the progress file'

# The mouse draws a wall, a door, its key and a patrol, and Ctrl+S saves them.
open trbl-plan edit drawn.trbl
titled '^drawn.trbl'
xdotool mousemove 480 132 mousedown 1 sleep 0.2 mousemove 480 400 sleep 0.2 mousemove 480 628 mouseup 1
click 24 292 && click 480 360
click 64 292 && click 250 190
click 64 468 && click 585 485
click 24 512 && click 752 485
keys ctrl+s
await test -s drawn.trbl
keys F5
titled '^TRBL'
keys Escape
titled '^drawn.trbl'
keys ctrl+q
wait $program
for line in '^\[plan hall\]' '^key = key-1' '^\[npc guard-1\]' '^waypoint = '; do
    grep -q "$line" drawn.trbl || fail "no $line in $(cat drawn.trbl)"
done
expect 0 'take key key-1' trbl-plan solve drawn.trbl
expect 0 'ok' trbl-plan check --strict drawn.trbl

# TERM ends the editor, even while it plays, and its work is offered back.
open trbl-plan edit drawn.trbl
titled '^drawn.trbl'
keys i && click 300 300 && keys F5
titled '^TRBL'
kill -TERM $program
wait $program
grep -q '^\[lamp' home/trbl/recovery-*.trbl || fail 'no copy of the unsaved work'
echo 'The game and the editor work in a window.'
