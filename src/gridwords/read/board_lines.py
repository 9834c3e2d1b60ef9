"""Cutting a board's text into lines and pieces, before any piece is read as a tile."""

from __future__ import annotations

import itertools
import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..base.errors import InputError
from ..model.tile import BRACKETED, clusters

LONGEST_BARE_TILE = 4
_PIECE = rf"(?:{BRACKETED}|[^\s,;|])+"
_NO_ROW = r'(?=.*(?:--|─))[-=+|:\s─┌┐└┘├┤┬┴┼]{3,}|"?sep=.?"?.?|(?:#+|//) .*\w\w.*'
_SAMPLE = 10_000


class Line(NamedTuple):
    """A line of a board's text. Its `pieces` stand between separators, and none is empty."""

    text: str
    pieces: list[str]

    @property
    def is_parted(self) -> bool:
        """Whether it is a row whose tiles have separators between them."""
        if mostly_tiles(self.pieces):
            return True
        has_tile = any(is_one_tile(piece) or piece != piece.strip("-") for piece in self.pieces)
        are_short = len(self.pieces) > 1 and max(map(len, self.pieces)) < 3
        return (has_tile or are_short) and all(map(may_be_tile, self.pieces))

    @property
    def width(self) -> int:
        return len(self.pieces) if self.is_parted else len(clusters("".join(self.pieces)))


def single_spaced(text: str) -> str:
    """The text with plain line ends, and without the extra empty lines of double spacing."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    is_single = re.search(r'[^\s,;"][ \t,;"]*+\n[ \t,;"]*+[^\s,;"]', text)
    return text if is_single else re.sub(r'\n[ \t,;"]*\n', "\n", text)


def lines_of(text: str) -> list[Line]:
    """The lines, without ruled ones and comments."""
    texts = (line.strip(" ") for line in single_spaced(text).replace("│", "|").split("\n"))
    lines = (Line(line, list(filter(None, pieces_of(line)))) for line in texts)
    return [line for line in lines if not re.fullmatch(_NO_ROW, line.text)]


def without_additions(text: str) -> tuple[str, dict[str, object]]:
    """The text without what gridwords adds when it shows a board: parentheses around doubtful
    tiles, and the "bonus" and "values" lines. Those lines are returned too, by name."""
    if "(" in text:
        text = re.sub(rf"(?<![^\s,;])\(({BRACKETED}|[^\W\d]{{1,4}}|[.?])\)(?![^\s,;])", r"\1", text)
    if ":" not in text:
        return text, {}
    line = r"(?i)(?<![^\r\n]) *(bonus|values): *([0-9(.][^\r\n]*)"
    listed = {name.lower(): facts.strip() for name, facts in re.findall(line, text)}
    return re.sub(line, "", text), listed


def framed_rows(text: str) -> list[list[str]] | None:
    """The tiles inside the frame that gridwords drew, whatever was pasted along with it."""
    if "┌" not in text and "+--" not in text:
        return None
    key_beside_it = r"(?m)(?<=[┐│])  [┌│].*"
    text = re.sub(key_beside_it, "", "\n".join([*text.splitlines(), ""]))
    frames = re.findall(r"(?m)^ *(?:┌─+┐|\+-+\+) *\n((?: *[│|].*\n)+)", text)
    if not frames or re.search(r"\S *[|│] *\S", re.sub(BRACKETED, "x", frames[0])):
        return None  # Other programs' frames have bars between the tiles.
    rows = [line.strip()[1:-1].split() for line in frames[0].splitlines()]
    # The frames that show paths have more lines, and the one that is a key has dots.
    if any(frame.count("\n") == len(rows) > 1 and "·" not in frame for frame in frames[1:]):
        raise InputError("there is more than one board. Give one")
    are_tiles = len(rows[0]) > 1 or all(is_one_tile(row[0]) or row[0].istitle() for row in rows)
    return rows if are_tiles else None


def pieces_of(line: str) -> list[str]:
    """What stands between a line's separators. An empty CSV cell is an empty piece."""
    line = re.sub("[\"']", "", line)
    if line.startswith("|") and line.endswith("|"):
        line = line[1:-1]
    if not re.search(r"[\[,;|\t]", line):
        return line.split()
    cells = re.sub(f"({BRACKETED})|[,;|\t]", lambda found: found[1] or "\n", line).split("\n")
    return [piece for cell in cells for piece in re.findall(_PIECE, cell) or [""]]


def is_one_tile(piece: str) -> bool:
    if len(piece) == 1 or piece.lower() == "qu":
        return True
    is_one_grapheme = not piece.isascii() and len(clusters(piece)) == 1
    return is_one_grapheme or re.fullmatch(rf"{BRACKETED}|\w[/·]\w", piece) is not None


def may_be_tile(piece: str) -> bool:
    """Whether the piece is a tile of letters where tiles are parted, as "th" and "-ing" are."""
    letters = rf"(?:[^\W\d_]·?){{1,{LONGEST_BARE_TILE}}}"
    return is_one_tile(piece) or re.fullmatch(rf"-?{letters}(?:/{letters})*-?", piece) is not None


def mostly_tiles(pieces: Iterable[str]) -> bool:
    """Whether most pieces are single tiles, rather than whole rows."""
    sample = list(itertools.islice(filter(None, pieces), _SAMPLE))
    return 2 * sum(map(is_one_tile, sample)) > len(sample)


def joined_rows_of(line: str) -> list[str]:
    return re.findall(rf"(?:{BRACKETED}|[^\s,;|/])+", re.sub("[\"']", "", line))


def unfold(line: str) -> list[str]:
    """Splits a board written on one line into rows: at slashes, or else at its rarest separator."""
    hidden = re.sub(BRACKETED, lambda match: "x" * len(match[0]), line := line.strip("/"))
    gaps = list(re.finditer(r"(?<=[^\s,;|/])[\s,;|/]+(?=[^\s,;|/])", hidden))
    kinds = [gap[0].strip()[:1] or ("\t" if "\t" in gap[0] else " ") for gap in gaps]
    if "/" in hidden:
        ends = [match.span() for match in re.finditer("/", hidden)]
    elif len(counts := Counter(kinds)) > 1:
        # With two separators equally common, the first to appear is the one between tiles.
        row_end = min(reversed(counts), key=counts.__getitem__)
        ends = [gap.span() for gap, kind in zip(gaps, kinds, strict=True) if kind == row_end]
    else:
        return [line]
    bounds = [0, *itertools.chain.from_iterable(ends), len(line)]
    rows = zip(bounds[::2], bounds[1::2], strict=True)
    return [line[start:end].strip(" ") for start, end in rows]
