"""What is inside a Solver: a word table, rules and an engine, put to work on one board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ..base import limits
from ..base.deadline import Deadline
from ..base.errors import InputError, SearchTimeout, blaming
from ..engines import engine_for
from ..engines.native import NativeEngine
from ..engines.protocol import ONE_PATH, Engine, Found, Wanted
from ..engines.scoring import Scoring
from ..game import Game, in_language
from ..lexicon.building import table_for
from ..lexicon.word_table import WordTable
from ..model.geometry import check_cells
from ..model.layout import Layout
from .findings import Findings
from .rules import Rules


def _check_every_path(layout: Layout, purpose: str) -> None:
    with blaming("board"):
        check_cells(len(layout.cells), limits.CELLS_FOR_EVERY_PATH, purpose)


class Searcher:
    """`min_length` is the length of the shortest word that counts, if that is not the game's."""

    def __init__(
        self, table: WordTable, game: Game, engine_name: str, threads: int, min_length: int = 0
    ) -> None:
        game = in_language(game, table.language)
        self.table, self.game, self.engine_name, self.threads = table, game, engine_name, threads
        self.min_length, self.has_bonus_words = min_length or game.min_length, table.has_bonus_words
        self.rules = Rules(game, table.language, table.alphabet)
        self._one_path = Wanted(self.min_length)
        self.engine: Engine
        if engine_name == "native":
            trie = table.compiled("the native engine").native
            self.engine = NativeEngine(trie, table.key, threads)
        else:
            self.engine = engine_for(table.all_keys(), engine_name)

    def search(self, layout: Layout, deadline: Deadline, wanted: Wanted = ONE_PATH) -> Findings:
        """Every word of the table that is on the board, or as many as there is time for.

        The game fills in two fields of `wanted`: the shortest word, and how paths are scored.
        """
        rules = self.rules
        if wanted is ONE_PATH and not rules.points.vary_by_path(layout):
            wanted = self._one_path
        else:
            scoring = self._best_paths(layout)
            if wanted.every_path:
                _check_every_path(layout, " for hints and all paths")
            wanted = Wanted(self.min_length, wanted.most_words, scoring, *wanted[3:])
        found = self.engine.search(rules.grid_to_search(layout), wanted, deadline)
        return Findings(layout, rules, self.table, found, self.has_bonus_words)

    def _best_paths(self, layout: Layout) -> Scoring | None:
        """How to score the paths of a word, if they may differ in score."""
        if not self.rules.points.vary_by_path(layout):
            return None
        self.rules.check_values(layout)
        _check_every_path(layout, " with special tiles in this game")
        return self.rules.points.scoring(layout)

    def with_table(self, table: WordTable) -> Searcher:
        """The same searcher for a table that holds a part of this one's words."""
        searcher = Searcher(table, self.game, self.engine_name, self.threads, self.min_length)
        searcher.has_bonus_words = self.has_bonus_words
        return searcher

    def for_words(self, words: Sequence[str]) -> Searcher:
        """A searcher of the same game for just these words, with no minimum length."""
        table = table_for(words, self.table.language)
        return Searcher(table, self.game, self.engine_name, self.threads, min_length=1)

    def trace(
        self, key: str, layout: Layout, deadline: Deadline, all_paths: bool = False
    ) -> Found | None:
        """What there is to know of one key of the table, or None if it has no path."""
        scoring = self._best_paths(layout)
        wanted = Wanted(best_paths=scoring, all_paths=all_paths, only=key)
        found = self.engine.search(self.rules.grid_to_search(layout), wanted, deadline)
        if not found.complete and (wanted.every_path or not found.numbers):
            raise SearchTimeout(f"time ran out before {key} was traced")
        return found if found.numbers else None


def letter_counts(searcher: Searcher) -> Counter[str]:
    """How often each letter comes in an even sample of the words, the commonest first."""
    counts = searcher.table.letter_counts
    usable = str.isalnum if searcher.game.digits else str.isalpha
    letters = Counter({letter: count for letter, count in counts.most_common() if usable(letter)})
    if not letters:
        raise InputError("the word list has no letters to make a board from")
    return letters
