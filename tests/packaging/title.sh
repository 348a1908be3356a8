#!/bin/sh
# Starts the game on a virtual display and waits for its title screen:  title.sh PROGRAM [PNG]
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/tests/packaging/common.sh"

Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten unix 3>"$scratch/display" 2>/dev/null &
server=$!
trap 'kill ${game:-} $server; wait; rm -rf "$scratch"' EXIT
await test -s "$scratch/display"
DISPLAY=:$(cat "$scratch/display")
export DISPLAY
XDG_DATA_HOME=$scratch "$1" &
game=$!
await is_drawn
[ $# = 1 ] || import -window root "$2"
