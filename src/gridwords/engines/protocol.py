"""What an engine is given and what it gives back. An engine knows tiles and moves, and no game."""

from __future__ import annotations

import math
import time
from array import array
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, Protocol

from ..base.errors import InputError, quoted
from ..model.geometry import Cell, Path

FOUR = ((-1, 0), (0, -1), (0, 1), (1, 0))
EIGHT = (*FOUR, (-1, -1), (-1, 1), (1, -1), (1, 1))


class Meaning(NamedTuple):
    """A tile in the lexicon's letters. A hole has no options, and a blank has every letter."""

    options: tuple[str, ...]
    first_only: bool = False
    last_only: bool = False


class Grid(NamedTuple):
    rows: int
    columns: int
    cells: str  # a character a cell, row after row
    meanings: Mapping[str, Meaning]  # by that character
    moves: int | str  # 4, 8 or "line"

    def tile(self, cell: Cell) -> Meaning:
        return self.meanings[self.cells[cell[0] * self.columns + cell[1]]]

    def next_cells(self, path: Path) -> Iterator[Cell]:
        """Where the moves let a path go next. The empty path may start anywhere."""
        if not path:
            yield from ((row, column) for row in range(self.rows) for column in range(self.columns))
            return
        row, column = path[-1]
        directions: tuple[Cell, ...] = FOUR if self.moves == 4 else EIGHT
        if self.moves == "line" and len(path) > 1:
            directions = ((row - path[-2][0], column - path[-2][1]),)
        for down, right in directions:
            cell = row + down, column + right
            if 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns and cell not in path:
                yield cell

    def steps(self, path: Path) -> Iterator[tuple[Cell, str]]:
        """Each cell that may follow a path, with each way to read its tile."""
        if path and self.tile(path[-1]).last_only:
            return
        for cell in self.next_cells(path):
            options, first_only, _ = self.tile(cell)
            if not (first_only and path):
                for letters in options:
                    yield cell, letters


class OutOfTime(Exception):
    pass


class Deadline:
    def __init__(self, seconds: float | None) -> None:
        if seconds is not None and (not isinstance(seconds, int | float) or not seconds >= 0):
            raise InputError(f"a time limit is a number of seconds, not {quoted(seconds)}")
        self._end = math.inf if seconds is None else time.monotonic() + min(seconds, 1e9)

    def left(self) -> float:
        return max(0.0, self._end - time.monotonic())

    def check(self) -> None:
        if time.monotonic() >= self._end:
            raise OutOfTime


class Found(NamedTuple):
    """Words by their numbers, ascending, each with a path that is built when it is asked for."""

    numbers: array[int]
    path: Callable[[int], Path]  # by a word's place in `numbers`
    complete: bool


Tracer = Callable[[str], Iterator[Path]]


class Engine(Protocol):
    """An engine is made for one word list."""

    def search(self, grid: Grid, min_length: int, deadline: Deadline) -> Found:
        """Every word on the grid, or as many as there was time for."""

    def tracer(self, grid: Grid, deadline: Deadline) -> Tracer:
        """A function that gives every path of a word, and may raise OutOfTime."""
