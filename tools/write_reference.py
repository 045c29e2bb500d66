#!/usr/bin/env python3
"""usage: write_reference.py > docs/library-reference.md. Writes the reference of the C API from the headers."""
import re
import textwrap
from itertools import groupby
from typing import Iterator

from api_model import Declaration, Header, headers, measure

OPENING = """# libmuster's C API

`tools/write_reference.py` writes this page from [the headers](../include/muster), so make any change there.
[The guide](library.md) explains how the parts fit together."""


def marked(text: str) -> str:
    return re.sub(r"(`[^`]*`|\b(?:muster|MUSTER)_\w+\*?)", lambda name: f"`{name[0].strip('`')}`", text)


def table(titles: list[str], rows: list[list[str]]) -> Iterator[str]:
    used = [any(row[column] for row in rows) for column in range(len(titles))]
    for row in [titles, ["---"] * len(titles), *rows]:
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell, is_used in zip(row, used) if is_used) + " |"


def section(declaration: Declaration, values: dict[str, int]) -> Iterator[str]:
    yield f"### {declaration.name or 'Constants'}\n"
    if declaration.kind in ("function", "other"):
        yield "```c\n" + textwrap.fill(declaration.code, 116, subsequent_indent="    ") + "\n```\n"
    if declaration.about:
        yield textwrap.fill(marked(declaration.about), 120) + "\n"
    if declaration.kind == "struct":
        fields = {field.code: field.about for field in declaration.members}
        rows = [[f"`{code}`", marked(about)] for code, about in fields.items()]
        yield "\n".join(table(["Field", "Meaning"], rows)) + "\n"
    elif declaration.kind == "enum":
        rows = [[f"`{each.name}`", str(values[each.name]), marked(each.about)] for each in declaration.members]
        yield "\n".join(table(["Constant", "Value", "Meaning"], rows)) + "\n"


def chapter(header: Header, values: dict[str, int]) -> Iterator[str]:
    yield f"## muster/{header.name}\n"
    # The indented lines of a header's opening are lists of commands, which keep their shape.
    for is_list, lines in groupby(header.about.splitlines(), lambda line: line.startswith("  ")):
        text = textwrap.dedent("\n".join(lines))
        yield f"```\n{text}\n```\n" if is_list else f"{marked(text)}\n"
    functions = [each.name for each in header.declarations if each.kind == "function"]
    if functions:
        yield "Functions:\n" + ",\n".join(f"[{name}](#{name})" for name in functions) + ".\n"
    for declaration in header.declarations:
        yield from section(declaration, values)


def page() -> str:
    every = headers()
    values = measure([each for header in every for each in header.declarations], "x86_64-linux-gnu")
    return "\n".join([OPENING, "", *(line for header in every for line in chapter(header, values))])


if __name__ == "__main__":
    print(page(), end="")
