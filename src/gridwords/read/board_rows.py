"""Rows of tiles become a layout. board_text.py finds the rows in a text."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import Any
from unicodedata import decomposition, normalize

from ..base.errors import InputError
from ..base.wording import Term, counted, quoted
from ..model.geometry import Size, check_cells
from ..model.layout import Layout, Marker
from ..model.tile import are_letters, distinct
from .board_lines import LONGEST_BARE_TILE

_TYPOGRAPHY = str.maketrans("“”„‘’–—−", '"""\'\'---', "\ufeff\u200b\u200e\u200f\u2060")
_QU = ("qu", "QU", "Qu", "qU")


def tidy_text(text: str) -> str:
    """The text with curly quotes, full-width letters and the like made plain."""
    if text.isascii():
        return text
    text = normalize("NFC", text)
    plain = {ord(c): _plain(c) for c in distinct(text)}
    return normalize("NFC", text.translate(plain)).translate(_TYPOGRAPHY)


def _plain(character: str) -> str:
    """The character's plain form. A letter such as ĳ, which stands for several, stays one tile."""
    plain = normalize("NFKC", character)
    is_one = len(plain) == 1 and not decomposition(character).startswith("<compat>")
    return plain if is_one or not character.isalpha() else character


class RowReader:
    """`size` is the size expected, and the other arguments are the game's rules."""

    def __init__(self, size: Size | None, qu: bool, digits: bool, literal: bool = False) -> None:
        self.size, self.qu, self.digits, self.literal = size, qu, digits, literal
        self.marker = Marker(digits, literal)

    def parted(self, rows: list[list[str]]) -> Layout:
        """Rows whose tiles have separators. An empty cell is a hole, unless it only pads them."""
        longest = max((piece for row in rows for piece in row), key=len, default="")
        if len(longest) > LONGEST_BARE_TILE and longest.isalpha():
            cause = f"{quoted(longest)} looks like a word among tiles"
            raise InputError(f"{cause}. If it is a tile, put it in [ ]")
        used = {at for row in rows for at, piece in enumerate(row) if piece}
        return self.tile_rows(row[min(used, default=0) : max(used, default=0) + 1] for row in rows)

    def tile_rows(self, rows: Iterable[Iterable[str]]) -> Layout:
        return self.regular(self.each_row(self.marker.mark_tiles, rows))

    def joined(self, joined: list[str], flat: bool) -> Layout:
        """Rows whose tiles stand side by side, where "qu" may be one cell or two.

        With `flat`, the one row is the whole board, still to be cut into rows.
        """
        check_cells(sum(len(row) for row in joined if "[" not in row))
        is_plain = all(map(are_letters, joined))
        rows = joined if is_plain else self.each_row(self.marker.mark_joined, joined, flat)
        if not self.qu or not any("q" in row or "Q" in row for row in rows):
            return self.flat(rows[0]) if flat else self.regular(rows)

        # The widths that every row can have, with its "qu"s as two cells each or as one.
        widths = {len(rows[0]), len(rows[0]) - _count_qu(rows[0])} if rows else set()
        for row in rows[1:]:
            widths = {w for w in widths if w == len(row) or w == len(row) - _count_qu(row)}
        if flat:
            widths = set(filter(self.fitting_columns, widths))
        elif self.size and self.size[1] in widths:
            widths = {self.size[1]}
        doubt = len(widths) > 1
        if widths:
            width = min(widths) if doubt and "Qu" in rows[0] else max(widths)
            rows = [row if len(row) == width else self.join_qu(row) for row in rows]
            doubt = doubt and width == max(widths)
        layout = self.flat(rows[0]) if flat else self.regular(rows)
        note = '"qu" was read as two cells, the Qu tile and then U. For one cell, write q or [qu]'
        return layout.noting(note) if doubt else layout

    def join_qu(self, row: str) -> str:
        for pair in _QU:
            if pair in row:
                row = row.replace(pair, self.marker.mark(pair))
        return row

    def each_row(
        self, mark: Callable[[Any], str], rows: Iterable[Any], flat: bool = False
    ) -> list[str]:
        marked: list[str] = []
        try:
            for row in rows:
                marked.append(mark(row))
        except InputError as error:
            cell = (len(marked), error.cell[1]) if error.cell and not flat else None
            raise InputError(f"row {len(marked) + 1}: ", error, cell=cell) from None
        return marked

    def fitting_columns(self, cells: int) -> int | None:
        """The width of the board that so many tiles fill, if they fill one."""
        if self.size:
            return self.size[1] if cells == self.size[0] * self.size[1] else None
        side = math.isqrt(cells)
        return side if side * side == cells else None

    def flat(self, cells: str) -> Layout:
        """Cuts one string of all the marks into rows."""
        if columns := self.fitting_columns(len(cells)):
            check_cells(len(cells))
            return Layout(len(cells) // columns, columns, cells, self.marker.specials)
        tiles = counted(len(cells), "tile")
        if self.size:
            raise InputError("{} cannot fill a {}x{} board".format(tiles, *self.size))
        raise InputError(
            f"{tiles} make no square. Part the rows with spaces, or give ",
            Term("size", "ROWSxCOLUMNS"),
        )

    def regular(self, rows: list[str]) -> Layout:
        if not any(rows):
            raise InputError("the board is empty. Give its rows, such as: pers latg sine ters")
        width = len(rows[0])
        for number, row in enumerate(rows, 1):
            if len(row) != width:
                raise InputError(self.ragged(rows, number))
        check_cells(len(rows) * width)
        return Layout(len(rows), width, "".join(rows), self.marker.specials)

    def ragged(self, rows: list[str], number: int) -> str:
        others, width = "the rows above have" if number > 2 else "row 1 has", len(rows[0])
        if number == 2 and len(rows) > 2 and len(rows[1]) == len(rows[2]):
            number, others, width = 1, "the rows below have", len(rows[1])
        row = rows[number - 1]
        tiles = " ".join(self.marker.written(row[:12])).upper()
        if len(row) > 12:
            tiles += " ..."
        count = counted(len(row), "tile")
        title = ", and end a title with a colon" if number == 1 else ""
        return (
            f'row {number} has {count} ({tiles}) but {others} {width}. Write a hole as "."{title}'
        )


def _count_qu(row: str) -> int:
    return sum(map(row.count, _QU))
