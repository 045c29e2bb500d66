#!/usr/bin/env python3
"""usage: generate.py > api.c

Writes the part of the Godot extension that follows from libmuster's headers: a method for each function of the
authority and the seat, the layouts of their structs, the constants, a unit's properties, and the editor's help.
"""
import json
from typing import Iterator

from help_pages import help_pages
from library import (ENUMS, OWNERS, PLAIN, RECORDS, Method, element_of, enum_name, methods, shown_as,
                     unit_properties)

C_TYPES = {"text": "const char *", "any": "variant", "callback": "variant"}
VARIANT_TYPES = {"Variant": "NIL", "PackedByteArray": "PACKED_BYTE_ARRAY", "PackedInt64Array": "PACKED_INT64_ARRAY"}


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


def source() -> Iterator[str]:
    listed = list(methods())
    yield '/* Written by generate.py. */\n#include "api.h"\n#include "controls.h"\n'
    kinds = [parameter.type for method in listed for parameter in method.parameters]
    kinds += [method.result for method in listed if method.result]
    yield from describe_types([*kinds, *PLAIN, *RECORDS, "int64_t"], set())
    for method in listed:
        yield from wrapper(method)
    for owner in OWNERS:
        yield f"const native_method {owner}_methods[] = {{"
        yield from (method_row(method) for method in listed if method.owner == owner)
        yield "    {0}};"
    yield "const native_constant library_constants[] = {"
    for enum in ENUMS:
        is_flag = str(enum.code.startswith("typedef uint")).lower()
        yield from (f'    {{"{each.name.removeprefix("MUSTER_")}", "{enum_name(enum.name)}", {each.name}, {is_flag}}},'
                    for each in enum.members)
    yield "    {0}};\nconst native_property facts_properties[] = {"
    for each in unit_properties():
        prefix, group = "_" * (each.accessor != "flag"), "NULL" if each.group is None else json.dumps(each.group)
        yield (f'    {{"{each.name}", "{prefix}set_{each.accessor}", "{prefix}get_{each.accessor}", {group}, '
               f"{variant_type(each.type)}, {each.index}}},")
    yield "    {0}};\nconst char *const help_pages[] = {"
    yield from (f"    {json.dumps(page, ensure_ascii=False)}," for page in help_pages())
    yield "    NULL};"


if __name__ == "__main__":
    print("\n".join(source()))
