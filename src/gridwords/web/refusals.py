"""Errors as responses, and messages in the terms of whoever asked: the API's, or the page's."""

from __future__ import annotations

import json
from collections.abc import Mapping

from starlette.responses import Response

from ..base.wording import Term, worded
from ..model.geometry import Cell
from ..write.json_fields import as_json

# What the page has in place of an argument. Each ends the sentence that it stands in.
_CONTROLS = {
    "size": "one row at a time",
    "score_many": "The command gridwords score",
    "language": "A list in that language, under Settings,",
    "values": "the Value box",
    "bonus": "the bonus buttons",
    "find": "Your words",
    "include": "your words",
    "known": "Found so far",
    "count": "Answers",
    "timeout": "the server's time limit",
    "clean": "Keeping it clean",
    "directions": "a harder difficulty",
}


def _as_field(term: Term) -> str:
    if term.name == "score_many":
        return "Only the command gridwords score"
    if isinstance(term.value, bool | None):
        return term.name
    return f"{term.name} {json.dumps(term.value, ensure_ascii=False)}"


def _as_control(term: Term) -> str:
    if term.name == "game":
        return f"the game {str(term.value).replace('-', ' ').title()}"
    if isinstance(term.value, bool | None) or term.value == "ROWSxCOLUMNS":
        return _CONTROLS.get(term.name, term.name)
    return f'"{term.value}"' if term.name == "include" else f"{term.name} {term.value}"


def wording(message: object, headers: Mapping[str, str]) -> str:
    return worded(message, _as_control if "gridwords-page" in headers else _as_field)


def json_response(text: str, status: int = 200, media_type: str = "application/json") -> Response:
    # JSON can carry half of a surrogate pair, which UTF-8 cannot; this writes it as JSON's escape.
    return Response(text.encode("utf-8", "backslashreplace"), status, media_type=media_type)


class Refusal(Exception):
    """A request that gets an error, with the field and the cell to blame, if any."""

    def __init__(
        self, status: int, cause: object, field: str | None = None, cell: Cell | None = None
    ) -> None:
        super().__init__(cause)
        self.status, self.cause, self.field, self.cell = status, cause, field, cell

    def response(self, headers: Mapping[str, str]) -> Response:
        """`headers` are the request's."""
        facts = {"error": wording(self.cause, headers), "field": self.field}
        cell = {"cell": self.cell} if self.cell else {}
        response = json_response(as_json(facts | cell), self.status)
        if self.status == 503:
            response.headers["retry-after"] = "1"
        return response
