"""A game and a language applied to a board: what its tiles mean, and what a path is worth."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable, Mapping

from ..board import Board
from ..engines.protocol import Grid, Meaning
from ..game import Game
from ..model.geometry import Cell, Path
from ..model.language import Language
from ..model.tile import Tile
from ..read.coordinates import BONUSES, write_cell

Bonuses = Mapping[Cell, str]


def played(tile: Tile, game: Game) -> Tile:
    """The tile as the game has it: in Boggle a lone Q is Qu."""
    if not game.qu or tile.exact:
        return tile._replace(exact=tile.exact and game.qu)
    return tile._replace(options=tuple(o + "u" if o in ("q", "Q") else o for o in tile.options))


class Rules:
    def __init__(self, game: Game, language: Language, alphabet: str) -> None:
        self.game, self.language = game, language
        self._alphabet = alphabet
        self.meaning = functools.lru_cache(maxsize=4096)(self._meaning)
        self.length_points = functools.cache(game._length_points)

    def __reduce__(self) -> tuple[object, ...]:
        return Rules, (self.game, self.language, self._alphabet)

    def _meaning(self, tile: Tile) -> Meaning:
        if tile.blank:
            return Meaning(tuple(letter for letter in self._alphabet if not letter.isdigit()))
        options = dict.fromkeys(map(self.language.fold, played(tile, self.game).options))
        return Meaning(tuple(filter(None, options)), tile.first_only, tile.last_only)

    def grid(self, board: Board) -> Grid:
        meanings = {mark: self.meaning(tile) for mark, tile in board._tiles().items()}
        return Grid(*board.size, board._layout.cells, meanings, self.game.moves)

    def points(self, word: str) -> int:
        """What a word's letters score where there are no bonus cells."""
        return self.length_points(len(word)) + self.game._letter_points(word)

    def all_points(self, words: list[str]) -> list[int]:
        if self.game.letter_values:
            return list(map(self.points, words))
        return list(map(self.length_points, map(len, words)))

    def path_points(self, grid: Grid, bonus: Bonuses, word: str, path: Path) -> int | None:
        """What a word scores on this path, or None if the path's tiles do not spell it."""
        best = {0: 0}  # by letters matched: a tile may be read in several ways
        for place, cell in enumerate(path):
            options, first_only, last_only = grid.tile(cell)
            if (first_only and place) or (last_only and place + 1 < len(path)):
                return None
            times = _multipliers(bonus, cell)[0]
            before, best = best, {}
            for matched, points in before.items():
                for letters in options:
                    if word.startswith(letters, matched):
                        more = points + times * self.game._letter_points(letters)
                        best[matched + len(letters)] = max(
                            more, best.get(matched + len(letters), 0)
                        )
        if len(word) not in best:
            return None
        times = math.prod(_multipliers(bonus, cell)[1] for cell in path)
        return best[len(word)] * times + self.length_points(len(word))

    def best_path(
        self, grid: Grid, bonus: Bonuses, word: str, paths: Iterable[Path]
    ) -> tuple[int, Path]:
        """The first of the paths that score the most, after its score."""
        most, best = self._ceiling(grid, bonus, word), (-1, tuple[Cell, ...]())
        for path in paths:
            points = self.path_points(grid, bonus, word, path) or 0
            if points > best[0]:
                best = points, path
            if points == most:
                break
        return best

    def _ceiling(self, grid: Grid, bonus: Bonuses, word: str) -> int:
        """A score that no path can beat: every bonus on a tile that the word has, all at once."""
        letter_points, times = self.game._letter_points(word), 1
        for cell, kind in bonus.items():
            if fitting := [letters for letters in grid.tile(cell).options if letters in word]:
                letter_points += (BONUSES[kind][0] - 1) * max(
                    map(self.game._letter_points, fitting)
                )
                times *= BONUSES[kind][1]
        return letter_points * times + self.length_points(len(word))


def _multipliers(bonus: Bonuses, cell: Cell) -> tuple[int, int]:
    return BONUSES[bonus[cell]] if cell in bonus else (1, 1)


def fault_in(grid: Grid, path: Path) -> str | None:
    """Why the game's moves do not allow a path."""
    seen: set[Cell] = set()
    for place, cell in enumerate(path):
        name = write_cell(cell)
        if not (0 <= cell[0] < grid.rows and 0 <= cell[1] < grid.columns):
            return f"cell {name} is off the board"
        if cell in seen:
            return f"cell {name} is used twice"
        if place and cell not in grid.next_cells(path[place - 1 : place]):
            return f"cell {name} is not next to {write_cell(path[place - 1])}"
        if place > 1 and cell not in grid.next_cells(path[place - 2 : place]):
            return f"the path turns on its way to cell {name}"
        seen.add(cell)
    return None
