#!/bin/sh
# "Open to the internet" against a real miniupnpd behind a NAT. Needs root.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/tests/network/common.sh"

cat >"$scratch/rules" <<END
flush ruleset
table inet filter {
    chain miniupnpd { }
    chain prerouting_miniupnpd { }
    chain postrouting_miniupnpd { }
    chain forward {
        type filter hook forward priority 0; policy drop
        iifname lan accept
        ct state established accept
        jump miniupnpd
    }
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain postrouting { type nat hook postrouting priority 100; oifname wan masquerade; }
}
END
on router nft -f "$scratch/rules"

upnp_listens() { on router ss -Hlun | grep -q :1900; }

# boot_router allow|deny: it forgets every mapping.
boot_router() {
    [ -z "${upnpd:-}" ] || { kill "$upnpd" && wait "$upnpd"; }
    on router nft -f "$scratch/rules"
    printf '%s\n' ext_ifname=wan listening_ip=lan secure_mode=yes \
        uuid=00000000-0000-4000-8000-000000000001 \
        "$1 1024-65535 192.168.77.0/24 1024-65535" >"$scratch/upnpd.conf"
    ip netns exec router miniupnpd -d -vv -f "$scratch/upnpd.conf" 2>"$scratch/upnpd" &
    upnpd=$!
    await upnp_listens
}

forwards() { on router nft list chain inet filter prerouting_miniupnpd | grep -q dnat; }

# told LOG TEXT: waits for the host to say so.
told() { await grep -q "$2" "$scratch/$1"; }

stop_host() { kill "$hosting" && wait "$hosting"; }

# failure WHEN TEXT
failure() {
    start_host host failure --internet
    told failure "$2"
    stop_host
    ! forwards || die "a port is open although $1"
    pass "when $1: $(grep "$2" "$scratch/failure")"
}

failure "there is no UPnP" "did not answer"
boot_router deny
failure "the router refuses" "would not open the port"

boot_router allow
start_host host closed --players 1 --computers 1 --open
! on stranger "$game" join 11.0.0.1 --bot easy 2>/dev/null || die "the NAT lets strangers in"
stop_host
pass "without --internet a stranger cannot get in"

start_host host open --players 1 --computers 1 --levels easy --internet
told open "join at 11.0.0.1:19850"
password=$(sed -n 's/.*Password: //p' "$scratch/open")
on stranger "$game" join 11.0.0.1:19850 --bot easy --password "$password" >"$scratch/stranger"
wait "$hosting"
agree "$scratch/open.out" "$scratch/stranger"
! forwards || die "the mapping outlived the match"
pass "a stranger plays a match through the opened port, which is closed afterwards"

start_host guest first --internet
told first "join at 11.0.0.1:19850"
first=$hosting
start_host host second --internet
told second "join at 11.0.0.1:19851"
stop_host
hosting=$first
stop_host
! forwards || die "a mapping outlived SIGTERM"
pass "a second host in the house gets the next port, and SIGTERM closes both"

in_window host the_lobby_opens_the_router_and_shows_the_public_address
! forwards || die "the mapping outlived the window"
pass "the lobby's switch opens the port, and leaving closes it"

# With the host's clock sixty times as fast, ten minutes to the renewal are ten seconds.
host_is_idle() { [ -z "$(ip netns pids host)" ]; }
leased_twice() { [ "$(grep -c 'AddPortMapping: .*leaseduration=1200' "$scratch/upnpd")" -ge 2 ]; }
boot_router allow
(on host faketime -f '+0 x60' "$game" host --headless --internet || true) 2>/dev/null &
await leased_twice
boot_router allow
await forwards
ip netns pids host | xargs kill -KILL # under faketime a host sleeps through SIGTERM
await host_is_idle
pass "the lease is renewed, and the port opened again after the router restarts"

ip -n router address flush dev wan
ip -n router address add 100.64.0.9/24 dev wan
boot_router allow
failure "the router's own address is private" "behind another"
