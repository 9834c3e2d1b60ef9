"""Hints: what a player who is stuck may know of a board."""

from __future__ import annotations

import itertools
from collections import Counter
from dataclasses import dataclass, field

from ..board import Board
from ..model.geometry import Cell
from .results import Solution
from .rules import Rules


@dataclass(frozen=True)
class Hints:
    """Counts that help a player who is stuck, and give no word away."""

    count: int
    score: int
    complete: bool
    letters: dict[str, dict[int, int]]  # words by first letter, then by length
    starts: list[list[int]]  # for each cell, the words that can start there
    through: list[list[int]]  # and those that can use it at all
    board: Board = field(repr=False)
    _rules: Rules = field(repr=False, compare=False)

    def format(self, format: str = "table") -> str:
        """As the command prints it: "table" or "json"."""
        from ..write.formats import write_hints

        return write_hints(self, format)


def count_hints(solution: Solution) -> Hints:
    kinds = Counter((word[0], len(word)) for word in solution._letters)
    letters: dict[str, dict[int, int]] = {}
    for (letter, length), count in sorted(kinds.items()):
        letters.setdefault(letter, {})[length] = count
    starts: Counter[Cell] = Counter()
    through: Counter[Cell] = Counter()
    for match in solution:
        paths = match.paths or [match.path]
        starts.update({path[0] for path in paths})
        through.update(set(itertools.chain(*paths)))
    rows, columns = solution.board.size
    by_cell = [
        [[counts[r, c] for c in range(columns)] for r in range(rows)]
        for counts in (starts, through)
    ]
    return Hints(
        len(solution),
        solution.score,
        solution.complete,
        letters,
        by_cell[0],
        by_cell[1],
        solution.board,
        solution._rules,
    )
