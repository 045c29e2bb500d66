#!/usr/bin/env bash
# run.sh build|check|bench: builds both packages into build/package, and then tests or times them.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export PYTHONDONTWRITEBYTECODE=1
# shellcheck source=tools/packages.sh
source tools/packages.sh

need_packages "${bindings_packages[@]}"
if [[ $1 != build ]]; then
    need_packages "${bindings_test_packages[@]}"
    # Other builds of Node than Debian's bring an npm of their own.
    command -v npm >/dev/null || need_packages npm
fi
if [[ -z ${MUSTER_TRACES:-} && -d ../shared/data/traces ]]; then
    export MUSTER_TRACES=$PWD/../shared/data/traces
fi
words=()
[[ $1 != bench ]] || words=(bench)

if [[ $1 == check ]]; then
    export CFLAGS="-Wall -Wextra -Wconversion -Werror"
    read -ra flags <<<"$CFLAGS"
    python3 tools/amalgamate.py build/scenarios
    cc -std=c11 "${flags[@]}" -Ibuild/scenarios bindings/scenarios/runner.c build/scenarios/muster.c -lm \
        -o build/scenarios/runner
    bindings/check_scenarios.py build/scenarios/runner

    tools/eslint/run.sh
    clang-tidy --quiet bindings/scenarios/runner.c -- -std=c11 -Ibuild/scenarios
    # The C library's headers give the parameters of calloc and free reserved names.
    clang-tidy --quiet --checks=-readability-inconsistent-declaration-parameter-name bindings/javascript/allocator.c \
        -- -std=c11 --target=wasm32-wasi
fi

package=$(bindings/javascript/build.sh build/package)
echo "$package"
[[ $1 == build ]] || bindings/javascript/check.py "$package" "${words[@]}"

if godot=$(bindings/godot/find_godot.sh); then
    package=$(bindings/godot/build.sh "$godot" build/package)
    echo "$package"
    [[ $1 == build ]] || bindings/godot/check.py "$godot" "$package" "${words[@]}"
else
    cat >&2 <<'END'
**************************************************************************
*  GODOT WAS NOT BUILT OR TESTED: no Godot 4 is on the path, and none    *
*  could be unpacked from Debian unstable.                               *
**************************************************************************
END
    [[ $1 != build ]]
fi
