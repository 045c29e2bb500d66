#!/usr/bin/env bash
# Prints the path of a Godot 4. Without one on the path, it unpacks Debian unstable's under build/godot; nothing is
# installed into the system. It fails if none can be had.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

for name in godot godot4; do
    if command -v "$name" >/dev/null && [[ $("$name" --headless --version 2>/dev/null) == 4.* ]]; then
        command -v "$name"
        exit
    fi
done

folder=$PWD/build/godot
if [[ ! -x $folder/godot ]]; then
    mirror=$(apt-get indextargets --format "\$(REPO_URI)" 'Origin: Debian' 'Label: Debian' | head -n 1)
    [[ -n $mirror ]]
    mkdir -p "$folder"/{lists/partial,cache/archives/partial,root}
    : >"$folder/status"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror unstable main" >"$folder/sources.list"
    apt=(apt-get -qq -o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$folder/lists" -o "Dir::State::status=$folder/status" -o "Dir::Cache=$folder/cache")
    "${apt[@]}" update >&2
    "${apt[@]}" install -y --download-only --no-install-recommends godot >&2
    for package in "$folder"/cache/archives/*.deb; do
        dpkg -x "$package" "$folder/root"
    done
    rm -rf "$folder/cache" "$folder/lists"
    # It needs that tree's own C library, and so that tree's loader.
    cat >"$folder/godot" <<'END'
#!/bin/sh
root=$(dirname "$0")/root
libraries=$root/usr/lib/x86_64-linux-gnu
exec "$libraries/ld-linux-x86-64.so.2" --library-path "$libraries:$libraries/pulseaudio" "$root/usr/bin/godot" "$@"
END
    chmod +x "$folder/godot"
fi
echo "$folder/godot"
