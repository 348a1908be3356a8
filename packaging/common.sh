# shellcheck shell=sh
# What the project's scripts share. Set $root to the repository before sourcing this.

# Slow things that outlive a clone: library sources, static libraries, the compiler cache.
# shellcheck disable=SC2034
cache=${SPELLMOOT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/spellmoot-build}

say() { printf '== %s\n' "$*" >&2; }

die() {
    printf '%s: %s\n' "${0##*/}" "$*" >&2
    exit 1
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    quiet_output=$("$@" 2>&1) && return
    printf '%s\n' "$quiet_output" >&2
    return 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

need_root() { [ "$(id -u)" = 0 ] || die "run this as root"; }

# packages_for JOB...: the names that packages.txt lists for those jobs.
packages_for() {
    for job; do sed -n "s/^$job  *//p" "${root:?}/packaging/packages.txt"; done
}

# install_packages JOB...: installs what those jobs still lack.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        say "This is not Debian or Ubuntu. If the next step fails, install your system's" \
            "equivalents of: $(packages_for "$@" | xargs)"
        return
    fi
    missing=$(packages_for "$@" | while read -r package; do
        dpkg-query -W -f '${db:Status-Status}\n' "${package%\?}" 2>/dev/null | grep -qx installed ||
            echo "$package"
    done | xargs)
    [ -n "$missing" ] || return 0
    [ "$(id -u)" = 0 ] || command -v sudo >/dev/null ||
        die "there is no sudo here. As root, run: apt-get install $missing"
    say "Installing $missing"
    # One unreachable third-party source fails the update without harming the install.
    as_root apt-get update -qq >&2 || say "Some package lists could not be updated"
    # apt reads ?exact-name(NAME) as "NAME, if there is such a package".
    missing=$(echo "$missing" | sed 's/\([^ ]*\)?/?exact-name(\1)/g')
    # shellcheck disable=SC2086
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=300 -o DPkg::Use-Pty=0 $missing </dev/null >&2 ||
        die "could not install $missing"
}

# offline COMMAND...: as root, runs it in a network of its own that has nothing but loopback.
offline() {
    if unshare --net true 2>/dev/null; then
        unshare --net sh -c 'ip link set lo up && exec "$@"' offline "$@"
    else
        "$@"
    fi
}

# build PRESET [TARGET...]: configures and builds build/PRESET. Output goes to standard error.
build() (
    cd "$root" || exit
    preset=$1
    shift
    # A host and a guest started together must take turns in the one folder. macOS has no flock.
    mkdir -p build && exec 9>"build/$preset.lock"
    ! command -v flock >/dev/null || flock 9
    quietly cmake --preset "$preset" && cmake --build "build/$preset" --target "${@:-all}" >&2
)
