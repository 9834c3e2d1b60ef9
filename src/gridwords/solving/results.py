"""What a solver returns."""

from __future__ import annotations

import operator
from array import array
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ..base import limits
from ..board import Board, layout_of
from ..game import Game
from ..lexicon.glossary import Glossary
from ..model.geometry import Path
from ..write.records import BoardRecord, HintsRecord, SolutionRecord, VerdictRecord
from .findings import Findings, Match


class Solution:
    """The words on a board, in alphabetical order. Paths are built when asked for."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings

    @property
    def board(self) -> Board:
        return self._findings.board

    @property
    def game(self) -> Game:
        return self._findings.rules.game

    @property
    def complete(self) -> bool:
        """False when time ran out, so that words may be missing."""
        return self._findings.found.complete

    @property
    def words(self) -> list[str]:
        return self._findings.table.spell(self._findings.found.numbers)

    @property
    def score(self) -> int:
        return sum(self._findings.scores)

    @property
    def hidden(self) -> dict[str, Path]:
        """The board's own words that are on it, as they were typed, each with its path.

        Those are a word search's list, or what `find` or `generate` was given. Otherwise none.
        """
        puzzle = self._findings.puzzle
        return puzzle.words | puzzle.secret if puzzle else {}

    @property
    def missing(self) -> list[str] | None:
        """The board's own words that are not on it, or None if it has no words of its own."""
        puzzle = self._findings.puzzle
        return puzzle and puzzle.missing.copy()

    @property
    def leftover(self) -> str | None:
        """The letters that its own words leave, in reading order, or None if it has none."""
        puzzle = self._findings.puzzle
        return puzzle and puzzle.leftover

    @property
    def notes(self) -> tuple[str, ...]:
        """What the readers left out or had to choose, and why words may be missing."""
        findings = self._findings
        on_values = findings.rules.notes(layout_of(self.board))
        return (*findings.table.notes, *self.board.notes, *findings.mismatches, *on_values)

    def format(
        self,
        format: str = "table",
        *,
        sort: str | None = None,
        top: int | None = None,
        paths: bool = False,
        title: str = "",
        answers: bool = False,
    ) -> str:
        """As the command prints it: "table", "words", "json", "csv", "svg" or "html".

        `sort` is "length", "score" or "alpha". With `paths`, each word's path is drawn.
        `title` and `answers` are for a puzzle to print, in SVG or HTML.
        """
        from ..write.formats import write_solution

        return write_solution(
            self._findings.record(),
            format,
            sort=sort,
            top=top,
            paths=paths,
            title=title,
            answers=answers,
        )

    def to_dict(self) -> dict[str, Any]:
        """The object that `format("json")` writes."""
        import json

        return dict(json.loads(self.format("json")))

    def __len__(self) -> int:
        return len(self._findings.found.numbers)

    def __iter__(self) -> Iterator[Match]:
        return iter(self._findings.matches())

    def __contains__(self, word: object) -> bool:
        return self._index(word) is not None

    def __getitem__(self, word: str) -> Match:
        if (index := self._index(word)) is None:
            raise KeyError(word)
        return self._findings.match(index)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Solution)
            and (self.board, self.game, self.complete) == (other.board, other.game, other.complete)
            and list(self) == list(other)
        )

    def __hash__(self) -> int:
        return hash((self.board, len(self)))

    def __repr__(self) -> str:
        state = "" if self.complete else ", incomplete"
        return f"<Solution: {len(self):,} words, {self.score:,} points{state}>"

    def _repr_html_(self) -> str:
        from ..write.svg import notebook_html

        return notebook_html(self._findings.record())

    def _index(self, word: object) -> int | None:
        return self._findings.table.find(word, self._findings.found.numbers)


@dataclass(frozen=True)
class Verdict:
    """Whether a word counts; true when it does.

    `reason` is None, "too-short", "not-in-list", "no-path" or "bad-path", and `message` says the
    same in a sentence.
    """

    word: str
    reason: str | None
    message: str
    score: int
    path: Path | None
    paths: tuple[Path, ...] = field(repr=False)  # filled by all_paths=True
    board: Board = field(repr=False)
    _played: BoardRecord = field(repr=False, compare=False)
    rare: bool = False  # as a Match is
    _glossary: Glossary | None = field(default=None, repr=False, compare=False)

    @property
    def definition(self) -> str | None:
        """One line, for a word that is in the list, if the list or WordNet has one."""
        is_listed = self.reason not in ("too-short", "not-in-list")
        return self._glossary.define(self.word) if self._glossary and is_listed else None

    def __bool__(self) -> bool:
        return self.reason is None

    def format(self, format: str = "table") -> str:
        """As the command prints it: "table", "words", "json", "csv" or "svg"."""
        from ..write.formats import write_verdict

        return write_verdict(verdict_record(self), format)

    def _repr_svg_(self) -> str | None:
        return (
            self.format("svg") if len(self._played.layout.cells) <= limits.CELLS_TO_DRAW else None
        )


@dataclass(frozen=True)
class Hints:
    """Counts that help a player who is stuck, and give no word away."""

    count: int
    score: int
    complete: bool
    letters: dict[str, dict[int, int]]  # words by first letter, then by length
    starts: list[list[int]]  # for each cell, the words that can start there
    through: list[list[int]]  # and those that can use it at all
    board: Board = field(repr=False)
    _played: BoardRecord = field(repr=False, compare=False)

    def format(self, format: str = "table") -> str:
        """As the command prints it: "table" or "json"."""
        from ..write.formats import write_hints

        return write_hints(hints_record(self), format)


@dataclass(frozen=True)
class Batch:
    """A count of words and a score for each board. NumPy wraps both arrays without a copy."""

    counts: array[int]
    scores: array[int]

    def __len__(self) -> int:
        return len(self.counts)


def hints_from(findings: Findings) -> Hints:
    """Needs a search that counted the uses of each cell."""
    assert findings.found.uses
    letters: dict[str, dict[int, int]] = {}
    kinds = Counter(
        zip(map(operator.itemgetter(0), findings.keys), map(len, findings.keys), strict=True)
    )
    for (letter, length), count in sorted(kinds.items()):
        letters.setdefault(letter, {})[length] = count
    rows, columns = findings.board.size
    starts, through = (
        [list(counts[row * columns : (row + 1) * columns]) for row in range(rows)]
        for counts in findings.found.uses
    )
    totals = len(findings.words), sum(findings.scores), findings.found.complete
    return Hints(
        *totals, letters, starts, through, findings.board, findings.rules.record(findings.board)
    )


def solution_record(solution: Solution) -> SolutionRecord:
    return solution._findings.record()


def verdict_record(v: Verdict) -> VerdictRecord:
    facts = v.word, v.reason, v.message, v.score, v.path, v.paths, v.rare
    return VerdictRecord(v._played, *facts, v.definition)


def hints_record(h: Hints) -> HintsRecord:
    return HintsRecord(h._played, h.count, h.score, h.complete, h.letters, h.starts, h.through)
