"""Cells and paths, the moves between cells, and the outline of a board."""

import functools
import itertools
import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ..base import limits
from ..base.arguments import whole_number
from ..base.errors import InputError, WrongType, blaming
from ..base.wording import quoted
from .tile import HOLE

Size = tuple[int, int]
Cell = tuple[int, int]
Path = tuple[Cell, ...]
Moves = Literal[4, 8, "line"]  # to four neighbours, to eight, or straight on in any direction
MOVES: dict[str, Moves] = {"4": 4, "8": 8, "line": "line"}  # by the way that each is typed

_FOUR = ((-1, 0), (0, -1), (0, 1), (1, 0))
_EIGHT = (*_FOUR, (-1, -1), (-1, 1), (1, -1), (1, 1))
STEPS: dict[Moves, tuple[Cell, ...]] = {4: _FOUR, 8: _EIGHT, "line": _EIGHT}
# The step in rows and columns that a straight line takes, by the name of its direction.
DIRECTIONS = {
    "right": (0, 1),
    "down": (1, 0),
    "down-right": (1, 1),
    "up-right": (-1, 1),
    "left": (0, -1),
    "up": (-1, 0),
    "up-left": (-1, -1),
    "down-left": (1, -1),
}
_SIZE = r"\s*([0-9]{1,12})\s*(?:[x×X*]\s*([0-9]{1,12})\s*)?"


@functools.lru_cache(maxsize=limits.CELLS_FOR_EVERY_PATH)
def write_cell(cell: Cell) -> str:
    """A cell as people write it: "row,column", counted from 1."""
    return f"{cell[0] + 1},{cell[1] + 1}"


def write_path(path: Path) -> str:
    return " ".join(map(write_cell, path))


def direction_of(path: Path) -> str | None:
    """The name of a path's direction, or None if it turns or has only one cell."""
    steps = {(b[0] - a[0], b[1] - a[1]) for a, b in itertools.pairwise(path)}
    return next((name for name, step in DIRECTIONS.items() if steps == {step}), None)


def next_cells(rows: int, columns: int, moves: Moves, path: Path) -> Iterator[Cell]:
    """Where the moves let a path go next. The empty path may start anywhere."""
    if not path:
        yield from ((row, column) for row in range(rows) for column in range(columns))
        return
    row, column = path[-1]
    directions = STEPS[moves]
    if moves == "line" and len(path) > 1:
        directions = ((row - path[-2][0], column - path[-2][1]),)
    for down, right in directions:
        cell = row + down, column + right
        if 0 <= cell[0] < rows and 0 <= cell[1] < columns and cell not in path:
            yield cell


def check_cells(cells: int, most: int = limits.CELLS, purpose: str = "") -> None:
    if cells > most:
        raise InputError(f"the board has {cells:,} cells, and the limit{purpose} is {most:,}")


def parse_size(size: str | Size) -> Size:
    """Rows and columns, from "3x4" or (3, 4)."""
    if isinstance(size, str) and (match := re.fullmatch(_SIZE, size)):
        size = int(match[1]), int(match[2] or match[1])
    with blaming("size"):
        if not isinstance(size, tuple | list) or len(size) != 2:
            kind = InputError if isinstance(size, str | tuple | list) else WrongType
            raise kind(f"{quoted(size)} is not a size. Give rows and columns, such as 3x4")
        rows, columns = (whole_number("each side of a size", side, 1) for side in size)
        check_cells(rows * columns)
    return rows, columns


class Shape(NamedTuple):
    """The outline of a board that is yet to be filled."""

    rows: int
    columns: int
    holes: frozenset[int] = frozenset()  # by index: row * columns + column

    @property
    def open_cells(self) -> list[int]:
        """The index of each cell that is not a hole."""
        return [index for index in range(self.rows * self.columns) if index not in self.holes]

    def __str__(self) -> str:
        """The text that `parse_shape` reads."""
        if not self.holes:
            return f"{self.rows}x{self.columns}"
        cells = "".join(HOLE if at in self.holes else "x" for at in range(self.rows * self.columns))
        return "/".join(cells[at : at + self.columns] for at in range(0, len(cells), self.columns))

    def longest_path(self, moves: Moves) -> int:
        """The most cells that a path can have."""
        return max(self.rows, self.columns) if moves == "line" else len(self.open_cells)

    def symmetries(self) -> list[list[int]]:
        """For each rotation and reflection that keeps the shape, the order it puts the cells in."""
        grid = [range(row * self.columns, (row + 1) * self.columns) for row in range(self.rows)]
        turned: list[Sequence[Sequence[int]]] = [grid]
        if self.rows == self.columns:
            turned.append(list(zip(*grid, strict=True)))
        orders = [
            [index for row in rows[::down] for index in row[::across]]
            for rows, down, across in itertools.product(turned, (1, -1), (1, -1))
        ]
        return [order for order in orders if {order[hole] for hole in self.holes} == self.holes]


def parse_shape(shape: str | Size) -> Shape:
    """A shape, from a size or from a drawing such as ".xx./xxxx/.xx."."""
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
