#!/bin/sh
# Installs what the tests need, builds them and runs them. Arguments go to ctest, as in -R sim_.
# PRESET=debug or PRESET=sanitizers chooses another build.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
. "$root/packaging/common.sh"

preset=${PRESET:-tests}
install_packages build test
[ "$preset" != sanitizers ] || install_packages sanitizers
build "$preset"
offline ctest --test-dir "$root/build/$preset" --output-on-failure --no-tests=error \
    --parallel $(($(getconf _NPROCESSORS_ONLN) + 1)) "$@" # some tests mostly wait
