"""libmuster's public headers as data, for the reference and the bindings that are generated from them."""
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from describe_abi import evaluate

INCLUDE = Path(__file__).resolve().parent.parent / "include/muster"
HEADERS = ["controls.h", "keys.h", "binds.h", "hud.h"]
COMMENT = r"/\*(?:(?!\*/).)*\*/"


@dataclass(frozen=True)
class Member:
    """A parameter, a field or a constant."""
    name: str
    type: str = ""  # as C writes it, such as "const char *"; "callback" for a function pointer
    about: str = ""
    length: str = ""  # of an array
    code: str = ""  # its whole declaration


@dataclass(frozen=True)
class Declaration:
    kind: str  # "function", "struct", "enum", or "other" for a macro or a plain typedef
    name: str  # "" for an enum that has none
    about: str
    code: str
    members: list[Member]
    type: str = ""  # a function's result


@dataclass(frozen=True)
class Header:
    name: str
    about: str  # with its own line breaks
    declarations: list[Declaration]


def lines_of(comment: str) -> list[str]:
    return re.sub(r"^\s*\* ?", "", comment.strip()[2:-2], flags=re.MULTILINE).strip().splitlines()


def prose(comment: str | None) -> str:
    return " ".join(" ".join(lines_of(comment)).split()) if comment else ""


def variables(code: str, about: str = "") -> Iterator[Member]:
    code = " ".join(code.split())
    if callback := re.search(r"\(\*(\w+)\)", code):
        yield Member(callback[1], "callback", about, code=code)
        return
    found = re.fullmatch(r"((?:const )?\w+) (.*)", code)
    assert found, code
    for declarator in found[2].split(", "):
        parts = re.fullmatch(r"(\*?)(\w+)(?:\[(.*)\])?", declarator)
        assert parts, code
        yield Member(parts[2], f"{found[1]} {parts[1]}".strip(), about, parts[3] or "", code)


def members_of(body: str, is_enum: bool) -> Iterator[Member]:
    statement = r"MUSTER_\w+(?: = [^,/\n]+)?,?" if is_enum else r"[\w][^;]*;"
    for above, code, beside in re.findall(rf"\s*(?:({COMMENT})\s*)?({statement})(?: *({COMMENT}))?", body, re.DOTALL):
        about = " ".join(filter(None, [prose(above), prose(beside)]))
        if is_enum:
            yield Member(re.split(r"\W", code)[0], about=about)
        else:
            yield from variables(code.rstrip(";"), about)


def declarations_of(text: str) -> Iterator[Declaration]:
    flags = r"(?:typedef uint\d+_t \w+;\n)?"
    forms = (rf"{flags}(?:typedef )?(?P<kind>enum|struct)(?P<tag> \w+)? \{{(?P<body>.*?)\n\}}(?P<name> \w+)?;"
             r"|MUSTER_API (?P<result>[\w ]+? \*?)(?P<function>\w+)\((?P<parameters>.*?)\);"
             r"|typedef [\w ]+ (?P<alias>\w+);|#define (?P<macro>MUSTER_(?!API)\w+) [^\n]+")
    for found in re.finditer(rf"^(?:(?P<about>{COMMENT})\n)?(?P<code>{forms})", text, re.DOTALL | re.MULTILINE):
        about, code = prose(found["about"]), found["code"]
        if found["kind"]:
            members = [member for member in members_of(found["body"], found["kind"] == "enum")
                       if member.name != "reserved" and not member.name.endswith("FORCE_32_BITS")]
            yield Declaration(found["kind"], (found["name"] or found["tag"] or "").strip(), about, code, members)
        elif found["function"]:
            parameters = [next(variables(each)) for each in found["parameters"].split(",") if each != "void"]
            signature = " ".join(code.removeprefix("MUSTER_API ").split())
            yield Declaration("function", found["function"], about, signature, parameters, found["result"].strip())
        else:
            yield Declaration("other", found["alias"] or found["macro"], about, code, [])


def headers() -> list[Header]:
    texts = {name: (INCLUDE / name).read_text(encoding="utf-8") for name in HEADERS}
    return [Header(name, "\n".join(lines_of(text[:text.index("#ifndef")])), list(declarations_of(text)))
            for name, text in texts.items()]


def measure(declarations: list[Declaration], target: str) -> dict[str, int]:
    """The compiler's value on that target of each constant, of sizeof(STRUCT) and of offsetof(STRUCT, FIELD)."""
    wanted = [member.name for each in declarations if each.kind == "enum" for member in each.members]
    for struct in (each for each in declarations if each.kind == "struct"):
        wanted += [f"sizeof({struct.name})", *(f"offsetof({struct.name}, {field.name})" for field in struct.members)]
    return dict(zip(wanted, evaluate(wanted, target), strict=True))


def pointee(kind: str) -> str:
    """The type without its const and its star."""
    return kind.removeprefix("const ").removesuffix(" *")


def counter_of(struct: Declaration, field: Member) -> str:
    """The field that counts the list that this one points to, or ""."""
    names = [other.name for other in struct.members]
    is_list = field.type.startswith("const ") and pointee(field.type) != "char"
    candidates = (f"{field.name}_size", f"{field.name}_count", "count")
    return next((name for name in candidates if is_list and name in names), "")


def fields_of(struct: Declaration) -> list[Member]:
    """Those that a binding shows, which are neither the counter of a list nor the host's pointer."""
    counters = {counter_of(struct, field) for field in struct.members}
    return [field for field in struct.members if field.type != "void *" and field.name not in counters]


def without_sentences(about: str, pattern: str) -> str:
    """A binding gives its results whole, so the sentences on a caller's buffer go too."""
    unwanted = rf"{pattern}|\b[Rr]eturns (its|their|how)|NULL is the same|Its key is 0"
    return " ".join(each for each in re.split(r"(?<=\.) ", about) if not re.search(unwanted, each))
