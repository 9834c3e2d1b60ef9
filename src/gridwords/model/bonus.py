"""What a cell may add to its tile: a bonus, or a value of its own."""

from __future__ import annotations

from collections.abc import Mapping

from .geometry import Cell, Size, write_cell

Bonuses = Mapping[Cell, str]
Values = Mapping[Cell, int]  # in place of what the tile is worth, and before its bonus

# What each kind of bonus multiplies: the cell's letters, and the whole word.
MULTIPLIERS = {"dl": (2, 1), "tl": (3, 1), "dw": (1, 2), "tw": (1, 3)}


def write_bonus(bonus: Bonuses) -> str:
    return " ".join(f"{write_cell(cell)}={kind}" for cell, kind in bonus.items())


def write_values(values: Values, size: Size) -> str:
    """As rows of numbers if most cells have one, or else cell by cell."""
    rows, columns = map(range, size)
    if 2 * len(values) <= len(rows) * len(columns):
        return " ".join(f"{write_cell(cell)}={value}" for cell, value in values.items())
    return " / ".join(" ".join(str(values.get((r, c), ".")) for c in columns) for r in rows)
