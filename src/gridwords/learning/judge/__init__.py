"""Tests a student's solution against the package's own, and says what is wrong with it."""

from __future__ import annotations

from typing import NamedTuple

from ...base.wording import counted
from .cases import Case, hostile_cases, small_cases
from .causes import usual_cause
from .child import Child, Program
from .failures import Failure, failure_of, shrunk
from .report import described

_SMALL_SECONDS, _HOSTILE_SECONDS = 2.0, 0.6


class Ruling(NamedTuple):
    is_right: bool
    lines: list[str]


def judge(program: Program, diagonal: bool, seed: int) -> Ruling:
    """Raises InputError if the program cannot be loaded."""
    with Child(program) as child:
        small, slow = small_cases(diagonal, seed), []
        for case in small:
            if failure := failure_of(child, case, _SMALL_SECONDS):
                return _wrong(child, failure, _SMALL_SECONDS)
        hostile = hostile_cases(diagonal, takes_one_word=child.function == "exist")
        for board in hostile:
            failure = failure_of(child, board.case, _HOSTILE_SECONDS, board.words)
            if failure and failure.kind != "endless":
                return _wrong(child, failure, _HOSTILE_SECONDS)
            if failure:
                slow.append(board)
    quick = counted(len(hostile) - len(slow), "hostile board")
    lines = [f"Right: {child.function} passed {counted(len(small), 'small case')} and {quick}."]
    if slow:
        lines += ["", f"It took more than {_HOSTILE_SECONDS} s on these, for lack of pruning:"]
    for board in slow:
        lines += [f"  {board.title}", f"    {board.pruning}"]
    return Ruling(True, lines)


def _wrong(child: Child, failure: Failure, seconds: float) -> Ruling:
    def afresh(case: Case) -> Failure | None:
        child.stop()
        return failure_of(child, case, seconds, failure.right if case is failure.case else None)

    if failure.kind != "endless" and not afresh(failure.case):
        cause = "It is right here if this is its first call, so it keeps something between calls."
        return Ruling(False, described(failure, child.function, cause))
    if (smallest := shrunk(child, failure)).kind != "endless":
        smallest = afresh(smallest.case) or failure
    return Ruling(False, described(smallest, child.function, usual_cause(child, smallest)))
