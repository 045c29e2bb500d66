#!/usr/bin/env bash
# run_fuzzer.sh NAME LIMIT_OPTION: runs one built fuzz target from a fixed seed, and shows its log if it fails.
set -euo pipefail
name=$1
limit=$2
corpus=build/fuzz/corpus/$name
log=build/fuzz/$name.log

# A counted run starts from the committed seeds alone, so that it is the same run everywhere.
if [[ $limit == -runs=* ]]; then
    corpus=$corpus-counted
    rm -rf "$corpus"
fi
mkdir -p "$corpus"
folders=("$corpus")
if [[ -d fuzz/seeds/$name ]]; then
    folders+=("fuzz/seeds/$name")
fi

export LSAN_OPTIONS="suppressions=$PWD/tests/leaks.supp"
if "build/fuzz/bin/${name}_fuzz" -seed=1 -timeout=30 "$limit" "-artifact_prefix=build/fuzz/$name-" "${folders[@]}" \
    >"$log" 2>&1; then
    echo "fuzz $name: $(grep '^Done ' "$log")"
else
    tail -n 60 "$log"
    echo "fuzz $name: FAILED, see $log"
    exit 1
fi
