"""The C++ extension behind the Engine protocol."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence
from typing import Any

from ..base.deadline import Deadline, OutOfTime
from ..base.extension import kernel_name, native
from ..model.geometry import Moves, Path
from .protocol import Found, Grid, Tracer


def native_shape(rows: int, columns: int, moves: Moves) -> tuple[int, int, int]:
    return rows, columns, moves if isinstance(moves, int) else 0


def _path(cells: Sequence[int], columns: int) -> Path:
    """The extension gives a path backwards, and numbers cells from 1 with a wall after each row."""
    return tuple([divmod(cell - 1, columns + 1) for cell in reversed(cells)])


class _Paths(Sequence[Path]):
    """The paths of a search, left as the extension wrote them until one is asked for."""

    def __init__(self, matches: array[int], cells: array[int], columns: int) -> None:
        self._matches, self._cells, self._columns = matches, cells, columns

    def __len__(self) -> int:
        return len(self._matches) // 3

    def __getitem__(self, index: Any) -> Any:
        begin, size = self._matches[3 * index + 1], self._matches[3 * index + 2]
        return _path(self._cells[begin : begin + size], self._columns)


class NativeEngine:
    def __init__(self, lexicon: native.Lexicon, threads: int) -> None:
        self.lexicon = lexicon
        self.plan = native.Plan(kernel_name(), threads, native.Tuning())

    def search(self, grid: Grid, min_length: int, deadline: Deadline) -> Found:
        packed, cells, complete = native.search(
            self.lexicon, *self._board(grid), min_length, self.plan, deadline.left()
        )
        matches = array("I", packed)
        return Found(matches[::3], _Paths(matches, array("I", cells), grid.columns), complete)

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
