"""What is to be solved: a board, its game, its language and the words that count.

reading.py turns any input into a Statement, and saved.py writes one out and reads it back.
posing.py joins a Statement with the user's options, once, to make the Problem.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..game import Game
from ..lexicon import Lexicon, description_of
from ..lexicon.building import rebuilt
from ..lexicon.description import Description
from ..model.layout import Layout
from ..model.own_words import NO_WORDS, OwnWords
from ..solving.searcher import Searcher


class Statement(NamedTuple):
    """A board, and whatever came with it about how it is played. None means that nothing did.

    `word_list` is the list itself while that is in memory, and otherwise its description.
    `answers` has every word that the list gave on this board, and whether each is rare.
    """

    layout: Layout
    game: Game | None = None
    own: OwnWords = NO_WORDS
    word_list: Lexicon | Description | None = None
    answers: Mapping[str, bool] | None = None

    @property
    def description(self) -> Description:
        listed = self.word_list
        return description_of(listed) if isinstance(listed, Lexicon) else listed or {}


class Problem(NamedTuple):
    """A board that is ready to solve, with nothing left to decide.

    `stated` says all that was decided, so that it is the same problem wherever it is opened.
    `searcher` looks for the words of `lexicon` under the game's rules.
    """

    stated: Statement
    lexicon: Lexicon
    searcher: Searcher

    @property
    def layout(self) -> Layout:
        return self.stated.layout

    @property
    def game(self) -> Game:
        return self.searcher.game

    @property
    def included(self) -> tuple[str, ...]:
        """The words that count although the lexicon may lack them."""
        return () if self.stated.own.are_all else self.stated.own.entries

    def searcher_among(self, numbers: Sequence[int]) -> Searcher:
        """A searcher for the included words, and for the lexicon's that have these numbers.

        Such a small table is far quicker to make than the whole list with a few words added.
        """
        table = rebuilt(self.searcher.table.subset(numbers), self.included)
        return self.searcher.with_table(table)
