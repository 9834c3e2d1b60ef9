"""The tile in each cell of a grid, and how sure that is."""

from __future__ import annotations

import itertools
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..model.geometry import DIRECTIONS, Cell
from ..model.tile import BLANK, HOLE
from . import cells, lines
from .glyphs import SEVERAL
from .grid import PicturedGrid
from .picture import Floats, Picture

SURE = 0.9  # a reading with a lower chance is reported as doubtful
_MOST_LOOKED_AT_CLOSELY = 64  # in a grid of more cells, only uncertain ones get a close look
_MOST_OF_SEVERAL = 40  # at most this many cells are read as lines of text, which is slow
# The tiles that may be read as a line: TH, -ING, DE- and A/B.
_TILE = r"-?[^\W\d]{1,4}|[^\W\d]{1,4}-|[^\W\d]{1,2}/[^\W\d]{1,2}"
_MAY_BE_SEVERAL = 0.01  # above this chance of several letters, a cell is also read as a line
_IS_SEVERAL = 0.6  # above this chance, that line's text replaces the single letter
# Games set several letters smaller than one, by no fixed amount. So the line is tried at each of
# these heights and vertical shifts, in heights of a single letter.
_HEIGHTS, _SHIFTS = (0.55, 0.7, 0.85, 1), (-0.08, 0.08)
# The line's length is this share of the step between cells, up to this many letter heights.
_LINE_SHARE, _LONGEST_LINE = 0.8, 2.6
_LINE_INSET = 0.5  # line heights taken off that length, since lines.look adds a margin
# The odds of a text that is on none of the game's dice, against 1 for a text that is.
_NEW_ON_A_DIE, _NEW_ON_A_TILE = 0.01, 0.05
# A patch of odd cells is a title if this many of them hold several letters, and if they fill this
# share of the box round them.
_SEVERAL_IN_A_TITLE, _TITLE_SHARE = 3, 0.6
_CLEAR_TEXT = 0.5  # a text whose best look has a lower chance is doubted in proportion


class Reading(NamedTuple):
    tile: str  # as it would be typed
    chance: float
    letters: dict[str, float]  # the chance of each single letter


def _several(
    picture: Picture, grid: PicturedGrid, cell: Cell, turns: Floats, faces: Sequence[str]
) -> tuple[str, float]:
    """The text in a cell of several letters, and its chance. `turns` rates each way up."""
    lattice, is_die = grid.lattice, grid.style.turn == cells.ANY_WAY_UP
    (middle,), ((right,), (down,)) = lattice.middles([cell]), lattice.letters([cell])
    for _ in range(int(turns.argmax())):
        right, down = -down, right
    length = min(_LINE_SHARE * lattice.pitch, _LONGEST_LINE)
    boxes = [
        lines.Box(middle + down * shift, right * size, down * size, length / size - _LINE_INSET)
        for size in _HEIGHTS
        for shift in _SHIFTS
    ]
    script, views = lines.script_of(grid.style.alphabet, "-/"), lines.look(picture, boxes)
    texts = sorted({text for text in map(script.read, views) if re.fullmatch(_TILE, text)})
    known = [face for face in faces if set(face) <= set(grid.style.alphabet.common.lower())]
    if not (texts := sorted({*texts, *known})):
        return BLANK, 0
    chances = np.array([script.chances(view, texts) for view in views])
    odds_if_new = _NEW_ON_A_DIE if is_die else _NEW_ON_A_TILE
    weights = chances.sum(axis=0) * [1 if text in known else odds_if_new for text in texts]
    best = int(weights.argmax())
    chance = weights[best] / (weights.sum() + 1e-30) * min(1, chances[:, best].max() / _CLEAR_TEXT)
    return texts[best], float(chance) if len(texts[best]) > 1 else 0


def read_tiles(picture: Picture, grid: PicturedGrid, faces: Sequence[str]) -> dict[Cell, Reading]:
    """Reads every cell. `faces` lists the faces of the game's dice that have several letters."""
    style, is_large = grid.style, len(grid.cells) > _MOST_LOOKED_AT_CLOSELY
    known, turns = dict(grid.certain) if is_large else {}, dict[Cell, Floats]()
    if again := [cell for cell in grid.cells if cell not in known]:
        views = cells.look(picture, grid.lattice, again, closely=True)
        known.update(zip(again, style.chances(views), strict=True))
        turns.update(zip(again, views.glyphs[:, SEVERAL] * style.turns, strict=True))
    names = [letter if letter == "İ" else letter.lower() for letter in style.alphabet.letters]
    readings, budget = {}, _MOST_OF_SEVERAL
    for cell in grid.cells:
        *singles, several, empty, other = map(float, known[cell])
        letters = dict(zip(names, singles, strict=True))
        tile, chance = max(letters.items(), key=lambda pair: pair[1])
        if several > max(chance, empty) and (budget := budget - 1) >= 0:
            text, text_chance = _several(picture, grid, cell, turns[cell], faces)
            tile, chance = text if text != BLANK else tile, text_chance * (several + other)
        elif empty > chance:
            tile, chance = HOLE, empty
        elif several > _MAY_BE_SEVERAL and (budget := budget - 1) >= 0:
            text, text_chance = _several(picture, grid, cell, turns[cell], faces)
            # If the text holds the single letter, the cell network saw only that part of it.
            if text_chance > _IS_SEVERAL and text.isalpha() and tile in text:
                tile, chance = text, several
        readings[cell] = Reading(tile, chance, letters)
    return _without_titles(readings) if is_large else readings


def _without_titles(readings: dict[Cell, Reading]) -> dict[Cell, Reading]:
    """Makes holes of a title that is set into a large grid, where each tile is one letter.

    Its print does not follow the cells, so they read as several letters, as nothing, or unclearly.
    """
    odd = {
        cell
        for cell, (tile, chance, _) in readings.items()
        if len(tile) > 1 or tile == HOLE or chance < SURE
    }
    while odd:
        patch = [odd.pop()]
        for row, column in patch:  # The patch grows as it is walked.
            touching = odd & {(row + down, column + right) for down, right in DIRECTIONS.values()}
            odd -= touching
            patch += touching
        printed = [cell for cell in patch if readings[cell].tile != HOLE]
        if sum(len(readings[cell].tile) > 1 for cell in printed) >= _SEVERAL_IN_A_TITLE:
            rows, columns = (range(min(line), max(line) + 1) for line in zip(*printed, strict=True))
            box = set(itertools.product(rows, columns))
            is_title = len(box.intersection(patch)) >= _TITLE_SHARE * len(box)
            for cell in box if is_title else printed:
                readings[cell] = (
                    Reading(HOLE, 1, {}) if is_title else readings[cell]._replace(chance=0)
                )
    return readings
