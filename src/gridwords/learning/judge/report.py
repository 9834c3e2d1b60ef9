"""A failure, in words that a student can act on."""

from __future__ import annotations

import json

from ...base.wording import printable, quoted
from .causes import path_of, why_absent
from .failures import Failure

_HEADLINES = {"wrong": "Wrong", "crash": "Crashed", "endless": "Never ends"}
_MOST_WORDS = 12


def _listed(words: list[str]) -> str:
    return json.dumps(words[:_MOST_WORDS]) + " ..." * (len(words) > _MOST_WORDS)


def described(failure: Failure, function: str, cause: str) -> list[str]:
    case = failure.case
    lines = [f"{_HEADLINES[failure.kind]}: {function} fails on this board.", ""]
    lines += [f"  {' '.join(row)}" for row in case.rows]
    lines += ["", f"  board = {json.dumps(list(map(list, case.rows)))}"]
    lines += [f"  words = {json.dumps(case.words)}", "", f"Right:  {_listed(failure.right)}"]
    if failure.kind != "wrong":
        lines.append(f"Yours:  {failure.message[:300]}")
    else:
        lines += [f"Yours:  {_listed(failure.given)}", ""]
        for word in failure.missed[:_MOST_WORDS]:
            cells = " ".join(f"board[{row}][{column}]" for row, column in path_of(case, word) or ())
            lines.append(f"{quoted(word)} is missed. Its path is {cells}.")
        for word in failure.extra[:_MOST_WORDS]:
            lines.append(f"{quoted(word)} cannot be there: {why_absent(case, word)[0]}.")
        lines += [f"{quoted(word)} is repeated." for word in failure.repeated[:_MOST_WORDS]]
    return list(map(printable, [*lines, *([f"Likely cause: {cause}"] if cause else [])]))
