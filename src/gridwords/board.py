"""A board: a grid of tiles, kept as they were typed."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import Any

from .base import limits
from .base.errors import InputError
from .base.files import read_text
from .game import GameLike, as_game
from .model.geometry import Cell, Size, check_cells, parse_size
from .model.language import language_for
from .model.layout import Layout
from .model.tile import Tile, parse_tile
from .read.board_text import read_board
from .read.coordinates import parse_bonus, write_bonus

Bonus = str | Mapping[Cell, str]


class Board:
    """An immutable grid of tiles.

    `source` is text in any form of docs/input.md, a list of rows, or a list of lists of tiles.
    `size` cuts one string of tiles that makes no square. `bonus` is "1,1=dl 2,4=tw", or a mapping
    whose cells count from 0. `game` only guides the reading: whether "qu" may be one tile, and
    whether digits are tiles.
    """

    __slots__ = ("_bonus", "_layout")
    _layout: Layout
    _bonus: dict[Cell, str]

    def __init__(
        self,
        source: BoardLike,
        *,
        size: str | Size | None = None,
        bonus: Bonus | None = None,
        game: GameLike = "boggle",
    ) -> None:
        rules = as_game(game)
        wanted = None if size is None else parse_size(size)
        if isinstance(source, Board):
            layout = source._layout._replace(bonus=source._bonus)
        else:
            layout = read_board(source, wanted, qu=rules.qu, digits=rules.digits)
        if wanted and wanted != layout[:2]:
            raise InputError(
                "the board is {}x{}, but the size given is {}x{}".format(*layout[:2], *wanted)
            )
        self._layout = layout
        self._bonus = parse_bonus(bonus or layout.bonus, self.size) if bonus or layout.bonus else {}
        if self._bonus:
            check_cells(len(layout.cells), limits.CELLS_FOR_EVERY_PATH, " with bonus cells")

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        *,
        size: str | Size | None = None,
        bonus: Bonus | None = None,
        game: GameLike = "boggle",
        encoding: str | None = None,
    ) -> Board:
        """The board in a file. "-" is standard input."""
        text, name, notes = read_text(path, limits.BOARD_BYTES, encoding)
        try:
            board = cls(text, size=size, bonus=bonus, game=game)
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
        board._layout = board._layout._replace(notes=(*notes, *board.notes))
        return board

    @classmethod
    def _of(cls, layout: Layout) -> Board:
        board = cls.__new__(cls)
        board._layout, board._bonus = layout, {}
        return board

    @property
    def size(self) -> Size:
        """Rows and columns."""
        return self._layout.rows, self._layout.columns

    @property
    def rows(self) -> list[list[str]]:
        """The tiles, each as it is written where tiles are parted: "a", "th", "[a|b]", "."."""
        written = {mark: str(tile) for mark, tile in self._tiles().items()}
        return [[written[mark] for mark in row] for row in self._marked_rows()]

    @property
    def bonus(self) -> dict[Cell, str]:
        """The bonus cells: "dl", "tl", "dw" or "tw" by (row, column)."""
        return dict(self._bonus)

    @property
    def notes(self) -> tuple[str, ...]:
        """What the reader left out or had to choose."""
        return self._layout.notes

    def __getitem__(self, cell: Cell) -> str:
        row, column = range(self._layout.rows)[cell[0]], range(self._layout.columns)[cell[1]]
        return str(self._tile(self._layout.cells[row * self._layout.columns + column]))

    def __str__(self) -> str:
        """The rows, parted by "/". A lone row ends in one, or it would be read as a square."""
        written = {ord(mark): tile.in_a_run for mark, tile in self._layout.specials.items()}
        return "/".join(self._marked_rows()).translate(written) + "/" * (self.size[0] == 1)

    def __repr__(self) -> str:
        rows, columns = self.size
        if rows * columns > limits.CELLS_TO_DRAW:
            return f"<Board of {rows}x{columns}>"
        text = str(self)
        plain = rows > 1 and columns > 1 and not self._layout.specials and "Qu" not in text
        arguments = [repr(text if plain else self.rows)]
        if self._bonus:
            arguments.append(f"bonus={write_bonus(self._bonus)!r}")
        if any(map(str.isnumeric, text)):
            arguments.append("game='plain'")
        return f"Board({', '.join(arguments)})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (str(self), self._bonus) == (str(other), other._bonus)

    def __hash__(self) -> int:
        return hash(str(self))

    def _repr_svg_(self) -> str | None:
        from .write.svg import draw_board

        if len(self._layout.cells) > limits.CELLS_TO_DRAW:
            return None
        return draw_board(self, as_game("plain"), language_for(None))

    def _marked_rows(self) -> list[str]:
        cells, columns = self._layout.cells, self._layout.columns
        return [cells[start : start + columns] for start in range(0, len(cells), columns)]

    def _tile(self, mark: str) -> Tile:
        return self._layout.specials.get(mark) or parse_tile(mark)

    def _tiles(self) -> dict[str, Tile]:
        """The different tiles on the board, by the character that marks them in its cells."""
        return {mark: self._tile(mark) for mark in self._layout.marks()}


BoardLike = Board | str | Iterable[Any]
