"""One run of the search for the best board: population annealing.

A few dozen boards each take a random step at a time, and all are scored in one batch. A step
down is taken less often as the run cools. Now and then the worst boards give way to copies of
the best, which is why this beats the same number of separate annealers.
"""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from ..base.deadline import Deadline, OutOfTime
from ..jobs.pools import Job
from ..solver import Solver
from .arguments import derive_seed
from .dice import Roller
from .pattern import Pattern

MOST_KEPT = 100
_BOARDS = 32
_CULLED, _CULLS = 4, 20  # boards replaced at a time, and how many times in a run
# A step may typically lose this share of a board's score, divided by the count of cells.
_HOT, _COLD = 0.85, 0.3
_SWAPS = 0.45  # the share of steps that swap two cells; the others change a letter
_LETTER_COPIES, _LETTER_POWER = 30, 0.75  # copies of the commonest letter; how others fall off


class Run(NamedTuple):
    """One annealing, from random boards."""

    seed: int
    number: int
    most_steps: int | None = None  # This repeats a run that was stopped after so many.


class Outcome(NamedTuple):
    best: dict[str, int]
    steps: int  # Scoring the first boards counts as one.
    finished: bool = False


def _steps(cells: int, run: int) -> int:
    """How many steps a run takes. On large boards the first runs are cut to a second or two, so
    that a short search still ends cold."""
    enough_to_settle = 2 * cells**2.6
    affordable = 650_000 / cells**2 * 3 ** min(run // 2, 20)  # triples every second run
    return max(_CULLS, int(min(enough_to_settle, affordable)))


class Annealing(Job[Run, Outcome]):
    def __init__(self, solver: Solver, pattern: Pattern, goal: str) -> None:
        super().__init__(solver, pattern, goal)
        self.roller, self.pattern = Roller(solver, pattern.shape, "".join(pattern.choices)), pattern
        self.goal = goal
        self.live: dict[int, Outcome] = {}  # how far this process's runs have come
        # Common letters are tried more often, but less so than they occur.
        counts = self.roller.letters
        most = max(counts.values())
        copies = {c: round(_LETTER_COPIES * (n / most) ** _LETTER_POWER) for c, n in counts.items()}
        self._letters = "".join(letter * max(1, count) for letter, count in copies.items())

    def run(self, task: Run, deadline: Deadline) -> Outcome:
        seen: dict[str, int] = {}
        taken = 0
        with contextlib.suppress(OutOfTime):
            for taken, _ in enumerate(self._anneal(task, seen, deadline), 1):
                if taken % 64 == 2:
                    self.live[task.number] = Outcome(self.pattern.ranked(seen, MOST_KEPT), taken)
                if taken == task.most_steps:
                    break
        self.live.pop(task.number, None)
        return Outcome(
            self.pattern.ranked(seen, MOST_KEPT), taken, taken == self.steps_in(task.number)
        )

    def steps_in(self, run: int) -> int:
        return 1 + _steps(len(self.pattern.free or self.roller.shape.open_cells), run)

    def values(self, boards: list[str], deadline: Deadline) -> list[int]:
        self.check(deadline)
        return self.roller.values(boards, self.goal, deadline)

    def _anneal(self, task: Run, seen: dict[str, int], deadline: Deadline) -> Iterator[None]:
        """Adds the good boards to `seen`, and yields after each step."""
        random = Random(derive_seed(task.seed, task.number))
        chance, roller, cells = random.random, self.roller, self.roller.shape.open_cells
        free = self.pattern.free or cells
        rolled = roller.roll(random.getrandbits(64), 0, _BOARDS, real_dice=False)
        boards = [self._fitted(roller.pick(rolled, index), random) for index in range(_BOARDS)]
        values = self.values(boards, deadline)
        seen.update(zip(boards, values, strict=True))
        steps, floor = _steps(len(free), task.number), 0
        yield

        for step in range(steps):
            heat = _HOT / len(cells) * (_COLD / _HOT) ** (step / steps)
            tries = self._mutate(boards, free, random)
            if self.pattern.limited:
                tries = [self._fitted(board, random) for board in tries]
            for index, value in enumerate(self.values(tries, deadline)):
                if value >= values[index] * chance() ** heat:
                    boards[index], values[index] = tries[index], value
                if value >= floor:
                    seen[tries[index]] = value
            if (step + 1) % (steps // _CULLS) == 0:
                ranked = sorted(range(_BOARDS), key=values.__getitem__)
                for worse, better in zip(ranked[:_CULLED], reversed(ranked), strict=False):
                    boards[worse], values[worse] = boards[better], values[better]
            if len(seen) > 2 * MOST_KEPT or step % 64 == 0:
                best = self.pattern.ranked(seen, MOST_KEPT)
                seen.clear()
                seen.update(best)
                floor = min(best.values()) if len(best) == MOST_KEPT else 0
            yield

    def _fitted(self, board: str, random: Random) -> str:
        """The board with one of its cell's choices in place of each letter that is not one."""
        for cell, letters in self.pattern.limited.items():
            if board[cell] not in letters:
                board = board[:cell] + random.choice(letters) + board[cell + 1 :]
        return board

    def _mutate(self, boards: list[str], cells: list[int], random: Random) -> list[str]:
        chance, letters, tries = random.random, self._letters, []
        for board in boards:
            a = cells[int(chance() * len(cells))]
            b = cells[int(chance() * len(cells))] if chance() < _SWAPS else a
            if board[a] == board[b]:
                tries.append(board[:a] + letters[int(chance() * len(letters))] + board[a + 1 :])
            else:
                a, b = (a, b) if a < b else (b, a)
                tries.append(f"{board[:a]}{board[b]}{board[a + 1 : b]}{board[a]}{board[b + 1 :]}")
        return tries
