#!/bin/sh
# Fuzzes each target under the sanitizers:  tests/fuzz/run.sh [SECONDS [NAME...]]
# fuzz_NAME.c starts from seeds/NAME/. What it learns, and any input that fails, stays in
# build/fuzz/corpus/NAME/ and build/fuzz/failures/.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/packaging/common.sh"

seconds=${1:-600}
case $seconds in 0* | *[!0-9]*) die "the first argument is a number of seconds, not '$seconds'" ;; esac
[ $# = 0 ] || shift
if [ $# = 0 ]; then
    for source in "$root"/tests/fuzz/fuzz_*.c; do
        name=${source##*/fuzz_}
        set -- "$@" "${name%.c}"
    done
fi

install_packages build test sanitizers
build fuzz fuzzers
cd "$root/build/fuzz"
# ASan would hold back 256 MB of freed memory, far more than one input frees, and slow every malloc.
export ASAN_OPTIONS="quarantine_size_mb=32:${ASAN_OPTIONS:-}"
for name; do
    [ -x "tests/fuzz/fuzz_$name" ] || die "there is no tests/fuzz/fuzz_$name.c"
    mkdir -p "corpus/$name" failures
    # A valid seed may add no coverage of its own, and is still the best thing to mutate. Inputs
    # grow slowly, which mutator.c would otherwise turn off, and quick ones get more turns.
    if ! "tests/fuzz/fuzz_$name" "-max_total_time=$seconds" -timeout=25 -keep_seed=1 \
        -len_control=100 -entropic_scale_per_exec_time=1 "-artifact_prefix=$PWD/failures/$name-" \
        "corpus/$name" "$root/tests/fuzz/seeds/$name" >"$name.log" 2>&1; then
        tail -n 80 "$name.log" >&2
        die "fuzz_$name failed"
    fi
    echo "fuzz_$name: $(grep DONE "$name.log")"
done
