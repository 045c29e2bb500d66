#!/usr/bin/env bash
# check.sh [COMMAND...]: lints the Windows code, runs the tests under Wine, and then the command, in which
# $MUSTER starts muster.exe. Call it through with_wine.sh.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# The native build does not compile these, so ./dev lint cannot read them.
printf '%s\n' game/os/windows/*.c ports/windows/*.c game/render/text/bundled/*.c game/net/carrier/udp.c |
    xargs -P "$(getconf _NPROCESSORS_ONLN)" -I {} clang-tidy --quiet {} -- --target=x86_64-w64-mingw32 -std=c11 -Igame \
        -D_GNU_SOURCE -D_WIN32_WINNT=0x0A00 -DWIN32_LEAN_AND_MEAN -include ports/windows/c_library.h \
        2> >(grep -v ' generated\.$' >&2)

pattern='^(lib_|windows_)'
mapfile -t targets < <(ctest --test-dir build/windows -N -R "$pattern" | sed -nE 's/^ *Test +#[0-9]+: (.*)/\1_test/p')
ports/windows/build.sh "${targets[@]}"
ctest --test-dir build/windows -j "$(getconf _NPROCESSORS_ONLN)" --output-on-failure --no-tests=error -R "$pattern"
export MUSTER=$WINE_LAUNCHERS/muster PYTHONPATH=tests/play
python3 -B -m unittest discover -s tests/windows -p '*_test.py'
"$@"
