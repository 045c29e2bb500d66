#!/usr/bin/env bash
# build_libraries.sh web|windows: builds the game's libraries for that system from Debian's source packages, and installs
# them with their licences in build/SYSTEM/libraries. It does nothing while the recipe is as it was the last time.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
system=${1:?usage: ports/build_libraries.sh web|windows}
sources=$PWD/build/sources
prefix=$PWD/build/$system/libraries

packages=(libsdl2 libsdl2-image libsdl2-ttf freetype harfbuzz fribidi lua5.4 libzstd libsodium stormlib expat cjson utf8proc)
if [[ $system == windows ]]; then
    packages+=(libsdl2-mixer libwebsockets cmocka)
fi

# apt with a list of sources and a state of its own, so that it needs no root and changes nothing in the system.
own_apt() {
    local list=$1
    shift
    apt-get -qq -o "Dir::Etc::SourceList=$sources/apt/$list" -o Dir::Etc::SourceParts=- \
        -o "Dir::State::Lists=$sources/apt/lists" -o "Dir::Cache=$sources/apt/cache" "$@"
}

list_sources() {
    mkdir -p "$sources/apt/lists/partial" "$sources/apt/cache/archives/partial"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Created-By: Packages' |
        sort -u >"$sources/apt/all.list"
    if ! grep -v -e -security "$sources/apt/all.list" >"$sources/apt/released.list"; then
        echo "build_libraries: apt knows no Debian archive; run apt-get update on Debian" >&2
        return 1
    fi
    own_apt all.list update
}

# Some mirrors carry the security archive's programs and not its sources.
fetch() {
    local package=$1 download=$sources/apt/download
    rm -rf "$download" "$sources/$package.new"
    mkdir -p "$download"
    if ! (cd "$download" && own_apt all.list source --download-only "$package" >/dev/null 2>&1); then
        echo "build_libraries: the mirror lacks the latest update of $package; taking the last point release's" >&2
        rm -f "$download"/*
        (cd "$download" && own_apt released.list source --download-only "$package" >/dev/null 2>"$download/log") ||
            { cat "$download/log" >&2 && return 1; }
    fi
    dpkg-source -q --no-check --extract "$download"/*.dsc "$sources/$package.new" >/dev/null
    mv "$sources/$package.new" "$sources/$package"
}

recipe=$(cat ports/build_libraries.sh "ports/$system.cmake" ports/libraries/* | sha256sum)
if [[ -f $prefix/recipe && $(<"$prefix/recipe") == "$recipe" ]]; then
    exit 0
fi
listed=false
for package in "${packages[@]}"; do
    if [[ ! -d $sources/$package ]]; then
        $listed || list_sources
        listed=true
        fetch "$package"
    fi
done

echo "dev: building the libraries for $system, which takes a few minutes once" >&2
launcher=$(command -v ccache || true)
cmake -S ports/libraries -B "$prefix-build" -G Ninja --toolchain "$PWD/ports/$system.cmake" --log-level=WARNING \
    "-DSOURCES=$sources" "-DCMAKE_INSTALL_PREFIX=$prefix" "-DCMAKE_C_COMPILER_LAUNCHER=$launcher" \
    "-DCMAKE_CXX_COMPILER_LAUNCHER=$launcher"
nice ninja -C "$prefix-build" --quiet -j "$(getconf _NPROCESSORS_ONLN)" install >"$prefix-build/log" ||
    { tail -n 60 "$prefix-build/log" >&2 && exit 1; }
echo "$recipe" >"$prefix/recipe"
