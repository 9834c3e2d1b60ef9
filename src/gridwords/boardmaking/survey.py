"""Rolling many boards to see how their words and scores spread."""

from __future__ import annotations

import bisect
import contextlib
import itertools
import math
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import NamedTuple

from ..base.errors import InputError, SearchTimeout, whole_number
from ..engines.protocol import Deadline, OutOfTime
from ..jobs.pools import Job, results
from ..jobs.seeds import resolve_seed
from ..model.geometry import Size
from ..solver import Solver
from ..solving.results import Solution
from .dice import native_solver, shape_for

_CELLS_A_CALL = 1 << 16
_CELLS_A_TASK = 1 << 22


@dataclass(frozen=True)
class Spread:
    """How often each value came up."""

    histogram: dict[int, int] = field(repr=False)  # in ascending order

    @property
    def mean(self) -> float:
        return sum(value * times for value, times in self.histogram.items()) / self._total

    @property
    def deviation(self) -> float:
        mean = self.mean
        squares = sum((value - mean) ** 2 * times for value, times in self.histogram.items())
        return math.sqrt(squares / self._total)

    def percentile(self, percent: float) -> int:
        """The least value that this share of the boards do not exceed."""
        if not 0 <= percent <= 100:
            raise InputError(f"a percentile is from 0 to 100, not {percent}")
        running = list(itertools.accumulate(self.histogram.values()))
        return list(self.histogram)[
            bisect.bisect_left(running, round(percent * self._total / 100, 6))
        ]

    def rank(self, value: int) -> float:
        """The percentage of the boards that came out below this value."""
        return 100 * sum(n for other, n in self.histogram.items() if other < value) / self._total

    @property
    def _total(self) -> int:
        return sum(self.histogram.values())

    def __repr__(self) -> str:
        return f"<Spread: mean {self.mean:.1f}, median {self.percentile(50)}>"


@dataclass(frozen=True)
class Stats:
    count: int  # boards rolled
    seed: int
    complete: bool
    words: Spread
    scores: Spread
    best: Solution  # the first board with the highest score

    def format(self, format: str = "table") -> str:
        """As the command prints it: "table" or "json"."""
        from ..write.histogram import write_stats

        return write_stats(self, format)


class _Part(NamedTuple):
    seed: int
    first: int
    boards: int


class _Tally:
    def __init__(self) -> None:
        self.words: Counter[int] = Counter()
        self.scores: Counter[int] = Counter()
        self.best = (-1, 0)  # a score, and minus the board's number, so that the earliest wins


class _Survey(Job[_Part, _Tally]):
    def run(self, task: _Part, deadline: Deadline) -> _Tally:
        tally, end = _Tally(), task.first + task.boards
        step = max(1, _CELLS_A_CALL // self.roller.cells)
        with contextlib.suppress(OutOfTime):
            for first in range(task.first, end, step):
                self.check(deadline)
                batch = self.roller.score(
                    self.roller.roll(task.seed, first, min(step, end - first)), deadline
                )
                tally.words.update(batch.counts)
                tally.scores.update(batch.scores)
                if (top := max(tally.scores)) > tally.best[0]:
                    tally.best = top, -(first + batch.scores.index(top))
        return tally


def stats(
    solver: Solver | None = None,
    *,
    count: int = 100_000,
    size: str | Size | None = None,
    shape: str | None = None,
    seed: int | None = None,
    executor: Executor | None = None,
    timeout: float | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Stats:
    """Roll `count` boards, and report the spread of their words and scores, and the best.

    The same seed and count give the same result on any executor. `progress(done, total)` is
    called now and then.
    """
    deadline, seed = Deadline(timeout), resolve_seed(seed)
    count = whole_number("count", count, 1)
    solver = native_solver(solver)
    job = _Survey(solver, shape_for(solver.game, size, shape))
    step = max(1, min(_CELLS_A_TASK // job.roller.cells, count // (8 * job.threads)))
    parts = (_Part(seed, first, min(step, count - first)) for first in range(0, count, step))

    total = _Tally()
    with contextlib.closing(
        results(job, parts, executor, deadline, 2 if executor else 1)
    ) as arrivals:
        for arrived in arrivals:
            for _, tally in arrived:
                total.words += tally.words
                total.scores += tally.scores
                total.best = max(total.best, tally.best)
            if progress:
                progress(total.words.total(), count)

    rolled, result = total.words.total(), None
    if rolled:
        best = job.roller.board(job.roller.pick(job.roller.roll(seed, -total.best[1], 1), 0))
        words, scores = (Spread(dict(sorted(seen.items()))) for seen in (total.words, total.scores))
        result = Stats(rolled, seed, rolled == count, words, scores, solver.solve(best))
    if result is None or not result.complete:
        raise SearchTimeout(f"only {rolled:,} boards were rolled in {timeout:g} s", result)
    return result
