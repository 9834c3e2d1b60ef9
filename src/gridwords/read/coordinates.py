"""Cells as people write them, counted from 1: paths, bonus cells and values."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import index
from typing import TypeVar

from ..base import limits
from ..base.arguments import as_list, one_of, whole_number
from ..base.errors import InputError, WrongType, blaming
from ..base.wording import counted, quoted
from ..model.geometry import Cell, Path, Size, write_cell
from ..model.layout import MULTIPLIERS
from ..model.tile import HOLE

Fact = TypeVar("Fact")

_CELL = r"\(?([0-9]{1,9})\s*,\s*([0-9]{1,9})\)?"


def _scan(text: str, pattern: str, what: str, example: str) -> list[tuple[str, ...]]:
    if rest := re.sub(pattern, "", text).strip(" \t\n,;"):
        raise InputError(f"{quoted(rest)} is not {what}. Write row,column from 1: {example}")
    return re.findall(pattern, text)


def parse_cell(cell: object, of: str) -> Cell:
    try:
        row, column = cell if isinstance(cell, (tuple, list)) else ()
        return index(row), index(column)
    except (TypeError, ValueError):
        cause = f"{quoted(cell)} is not a cell of a {of}. Give a (row, column) pair"
        raise WrongType(cause) from None


def parse_path(path: str | Iterable[Sequence[int]]) -> Path:
    """Reads a path from text such as "1,1 1,2", or from pairs that count from 0."""
    with blaming("path"):
        if isinstance(path, str):
            found = _scan(path, _CELL, "a path", '"1,1 1,2 2,2"')
            return tuple((int(row) - 1, int(column) - 1) for row, column in found)
        cells = as_list("path", path, "text or a list of cells")
        return tuple([parse_cell(cell, "path") for cell in cells])


def _by_cell(
    given: object, size: Size, what: str, field: str, example: str, tidy: Callable[[object], Fact]
) -> dict[Cell, Fact]:
    """Reads facts by cell from "1,1=dl", a mapping, or a list of {"cell": ..., field: ...}."""
    pairs: list[tuple[Cell, object]]
    plural = what + ("es" if what[-1] == "s" else "s")
    if isinstance(given, str):
        found = _scan(given, _CELL + r"\s*[=:]\s*([0-9a-zA-Z]+)", f"a {what} cell", example)
        pairs = [((int(row) - 1, int(column) - 1), fact) for row, column, fact in found]
    elif isinstance(given, Mapping):
        pairs = [(parse_cell(cell, what), fact) for cell, fact in given.items()]
    elif isinstance(given, list) and all(isinstance(item, dict) for item in given):
        pairs = [(parse_cell(item.get("cell"), what), item.get(field)) for item in given]
    else:
        raise WrongType(f"{quoted(given)} gives no {plural}. Write {example}")
    cells: dict[Cell, Fact] = {}
    for cell, written in pairs:
        fact = tidy(written)
        if not (0 <= cell[0] < size[0] and 0 <= cell[1] < size[1]):
            cause = f"the {what} cell {write_cell(cell)} is off the {size[0]}x{size[1]} board"
            raise InputError(cause)
        if cells.setdefault(cell, fact) != fact:
            raise InputError(f"the cell {write_cell(cell)} has two {plural}", cell=cell)
    return dict(sorted(cells.items()))


def _kind(written: object) -> str:
    """The name of a bonus, such as "dl". Some games write them as 2L or 3W."""
    kind = str(written).lower()
    kind = {"2l": "dl", "3l": "tl", "2w": "dw", "3w": "tw"}.get(kind, kind)
    one_of("bonus", kind, MULTIPLIERS)
    return kind


def parse_bonus(bonus: object, size: Size) -> dict[Cell, str]:
    return _by_cell(bonus, size, "bonus", "kind", '"1,1=dl 2,4=tw"', _kind)


def _value(written: object) -> int:
    is_number = isinstance(written, str) and written.isdecimal() and len(written) < 20
    number = int(str(written)) if is_number else written
    return whole_number("a cell's value", number, 0, limits.POINTS)


def parse_values(values: object, size: Size) -> dict[Cell, int]:
    """Reads cell values: named like bonus cells, or one for each cell with "." or None for none."""
    if isinstance(values, str) and not re.search("[=:]", values):
        values = re.findall(r"[^\s,;/|]+", values)
    if isinstance(values, list | tuple) and not any(isinstance(item, dict) for item in values):
        rows = (item if isinstance(item, list | tuple) else [item] for item in values)
        listed = list(itertools.chain.from_iterable(rows))
        if len(listed) != size[0] * size[1]:
            raise InputError(
                f"{counted(len(listed), 'value')} cannot fill a {size[0]}x{size[1]} board. "
                'Give one for each cell, or name the cells: "1,1=5 2,4=20"'
            )
        numbered = enumerate(listed)
        values = {divmod(at, size[1]): value for at, value in numbered if value not in (None, HOLE)}
    return _by_cell(values, size, "value", "value", '"1,1=5 2,4=20"', _value)
