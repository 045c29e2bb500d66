#!/usr/bin/env bash
# build.sh FOLDER: writes FOLDER/muster-controls-VERSION.tgz, the npm package.
set -euo pipefail
mkdir -p "$1"
packages=$(cd "$1" && pwd)
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
version=$(sed -nE 's/^project\(.* VERSION ([0-9.]+).*/\1/p' CMakeLists.txt)
here=bindings/javascript
work=build/javascript
package=$work/package

rm -rf "$work"
mkdir -p "$package"
cp -r "$here/src" "$work"
python3 -B "$here/generate.py" >"$work/src/api.ts"

# Only the functions that the package calls are kept.
python3 tools/amalgamate.py "$work/library"
mapfile -t exports < <(sed -n 's/^symbol //p' lib/abi.txt |
    grep -xFf <(grep -ohE 'muster_\w+' "$work"/src/*.ts; printf 'muster_%s_create\n' authority seat) |
    sed 's/^/-Wl,--export=/')
(cd "$work" && clang --target=wasm32-wasi -std=c11 -Oz -fno-inline -DNDEBUG -mbulk-memory -msign-ext -mnontrapping-fptoint \
    -c library/muster.c "../../$here/allocator.c")
clang --target=wasm32-wasi -nostartfiles -Wl,--no-entry,--stack-first,-z,stack-size=131072,--export=calloc \
    "${exports[@]}" "$work"/*.o -o "$work/linked.wasm"
wasm-opt -Oz --strip-debug --strip-producers --strip-target-features "$work/linked.wasm" -o "$work/muster.wasm"
echo "export const deflatedLibrary: string = '$(zopfli --zlib -c "$work/muster.wasm" | base64 -w0)';" >"$work/src/wasm.ts"

tsc --strict --target es2021 --module es2020 --moduleResolution node --lib es2021,dom --declaration \
    --emitDeclarationOnly --stripInternal --outDir "$package" "$work/src/index.ts"
rm "$package"/{heap,wasm}.d.ts
esbuild --bundle --minify --format=esm --target=es2021 --log-level=warning \
    "$work/src/index.ts" --outfile="$package/index.js"
sed "s/VERSION/$version/" "$here/package.json" >"$package/package.json"
cp -r "$here/demo" LICENSE "$package"
cp docs/javascript.md "$package/README.md"
tar -c -C "$work" --sort=name --owner=0 --group=0 --mtime=@0 package >"$work/package.tar"
zopfli -c "$work/package.tar" >"$packages/muster-controls-$version.tgz"
echo "$packages/muster-controls-$version.tgz"
