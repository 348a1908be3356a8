#!/bin/sh
# Builds the benchmarks and prints their figures: see docs/performance.md. Arguments choose parts,
# as in "steps frames". Run packaging/release.sh first to have the downloads measured too.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/packaging/common.sh"

install_packages build test
build tests bench
if [ -x "$root/build/linux/spellmoot" ]; then
    export SPELLMOOT_DOWNLOAD="$root/build/linux/spellmoot"
fi
offline "$root/build/tests/tests/bench" "$@"

if [ $# = 0 ] && [ -d "$root/dist" ]; then
    printf '\nThe downloads\n'
    cd "$root/dist"
    wc -c spellmoot* | sed '$d' | awk '{ mib = $1 / 1048576
        printf "  %-58s %9.2f MiB      at most 4.4: %s\n", $2, mib, mib <= 4.4 ? "met" : "NOT MET" }'
fi
