#!/bin/sh
# Fills dist/ with the downloads for Linux and Windows. Needs Debian on x86-64; the Linux ones run
# wherever the C library is as new as this machine's.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
. "$root/packaging/common.sh"
cd "$root"
umask 022

limit=4613734 # 4.4 MiB
version=$(sed -n 's/^project(Spellmoot VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
name=spellmoot-$version
stage=$root/build/stage
dist=$root/dist

# build_for PLATFORM [CMAKE_OPTION...]
build_for() {
    platform=$1
    shift
    prefix=$(packaging/libraries.sh "$platform")
    say "Building the game for $platform"
    quietly cmake --preset release -B "build/$platform" -DSPELLMOOT_STATIC=ON \
        "-DCMAKE_PREFIX_PATH=$prefix" "$@"
    cmake --build "build/$platform"
}

# licences [PACKAGE...]: ours, then those of everything that is built in.
licences() {
    cat LICENSE
    for package in libsdl2-dev libsdl2-net-dev libsdl2-ttf-dev libfreetype-dev libharfbuzz-dev \
        libstb-dev libjansson-dev libsqlite3-dev libmbedtls-dev libminiupnpc-dev \
        fonts-inter fonts-vollkorn "$@"; do
        printf '\n\n======== Built in: %s ========\n\n' "${package%-dev}"
        cat "/usr/share/doc/$package/copyright"
    done
    printf '\n\n======== The Apache License, which the notices above refer to ========\n'
    cat /usr/share/common-licenses/Apache-2.0
    printf '\nPortions of this software are copyright The FreeType Project (www.freetype.org).\n'
}

pack_tarball() {
    mkdir "$stage/$name"
    cp build/linux/spellmoot "$stage/$name"
    licences >"$stage/$name/LICENSES.txt"
    tar -C "$stage" --owner=0 --group=0 -c "$name" | gzip -9n >"$dist/$name-linux-x86_64.tar.gz"
}

pack_deb() {
    tree=$stage/deb
    DESTDIR=$tree quietly cmake --install build/linux --prefix /usr
    licences >"$tree/usr/share/doc/spellmoot/copyright"
    gzip -9n "$tree/usr/share/man/man6/spellmoot.6"
    glibc=$(readelf -V build/linux/spellmoot | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)
    size=$(du -sk "$tree" | cut -f1)
    mkdir "$tree/DEBIAN"
    sed -e "s/@VERSION@/$version/" -e "s/@GLIBC@/${glibc#GLIBC_}/" -e "s/@SIZE@/$size/" \
        packaging/linux/control.in >"$tree/DEBIAN/control"
    quietly dpkg-deb --root-owner-group -Zxz --build "$tree" "$dist"
}

pack_windows() {
    files=$stage/windows
    mkdir "$files"
    cp build/windows/spellmoot.exe "$files"
    licences mingw-w64-common >"$files/LICENSES.txt"
    zip -9qjX "$dist/$name-windows-x64.zip" "$files"/*
    makensis -V2 -WX "-DVERSION=$version" "-DFILES=$files" \
        "-DOUTPUT=$dist/$name-windows-x64-setup.exe" packaging/windows/installer.nsi
}

install_packages build sources release
build_for linux
build_for windows --toolchain packaging/cmake/toolchains/windows.cmake \
    -Dstb_INCLUDE=/usr/include/stb

rm -rf "$stage" "$dist"
mkdir "$stage" "$dist"
pack_tarball
pack_deb
pack_windows
cp "$stage/windows/LICENSES.txt" "$dist"

cd "$dist"
sha256sum spellmoot* >SHA256SUMS
wc -c spellmoot* | sed '$d'
too_big=$(find . -type f -size +${limit}c)
[ -z "$too_big" ] || die "larger than 4.4 MiB: $too_big"
