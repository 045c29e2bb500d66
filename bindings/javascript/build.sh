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
    grep -xFf <(grep -ohE 'muster_\w+' "$work"/src/*.ts) |
    sed 's/^/-Wl,--export=/')
read -ra flags <<<"${CFLAGS:-}"
# A page should load at most 60,000 bytes, so each option here is one that was measured to make it smaller.
clang --target=wasm32-wasi -std=c11 "${flags[@]}" -DNDEBUG '-DMUSTER_SUMMARY(text)=""' \
    -Oz -flto -fno-jump-tables -mbulk-memory -msign-ext -mnontrapping-fptoint -Wl,--lto-O2,-mllvm,-disable-lsr \
    -nostartfiles -Wl,--no-entry,--stack-first,-z,stack-size=131072,--export=calloc "${exports[@]}" \
    "$work/library/muster.c" "$here/allocator.c" -o "$work/linked.wasm"
# The exports get short names, which esbuild then gives to the calls of them.
wasm-opt --traps-never-happen --low-memory-unused --zero-filled-memory --flatten --rereloop -Oz -Oz --strip-debug \
    --strip-producers --strip-target-features --minify-imports-and-exports "$work/linked.wasm" -o "$work/muster.wasm" |
    sed -E 's/(.*) => (.*)/"\1": "\2"/' | paste -sd, | sed 's/.*/{&}/' >"$work/names.json"
echo "export const deflatedLibrary: string = '$(zopfli --zlib -c "$work/muster.wasm" | base64 -w0)';" >"$work/src/wasm.ts"

tsc --strict --target es2021 --module es2020 --moduleResolution node --lib es2021,dom --declaration \
    --emitDeclarationOnly --stripInternal --outDir "$package" "$work/src/index.ts"
rm "$package"/{heap,wasm}.d.ts
# The package's own members that no caller sees get short names too.
inner='(get|set|pass|take)(Bool|Flag|U32|I32|I16|Float|Id|Ids|Name|Text|Bytes|Stroke|Time)|passKey|heap|library|self|begin'
inner+='|allocate|putAll|finish|refresh|isTelling'
esbuild --bundle --minify --format=esm --target=es2021 --log-level=warning --mangle-cache="$work/names.json" \
    --mangle-props="^(muster_.*|calloc|memory|$inner)\$" "$work/src/index.ts" --outfile="$package/index.js"
sed "s/VERSION/$version/" "$here/package.json" >"$package/package.json"
cp -r "$here/demo" LICENSE "$package"
cp docs/javascript.md "$package/README.md"
tar -c -C "$work" --sort=name --owner=0 --group=0 --numeric-owner --mtime=@0 package >"$work/package.tar"
zopfli -c "$work/package.tar" >"$packages/muster-controls-$version.tgz"
echo "$packages/muster-controls-$version.tgz"
