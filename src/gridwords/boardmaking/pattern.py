"""A board that is partly fixed: which letters each cell may hold."""

from __future__ import annotations

import operator
from collections.abc import Mapping, Sequence

from ..base import limits
from ..base.arguments import refuse_with
from ..base.errors import InputError, blaming
from ..base.wording import Term, quoted
from ..board import BoardLike, statement_of
from ..model.geometry import Shape, Size, check_cells
from ..model.tile import HOLE, Tile
from ..solver import Solver, searcher_of
from ..solving.rules import Rules
from .arguments import shape_for

ANY = ""


class Pattern:
    """`choices` has each cell's marks in reading order: some letters, HOLE, or ANY letter."""

    def __init__(self, shape: Shape, choices: Sequence[str] = ()) -> None:
        cells = range(shape.rows * shape.columns)
        self.shape = shape
        self.choices = list(choices) or [HOLE if cell in shape.holes else ANY for cell in cells]
        self.limited = {c: self.choices[c] for c in shape.open_cells if self.choices[c] != ANY}
        self.free = [cell for cell in shape.open_cells if len(self.choices[cell]) != 1]
        # Only the rotations and reflections that keep the pattern make two boards the same.
        self.symmetries = [
            order
            for order in shape.symmetries()
            if [self.choices[cell] for cell in order] == self.choices
        ]
        self._turns = [operator.itemgetter(*order) for order in self.symmetries]

    def first_form(self, board: str) -> str:
        """The board, or the rotation or reflection of it that is first in the alphabet."""
        return min("".join(turn(board)) for turn in self._turns)

    def ranked(self, boards: Mapping[str, int], most: int | None = None) -> dict[str, int]:
        """The boards with the highest values first, each only in its first form."""
        unique = {self.first_form(board): value for board, value in boards.items()}
        return dict(sorted(unique.items(), key=lambda item: (-item[1], item[0]))[:most])


def pattern_for(
    solver: Solver, size: str | Size | None, shape: str | None, cells: BoardLike | None
) -> Pattern:
    """The pattern that the arguments of `optimize` and `prove` give."""
    if cells is None:
        return Pattern(shape_for(solver.game, size, shape))
    refuse_with(Term("cells"), shape=shape)
    layout, rules = (
        statement_of(cells, solver.game, size=size, name="cells").layout,
        searcher_of(solver).rules,
    )
    with blaming("cells"):
        check_cells(len(layout.cells), limits.CELLS_TO_MAKE, " for making boards")
        if layout.bonus or layout.values or not layout.cells.strip(HOLE):
            raise InputError(Term("cells"), " must have some tiles, and no bonus cells or values")
        choices = {mark: _choices(tile, rules) for mark, tile in layout.tiles().items()}
    holes = frozenset(cell for cell, mark in enumerate(layout.cells) if mark == HOLE)
    return Pattern(Shape(*layout.size, holes), [choices[mark] for mark in layout.cells])


def _choices(tile: Tile, rules: Rules) -> str:
    if not tile.options:
        return ANY if tile.blank else HOLE
    options = rules.meaning(tile).options
    marks = {"q" if letters == "qu" and rules.game.qu else letters for letters in options}
    is_lone_q = rules.game.qu and "q" in options
    if is_lone_q or tile.first_only or tile.last_only or set(map(len, marks)) != {1}:
        advice = ' takes single letters, "?", "." and choices such as [a|e], but not '
        raise InputError(Term("cells"), advice, quoted(tile))
    return "".join(sorted(marks))
