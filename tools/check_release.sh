#!/usr/bin/env bash
# Checks what others receive: the installed game and library, the packages, and each way to build against libmuster.
# `./dev check-release` installs what this needs and runs it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
strict=(-Wall -Wextra -Wconversion -Wpedantic -Werror)

# Runs a command, and shows its output only if it fails.
quietly() {
    "$@" >"$work/log" 2>&1 || {
        cat "$work/log"
        return 1
    }
}

# cmake_build SOURCE FOLDER OPTION...
cmake_build() {
    quietly cmake -S "$1" -B "$2" -G Ninja "${@:3}"
    quietly cmake --build "$2"
}

runs_the_terminal_host() {
    [[ $("$1" <<<"F1") == *"selected:"* ]]
}

installed_game_plays_after_a_move() {
    quietly ./dev install "$work/first place"
    mv "$work/first place" "$work/prefix"
    local state
    state=$(cd / && printf 'wait 60000\nscreenshot %s\nstate\n' "$work/frame.png" |
        HOME=$work XDG_CONFIG_HOME='' XDG_DATA_HOME='' "$work/prefix/bin/muster" --headless --map skirmish)
    [[ $state == *'"htow"'* && -s $work/frame.png ]]
    desktop-file-validate "$work/prefix/share/applications/muster.desktop"
    [[ $(ldd "$work/prefix/bin/muster-server") != *SDL* ]]
}

man_pages_name_every_option() {
    local program option
    for program in muster muster-server; do
        [[ $("$work/prefix/bin/$program" --version) == "$program "[0-9]* ]]
        for option in $("$work/prefix/bin/$program" --help | grep -oE -- '--[a-z-]+'); do
            sed 's/\\-/-/g' "$work/prefix/share/man/man6/$program.6" | grep -F -- "$option" >/dev/null || {
                echo "packaging/$program.6 lacks $option"
                return 1
            }
        done
    done
}

library_keeps_its_interface() {
    tools/describe_abi.py "$work/prefix/lib/libmuster.so" | diff -u lib/abi.txt - || {
        echo "The interface differs from lib/abi.txt. Add new lines to that file; never change or remove one."
        return 1
    }
}

each_header_compiles_alone_as_c_and_cpp() {
    local header
    for header in "$work"/prefix/include/{,muster/}*.h; do
        gcc -std=c11 "${strict[@]}" -fsyntax-only -I "$work/prefix/include" -xc "$header"
        clang++ -std=c++11 "${strict[@]}" -fsyntax-only -I "$work/prefix/include" -xc++ "$header"
    done
}

examples_build_with_pkg_config_and_find_package() {
    local flags
    read -ra flags < <(PKG_CONFIG_PATH=$work/prefix/lib/pkgconfig pkg-config --cflags --libs muster)
    gcc examples/terminal.c "${flags[@]}" -o "$work/terminal"
    LD_LIBRARY_PATH=$work/prefix/lib runs_the_terminal_host "$work/terminal"
    cmake_build examples "$work/examples" -DCMAKE_PREFIX_PATH="$work/prefix"
    runs_the_terminal_host "$work/examples/example_terminal"
    [[ -x $work/examples/example_allegro ]]
}

example_builds_from_a_git_url_without_the_games_dependencies() {
    mkdir "$work/origin" "$work/consumer"
    tar -xf build/package/muster-*.tar.gz -C "$work/origin" --strip-components=1
    git -C "$work/origin" init -q -b main
    git -C "$work/origin" add -A
    git -C "$work/origin" -c user.name=Muster -c user.email=muster@localhost commit -qm Release
    cp examples/terminal.c "$work/consumer/host.c"
    python3 tools/doc_code.py docs/library.md cmake >"$work/consumer/CMakeLists.txt"
    cmake_build "$work/consumer" "$work/consumer/build" -DMUSTER_URL="file://$work/origin" \
        -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON
    runs_the_terminal_host "$work/consumer/build/host"
}

amalgamation_and_the_guides_code_run() {
    mkdir "$work/two"
    tar -xf build/package/libmuster-*.tar.gz -C "$work/two"
    tools/check_guide.py "$work/two"
}

debian_package_has_its_dependencies_and_plays() {
    rm -rf build/package
    quietly ./dev package
    local package=(build/package/muster_*.deb) needed
    for needed in libsdl2-2.0-0 liblua5.4-0 libenet7 libsodium23 libstorm libzstd1 fonts-linuxlibertine; do
        [[ $(dpkg-deb -f "${package[0]}" Depends) == *"$needed"* ]]
    done
    dpkg-deb -x "${package[0]}" "$work/deb"
    [[ $(HOME=$work "$work/deb/usr/bin/muster" --headless --map sandbox <<<"echo ready") == *ready* ]]
}

library_compiles_for_windows() {
    cmake_build . build/windows-library -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc \
        -DMUSTER_GAME=OFF -DMUSTER_EXAMPLES=OFF -DMUSTER_WERROR=ON
    [[ -f build/windows-library/bin/libmuster.dll ]]
}

# Fetches cmocka for arm64 through an index of our own, so that the system gains no foreign architecture.
fetch_arm_cmocka() {
    local folder=$1 package
    local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "Dir::State=$work/apt"
        -o Dir::State::status=/dev/null -o "Dir::Cache=$work/apt" -o APT::Sandbox::User="$(id -un)")
    mkdir -p "$work/apt/lists/partial" "$folder"
    quietly "${apt[@]}" update
    (cd "$work/apt" && quietly "${apt[@]}" download libcmocka0 libcmocka-dev)
    for package in "$work"/apt/*.deb; do
        dpkg-deb -x "$package" "$folder"
    done
}

library_tests_pass_on_aarch64() {
    local cmocka=$root/build/aarch64/cmocka
    local libraries=$cmocka/usr/lib/aarch64-linux-gnu
    [[ -d $libraries ]] || fetch_arm_cmocka "$cmocka"
    PKG_CONFIG_SYSROOT_DIR=$cmocka PKG_CONFIG_LIBDIR=$libraries/pkgconfig \
        cmake_build . build/aarch64 -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
        -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_C_FLAGS=-O1 -DMUSTER_GAME=OFF -DMUSTER_TESTS=ON \
        -DMUSTER_WERROR=ON -DCMAKE_CROSSCOMPILING_EMULATOR="qemu-aarch64;-L;/usr/aarch64-linux-gnu"
    quietly ctest --test-dir build/aarch64 -j "$(nproc)" --output-on-failure --no-tests=error
}

checks=(installed_game_plays_after_a_move man_pages_name_every_option library_keeps_its_interface
    each_header_compiles_alone_as_c_and_cpp examples_build_with_pkg_config_and_find_package
    debian_package_has_its_dependencies_and_plays example_builds_from_a_git_url_without_the_games_dependencies
    amalgamation_and_the_guides_code_run library_compiles_for_windows library_tests_pass_on_aarch64)
for check in "${@:-${checks[@]}}"; do
    echo "release: ${check//_/ }"
    "$check"
done
echo "release: all passed"
