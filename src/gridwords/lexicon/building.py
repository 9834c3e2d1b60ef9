"""Gathering words, and making a table of them."""

from __future__ import annotations

import functools
import itertools
import operator
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from ..base import extension, limits
from ..base.errors import InputError
from ..base.wording import quoted
from ..model.language import Language, plain_forms
from . import compiled_file
from .word_table import BONUS_LEVEL, LEVELS, CompiledWords, ListedWords, WordTable

Progress = Callable[[int, int], object]  # steps done, and steps in all
_STEP, _STEPS_A_REPORT = 1_000, 100  # Words are added so many at a time.


class Entries:
    """Words being gathered, one for each key."""

    def __init__(self, language: Language, phrases: bool = False) -> None:
        self.language = language
        self.keys_of = language.keys_of if phrases else language.fold_all
        self._in_order: tuple[Sequence[str], Sequence[str]] = (), ()  # keys and their spellings
        self.levels: dict[str, int] = {}  # by key; a word that has none is in every level

    @functools.cached_property
    def spellings(self) -> dict[str, str]:
        """By key. A list that comes in order, and is not changed, never needs this."""
        (keys, words), self._in_order = self._in_order, ((), ())
        return dict(zip(keys, words, strict=True))

    def add(
        self, words: Sequence[str], levels: bytes = b"", progress: Progress | None = None
    ) -> int:
        """Adds the words that tiles can spell, and returns how many those were."""
        if len(words) > limits.WORDS:
            cause = f"the list has {len(words):,} words, and the limit is {limits.WORDS:,}"
            raise InputError(cause)
        if progress:
            progress(0, len(words))
        if self._take_if_in_order(words, levels):
            return len(words)
        usable = 0
        for start in range(0, len(words), _STEP):
            if progress and start and start % (_STEP * _STEPS_A_REPORT) == 0:
                progress(start, len(words))
            some = words[start : start + _STEP]
            their_levels = levels[start : start + _STEP] or itertools.repeat(0)
            keys = self.keys_of(some)
            if not levels and self._add_if_all_new(some, keys):
                usable += len(some)
                continue
            for word, key, level in zip(some, keys, their_levels, strict=False):
                if (key.isalnum() or self.language.can_spell(key)) and (
                    len(word) > 1 or len(key) == 1
                ):
                    usable += 1
                    self._add(word, word if key == word else key, level)
        if len(self.spellings) > limits.WORDS:
            raise InputError(f"the lists have more than the limit of {limits.WORDS:,} words")
        return usable

    def _take_if_in_order(self, words: Sequence[str], levels: bytes) -> bool:
        """Takes the first words just as they are, if their keys are plain and ascending."""
        if "spellings" in vars(self) or self._in_order[0]:
            return False
        for some in (words[:_STEP], words):  # A look at the top rules most other lists out.
            keys = self.keys_of(some)
            if not ("".join(keys).isalnum() and all(map(operator.lt, ["", *keys], keys))):
                return False
        if max(map(len, keys)) > limits.WORD_LENGTH:
            return False
        if not self._are_whole(words, keys):
            return False
        self._in_order = keys, words
        self.levels = dict(zip(keys, levels, strict=False))
        return True

    def _are_whole(self, words: Sequence[str], keys: Sequence[str]) -> bool:
        """A lone letter such as ä is no word, even where its key has two."""
        if keys == words or min(map(len, words)) > 1:
            return True
        return all(len(key) == 1 for word, key in zip(words, keys, strict=True) if len(word) == 1)

    def _add_if_all_new(self, words: Sequence[str], keys: list[str]) -> bool:
        """Adds plain words all at once, and says whether each had a key of its own."""
        letters, before = "".join(keys), len(self.spellings)
        if not (letters.isalnum() and all(keys)) or len(letters) > limits.WORD_LENGTH:
            return False
        if not self._are_whole(words, keys):
            return False
        list(map(self.spellings.setdefault, keys, words))
        return len(self.spellings) == before + len(words)

    def _add(self, word: str, key: str, level: int) -> None:
        shown = self.spellings.get(key)
        if shown is None:
            if len(key) > limits.WORD_LENGTH:
                limit = f"the limit of {limits.WORD_LENGTH:,} letters"
                raise InputError(f"{quoted(word)} is longer than {limit}")
            self.spellings[key] = word
            if level:
                self.levels[key] = level
            return
        if key in self.levels:
            self.levels[key] = min(self.levels[key], level)
        if self._change(word, key) < self._change(shown, key):
            self.spellings[key] = word

    def _change(self, word: str, key: str) -> int:
        """How far a spelling is from its key: 0 if equal, 1 if only its case differs, else 2."""
        return (word != key) + (plain_forms(self.language.lower(word)) != key)

    def remove(self, words: Sequence[str]) -> None:
        for key in self.keys_of(words):
            self.spellings.pop(key, None)

    def narrow(self, level: str, clean: bool) -> None:
        self.remove([key for key, rarity in self.levels.items() if rarity > LEVELS[level]])
        if clean:
            from .offensive import offensive_words

            self.remove(offensive_words(self.language))

    def require(self, keys: Collection[str]) -> None:
        """Makes these the words that a player must find, and all others rare bonus words."""
        most = LEVELS["standard"]
        self.levels = {
            key: min(self.levels.get(key, 0), most) if key in keys else BONUS_LEVEL
            for key in self.spellings
        }

    def table(self, notes: Iterable[str] = ()) -> WordTable:
        keys, spellings = map(list, self._in_order)
        if not keys:
            keys = sorted(self.spellings)
            spellings = list(map(self.spellings.__getitem__, keys))
        levels = bytes(
            map(self.levels.get, keys, itertools.repeat(0)) if self.levels else len(keys)
        )
        if not extension.AVAILABLE:
            return ListedWords(self.language, spellings, levels, tuple(notes))
        sections = compiled_file.Sections(
            (self.language.code or "").encode(),
            *extension.native.build(tuple(keys)),
            levels,
            *compiled_file.pack_spellings(spellings),
            compiled_file.pack_notes(notes),
        )
        return CompiledWords(sections, "the list")


def rebuilt(
    table: WordTable,
    more: Sequence[str] = (),
    level: str = "all",
    clean: bool = False,
    required: str | Sequence[str] | None = None,
) -> WordTable:
    """A new table with this one's words and `more`, narrowed by `level` and `clean`.

    `required` is a level or some words, and makes all other words bonus words.
    """
    entries = Entries(table.language, phrases=True)
    entries.add(table.words(), bytes(table.levels))
    entries.add(more)
    entries.narrow(level, clean)
    if isinstance(required, str):
        most = LEVELS[required]
        entries.require({key for key in entries.spellings if entries.levels.get(key, 0) <= most})
    elif required is not None:
        entries.require(set(entries.keys_of(required)))
    return entries.table(table.notes)


def table_for(words: Sequence[str], language: Language) -> WordTable:
    """A table of these words or phrases, each spelled as it was first given."""
    entries = Entries(language, phrases=True)
    entries.add(words)
    for key, word in reversed(list(zip(language.keys_of(words), words, strict=True))):
        if key in entries.spellings:
            entries.spellings[key] = word
    return entries.table()


def table_of_answers(
    are_rare: Mapping[str, bool], language: Language, has_bonus_words: bool
) -> WordTable:
    """A table of a saved puzzle's words. The rare ones are bonus words if its list had any."""
    entries, level = Entries(language, phrases=True), BONUS_LEVEL - (not has_bonus_words)
    entries.add(list(are_rare), bytes(level if is_rare else 0 for is_rare in are_rare.values()))
    table = entries.table()
    table.has_bonus_words = has_bonus_words  # This board may happen to have none of them.
    return table
