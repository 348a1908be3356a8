#!/bin/sh
# Installs the game with `cmake --install` and validates what the desktop and systemd will read.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/tests/packaging/common.sh"

install_packages build metadata
build release
quietly cmake --install "$root/build/release" --prefix "$scratch"
cd "$scratch"

desktop-file-validate share/applications/spellmoot.desktop
pass "desktop entry"

quietly appstreamcli validate --no-net share/metainfo/*.metainfo.xml
pass "AppStream data"

quietly update-mime-database share/mime
grep -qF 'application/x-spellmoot-match:*.moot' share/mime/globs2 || die "*.moot has no type"
pass "MIME type"

# systemd-analyze only warns about a line that it cannot read, so any output is a failure.
remarks=$(MANPATH=$scratch/share/man SYSTEMD_UNIT_PATH=$scratch/lib/systemd/system: \
    systemd-analyze verify spellmoot@19850.service 2>&1 || echo "the unit is not valid")
[ -z "$remarks" ] || die "$remarks"
pass "systemd unit"

remarks=$(man --warnings -l share/man/man6/spellmoot.6 2>&1 >/dev/null)
[ -z "$remarks" ] || die "$remarks"
for option in $(bin/spellmoot --help | grep -oE -- '--[a-z-]+'); do
    tr -d "\\\\" <share/man/man6/spellmoot.6 | grep -q -- "$option" || die "the manual lacks $option"
done
pass "manual page"
