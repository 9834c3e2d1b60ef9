"""A board's cells as one string: a character a cell, however large the board."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..base import limits
from ..base.errors import InputError, quoted
from .runs import split_run
from .tile import Tile, parse_tile

_ASCII = [chr(code) for code in range(128)]


def distinct(text: str) -> set[str]:
    """set(text), but fast on a huge board: a search for one character runs at memory speed."""
    if len(text) > 4096 and text.isascii():
        return {character for character in _ASCII if character in text}
    return set(text)


class Layout(NamedTuple):
    """A letter, a hole and a blank mark their own cells. Other tiles have a stand-in."""

    rows: int
    columns: int
    cells: str
    specials: Mapping[str, Tile]  # by stand-in
    notes: tuple[str, ...] = ()
    bonus: object = None  # as the source gave it

    def marks(self) -> set[str]:
        return distinct(self.cells)


class Marker:
    """Turns written tiles into the characters that mark their cells."""

    def __init__(self, digits: bool = True) -> None:
        self.specials: dict[str, Tile] = {}
        self._digits = digits
        self._marks: dict[str, str] = {}  # by what was written

    def mark(self, written: str) -> str:
        if written not in self._marks:
            self._marks[written] = self._new_mark(written)
        return self._marks[written]

    def mark_tiles(self, tiles: Iterable[str]) -> str:
        return "".join(map(self.mark, tiles))

    def mark_run(self, run: str) -> str:
        characters = distinct(run)
        if "-" in characters and "[" not in characters:
            raise InputError('"-" is not a tile here. Write a hole as ".", and [de-] in brackets')
        if all(c.isalnum() or c in "._?*" for c in characters):
            return run.translate({ord(c): self.mark(c) for c in sorted(characters)})
        return self.mark_tiles(split_run(run))

    def written(self, marks: str) -> list[str]:
        return [str(self.specials.get(mark, mark)) for mark in marks]

    def _new_mark(self, written: str) -> str:
        tile = parse_tile(written)
        text = str(tile)
        if not self._digits and any(c.isnumeric() and not c.isalpha() for c in text):
            raise InputError(
                f"{quoted(written)} is not a letter. Digits are tiles with --game plain"
            )
        if len(text) == 1:
            return text
        if len(self.specials) == limits.SPECIAL_TILES:
            raise InputError(f"a board may have {limits.SPECIAL_TILES:,} different special tiles")
        # Control characters keep the string at a byte a cell; after them, the private use area.
        number = len(self.specials)
        mark = chr(1 + number if number < 31 else 0xE000 + number)
        self.specials[mark] = tile
        return mark
