#!/bin/sh
# Tries the Windows downloads under Wine, alone and against the Linux one.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/tests/packaging/common.sh"
here=$root/tests/packaging

if [ "${1:-}" != --offline ]; then
    install_packages test wine
    offline "$0" --offline
    exit
fi

export WINEPREFIX="$scratch/wine" WINEDEBUG=-all LC_ALL=C.UTF-8 XDG_DATA_HOME="$scratch/data"
export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d'
unset DISPLAY
trap 'wineserver -k || true; wineserver -w; rm -rf "$scratch"' EXIT
cd "$scratch"

unpack_tarball .
linux=$scratch/spellmoot
unzip -q "$(download .zip)" -d "Jeux d'été 日本"
windows=$scratch/spellmoot-under-wine
printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$scratch/Jeux d'été 日本/spellmoot.exe" >"$windows"
chmod +x "$windows"

has_file() { [ -n "$(find "$WINEPREFIX/drive_c/users" -name "$1")" ]; }
has_association() { wine reg query 'HKCU\Software\Classes\.moot' >/dev/null 2>&1; }

match='Партия 一.moot'
has_grown_past() { [ "$(wc -c <"$match")" -gt "$1" ]; }

# hand_over FIRST_HOST SECOND_HOST: kills the first in mid-match; its client finds the second.
hand_over() {
    rm -f ./*.moot* log
    "$1" host --headless --open --port 20001 --file "$match" --players 1 --computers 7 \
        --levels hard >before 2>log &
    host=$!
    await is_listening 20001
    timeout 300 "$linux" join 127.0.0.1:20001 --bot easy >client &
    client=$!
    await grep -q started log
    await has_grown_past $(($(wc -c <"$match") + 16000))
    kill -KILL $host
    wait $host || true
    [ ! -s before ] || die "the match was over before it could be handed over"
    await is_closed 20001
    timeout 300 "$2" host --headless --open --port 20001 --file "$match" >after
    wait $client
    agree after client
    "$1" verify "$match" >verified
    [ "$(outcome verified)" = "$(outcome after)" ] || die "verify says $(cat verified)"
}

quietly wineboot --init
wine "$(download setup.exe)" /S
if ! { has_file spellmoot.exe && has_file Spellmoot.lnk && has_association; }; then
    die "the installer left something out"
fi
pass "the installer adds the game, a Start menu entry and the .moot association"

wineserver -w # Wine's desktop belongs to the display that it started on
"$here/window.sh" "$windows" "$root/build/windows-title.png"
wineserver -w
pass "the title screen draws (build/windows-title.png), and a lobby opens and closes"

"$here/match.sh" "$linux" "$windows"
pass "Windows clients finish a match on a Linux host"
"$here/match.sh" "$windows" "$linux"
pass "Linux clients finish a match on a Windows host"
hand_over "$linux" "$windows"
pass "a match begun on Linux continues on Windows"
hand_over "$windows" "$linux"
pass "a match begun on Windows continues on Linux"

wine "$(find "$WINEPREFIX/drive_c/users" -name uninstall.exe)" /S
wineserver -w
if has_file spellmoot.exe || has_file uninstall.exe || has_file Spellmoot.lnk || has_association; then
    die "the uninstaller left something behind"
fi
has_file '*.moot' || die "the player's matches are gone"
pass "the uninstaller removes all that, and keeps the player's matches"
