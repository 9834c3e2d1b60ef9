"""A whole problem as text: a JSON object, or a board and its words as source code has them.

Either becomes the fields of a saved puzzle, which problem/saved.py reads.
"""

from __future__ import annotations

import re
from typing import Any

from ..base.errors import InputError
from ..base.text import unwrapped
from ..base.wording import quoted
from .board_lines import mostly_tiles
from .literals import parse_json, parse_list, straightened

# A name, any sizes or type, "=" or ":", and any constructor: `board[3][3] = new char[][]`
_TYPE = r" *: *(?i:list|tuple|set|sequence|vec|array|str|char)[\w \[\],.<>]*+(?==)"
_NAMED = (
    rf"\b(\w++)(?: *\[ *\w* *\])*+(?:{_TYPE})?\s*+(?:[=:]|(?=\{{\s*+[{{\"']))\s*+"
    r"""(?:new \w++(?: *\[\w*\])*+\s*+|vec!|[\w.]++(?=\())?(?=[\[{("'])"""
)
# A value with no name starts a line, or follows another list.
_UNNAMED = r"""^[ \t]*+(?=[\[{]|["'].*["'] *\r?$)|(?<=[\]}])[ \t,;]*+(?=[\[{]\s*+["'\[{])"""
_ANSWERS = r"(?i)(?:expected_?)?(?:output|answer|ans|result|solution|expected|explanation)s?"
_WORDS = r"(?i)\w*(?:word|dict|target)\w*"


def fields_in(text: str) -> dict[str, Any] | None:
    """The text's fields, or None if it has no more than a board."""
    text = unwrapped(text)
    if re.match(r"""\s*\{\s*["“][^"”]*["”]\s*:""", text):
        return dict(parse_json(text if '"' in text else straightened(text)))
    if not re.search(r"""[\[{(]\s*["'“‘\[{]""", text[:4096]):
        return None
    values = _values_in(straightened(text))
    lists = [(name, value) for name, value in values if re.fullmatch(_WORDS, name)]
    boards = [(name, value) for name, value in values if not re.fullmatch(_WORDS, name)]
    if not lists and len(boards) == 2 and _is_board_then_words(boards[0][1], boards[1][1]):
        lists = [boards.pop()]
    if not lists or not boards:
        return None
    if len(lists) > 1 or len(boards) > 1:
        names = ", ".join(quoted(name) for name, _ in values[:6] if name)
        raise InputError(
            f"the text has more than one board and one list: {names}. Give one of each"
        )
    (name, words), (_, board) = lists[0], boards[0]
    # LeetCode says `words`, and the textbooks' Boggle `dictionary`.
    game = "plain" if "dict" in name.lower() else "word-search-ii"
    words = [words] if isinstance(words, str) else _unwrapped(words, 1)
    return {"board": _unwrapped(board, 2), "game": game, "words": words}


def _values_in(text: str) -> list[tuple[str, Any]]:
    """Each list or string with its name or "", up to the place where the answer is given."""
    values: list[tuple[str, Any]] = []
    pattern, at = re.compile(f"{_NAMED}|{_UNNAMED}", re.MULTILINE), 0
    while (found := pattern.search(text, at)) and not re.fullmatch(_ANSWERS, found[1] or ""):
        name, (value, at) = found[1] or "", parse_list(text, found.end())
        if not isinstance(value, str) or not name or re.fullmatch(_WORDS, name):
            values.append((name, value))
    return values


def _is_board_then_words(first: Any, second: Any) -> bool:
    """Two lists of single letters are two rows, which lack only the brackets round them both."""
    are_words = isinstance(second, str) or all(isinstance(item, str) for item in second)
    has_rows = isinstance(first, list) and not all(isinstance(item, str) for item in first)
    return are_words and (has_rows or (isinstance(first, list) and not mostly_tiles(first)))


def _unwrapped(value: Any, depth: int) -> Any:
    """The list without the further brackets that a call such as np.array(...) puts round it."""
    inner = value
    for _ in range(depth):
        inner = inner[0] if isinstance(inner, list) and inner else None
    return _unwrapped(value[0], depth) if isinstance(inner, list) and len(value) == 1 else value
