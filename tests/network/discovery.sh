#!/bin/sh
# A client finds the hosts on its network, and nobody beyond it gets an answer. Needs root.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/tests/network/common.sh"

# ask MACHINE ADDRESS: prints the answer of the first host there.
ask() { printf '%-384s' '{"type":"find_spellmoot"}' | on "$1" socat -t 1 - "UDP:$2:19850"; }

ip -n host link add docker0 up type bridge
ip -n host address add 192.168.1.1/24 dev docker0
ip -n host address add 10.8.0.5/24 dev eth0
start_host host hidden --name Hidden --port 20002 --open --no-discovery
[ "$(grep -m 1 -o 'Listening.*' "$scratch/hidden")" = "Listening at 192.168.77.2:20002" ] ||
    die "another address comes first: $(cat "$scratch/hidden")"
pass "the home network's address comes before a VPN's and a container bridge's"

start_host host ada --name Ada --players 3 --open
start_host host boris --name Борис --port 20001 --players 2 --password sesame
in_window guest the_join_screen_lists_both_hosts_and_joins_one
pass "the Join screen of another machine lists two hosts, not a hidden one, and joins by a click"

start_host router exposed --name Exposed --password sesame
answer=$(ask guest 192.168.77.1)
case $answer in *sesame*) die "the answer holds the password: $answer" ;; *Exposed*) ;; *) die "no answer" ;; esac
[ ${#answer} -le 384 ] || die "the answer is longer than the question: $answer"
[ -z "$(ask stranger 11.0.0.1)" ] || die "the internet got an answer"
pass "an answer has ${#answer} bytes and no password, and the internet gets none"
