#!/usr/bin/env python3
"""usage: check_scenarios.py RUNNER...

Plays the scenarios, and the recorded players in the folder MUSTER_TRACES, through the runner. See scenarios/README.md.
"""
import os
import re
import subprocess
import sys
import tempfile
from itertools import zip_longest
from pathlib import Path
from typing import Iterator

SCENARIOS = Path(__file__).resolve().parent / "scenarios"
STROKES = {"assign": "CTRL+", "reset": "CTRL+", "add": "SHIFT+", "recall": ""}
ROUND_TRIP_MS = 300


def listed(title: str, ids: list[int]) -> str:
    return " ".join([title, *map(str, ids)])


def scenario_of(trace: Path) -> Iterator[str]:
    """It expects the groups that the retail game recorded, while messages cross only once in a round trip."""
    events = [(int(ms), verb, [int(word) for word in words]) for ms, verb, *words in map(str.split, trace.open())]
    unit_count = max(number for _, _, numbers in events for number in numbers)
    yield from (f"unit {unit} 0 1 0 {unit} fighter" for unit in range(1, unit_count + 1))
    for n in range(10):
        yield f"run bind {n} group {n}; bind CTRL+{n} group assign {n}; bind SHIFT+{n} group add {n}"
    yield "run set cl_group_focus 0"
    groups: dict[int, list[int]] = {}
    exchanged_ms = 0
    for ms, verb, numbers in events:
        if ms - exchanged_ms >= ROUND_TRIP_MS:
            yield f"wait {ms - exchanged_ms}"
            exchanged_ms = ms
        if verb in ("pick", "reset"):
            yield listed("run select", numbers[verb == "reset":])
        if verb != "pick":
            yield f"key {STROKES[verb]}{numbers[0]}"
        if verb == "recall":
            members = [listed(f"group {number}:", ids) for number, ids in sorted(groups.items()) if ids]
            yield "show\n> " + " | ".join([listed("selection", groups[numbers[0]]), *members])
        elif verb != "pick":
            groups[numbers[0]] = sorted(numbers[1:])


def as_recorded(line: str) -> str:
    """The retail game's record has the selection and the groups, in no order."""
    parts = [re.fullmatch(r"(selection|group \d+:)(.*)", part) for part in line.split(" | ")]
    return " | ".join(listed(part[1], sorted(map(int, part[2].split()))) for part in parts if part)


def compare(runner: list[str], scenario: Path, is_trace: bool) -> bool:
    expected = [(number, line[2:]) for number, line in enumerate(scenario.read_text("utf-8").splitlines(), 1)
                if line.startswith("> ")]
    printed = subprocess.run([*runner, str(scenario)], check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    for (number, wanted), line in zip_longest(expected, printed.splitlines(), fillvalue=(0, "nothing")):
        if wanted != (as_recorded(str(line)) if is_trace else line):
            print(f"{scenario.name}:{number}: expected {wanted}\n  but it printed {line}", file=sys.stderr)
            return False
    return bool(expected)


def main(runner: list[str]) -> bool:
    results = [compare(runner, scenario, False) for scenario in sorted(SCENARIOS.glob("*.txt"))]
    traces = sorted(Path(os.environ["MUSTER_TRACES"]).glob("*.trace")) if os.environ.get("MUSTER_TRACES") else []
    with tempfile.TemporaryDirectory() as folder:
        for trace in traces:
            scenario = Path(folder, trace.name)
            scenario.write_text("\n".join(scenario_of(trace)) + "\n")
            results.append(compare(runner, scenario, True))
    print(f"{sum(results)} of {len(results)} scenarios agree, {len(traces)} of them recorded players")
    return all(results)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    sys.exit(not main(sys.argv[1:]))
