#!/bin/sh
# Follows docs/hosting.md under a running systemd. It changes /etc, so fresh.sh gives it a root.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/tests/packaging/common.sh"

unit=spellmoot@19850
export XDG_DATA_HOME="$scratch" SPELLMOOT_PASSWORD='four newts and a toad'
logged() { journalctl -u $unit | grep -q "$1"; }
has_stopped() { [ "$(systemctl is-active $unit)" = inactive ]; }

install -D -m 600 /dev/stdin /etc/spellmoot/19850.conf <<END
OPTIONS=--players 2 --turns simultaneous --timer 1d
SPELLMOOT_PASSWORD=$SPELLMOOT_PASSWORD
END
systemctl enable --now $unit
await is_listening 19850
timeout 300 spellmoot join 127.0.0.1 --bot easy --name Ada >"$scratch/first" &
first=$!
await logged "Ada is here"
systemctl kill --signal=KILL $unit
await logged "Continuing the match"
timeout 300 spellmoot join 127.0.0.1 --bot easy --name Boris >"$scratch/second"
wait $first
await has_stopped
spellmoot verify /var/lib/spellmoot/19850/match.moot >"$scratch/host"
agree "$scratch/host" "$scratch/first" "$scratch/second"

systemctl start dbus # which a full boot would have done
systemctl clean --what=state $unit
[ ! -e /var/lib/spellmoot/19850/match.moot ] || die "the match outlived systemctl clean"
