"""The C++ kernel behind the Engine protocol."""

from __future__ import annotations

import functools
from array import array
from collections.abc import Iterator, Sequence

from ..base.kernel import kernel_name, native
from ..model.geometry import Path
from .protocol import Deadline, Found, Grid, OutOfTime, Tracer


def native_shape(rows: int, columns: int, moves: int | str) -> tuple[int, int, int]:
    return rows, columns, moves if isinstance(moves, int) else 0


def _path(cells: Sequence[int], columns: int) -> Path:
    """The kernel gives a path backwards, and numbers cells from 1 with a wall after each row."""
    return tuple([divmod(cell - 1, columns + 1) for cell in reversed(cells)])


def _path_of_match(matches: array[int], cells: array[int], columns: int, index: int) -> Path:
    begin, size = matches[3 * index + 1], matches[3 * index + 2]
    return _path(cells[begin : begin + size], columns)


class NativeEngine:
    def __init__(self, lexicon: native.Lexicon, threads: int) -> None:
        self.lexicon = lexicon
        self.plan = native.Plan(kernel_name(), threads, native.Tuning())

    def search(self, grid: Grid, min_length: int, deadline: Deadline) -> Found:
        packed, cells, complete = native.search(
            self.lexicon, *self._board(grid), min_length, self.plan, deadline.left()
        )
        matches = array("I", packed)
        path = functools.partial(_path_of_match, matches, array("I", cells), grid.columns)
        return Found(matches[::3], path, complete)

    def tracer(self, grid: Grid, deadline: Deadline) -> Tracer:
        tracer = native.Tracer(self.lexicon, *self._board(grid))

        def paths(word: str) -> Iterator[Path]:
            tracer.begin(word)
            while cells := tracer.next(deadline.left()):
                deadline.check()
                yield _path(cells, grid.columns)
            if cells is None:
                raise OutOfTime

        return paths

    def _board(self, grid: Grid) -> tuple[native.Tiles, str, tuple[int, int, int]]:
        tiles = native.Tiles(self.lexicon, grid.meanings)
        return tiles, grid.cells, native_shape(grid.rows, grid.columns, grid.moves)
