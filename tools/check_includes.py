#!/usr/bin/env python3
"""Fails when a source file includes a header from a folder or a dependency that it may not use."""
import re
import sys
from pathlib import Path
from typing import Iterator

SIMULATION = {"base", "content", "sim"}
SERVER = SIMULATION | {"script", "ai", "protocol", "net", "server", "muster", "sodium", "zstd"}
CLIENT = {"base", "content", "protocol", "net", "client", "muster"}
MAY_INCLUDE: dict[str, set[str]] = {
    "include": {"muster"},
    "lib": {"muster", "lib"},
    "examples": {"muster", "examples", "allegro"},
    "base": {"base", "system"},
    "content": {"base", "content", "storm", "system"},
    "sim": SIMULATION,
    "script": SIMULATION | {"script", "lua"},
    "ai": SIMULATION | {"ai"},
    "protocol": {"base", "content", "protocol"},
    "net": {"base", "net", "enet", "sodium", "system"},
    "server": SERVER | {"system"},
    "client": CLIENT | {"system"},
    "session": SERVER | CLIENT | {"session", "system"},
    "platform": {"base", "content", "client", "platform", "muster", "sdl", "system"},
    "apps": SERVER | CLIENT | {"session", "platform", "apps", "system"},
}
DEPENDENCIES = {"SDL": "sdl", "fontconfig": "sdl", "lua": "lua", "lauxlib": "lua", "Storm": "storm", "enet": "enet",
                "sodium": "sodium", "zstd": "zstd", "muster/": "muster", "allegro": "allegro"}
STANDARD = {"assert", "ctype", "errno", "float", "inttypes", "limits", "math", "setjmp", "signal", "stdalign", "stdarg",
            "stdbool", "stddef", "stdint", "stdio", "stdlib", "string", "time"}
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])(.+?)[>"]')


def source_of(header: str, quoted: bool, folder: str) -> str:
    """The folder or dependency that a header belongs to. The C standard library has the empty name."""
    for prefix, name in DEPENDENCIES.items():
        if header.startswith(prefix) and (not quoted or name == "muster"):
            return name
    if not quoted:
        return "" if header.removesuffix(".h") in STANDARD else "system"
    if folder in ("lib", "examples") and ".." not in header:
        return folder
    return header.split("/")[0]


def faults(root: Path) -> Iterator[str]:
    for top in ("include", "lib", "examples", "game"):
        for path in sorted((root / top).rglob("*.[ch]")):
            relative = path.relative_to(root)
            folder = relative.parts[1] if top == "game" else top
            for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
                match = INCLUDE.match(line)
                if match and source_of(match[2], match[1] == '"', folder) not in MAY_INCLUDE[folder] | {""}:
                    yield f"{relative}:{number}: {folder} may not include {match[2]}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(__file__).resolve().parent.parent)) or 0)
