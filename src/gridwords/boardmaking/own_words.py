"""The words that each board of an order is to have, and what is wrong with any of them."""

from __future__ import annotations

from random import Random
from typing import Any

from ..base.arguments import of_type, whole_number
from ..base.errors import InputError, NoSuchBoard
from ..base.wording import Message, Term, counted, quoted
from ..lexicon.offensive import offensive_words
from ..model.language import language_for
from ..model.own_words import OwnWords
from ..model.tile import clusters
from ..read.phrases import tidy_entries
from ..solver import Solver
from .themes import as_themes, clued_words
from .themes.theme import Clued, Theme


class WordPlan:
    """Checks the words of an order, and deals them out to its boards.

    A bad word is refused at once, unless it is in a table of themes. Then it is left out and
    added to `faults`, so that one run can report them all.
    """

    def __init__(
        self, solver: Solver, include: Any, themes: Any, secret: Any, message: str, clean: bool
    ) -> None:
        self._game, self._language = solver.game, language_for(solver.lexicon.language)
        self._message, self._pick = message, 0
        self._rude = set(self._language.keys_of(offensive_words(self._language) if clean else []))
        self.included = self._checked("include", clued_words("include", include))
        self.secret = list(self._checked("secret", clued_words("secret", secret)))
        given = as_themes(themes, self._game)
        self.is_table, self.faults = given.is_table, list(given.faults)
        if self.is_table:
            self.themes = list(map(self._without_faults, given.themes))
        else:
            checked = (self._checked("themes", theme.words) for theme in given.themes)
            self.themes = [Theme("", words) for words in checked if words]
        of_type("message", message, str, "text")

    @property
    def words(self) -> list[str]:
        themed = (word for theme in self.themes for word in theme.words)
        return [*self.included, *self.secret, *themed]

    def _tidy(self, name: str, words: Clued) -> Clued:
        """The words with single spaces, and without those that repeat another's letters."""
        clues = {" ".join(word.split()): " ".join(clue.split()) for word, clue in words.items()}
        return {word: clues[word] for word in tidy_entries(name, words, self._language)}

    def _checked(self, name: str, given: Clued) -> Clued:
        """The words of the argument `name`, which is refused if one can never be on a board."""
        game, words = self._game, self._tidy(name, given)
        for word, key in zip(words, self._language.keys_of(list(words)), strict=True):
            refusal = f"{quoted(word)} cannot be included: "
            if len(key) < game.min_length:
                raise InputError(refusal, f"words need {game.min_length} letters", argument=name)
            if not game.digits and any(c.isnumeric() and not c.isalpha() for c in key):
                raise InputError(refusal, "it has a digit", argument=name)
            if key in self._rude:
                raise NoSuchBoard(Message(Term("clean", True), " rules out ", Term(name, word)))
        return words

    def _without_faults(self, theme: Theme) -> Theme:
        sound: Clued = {}
        for word, clue in theme.words.items():
            try:
                sound |= self._checked("themes", {word: clue})
            except InputError as error:
                self.blame(theme, error)
            except NoSuchBoard:
                self.blame(theme, Term("clean", True), f" rules out {quoted(word)}")
        if not theme.words:
            self.blame(theme, "it has no words")
        return Theme(theme.title, self._tidy("themes", sound))

    def blame(self, theme: Theme, *cause: object) -> None:
        self.faults.append(Message(f"{quoted(theme.title)}: ", *cause))

    def leave_out_longer_than(self, rows: int, columns: int) -> None:
        """Reports each word of a table that is too long for any line of the grid."""
        for theme in self.themes if self.is_table else ():
            for word in list(theme.words):
                if (length := len(clusters(self._language.key(word)))) > max(rows, columns):
                    del theme.words[word]
                    cause = (
                        f"{quoted(word)} has {length} letters, too many for the {rows}x{columns}"
                    )
                    self.blame(theme, f"{cause} grid")

    def pick(self, count: int | None) -> None:
        """From now on, each board gets only so many words of its theme, or of those included."""
        if count is None:
            return
        self._pick = whole_number("pick", count, 1)
        for theme in self.themes if self.is_table else [Theme("", self.included)]:
            if len(theme.words) >= count:
                continue
            cause = Message(
                Term("pick", count), f" is more than the {counted(len(theme.words), 'word')}"
            )
            if not self.is_table:
                raise InputError(cause, " in the list", argument="pick")
            if theme.words:
                self.blame(theme, cause, " that it has")

    @property
    def is_the_same_for_all(self) -> bool:
        return not (self.themes or self._pick)

    def for_board(self, number: int, seed: int) -> OwnWords:
        theme = self.themes[number] if self.themes else Theme("", {})
        themed, included = list(theme.words), list(self.included)
        if self.is_table:
            themed = self._picked(themed, seed)
        else:
            included = self._picked(included, seed)
        listed = tidy_entries("include", [*themed, *included], self._language)
        keys = self._language.keys_of(listed)
        secret = [word for word in self.secret if self._language.key(word) not in keys]
        given = self.included | theme.words
        clues = {word: given[word] for word in listed if given[word]}
        own = OwnWords(tuple(listed), tuple(secret), is_made=True)
        return own._replace(message=self._message, title=theme.title, clues=clues)

    def _picked(self, words: list[str], seed: int) -> list[str]:
        """As many as are to be picked, in the order that they had."""
        if not 0 < self._pick < len(words):
            return words
        return [words[at] for at in sorted(Random(seed).sample(range(len(words)), self._pick))]
