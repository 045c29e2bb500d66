#!/usr/bin/env python3
"""usage: summarise_coverage.py SUMMARY.json. Adds up gcovr's summary for the library and each folder of the game."""
import json
import sys
from collections import Counter, defaultdict
from pathlib import Path


def share(counts: Counter[str], what: str) -> str:
    return f"{100 * counts[what + '_covered'] / max(1, counts[what + '_total']):5.1f}% of {counts[what + '_total']:5}"


def main(summary: Path) -> None:
    folders: dict[str, Counter[str]] = defaultdict(Counter)
    for file in json.loads(summary.read_text(encoding="utf-8"))["files"]:
        parts = Path(file["filename"]).parts
        counts = {key: value for key, value in file.items() if key.endswith(("_total", "_covered"))}
        folders["lib" if parts[0] == "lib" else "/".join(parts[:2])].update(counts)
    for name, folder in sorted(folders.items()):
        print(f"{name:14} {share(folder, 'line')} lines   {share(folder, 'branch')} branches")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
