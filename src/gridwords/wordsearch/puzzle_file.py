"""A word search as it is typed from a page: its grid, with its words above, below or beside it.

Rows and words can look alike, and a space may part two words or be inside a phrase. The grid itself
settles both, since the words are in it.
"""

from __future__ import annotations

import re
from collections import defaultdict

from ..base.errors import InputError
from ..base.wording import quoted
from ..model.language import language_for
from ..model.layout import Layout
from ..model.tile import clusters
from ..read import board_lines as cut
from ..read.board_lines import Line
from ..read.board_text import LIST_OPENING, BoardReader, filled, runs_in, with_titles

_MOST_CHARACTERS = 200_000  # A longer text is only a grid.
_MOST_CANDIDATES = 6
_PLAIN = language_for("en")  # It drops accents, which should not decide what is a grid.
# A row of parted tiles and the words that follow it, or a row and the words after a wide gap.
_BESIDE = r"((?:[\s,;|\"]*+[^\s,;|\"]{1,2}(?=[\s,;|\"])){3,})[\s,;|]+([^\s,;|]{3}.*)"
_AFTER_A_GAP = r"(\w{5,})(?:\t| {3,})(\S.*)"


class PuzzleReader(BoardReader):
    def text(self, text: str) -> Layout:
        has_lines = len(text) < _MOST_CHARACTERS and len(text.strip().splitlines()) > 1
        if cut.framed_rows(text):  # This is a puzzle as gridwords prints it.
            listed = re.search(r"^Find: (.*(?:\n.+)*)", text, re.MULTILINE)
            self.words = tuple(" ".join(listed[1].split()).split(", ")) if listed else ()
        elif has_lines and not re.search(LIST_OPENING, text):
            return self.lines(cut.lines_of(text))
        return super().text(text)

    def by_shape(self, lines: list[Line]) -> Layout:
        lines, beside = map(list, zip(*map(_with_words_beside, lines), strict=True))
        runs = [run for run in runs_in(lines, by_width=True) if len(run) > 1]
        runs.sort(key=lambda run: (lines[run[0]].is_parted, len(run) * lines[run[0]].width))
        if not runs:
            return super().by_shape(lines)

        def words_held(run: range) -> int:
            letters = _Letters(lines[run.start : run.stop])
            others = lines[: run.start] + lines[run.stop :]
            return sum(letters.has(piece) for line in others for piece in line.pieces)

        run = max(runs[::-1][:_MOST_CANDIDATES], key=words_held)
        above, rows, below = lines[: run.start], lines[run.start : run.stop], lines[run.stop :]
        _check_edges(above[-1:] + below[:1], rows)
        layout = self.rows([line.text for line in rows])
        above, after = filled(above), filled(beside + below)
        if after and len(above) == 1 and not _Letters(rows).has(above[0].pieces[-1]):
            layout, above = with_titles(layout, above), []
        self.take_words(above + after, layout)
        return layout

    def take_words(self, lines: list[Line], layout: Layout) -> None:
        super().take_words(lines, layout)
        letters = _Letters([Line("", row) for row in layout.written(str)])

        def is_several(entry: str) -> bool:
            found, count = sum(map(letters.has, parts := entry.split())), len(parts)
            return (
                count > 1 and not letters.has(entry) and (found == count or 2 * found >= count > 2)
            )

        if any(map(is_several, self.words)):
            parts = ([entry] if letters.has(entry) else entry.split() for entry in self.words)
            self.words = tuple(word for some in parts for word in some)


def _with_words_beside(line: Line) -> tuple[Line, Line]:
    found = re.fullmatch(_BESIDE, line.text) or re.fullmatch(_AFTER_A_GAP, line.text)
    if not found or not (found[1].isalpha() or cut.mostly_tiles(cut.pieces_of(found[1]))):
        return line, Line("", [])
    return Line(found[1], list(filter(None, cut.pieces_of(found[1])))), Line(found[2], [found[2]])


def _check_edges(touching: list[Line], rows: list[Line]) -> None:
    """Where tiles stand side by side, a line at the grid's edge may be a row or a word."""
    width, is_upper = rows[0].width, rows[0].text.isupper()
    alike = (one for one in touching if len(one.pieces) == 1 and one.text.isupper() == is_upper)
    doubts = [
        one for one in alike if abs(one.width - width) == 1 and not _Letters(rows).has(one.text)
    ]
    if len(rows) > width and _Letters(rows[:-1]).has(rows[-1].text):
        doubts.append(rows[-1])
    if doubts and not rows[0].is_parted:
        cause = f"{quoted(doubts[0].text)} has {doubts[0].width} tiles, beside rows of {width}"
        change = "Put an empty line between the grid and its words"
        raise InputError(f"{cause}. It may be a row, or a word. {change}")


class _Letters:
    """The rows, columns and diagonals of a grid, both ways, in which to look for a word."""

    def __init__(self, rows: list[Line]) -> None:
        lines: defaultdict[tuple[int, int], list[str]] = defaultdict(list)
        for r, row in enumerate(rows):
            tiles = row.pieces if len(row.pieces) > 1 else clusters(row.pieces[0])
            for c, tile in enumerate(tiles):
                for line in enumerate((r, c, r - c, r + c)):
                    lines[line].append(tile)
        both_ways = ("".join([*tiles, " ", *tiles[::-1]]) for tiles in lines.values())
        self._text = _PLAIN.fold(" ".join(both_ways))

    def has(self, entry: str) -> bool:
        return len(key := _PLAIN.key(entry)) > 1 and key in self._text
