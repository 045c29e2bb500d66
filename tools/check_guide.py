#!/usr/bin/env python3
"""usage: check_guide.py FOLDER

Builds each program of the library's guide against the muster.c and muster.h in the folder, as the guide says to, and
compares what it prints with the block that follows it.
"""
import subprocess
import sys
from pathlib import Path

from doc_code import blocks_of

GUIDE = Path(__file__).resolve().parent.parent / "docs/library.md"
COMPILE = ["cc", "-std=c11", "-Wall", "-Wextra", "-Wconversion", "-Wpedantic", "-Werror"]


def main(folder: Path) -> None:
    subprocess.run([*COMPILE, "-c", "muster.c"], cwd=folder, check=True)
    for program, expected in zip(blocks_of(GUIDE, "c"), blocks_of(GUIDE, "text"), strict=True):
        (folder / "host.c").write_text(program, encoding="utf-8")
        subprocess.run([*COMPILE, "host.c", "muster.o", "-o", "host"], cwd=folder, check=True)
        printed = subprocess.run([folder / "host"], check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
        if printed != expected:
            sys.exit(f"{GUIDE}: a program printed\n{printed}where the guide has\n{expected}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve())
