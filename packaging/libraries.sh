#!/bin/sh
# Builds the static libraries for one platform from the distribution's source packages, and prints
# the folder that holds them. What is already there is kept.
#     packaging/libraries.sh linux|windows          everything that the game links
#     packaging/libraries.sh i686|s390x|aarch64     only what the rules and their tests link
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
. "$root/packaging/common.sh"

platform=${1:-}
prefix=$cache/$platform
sources=$cache/sources
work=$prefix/work
flags='-ffunction-sections -fdata-sections -DNDEBUG'
system=Linux
tools=
libraries='jansson mbedtls libsdl2 freetype harfbuzz libsdl2-ttf libsdl2-net miniupnpc sqlite3'
case $platform in
linux) ;;
windows) system=Windows tools=x86_64-w64-mingw32- ;;
i686 | s390x | aarch64) tools=$platform-linux-gnu- libraries='jansson mbedtls cmocka' ;;
*) die "name a platform: linux, windows, i686, s390x or aarch64" ;;
esac

# apt with a private list of the system's own archives as sources, so that /etc stays as it is.
source_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$sources/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o "Dir::State::Lists=$sources/apt/lists" -o "Dir::Cache=$sources/apt" "$@"
}

list_sources() {
    [ ! -f "$sources/apt/listed" ] || return 0
    mkdir -p "$sources/apt/lists/partial"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' "Origin: $(dpkg-vendor --query Vendor)" |
        sort -u >"$sources/apt/sources.list"
    source_apt update
    touch "$sources/apt/listed"
}

# fetch PACKAGE: unpacks it, with the distribution's security patches, as $sources/PACKAGE.
fetch() {
    [ ! -d "$sources/$1" ] || return 0
    list_sources
    mkdir "$work/download"
    cd "$work/download"
    if [ "$1" = libsdl2-net ]; then # upstream's archive alone: not every mirror has the rest
        source_apt source --download-only --tar-only "$1"
        tar xf ./*.orig.tar.?z
    else
        source_apt source "$1"
    fi
    mv ./*/ "$sources/$1"
}

with_cmake() {
    if [ $system = Windows ]; then
        set -- --toolchain "$root/packaging/cmake/toolchains/windows.cmake" "$@"
    elif [ "$platform" != linux ]; then
        set -- -DCMAKE_SYSTEM_NAME=Linux "-DCMAKE_C_COMPILER=${tools}gcc" "$@"
    fi
    cmake -S "$source" -B "$work/build" -G Ninja -DCMAKE_BUILD_TYPE=None \
        "-DCMAKE_C_FLAGS=-O2 $flags" -DBUILD_SHARED_LIBS=OFF -DCMAKE_INSTALL_LIBDIR=lib \
        "-DCMAKE_INSTALL_PREFIX=$prefix" "-DCMAKE_PREFIX_PATH=$prefix" "$@"
    cmake --build "$work/build" --parallel "$(nproc)" --target install
}

# one_file NAME COMPILER ARG...: makes libNAME.a from a single source file, optimised for size.
one_file() {
    name=$1 compiler=$2
    shift 2
    # shellcheck disable=SC2086
    "$tools$compiler" -Os $flags -c -o "$work/$name.o" "$@"
    "${tools}ar" rcs "$prefix/lib/lib$name.a" "$work/$name.o"
}

harfbuzz() {
    [ $system = Windows ] || set -- -DHAVE_PTHREAD # or it would need libstdc++
    one_file harfbuzz g++ -fno-exceptions -fno-rtti -fno-threadsafe-statics -DHAVE_FREETYPE "$@" \
        "-I$prefix/include/freetype2" "$source/src/harfbuzz.cc"
    mkdir -p "$prefix/include/harfbuzz"
    cp "$source"/src/hb*.h "$prefix/include/harfbuzz"
}

sqlite() {
    if [ ! -f "$source/sqlite3.c" ]; then (cd "$source" && ./configure --disable-tcl && make sqlite3.c); fi
    one_file sqlite3 gcc -DSQLITE_OMIT_LOAD_EXTENSION "$source/sqlite3.c"
    cp "$source/sqlite3.h" "$prefix/include"
}

build_library() {
    source=$sources/$1
    case $1 in
    jansson) with_cmake -DJANSSON_BUILD_DOCS=OFF -DJANSSON_EXAMPLES=OFF -DJANSSON_WITHOUT_TESTS=ON ;;
    mbedtls) with_cmake -DENABLE_TESTING=OFF -DENABLE_PROGRAMS=OFF -DMBEDTLS_FATAL_WARNINGS=OFF ;;
    cmocka) with_cmake -DWITH_STATIC_LIB=ON -DWITH_EXAMPLES=OFF -DUNIT_TESTING=OFF ;;
    libsdl2) with_cmake -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF ;;
    freetype)
        with_cmake -DFT_DISABLE_ZLIB=ON -DFT_DISABLE_BZIP2=ON -DFT_DISABLE_PNG=ON \
            -DFT_DISABLE_HARFBUZZ=ON -DFT_DISABLE_BROTLI=ON
        ;;
    harfbuzz) harfbuzz ;;
    libsdl2-ttf) with_cmake -DSDL2TTF_SAMPLES=OFF -DSDL2TTF_VENDORED=OFF -DSDL2TTF_HARFBUZZ=ON ;;
    libsdl2-net) with_cmake -DSDL2NET_SAMPLES=OFF ;;
    miniupnpc) with_cmake -DUPNPC_BUILD_SHARED=OFF -DUPNPC_BUILD_TESTS=OFF -DUPNPC_BUILD_SAMPLE=OFF ;;
    sqlite3) sqlite ;;
    esac
}

mkdir -p "$prefix/built"
trap '[ $? = 0 ] || tail -n 40 "$prefix/log" >&2' EXIT
for library in $libraries; do
    [ ! -f "$prefix/built/$library" ] || continue
    say "Building $library for $platform"
    rm -rf "$work"
    mkdir "$work"
    (
        fetch "$library"
        build_library "$library"
    ) >"$prefix/log" 2>&1
    touch "$prefix/built/$library"
done
rm -rf "$work"
echo "$prefix"
