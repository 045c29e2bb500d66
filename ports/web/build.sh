#!/usr/bin/env bash
# build.sh TARGET...: builds those targets for the web in build/web. The site is `site`.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

ports/build_libraries.sh web
libraries=$PWD/build/web/libraries
export PKG_CONFIG_LIBDIR=$libraries/lib/pkgconfig PKG_CONFIG_PATH=
log=$(cmake -S . -B build/web -G Ninja --toolchain "$PWD/ports/web.cmake" -DCMAKE_BUILD_TYPE=RelWithDebInfo \
    -DCMAKE_C_FLAGS_RELWITHDEBINFO=-O2 -DMUSTER_EXAMPLES=OFF -DMUSTER_INSTALL=OFF -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
    "-DSTORM_LIBRARY=$libraries/lib/libstorm.a" "-DCMAKE_C_COMPILER_LAUNCHER=$(command -v ccache || true)" 2>&1) || {
    echo "$log" >&2
    exit 1
}
ninja -C build/web --quiet -j "$(getconf _NPROCESSORS_ONLN)" "$@"
