"""A request's fields: the command's options, under the same names."""

from __future__ import annotations

from typing import Any

from ..base.wording import quoted
from ..read.literals import parse_json
from .refusals import Refusal

Kinds = dict[str, tuple[type, ...]]
Fields = dict[str, Any]

_TEXT, _NUMBER, _FLAG = (str,), (int,), (bool,)
_EITHER = (str, list)
_WORDING = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
}

_LIST: Kinds = {
    "size": _EITHER,
    "words": _TEXT,
    "language": _TEXT,
    "level": _TEXT,
    "clean": _FLAG,
    "timeout": (float, int),
}
_COMMON: Kinds = {"game": _TEXT, "moves": (int, str), "min_length": _NUMBER} | _LIST
_BOARD: Kinds = {"board": _EITHER, "bonus": _EITHER, "values": _EITHER, "find": _EITHER} | _COMMON
SOLVE: Kinds = _BOARD | {
    "all_paths": _FLAG,
    "sort": _TEXT,
    "top": _NUMBER,
    "hints": _FLAG,
    "start": (list,),
    "through": (list,),
}
CHECK: Kinds = _BOARD | {"all_paths": _FLAG, "word": _TEXT, "path": _EITHER}
TALLY: Kinds = _BOARD | {"played": _EITHER}
STRANDS: Kinds = {"board": _EITHER, "count": _NUMBER, "known": _EITHER, "top": _NUMBER} | _LIST
READ: Kinds = {"board": _TEXT, "size": _EITHER, "game": _TEXT}
PICTURE: Kinds = {"game": _TEXT}
WORKSHEET: Kinds = dict.fromkeys(("board", "find", "title", "game", "words"), _TEXT)
GENERATE: Kinds = _COMMON | {
    "count": _NUMBER,
    "shape": _TEXT,
    "seed": _NUMBER,
    "min_words": _NUMBER,
    "max_words": _NUMBER,
    "min_score": _NUMBER,
    "longest": _NUMBER,
    "every_cell": _FLAG,
    "include": _EITHER,
    "directions": _EITHER,
}


def read_fields(body: bytes, kinds: Kinds) -> Fields:
    """The fields that are not null. "min-length" is as good as "min_length"."""
    given = parse_json(body.decode("utf-8-sig", "replace"))
    if not isinstance(given, dict):
        raise Refusal(
            400, 'the body must be a JSON object, such as {"board": "pers latg sine ters"}'
        )
    return checked(given, kinds)


def checked(given: Fields, kinds: Kinds) -> Fields:
    fields = {name.replace("-", "_"): value for name, value in given.items() if value is not None}
    for name, value in fields.items():
        if name not in kinds:
            raise Refusal(
                400, f"there is no field {quoted(name)}. The fields are {', '.join(kinds)}"
            )
        if type(value) not in kinds[name] or _is_deep(value):
            wanted = " or ".join(
                _WORDING[kind]
                for kind in kinds[name]
                if kind is not int or float not in kinds[name]
            )
            raise Refusal(400, f"{name} must be {wanted}", name)
    for name in {"board", "word", "played"} & kinds.keys() - fields.keys():
        raise Refusal(400, f"{name} is missing", name)
    return fields


def _is_deep(value: object, room: int = 3) -> bool:
    items = (
        value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    )
    return items is not None and (not room or any(_is_deep(item, room - 1) for item in items))
