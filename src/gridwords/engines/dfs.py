"""Plain depth-first search: for each word, try to trace it from each cell.

Slow, and obviously right: the other engines are tested against this one.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..base.deadline import Deadline
from ..model.geometry import Path
from .grid import Grid


def paths(grid: Grid, word: str, deadline: Deadline, path: Path = ()) -> Iterator[Path]:
    """Every way to carry a path on so that it spells `word`."""
    deadline.check()
    if not word:
        yield path
        return
    for cell, letters in grid.steps(path):
        if word.startswith(letters):
            yield from paths(grid, word[len(letters) :], deadline, (*path, cell))


def find_words(grid: Grid, words: list[str], deadline: Deadline) -> Iterator[tuple[int, Path]]:
    """The number of each word that is on the grid, with a path."""
    for number, word in grid.possible(words):
        if path := next(paths(grid, word, deadline), None):
            yield number, path
