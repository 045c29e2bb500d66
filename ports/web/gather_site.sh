#!/usr/bin/env bash
# gather_site.sh BUILD "FONT_PACKAGE;..." FONT...: writes BUILD/site from the linked program, the page and the data.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
build=$1
IFS=';' read -ra font_packages <<<"$2"
site=$build/site

rm -rf "$site" "$build/bundle"
mkdir -p "$site" "$build/bundle/fonts"
cp ports/web/page/* "$build/bin/muster.js" "$site"
cp data/art/application.svg "$site/icon.svg"
cp -r data/* "$build/bundle"
cp "${@:3}" "$build/bundle/fonts"
# Some servers would unpack a file that ends in .gz, and others not, so these have names that no server knows.
tar --format=ustar --sort=name --owner=0 --group=0 --mtime=@0 -c -C "$build/bundle" . | gzip -9n >"$site/data.bin"

{
    cat LICENSE
    for licence in "$build"/libraries/licences/* /usr/share/doc/emscripten/copyright; do
        printf '\n\n======== %s\n\n' "$(basename "${licence%/copyright}" .txt)"
        cat "$licence"
    done
    for package in "${font_packages[@]}"; do
        printf '\n\n======== %s\n\n' "$package"
        cat "/usr/share/doc/$package/copyright"
    done
} >"$site/licences.txt"
gzip -9n <"$build/bin/muster.wasm" >"$site/program.bin"
