#!/usr/bin/env bash
# check.sh [COMMAND...]: lints the Windows code, runs the tests under Wine, and then the command, in which
# $MUSTER starts muster.exe. Call it through with_wine.sh.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

pattern='^(lib_|windows_)'
mapfile -t targets < <(ctest --test-dir build/windows -N -R "$pattern" | sed -nE 's/^ *Test +#[0-9]+: (.*)/\1_test/p')
ports/windows/build.sh click "${targets[@]}"
ports/lint.sh windows
ctest --test-dir build/windows -j "$(getconf _NPROCESSORS_ONLN)" --output-on-failure --no-tests=error -R "$pattern"
export MUSTER=$WINE_LAUNCHERS/muster PYTHONPATH=tests/play:tests/web
python3 -B -m unittest discover -s tests/windows -p '*_test.py'
"$@"
