"""The search for the best board: many independent runs, and the best of them all."""

from __future__ import annotations

import contextlib
import itertools
import sys
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from typing import Any, Literal, get_args

from ..base.arguments import as_list, of_type, one_of, whole_number
from ..base.deadline import Deadline
from ..base.errors import ClusterLost, InputError, SearchTimeout
from ..base.files import FilePath
from ..base.wording import Term
from ..board import BoardLike
from ..jobs import checkpoint as checkpoints
from ..jobs.pools import results
from ..model.geometry import Size
from ..results.solution import Solution
from ..solver import Solver, searcher_of
from .anneal import MOST_KEPT, Annealing, Outcome, Run
from .arguments import native_solver, on_one_thread, resolve_seed, solved
from .pattern import Pattern, pattern_for
from .saved_search import SavedSearch, as_it_began

Goal = Literal["score", "words"]
GOALS = get_args(Goal)
_SECONDS = 10.0


def optimize(
    solver: Solver | None = None,
    *,
    size: str | Size | None = None,
    shape: str | None = None,
    goal: Goal = "score",
    time: float | None = None,
    runs: int | None = None,
    seed: int | None = None,
    top: int = 10,
    checkpoint: FilePath | None = None,
    executor: Executor | None = None,
    progress: Callable[[Solution], object] | None = None,
    cells: BoardLike | None = None,
    steps: Sequence[int] = (),
) -> list[Solution]:
    """The `top` boards with the highest score, or with goal="words" the most words, best first.

    It searches for `time` seconds or `runs` runs, whichever ends first; with neither, for ten
    seconds. The same seed and runs give the same boards on any executor. With a `checkpoint`
    file, it carries on from an earlier call. `progress` is called with each new best board.

    `cells` fixes part of the board: in "pers/l??g/s??e/ters", only each "?" is free. `steps`
    repeats a search that the clock stopped: it says how far each run after the whole ones had come.
    """
    solver = as_it_began(native_solver(solver), checkpoint)
    optimizer = Optimizer(
        solver, pattern_for(solver, size, shape, cells), goal, seed, top, checkpoint
    )
    of_type("progress", progress, Callable | None, "a function")
    try:
        optimizer.search(time, runs, executor, progress, steps)
    except ClusterLost as error:
        error.partial = optimizer.best() if optimizer.progress.best else []
        raise
    return optimizer.best()


class Optimizer:
    def __init__(
        self,
        solver: Solver,
        pattern: Pattern,
        goal: str,
        seed: int | None,
        top: int,
        checkpoint: FilePath | None,
    ) -> None:
        one_of("goal", goal, GOALS)
        self._top = whole_number("top", top, 1, MOST_KEPT)
        self._solver, self._job = solver, Annealing(on_one_thread(solver), pattern, goal)
        self._saved = saved = SavedSearch(checkpoint, solver, pattern, goal)
        self.progress = saved.stored or checkpoints.Progress(resolve_seed(seed))
        if seed not in (None, self.progress.seed):
            raise saved.refusal(f"seed {self.progress.seed}")
        if saved.is_of_an_older_list and (boards := list(self.progress.best)):
            values = self._job.values(boards, Deadline(None))
            self.progress.best = pattern.ranked(dict(zip(boards, values, strict=True)))
        saved.save(self.progress)

    def _take(self, arrived: Mapping[int, Outcome]) -> None:
        """Adds the work of these runs, along with what this process's runs have so far."""
        best, outcomes = self.progress.best, self._job.live.copy() | dict(arrived)
        floor = min(best.values()) if len(best) == MOST_KEPT else 0
        boards = itertools.chain.from_iterable(one.best.items() for one in outcomes.values())
        if new := {cells: value for cells, value in boards if value >= floor and cells not in best}:
            self.progress.best = self._job.pattern.ranked(best | new, MOST_KEPT)
        for run, outcome in outcomes.items():
            if outcome.finished:
                self.progress.finish(run)
            elif outcome.steps > self.progress.steps.get(run, 0):
                self.progress.steps[run] = outcome.steps

    def to_repeat(self) -> dict[str, Any]:
        """The seed, runs and steps that give the same boards again, however the search ended."""
        progress = self.progress
        taken = progress.steps | {run: self._job.steps_in(run) for run in progress.later_runs}
        steps = [taken.get(run, 0) for run in range(progress.runs, max(taken, default=-1) + 1)]
        return {"seed": progress.seed, "runs": progress.runs, "steps": steps}

    def search(
        self,
        time: float | None,
        runs: int | None,
        executor: Executor | None,
        report: Callable[[Solution], object] | None,
        steps: Sequence[int] = (),
    ) -> None:
        deadline = Deadline(_SECONDS if time is None and runs is None else time, "time")
        progress, finished = self.progress, set(self.progress.later_runs)
        steps = [whole_number("steps", count) for count in as_list("steps", steps, "a list")]
        if steps and runs is None:
            raise InputError(Term("steps"), " needs ", Term("runs"), argument="steps")
        whole = sys.maxsize if runs is None else whole_number("runs", runs, 0 if steps else 1)
        limits = dict(enumerate(steps, whole))
        tasks = (
            Run(progress.seed, number, limits.get(number))
            for number in range(progress.runs, whole + len(steps))
            if number not in finished and limits.get(number) != 0
        )
        reported = -1
        try:
            threads = searcher_of(self._solver).threads
            arrivals = results(self._job, tasks, executor, threads, deadline)
            with contextlib.closing(arrivals):
                for arrived in arrivals:
                    self._take({run.number: outcome for run, outcome in arrived})
                    if report and (value := max(progress.best.values(), default=-1)) > reported:
                        reported = value
                        report(self.best(1)[0])
                    self._saved.save(progress, only_if_due=True)
        finally:
            self._saved.save(progress)

    def best(self, count: int | None = None) -> list[Solution]:
        if not self.progress.best:
            raise SearchTimeout("the search ended before a board was scored", [])
        leaders = itertools.islice(self.progress.best, count or self._top)
        return [solved(self._solver, self._job.roller.layout(cells)) for cells in leaders]
