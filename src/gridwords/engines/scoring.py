"""What a path is worth, where that depends on its cells and not just on its word."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from ..model.geometry import Cell, Path
from .protocol import Grid


class Scoring(NamedTuple):
    letter_values: Mapping[str, int]  # a letter that is not listed is worth 1
    length_points: Callable[[int], int]
    multipliers: Mapping[Cell, tuple[int, int]]  # of a cell's letters, and of the whole word

    def letter_points(self, letters: str) -> int:
        return sum(self.letter_values.get(c, 1) for c in letters) if self.letter_values else 0

    def path_points(self, grid: Grid, word: str, path: Path) -> int | None:
        """What a word scores on this path, or None if the path's tiles do not spell it."""
        best = {0: 0}  # points by letters matched, since a tile may be read in several ways
        for step, cell in enumerate(path):
            options, first_only, last_only = grid.tile(cell)
            if (first_only and step) or (last_only and step + 1 < len(path)):
                return None
            times = self.multipliers.get(cell, (1, 1))[0]
            before, best = best, {}
            for matched, points in before.items():
                for letters in options:
                    if word.startswith(letters, matched):
                        end = matched + len(letters)
                        more = points + times * self.letter_points(letters)
                        best[end] = max(more, best.get(end, 0))
        if len(word) not in best:
            return None
        times = math.prod(self.multipliers.get(cell, (1, 1))[1] for cell in path)
        return best[len(word)] * times + self.length_points(len(word))

    def best_path(self, grid: Grid, word: str, paths: Iterable[Path]) -> tuple[int, Path]:
        """The first of the paths that score the most, after its score."""
        most, best = self._ceiling(grid, word), (-1, tuple[Cell, ...]())
        for path in paths:
            points = self.path_points(grid, word, path) or 0
            if points > best[0]:
                best = points, path
            if points == most:
                break
        return best

    def _ceiling(self, grid: Grid, word: str) -> int:
        """A score that no path can beat: every bonus on a tile that the word has, all at once."""
        points, times = self.letter_points(word), 1
        for cell, (letter_times, word_times) in self.multipliers.items():
            if fitting := [letters for letters in grid.tile(cell).options if letters in word]:
                points += (letter_times - 1) * max(map(self.letter_points, fitting))
                times *= word_times
        return points * times + self.length_points(len(word))
