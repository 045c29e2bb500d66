#!/usr/bin/env python3
"""Measures the site beside the native build. `./dev bench web` builds both and runs this."""
import re
import subprocess
import sys
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT / "tests/web"))
from browser import SITE, WebGame  # noqa: E402
from display import Display  # noqa: E402
from game import Game  # noqa: E402

CASE = "1,012 units at zoom 100"
COLUMNS = ("median", "90%", "99%", "worst", "first", "baker", "match")
MATCH = ("map skirmish", "wait 60000")


def frames(*program: str | Path) -> dict[str, float]:
    line = subprocess.run([*program, CASE], check=True, capture_output=True, encoding="utf-8").stdout.splitlines()[1]
    return dict(zip(COLUMNS, map(float, line.split()[-len(COLUMNS):])))


def mappings(process: Path) -> Iterator[tuple[int, int]]:
    """The size and the resident part of each of a process's mappings, in bytes."""
    for size, resident in re.findall(r"^Size: +(\d+).*?^Rss: +(\d+)", (process / "smaps").read_text(), re.M | re.S):
        yield int(size) << 10, int(resident) << 10


def memory_mb() -> tuple[float, float, float]:
    """The native game's own resident memory, the page's resident heap, and that heap's size, at one window size."""
    with WebGame(map_name=None) as page:
        page.run(*MATCH)
        heap, size = page.evaluate("[game.memoryBytes, `${innerWidth}x${innerHeight}`]")
        listed = subprocess.run(["pgrep", "-s", str(page.browser.pid)], check=True, capture_output=True).stdout.split()
        resident = max(used for number in listed for whole, used in mappings(Path("/proc", number.decode()))
                       if whole == heap)
    display = Display()
    with Game("--size", size, map_name=None, mode="--stdin", env=display.env) as native:
        native.run(*MATCH)
        own = re.findall(r"RssAnon:\s+(\d+)", Path(f"/proc/{native.process.pid}/status").read_text())
    display.close()
    return int(own[0]) / 1024, resident / 2**20, heap / 2**20


def main() -> None:
    fetched = [path.read_bytes() for path in SITE.iterdir() if path.name != "licences.txt"]
    print(f"download from a server that compresses nothing: {sum(map(len, fetched)) / 1e6:.1f} MB")
    native = frames(ROOT / "build/bin/frame_bench")
    web = frames("node", "--no-experimental-fetch", ROOT / "build/web/bin/frame_bench.js")
    own, resident, heap = memory_mb()
    print(f"{'':44}{'native':>8}{'web':>8}{'ratio':>8}")
    for name, first, second in (("a frame of 1,012 units at 1280x720, CPU ms", native["median"], web["median"]),
                                ("their simulation for each frame, CPU ms", native["match"], web["match"]),
                                ("resident memory a minute into a match, MB", own, resident)):
        print(f"{name:44}{first:8.1f}{second:8.1f}{second / first:8.2f}")
    print(f"the worst frame while sprites bake: {web['worst']:.0f} ms, "
          f"{web['worst'] / web['median']:.1f} times the median")
    print(f"the heap's size, used or not: {heap:.0f} MB")


if __name__ == "__main__":
    main()
