#!/bin/sh
# Tries the Linux downloads and the README's commands, each in its own minimal Debian root.
# Needs root, and the last commit is what gets cloned.
#     fresh.sh [SUITE [tarball|deb|service|clone|ci...]]
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/tests/packaging/common.sh"

need_root
suite=${1:-bookworm}
[ $# = 0 ] || shift
pristine=$cache/debian-$suite
system=$scratch/system

new_system() {
    rm -rf "$system"
    cp -a "$pristine" "$system"
    cp /etc/hosts /etc/resolv.conf "$system/etc"
    apt-config dump | grep -E '^Acquire::(https?::|Check-)' >"$system/etc/apt/apt.conf.d/network" || true
    mkdir -p "$system/checks/tests"
    cp -r "$root/packaging" "$system/checks"
    cp -r "$root/tests/packaging" "$system/checks/tests"
}

# inside online|offline SCRIPT. Its mounts and processes end with it.
inside() {
    # shellcheck disable=SC2016
    set -- "$1" unshare --mount --pid --fork sh -c 'mount --bind "$0" "$0" &&
        mount -t proc proc "$0/proc" &&
        mount --rbind /dev "$0/dev" && exec chroot "$0" env -i HOME=/root LANG=C.UTF-8 \
        PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive sh -ec "$1"' "$system" "$2"
    "$@"
}

online() { "$@"; }

# apt_install PACKAGE...
apt_install() {
    quietly inside online "apt-get update && apt-get install -y --no-install-recommends $*"
}

try_tarball() {
    unpack_tarball "$system/opt"
    inside offline '/checks/tests/packaging/match.sh /opt/spellmoot'
    apt_install xvfb xdotool imagemagick
    inside offline '/checks/tests/packaging/window.sh /opt/spellmoot'
    [ -z "$(find "$system/usr/lib" -name 'libSDL*')" ] || die "SDL is installed"
    pass "the tar.gz finishes a match and draws its title, with no SDL installed"
}

# install_deb [PACKAGE...]
install_deb() {
    cp "$(download .deb)" "$system/tmp/spellmoot.deb"
    apt_install /tmp/spellmoot.deb "$@"
}

try_deb() {
    install_deb
    inside offline '/checks/tests/packaging/match.sh spellmoot'
    quietly inside offline 'apt-get purge -y spellmoot && ! test -e /usr/bin/spellmoot'
    pass "the .deb installs, finishes a match and is removed"
}

# The root boots, runs the script and shuts down with its status.
try_service() {
    install_deb systemd-sysv dbus
    quietly systemd-nspawn --directory "$system" --boot --private-network --register=no --keep-unit \
        --console=read-only systemd.setenv=HOME=/root systemd.run=/checks/tests/packaging/service.sh </dev/null
    pass "under systemd a killed host comes back, finishes its match and stops"
}

# As an ordinary user. Each command runs once to install, then again with no network to work in.
try_clone() {
    git clone -q --bare --no-hardlinks "$root" "$system/srv/spellmoot.git"
    apt_install git sudo
    inside offline 'useradd -m player && chown -R player /srv/spellmoot.git
        echo "player ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/player
        su - player -c "git clone -q file:///srv/spellmoot.git"'
    as_player='su - player -c'
    quietly inside online "$as_player 'spellmoot/packaging/play.sh --version'"
    inside offline "$as_player '/checks/tests/packaging/match.sh spellmoot/packaging/play.sh'"
    pass "the play command finishes a match"
    quietly inside online "$as_player 'spellmoot/tests/run.sh --show-only'"
    inside offline "$as_player spellmoot/tests/run.sh"
    pass "the test command passes"
}

# Not run unless named.
try_ci() {
    git clone -q --no-hardlinks "$root" "$system/srv/spellmoot"
    inside online 'cd /srv/spellmoot && CI=true bash .ci/run </dev/null'
    pass "CI passes"
}

install_packages test fresh
if [ ! -d "$pristine" ]; then
    say "Making a minimal Debian $suite"
    quietly debootstrap --variant=minbase "$suite" "$scratch/bootstrap"
    mkdir -p "$cache"
    mv "$scratch/bootstrap" "$pristine"
fi
[ $# -gt 0 ] || set -- tarball deb service clone
for route; do
    say "Trying the $route"
    new_system
    "try_$route"
done
