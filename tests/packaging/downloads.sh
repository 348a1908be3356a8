#!/bin/sh
# Checks what is in dist/: the checksums, and what each executable asks of the player's system.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/tests/packaging/common.sh"

install_packages release wine
(cd "$root/dist" && sha256sum --quiet --check SHA256SUMS)
pass "checksums"

cd "$scratch"
unpack_tarball .
needed=$(readelf -d spellmoot | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p' | sort | xargs)
[ "$needed" = "libc.so.6 libm.so.6" ] || die "the Linux executable needs $needed"
pass "the Linux executable needs only libc and libm"

unzip -qo "$(download .zip)"
x86_64-w64-mingw32-objdump -p spellmoot.exe >headers
grep -q 'Subsystem.*Windows GUI' headers || die "a double click would open a console"
system='advapi32|gdi32|imm32|iphlpapi|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32'
if grep 'DLL Name' headers | grep -viE ": ($system|version|winmm|ws2_32)\.dll"; then
    die "the Windows executable needs more than Windows"
fi
pass "the Windows executable opens no console and needs only Windows' own DLLs"
