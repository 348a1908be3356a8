#!/bin/sh
# Draws the icons in this folder from data/scenery/app-icon.svg. Commit what it changes.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/packaging/common.sh"

install_packages art
cd "$root/packaging/icons"
for size in 16 24 32 48 64 128 256; do
    rsvg-convert -w $size -h $size "$root/data/scenery/app-icon.svg" >$size.png
done
icotool --create --output spellmoot.ico 16.png 24.png 32.png 48.png 64.png --raw 256.png
rm 16.png 24.png
