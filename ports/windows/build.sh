#!/usr/bin/env bash
# build.sh TARGET...: builds those targets for Windows in build/windows. See CMakeLists.txt beside this file.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

ports/build_libraries.sh windows
libraries=$PWD/build/windows/libraries
export PKG_CONFIG_LIBDIR=$libraries/lib/pkgconfig PKG_CONFIG_PATH=
log=$(cmake -S ports/windows -B build/windows -G Ninja --toolchain "$PWD/ports/windows.cmake" \
    -DCMAKE_BUILD_TYPE=RelWithDebInfo -DCMAKE_C_FLAGS_RELWITHDEBINFO=-O2 "-DSTORM_LIBRARY=$libraries/lib/libstorm.a" \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "-DCMAKE_C_COMPILER_LAUNCHER=$(command -v ccache || true)" 2>&1) || {
    echo "$log" >&2
    exit 1
}
ninja -C build/windows --quiet -j "$(getconf _NPROCESSORS_ONLN)" "$@"
