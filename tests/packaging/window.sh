#!/bin/sh
# On a virtual display: waits for the title screen, opens a lobby, leaves it and quits.
#     window.sh PROGRAM [TITLE.png]
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/tests/packaging/common.sh"

# A painted screen has many more colours than an empty one or a message box.
is_drawn() { [ "$(import -window root -format %k info:)" -gt 5000 ]; }

Xvfb -displayfd 3 -noreset -screen 0 1280x800x24 -nolisten unix 3>"$scratch/display" 2>/dev/null &
server=$!
trap 'kill ${game:-} $server 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
await test -s "$scratch/display"
DISPLAY=:$(cat "$scratch/display")
export DISPLAY
XDG_DATA_HOME=$scratch "$1" &
game=$!
await is_drawn
[ $# = 1 ] || import -window root "$2"

# press KEY CONDITION...: a screen that is still arriving drops keys, so this goes inside await.
press() {
    xdotool key "$1"
    sleep 1
    shift
    "$@"
}
has_quit() { ! kill -0 $game; }

xdotool mousemove 700 60 click 1
await press h is_listening 19850
await press Escape is_closed 19850
await press q has_quit
wait $game || die "the game did not end cleanly"
