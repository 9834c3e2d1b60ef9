"""What a generated board is held to, and how far a board falls short."""

from __future__ import annotations

import itertools
from dataclasses import dataclass
from typing import NamedTuple

from ..base.errors import NoSuchBoard, whole_number
from ..board import Board
from ..engines.protocol import Deadline
from ..lexicon import Lexicon
from ..lexicon.sources import offensive_words
from ..model.geometry import Cell
from ..model.tile import HOLE
from ..solver import Solver
from ..solving.results import Solution

Shortfall = dict[str, float]  # by unmet demand, how badly: about 1 for a complete miss


@dataclass(frozen=True)
class Demands:
    min_words: int = 0
    max_words: int | None = None
    min_score: int = 0
    longest: int = 0
    every_cell: bool = False
    clean: bool = False

    def __post_init__(self) -> None:
        for name in ("min_words", "max_words", "min_score", "longest"):
            if getattr(self, name) is not None:
                whole_number(name, getattr(self, name))

    def of_totals(self, count: int, score: int) -> Shortfall:
        """The demands that a batch's two numbers settle."""
        unmet = {}
        if count < self.min_words:
            unmet[f"--min-words {self.min_words}"] = 1 - count / self.min_words
        if self.max_words is not None and count > self.max_words:
            unmet[f"--max-words {self.max_words}"] = (
                1 - self.max_words / count + (count - self.max_words) / 1000
            )
        if score < self.min_score:
            unmet[f"--min-score {self.min_score}"] = 1 - score / self.min_score
        return unmet

    def refuse_the_impossible(self, solver: Solver) -> None:
        if self.max_words is not None and self.min_words > self.max_words:
            raise NoSuchBoard(f"--min-words {self.min_words} is above --max-words {self.max_words}")
        if self.min_words > len(solver.lexicon):
            raise NoSuchBoard(f"--min-words {self.min_words} is more words than the list has")
        if self.longest and self.longest > max(solver.lexicon._lengths(), default=0):
            raise NoSuchBoard(f"--longest {self.longest} is longer than any word in the list")


class Judgement(NamedTuple):
    solution: Solution
    unmet: Shortfall
    culprits: list[Cell]  # the cells most worth changing


class Judge:
    def __init__(self, solver: Solver, demands: Demands) -> None:
        self.solver, self.demands = solver, demands
        self.offences = None
        if demands.clean:
            words = Lexicon(
                offensive_words(solver.lexicon._language), language=solver.lexicon.language
            )
            self.offences = Solver(words, solver.game.replace(min_length=1), threads=1)

    def judge(self, board: Board, deadline: Deadline) -> Judgement:
        demands = self.demands
        solution = self.solver.solve(board, timeout=deadline.left())
        unmet = demands.of_totals(len(solution), solution.score if demands.min_score else 0)
        culprits: list[Cell] = []
        if demands.longest:
            lengths = self.solver.lexicon._lengths()
            longest = max((lengths[number] for number in solution._found.numbers), default=0)
            if longest < demands.longest:
                unmet[f"--longest {demands.longest}"] = 1 - longest / demands.longest
        if self.offences and (found := list(self.offences.solve(board, timeout=deadline.left()))):
            unmet["--clean"] = len(found) / 20
            culprits += itertools.chain.from_iterable(match.path for match in found)
        if demands.every_cell and (idle := self._idle_cells(solution, deadline)):
            unmet["--every-cell"] = len(idle) / 20
            culprits += sorted(idle)
        return Judgement(solution, unmet, culprits)

    def _idle_cells(self, solution: Solution, deadline: Deadline) -> set[Cell]:
        """The tiles that no path of any word uses."""
        grid = solution._rules.grid(solution.board)
        idle = {divmod(at, grid.columns) for at, mark in enumerate(grid.cells) if mark != HOLE}
        for index in range(len(solution)):
            idle.difference_update(solution._found.path(index))
            if not idle:
                return idle
        paths_of = self.solver._engine.tracer(grid, deadline)
        wanted = {letters for cell in idle for letters in grid.tile(cell).options}
        for word in solution._letters:
            if idle and any(letters in word for letters in wanted):
                for path in paths_of(word):
                    idle.difference_update(path)
                    if not idle:
                        break
        return idle
