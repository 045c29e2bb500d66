#!/usr/bin/env python3
"""usage: generate.py > api.c

Writes the part of the Godot extension that follows from libmuster's headers: a method for each function of the
authority and the seat, the layouts of their structs, the constants, a unit's properties, and the editor's help.
"""
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator
from xml.sax.saxutils import escape

INCLUDE = Path(__file__).resolve().parents[2] / "include/muster"
HEADERS = "".join((INCLUDE / name).read_text() for name in ("controls.h", "binds.h", "hud.h"))
COMMENT = r"/\*(?:(?!\*/).)*\*/"

# A C type's kind of value, and the type that Godot shows.
PLAIN = {
    "bool": ("BOOL", "bool"), "float": ("FLOAT", "float"), "text": ("TEXT", "String"), "any": ("ANY", "Variant"),
    "muster_name": ("NAME", "String"), "muster_stroke": ("STROKE", "String"), "muster_point": ("POINT", "Vector2"),
    "muster_rect": ("RECT", "Rect2i"), "muster_bytes": ("BYTES", "PackedByteArray"),
    "callback": ("CALLBACK", "Callable"),
}
C_TYPES = {"text": "const char *", "any": "variant", "callback": "variant"}
VARIANT_TYPES = {"Variant": "NIL", "PackedByteArray": "PACKED_BYTE_ARRAY", "PackedInt64Array": "PACKED_INT64_ARRAY"}
# `configure` stands for the first two. The others take a parsed statement, or give two values.
LEFT_OUT = {"create", "destroy", "run", "bind_at"}
# Godot's Object and Node have these names already.
METHOD_NAMES = {"authority_connect": "connect_player", "authority_disconnect": "disconnect_player",
                "seat_disconnect": "disconnect_link"}
PROPERTY_NAMES = {"owner": "player", "name": "title"}
# A game sets these from code, so the inspector leaves them out.
NOT_EXPORTED = {"type", "icon", "created", "trainer", "replaces", "carrier", "hits", "revival_start_ms",
                "revival_end_ms"}


@dataclass(frozen=True)
class Declared:
    """A parameter or a field. Its type is a key of PLAIN, a number, a struct, or "list_of_" and one of those."""
    name: str
    type: str
    about: str = ""
    count: str = ""  # the member or parameter that counts a list, or the length of an array
    passed: str = "{0}"  # how a parameter's variable is passed to the library


def prose(comment: str) -> str:
    text = re.sub(r"^\s*\*(?!/)", "", comment, flags=re.M).strip()
    return " ".join(text.removeprefix("/*").removesuffix("*/").split())


def enumerators() -> dict[str, str]:
    """Each constant, with its comment."""
    bodies = re.findall(r"enum(?: \w+)? \{(.*?)\n\}", HEADERS, re.S)
    rows = re.findall(rf"^\s+MUSTER_(\w+)[^,/\n]*,?(?: *({COMMENT}))?", "\n".join(bodies), re.M | re.S)
    return {name: prose(about) for name, about in rows if not name.endswith("FORCE_32_BITS")}


def fields_of(body: str) -> Iterator[Declared]:
    body = re.sub(r"\w+ (reserved\[.*|\*host;)", "", body)
    members = re.findall(rf"({COMMENT})?\s*([^;/]+);(?: *({COMMENT}))?", body, re.S)
    names = re.findall(r"(\w+)[;,]", re.sub(COMMENT, "", body, flags=re.S))
    for above, code, beside in members:
        about = prose(beside or above)
        if callback := re.search(r"\(\*(\w+)\)", code):
            yield Declared(callback[1], "callback", about)
            continue
        found = re.fullmatch(r"(?:const )?(\w+) (.*)", code.strip(), re.S)
        assert found, code
        for declarator in found[2].split(", "):
            name = re.sub(r"\*|\[.*", "", declarator)
            counters = [other for other in names if other in (f"{name}_count", f"{name}_size", "count")]
            if "[" in declarator:
                yield Declared(name, f"list_of_{found[1]}", about, declarator[len(name) + 1:-1])
            elif "*" in declarator and found[1] != "char":
                sequence = "muster_bytes" if found[1] == "void" else f"list_of_{found[1]}"
                yield Declared(name, sequence, about, counters[0])
            else:
                yield Declared(name, "text" if "*" in declarator else found[1], about)


def records() -> dict[str, list[Declared]]:
    found = {}
    for body, name in re.findall(r"typedef struct \{\n(.*?)\n\} (\w+);", HEADERS, re.S):
        if name not in PLAIN and name not in ("muster_ids", "muster_script", "muster_statement"):
            fields = list(fields_of(body))
            found[name] = [field for field in fields if field.name not in {other.count for other in fields}]
    return found


RECORDS = records()
CONSTANTS = enumerators()


def element_of(kind: str) -> str:
    """The type of a list's elements, or "" for any other type."""
    return "muster_id" if kind == "muster_ids" else kind.removeprefix("list_of_") * kind.startswith("list_of_")


def shown_as(kind: str) -> str:
    if element_of(kind):
        return "PackedInt64Array" if shown_as(element_of(kind)) == "int" else "Array"
    return PLAIN[kind][1] if kind in PLAIN else "Dictionary" if kind in RECORDS else "int"


def c_type(kind: str) -> str:
    return "value_list" if kind.startswith("list_of_") else C_TYPES.get(kind, kind)


def variant_type(kind: str) -> str:
    return f"VARIANT({VARIANT_TYPES.get(shown_as(kind), shown_as(kind).upper())})"


def describe_types(kinds: list[str], done: set[str]) -> Iterator[str]:
    """The definitions of these types, each after those that it holds."""
    for kind in kinds:
        if kind in done:
            continue
        done.add(kind)
        fields, element = RECORDS.get(kind, []), element_of(kind)
        yield from describe_types([field.type for field in fields] + [element] * bool(element), done)
        if fields:
            yield f"static const value_field fields_{kind}[] = {{"
            for field in fields:
                count = (f"0, {field.count or 0}" if not field.count or field.count.isupper() else
                         f"sizeof((({kind} *)0)->{field.count}), offsetof({kind}, {field.count})")
                yield f'    {{"{field.name}", &type_{field.type}, offsetof({kind}, {field.name}), {count}}},'
            yield "    {0}};"
        sort = (PLAIN[kind][0] if kind in PLAIN else "LIST" if element else "RECORD" if fields else
                "SIGNED" if kind.startswith("int") else "UNSIGNED")
        yield (f"const value_type type_{kind} = {{VALUE_{sort}, {variant_type(kind)}, sizeof({c_type(kind)}), "
               f"{f'&type_{element}' if element else 'NULL'}, {f'fields_{kind}' if fields else 'NULL'}}};")


@dataclass
class Method:
    owner: str
    function: str
    about: str
    is_const: bool
    parameters: list[Declared]
    result: str
    # "" if the function returns its result, "item" if it fills one struct, and "list" if it fills an array.
    fills: str = ""

    @property
    def name(self) -> str:
        short = self.function.removeprefix("muster_")
        return METHOD_NAMES.get(short, short.removeprefix(f"{self.owner}_"))


def add_parameter(method: Method, declaration: str, following: str) -> None:
    found = re.fullmatch(r"(const )?(\w+) (\*?)(\w+)", declaration)
    assert found, declaration
    is_const, kind, is_pointer, name = found.groups()
    listed = "muster_bytes" if kind == "void" else f"list_of_{kind}"
    if kind == "size_t" and name in ("size", "count", "capacity"):
        return
    if not is_pointer or kind == "char":
        method.parameters.append(Declared(name, "text" if is_pointer else kind))
    elif not is_const:
        method.result, method.fills = (listed, "list") if following else (kind, "item")
    elif following.startswith("size_t"):
        passed = "{0}.data, {0}.size" if kind == "void" else "{0}.items, {0}.count"
        method.parameters.append(Declared(name, listed, passed=passed))
    elif name.endswith("s"):
        method.parameters.append(Declared(name, listed, count=method.parameters[-1].name, passed="{0}.items"))
    else:
        method.parameters.append(Declared(name, kind, passed="&{0}"))


def methods() -> Iterator[Method]:
    pattern = rf"({COMMENT})?\nMUSTER_API ([\w ]+?) (\*?)(muster_(authority|seat)_(\w+))\((.*?)\);"
    for about, result, is_pointer, function, owner, short, listed in re.findall(pattern, HEADERS, re.S):
        if short in LEFT_OUT:
            continue
        subject, *declarations = " ".join(listed.split()).split(", ")
        method = Method(owner, function, prose(about), subject.startswith("const"), [],
                        "text" if is_pointer else "" if result == "void" else result)
        for declaration, following in zip(declarations, [*declarations[1:], ""]):
            add_parameter(method, declaration, following)
        yield method


def wrapper(method: Method) -> Iterator[str]:
    yield f"static void call_{method.function}(native_call *call)\n{{"
    passed = [f"{method.owner}_of(call->self)"]
    for index, parameter in enumerate(method.parameters):
        name = parameter.name
        yield f"    {c_type(parameter.type)} {name} = {{0}};\n    call_take(call, {index}, &{name});"
        passed.append(parameter.passed.format(name))
        if "NULL" in method.about and (parameter.type == "text" or parameter.passed == "&{0}"):
            passed[-1] = f"engine.variant_booleanize(call->arguments[{index}]) ? {passed[-1]} : NULL"
        if parameter.count:
            yield f"    if ({name}.count && {name}.count != {parameter.count}.count)"
            yield f'        conversion_fail(&call->work, "{name} and {parameter.count} differ in size");'
            passed[-1] = f"{name}.count ? {passed[-1]} : NULL"
    failure = "call_give(call, &(muster_result){MUSTER_BAD_ARGUMENT}); " * (method.result == "muster_result")
    yield f"    if (call->work.failed) {{ {failure}return; }}"
    invocation = f"{method.function}({', '.join(passed)}"
    if method.fills == "item":
        yield f"    {method.result} item;\n    if ({invocation}, &item))\n        call_give(call, &item);"
    elif method.fills == "list":
        yield f"    size_t count = {invocation}, NULL, 0);"
        element = element_of(method.result) or "char"
        yield f"    void *items = conversion_allocate(&call->work, count, sizeof({element}));"
        yield f"    {invocation}, items, count);\n    call_give(call, &(value_list){{items, count}});"
    elif method.result == "muster_result":
        yield f"    call_give_result(call, {invocation}));"
    else:
        yield (f"    call_give(call, ({c_type(method.result)}[]){{{invocation})}});" if method.result
               else f"    {invocation});")
    yield "}"


def method_row(method: Method) -> str:
    parameters = ", ".join(f'{{"{parameter.name}", &type_{parameter.type}}}' for parameter in method.parameters)
    return (f'    {{"{method.name}", call_{method.function}, {f"&type_{method.result}" if method.result else "NULL"}, '
            f'{{{parameters or "{0}"}}}, {str(method.is_const).lower()}}},')


def unit_properties() -> Iterator[tuple[Declared, str, str]]:
    """Each with the ending of its setter's name, and its index."""
    for index, field in enumerate(RECORDS["muster_unit"]):
        if field.name == "flags":
            for name, about in CONSTANTS.items():
                if name.startswith("UNIT_") and not about.startswith("sightings only"):
                    yield Declared(name.removeprefix("UNIT_").lower(), "bool", about), "flag", f"MUSTER_{name}"
        if field.name != "id":
            renamed = Declared(PROPERTY_NAMES.get(field.name, field.name), field.type, field.about)
            yield renamed, "text" if field.type == "text" else "number", str(index)


def in_godots_words(text: str) -> str:
    def link(found: re.Match[str]) -> str:
        name = METHOD_NAMES.get(f"{found[1]}_{found[2]}", found[2])
        return found[0] if found[0] in RECORDS else f"[method Muster{found[1].title()}.{name}]"

    text = re.sub(r"muster_(authority|seat)_(\w+)", link, escape(text).replace("[", "[lb]"))
    text = re.sub(r"MUSTER_(\w+)", r"[constant MusterSeat.\1]", text).replace("NULL", "an empty value")
    return re.sub(r"`(.*?)`", r"[code]\1[/code]", text)


def keys_of(kind: str) -> str:
    fields = RECORDS.get(element_of(kind) or kind, [])
    return "".join(f"\n- [code]{field.name}[/code] ({shown_as(field.type)}) {in_godots_words(field.about)}"
                   for field in fields)


def help_page(name: str, parent: str, summary: str, listed: list[Method], members: str = "") -> str:
    page = (f'<?xml version="1.0" encoding="UTF-8" ?><class name="{name}" inherits="{parent}">'
            f"<brief_description>{summary}</brief_description><description>{summary}</description><methods>")
    for method in listed:
        page += f'<method name="{method.name}"><return type="{shown_as(method.result) if method.result else "void"}" />'
        about = in_godots_words(method.about)
        for index, parameter in enumerate(method.parameters):
            page += f'<param index="{index}" name="{parameter.name}" type="{shown_as(parameter.type)}" />'
            keys = keys_of(parameter.type)
            about += keys and f"\n[param {parameter.name}] may have these keys:{keys}"
        about += keys_of(method.result) and f"\nThe result has these keys:{keys_of(method.result)}"
        page += f"<description>{about}</description></method>"
    constants = "".join(f'<constant name="{constant}" value="0">{in_godots_words(about)}</constant>'
                        for constant, about in CONSTANTS.items() if not members)
    return f"{page}</methods><members>{members}</members><constants>{constants}</constants></class>"


def help_pages(listed: list[Method]) -> Iterator[str]:
    for owner, side in (("authority", "The server's side"), ("seat", "One player's side")):
        configure = Method(owner, "configure", "Starts afresh with these limits and callbacks.", False,
                           [Declared("config", f"muster_{owner}_config")], "muster_result")
        yield help_page(f"Muster{owner.title()}", "RefCounted", f"{side} of the controls. A [Muster] node runs it.",
                        [configure, *(method for method in listed if method.owner == owner)])
    members = "".join(f'<member name="{field.name}" type="{shown_as(field.type)}">'
                      f"{in_godots_words(field.about)}</member>"
                      for field, _, _ in unit_properties())
    yield help_page("MusterFacts", "Node", "What the controls know of a unit. Use it as a [MusterUnit].", [], members)


def source() -> Iterator[str]:
    listed = list(methods())
    yield '/* Written by generate.py. */\n#include "api.h"\n#include "controls.h"\n'
    kinds = [parameter.type for method in listed for parameter in method.parameters]
    kinds += [method.result for method in listed if method.result]
    yield from describe_types([*kinds, *PLAIN, *RECORDS, "int64_t"], set())
    for method in listed:
        yield from wrapper(method)
    for owner in ("authority", "seat"):
        yield f"const native_method {owner}_methods[] = {{"
        yield from (method_row(method) for method in listed if method.owner == owner)
        yield "    {0}};"
    yield "const native_constant library_constants[] = {"
    yield from (f'    {{"{name}", MUSTER_{name}}},' for name in CONSTANTS)
    yield "    {0}};\nconst native_property facts_properties[] = {"
    for field, ending, index in unit_properties():
        prefix, is_exported = "_" * (ending != "flag"), field.name not in NOT_EXPORTED | {"flags"}
        yield (f'    {{"{field.name}", "{prefix}set_{ending}", "{prefix}get_{ending}", {variant_type(field.type)}, '
               f"{index}, {str(is_exported).lower()}}},")
    yield "    {0}};\nconst char *const help_pages[] = {"
    yield from (f"    {json.dumps(page)}," for page in help_pages(listed))
    yield "    NULL};"


if __name__ == "__main__":
    print("\n".join(source()))
