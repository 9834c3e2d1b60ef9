"""Cells as people write them, counted from 1: bonus cells and paths."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from ..base.arguments import as_list, one_of
from ..base.errors import InputError, WrongType
from ..base.wording import quoted
from ..model.bonus import MULTIPLIERS
from ..model.geometry import Cell, Path, Size, write_cell

_CELL = r"\(?([0-9]{1,9})\s*,\s*([0-9]{1,9})\)?"


def _scan(text: str, pattern: str, what: str, example: str) -> list[tuple[str, ...]]:
    if rest := re.sub(pattern, "", text).strip(" \t\n,;"):
        raise InputError(f"{quoted(rest)} is not {what}. Write row,column from 1: {example}")
    return re.findall(pattern, text)


def parse_cell(cell: object, of: str) -> Cell:
    if not isinstance(cell, tuple | list) or [hasattr(n, "__index__") for n in cell] != [True] * 2:
        raise WrongType(f"{quoted(cell)} is not a cell of a {of}. Give a (row, column) pair")
    return int(cell[0]), int(cell[1])


def parse_path(path: str | Iterable[Cell]) -> Path:
    """From "1,1 1,2", or from pairs that count from 0."""
    if isinstance(path, str):
        found = _scan(path, _CELL, "a path", '"1,1 1,2 2,2"')
        return tuple((int(row) - 1, int(column) - 1) for row, column in found)
    return tuple(
        parse_cell(cell, "path") for cell in as_list("path", path, "text or a list of cells")
    )


def parse_bonus(bonus: object, size: Size) -> dict[Cell, str]:
    """From "1,1=dl", a mapping of cells, or JSON's list of {"cell": ..., "kind": ...}."""
    pairs: list[tuple[Cell, object]]
    if isinstance(bonus, str):
        found = _scan(bonus, _CELL + r"\s*[=:]\s*([a-zA-Z]+)", "a bonus cell", '"1,1=dl 2,4=tw"')
        pairs = [((int(row) - 1, int(column) - 1), kind) for row, column, kind in found]
    elif isinstance(bonus, Mapping):
        pairs = [(parse_cell(cell, "bonus"), kind) for cell, kind in bonus.items()]
    elif isinstance(bonus, list) and all(isinstance(item, dict) for item in bonus):
        pairs = [(parse_cell(item.get("cell"), "bonus"), item.get("kind")) for item in bonus]
    else:
        raise WrongType(f'{quoted(bonus)} names no bonus cells. Write "1,1=dl 2,4=tw"')
    cells: dict[Cell, str] = {}
    for cell, written in pairs:
        kind = str(written).lower()
        one_of("bonus", kind, MULTIPLIERS)
        if not (0 <= cell[0] < size[0] and 0 <= cell[1] < size[1]):
            raise InputError(
                f"the bonus cell {write_cell(cell)} is off the {size[0]}x{size[1]} board"
            )
        if cells.setdefault(cell, kind) != kind:
            raise InputError(f"the cell {write_cell(cell)} has two bonuses", cell=cell)
    return dict(sorted(cells.items()))
