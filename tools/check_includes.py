#!/usr/bin/env python3
"""Fails on an include that goes against the order of folders or subfolders, or of a dependency that is not allowed."""
import re
import sys
from pathlib import Path
from typing import Iterator

SIMULATION = {"base", "content", "sim"}
SERVER = SIMULATION | {"os", "script", "ai", "protocol", "net", "ui", "muster", "sodium", "zstd", "json"}
CLIENT = {"base", "os", "content", "protocol", "net", "ui", "draw", "muster", "json", "iconv"}
# The other folders and the dependencies that each folder may include. "system" is any header beyond standard C.
MAY_INCLUDE: dict[str, set[str]] = {
    "include": {"muster"},
    "lib": {"muster"},
    "examples": {"muster", "allegro"},
    "base": {"utf8proc", "json"},
    "os": {"base", "getopt", "system"},
    "content": {"base", "storm"},
    "sim": SIMULATION,
    "script": SIMULATION | {"lua", "json"},
    "ai": SIMULATION,
    "protocol": {"base", "content"},
    "net": {"base", "enet", "websockets", "emscripten", "sodium"},
    "ui": {"base", "muster"},
    "draw": {"base", "content"},
    "render": {"base", "os", "content", "draw", "sdl", "fonts", "utf8proc", "expat"},
    "audio": {"base", "os", "content", "draw"},
    "server": SERVER,
    "client": CLIENT,
    "session": SERVER | CLIENT | {"server", "client"},
    "platform": {"base", "os", "content", "draw", "render", "audio", "client", "muster", "sdl"},
    "apps": SERVER | CLIENT | {"server", "client", "session", "render", "audio", "platform"},
}
# Each folder's subfolders from the bottom up: one may include only those before it. "." is the folder's own files.
SUBFOLDERS: dict[str, list[str]] = {
    "lib": ["base", "common", "keys", "authority", "seat"],

    "content": [".", "warcraft/formats", "warcraft/archive", "warcraft/units", "warcraft/map", "warcraft"],

    "sim": ["nav", "move", "fog", "state", "ground", "units", "combat", "economy", "abilities", "items", "orders", "."],

    "script": ["sandbox", "heap", "state", "api", "."],

    "render": ["raster", "text", "text/bundled", "text/web", "art", "terrain", "."],

    "net": [".", "carrier", "carrier/enet", "carrier/desktop", "carrier/web", "remote"],

    "server": ["report", "match", "hud", "play", "archive", "."],

    "client": ["services", "scene/shown", "scene/layers", "scene", "layout", "input", "console", "config", "match",
               "menu", "hud", "."],

    "session": ["viewer", "."],

    "platform": [".", "desktop", "web"],

    "apps": ["server", "muster", "muster/web"],
}
DEPENDENCIES = {"SDL": "sdl", "lua": "lua", "lauxlib": "lua", "Storm": "storm", "enet": "enet",
                "sodium": "sodium", "zstd": "zstd", "muster": "muster", "allegro": "allegro", "utf8proc": "utf8proc",
                "cJSON": "json", "cjson/": "json", "expat": "expat", "getopt": "getopt", "iconv": "iconv",
                "fontconfig": "fonts", "hb.h": "fonts", "fribidi": "fonts", "X11/": "sdl",
                "libwebsockets": "websockets", "emscripten": "emscripten"}
# strings.h is the C library's comparison without letter case, which every target has.
STANDARD = {"assert", "ctype", "errno", "float", "inttypes", "limits", "math", "setjmp", "signal", "stdalign", "stdarg",
            "stdatomic", "stdbool", "stddef", "stdint", "stdio", "stdlib", "string", "strings", "time"}
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])(.+?)[>"]')


def dependency_of(header: str) -> str:
    """What a header from outside belongs to. The C standard library has the empty name."""
    for prefix, name in DEPENDENCIES.items():
        if header.startswith(prefix):
            return name
    return "" if header.removesuffix(".h") in STANDARD else "system"


def place_of(path: Path) -> tuple[str, str]:
    """The folder and the subfolder of a path from the project's root."""
    folder, *below = path.parts[1 if path.parts[0] == "game" else 0:-1]
    return folder, "/".join(below) or "."


def fault_of(root: Path, source: Path, header: str) -> str | None:
    folder, subfolder = place_of(source)
    own = [path.resolve() for path in (root / source.parent / header, root / source.parts[0] / header) if path.exists()]
    other, other_subfolder = place_of(own[0].relative_to(root)) if own else (dependency_of(header), ".")
    if other != folder:
        return None if other in MAY_INCLUDE[folder] | {""} else f"{folder} may not include {header}"
    order = SUBFOLDERS.get(folder, [])
    if subfolder in order and other_subfolder in order[order.index(subfolder) + 1:]:
        return f"{folder}/{subfolder} comes before {folder}/{other_subfolder}, so it may not include {header}"
    return None


def faults(root: Path) -> Iterator[str]:
    for top in ("include", "lib", "examples", "game"):
        for source in sorted(path.relative_to(root) for path in (root / top).rglob("*.[ch]")):
            folder, subfolder = place_of(source)
            if SUBFOLDERS.get(folder) and subfolder not in SUBFOLDERS[folder]:
                yield f"{source}: give {folder}/{subfolder} its place in SUBFOLDERS, in tools/check_includes.py"
            for number, line in enumerate((root / source).read_text(encoding="utf-8").splitlines(), 1):
                match = INCLUDE.match(line)
                fault = match and fault_of(root, source, match[2])
                if fault:
                    yield f"{source}:{number}: {fault}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(__file__).resolve().parent.parent)) or 0)
