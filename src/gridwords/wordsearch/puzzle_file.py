"""A word search as it is typed from a page: its grid, with its words above, below or beside it.

Rows and words can look alike. So each run of like lines is tried as the grid, and the one that
holds the most of the other lines' words is taken.
"""

from __future__ import annotations

import contextlib
import itertools
import re
from collections import defaultdict
from typing import NamedTuple

from ..base import delimited
from ..base.errors import InputError
from ..model.language import language_for
from ..model.layout import Layout
from ..model.tile import clusters
from ..read import board_lines as cut
from ..read.board_text import BoardReader
from ..read.board_titles import noted
from ..read.phrase_lines import is_heading, split_entries
from ..read.word_columns import PADDING, find_header, is_figures
from ..read.word_list import read_typed

_MOST_CHARACTERS = 200_000
_MOST_CANDIDATES = 6
_PLAIN = language_for("en")  # It drops accents, which should not decide what is a grid.


class PuzzleReader(BoardReader):
    """Reads a board along with the words that are listed with it."""

    under_the_grid = "the words to find", "find"

    def text(self, text: str) -> Layout:
        if cut.framed_rows(text):  # This is a puzzle as gridwords prints it.
            listed = re.search(r"^Find: (.*(?:\n.+)*)", text, re.MULTILINE)
            self.words = tuple(" ".join(listed[1].split()).split(", ")) if listed else ()
        elif "\n" in text.replace("\r", "\n").strip() and (parts := _split(text, self.digits)):
            layout = self.lines(cut.lines_of(parts.grid), one_row_a_line=True)
            self.words = tuple(parts.words)
            return noted(noted(layout, "the figures", parts.figures), "the title", parts.left_out)
        return super().text(text)


class _Parts(NamedTuple):
    grid: str
    words: list[str]
    left_out: str
    figures: str = ""  # lines that give a count or a size


class _Line(NamedTuple):
    text: str  # the part that has the tiles, or all of a line that is not a row
    tiles: list[str]  # empty unless it may be a row
    is_parted: bool  # whether spaces or commas stand between its tiles
    beside: str  # what follows its tiles


def _line(text: str) -> _Line:
    pieces = [piece for piece in cut.pieces_of(text) if piece]
    longest = 2 if cut.mostly_tiles(pieces) else 1  # Among tiles, "th" is a tile too.
    tiles = list(itertools.takewhile(lambda p: len(p) <= longest or cut.is_one_tile(p), pieces))
    if len(tiles) > 2 or len(tiles) == len(pieces) == 2:
        start = len(text)
        if len(tiles) < len(pieces):
            found = re.search(rf"(?<![^\s,;|\"]){re.escape(pieces[len(tiles)][:2])}", text)
            start = found.start() if found else start
        return _Line(text[:start], tiles, True, text[start:])
    row, *beside = re.split(r"\t|\s{2,}", text.strip(' \t,;"'), maxsplit=1)
    is_row = len(cut.pieces_of(row)) == 1 and not row.endswith(":")
    if not is_row:
        return _Line(text, [], False, "")
    return _Line(row, clusters(row), False, "".join(beside))


def _case(text: str) -> tuple[bool, bool]:
    return text.isupper(), text.islower()


class _LetterLines:
    """The rows, columns and diagonals of a grid, both ways, in which to look for a word."""

    def __init__(self, rows: list[_Line]) -> None:
        lines: defaultdict[tuple[int, int], list[str]] = defaultdict(list)
        for r, row in enumerate(rows):
            for c, tile in enumerate(row.tiles):
                for line in enumerate((r, c, r - c, r + c)):
                    lines[line].append(tile)
        self._text = _PLAIN.fold(
            " ".join("".join([*tiles, " ", *tiles[::-1]]) for tiles in lines.values())
        )

    def has(self, entry: str) -> bool:
        return len(key := _PLAIN.key(entry)) > 1 and key in self._text

    def entries(self, lines: list[str]) -> list[str]:
        """The listed words. A space may part two words or be inside a phrase: the grid decides."""
        listed = (
            line.rpartition(":")[2] for line in lines if self.has(line) or not is_heading(line)
        )
        entries = [entry for line in listed for entry in split_entries(line)]
        filled = [line for line in lines if line.strip(PADDING)]
        if find_header(filled) or re.search("[0-9]", "".join(entries)):  # It may be a table.
            with contextlib.suppress(InputError):
                column = read_typed("\n".join(filled))[0]
                if sum(map(self.has, column)) >= max(sum(map(self.has, entries)), 1):
                    entries = column

        def is_list(entry: str) -> bool:
            found, count = sum(map(self.has, parts := entry.split())), len(parts)
            return count > 1 and not self.has(entry) and (found == count or 2 * found >= count > 2)

        if not any(map(is_list, entries)):
            return entries
        return [
            word for entry in entries for word in ([entry] if self.has(entry) else entry.split())
        ]


def _split(text: str, digits: bool) -> _Parts | None:
    """The text's grid and its words, or None if it has only a grid."""
    if len(text) > _MOST_CHARACTERS or re.search(r"""[\[{(]\s*["'\[]""", text):
        return None
    texts = [line if line.strip(' \t,;"') else "" for line in delimited.records(text)]
    texts = [line for line in texts if not cut.is_rule(line)]
    if not any(a and b for a, b in itertools.pairwise(texts)):  # The text is double-spaced.
        texts = "\n".join(texts).replace("\n\n", "\n").split("\n")
    texts = [line if any(map(str.isalnum, line)) or "." in line else "" for line in texts]
    figures = [line for line in texts if not digits and is_figures(line)]
    texts = [line if digits or not is_figures(line) else "" for line in texts]
    lines = list(map(_line, texts))
    stretches = []
    for (width, _), members in itertools.groupby(
        range(len(lines)), lambda at: (len(lines[at].tiles), lines[at].is_parted)
    ):
        if width > 1 and len(run := list(members)) > 1:
            stretches.append((lines[run[0]].is_parted, width * len(run), run[0], run[-1] + 1))
    readings = [
        _reading(texts, lines, start, end)
        for *_, start, end in sorted(stretches, reverse=True)[:_MOST_CANDIDATES]
    ]
    parts = max(readings, key=lambda reading: reading[0], default=(0, None))[1]
    return parts and parts._replace(figures=" ".join(line.strip(PADDING) for line in figures))


def _reading(
    texts: list[str], lines: list[_Line], start: int, end: int
) -> tuple[int, _Parts | None]:
    """Takes the lines from `start` to `end` as the grid. Also says how many words are in it."""
    rows = lines[start:end]
    widest = max(rows, key=lambda row: len(row.tiles))
    grid = _LetterLines(rows)
    sides = [texts[end:], [row.beside for row in rows], texts[:start]]  # below, beside, above
    lists = list(map(grid.entries, sides))
    found = [sum(map(grid.has, entries)) for entries in lists]
    side = found.index(max(found)) if any(found) else 0

    def is_row(line: _Line) -> bool:
        """Whether a line next to the grid is a row too, with empty cells or a typing slip."""
        if widest.is_parted or not line.tiles or line.is_parted:
            return line.is_parted
        alike = _case(line.text) == _case(widest.text)
        return alike and abs(len(line.tiles) - len(widest.tiles)) < 2 and not grid.has(line.text)

    if not any(found):
        below = [line for line in lines[end:] if line.text]
        is_set_apart = widest.is_parted or (end < len(texts) and not texts[end])
        if not (lists[0] and is_set_apart) or all(map(is_row, below)):
            return 0, None
    before = len(list(itertools.takewhile(is_row, reversed(lines[:start]))))
    after = len(list(itertools.takewhile(is_row, lines[end:])))
    # A short row that touches the list may really be a word, if it is in the same case as they.
    like_words = any(
        grid.has(word) and word.isupper() == widest.text.isupper() for word in lists[side]
    )
    may_be_word = like_words and not widest.is_parted
    is_slip = (before and not (may_be_word and side == 2 and before < start)) or (
        after and not (may_be_word and side == 0 and "" not in texts[end + after : -1])
    )
    if is_slip:
        return _reading(texts, lines, start - before, end + after)

    words = lists[side]
    others = [line for at, some in enumerate(sides) if at != side for line in some]
    listed = [line for line in sides[side] if line]
    if (
        side == 2
        and texts[texts.index(listed[0]) + 1] == ""
        and len(listed) > 1
        and not any(map(grid.has, title := grid.entries(listed[:1])))
    ):
        words, others = words[len(title) :], [listed[0], *others]
    left_out = " ".join(line.strip(' \t,;"') for line in others if line)
    return found[side], _Parts("\n".join(row.text for row in rows), words, left_out)
