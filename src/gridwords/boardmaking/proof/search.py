"""The work of a proof: searching classes in the extension, and scoring the boards that are left."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Mapping
from typing import NamedTuple

from ...base import limits
from ...base.deadline import Deadline, OutOfTime
from ...base.extension import native
from ...jobs.pools import Job
from ...lexicon import table_of
from ...model.tile import HOLE
from ...solver import Solver, searcher_of
from ..dice import UTF32, Roller
from ..pattern import Pattern
from .order import CellOrder
from .plan import Plan, neighbours_of

MOST_TERMS = 20_000_000  # A larger class is split, which keeps a thread under 2 GB.
# Trees are merged until their bound is under so many times the target. On fewer cells than this,
# merging costs more than it saves.
MERGE_DOWN_TO, CELLS_TO_MERGE = 2.7, 10
_MOST_FORMS = 8  # the rotations and reflections of one board
_MOST_UNITS, _TOP_OF_A_BOUND = 8_000, 2**16 - 1


def words_and_points(solver: Solver, cells: int, goal: str) -> dict[str, int]:
    """The words that can count on so many cells, in order, each with a mark for each tile."""
    table, game = table_of(solver.lexicon), solver.game
    keys, points = table.all_keys(), [1] * len(table)
    if goal == "score":
        points = searcher_of(solver).rules.points.of_words(table, range(len(keys)), lambda: keys)
    words = {}
    for key, worth in zip(keys, points, strict=True):
        marks = key.replace("qu", "q") if game.qu else key
        has_lone_q = game.qu and key.count("q") != len(key) - len(marks)
        if worth and len(key) >= game.min_length and len(marks) <= cells and not has_lone_q:
            words[marks] = worth
    return dict(sorted(words.items()))


class Outcome(NamedTuple):
    boards: dict[str, int]
    finished: bool


class Aim(NamedTuple):
    """The boards to find: all that reach `least`, or else only the best of those."""

    goal: str
    least: int
    wants_all: bool


class ClassSearch(Job[int, Outcome]):
    """Each task gives the same boards wherever and whenever it runs."""

    def __init__(self, solver: Solver, pattern: Pattern, plan: Plan, aim: Aim) -> None:
        super().__init__(solver, pattern, plan, aim)
        self._roller = Roller(solver, pattern.shape, "".join(pattern.choices))
        self._plan, self._aim, self._size = plan, aim, len(pattern.choices)
        words = words_and_points(solver, len(plan.cells), aim.goal)
        # The extension's points have 16 bits. So it counts in larger units, and rounds them up.
        unit = math.gcd(*words.values()) or 1
        self._unit = unit * max(1, math.ceil(aim.least / unit / _MOST_UNITS))
        points = [min(self._in_units(worth), _TOP_OF_A_BOUND) for worth in words.values()]
        self._neighbours = neighbours_of(pattern.shape, solver.game.moves)
        self._order = CellOrder(self._neighbours, list(words))
        merge_down_to = MERGE_DOWN_TO if len(plan.cells) >= CELLS_TO_MERGE else math.inf
        self._prover = native.Prover(tuple(words), points, MOST_TERMS, merge_down_to)

    def _in_units(self, points: int) -> int:
        return -(-points // self._unit)

    def run(self, task: int, deadline: Deadline) -> Outcome:
        found: dict[str, int] = {}
        classes = (dict(zip(self._plan.cells, s, strict=True)) for s in self._plan.classes_of(task))
        with contextlib.suppress(OutOfTime):
            if all(self.search(sets, found, deadline) for sets in classes):
                return Outcome(found, finished=True)
        return Outcome(found, finished=False)

    def search(self, sets: Mapping[int, str], found: dict[str, int], deadline: Deadline) -> bool:
        """Adds to `found` the boards whose cells have these letters. False if time ran out."""
        aim, cells = self._aim, self._order.for_class(sets)
        least = aim.least if aim.wants_all else max([aim.least - 1, *found.values()]) + 1
        masks = [sum(1 << cells.index(other) for other in self._neighbours[c]) for c in cells]
        # The extension gives a board's tiles in the order of `cells`. A hole is put after them.
        places = [cells.index(cell) if cell in sets else -1 for cell in range(self._size)]

        def take(candidates: bytes) -> int:
            nonlocal least
            self.check(deadline)
            text, size = candidates.decode(UTF32), len(cells)
            tiles = (text[start : start + size] + HOLE for start in range(0, len(text), size))
            boards = ["".join(map(some.__getitem__, places)) for some in tiles]
            values = self._roller.values(boards, aim.goal, deadline)
            for board, value in zip(boards, values, strict=True):
                if value >= least:
                    found[board] = value
                    least = least if aim.wants_all else value + 1
            if len(found) > _MOST_FORMS * limits.BOARDS_TO_PROVE:
                raise OutOfTime  # The proof is refused as soon as it sees so many.
            return min(self._in_units(least), _TOP_OF_A_BOUND)

        return self._prover.search(
            tuple(map(sets.__getitem__, cells)), masks, take, deadline.left()
        )
