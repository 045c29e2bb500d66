#!/usr/bin/env bash
# lint.sh web|windows: runs clang-tidy on the C that only such builds compile, which ./dev lint has no commands for.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

for build in "build/$1" "build/$1/libraries-build"; do
    sed -nE "s|^ *\"file\": \"$PWD/(.*\\.c)\".*|\\1|p" "$build/compile_commands.json" |
        { grep -E '^ports/|^(game|tests)/(.*/)?(web|windows|bundled)/|^game/net/carrier/udp\.c' || true; } |
        xargs -r -P "$(getconf _NPROCESSORS_ONLN)" -n 4 clang-tidy -p "$build" --quiet 2> >(grep -v ' generated\.$' >&2)
done
