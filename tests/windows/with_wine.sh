#!/usr/bin/env bash
# with_wine.sh COMMAND...: runs the command with a Wine of its own in build/windows/wine, which it stops afterwards.
# $WINE_LAUNCHERS/muster and muster-server start the Windows programs as if they were Linux's.
set -euo pipefail
build=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)/build/windows

# Wine reads the names of files and arguments by the locale. Without the overrides it would offer to download things.
export WINEPREFIX=$build/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" LC_ALL=C.UTF-8
export WINE_LAUNCHERS=$build/launchers SDL_AUDIODRIVER=dummy
mkdir -p "$WINE_LAUNCHERS" "$WINEPREFIX"
for program in muster muster-server; do
    # shellcheck disable=SC2016
    printf '#!/bin/sh\nexec wine "$(dirname "$0")/../muster/%s.exe" "$@"\n' "$program" >"$WINE_LAUNCHERS/$program"
    chmod +x "$WINE_LAUNCHERS/$program"
done

# Wine keeps to the display that it first met, so all tests share one, which is nobody's desktop. No key repeats
# there, however long a slow machine takes to let go of it.
if [[ -z ${WINE_HAS_DISPLAY:-} ]]; then
    WINE_HAS_DISPLAY=1 exec xvfb-run -a -s "-screen 0 2800x1600x24 -noreset -ardelay 60000" "$0" "$@"
fi
trap 'wineserver --kill || true' EXIT
# At its end it would list what the games that tests have killed left open.
wineserver --persistent 2>/dev/null
wineboot >/dev/null 2>&1
"$@"
