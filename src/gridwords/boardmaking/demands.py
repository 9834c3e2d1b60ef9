"""What a generated board is held to, and how far a board falls short."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..base.arguments import whole_number
from ..base.deadline import Deadline, OutOfTime
from ..base.errors import NoSuchBoard
from ..base.wording import Message, Term
from ..engines.protocol import ONE_PATH, Wanted
from ..lexicon.offensive import offensive_words
from ..model.geometry import Cell, Path
from ..model.layout import Layout
from ..model.tile import HOLE
from ..solving.findings import Findings
from ..solving.searcher import Searcher

Unmet = dict[Term, float]  # how badly each unmet demand is missed, where 1 is completely


@dataclass(frozen=True)
class Demands:
    min_words: int = 0
    max_words: int | None = None
    min_score: int = 0
    longest: int = 0
    every_cell: bool = False
    clean: bool = False
    max_score: int | None = None

    def __post_init__(self) -> None:
        for name in ("min_words", "max_words", "min_score", "max_score", "longest"):
            if not name.startswith("max") or getattr(self, name) is not None:
                whole_number(name, getattr(self, name))

    @property
    def need_scores(self) -> bool:
        return bool(self.min_score) or self.max_score is not None

    def term(self, name: str) -> Term:
        return Term(name, getattr(self, name))

    def of_totals(self, count: int, score: int) -> Unmet:
        """The demands that a board fails by its count of words and its score alone."""
        unmet = {}
        if count < self.min_words:
            unmet[self.term("min_words")] = 1 - count / self.min_words
        if self.max_words is not None and count > self.max_words:
            excess = count - self.max_words
            unmet[self.term("max_words")] = 1 - self.max_words / count + excess / 1000
        if score < self.min_score:
            unmet[self.term("min_score")] = 1 - score / self.min_score
        if self.max_score is not None and score > self.max_score:
            unmet[self.term("max_score")] = (
                1 - self.max_score / score + (score - self.max_score) / 1e6
            )
        return unmet

    def refuse_the_impossible(self, word_lengths: Sequence[int]) -> None:
        """Raises NoSuchBoard if no board could meet the demands."""
        for least, most in (("min_words", "max_words"), ("min_score", "max_score")):
            if getattr(self, most) is not None and getattr(self, least) > getattr(self, most):
                raise NoSuchBoard(Message(self.term(least), " is above ", self.term(most)))
        if self.min_words > len(word_lengths):
            raise NoSuchBoard(Message(self.term("min_words"), " is more words than the list has"))
        if self.longest and self.longest > max(word_lengths, default=0):
            raise NoSuchBoard(Message(self.term("longest"), " is longer than any word in the list"))


class Judgement(NamedTuple):
    findings: Findings
    unmet: Unmet
    culprits: list[Cell]  # the cells most worth changing


class Judge:
    def __init__(self, searcher: Searcher, demands: Demands) -> None:
        self._searcher, self.demands = searcher, demands
        self.nearest: Unmet = {}  # the best board's so far, for the message if none will do
        self.lengths = searcher.table.compiled("making boards").lengths
        rude = offensive_words(searcher.table.language) if demands.clean else []
        self._only = functools.lru_cache(1)(searcher.for_words)
        self._offences = searcher.for_words(rude) if rude else None

    def weigh(self, unmet: Unmet) -> float:
        """How far a board is from all the demands together: 0 if it meets them."""
        total = sum(unmet.values())
        if unmet and (not self.nearest or total < sum(self.nearest.values())):
            self.nearest = unmet
        return total

    def judge(self, layout: Layout, deadline: Deadline, included: Sequence[str] = ()) -> Judgement:
        demands, findings = self.demands, _search(self._searcher, layout, deadline)
        numbers = findings.found.numbers
        unmet = demands.of_totals(len(numbers), findings.score if demands.need_scores else 0)
        culprits: list[Cell] = []
        if demands.longest:
            longest = max(map(self.lengths.__getitem__, numbers), default=0)
            if longest < demands.longest:
                unmet[demands.term("longest")] = 1 - longest / demands.longest
        if paths := self._rude_paths(findings, included, deadline):
            unmet[demands.term("clean")] = len(paths) / 20
            culprits += itertools.chain.from_iterable(paths)
        if demands.every_cell and (idle := self._idle_cells(findings, deadline)):
            unmet[demands.term("every_cell")] = len(idle) / 20
            culprits += sorted(idle)
        self.weigh(unmet)
        return Judgement(findings, unmet, culprits)

    def _rude_paths(
        self, findings: Findings, included: Sequence[str], deadline: Deadline
    ) -> list[Path]:
        """A path for each offensive word, unless it lies only inside an included word."""
        if not self._offences:
            return []
        wanted = Wanted(all_paths=bool(included))
        found = _search(self._offences, findings.layout, deadline, wanted).found
        if not found.all_paths:
            return list(found.paths)
        # An included word may be shown on any of its paths, so only the cells of them all excuse.
        words = _search(self._only(tuple(included)), findings.layout, deadline, wanted).found
        covers = [set(paths[0]).intersection(*paths) for paths in words.all_paths or ()]
        strays = (
            [p for p in paths if not any(c.issuperset(p) for c in covers)]
            for paths in found.all_paths
        )
        return [paths[0] for paths in strays if paths]

    def _idle_cells(self, findings: Findings, deadline: Deadline) -> set[Cell]:
        """The tiles that no path of any word uses."""
        grid = findings.grid
        idle = {divmod(at, grid.columns) for at, mark in enumerate(grid.cells) if mark != HOLE}
        for path in findings.found.paths:
            idle.difference_update(path)
            if not idle:
                return idle
        uses = _search(self._searcher, findings.layout, deadline, Wanted(uses=True)).found.uses
        assert uses
        return {(row, column) for row, column in idle if not uses[1][row * grid.columns + column]}


def _search(
    searcher: Searcher, layout: Layout, deadline: Deadline, wanted: Wanted = ONE_PATH
) -> Findings:
    findings = searcher.search(layout, deadline, wanted)
    if not findings.found.complete:
        raise OutOfTime
    return findings
