"""A run: tiles written side by side, as in "c[a|u]t"."""

from __future__ import annotations

import re

from ..base import limits
from .tile import is_mark

BRACKETED = r"\[[^\[\]\n]{0,200}\]"


def split_run(run: str) -> list[str]:
    """The run's tiles. A mark, such as a Hindi vowel sign, belongs to the letter before it."""
    tiles: list[str] = []
    for piece in re.findall(f"{BRACKETED}|.", run, re.DOTALL):
        if tiles and len(piece) == 1 and is_mark(piece) and len(tiles[-1]) <= limits.TILE_LENGTH:
            tiles[-1] += piece
        else:
            tiles.append(piece)
    return tiles
