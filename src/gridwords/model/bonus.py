"""Bonus cells."""

from __future__ import annotations

from collections.abc import Mapping

from .geometry import Cell, write_cell

Bonuses = Mapping[Cell, str]

# What each kind of bonus multiplies: the cell's letters, and the whole word.
MULTIPLIERS = {"dl": (2, 1), "tl": (3, 1), "dw": (1, 2), "tw": (1, 3)}


def write_bonus(bonus: Bonuses) -> str:
    return " ".join(f"{write_cell(cell)}={kind}" for cell, kind in bonus.items())
