"""What a solver returns."""

from __future__ import annotations

import functools
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ..base import limits
from ..board import Board
from ..engines.protocol import Found
from ..game import Game
from ..lexicon import Lexicon
from ..model.geometry import Path
from ..model.language import Language

if TYPE_CHECKING:
    from .rules import Rules


@dataclass(frozen=True, slots=True)
class Match:
    """A word on a board. A path is (row, column) pairs, counted from 0."""

    word: str
    score: int
    path: Path
    rare: bool = False  # beyond the bundled list's standard level
    paths: tuple[Path, ...] = field(default=(), repr=False)  # filled by all_paths=True
    more_paths: bool = field(default=False, repr=False)  # the limit cut `paths` short


class Solution:
    """The words on a board, in alphabetical order. Paths are built when asked for."""

    def __init__(
        self,
        board: Board,
        lexicon: Lexicon,
        rules: Rules,
        found: Found,
        matches: list[Match] | None = None,
    ) -> None:
        self._board, self._lexicon, self._rules, self._found = board, lexicon, rules, found
        self._matches = matches  # given when they took more than the one path that was found

    @property
    def board(self) -> Board:
        return self._board

    @property
    def game(self) -> Game:
        return self._rules.game

    @property
    def complete(self) -> bool:
        """False when time ran out, so that words may be missing."""
        return self._found.complete

    @property
    def words(self) -> list[str]:
        return self._lexicon._table.spell(self._found.numbers)

    @property
    def score(self) -> int:
        return sum(self._scores)

    @property
    def notes(self) -> tuple[str, ...]:
        """What the readers left out or had to choose, and why words may be missing."""
        return (*self._lexicon.notes, *self._board.notes, *self._mismatches())

    def format(
        self,
        format: str = "table",
        *,
        sort: str | None = None,
        top: int | None = None,
        paths: bool = False,
    ) -> str:
        """As the command prints it: "table", "words", "json", "csv" or "svg".

        `sort` is "length", "score" or "alpha". With `paths`, each word's path is drawn.
        """
        from ..write.formats import write_solution

        return write_solution(self, format, sort, top, paths)

    def __len__(self) -> int:
        return len(self._found.numbers)

    def __iter__(self) -> Iterator[Match]:
        return iter(self._matches_at(range(len(self))))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._lexicon._find(word, self._found.numbers) is not None

    def __getitem__(self, word: str) -> Match:
        index = self._lexicon._find(word, self._found.numbers) if isinstance(word, str) else None
        if index is None:
            raise KeyError(word)
        return self._matches_at([index])[0]

    def __repr__(self) -> str:
        state = "" if self.complete else ", incomplete"
        return f"<Solution: {len(self):,} words, {self.score:,} points{state}>"

    def _repr_html_(self) -> str:
        from ..write.svg import notebook_html

        return notebook_html(self)

    @property
    def _language(self) -> Language:
        return self._rules.language

    @functools.cached_property
    def _letters(self) -> list[str]:
        return self._language.fold_all(self.words)

    @functools.cached_property
    def _scores(self) -> list[int]:
        if self._matches is not None:
            return [match.score for match in self._matches]
        return self._rules.all_points(self._letters)

    def _matches_at(self, places: Sequence[int]) -> list[Match]:
        if self._matches is not None:
            return [self._matches[place] for place in places]
        numbers = [self._found.numbers[place] for place in places]
        words = self._lexicon._table.spell(numbers)
        scores = self._rules.all_points(self._language.fold_all(words))
        paths, rare = map(self._found.path, places), map(self._lexicon._is_rare, numbers)
        return list(map(Match, words, scores, paths, rare))

    def _mismatches(self) -> Iterator[str]:
        tiles = self._rules.grid(self._board).meanings.values()
        letters = {letter for tile in tiles for option in tile.options for letter in option}
        alphabet = self._lexicon._table.alphabet
        if letters and alphabet and letters.isdisjoint(alphabet):
            yield "the word list shares no letter with the board"
        elif not self._language.code and not alphabet.isascii() and not _accented("".join(letters)):
            sample = self._lexicon._sample(500)
            if 20 * sum(map(_accented, sample)) > len(sample):
                yield "many words have accents and the board has none. --language matches them"


def _accented(text: str) -> bool:
    from unicodedata import normalize

    return any("\u0300" <= character <= "\u036f" for character in normalize("NFD", text))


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
    _rules: Rules = field(repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.reason is None

    def format(self, format: str = "table") -> str:
        """As the command prints it: "table", "words", "json", "csv" or "svg"."""
        from ..write.formats import write_verdict

        return write_verdict(self, format)

    def _repr_svg_(self) -> str | None:
        return self.format("svg") if len(self.board._layout.cells) <= limits.CELLS_TO_DRAW else None


@dataclass(frozen=True)
class Batch:
    """A count of words and a score for each board. NumPy wraps both arrays without a copy."""

    counts: array[int]
    scores: array[int]

    def __len__(self) -> int:
        return len(self.counts)
