"""What a generated board is held to, and how far a board falls short."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..base.arguments import of_type, whole_number
from ..base.deadline import Deadline, OutOfTime
from ..base.errors import NoSuchBoard
from ..base.wording import Message, Term
from ..engines.protocol import ONE_PATH, Wanted
from ..game import Game
from ..lexicon.building import table_for
from ..lexicon.offensive import DOUBTFUL, ratings_in
from ..model.geometry import Cell, Path
from ..model.language import Language
from ..model.layout import Layout
from ..model.tile import HOLE
from ..solving.findings import Findings
from ..solving.searcher import Searcher

Unmet = dict[Term, float]  # how badly each unmet demand is missed, where 1 is completely

_CELLS_TO_KEEP_CLEAN = 36, 100  # of doubtful words, and of offensive ones
_PATIENCE = 1_000  # boards
_SHORTEST_RUDE = 3  # letters


@dataclass(frozen=True)
class Demands:
    min_words: int = 0
    max_words: int | None = None
    min_score: int = 0
    longest: int = 0
    every_cell: bool = False
    clean: bool | None = None
    max_score: int | None = None

    def __post_init__(self) -> None:
        of_type("clean", self.clean, bool | None, "True, False or None")
        for name in ("min_words", "max_words", "min_score", "max_score", "longest"):
            if not name.startswith("max") or getattr(self, name) is not None:
                whole_number(name, getattr(self, name))

    @property
    def are_on_totals(self) -> bool:
        return bool(self.min_words) or self.max_words is not None or self.need_scores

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
    """Unless `clean` is False, no rated word may be traced, and none is ever among the findings.

    That cannot always be had, on a large or a rich board. So after many boards that failed only by
    it, the judge lets doubtful words be traced, and then offensive ones unless `clean` is True.
    """

    def __init__(self, searcher: Searcher, demands: Demands) -> None:
        self._searcher, self.demands = searcher, demands
        self.lengths = searcher.table.compiled("making boards").lengths
        self._only = functools.lru_cache(1)(searcher.for_words)
        self.start_a_board()

    def start_a_board(self) -> None:
        self.nearest: Unmet = {}  # the best board's so far, for the message if none will do
        self._rude_boards, self.has_left_words_out = 0, False

    def _worst_allowed(self, layout: Layout) -> int:
        """The highest rating that a word may have, and still be traceable."""
        by_size = sum(len(layout.cells) > cells for cells in _CELLS_TO_KEEP_CLEAN)
        rating = by_size + self._rude_boards // _PATIENCE
        return min(rating, DOUBTFUL) if self.demands.clean else rating

    def weigh(self, unmet: Unmet) -> float:
        """How far a board is from all the demands together: 0 if it meets them."""
        total = sum(unmet.values())
        if unmet and (not self.nearest or total < sum(self.nearest.values())):
            self.nearest = unmet
        return total

    def judge(self, layout: Layout, deadline: Deadline, included: Sequence[str] = ()) -> Judgement:
        demands, findings = self.demands, _search(self._searcher, layout, deadline)
        rude_paths: list[Path] = []
        if demands.clean is not False:
            findings, rude_paths = self._without_rude_words(findings, included, deadline)
        numbers = findings.found.numbers
        unmet = demands.of_totals(len(numbers), findings.score if demands.need_scores else 0)
        culprits: list[Cell] = []
        if demands.longest:
            longest = max(map(self.lengths.__getitem__, numbers), default=0)
            if longest < demands.longest:
                unmet[demands.term("longest")] = 1 - longest / demands.longest
        if rude_paths:
            self._rude_boards += not unmet
            unmet[Term("clean", True)] = len(rude_paths) / 20
            culprits += itertools.chain.from_iterable(rude_paths)
        if demands.every_cell and (idle := self._idle_cells(findings, deadline)):
            unmet[demands.term("every_cell")] = len(idle) / 20
            culprits += sorted(idle)
        self.weigh(unmet)
        return Judgement(findings, unmet, culprits)

    def _without_rude_words(
        self, findings: Findings, included: Sequence[str], deadline: Deadline
    ) -> tuple[Findings, list[Path]]:
        """The findings less any rated word, and a path for each such word that must not be there.

        One that lies only inside an included word may stay on the board.
        """
        layout, table = findings.layout._replace(bonus={}, values={}), findings.table
        wanted = Wanted(all_paths=True) if included else ONE_PATH
        rude = _search(
            _rude_searcher(self._searcher.game, table.language), layout, deadline, wanted
        )
        if not rude.found.numbers:
            return findings, []
        ratings, worst = ratings_in(table.language), self._worst_allowed(layout)
        keys = set(rude.keys).difference(table.language.keys_of(included))
        faults = [at for at, key in enumerate(rude.keys) if key in keys and ratings[key] > worst]
        covers = []
        if included:  # Such a word may be shown on any path, so only the cells of them all excuse.
            words = _search(self._only(tuple(included)), layout, deadline, wanted).found
            covers = [set(paths[0]).intersection(*paths) for paths in words.all_paths or ()]
        strays = (
            [path for path in paths if not any(cells.issuperset(path) for cells in covers)]
            for paths in rude.paths_of(faults)
        )
        paths = [some[0] for some in strays if some]
        if not paths and (listed := {*map(table.number_of, keys)} - {None}):
            findings, self.has_left_words_out = findings.without(listed), True
        return findings, paths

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


@functools.lru_cache(maxsize=8)
def _rude_searcher(game: Game, language: Language) -> Searcher:
    table = table_for(list(ratings_in(language)), language)
    rules = Game(moves=game.moves, qu=game.qu, literal=game.literal)
    return Searcher(table, rules, "native", 1, min(_SHORTEST_RUDE, game.min_length))


def _search(
    searcher: Searcher, layout: Layout, deadline: Deadline, wanted: Wanted = ONE_PATH
) -> Findings:
    findings = searcher.search(layout, deadline, wanted)
    if not findings.found.complete:
        raise OutOfTime
    return findings
