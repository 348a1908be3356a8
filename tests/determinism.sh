#!/bin/sh
# Replays the recorded matches with every compiler, word size and byte order that we can build for.
# Each run checks the same pinned checksums, so all of them agree or one of them fails.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
. "$root/packaging/common.sh"

# replay NAME RUNNER CMAKE_OPTION...
replay() {
    folder=$root/build/determinism/$1 runner=$2
    say "$1"
    shift 2
    quietly cmake -S "$root" -B "$folder" -G Ninja -DCMAKE_BUILD_TYPE=Debug \
        -DSPELLMOOT_SIM_ONLY=ON -DSPELLMOOT_TESTS=ON "$@"
    for source in "$root"/tests/sim/recorded/test_*.c; do
        program=sim_$(basename "${source##*/test_}" .c)
        quietly cmake --build "$folder" --target "$program"
        "$runner" "$folder/tests/$program"
    done
}

install_packages build test sources cross
for compiler in gcc clang; do
    for level in O0 O2; do
        replay $compiler-$level env -DCMAKE_C_COMPILER=$compiler -DCMAKE_C_FLAGS=-$level
    done
done
for cpu in i686 s390x aarch64; do
    prefix=$("$root/packaging/libraries.sh" $cpu)
    replay $cpu "qemu-$(echo $cpu | sed s/i686/i386/)" -DCMAKE_SYSTEM_NAME=Linux \
        -DCMAKE_C_COMPILER=$cpu-linux-gnu-gcc -DCMAKE_C_FLAGS=-O2 -DCMAKE_EXE_LINKER_FLAGS=-static \
        "-DCMAKE_PREFIX_PATH=$prefix" "-Dcmocka_LIBRARY=$prefix/lib/libcmocka-static.a"
done
say "All seven builds agree"
