"""Cells as people write them, counted from 1: bonus cells and paths."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from ..base.errors import InputError, one_of, quoted
from ..model.geometry import Cell, Path, Size

# What each kind of bonus multiplies: the cell's letters, and the whole word.
BONUSES = {"dl": (2, 1), "tl": (3, 1), "dw": (1, 2), "tw": (1, 3)}
_CELL = r"\(?([0-9]{1,9})\s*,\s*([0-9]{1,9})\)?"


def write_cell(cell: Cell) -> str:
    return f"{cell[0] + 1},{cell[1] + 1}"


def write_path(path: Path) -> str:
    return " ".join(map(write_cell, path))


def write_bonus(bonus: Mapping[Cell, str]) -> str:
    return " ".join(f"{write_cell(cell)}={kind}" for cell, kind in bonus.items())


def _scan(text: str, pattern: str, what: str, example: str) -> list[tuple[str, ...]]:
    if rest := re.sub(pattern, "", text).strip(" \t\n,;"):
        raise InputError(f"{quoted(rest)} is not {what}. Write row,column from 1: {example}")
    return re.findall(pattern, text)


def _cell(cell: object) -> Cell:
    if not isinstance(cell, tuple | list) or [hasattr(n, "__index__") for n in cell] != [True] * 2:
        raise InputError(f"{quoted(cell)} is not a cell. Give a (row, column) pair")
    return int(cell[0]), int(cell[1])


def parse_path(path: str | Iterable[Cell]) -> Path:
    """From "1,1 1,2", or from pairs that count from 0."""
    if isinstance(path, str):
        found = _scan(path, _CELL, "a path", '"1,1 1,2 2,2"')
        return tuple((int(row) - 1, int(column) - 1) for row, column in found)
    return tuple(map(_cell, path.tolist() if hasattr(path, "tolist") else path))


def parse_bonus(bonus: object, size: Size) -> dict[Cell, str]:
    """From "1,1=dl", a mapping of cells, or JSON's list of {"cell": ..., "kind": ...}."""
    pairs: list[tuple[Cell, object]]
    if isinstance(bonus, str):
        found = _scan(bonus, _CELL + r"\s*[=:]\s*([a-zA-Z]+)", "a bonus cell", '"1,1=dl 2,4=tw"')
        pairs = [((int(row) - 1, int(column) - 1), kind) for row, column, kind in found]
    elif isinstance(bonus, Mapping):
        pairs = [(_cell(cell), kind) for cell, kind in bonus.items()]
    elif isinstance(bonus, list) and all(isinstance(item, dict) for item in bonus):
        pairs = [(_cell(item.get("cell")), item.get("kind")) for item in bonus]
    else:
        raise InputError(f'{quoted(bonus)} names no bonus cells. Write "1,1=dl 2,4=tw"')
    cells: dict[Cell, str] = {}
    for cell, written in pairs:
        kind = str(written).lower()
        one_of("bonus", kind, BONUSES)
        if not (0 <= cell[0] < size[0] and 0 <= cell[1] < size[1]):
            raise InputError(
                f"the bonus cell {write_cell(cell)} is off the {size[0]}x{size[1]} board"
            )
        if cells.setdefault(cell, kind) != kind:
            raise InputError(f"the cell {write_cell(cell)} has two bonuses")
    return dict(sorted(cells.items()))
