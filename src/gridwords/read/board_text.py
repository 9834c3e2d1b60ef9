"""Reading a board in any form that people type, paste or save. docs/input.md lists the forms."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Callable, Iterable
from typing import Any
from unicodedata import decomposition, normalize

from ..base.arguments import as_list, of_type
from ..base.delimited import unfenced
from ..base.errors import InputError
from ..base.wording import Message, Term, counted, quoted
from ..model.geometry import Size, check_cells
from ..model.layout import Layout, Marker
from ..model.tile import HOLE, are_letters, distinct
from . import board_lines as cut
from .board_titles import is_title, may_be_title, noted, stated_size
from .literals import parse_list

_TYPOGRAPHY = str.maketrans("“”„‘’–—−", '"""\'\'---', "\ufeff\u200b\u200e\u200f\u2060")
_QU = ("qu", "QU", "Qu", "qU")
_EMPTY_CELL = "\0"  # a hole, unless a spreadsheet only padded the rows with it
_MOST_TITLES = 3
_LIST = r"""(?:[\[{(]\s*){1,9}["']|\[\s*\["""  # how a list in source code opens


def _tidy(text: str) -> str:
    """The text with curly quotes, full-width letters and the like made plain."""
    if text.isascii():
        return text
    text = normalize("NFC", text)
    plain = {ord(c): _plain(c) for c in distinct(text)}
    return normalize("NFC", text.translate(plain)).translate(_TYPOGRAPHY)


def tidy_tile(written: str) -> str:
    return _tidy(written).strip()


def _plain(character: str) -> str:
    """The character's plain form. A letter such as ĳ, which stands for several, stays one tile."""
    plain = normalize("NFKC", character)
    is_one = len(plain) == 1 and not decomposition(character).startswith("<compat>")
    return plain if is_one or not character.isalpha() else character


class BoardReader:
    """Reads one board. `size` is the size expected, and the rest are the game's rules."""

    # What people are likely to have put under an empty line, and the argument that takes it.
    under_the_grid = "bonus cells", "bonus"
    squares_a_list = False  # In text, though not in Python, ["c", "a", "t", "s"] is a square.
    words: tuple[str, ...] = ()  # those that the text lists beside the grid

    def __init__(self, size: Size | None, qu: bool, digits: bool, literal: bool = False) -> None:
        self.size, self.qu, self.digits, self.literal = size, qu, digits, literal
        self.marker, self.additions = Marker(digits, literal), dict[str, object]()

    def read(self, source: Any, name: str) -> Layout:
        """The board in text or in a list of rows. `name` is the argument that it came in.

        The text's "bonus" and "values" lines are left in `additions`.
        """
        if isinstance(source, str):
            if self.literal and not re.search(_LIST, source[:4096]) and "┌" not in source:
                return self.literal_text(source)
            text, self.additions = cut.without_additions(unfenced(_tidy(source)))
            self.squares_a_list = not self.literal
            return self.text(text)
        wanted = "text or a list of rows"
        of_type(name, source, () if isinstance(source, set) else object, wanted)
        if hasattr(source, "fillna"):  # It is a data frame, and its empty cells are holes.
            source = source.astype(object).fillna("")
            rows = as_list(name, source, wanted)
            if source.shape[1:] == (1,) and not cut.mostly_tiles(str(row[0]) for row in rows):
                source = [row[0] for row in rows]  # Its one column holds whole rows.
        return self.nested(as_list(name, source, wanted))

    def text(self, text: str) -> Layout:
        block = cut.last_block(text)
        if not block and (joined := _plain_rows(text)):
            if len(joined) > 1 and not (self.qu and ("q" in text or "Q" in text)):
                return self.regular(joined)
            return self.joined(joined, flat=len(joined) == 1 and "/" not in text)
        if framed := cut.framed_rows(text):
            return self.tile_rows(framed)
        if opening := re.search(_LIST, text[:4096]):
            rows, end = parse_list(text, opening.start())
            if re.match(r"[\s,]*[\[{(]", text[end:]):  # The rows have no brackets round them all.
                rows, end = parse_list(text := f"[{text[opening.start() :]}]", 0)
            return noted(self.nested(rows), "what follows the board", text[end:].strip(" \t\r\n;,"))
        what, argument = self.under_the_grid
        advice = Message(f"For {what}, give ", Term(argument))
        try:
            layout, line_count = self.titled(cut.lines_of(text))
        except InputError:
            if not (block and self.is_under_a_board(block, text)):
                raise
            first = quoted(block.strip().splitlines()[0])
            cause = f"what follows the empty line, from {first}, is not rows like those above. "
            raise InputError(cause, advice) from None
        if block and len(cut.lines_of(block)) < line_count:
            cause = "the rows above and below an empty line were read as one board. "
            return layout.noting(Message(cause, advice))
        return layout

    def is_under_a_board(self, block: str, text: str) -> bool:
        """Whether the text's last block stands apart from a whole board of several lines."""
        above = text[: text.rindex(block)]
        if cut.last_block(above) and len(cut.lines_of(block)) == 1:  # It is double-spaced.
            return False
        try:
            return BoardReader(None, self.qu, self.digits).titled(cut.lines_of(above))[1] > 1
        except InputError:
            return False

    def literal_text(self, text: str) -> Layout:
        """Text in which any character may be a tile, so that it has no title and no table."""
        rows = [line.strip() for line in unfenced(text).strip().splitlines() if line.strip()]
        if is_one_line := len(rows) == 1:
            rows = rows[0].strip("/").split("/") if "/" in text else rows[0].split()
        if all(re.fullmatch(r"[^\s,](?:(?:[\s,;]++)[^\s,])+", row) for row in rows):
            rows = [re.sub(r"[\s,;]", "", row) for row in rows]  # Its tiles are parted.
        marks = self.each_row(self.marker.mark_tiles, rows)
        is_flat = is_one_line and "/" not in text and 1 in (len(rows), max(map(len, rows)))
        return self.flat(["".join(marks)]) if is_flat else self.regular(marks)

    def nested(self, rows: list[Any]) -> Layout:
        rows = [row.tolist() if hasattr(row, "tolist") else row for row in rows]
        if all(isinstance(row, str) for row in rows):
            lines = cut.lines_of(_tidy("\n".join(rows)))
            is_square = (
                len(rows) > 1 and cut.mostly_tiles(lines) and self.fitting_columns(len(rows))
            )
            if is_square and (self.size or self.squares_a_list):
                return self.flat([self.marker.mark_tiles(map(self.tidy, rows))])
            if self.literal:
                return self.tile_rows(rows)
            layout = self.lines(lines, one_row_a_line=not self.size or len(rows) > 1)
            cause = "each string is a row, so the board is one column. For a square, give "
            return layout.noting(Message(cause, Term("size"))) if is_square else layout
        for number, row in enumerate(rows, 1):
            if not isinstance(row, list | tuple) or not all(isinstance(tile, str) for tile in row):
                raise InputError(
                    f"row {number} is {quoted(row)}, but a board's row is a list of tiles"
                )
        return self.tile_rows(map(self.tidy, row) for row in rows if row)

    def tidy(self, written: str) -> str:
        return written if self.literal else tidy_tile(written)

    def titled(self, lines: list[str]) -> tuple[Layout, int]:
        """The board under any title or stated size, and how many of the lines it takes."""
        for count in range(1, min(_MOST_TITLES, len(lines) - 1) + 1):
            title, below = lines[count - 1], lines[count:]
            is_tile = self.is_tile_a_line(lines[count - 1 :])
            if is_tile or not may_be_title(title, lines[-1], self.digits):
                break
            header = stated_size(title)
            # Where digits are tiles, "1 2" above "a b" is a row like it.
            is_one_line = len(below) == 1 and not (
                self.digits and len(cut.pieces_of(below[0])) == 2
            )
            try:
                size = self.size or (header if is_one_line else None)
                layout = BoardReader(size, self.qu, self.digits).lines(below)
            except InputError:
                continue
            if header == layout.size:
                return noted(layout, "the title", " ".join(lines[: count - 1])), len(below)
            if header and not self.digits:
                sizes = "the first line says {}x{}, but the grid below it is {}x{}"
                raise InputError(sizes.format(*header, *layout.size))
            if not header and is_title(title, below[0], layout):
                return noted(layout, "the title", " ".join(lines[:count]).strip(",;\t")), len(below)
        if len(lines) > 1 and (header := stated_size(lines[0])) and not self.digits:
            del lines[0]  # Any error is then about the grid, and not about this line.
            self.size = self.size or header
        return self.lines(lines), len(lines)

    def is_tile_a_line(self, lines: list[str]) -> bool:
        """Whether each line is one tile, and together they fill the size that was given."""
        return bool(self.size and self.fitting_columns(len(lines))) and all(
            map(cut.may_be_tile, lines)
        )

    def lines(self, lines: list[str], one_row_a_line: bool = False) -> Layout:
        if self.is_tile_a_line(lines):
            return self.flat([self.parted(lines)])
        if len(lines) == 1 and not one_row_a_line:
            joined = cut.joined_rows_of(lines[0])
            is_flat = not lines[0].endswith("/")  # A lone row ends in a slash.
            if len(joined) == 1 or not cut.mostly_tiles(joined):
                return self.joined(joined, flat=len(joined) == 1 and is_flat)
            lines = cut.unfold(lines[0])
            if len(lines) == 1 and is_flat:
                row = self.parted(cut.pieces_of(lines[0]))
                readings = row, row.strip(_EMPTY_CELL)
                return self.flat([cells.replace(_EMPTY_CELL, HOLE) for cells in readings])
        if not cut.mostly_tiles(itertools.chain.from_iterable(map(cut.pieces_of, lines))):
            if len(lines) > 1 and all("/" in line.strip("/") for line in lines):
                raise InputError(
                    "each line looks like a board. ", Term("score_many"), " takes many"
                )
            joined = [row for line in lines for row in cut.joined_rows_of(line)]
            return self.joined(joined, flat=False)
        rows = self.each_row(self.parted, map(cut.pieces_of, lines))
        return self.regular([row.replace(_EMPTY_CELL, HOLE) for row in _without_padding(rows)])

    def parted(self, pieces: list[str]) -> str:
        """The marks of a row whose tiles have separators between them."""
        longest = max(pieces, key=len, default="")
        if len(longest) > cut.LONGEST_BARE_TILE and longest.isalpha():
            raise InputError(
                f"{quoted(longest)} looks like a word among tiles. If it is a tile, put it in [ ]"
            )
        marks = self.marker.mark_tiles(pieces)
        return "".join(
            [mark if piece else _EMPTY_CELL for piece, mark in zip(pieces, marks, strict=True)]
        )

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
            return self.flat(rows) if flat else self.regular(rows)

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
        layout = self.flat(rows) if flat else self.regular(rows)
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

    def flat(self, readings: list[str]) -> Layout:
        """Cuts one string of all the marks into rows. Of several, the first that fits is taken."""
        for cells in readings:
            if columns := self.fitting_columns(len(cells)):
                check_cells(len(cells))
                return Layout(len(cells) // columns, columns, cells, self.marker.specials)
        tiles = counted(len(readings[0]), "tile")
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
        return f'row {number} has {count} ({tiles}) but {others} {width}. Write a hole as "."'


def _plain_rows(text: str) -> list[str] | None:
    """The rows, if the text is in the commonest form: letters alone, in rows of equal length."""
    if re.match(r"\s*+[^\s/]++[ /]++\S.*+\s++\S", text):  # It has a title, or many boards.
        return None
    joined = text.replace("/", " ").split()
    is_regular = len(set(map(len, joined))) == 1 and len(joined[0]) > 2
    return joined if is_regular and all(map(are_letters, joined)) else None


def _count_qu(row: str) -> int:
    return sum(map(row.count, _QU))


def _without_padding(rows: list[str]) -> list[str]:
    """Drop the empty columns at either side, and the empty cells that only some rows end in."""
    if not rows:
        return rows
    left = min(len(row) - len(row.lstrip(_EMPTY_CELL)) for row in rows)
    right = max(len(row.rstrip(_EMPTY_CELL)) for row in rows)
    return [row[left:right] for row in rows]
