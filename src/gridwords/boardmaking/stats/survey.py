"""Rolling many boards to see how their words and scores spread."""

from __future__ import annotations

import contextlib
import heapq
import itertools
from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from typing import NamedTuple

from ...base.arguments import as_list, of_type, one_of, whole_number
from ...base.deadline import Deadline, OutOfTime
from ...base.errors import ClusterLost
from ...base.extension import native
from ...jobs.pools import Job, results
from ...lexicon import table_of
from ...model.geometry import Shape, Size
from ...model.layout import MULTIPLIERS, Layout
from ...solver import Solver, searcher_of
from ..arguments import native_solver, on_one_thread, resolve_seed, shape_for, solved
from ..dice import Roller, with_bonuses
from .report import Stats
from .spread import Spread

_CELLS_A_CALL = 1 << 16
_CELLS_A_TASK = 1 << 22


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
    top_words: int = 0,
    bonuses: Iterable[str] = (),
) -> Stats:
    """Roll `count` boards, and report the spread of their words and scores, and the best.

    `top_words` asks for that many of the words that are on the most boards. The same seed and
    count give the same result on any executor. `progress(done, total)` is called now and then.
    `bonuses`, such as ["dl", "tw"] or `board.bonus.values()`, go on random cells of each board.
    """
    deadline, solver = Deadline(timeout), native_solver(solver)
    of_type("progress", progress, Callable | None, "a function")
    survey = Survey(solver, shape_for(solver.game, size, shape), count, seed, top_words, bonuses)
    return survey.run(executor, deadline, progress)


class _Part(NamedTuple):
    seed: int
    first: int
    boards: int


def _parts(seed: int, count: int, cells: int, threads: int) -> Iterator[_Part]:
    """Cuts the work into tasks. The first are small, so that there is soon something to show."""
    first, most = 0, min(_CELLS_A_TASK // cells, count // (8 * threads))
    while first < count:
        boards = max(1, min(most, count - first, max(first, _CELLS_A_CALL // cells)))
        yield _Part(seed, first, boards)
        first += boards


class _Tally:
    def __init__(self, boards_by_word: array[int]) -> None:
        self.boards_by_word = boards_by_word  # empty unless words are counted
        self.words: Counter[int] = Counter()
        self.scores: Counter[int] = Counter()
        self.best = (-1, 0)  # a score, and minus the board's number, so that the earliest wins

    def add(self, other: _Tally) -> None:
        self.words.update(other.words)
        self.scores.update(other.scores)
        self.best = max(self.best, other.best)
        native.add_counts(self.boards_by_word, other.boards_by_word)


class _Rolling(Job[_Part, _Tally]):
    def __init__(
        self, solver: Solver, shape: Shape, words_counted: int, bonuses: list[str]
    ) -> None:
        super().__init__(solver, shape, words_counted, bonuses)
        self.roller, self._words_counted = Roller(solver, shape), words_counted
        self.bonuses = bonuses

    def with_bonuses(self, layout: Layout) -> Layout:
        """A board's own tiles seed its bonus cells, so any task gives it the same ones."""
        return with_bonuses(self.bonuses, layout.cells, layout)

    def run(self, task: _Part, deadline: Deadline) -> _Tally:
        tally, end = _Tally(array("I", [0]) * self._words_counted), task.first + task.boards
        step = max(1, _CELLS_A_CALL // self.roller.cells)
        add_bonus = self.with_bonuses if self.bonuses else None
        with contextlib.suppress(OutOfTime):
            for first in range(task.first, end, step):
                self.check(deadline)
                boards = self.roller.roll(task.seed, first, min(step, end - first))
                batch = self.roller.score_some(boards, deadline, tally.boards_by_word, add_bonus)
                tally.words.update(batch.counts)
                tally.scores.update(batch.scores)
                if (top := max(tally.scores, default=-1)) > tally.best[0]:
                    tally.best = top, -(first + batch.scores.index(top))
        return tally


class Survey:
    """One call of `stats`. Whatever stops it, `so_far` has the boards that were finished."""

    def __init__(
        self,
        solver: Solver,
        shape: Shape,
        count: int,
        seed: int | None,
        top_words: int,
        bonuses: Iterable[str],
    ) -> None:
        self._solver, self._count = solver, whole_number("count", count, 1)
        self._top_words = whole_number("top_words", top_words)
        to_count = len(solver.lexicon) if top_words else 0
        kinds = as_list("bonuses", bonuses, "a list")
        for kind in kinds:
            one_of("bonuses", kind, MULTIPLIERS, "bonus")
        self._job = _Rolling(on_one_thread(solver), shape, to_count, sorted(kinds))
        self._total = _Tally(array("Q", [0]) * to_count)
        self.seed, self.notes = resolve_seed(seed), self._job.roller.notes

    def run(
        self,
        executor: Executor | None,
        deadline: Deadline,
        progress: Callable[[int, int], object] | None,
    ) -> Stats:
        count, threads = self._count, searcher_of(self._solver).threads
        parts = _parts(self.seed, count, self._job.roller.cells, threads)
        arrivals = results(self._job, parts, executor, threads, deadline, 2 if executor else 1)
        try:
            with contextlib.closing(arrivals):
                for arrived in arrivals:
                    for _, tally in arrived:
                        self._total.add(tally)
                    if progress:
                        progress(self._total.words.total(), count)
        except ClusterLost as error:
            error.partial = self.so_far()
            raise
        result = self.so_far()
        if result is None or not result.complete:
            raise deadline.missed(result, f"only {self._total.words.total():,} boards were rolled")
        return result

    def so_far(self) -> Stats | None:
        total, roller = self._total, self._job.roller
        if not (rolled := total.words.total()):
            return None
        cells = roller.pick(roller.roll(self.seed, -total.best[1], 1), 0)
        best = solved(self._solver, self._job.with_bonuses(roller.layout(cells, self.notes)))
        words, scores = (Spread(dict(sorted(seen.items()))) for seen in (total.words, total.scores))
        counts = total.boards_by_word
        on_some_board = itertools.compress(range(len(counts)), counts)
        top = heapq.nlargest(self._top_words, on_some_board, key=counts.__getitem__)
        spelled = table_of(self._solver.lexicon).spell(top)
        shares = {word: counts[number] / rolled for word, number in zip(spelled, top, strict=True)}
        rolling = str(roller.shape), bool(roller.dice), tuple(self._job.bonuses)
        return Stats(
            rolled, self.seed, rolled == self._count, words, scores, best, shares, *rolling
        )
