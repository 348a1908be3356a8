#!/bin/sh
# Bakes the SVG sources into data/atlas/, which the game embeds, and draws the sheet of figures.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
. "$root/packaging/common.sh"

install_packages art
export LC_ALL=C
cd "$root/data"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
colours='5a9dff e8741e fce65a f78bc5 18cf7a 7648f0 e8fae4 cd1b37' # as in game/ui/palette.c
figure_width=224 # a dragon on a 4K board

# render SVG WIDTH [OWNER]
render() {
    echo "svg{color:#$(echo "$colours" | cut -d' ' -f$((${3:-0} + 1)))}" > "$work/owner.css"
    rsvg-convert -s "$work/owner.css" -w "$2" "$1"
}

# keep NAME OWNER WIDTH: appends the picture on standard input as a page
keep() {
    offset=$(wc -c < "$work/pages")
    size=$(tee -a "$work/pages" | wc -c)
    portrait=$(awk -v name="$1" '$1 == name { print $2 - $4 / 2 ", " $3 - $4 / 2 ", " $4 }' portraits.txt)
    echo "{\"$1\", $2, $3, $offset, $size, {${portrait:-0, 0, 128}}}," >> "$work/index"
}

png() { pngquant --nofs --strip --speed 1 "$1" -; }
jpeg() { convert - -alpha off -strip -sampling-factor "$1" -quality "$2" jpg:-; }

: > "$work/pages"
mkdir "$work/sheet"
for svg in figures/*.svg; do
    name=$(basename "$svg" .svg)
    owner=0
    case $name in wizard-[1-8]) owner=$((${name#wizard-} - 1)) ;; esac
    render "$svg" $figure_width $owner > "$work/sheet/$name.png"
    if [ "$name" = "wizard-$((owner + 1))" ] || ! grep -q currentColor "$svg"; then
        png 64 < "$work/sheet/$name.png" | keep "$name" -1 $figure_width
        continue
    fi
    for owner in 0 1 2 3 4 5 6 7; do
        render "$svg" $figure_width $owner | png 48 | keep "$name" $owner $figure_width
    done
done
for owner in 0 1 2 3 4 5 6 7; do # the lobby shows them large
    name=wizard-$((owner + 1))
    render "figures/$name.svg" 400 $owner | png 64 | keep "$name" -1 400
done
for svg in icons/*.svg; do
    render "$svg" 96 | png 16 | keep "${svg%.svg}" -1 96
done

# The large pictures come in two sizes, so that a usual window neither decodes nor scales much.
render scenery/app-icon.svg 128 | png 128 | keep scenery/app-icon -1 128
render scenery/logo.svg 1200 | png 128 | keep scenery/logo -1 1200
render scenery/ground.svg 960 | jpeg 1x1 88 | keep scenery/ground -1 960
render scenery/ground.svg 1920 | jpeg 2x2 84 | keep scenery/ground -1 1920
render title.svg 1280 | jpeg 1x1 90 | keep scenery/title -1 1280
render title.svg 2560 | jpeg 2x2 82 | keep scenery/title -1 2560
render title.svg 320 | convert - -blur 0x16 -fill '#1b1433' -colorize 58 png:- | jpeg 1x1 98 |
    keep scenery/backdrop -1 320

mkdir -p atlas ../docs/images
cp "$work/pages" atlas/pages.bin
sort -t, -k1,1 -k3,3n -k2,2n "$work/index" > atlas/index.inc
rm "$work/sheet/base.png"
montage -label %t "$work"/sheet/*.png -background '#3d6350' -fill '#f6eedc' -pointsize 13 \
    -font "$(fc-match -f '%{file}' Inter:medium)" -tile 10x -geometry 112x112+8+6 png:- |
    png 256 > ../docs/images/figures.png
