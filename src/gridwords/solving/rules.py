"""A game and a language applied to a board: what its tiles mean, and what a word is worth."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence

from ..base.errors import InputError
from ..base.wording import Term
from ..board import Board, BoardLike, board_with, layout_of
from ..engines.grid import Grid, Meaning
from ..engines.scoring import ByLength, CellValue, Scoring
from ..game import Game, length_points
from ..lexicon.word_table import WordTable
from ..model.bonus import MULTIPLIERS
from ..model.geometry import Cell, Path, write_cell
from ..model.language import Language
from ..model.layout import Layout, distinct
from ..model.tile import Tile, parse_tile
from ..write.records import BoardRecord


class Rules:
    def __init__(self, game: Game, language: Language, alphabet: str) -> None:
        self.game, self.language, self.alphabet = game, language, alphabet
        self.meaning = functools.lru_cache(maxsize=4096)(self._meaning)
        self._own_meaning = functools.lru_cache(maxsize=4096)(
            lambda mark: self.meaning(parse_tile(mark))
        )
        by_length = ByLength(tuple(length_points(game)), game.points_per_extra_letter)
        self._scoring = Scoring(dict(game.letter_values), by_length, {})
        self._length_points = functools.cache(by_length.at)

    def __reduce__(self) -> tuple[object, ...]:
        return Rules, (self.game, self.language, self.alphabet)

    def _meaning(self, tile: Tile) -> Meaning:
        if tile.blank:
            return Meaning(tuple(letter for letter in self.alphabet if not letter.isdigit()))
        options = dict.fromkeys(map(self.language.fold, tile.played(self.game.qu).options))
        return Meaning(tuple(filter(None, options)), tile.first_only, tile.last_only)

    def read(self, board: BoardLike) -> tuple[Board, Layout]:
        layout = layout_of(board, self.game)
        if layout.bonus and not self.game.letter_values:
            raise InputError(
                f"{self.game.name} has no letter values for a bonus to multiply. Try ",
                Term("game", "ruzzle"),
                argument="bonus",
            )
        return board if isinstance(board, Board) else board_with(layout), layout

    def grid(self, layout: Layout) -> Grid:
        specials = layout.specials
        meanings = {
            mark: self.meaning(specials[mark]) if mark in specials else self._own_meaning(mark)
            for mark in distinct(layout.cells)
        }
        return Grid(layout.rows, layout.columns, layout.cells, meanings, self.game.moves)

    def record(self, board: Board) -> BoardRecord:
        return BoardRecord(layout_of(board), self.game.name, self.game.qu, self.language)

    def scoring(self, layout: Layout) -> Scoring:
        cells = {cell: CellValue(*MULTIPLIERS[kind]) for cell, kind in layout.bonus.items()}
        return self._scoring._replace(cells=cells)

    def points(
        self, table: WordTable, numbers: Sequence[int], keys: Callable[[], list[str]]
    ) -> list[int]:
        """What each word scores with no bonus cells. `keys` is called if letters have values."""
        points = table.by_length(numbers, self._length_points)
        if not self.game.letter_values:
            return points
        values = map(self._scoring.value_of, keys())
        return list(map(int.__add__, points, values))


def fault_in(grid: Grid, path: Path) -> str | None:
    """Why the game's moves do not allow a path."""
    seen: set[Cell] = set()
    for step, cell in enumerate(path):
        name = write_cell(cell)
        if not (0 <= cell[0] < grid.rows and 0 <= cell[1] < grid.columns):
            return f"cell {name} is off the board"
        if cell in seen:
            return f"cell {name} is used twice"
        if step and cell not in grid.next_cells(path[step - 1 : step]):
            return f"cell {name} is not next to {write_cell(path[step - 1])}"
        if step > 1 and cell not in grid.next_cells(path[step - 2 : step]):
            return f"the path turns on its way to cell {name}"
        seen.add(cell)
    return None
