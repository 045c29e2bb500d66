#!/usr/bin/env python3
"""usage: describe_abi.py SHARED_LIBRARY

Prints what a program that was built against libmuster depends on, one fact a line: the exported symbols, and from the
headers each function's type, each constant's value and each struct's layout on x86-64. lib/abi.txt holds the result.
"""
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, Iterator

INCLUDE = Path(__file__).resolve().parent.parent / "include"
CLANG = ["clang", "-ffreestanding", "-fsyntax-only", f"-I{INCLUDE}", "-xc", "-"]
HOME_TARGET = "x86_64-linux-gnu"
Node = dict[str, Any]


def run(command: list[str], text: str = "") -> str:
    return subprocess.run(command, input=text, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def declarations(source: str = "", target: str = HOME_TARGET) -> list[Node]:
    command = [*CLANG, f"--target={target}", "-Xclang", "-ast-dump=json"]
    tree = json.loads(run(command, "#include <muster/muster.h>\n" + source))
    return list(tree["inner"])


def children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child["kind"] == kind]


def evaluate(expressions: list[str], target: str = HOME_TARGET) -> Iterator[int]:
    probe = declarations("enum {" + ",".join(f"m{i} = {each}" for i, each in enumerate(expressions)) + "};", target)
    for constant in children(probe[-1], "EnumConstantDecl"):
        while "value" not in constant:
            constant = constant["inner"][0]
        yield int(constant["value"])


def field_type(field: Node) -> str:
    """A named flag type is listed as the number that it is."""
    name = str(field["type"]["qualType"])
    return "uint16_t" if name == "muster_modifiers" else re.sub(r"^muster_(\w+_flags|options)$", "uint32_t", name)


def measures(nodes: list[Node]) -> Iterator[tuple[str, str]]:
    """Each line's opening, and the constant expression whose value ends it."""
    for node, following in zip(nodes, nodes[1:] + [{}]):
        for constant in children(node, "EnumConstantDecl"):
            yield f"constant {constant['name']} =", constant["name"]
        name = following.get("name", "")
        if children(node, "FieldDecl") and name.startswith("muster_"):
            yield f"struct {name} size", f"sizeof({name})"
            for field in children(node, "FieldDecl"):
                if field["name"] != "reserved":
                    opening = f"field {name}.{field['name']}: {field_type(field)} at"
                    yield opening, f"offsetof({name}, {field['name']})"


def header_facts() -> Iterator[str]:
    nodes = declarations()
    for node in nodes:
        if node["kind"] == "FunctionDecl":
            yield f"function {node['name']}: {node['type']['qualType']}"
        elif node["kind"] == "TypedefDecl":
            yield from re.findall(r"^type muster_\w+: u?int\d+_t$", f"type {node['name']}: {node['type']['qualType']}")
    wanted = list(measures(nodes))
    for (opening, _), value in zip(wanted, evaluate([expression for _, expression in wanted]), strict=True):
        yield f"{opening} {value}"


def library_facts(library: str) -> Iterator[str]:
    for line in run(["objdump", "-p", library]).splitlines():
        if line.split()[:1] == ["SONAME"]:
            yield f"soname {line.split()[1]}"
    for line in run(["nm", "-D", "--defined-only", library]).splitlines():
        yield f"symbol {line.split()[-1]}"


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print("\n".join([*library_facts(sys.argv[1]), *header_facts()]).replace("_Bool", "bool"))
