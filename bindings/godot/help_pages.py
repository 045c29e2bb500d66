"""The editor's help for the extension's classes, from the headers' comments and from what only Godot needs said."""
import re
from typing import Iterator
from xml.sax.saxutils import escape

from library import (ENUMS, METHOD_NAMES, OWNERS, RECORDS, Declared, Method, element_of, enum_name, methods, shown_as,
                     unit_properties)
from api_model import without_sentences

SUMMARIES = {
    "authority": "The server's side of the controls, which knows the units and decides what each player has selected.",
    "seat": "One player's side of the controls, which takes their input and tells at once what they should see.",
}
USAGE = """A [Muster] node runs one as [member Muster.{0}], and it also works without any node. Its methods are \
libmuster's C functions. A struct is a [Dictionary] that may leave out its zeros, a unit is its id, and a stroke is a \
text such as [code]"CTRL+1"[/code].
A wrong call changes nothing, and shows an error that names the cause. Use it from the main thread only."""
# In place of the header's comment, where that is missing or speaks of C.
REWORDED = {
    "configure": "Starts afresh with these limits and callbacks. A callback may ask questions, but change nothing.",
    "can_see": "`func(player: int, unit: int) -> bool`, asked about units that a player picks without controlling them",
    "units_in": "`func(area: Rect2i) -> PackedInt64Array`, the ids of what can be clicked there, the front one first",
    "ground_at": "`func(pixel: Vector2) -> Vector2`, the world point under a pixel",
    "max_sightings": "give it to push sightings with muster_seat_sight, in place of those of the units' nodes",
    "max_on_screen": "the most ids that `units_in` may give; 4,096 by default",
    "poll": "Gives the next event, or an empty dictionary. After each input or message, poll until it does.",
    "controls": "Whether the player may give orders to the unit, as its owner or through muster_authority_share.",
    "idle_count": "How many idle workers the player has.",
    "usage": "How the player has used the controls on this map. Times are match time, summed over their own units.",
    "seat.panel": "The selected units in the order of the multi-select panel.",
    "seat.subgroup": "The part of the panel that the command card is for.",
    "seat.heroes": "The player's Heroes in the order of their buttons.",
    "group": "The members of that group, living or not.",
    "get_status": "The state of the connection, the pointer and the aim.",
    "stroke_for": 'The simplest stroke that is bound to this text, or `""`.',
    "draw": "What the HUD shows, back to front.",
}
FACTS = {
    "player": "Its owner, from 0 to one less than [member Muster.players].",
    "hero": "It has a button on the Hero bar, and one of the keys from F1 on.",
    "worker": "It counts as an idle worker unless it is [member busy].",
    "building": "It is selected apart from mobile units, and a box takes it only if it holds none of those.",
    "fighter": "The command [code]cmd army[/code] selects it.",
    "producer": "The command [code]cmd idlebuilding[/code] visits it unless it is [member busy].",
    "revivable": "It keeps its place in groups while it is [member dead]. A Hero does so anyway.",
    "solitary": "It is never selected together with another unit.",
    "busy": "It has an order, a job or a queue, or holds position.",
    "dead": "It cannot be selected. A dead Hero keeps its button, greyed.",
    "hurt": "It has less than half its health, for the command [code]cmd filter hurt[/code].",
    "hidden": "It is out of the game for now, and cannot be selected.",
    "cargo": "It is aboard the unit [member carrier].",
    "training": "It is still being made, and cannot be selected yet.",
    "in_mine": "Only those who control it can select it.",
    "unselectable": "No player can select it.",
    "priority": "Units with a higher one come first in the selection's panel and on the Hero bar.",
    "level": "Among units of one [member priority], those with a higher level come first.",
    "selection_class": "Only units of one class are selected together. With 0, that is 1, or 2 for a building.",
    "title": "The tooltip of a Hero's button. The first 47 bytes are kept.",
    "health": "A Hero's button shows it as a bar, out of [member max_health].",
    "max_health": "With 0, a Hero's button has no health bar.",
    "mana": "A Hero's button shows it as a bar, out of [member max_mana].",
    "max_mana": "With 0, a Hero's button has no mana bar.",
    "skill_points": "The number on a Hero's button.",
    "no_hero_button": "Although it is a [member hero], it has no button and no key.",
    "flags": "All of the properties that are true or false, as a set of [enum MusterSeat.UnitFlag].",
    "type": "A number for its kind, which follows [member MusterUnit.kind].",
    "icon": "A number for its picture, which follows [member MusterUnit.portrait].",
    "created": "Its turn among Heroes and idle workers that sort alike. With 0, it is the order in which they came.",
    "trainer": "The id of the building that trained it, for [code]group rally[/code]. Set it before the unit is added.",
    "replaces": "The id of the unit whose place it takes in selections and groups. Free that one in the same frame.",
    "hits": "Add one for each hit that does damage, and the buttons of its Hero and its groups pulse.",
    "revival_start_ms": "When a dead Hero's revival began, in [member Muster.match_ms], or 0.",
    "revival_end_ms": "When that revival will end. Until then its button shows the progress.",
    "carrier": "With [member cargo], the id of the transport, which a passenger's shortcut selects.",
}
FACTS_METHODS = [
    Method("", "get_id", "The id by which [MusterAuthority] and [MusterSeat] know it, or 0 while it has none.", True,
           [], "muster_id"),
    Method("", "get_flag", "Whether it has that one of the [member flags].", True, [Declared("flag", "int")], "bool"),
    Method("", "set_flag", "Turns that one of the [member flags] on or off.", False,
           [Declared("flag", "int"), Declared("on", "bool")], ""),
    Method("", "attach", "Makes it known under that id, or with 0 forgotten. [Muster] calls it for you.", False,
           [Declared("id", "int"), *(Declared(name, "any") for name in (*OWNERS, "body"))], ""),
]
FACTS_SIGNAL = """<signals><signal name="changed"><description>A fact that a player's seat needs has changed. \
[member busy], the health and the mana are not among those.</description></signal></signals>"""


def in_godots_words(text: str) -> str:
    def link(found: re.Match[str]) -> str:
        name = METHOD_NAMES.get(f"{found[1]}_{found[2]}", found[2])
        return f"[method Muster{found[1].title()}.{name}]"

    text = without_sentences(text, "^From here to").replace("never NULL, and ", "").replace("NULL", "an empty value")
    text = re.sub(r"(^|\. )([a-z])(?=[a-z']*[ ,:;]|[a-z]*$)", lambda found: found[1] + found[2].upper(), text)
    text = escape(text + "." * bool(text and not text.endswith("."))).replace("[", "[lb]")
    text = re.sub(r"muster_(authority|seat)_(\w+)", link, text).replace("muster_points", "points, as pairs of floats")
    text = re.sub(r"MUSTER_(\w+)", r"[constant MusterSeat.\1]", text)
    return re.sub(r"`(.*?)`", r"[code]\1[/code]", text)


def type_of(kind: str) -> str:
    return f"[enum MusterSeat.{enum_name(kind)}]" if enum_name(kind) else f"[{shown_as(kind)}]"


def keys_of(kind: str, indent: str = "") -> str:
    return "".join(f"\n{indent}• [code]{field.name}[/code]: {type_of(field.type)}. "
                   f"{in_godots_words(REWORDED.get(field.name, field.about))}{keys_of(field.type, indent + '    ')}"
                   for field in RECORDS.get(element_of(kind) or kind, []))


def shape_of(subject: str, kind: str, verb: str) -> str:
    if keys := keys_of(kind):
        return f"\n{'Each item of ' + subject[0].lower() + subject[1:] if element_of(kind) else subject} {verb}:{keys}"
    return f"\n{subject} is one of {type_of(kind)}." * bool(enum_name(kind))


def method_entry(method: Method, about: str) -> str:
    entry = f'<method name="{method.name}"><return type="{shown_as(method.result) if method.result else "void"}" />'
    for index, parameter in enumerate(method.parameters):
        entry += f'<param index="{index}" name="{parameter.name}" type="{shown_as(parameter.type)}" />'
        about += shape_of(f"[param {parameter.name}]", parameter.type, "may have these keys")
    about += shape_of("The result", method.result, "has these keys")
    return f"{entry}<description>{about}</description></method>"


def page(name: str, parent: str, summary: str, description: str, entries: Iterator[str], rest: str) -> str:
    return (f'<?xml version="1.0" encoding="UTF-8" ?><class name="{name}" inherits="{parent}">'
            f"<brief_description>{summary}</brief_description><description>{description}</description>"
            f"<methods>{''.join(entries)}</methods>{rest}</class>")


def description_of(method: Method) -> str:
    reworded = REWORDED.get(f"{method.owner}.{method.name}") or REWORDED.get(method.name)
    return in_godots_words(reworded or method.about)


def help_pages() -> Iterator[str]:
    # The engine takes a constant's value from its registration.
    constants = "".join(f'<constant name="{each.name.removeprefix("MUSTER_")}" value="0">'
                        f"{in_godots_words(each.about)}</constant>" for enum in ENUMS for each in enum.members)
    for owner in OWNERS:
        config = Declared("config", f"muster_{owner}_config")
        listed = [Method(owner, "configure", "", False, [config], "muster_result")]
        listed += [method for method in methods() if method.owner == owner]
        yield page(f"Muster{owner.title()}", "RefCounted", SUMMARIES[owner], USAGE.format(owner),
                   (method_entry(method, description_of(method)) for method in listed),
                   f"<constants>{constants}</constants>")
    members = "".join(f'<member name="{each.name}" type="{shown_as(each.type)}">{FACTS[each.name]}</member>'
                      for each in unit_properties())
    yield page("MusterFacts", "Node", "What the controls know of a unit. Use it as a [MusterUnit].",
               "Setting a property tells the controls at once, so nothing has to scan the units.",
               (method_entry(method, method.about) for method in FACTS_METHODS),
               f"<members>{members}</members>{FACTS_SIGNAL}")
