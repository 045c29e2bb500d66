#!/usr/bin/env bash
# build.sh GODOT FOLDER: writes FOLDER/muster-godot-VERSION.zip, which unpacks to addons/muster.
set -euo pipefail
godot=$1
mkdir -p "$2"
packages=$(cd "$2" && pwd)
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
version=$(sed -nE 's/^project\(.* VERSION ([0-9.]+).*/\1/p' CMakeLists.txt)
work=$PWD/build/godot-addon
addon=$work/addons/muster

rm -rf "$work"
mkdir -p "$work"
cp -r bindings/godot/addons "$work"
mkdir "$addon/bin"
cp LICENSE* "$addon"
cp docs/godot.md "$addon/README.md"
(cd "$work" && XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work XDG_CACHE_HOME=$work \
    "$godot" --headless --dump-gdextension-interface >/dev/null)
python3 tools/amalgamate.py "$work/library"
python3 -B bindings/godot/generate.py >"$work/api.c"
mkdir "$work/muster"
echo '#include "library/muster.h"' >"$work/muster/muster.h"

read -ra flags <<<"${CFLAGS:-}"
# compile COMPILER OUTPUT OPTION...
compile() {
    "$1" -std=c11 -O2 "${flags[@]}" -shared -s -fvisibility=hidden -isystem "$work" \
        -Ibindings/godot/extension bindings/godot/extension/*.c "$work/api.c" "$work/library/muster.c" \
        -o "$addon/bin/$2" "${@:3}"
}
compile cc libmuster_godot.linux.x86_64.so -fPIC -Wl,-Bsymbolic -lm &
linux=$!
compile x86_64-w64-mingw32-gcc muster_godot.windows.x86_64.dll -static-libgcc
wait "$linux"

rm -f "$packages/muster-godot-$version.zip"
(cd "$work" && python3 -m zipfile -c "$packages/muster-godot-$version.zip" addons)
echo "$packages/muster-godot-$version.zip"
