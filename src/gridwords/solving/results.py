"""What a solver returns."""

from __future__ import annotations

import functools
import itertools
import operator
from array import array
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from unicodedata import normalize

from ..base import extension, limits
from ..base.deadline import Deadline
from ..base.wording import Message, Term
from ..board import Board, layout_of
from ..engines.grid import Grid
from ..engines.protocol import Found
from ..game import Game
from ..lexicon.glossary import Glossary
from ..lexicon.word_table import WordTable
from ..model.geometry import Cell, Path
from ..write.records import BoardRecord, HintsRecord, PuzzleRecord, SolutionRecord, VerdictRecord
from .puzzles import Sought, leftover, near_misses
from .rules import Rules


@dataclass(frozen=True, slots=True)
class Match:
    """A word on a board. A path is (row, column) pairs, counted from 0."""

    word: str
    score: int
    path: Path
    rare: bool = False  # not required, or else beyond the bundled list's standard level
    paths: tuple[Path, ...] = field(default=(), repr=False)  # filled by all_paths=True
    more_paths: bool = field(default=False, repr=False)  # the limit cut `paths` short


class Findings:
    """What is inside a Solution: one search's result, with each fact worked out when needed."""

    def __init__(
        self,
        board: Board,
        rules: Rules,
        table: WordTable,
        grid: Grid,
        found: Found,
        sought: Sought | None = None,
    ) -> None:
        self.sought, self.has_bonus_words = sought, table.has_bonus_words
        self.board, self.rules, self.table, self.grid, self.found = board, rules, table, grid, found

    def __getstate__(self) -> dict[str, Any]:
        """With only the words that were found, and not the whole list."""
        numbers = self.found.numbers
        return {
            "board": self.board,
            "rules": self.rules,
            "table": self.table.subset(numbers),
            "found": self.found._replace(numbers=range(len(numbers))),
            "mismatches": self.mismatches,
            "puzzle": self.puzzle,
            "has_bonus_words": self.has_bonus_words,
        }

    @functools.cached_property
    def words(self) -> list[str]:
        return self.table.spell(self.found.numbers)

    @functools.cached_property
    def keys(self) -> list[str]:
        return self.rules.language.keys_of(self.words)

    @functools.cached_property
    def scores(self) -> Sequence[int]:
        return self.found.scores or self.rules.points.of_words(
            self.table, self.found.numbers, lambda: self.keys
        )

    @functools.cached_property
    def mismatches(self) -> list[str]:
        """Notes on a list that does not suit the board."""
        tiles, alphabet = self.grid.meanings.values(), self.table.alphabet
        letters = {letter for tile in tiles for option in tile.options for letter in option}
        if letters and alphabet and letters.isdisjoint(alphabet):
            return ["the word list shares no letter with the board"]
        if not (self.rules.language.code or alphabet.isascii() or _accented("".join(letters))):
            sample = self.table.sample(500)
            if 20 * sum(map(_accented, sample)) > len(sample):
                cause = "many words have accents and the board has none. "
                return [Message(cause, Term("language"), " matches them")]
        return []

    @functools.cached_property
    def puzzle(self) -> PuzzleRecord | None:
        if not (self.sought and self.sought.entries):
            return None
        words, secret, message, is_made = self.sought
        index_of, key = {own: index for index, own in enumerate(self.keys)}, self.rules.language.key
        paths = {
            w: self.found.paths[index_of[key(w)]] for w in (*words, *secret) if key(w) in index_of
        }
        missing = {word: key(word) for word in words if word not in paths}
        return PuzzleRecord(
            is_made,
            self.grid.moves == "line",
            {word: paths[word] for word in words if word in paths},
            {word: paths[word] for word in secret},
            message,
            list(missing),
            near_misses(self.grid, missing) if missing and self.found.complete else [],
            leftover(self.rules.record(self.board), list(paths.values())),
        )

    def place(self, paths: Mapping[str, Path]) -> None:
        """Shows the words with these keys on these paths, and not on the first that were found."""
        pairs = zip(self.keys, self.found.paths, strict=True)
        self.found = self.found._replace(paths=[paths.get(*pair) for pair in pairs])

    def by_way_of(self, start: Cell | None, through: Cell | None, deadline: Deadline) -> Findings:
        """The words that can start on one cell and use another, each on the best such path.

        It needs a search that listed all paths.
        """
        scoring, best = self.rules.points.scoring(layout_of(self.board)), {}
        listed = zip(self.found.numbers, self.keys, self.found.all_paths or (), strict=True)
        for number, key, paths in itertools.takewhile(lambda _: deadline.left(), listed):
            if own := [p for p in paths if start in (None, p[0]) and through in (None, *p)]:
                scored = ((scoring.path_points(self.grid, key, path) or 0, path) for path in own)
                best[number] = max(scored, key=operator.itemgetter(0))
        scores, kept = [score for score, _ in best.values()], [path for _, path in best.values()]
        complete = self.found.complete and deadline.left() > 0
        found = Found(list(best), kept, complete, scores)
        return Findings(self.board, self.rules, self.table, self.grid, found)

    def match(self, index: int) -> Match:
        found = self.found
        (rare,) = self.table.rare([found.numbers[index]])
        listed = found.all_paths[index] if found.all_paths else ()
        more = found.more_paths[index] if found.more_paths else False
        return Match(self.words[index], self.scores[index], found.paths[index], rare, listed, more)

    def matches(self) -> list[Match]:
        found, count = self.found, len(self.words)
        columns: dict[str, list[Any]] = {
            "word": self.words,
            "score": list(self.scores),
            "path": list(found.paths),
            "rare": self.table.rare(found.numbers),
            "paths": list(found.all_paths or [()] * count),
            "more_paths": list(found.more_paths or [False] * count),
        }
        if extension.AVAILABLE:  # a frozen dataclass takes ten times as long to make in Python
            return extension.native.instances(Match, columns)
        return list(map(Match, *columns.values()))

    def record(self) -> SolutionRecord:
        found = self.found
        return SolutionRecord(
            self.rules.record(self.board),
            found.complete,
            bool(self.rules.game.letter_values),
            self.words,
            self.keys,
            self.scores,
            self.table.rare(found.numbers),
            found.paths,
            found.all_paths,
            found.more_paths,
            self.has_bonus_words,
            self.puzzle,
        )

    def hints(self) -> Hints:
        """Needs a search that counted the uses of each cell."""
        assert self.found.uses
        letters: dict[str, dict[int, int]] = {}
        kinds = Counter(
            zip(map(operator.itemgetter(0), self.keys), map(len, self.keys), strict=True)
        )
        for (letter, length), count in sorted(kinds.items()):
            letters.setdefault(letter, {})[length] = count
        rows, columns = self.board.size
        starts, through = (
            [list(counts[row * columns : (row + 1) * columns]) for row in range(rows)]
            for counts in self.found.uses
        )
        totals = len(self.words), sum(self.scores), self.found.complete
        return Hints(*totals, letters, starts, through, self.board, self.rules.record(self.board))


def _accented(text: str) -> bool:
    return any("\u0300" <= character <= "\u036f" for character in normalize("NFD", text))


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


def solution_record(solution: Solution) -> SolutionRecord:
    return solution._findings.record()


def verdict_record(v: Verdict) -> VerdictRecord:
    facts = v.word, v.reason, v.message, v.score, v.path, v.paths, v.rare
    return VerdictRecord(v._played, *facts, v.definition)


def hints_record(h: Hints) -> HintsRecord:
    return HintsRecord(h._played, h.count, h.score, h.complete, h.letters, h.starts, h.through)
