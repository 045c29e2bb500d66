"""libmuster's headers in Godot's terms: its records, enums and methods, and the properties of a unit."""
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))
from api_model import Declaration, Member, counter_of, fields_of, headers, pointee  # noqa: E402

# A key is written as a text, such as "F1", so it needs no constant.
DECLARATIONS = [each for header in headers() if header.name != "keys.h" for each in header.declarations]
OWNERS = ("authority", "seat")
# A C type's kind of value, and the type that Godot shows.
PLAIN = {
    "bool": ("BOOL", "bool"), "float": ("FLOAT", "float"), "text": ("TEXT", "String"), "any": ("ANY", "Variant"),
    "muster_name": ("NAME", "String"), "muster_stroke": ("STROKE", "String"), "muster_point": ("POINT", "Vector2"),
    "muster_rect": ("RECT", "Rect2i"), "muster_bytes": ("BYTES", "PackedByteArray"),
    "callback": ("CALLBACK", "Callable"),
}
# `configure` stands for the first two. The others take a parsed statement, or give two values.
LEFT_OUT = {"create", "destroy", "run", "bind_at"}
# Godot's Object and Node have these names already.
METHOD_NAMES = {"authority_connect": "connect_player", "authority_disconnect": "disconnect_player",
                "seat_disconnect": "disconnect_link"}
PROPERTY_NAMES = {"owner": "player", "name": "title"}
# The inspector's groups, in order. A game sets any other property from code.
INSPECTOR = {
    "": "player",
    "Role": "hero worker building fighter producer revivable solitary",
    "State": "busy dead hurt hidden cargo training in_mine unselectable",
    "Sorting": "priority level selection_class",
    "Hero Button": "title health max_health mana max_mana skill_points no_hero_button",
}


@dataclass(frozen=True)
class Declared:
    """A parameter or a field. Its type is a key of PLAIN, a number, a struct, or "list_of_" and one of those."""
    name: str
    type: str
    about: str = ""
    count: str = ""  # the member or parameter that counts a list, or the length of an array
    passed: str = "{0}"  # how a parameter's variable is passed to the library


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


@dataclass(frozen=True)
class Property:
    name: str
    type: str
    accessor: str  # the ending of its setter's name
    index: str
    group: str | None  # None unless the inspector shows it


def single(kind: str) -> str:
    return "text" if kind == "const char *" else kind


def list_of(kind: str) -> str:
    return "muster_bytes" if pointee(kind) == "void" else f"list_of_{pointee(kind)}"


def record_of(struct: Declaration) -> Iterator[Declared]:
    # The extension answers find_unit itself, from the units' nodes.
    for field in (each for each in fields_of(struct) if each.name != "find_unit"):
        count = field.length or counter_of(struct, field)
        yield Declared(field.name, list_of(field.type) if count else single(field.type), field.about, count)


RECORDS = {each.name: list(record_of(each)) for each in DECLARATIONS if each.kind == "struct"
           and each.name not in (*PLAIN, "muster_ids", "muster_script", "muster_statement", "muster_help")}
ENUMS = [each for each in DECLARATIONS if each.kind == "enum"]


def enum_name(kind: str) -> str:
    """Such as "SelectMode" for an enum or a set of its flags, and "" for any other type."""
    name = kind.removesuffix("s") if kind.endswith(("flags", "options")) else kind
    return name.removeprefix("muster_").title().replace("_", "") * any(enum.name == name for enum in ENUMS)


def element_of(kind: str) -> str:
    """The type of a list's elements, or "" for any other type."""
    return "muster_id" if kind == "muster_ids" else kind.removeprefix("list_of_") * kind.startswith("list_of_")


def shown_as(kind: str) -> str:
    if element_of(kind):
        return "PackedInt64Array" if shown_as(element_of(kind)) == "int" else "Array"
    return PLAIN[kind][1] if kind in PLAIN else "Dictionary" if kind in RECORDS else "int"


def add_parameter(method: Method, parameter: Member, is_counted: bool) -> None:
    name, kind = parameter.name, single(parameter.type)
    if not kind.endswith("*"):
        method.parameters.append(Declared(name, kind))
    elif not kind.startswith("const"):
        method.result, method.fills = (list_of(kind), "list") if is_counted else (pointee(kind), "item")
    elif is_counted:
        passed = "{0}.data, {0}.size" if pointee(kind) == "void" else "{0}.items, {0}.count"
        method.parameters.append(Declared(name, list_of(kind), passed=passed))
    elif name.endswith("s"):
        method.parameters.append(Declared(name, list_of(kind), count=method.parameters[-1].name, passed="{0}.items"))
    else:
        method.parameters.append(Declared(name, pointee(kind), passed="&{0}"))


def methods() -> Iterator[Method]:
    for function in (each for each in DECLARATIONS if each.kind == "function"):
        found = re.fullmatch(r"muster_(authority|seat)_(\w+)", function.name)
        if not found or found[2] in LEFT_OUT:
            continue
        subject, *parameters = function.members
        method = Method(found[1], function.name, function.about, subject.type.startswith("const"), [],
                        "" if function.type == "void" else single(function.type))
        for parameter, following in zip(parameters, [*parameters[1:], Member("")]):
            if parameter.type != "size_t":
                add_parameter(method, parameter, following.type == "size_t")
        yield method


def unit_properties() -> list[Property]:
    """In the inspector's order."""
    groups = {name: group for group, names in INSPECTOR.items() for name in names.split()}
    flags = next(enum for enum in ENUMS if enum.name == "muster_unit_flag").members
    rows = [(flag.name.removeprefix("MUSTER_UNIT_").lower(), "bool", "flag", flag.name)
            for flag in flags if not flag.about.startswith("sightings only")]
    for index, field in enumerate(RECORDS["muster_unit"]):
        accessor = "text" if field.type == "text" else "number"
        rows += [(PROPERTY_NAMES.get(field.name, field.name), field.type, accessor, str(index))] * (field.name != "id")
    rows.sort(key=lambda row: list(groups).index(row[0]) if row[0] in groups else len(groups))
    return [Property(*row, groups.get(row[0])) for row in rows]
