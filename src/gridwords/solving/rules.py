"""A game and a language applied to a board: what its tiles mean, and what a word is worth."""

from __future__ import annotations

import functools

from ..base.errors import InputError
from ..base.wording import Message, Term
from ..board import Board, BoardLike, board_with, layout_of
from ..engines.grid import Grid, Meaning
from ..game import Game
from ..model.geometry import Cell, Path, write_cell
from ..model.language import Language, language_for
from ..model.layout import Layout, distinct
from ..model.tile import HOLE, Tile, parse_tile
from ..write.records import BoardRecord
from .points import Points


class Rules:
    def __init__(self, game: Game, language: Language, alphabet: str) -> None:
        self.game, self.language, self.alphabet = game, language, alphabet
        self.meaning = functools.lru_cache(maxsize=4096)(self._meaning)
        self._own_meaning = functools.lru_cache(maxsize=4096)(
            lambda mark: self.meaning(parse_tile(mark))
        )
        self.points = Points(game, language)

    def __reduce__(self) -> tuple[object, ...]:
        return Rules, (self.game, self.language, self.alphabet)

    def _meaning(self, tile: Tile) -> Meaning:
        if tile.blank:
            return Meaning(tuple(letter for letter in self.alphabet if not letter.isdigit()))
        options = dict.fromkeys(map(self.language.fold, tile.played(self.game.qu).options))
        return Meaning(tuple(filter(None, options)), tile.first_only, tile.last_only)

    def read(self, board: BoardLike) -> tuple[Board, Layout]:
        layout = layout_of(board, self.game)
        if (layout.bonus or layout.values) and not self.game.letter_values:
            purpose = "a bonus to multiply" if layout.bonus else "a cell's own to replace"
            raise InputError(
                f"{self.game.name} has no letter values for {purpose}. Try ",
                Term("game", "ruzzle"),
                argument="bonus" if layout.bonus else "values",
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

    def notes(self, layout: Layout | None = None) -> list[str]:
        """That the letters' values are another language's, unless the board brings all its own."""
        theirs = self.game.values_language
        if not theirs or self.language.code in (None, theirs):
            return []
        if layout and len(layout.values) >= len(layout.cells) - layout.cells.count(HOLE):
            return []
        cause = f"{self.game.name}'s letter values are the {language_for(theirs).name} ones. "
        return [Message(cause, "A board may have its own, from a picture or ", Term("values"))]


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
