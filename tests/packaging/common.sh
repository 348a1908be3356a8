# shellcheck shell=sh
# What the checks of the downloads and of the network share. Set $root to the repository first.
. "${root:?}/packaging/common.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' INT TERM

pass() { echo "ok: $*"; }

# download SUFFIX: the path of that file in dist/.
download() {
    set -- "$root"/dist/spellmoot*"$1"
    [ -f "$1" ] || die "dist/ lacks a download. Run packaging/release.sh first."
    echo "$1"
}

# unpack_tarball FOLDER
unpack_tarball() { tar -C "$1" --strip-components=1 -xf "$(download .tar.gz)"; }

# await COMMAND...: tries it for two minutes.
await() {
    deadline=$(($(date +%s) + 120))
    until "$@" >/dev/null 2>&1; do
        [ "$(date +%s)" -lt $deadline ] || die "gave up waiting for: $*"
        sleep 0.2
    done
}

# is_listening PORT
is_listening() { grep -q ":$(printf %04X "$1") 00000000:0000 0A" /proc/net/tcp; }
is_closed() { ! is_listening "$1"; }

# outcome FILE: the winner, steps and md5 of the result line that ends FILE.
outcome() {
    tail -n 1 "$1" | tr -d ' ' | grep -oE '"(winner|steps|md5)":[^,}]*' | sort | xargs
}

# agree HOST_OUTPUT CLIENT_OUTPUT...: all saw the same end, and no client needed a repair.
agree() {
    expected=$(outcome "$1")
    case $expected in md5:*steps:*winner:*) ;; *) die "the host gave no result: $(cat "$1")" ;; esac
    shift
    for output; do
        [ "$(outcome "$output")" = "$expected" ] || die "$(cat "$output") is not $expected"
        grep -qE '"repairs": ?0[,}]' "$output" || die "a client needed repairs: $(cat "$output")"
    done
}
