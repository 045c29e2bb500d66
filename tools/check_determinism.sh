#!/usr/bin/env bash
# Plays the same seeded match with gcc and clang, at -O0 and -O2, and fails unless all four give the same hashes.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

folder=build/determinism
mkdir -p "$folder/bin" "$folder/share"
ln -sfn "$PWD/data" "$folder/share/muster"
mapfile -t sources < <(find game/base game/sim game/ai -name '*.c'; find game/os game/content -maxdepth 1 -name '*.c')

play() {
    local program=$folder/bin/$1$2
    "$1" "$2" -std=c11 -D_GNU_SOURCE -I. -Igame -o "$program" "${sources[@]}" \
        tests/sim/arena.c tests/sim/mayhem.c bench/hash_bench.c -lcmocka -lutf8proc -lcjson -lm -pthread
    "$program" >"$program.txt"
}

for level in -O0 -O2; do
    play gcc "$level" &
    play clang "$level"
    wait $!
done
for other in gcc-O2 clang-O0 clang-O2; do
    diff "$folder/bin/gcc-O0.txt" "$folder/bin/$other.txt"
done
echo "determinism: gcc and clang agree at -O0 and -O2; $(tail -n 1 "$folder/bin/gcc-O0.txt")"
