#!/bin/sh
# Plays one match between a host and two bots:  match.sh HOST_PROGRAM [CLIENT_PROGRAM]
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/tests/packaging/common.sh"

host=$1 client=${2:-$1} port=20000
export XDG_DATA_HOME="$scratch"
timeout 300 "$host" host --headless --open --port $port --players 2 --computers 1 >"$scratch/host" &
hosting=$!
await is_listening $port
timeout 300 "$client" join 127.0.0.1:$port --bot easy --name Ada >"$scratch/first" &
first=$!
timeout 300 "$client" join 127.0.0.1:$port --bot easy --name Boris >"$scratch/second"
wait $first
wait $hosting
agree "$scratch/host" "$scratch/first" "$scratch/second"
outcome "$scratch/host"
