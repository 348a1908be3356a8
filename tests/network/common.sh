# shellcheck shell=sh
# A small internet for the checks of discovery and router mapping, made of network namespaces that
# have no link to this machine's own network. Set $root to the repository before sourcing this.
#
#   host  192.168.77.2 --+-- 192.168.77.1  router  11.0.0.1 ---- 11.0.0.2  stranger
#   guest 192.168.77.3 --+

# The script starts again as the first process of its own namespaces, so nothing outlives it.
if [ $$ != 1 ]; then
    . "${root:?}/packaging/common.sh"
    need_root
    install_packages build test network
    [ -n "${BUILD:-}" ] || build tests spellmoot network_window
    export BUILD="${BUILD:-$root/build/tests}"
    exec unshare --net --mount --pid --fork --kill-child --mount-proc "$0"
fi
. "$root/tests/packaging/common.sh"

game=$BUILD/spellmoot
export XDG_DATA_HOME="$scratch"
mount -t tmpfs none /run     # where ip keeps the names of namespaces
mount -t tmpfs none /dev/shm # and faketime its clock

# on MACHINE COMMAND...
on() { ip netns exec "$@"; }

# plug MACHINE ADDRESS/BITS PORT: runs a cable from a new machine to that port of the router.
plug() {
    ip netns add "$1"
    ip -n "$1" link add eth0 type veth peer name "$3" netns router
    ip -n "$1" address add "$2" broadcast + dev eth0
    ip -n "$1" link set lo up
    ip -n "$1" link set eth0 up
    ip -n router link set "$3" up
}

ip netns add router
ip -n router link set lo up
ip -n router link add lan up type bridge mcast_snooping 0
ip -n router address add 192.168.77.1/24 broadcast + dev lan
plug host 192.168.77.2/24 lan1
plug guest 192.168.77.3/24 lan2
plug stranger 11.0.0.2/24 wan
ip -n router link set lan1 master lan
ip -n router link set lan2 master lan
ip -n router address add 11.0.0.1/24 dev wan
ip -n host route add default via 192.168.77.1
ip -n guest route add default via 192.168.77.1
on router sh -c 'echo 1 >/proc/sys/net/ipv4/ip_forward'

# start_host MACHINE LOG OPTION...: a headless host, whose process is then $hosting.
start_host() {
    machine=$1 log=$scratch/$2
    shift 2
    ip netns exec "$machine" "$game" host --headless "$@" >"$log.out" 2>"$log" &
    # shellcheck disable=SC2034
    hosting=$!
    await grep -q Listening "$log"
}

# in_window MACHINE SCENE: runs that test of window.c there.
in_window() { quietly on "$1" "$BUILD/tests/network_window" "$2"; }
