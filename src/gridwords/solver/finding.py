"""Finding all the words of a problem, as a solution or as hints."""

from __future__ import annotations

import dataclasses
from typing import TYPE_CHECKING, TypeVar

from ..base.deadline import NO_LIMIT, Deadline
from ..engines.protocol import ONE_PATH, Wanted
from ..game import is_word_search
from ..lexicon.building import rebuilt
from ..model.own_words import NO_WORDS
from ..problem import Problem
from ..results.solution import Solution
from ..solving.findings import Findings

if TYPE_CHECKING:
    from ..results.hints import Hints

Result = TypeVar("Result", Solution, "Hints")

_USES = Wanted(uses=True)


def findings_for(problem: Problem, deadline: Deadline, wanted: Wanted = ONE_PATH) -> Findings:
    """The words that count and are on the board, as far as time allows."""
    searcher, layout = problem.searcher, problem.layout
    if not problem.included:
        return searcher.search(layout, deadline, wanted)
    listed = searcher.search(layout, deadline, Wanted(most_words=wanted.most_words)).found
    findings = problem.searcher_among(listed.numbers).search(layout, deadline, wanted)
    return findings if listed.complete else findings.with_found(complete=False)


def solution_for(
    problem: Problem,
    deadline: Deadline = NO_LIMIT,
    wanted: Wanted = ONE_PATH,
    is_to_play: bool = False,
) -> Solution:
    """A puzzle that `is_to_play` is printed without its answers, unless they are asked for."""
    stated = problem.stated
    if (own := stated.own) is NO_WORDS:
        return Solution(stated, problem.searcher.search(stated.layout, deadline, wanted))
    findings = findings_for(problem, deadline, wanted)
    if not (own.are_all or own.listed):
        return Solution(stated, findings)
    from ..wordsearch.puzzle import Puzzle, with_words_apart

    if own.are_all and is_word_search(problem.game):
        findings = with_words_apart(
            findings, own.directions, problem.searcher.engine_name, deadline
        )
    is_to_play = is_to_play or not own.are_all
    puzzle = Puzzle(findings, own, is_to_play)
    return Solution(problem.stated, findings, puzzle)


def hints_for(problem: Problem, deadline: Deadline) -> Hints:
    """A board's hints, as far as time allows. Bonus words are only counted, apart from the rest."""
    from ..results.hints import hints_from

    if not problem.searcher.has_bonus_words:
        return hints_from(problem.stated, findings_for(problem, deadline, _USES))
    findings = findings_for(problem, deadline)
    pairs = zip(findings.found.numbers, findings.rare, strict=True)
    required = rebuilt(findings.table.subset([number for number, is_rare in pairs if not is_rare]))
    counted = problem.searcher.with_table(required).search(problem.layout, deadline, _USES)
    hints = hints_from(problem.stated, counted, bonus_words=sum(findings.rare))
    return dataclasses.replace(hints, complete=hints.complete and findings.found.complete)


def finished(result: Result, deadline: Deadline) -> Result:
    """The result, unless time ran out. Then a SearchTimeout carries it."""
    if not result.complete:
        raise deadline.missed(result)
    return result
