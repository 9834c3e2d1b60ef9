"""A request's fields: the command's options, under the same names."""

from __future__ import annotations

import json
from typing import Any

from ..base.wording import Term, quoted, worded
from ..model.geometry import Cell
from ..read.literals import parse_json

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

_COMMON: Kinds = {
    "game": _TEXT,
    "moves": (int, str),
    "min_length": _NUMBER,
    "size": _EITHER,
    "words": _TEXT,
    "language": _TEXT,
    "level": _TEXT,
    "clean": _FLAG,
    "timeout": (float, int),
}
_BOARD: Kinds = {"board": _EITHER, "bonus": _EITHER, "values": _EITHER, "all_paths": _FLAG}
SOLVE: Kinds = _BOARD | _COMMON | {"sort": _TEXT, "top": _NUMBER, "hints": _FLAG}
CHECK: Kinds = _BOARD | _COMMON | {"word": _TEXT, "path": _EITHER}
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
}


class Refusal(Exception):
    """A request that gets an error, with the field and the cell to blame, if any."""

    def __init__(
        self, status: int, cause: object, field: str | None = None, cell: Cell | None = None
    ) -> None:
        super().__init__(worded(cause, _as_field))
        self.status, self.field, self.cell = status, field, cell


def _as_field(term: Term) -> str:
    if term.name == "score_many":
        return "Only the command gridwords score"
    if isinstance(term.value, bool | None):
        return term.name
    return f"{term.name} {json.dumps(term.value, ensure_ascii=False)}"


def read_fields(body: bytes, kinds: Kinds) -> Fields:
    """The fields that are not null. "min-length" is as good as "min_length"."""
    given = parse_json(body.decode("utf-8-sig", "replace"))
    if not isinstance(given, dict):
        raise Refusal(
            400, 'the body must be a JSON object, such as {"board": "pers latg sine ters"}'
        )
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
    for name in {"board", "word"} & kinds.keys() - fields.keys():
        raise Refusal(400, f"{name} is missing", name)
    return fields


def _is_deep(value: object, room: int = 3) -> bool:
    items = (
        value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    )
    return items is not None and (not room or any(_is_deep(item, room - 1) for item in items))
