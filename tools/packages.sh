# shellcheck shell=bash disable=SC2034
# The Debian packages that ./dev needs, and how it comes by them.

build_packages=(gcc libc6-dev cmake ninja-build pkg-config libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev
    libsdl2-mixer-dev libfontconfig-dev libenet-dev libsodium-dev liblua5.4-dev libzstd-dev libstorm-dev
    libutf8proc-dev libexpat1-dev libcjson-dev libharfbuzz-dev libfribidi-dev libxi-dev libwebsockets-dev
    fonts-linuxlibertine fonts-dejavu-core)
test_packages=(libcmocka-dev iproute2 python3 clang libclang-rt-dev xvfb xauth xdotool x11-xkb-utils liballegro5-dev
    fonts-noto-color-emoji xclip openssl)
cross_packages=(cmake ninja-build pkg-config dpkg-dev fonts-linuxlibertine fonts-dejavu-core python3)
web_packages=("${cross_packages[@]}" emscripten)
web_test_packages=(chromium xvfb xauth xdotool xclip clang-tidy node-typescript)
windows_packages=("${cross_packages[@]}" gcc-mingw-w64-x86-64-posix g++-mingw-w64-x86-64-posix librsvg2-bin icoutils)
windows_test_packages=(wine wine64 xvfb xauth xdotool clang-tidy)
bindings_packages=(gcc python3 clang lld wasi-libc libclang-rt-dev-wasm32 binaryen zopfli esbuild node-typescript nodejs
    gcc-mingw-w64-x86-64-posix debian-archive-keyring)
bindings_test_packages=(chromium xvfb xauth xdotool clang-tidy wine wine64)
lint_packages=(clang-format clang-tidy clang-19 shellcheck mypy flake8 lua-check)
release_packages=(git dpkg-dev file desktop-file-utils gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
    gcc-mingw-w64-x86-64-win32)

# Whether a system without dpkg has what the Debian package provides.
provided() {
    case $1 in
    gcc | libc6-dev) command -v cc ;;
    ninja-build) command -v ninja ;;
    lua-check) command -v luacheck ;;
    iproute2) PATH=$PATH:/usr/sbin:/sbin command -v ip ;;
    xvfb) command -v Xvfb ;;
    x11-xkb-utils) command -v setxkbmap ;;
    libclang-rt-dev) command -v clang ;;
    liballegro5-dev) pkg-config --exists allegro-5 ;;
    dpkg-dev) command -v dpkg-shlibdeps ;;
    libsdl2-dev) pkg-config --exists sdl2 ;;
    libsdl2-*-dev) pkg-config --exists "SDL2_$(cut -d- -f2 <<<"$1")" ;;
    libexpat1-dev) pkg-config --exists expat ;;
    libenet-dev) true ;;
    libstorm-dev) cc -E -include StormLib.h - </dev/null ;;
    lib*-dev) pkg-config --exists "${1%-dev}" || pkg-config --exists "${1:3:-4}" ;;
    fonts-linuxlibertine) [[ $(fc-list) == *Libertine* ]] ;;
    fonts-noto-color-emoji) [[ $(fc-list) == *"Color Emoji"* ]] ;;
    fonts-dejavu-core) [[ $(fc-list) == *"DejaVu Sans"* ]] ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

install_packages() {
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "dev: there is no sudo here. As root, run: apt-get install $*" >&2
            return 1
        fi
        as_root=(sudo "${as_root[@]}")
    fi
    echo "dev: installing these Debian packages: $*" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@" >&2
}

need_packages() {
    local package installed missing=()
    if command -v dpkg-query >/dev/null && command -v apt-get >/dev/null; then
        installed=$(dpkg-query -W -f '${db:Status-Status}:${Package} ' "$@" 2>/dev/null || true)
        for package in "$@"; do
            [[ " $installed" == *" installed:$package "* ]] || missing+=("$package")
        done
        ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
        return
    fi
    for package in "$@"; do
        provided "$package" || missing+=("$package")
    done
    if ((${#missing[@]})); then
        echo "dev: this is not Debian. Install your system's equivalent of: ${missing[*]}" >&2
        return 1
    fi
}
