"""A board as an engine sees it. An engine knows tiles and moves, and no game."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from ..model.geometry import Cell, Moves, Path, next_cells
from ..model.tile import distinct

_MOST_SHARED = 256  # marks, or cells to look through for a new mark


class Meaning(NamedTuple):
    """A tile in the lexicon's letters. A hole has no options, and a blank has every letter."""

    options: tuple[str, ...]
    first_only: bool = False
    last_only: bool = False


class Grid(NamedTuple):
    rows: int
    columns: int
    cells: str  # the mark of each cell, row after row
    meanings: Mapping[str, Meaning]  # by mark; it may have marks that the board lacks
    moves: Moves

    def tile(self, cell: Cell) -> Meaning:
        return self.meanings[self.cells[cell[0] * self.columns + cell[1]]]

    def letters(self) -> set[str]:
        options = (option for mark in set(self.cells) for option in self.meanings[mark].options)
        return set("".join(options))

    def possible(self, words: list[str]) -> Iterator[tuple[int, str]]:
        """Each word whose letters are all somewhere on the grid, with its number."""
        return itertools.compress(enumerate(words), map(self.letters().issuperset, words))

    def spells(self, word: str, path: Path) -> bool:
        """Whether the path's tiles can be read as the word."""
        _, columns, cells, meanings, _ = self
        rests = {word}  # what may be left to spell, since a tile may be read in several ways
        for step, (row, column) in enumerate(path, 1):
            options, first_only, last_only = meanings[cells[row * columns + column]]
            if (first_only and step > 1) or (last_only and step < len(path)):
                return False
            before, rests = rests, set()
            for rest in before:
                for letters in options:
                    if rest.startswith(letters):
                        rests.add(rest[len(letters) :])
        return "" in rests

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


class SharedMeanings:
    """One mapping of meanings for many boards, which an engine then has to prepare only once."""

    def __init__(self, meaning_of: Callable[[str], Meaning]) -> None:
        self._meaning_of = meaning_of
        self._known: tuple[str, dict[str, Meaning]] = "", {}  # the marks, and their meanings

    def covering(self, cells: str) -> Mapping[str, Meaning]:
        marks, meanings = self._known
        if len(cells) > _MOST_SHARED or cells.strip(marks):
            kept = meanings if len(meanings) < _MOST_SHARED else {}
            meanings = kept | {mark: self._meaning_of(mark) for mark in distinct(cells)}
            self._known = "".join(meanings), meanings
        return meanings
