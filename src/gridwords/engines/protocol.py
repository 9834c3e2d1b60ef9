"""What an engine is given and what it gives back. An engine knows tiles and moves, and no game."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from ..base.deadline import Deadline
from ..model.geometry import Cell, Moves, Path, next_cells


class Meaning(NamedTuple):
    """A tile in the lexicon's letters. A hole has no options, and a blank has every letter."""

    options: tuple[str, ...]
    first_only: bool = False
    last_only: bool = False


class Grid(NamedTuple):
    rows: int
    columns: int
    cells: str  # the mark of each cell, row after row
    meanings: Mapping[str, Meaning]  # by mark
    moves: Moves

    def tile(self, cell: Cell) -> Meaning:
        return self.meanings[self.cells[cell[0] * self.columns + cell[1]]]

    def next_cells(self, path: Path) -> Iterator[Cell]:
        return next_cells(self.rows, self.columns, self.moves, path)

    def steps(self, path: Path) -> Iterator[tuple[Cell, str]]:
        """Each cell that may follow a path, with each way to read its tile."""
        if path and self.tile(path[-1]).last_only:
            return
        for cell in self.next_cells(path):
            options, first_only, _ = self.tile(cell)
            if not (first_only and path):
                for letters in options:
                    yield cell, letters


class Found(NamedTuple):
    """The words on a grid, as a list for each fact. The last four take every path to know."""

    numbers: Sequence[int]  # in the word list, ascending
    paths: Sequence[Path]
    complete: bool
    scores: Sequence[int] | None = None  # of `paths`, which are then the best ones
    all_paths: Sequence[tuple[Path, ...]] | None = None  # up to the limit, in order
    more_paths: Sequence[bool] | None = None  # whether a word has more than those
    uses: tuple[Sequence[int], Sequence[int]] | None = None  # by cell: words from it, and through


Tracer = Callable[[str], Iterator[Path]]


class Engine(Protocol):
    """An engine is made for one word list."""

    def search(self, grid: Grid, min_length: int, deadline: Deadline) -> Found:
        """Every word on the grid, or as many as there was time for."""

    def tracer(self, grid: Grid, deadline: Deadline) -> Tracer:
        """A function that gives every path of a word, and may raise OutOfTime."""
