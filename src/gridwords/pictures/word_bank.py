"""The words printed beside a word search. The grid tells them from titles and adverts."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

import cv2
import numpy as np

from ..model.directions import DIRECTIONS
from ..model.geometry import Cell, Path
from ..read.phrases import is_heading, split_entries
from . import lines
from .blobs import Blobs, find_blobs
from .grid import Grid
from .patches import Floats, Pixels
from .picture import Picture
from .tiles import SURE, Reading

_MOST_LINES, _LONGEST_LINE = 300, 70
_PAGE_PIXELS = 3_000_000
_FAINTEST = 60  # print, in levels of grey: what is fainter is the grain of the paper
_REACH = 2.5  # how far from the grid a list may be, in grids
_STROKES = re.compile("[il]+")  # in small print, a run of these is often miscounted


class _Line(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def is_listed_with(self, other: _Line) -> bool:
        """Whether the two are near in one column, or in one row, in type of one size."""
        height = max(self.height, other.height)
        left, right, down = self.left - other.left, self.right - other.right, self.top - other.top
        in_column = min(abs(left), abs(right), abs(left + right) / 2) < 0.7 * height
        return min(self.height, other.height) > 0.62 * height and (
            abs(down) < 0.5 * height or (in_column and abs(down) < 3.6 * height)
        )


def _lines_of(blobs: Blobs, shape: tuple[int, ...]) -> list[_Line]:
    """Blobs side by side. A space is as wide as a capital is high in a typewriter's font."""
    half = (blobs.width + blobs.height * 1j) / 2
    starts, ends = blobs.middle - half, blobs.middle + half
    reach = blobs.width / 2 + blobs.height * (0.6 + 0.2j)
    sheet = np.zeros(shape, np.uint8)
    for start, end in zip(blobs.middle - reach, blobs.middle + reach, strict=True):
        cv2.rectangle(
            sheet, (int(start.real), int(start.imag)), (int(end.real), int(end.imag)), 1, -1
        )
    labels = cv2.connectedComponents(sheet)[1]
    groups = labels[blobs.middle.imag.astype(int), blobs.middle.real.astype(int)]
    return [
        _Line(
            starts.real[own].min(),
            starts.imag[own].min(),
            ends.real[own].max(),
            ends.imag[own].max(),
        )
        for own in (groups == group for group in np.unique(groups))
    ]


def _evenly_lit(grey: Pixels, letter: float) -> Pixels:
    """Paper is mid-grey everywhere, and thin or shaded print stands out as much as any other."""
    size, shrink = grey.shape[::-1], min(1, 4 / letter)
    small = cv2.resize(grey, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    ink = cv2.subtract(grey, cv2.resize(cv2.medianBlur(small, 11), size), dtype=cv2.CV_16S)
    near = np.ones((round(letter) | 1,) * 2, np.uint8)
    lightest, darkest = (cv2.blur(cv2.dilate(own, near), near.shape) for own in (ink, -ink))
    ink[(ink > 0) != (lightest > darkest)] = 0  # the halo round a letter
    strongest = np.maximum(cv2.max(lightest, darkest), _FAINTEST)
    even: Pixels = cv2.divide(ink + strongest, strongest, scale=127, dtype=cv2.CV_8U)
    return even


def _printed_lines(page: Picture, grid_box: _Line, letter: float) -> list[_Line]:
    """Outside the grid, in reading order."""
    grey = _evenly_lit(cv2.cvtColor(page.pixels, cv2.COLOR_RGB2GRAY), letter)
    grey[
        max(0, round(grid_box.top)) : round(grid_box.bottom),
        max(0, round(grid_box.left)) : round(grid_box.right),
    ] = 127
    # Small letters run together differently at each level of grey, so none is steady.
    blobs = find_blobs(grey, 5, 12 * letter, levels=4, steady=False)
    blobs = blobs.only((blobs.height > max(4, 0.22 * letter)) & (blobs.height < 2 * letter))
    blobs = blobs.only((blobs.width < 8 * blobs.height) & (blobs.height < 12 * blobs.width))
    found = [
        line
        for is_dark in (True, False)
        for line in _lines_of(blobs.only(blobs.is_dark == is_dark), grey.shape)
        if 1.2 < (line.right - line.left) / line.height < _LONGEST_LINE
    ]
    # The loops of dark letters are light blobs, which make a line inside the true one.
    return sorted(
        (a for a in found if not any(_holds(b, a) for b in found if b.height < 3 * a.height)),
        key=lambda line: line.top,
    )[:_MOST_LINES]


def _page(picture: Picture, grid: Grid) -> tuple[Picture, list[_Line]]:
    """The picture as if it were taken square on, and the lines on it."""
    lattice, last = grid.lattice, np.array(grid.size[::-1]) - 1
    height, width = picture.pixels.shape[:2]
    corners = [[0, width, 0, width], [0, 0, height, height], [1, 1, 1, 1]]
    *places, depth = np.linalg.solve(lattice.view, corners)
    places = places / np.maximum(depth, 1e-3)
    start = np.maximum(places.min(axis=1), -_REACH * (last + 1))
    span = np.minimum(places.max(axis=1), (_REACH + 1) * (last + 1)) - start
    pitch = abs(np.ravel(lattice.steps(np.array([complex(*last) / 2]))))
    pitch *= min(2, np.sqrt(_PAGE_PIXELS / np.prod(span * pitch)))
    to_cells = np.vstack([np.column_stack([np.diag(1 / pitch), start]), [0, 0, 1]])
    across, down = map(int, span * pitch)
    page = Picture(picture.straightened(lattice.view @ to_cells, (across, down)))
    grid_box = _Line(*(-0.5 - start) * pitch, *(last + 0.5 - start) * pitch)
    return page, _printed_lines(page, grid_box, np.sqrt(pitch.prod()) / lattice.pitch)


def _holds(outer: _Line, inner: _Line) -> bool:
    margins = np.subtract(inner, outer) * (1, 1, -1, -1)
    is_longer = outer.right - outer.left > inner.right - inner.left
    return bool(is_longer and margins.min() > -0.4 * inner.height)


class _Straights:
    """Every straight line of the grid, both ways, as one text."""

    def __init__(self, tiles: Mapping[Cell, Reading]) -> None:
        self.text, self.cells = "", list[Cell]()
        for down, right in DIRECTIONS.values():
            for row, column in tiles:
                if (row - down, column - right) not in tiles:
                    while (row, column) in tiles:
                        letters = lines.bare(tiles[row, column].tile) or " "
                        self.text += letters
                        self.cells += [(row, column)] * len(letters)
                        row, column = row + down, column + right
                    self.text += " "
                    self.cells.append((row, column))

    def has(self, entry: str) -> bool:
        return len(key := lines.bare(entry)) > 1 and key in self.text

    def near(self, key: str) -> dict[str, Path]:
        """The stretches that have the most pairs of letters in common with a word."""
        votes = Counter(
            found.start() - at
            for at in range(len(key) - 1)
            for found in re.finditer(f"(?={key[at : at + 2]})", self.text)
        )
        spans = [
            slice(start + early, start + len(key) + late)
            for start, _ in votes.most_common(8)
            for early in (-2, -1, 0, 1)
            for late in (-1, 0, 1, 2)
        ]
        return {self.text[s]: tuple(self.cells[s]) for s in spans if self.text[s].isalpha()}


class Bank(NamedTuple):
    words: list[str]
    mended: dict[Cell, str]  # doubted tiles that a word showed to be another letter


def read_word_bank(picture: Picture, grid: Grid, tiles: Mapping[Cell, Reading]) -> Bank:
    page, printed = _page(picture, grid)
    boxes = [
        lines.Box(complex(a + c, b + d) / 2, d - b, (d - b) * 1j, (c - a) / (d - b))
        for a, b, c, d in printed
    ]
    reader = _Reader(grid, tiles)
    read = dict(zip(printed, map(reader.entries, lines.look(page, boxes)), strict=True))

    def is_list(entries: list[str]) -> bool:
        found = [entry for entry in entries if reader.straights.has(entry)]
        return 2 * len(found) >= len(entries) and any(len(entry) > 2 for entry in found)

    borne_out = [line for line, entries in read.items() if is_list(entries)]
    # A title may be hidden in the grid too, but it stands alone.
    listed = {a for a in borne_out if any(a.is_listed_with(b) for b in borne_out if b is not a)}
    listed = listed or set(borne_out)
    for _ in range(2):  # a word that is not in the grid is known by its neighbours
        listed |= {a for a in read if any(map(a.is_listed_with, listed))}
    words = [entry for line in printed if line in listed for entry in read[line]]
    return Bank(list(dict.fromkeys(words)), reader.mended)


class _Reader:
    def __init__(self, grid: Grid, tiles: Mapping[Cell, Reading]) -> None:
        self._tiles, self.straights = tiles, _Straights(tiles)
        self._written = lines.script_of(grid.style.alphabet, lines.SIGNS)
        self._bare = lines.script_of(grid.style.alphabet)
        self.mended: dict[Cell, str] = {}

    def entries(self, view: Floats) -> list[str]:
        text = self._written.read(view).strip()
        if is_heading(text) and not self.straights.has(text):
            return []
        entries = [self._spelled(entry) for entry in split_entries(text)]
        entries = [part for entry in entries for part in self._parted(entry)]
        keys = list(map(lines.bare, entries))
        for at, key in enumerate(keys):
            if len(key) > 2 and not self.straights.has(key) and len(keys) < 12:
                keys[at] = self._nearest(view, "".join(keys[:at]), key, "".join(keys[at + 1 :]))
        is_plain = self._bare.chances(view, ["".join(keys)])[0] > 0.2 or text[:1].isdigit()
        return [
            _respelled(entry, key)
            for entry, key in zip(entries, keys, strict=True)
            if self.straights.has(key) or (is_plain and len(key) > 2)
        ]

    def _spelled(self, entry: str) -> str:
        """Less a number or a tick box in front, and with no digit for a letter like it."""
        entry = re.sub(r"^[\d\W]+( |$)|^\d+\W+|^\W+|\W+$", "", entry).translate(
            str.maketrans("015", "ois")
        )
        first, _, rest = re.sub(r"[\d.]", "", entry).partition(" ")
        is_bullet = rest and re.fullmatch(".|[ilos]{2}", first) and not self.straights.has(entry)
        return rest if is_bullet else f"{first} {rest}".strip()

    def _parted(self, entry: str) -> list[str]:
        """Spaces part words or join a phrase, whichever the grid bears out."""
        parts, has = entry.split(), self.straights.has
        if has(entry) or 2 * sum(has(part) for part in parts if len(part) > 2) <= len(parts):
            return [entry]
        taken = max((n for n in range(1, len(parts)) if has("".join(parts[:n]))), default=1)
        rest = " ".join(parts[taken:])
        return [" ".join(parts[:taken]), *self._parted(rest)]

    def _nearest(self, view: Floats, before: str, key: str, after: str) -> str:
        """What the grid has, if the print may as well say that. A doubted tile gives way."""
        near = self.straights.near(key)
        for text, path in near.items():
            if len(key) > 4 and _STROKES.sub("l", text) == _STROKES.sub("l", key):
                return text
            wrong = [(c, b) for c, a, b in zip(path, text, key, strict=False) if a != b]
            if len(text) == len(key) > 3 and len(wrong) == 1:
                (cell, letter), *_ = wrong
                if self._tiles[cell].chance < SURE and self._tiles[cell].letters[letter] > 0.01:
                    self.mended[cell] = letter
                    self.straights.text += f"{key} "
                    self.straights.cells += [*path, cell]
                    return key
        texts = [key, *near]
        chances = self._bare.chances(view, [before + text + after for text in texts])
        chances[0] /= 1000 if len(key) > 4 else 50  # a listed word is nearly always there
        return texts[int(chances.argmax())]


def _respelled(entry: str, key: str) -> str:
    """The entry with the key's letters, keeping its spaces and accents if it can."""
    if len(lines.bare(entry)) != len(key):
        return key
    letters = iter(key)
    return "".join(
        c if not c.isalpha() or lines.bare(c) == (letter := next(letters)) else letter
        for c in entry
    )
