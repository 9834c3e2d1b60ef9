"""The outline of a board: its size, and its holes."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..base import limits
from ..base.errors import InputError, quoted, whole_number
from .tile import HOLE

Size = tuple[int, int]
Cell = tuple[int, int]
Path = tuple[Cell, ...]

_SIZE = r"\s*([0-9]{1,12})\s*(?:[x×X*]\s*([0-9]{1,12})\s*)?"


def check_cells(cells: int, most: int = limits.CELLS, purpose: str = "") -> None:
    if cells > most:
        raise InputError(f"the board has {cells:,} cells, and the limit{purpose} is {most:,}")


def parse_size(size: str | Size) -> Size:
    """Rows and columns, from "3x4" or (3, 4)."""
    if isinstance(size, str) and (match := re.fullmatch(_SIZE, size)):
        size = int(match[1]), int(match[2] or match[1])
    if not isinstance(size, tuple | list) or len(size) != 2:
        raise InputError(f"{quoted(size)} is not a size. Give rows and columns, such as 3x4")
    rows, columns = whole_number("rows", size[0], 1), whole_number("columns", size[1], 1)
    check_cells(rows * columns)
    return rows, columns


class Shape(NamedTuple):
    """A board to be filled."""

    rows: int
    columns: int
    holes: frozenset[int] = frozenset()  # as row * columns + column

    @property
    def places(self) -> list[int]:
        return [place for place in range(self.rows * self.columns) if place not in self.holes]


def parse_shape(shape: str | Size) -> Shape:
    """From a size, or from a drawing such as ".xx./xxxx/.xx."."""
    if not isinstance(shape, str) or re.fullmatch(_SIZE, shape):
        rows, columns = parse_size(shape)
        drawn = ""
    else:
        lines = re.split(r"[\s/,;]+", shape.strip().lower().replace("_", HOLE))
        rows, columns, drawn = len(lines), len(lines[0]), "".join(lines)
        if set(drawn) - {HOLE} != {"x"} or any(len(line) != columns for line in lines):
            raise InputError(
                f'{quoted(shape)} is not a shape. Draw rows of equal length, with "x" for a cell '
                'and "." for a hole, such as .xx./xxxx/.xx.'
            )
    check_cells(rows * columns, limits.CELLS_TO_MAKE, " for making boards")
    return Shape(rows, columns, frozenset(i for i, mark in enumerate(drawn) if mark == HOLE))
