#!/bin/sh
# Runs the tests of sim/ and net/ and the end-to-end ones, then prints how many lines they ran, for
# each file and each of the two folders. Arguments go to ctest. In build/coverage/FILE.c.gcov, the
# lines that never ran are marked #####.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
. "$root/packaging/common.sh"

out=$root/build/coverage
[ ! -d "$out" ] || find "$out" -name '*.gcda' -delete
PRESET=coverage "$root/tests/run.sh" -E '^game_' "$@" >&2
cd "$out"
for layer in sim net; do
    find "$layer" -name '*.gcno' -exec gcov --preserve-paths --relative-only --source-prefix "$root" {} + |
        awk -F "[':% ]+" -v layer="$layer/" '
            /^File/ { file = $2 }
            /^Lines/ { printf "%6.1f%% of %5d  %s\n", $3, $5, file ? file : layer; file = "" }'
done
