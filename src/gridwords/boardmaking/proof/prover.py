"""`prove`: its first bound, its progress and checkpoint, and its result."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor
from math import inf
from random import Random

from ...base import limits
from ...base.arguments import of_type, one_of, refuse_with, whole_number
from ...base.deadline import Deadline, OutOfTime
from ...base.errors import ClusterLost, InputError, SearchTimeout, blaming
from ...base.files import FilePath
from ...base.wording import Term, quoted
from ...board import BoardLike
from ...jobs import checkpoint as checkpoints
from ...jobs.pools import results
from ...lexicon import table_of
from ...model.geometry import Size, check_cells
from ...model.tile import joins_a_letter
from ...results.solution import Solution
from ...solver import Solver, searcher_of
from ..arguments import native_solver, on_one_thread, solved
from ..dice import Roller
from ..optimizer import GOALS, Goal, Optimizer
from ..pattern import ANY, Pattern, pattern_for
from ..saved_search import SavedSearch, as_it_began
from .plan import Plan, make_plan
from .search import Aim, ClassSearch, words_and_points

_FIRST_RUNS = 4  # of `optimize`, for the first bound
_BOARDS_TO_PROBE = 3_000_000  # scored in looking for a sign that too many boards would be listed
_SECONDS_TO_AUDIT, _TASKS_TO_AUDIT = 20.0, 100_000

Report = Callable[[int, int], object]


def prove(
    solver: Solver | None = None,
    *,
    size: str | Size | None = None,
    shape: str | None = None,
    cells: BoardLike | None = None,
    goal: Goal = "score",
    min_score: int | None = None,
    min_words: int | None = None,
    checkpoint: FilePath | None = None,
    executor: Executor | None = None,
    timeout: float | None = None,
    progress: Report | None = None,
) -> list[Solution]:
    """A board that no other beats, or with `min_score` every board that reaches it, best first.

    With goal="words" it is the count of words that matters, and `min_words` lists the boards.
    `cells` fixes part of the board, as in `optimize`. With a `checkpoint` file, it carries on from
    an earlier call. `progress(done, total)` is called now and then.

    What it returns is proved. When time runs out, SearchTimeout has the boards found so far.
    """
    deadline, solver = Deadline(timeout), as_it_began(native_solver(solver), checkpoint)
    of_type("progress", progress, Callable | None, "a function")
    pattern = pattern_for(solver, size, shape, cells)
    proof = Proof(solver, pattern, goal, min_score, min_words, checkpoint)
    try:
        proof.run(executor, deadline, progress)
    except (ClusterLost, SearchTimeout) as error:
        error.partial = list(proof.boards())
        raise
    return list(proof.boards())


def _alphabet_for(solver: Solver, pattern: Pattern) -> str:
    """The letters that a free cell may hold. A proof tries only tiles of one character."""
    table, is_tile = table_of(solver.lexicon), str.isalnum if solver.game.digits else str.isalpha
    if ANY in pattern.choices and (signs := set(filter(joins_a_letter, table.alphabet))):
        word = next(
            word for word in table.words() if not signs.isdisjoint(table.language.key(word))
        )
        cause = (
            f"{quoted(word)} has a tile of several characters, such as a letter with a vowel sign"
        )
        raise InputError(
            f"{cause}. A proof tries only single ones, so it would not hold for this list"
        )
    return "".join(sorted(filter(is_tile, table.alphabet)))


class Proof:
    """One call of `prove`. Whatever stops it, `boards` has those that were found."""

    def __init__(
        self,
        solver: Solver,
        pattern: Pattern,
        goal: str,
        min_score: int | None,
        min_words: int | None,
        checkpoint: FilePath | None,
    ) -> None:
        one_of("goal", goal, GOALS)
        self._name, least = (
            ("min_score", min_score) if goal == "score" else ("min_words", min_words)
        )
        other = {"min_words": min_words} if goal == "score" else {"min_score": min_score}
        refuse_with(Term("goal", goal), **other)
        self.least = None if least is None else whole_number(self._name, least)
        one_of("moves", str(solver.game.moves), ("4", "8"), "proof for the moves")
        with blaming("size"):
            check_cells(len(pattern.shape.open_cells), limits.CELLS_TO_PROVE, " for a proof")
        self._solver, self._pattern, self._goal = solver, pattern, goal
        self._roller = Roller(solver, pattern.shape, "".join(pattern.choices))
        self._alphabet = _alphabet_for(solver, pattern)

        aim = f"proof of the best {goal}" if least is None else f"proof of {goal} from {least}"
        self._saved = SavedSearch(checkpoint, solver, pattern, aim)
        self._progress = self._saved.stored or checkpoints.Progress(seed=0)

    def run(self, executor: Executor | None, deadline: Deadline, report: Report | None) -> None:
        plan, least = self._resumed() if self._saved.stored else self._started(deadline)
        aim, progress = Aim(self._goal, least, wants_all=self.least is not None), self._progress
        job = ClassSearch(on_one_thread(self._solver), self._pattern, plan, aim)
        if progress.version == 1:
            self._audit(job, deadline)
        threads, queued = searcher_of(self._solver).threads, 2 if executor else 1
        arrivals = results(job, self._tasks(plan), executor, threads, deadline, queued)
        try:
            with contextlib.closing(arrivals):
                for arrived in arrivals:
                    for task, outcome in arrived:
                        self._add(outcome.boards)
                        if outcome.finished:
                            progress.finish(task)
                    if report:
                        report(progress.finished, plan.tasks)
                    self._saved.save(progress, only_if_due=True)
        finally:
            self._saved.save(progress)
        if progress.finished < plan.tasks:
            raise deadline.missed(
                None, f"{progress.finished / plan.tasks:.1%} of the proof was done"
            )

    @property
    def count(self) -> int:
        return len(self._progress.best)

    @property
    def tiles(self) -> list[str]:
        """The tiles that are tried in a free cell."""
        return ["qu" if c == "q" and self._solver.game.qu else c for c in self._alphabet]

    def boards(self) -> Iterator[Solution]:
        """The boards found so far, best first."""
        most = 1 if self.least is None else None
        for cells in self._pattern.ranked(self._progress.best, most):
            yield solved(self._solver, self._roller.layout(cells))

    def _started(self, deadline: Deadline) -> tuple[Plan, int]:
        """The plan of a new proof, and the least value that it looks for."""
        optimizer = Optimizer(self._solver, self._pattern, self._goal, 0, 1, None)
        try:
            optimizer.search(min(deadline.left(), 1e9), _FIRST_RUNS, None, None)
        finally:
            good = optimizer.progress.best
            self._add({cells: value for cells, value in good.items() if value >= (self.least or 0)})
        if self.least is not None:
            self._probe(self.least, deadline)
        if not deadline.left():
            raise deadline.missed(None, "the proof was not begun")
        words = list(
            words_and_points(self._solver, len(self._pattern.shape.open_cells), self._goal)
        )
        plan = make_plan(self._pattern, self._solver.game.moves, self._alphabet, words)
        least = max(good.values()) + 1 if self.least is None else self.least
        self._saved.settings["plan"] = {"cells": plan.cells, "sets": plan.sets, "least": least}
        self._saved.save(self._progress)
        return plan, least

    def _resumed(self) -> tuple[Plan, int]:
        """The checkpoint's own plan, since another release might make a different one."""
        with contextlib.suppress(LookupError, TypeError, ValueError):
            stored = self._saved.settings["plan"]
            plan = Plan(self._pattern, stored["cells"], stored["sets"])
            least, finished = whole_number("least", stored["least"]), self._progress.later_runs
            highest = max(self._progress.best.values(), default=-1) + 1
            is_in_reach = least <= highest if self.least is None else least == self.least
            runs = self._progress.runs
            is_in_range = runs <= plan.tasks and all(runs < task < plan.tasks for task in finished)
            if plan.is_sound(self._pattern, self._alphabet) and is_in_reach and is_in_range:
                return plan, least
        raise checkpoints.damaged(str(self._saved.path))

    def _audit(self, job: ClassSearch, deadline: Deadline) -> None:
        """Checks a checkpoint that has no checksum, by doing some of its finished work again.

        All of a small proof is checked so. For a large one, the tasks are a random sample.
        """
        best, progress = self._progress.best, self._progress
        values = self._roller.values(list(best), self._goal, Deadline(None))
        is_sound = values == list(best.values()) and min(values, default=inf) >= (self.least or 0)
        sample = Random(0).sample(range(progress.runs), min(progress.runs, _TASKS_TO_AUDIT))
        patience, highest = Deadline(_SECONDS_TO_AUDIT), max(values, default=-1)
        for task in itertools.takewhile(lambda _: patience.left(), [*progress.later_runs, *sample]):
            found = job.run(task, Deadline(min(patience.left(), deadline.left()))).boards
            if not deadline.left():
                raise deadline.missed(None, "the checkpoint was not checked")
            is_sound = is_sound and all(
                value <= highest if self.least is None else self._pattern.first_form(cells) in best
                for cells, value in found.items()
            )
            if not is_sound:
                break
        if not is_sound:
            raise checkpoints.damaged(str(self._saved.path))

    def _tasks(self, plan: Plan) -> Iterator[int]:
        """The tasks that are left. One that has only mirror images of other classes is skipped."""
        finished = set(self._progress.later_runs)
        for task in range(self._progress.runs, plan.tasks):
            if task not in finished and any(plan.classes_of(task)):
                yield task
            elif task not in finished:
                self._progress.finish(task)

    def _add(self, boards: Mapping[str, int]) -> None:
        """Adds all of the boards, or else none: a task must never be saved without its boards."""
        best = self._progress.best
        forms = ((self._pattern.first_form(cells), value) for cells, value in boards.items())
        new = {cells: value for cells, value in forms if cells not in best}
        if self.least is None:
            self._progress.best = self._pattern.ranked(best | new, 1)
        elif len(best) + len(new) <= limits.BOARDS_TO_PROVE:
            best.update(new)
        else:
            cause = f"over {limits.BOARDS_TO_PROVE:,} boards reach "
            advice = ", which is the most that a proof lists. Set it higher"
            raise InputError(cause, Term(self._name, self.least), advice, argument=self._name)

    def _probe(self, least: int, deadline: Deadline) -> None:
        """Spreads out from the good boards a letter at a time, while boards reach `least`.

        A threshold that is far too low is then refused at once, and not days into the proof.
        """
        pattern, waiting, scored = self._pattern, list(self._progress.best), 0
        with contextlib.suppress(OutOfTime):
            while waiting and scored < _BOARDS_TO_PROBE:
                board = waiting.pop()
                near = [
                    board[:cell] + letter + board[cell + 1 :]
                    for cell in pattern.free
                    for letter in pattern.choices[cell] or self._alphabet
                ]
                values = zip(near, self._roller.values(near, self._goal, deadline), strict=True)
                good = {pattern.first_form(cells): v for cells, v in values if v >= least}
                waiting += [cells for cells in good if cells not in self._progress.best]
                self._add(good)
                scored += len(near)
                deadline.check()
