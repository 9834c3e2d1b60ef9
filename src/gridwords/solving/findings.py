"""One search's words, and all that can be worked out from them."""

from __future__ import annotations

import functools
from array import array
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from typing import Any
from unicodedata import normalize

from ..base import extension
from ..base.wording import Message, Term
from ..engines.grid import Grid
from ..engines.protocol import Found
from ..lexicon.word_table import WordTable
from ..model.geometry import Path
from ..model.layout import Layout
from ..model.played_board import PlayedBoard
from .rules import Rules


@dataclass(frozen=True, slots=True)
class Match:
    """A word on a board. A path is (row, column) pairs, counted from 0."""

    word: str
    score: int
    path: Path
    rare: bool = False  # a bonus word, or a word beyond the bundled list's standard level
    paths: tuple[Path, ...] = field(default=(), repr=False)  # filled by all_paths=True
    more_paths: bool = field(default=False, repr=False)  # whether the limit cut `paths` short


class Findings:
    """The words that one search found, in alphabetical order, as a list for each fact about them.

    An engine gives only numbers and paths, in `found`. The rest is worked out when it is needed.
    """

    def __init__(
        self, layout: Layout, rules: Rules, table: WordTable, found: Found, has_bonus_words: bool
    ) -> None:
        self.layout, self.rules, self.table = layout, rules, table
        self.found, self.has_bonus_words = found, has_bonus_words

    def __getstate__(self) -> dict[str, Any]:
        """A pickle has only the words that were found, and not the whole list."""
        numbers = self.found.numbers
        kept = ("layout", "rules", "mismatches", "has_bonus_words")
        state = {name: getattr(self, name) for name in kept}
        found = self.found._replace(numbers=range(len(numbers)))
        return state | {"table": self.table.subset(numbers), "found": found}

    @property
    def board(self) -> PlayedBoard:
        return self.rules.played(self.layout)

    @property
    def has_scores(self) -> bool:
        return self.rules.points.are_known(self.layout)

    @property
    def score(self) -> int:
        found = self.found
        total = None if found.scores else self.rules.points.total(self.table, found.numbers)
        return sum(self.scores) if total is None else total

    @functools.cached_property
    def grid(self) -> Grid:
        return self.rules.grid(self.layout)

    @functools.cached_property
    def rare(self) -> list[bool]:
        return self.table.rare(self.found.numbers)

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
        tiles, alphabet = self.grid.meanings.values(), self.table.whole().alphabet
        letters = {letter for tile in tiles for option in tile.options for letter in option}
        if letters and alphabet and letters.isdisjoint(alphabet):
            is_case = not set("".join(letters).lower()).isdisjoint(alphabet.lower())
            why = ", since case matters in this game" if is_case else ""
            return [f"the word list shares no letter with the board{why}"]
        if not (self.rules.language.code or alphabet.isascii() or _accented("".join(letters))):
            sample = self.table.whole().sample(500)
            if 20 * sum(map(_accented, sample)) > len(sample):
                cause = "many words have accents and the board has none. "
                return [Message(cause, Term("language"), " matches them")]
        return []

    def with_found(self, **changes: Any) -> Findings:
        """These findings, with some of the engine's facts replaced."""
        found = self.found._replace(**changes)
        return Findings(self.layout, self.rules, self.table, found, self.has_bonus_words)

    def without(self, numbers: Container[object]) -> Findings:
        """These findings, less some words. They must be of a search for one path of each word."""
        found = self.found
        kept = [at for at, number in enumerate(found.numbers) if number not in numbers]
        paths, scores = list(found.paths), found.scores
        return self.with_found(
            numbers=array("I", [found.numbers[at] for at in kept]),
            paths=[paths[at] for at in kept],
            scores=scores and [scores[at] for at in kept],
        )

    def paths_of(self, indexes: Sequence[int]) -> list[tuple[Path, ...]]:
        """For each of these words, all its paths if the search listed them, or else its one."""
        first, listed = self.found.paths, self.found.all_paths
        if len(indexes) == len(first):  # Unpacking all at once is far quicker than one by one.
            first, listed = list(first), listed and list(listed)
        return [(listed and listed[index]) or (first[index],) for index in indexes]

    def match(self, index: int) -> Match:
        found = self.found
        rare = self.table.is_rare(found.numbers[index])
        listed = found.all_paths[index] if found.all_paths else ()
        more = found.more_paths[index] if found.more_paths else False
        return Match(self.words[index], self.scores[index], found.paths[index], rare, listed, more)

    def matches(self) -> list[Match]:
        found, count = self.found, len(self.words)
        columns: dict[str, list[Any]] = {
            "word": self.words,
            "score": list(self.scores),
            "path": list(found.paths),
            "rare": self.rare,
            "paths": list(found.all_paths or [()] * count),
            "more_paths": list(found.more_paths or [False] * count),
        }
        if extension.AVAILABLE:  # Python takes ten times as long to make a frozen dataclass.
            return extension.native.instances(Match, columns)
        return list(map(Match, *columns.values()))


def _accented(text: str) -> bool:
    return any("\u0300" <= character <= "\u036f" for character in normalize("NFD", text))
