"""A made puzzle with only some of the words that are on its board."""

from __future__ import annotations

from collections.abc import Callable

from ..board import statement_of
from ..lexicon.offensive import ratings_in
from ..problem.posing import Options, pose
from ..results.solution import Solution, findings_of
from ..solver.finding import solution_for


def without_rude_words(solution: Solution) -> Solution:
    findings = findings_of(solution)
    rated = ratings_in(findings.table.language)
    return _narrowed(solution, lambda at: findings.keys[at] not in rated)


def with_familiar_words(solution: Solution) -> Solution:
    """The puzzle with only the common words of its list, unless a level was chosen for it."""
    findings = findings_of(solution)
    if statement_of(solution.board).description.keys() & {"level", "required"}:
        return solution
    return _narrowed(solution, lambda at: findings.table.is_common(findings.found.numbers[at]))


def _narrowed(solution: Solution, is_kept: Callable[[int], bool]) -> Solution:
    """The puzzle, closed to all but the words at the indexes that are kept, and to its own."""
    findings, stated = findings_of(solution), statement_of(solution.board)
    own = set(findings.table.language.keys_of(stated.own.entries))
    kept = [at for at, key in enumerate(findings.keys) if key in own or is_kept(at)]
    if len(kept) == len(findings.keys) or not stated.own.is_made:
        return solution
    answers = {findings.words[at]: findings.rare[at] for at in kept}
    closed = stated._replace(word_list=stated.description, answers=answers)
    return solution_for(pose(closed, Options("native", 1)), is_to_play=True)
