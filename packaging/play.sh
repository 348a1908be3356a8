#!/bin/sh
# Installs what the game needs, builds it and starts it. Arguments go to the game.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
. "$root/packaging/common.sh"

install_packages build
build release
exec "$root/build/release/spellmoot" "$@"
