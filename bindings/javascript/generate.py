#!/usr/bin/env python3
"""usage: generate.py > api.ts

Writes the part of the JavaScript package that follows from libmuster's headers: the types, how each struct lies in
WebAssembly's memory, and a method for each function of the authority and the seat.
"""
import json
import os
import re
import sys
from pathlib import Path
from typing import Iterator

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))
from api_model import (Declaration, Member, counter_of, fields_of, headers, measure, pointee,  # noqa: E402
                       without_sentences)

DECLARATIONS = [declaration for header in headers() for declaration in header.declarations]
VALUES = measure(DECLARATIONS, "wasm32")
NAMED = {declaration.name: declaration for declaration in DECLARATIONS}
# A C type that needs no more than a call of the heap's: its name there, and its type in TypeScript.
PLAIN = {
    "bool": ("Bool", "boolean"), "float": ("Float", "number"), "int16_t": ("I16", "number"),
    "int32_t": ("I32", "number"), "uint32_t": ("U32", "number"), "size_t": ("U32", "number"),
    "uint64_t": ("Id", "number"), "muster_id": ("Id", "number"), "const char *": ("Text", "string"),
    "muster_name": ("Name", "string"), "muster_stroke": ("Stroke", "string"), "muster_key": ("Key", "string"),
    "muster_ids": ("Ids", "number[]"), "muster_bytes": ("Bytes", "Uint8Array"),
}
# controls.ts has these in another form, or only a host in C has a use for them.
LEFT_OUT = {"create", "destroy", "poll", "run", "bind_at", "report", "report_many", "sight", "check"}
DEFAULTS = {"input_ms": "performance.now()", "shifted": "false", "repeats": "false"}
STRUCTS = [each for each in DECLARATIONS if each.kind == "struct" and each.name not in PLAIN
           and each.name not in ("muster_script", "muster_statement", "muster_help")]
GIVEN_BY_HOST = {"muster_authority_config", "muster_seat_config", "muster_unit", "muster_sighting", "muster_layer"}
# The sentences of the headers that speak of polling and callbacks.
FOR_C_ALONE = r"\b[Pp]oll|callbacks|With neither"
CONSTANTS = {"EVERYONE", "GROUP_COUNT", "MAX_GROUPS", "MAX_PAYLOAD", "MAX_PLAYERS", "MAX_REQUEST", "NOBODY"}
HIDDEN = "/** @internal */\nexport"
BOTH_WAYS = {"muster_target", "muster_frame"}


def camel(name: str) -> str:
    return re.sub(r"_(.)", lambda found: found[1].upper(), name.lower())


def type_name(name: str) -> str:
    short = camel(name.removeprefix("muster")).removeprefix("_")
    return "MusterEvent" if short == "Event" else short


def short_names(enum: Declaration) -> dict[str, Member]:
    """Each constant without the prefix that its enum shares, or that most of it does."""
    prefix = os.path.commonprefix([member.name for member in enum.members]).rpartition("_")[0] + "_"
    pattern = "MUSTER_(COMMAND|SELECTION)_" if enum.name == "muster_event_flag" else prefix
    return {camel(re.sub(f"^{pattern}", "", member.name)): member for member in enum.members}


def is_enum(kind: str) -> bool:
    return kind in NAMED and NAMED[kind].kind == "enum"


def flags_of(struct: Declaration, field: Member) -> dict[str, Member]:
    """A field of flags becomes a boolean property for each."""
    if not is_enum(field.type.removesuffix("s")) or is_enum(field.type):
        return {}
    taken = {camel(other.name) for other in struct.members}
    return {f"has{name.title()}" if name in taken else name: member
            for name, member in short_names(NAMED[field.type.removesuffix("s")]).items() if name != "host"}


def bit_of(flag: Member) -> int:
    return VALUES[flag.name].bit_length() - 1


def plain_fields(struct: Declaration) -> list[Member]:
    return [field for field in fields_of(struct) if field.type != "callback"]


def shown(kind: str, is_output: bool = False) -> str:
    if kind in PLAIN:
        return PLAIN[kind][1]
    if kind.endswith("*"):
        return "Uint8Array" if pointee(kind) == "void" else f"{shown(pointee(kind), is_output)}[]"
    return f"Required<{type_name(kind)}>" if is_output and kind in BOTH_WAYS else type_name(kind)


def documented(about: str, indent: str = "") -> str:
    about = without_sentences(about, FOR_C_ALONE)
    about = re.sub(r"Without \w+: |; (can_see|find_unit) is.*|, or NULL(?=\.$)|never NULL, and ", "", about)
    about = about.replace("its muster_points", "what `lineOf` reads").replace("MUSTER_HOTKEY_CANCEL", "27 for `cancel`")
    about = about.replace("that units_in is given", "of a click or a box").replace("ground_at", "seat.setGround")
    about = re.sub("MUSTER_(EVERYONE|NOBODY)", r"\1", about)
    about = re.sub(r"muster_(authority|seat)_(\w+)", lambda found: f"{found[1]}.{camel(found[2])}", about)
    about = re.sub(r"MUSTER_(?:UNIT_|EVENT_|FRAME_|LAYER_|COMMAND_)?(\w+)", lambda found: f"`{camel(found[1])}`", about)
    about = re.sub(r"\b(?!cl_)[a-z]+(?:_[a-z]+)+\b", lambda found: camel(found[0]), about)
    about = about.replace("NULL", "null")
    return f"{indent}/** {about.strip()} */\n" if about else ""


def reading(kind: str, at: str) -> str:
    if kind in PLAIN:
        return f"heap.get{PLAIN[kind][0]}({at})"
    return f"{camel(kind)}Names[heap.getU32({at})]" if is_enum(kind) else f"read{type_name(kind)}(heap, {at})"


def enum_value(kind: str, value: str, name: str) -> str:
    return f'numberOf({camel(kind)}Names, {value}, "{name}")'


def interface(struct: Declaration) -> Iterator[str]:
    mark = "?" * (struct.name in GIVEN_BY_HOST | BOTH_WAYS)
    yield f"{documented(struct.about)}export interface {type_name(struct.name)} {{"
    for field in plain_fields(struct):
        for name, flag in flags_of(struct, field).items():
            yield f"{documented(flag.about, '  ')}  {name}{mark}: boolean;"
        if not flags_of(struct, field):
            kind = shown(field.type, not mark) + "[]" * bool(field.length)
            yield f"{documented(field.about, '  ')}  {camel(field.name)}{mark * (field.name != 'id')}: {kind};"
    yield "}"


def place(struct: Declaration, field: str) -> str:
    return f"at + {VALUES[f'offsetof({struct.name}, {field})']}"


def size_of(kind: str) -> int:
    return VALUES[f"sizeof({kind})"]


def reader(struct: Declaration) -> Iterator[str]:
    yield f"{HIDDEN} function read{type_name(struct.name)}(heap: Heap, at: number): {shown(struct.name, True)} {{"
    yield "  return {"
    for field in plain_fields(struct):
        at, counter, element = place(struct, field.name), counter_of(struct, field), pointee(field.type)
        if flags := flags_of(struct, field):
            yield from (f"    {name}: heap.getFlag({at}, {bit_of(flag)})," for name, flag in flags.items())
        elif counter and element == "void":
            yield f"    {field.name}: heap.copy(heap.getU32({at}), heap.getU32({place(struct, counter)})),"
        elif counter:
            yield (f"    {field.name}: heap.list(heap.getU32({at}), heap.getU32({place(struct, counter)}), "
                   f"{size_of(element)}, at => {reading(element, 'at')}),")
        elif field.length:
            yield f"    {field.name}: heap.list({at}, {VALUES[field.length]}, 4, at => {reading(field.type, 'at')}),"
        else:
            yield f"    {camel(field.name)}: {reading(field.type, at)},"
    yield "  };\n}"


def writer(struct: Declaration) -> Iterator[str]:
    name = type_name(struct.name)
    yield f"{HIDDEN} const sizeOf{name} = {size_of(struct.name)};"
    yield f"{HIDDEN} function write{name}(heap: Heap, at: number, from: {name}): void {{"
    for field in plain_fields(struct):
        at, key, counter = place(struct, field.name), camel(field.name), counter_of(struct, field)
        if flags := flags_of(struct, field):
            bits = " | ".join(f"+!!from.{name} << {bit_of(flag)}" for name, flag in flags.items())
            yield f'  heap.setU32({at}, {bits}, "flags");'
            continue
        if counter:
            element = type_name(pointee(field.type))
            items = f'heap.putAll(from.{key}, sizeOf{element}, write{element}, "{key}")'
            step = (f'{{ heap.setU32({at}, {items}, "{key}"); '
                    f'heap.setU32({place(struct, counter)}, from.{key}.length, "{key}"); }}')
        elif is_enum(field.type):
            step = f'heap.setU32({at}, {enum_value(field.type, f"from.{key}", key)}, "{key}");'
        else:
            step = f'heap.set{PLAIN[field.type][0]}({at}, from.{key}, "{key}");'
        yield f"  {step}" if key == "id" else f"  if (from.{key} !== undefined) {step}"
    yield "}"
    if struct.name.endswith("_config"):
        keys = [key for field in plain_fields(struct) for key in flags_of(struct, field) or [camel(field.name)]]
        yield f"{HIDDEN} const keysOf{name} = {json.dumps(keys)};"


def argument(parameter: Member, takes_null: bool) -> tuple[str, str]:
    """Its declaration in TypeScript, and what is passed for it."""
    name, kind = camel(parameter.name), parameter.type
    if kind == "const void *":
        return f"{name}: Uint8Array", f'heap.passBytes({name}, "{name}"), {name}.length'
    default = f" = {DEFAULTS[parameter.name]}" if parameter.name in DEFAULTS else ""
    if kind == "bool":
        return f"{name}: boolean{default}", f"+!!{name}"
    if kind in PLAIN:
        call = "Time" if name.endswith("Ms") else PLAIN[kind][0]
        declared = "Iterable<number>" if kind == "muster_ids" else shown(kind)
        declared += " | null" * (takes_null and "*" in kind)
        return f"{name}: {declared}{default}", f'heap.pass{call}({name}, "{name}")'
    if is_enum(kind):
        return f"{name}: {shown(kind)}", enum_value(kind, name, name)
    struct = type_name(pointee(kind))
    passed = f'heap.putAll([{name}], sizeOf{struct}, write{struct}, "{name}")'
    if "*" in kind:
        return f"{name}: {struct} | null", f"{name} === null ? 0 : {passed}"
    return f"{name}: {struct}", passed


def method(function: Declaration, owner: str) -> Iterator[str]:
    name = camel(function.name.removeprefix(f"muster_{owner}_"))
    parameters = [each for each in function.members[1:] if each.name != "size"]
    filled = parameters[-2].type if parameters and parameters[-1].name == "capacity" else ""
    arguments = [argument(each, "NULL" in function.about) for each in (parameters[:-2] if filled else parameters)]
    passed = ", ".join(["this.self", *(passing for _, passing in arguments)])
    call, kind = f"heap.library.{function.name}", function.type
    if filled:
        size = 1 if filled == "void *" else size_of(pointee(filled))
        taken = "heap.copy(at, count)"
        if size > 1:
            taken = f"heap.list(at, count, {size}, at => {reading(pointee(filled), 'at')})"
        result = shown(filled, True)
        body = (f"const count = {call}({passed}, 0, 0), at = heap.allocate(count * {size});\n"
                f"    {call}({passed}, at, count);\n    return {taken};")
    elif kind in ("void", "muster_result"):
        result, body = "void", f'this.finish("{owner}.{name}", {call}({passed}));'
    elif kind in NAMED and NAMED[kind].kind == "struct":
        result, body = shown(kind, True), (f"const at = heap.allocate({size_of(kind)});\n    {call}(at, {passed});\n"
                                           f"    return {reading(kind, 'at')};")
    else:
        result, body = shown(kind), f"return heap.take{PLAIN[kind][0]}({call}({passed}));"
    declared = ", ".join(declaration for declaration, _ in arguments)
    yield (f"{documented(function.about, '  ')}  {name}({declared}): {result} {{\n"
           f"    const heap = this.heap.begin();\n    {body}\n  }}")


def source() -> Iterator[str]:
    yield '// Written by generate.py.\nimport { Heap, numberOf } from "./heap.js";\nimport { Side } from "./side.js";'
    for enum in (each for each in DECLARATIONS if each.kind == "enum" and each.code.startswith("typedef enum")):
        names = {VALUES[member.name]: name for name, member in short_names(enum).items()}
        yield f"export type {type_name(enum.name)} = {' | '.join(map(json.dumps, names.values()))};"
        yield f"{HIDDEN} const {camel(enum.name)}Names: Record<number, {type_name(enum.name)}> = {json.dumps(names)};"
    limits = next(each for each in DECLARATIONS if each.kind == "enum" and each.members[0].name == "MUSTER_MAX_PLAYERS")
    for member in limits.members:
        if (name := member.name.removeprefix("MUSTER_")) in CONSTANTS:
            yield f"{documented(member.about)}export const {name} = {VALUES[member.name]};"
    yield f"{HIDDEN} const sizeOfEvent = {size_of('muster_event')}, sizeOfName = {size_of('muster_name')};"
    for struct in STRUCTS:
        yield from interface(struct)
        if struct.name not in GIVEN_BY_HOST:
            yield from reader(struct)
        if struct.name in GIVEN_BY_HOST | BOTH_WAYS:
            yield from writer(struct)
    for owner in ("authority", "seat"):
        yield f"export abstract class {owner.title()}Calls extends Side {{"
        for function in (each for each in DECLARATIONS if each.kind == "function"):
            short = function.name.removeprefix(f"muster_{owner}_")
            if short != function.name and short not in LEFT_OUT:
                yield from method(function, owner)
        yield "}"


if __name__ == "__main__":
    print("\n".join(source()))
