"""The C++ kernel behind the Engine protocol."""

from __future__ import annotations

from array import array
from collections.abc import Iterator

from ..kernel import kernel_name, native
from ..shape import Path
from .grid import Deadline, Found, Grid, OutOfTime, Tracer


def native_shape(rows: int, columns: int, moves: int | str) -> tuple[int, int, int]:
    return rows, columns, moves if isinstance(moves, int) else 0


class NativeEngine:
    def __init__(self, lexicon: native.Lexicon, threads: int) -> None:
        self.lexicon = lexicon
        self.plan = native.Plan(kernel_name(), threads, native.Tuning())

    def search(self, grid: Grid, min_length: int, deadline: Deadline) -> Found:
        numbers, bounds, places, complete = native.search(
            self.lexicon, *self._board(grid), min_length, self.plan, deadline.left()
        )
        return Found(array("I", numbers), array("I", bounds), array("I", places), complete)

    def tracer(self, grid: Grid, deadline: Deadline) -> Tracer:
        tracer = native.Tracer(self.lexicon, *self._board(grid))

        def paths(word: str) -> Iterator[Path]:
            tracer.begin(word)
            while places := tracer.next(deadline.left()):
                deadline.check()
                yield tuple([divmod(place, grid.columns) for place in places])
            if places is None:
                raise OutOfTime

        return paths

    def _board(self, grid: Grid) -> tuple[native.Tiles, str, tuple[int, int, int]]:
        tiles = native.Tiles(self.lexicon, grid.meanings)
        return tiles, grid.cells, native_shape(grid.rows, grid.columns, grid.moves)
