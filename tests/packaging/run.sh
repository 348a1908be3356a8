#!/bin/sh
# Makes the downloads and runs every check of them. Needs root.
set -eu
cd "$(dirname "$0")"
../../packaging/release.sh
for check in downloads metadata windows fresh; do "./$check.sh"; done
