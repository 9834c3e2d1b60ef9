"""A lexicon's words, numbered in the order of their keys: listed, or compiled.

A word's key is its letters, after the language has folded them.
"""

from __future__ import annotations

import bisect
import functools
import zlib
from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from ..base import extension
from ..base.errors import InputError
from ..base.extension import native
from ..base.wording import quoted
from ..model.language import Language, language_for, squeezed
from . import compiled_file
from .compiled_file import Bytes, Sections

Level = Literal["common", "standard", "all"]
LEVELS = {"common": 35, "standard": 70, "all": 255}  # the highest SCOWL level in each
BONUS_LEVEL = 255  # marks a word that a player need not find; no list uses this level
_WORDS_TO_COUNT = 20_000
_is_rare = LEVELS["standard"].__lt__


class WordTable:
    language: Language
    levels: Bytes  # by number; 0 for a word that is in every level
    notes: tuple[str, ...]
    alphabet: str
    excluded: Sequence[str] = ()  # the words that were left out, if it was built just now

    def __len__(self) -> int:
        return len(self.levels)

    def spell(self, numbers: Iterable[int]) -> list[str]:
        raise NotImplementedError

    def words(self) -> list[str]:
        return self.spell(range(len(self)))

    def all_keys(self) -> list[str]:
        return self.language.keys_of(self.words())

    def sample(self, most: int) -> list[str]:
        """Words taken evenly from the whole list."""
        return self.spell(range(0, len(self), len(self) // most + 1))

    def find(self, word: object, numbers: Sequence[int] | None = None) -> int | None:
        """The word's index among these ascending numbers; by default, its own number."""
        if not isinstance(word, str):
            return None
        number = self.number_of(self.language.key(word))
        if number is None:
            return None
        # "sea lion" is found where it is listed, but "it's" is not "its".
        if not word.isalnum() and squeezed(word := word.strip()) != word:
            (listed,) = self.spell([number])
            if squeezed(listed) == listed:
                return None
        if numbers is None:
            return number
        index = bisect.bisect_left(numbers, number)
        return index if index < len(numbers) and numbers[index] == number else None

    def number_of(self, key: str) -> int | None:
        number = bisect.bisect_left(range(len(self)), key, key=self.key)
        return number if number < len(self) and self.key(number) == key else None

    def whole(self) -> WordTable:
        """The list that this one stands for in a search: itself, unless it was sifted from one."""
        return self

    @functools.cached_property
    def has_bonus_words(self) -> bool:
        return BONUS_LEVEL in bytes(self.levels)

    @functools.cached_property
    def letter_counts(self) -> Counter[str]:
        """How often each letter comes in an even sample of the words."""
        return Counter(self.language.fold("".join(self.sample(_WORDS_TO_COUNT))))

    @functools.cached_property
    def digest(self) -> str:
        """Sixteen figures that tell this table's words and levels from another's."""
        crc, adler = 0, 1  # These need no hashlib, which would load OpenSSL.
        for part in (*self._packed_spellings(), self.levels):
            crc, adler = zlib.crc32(part, crc), zlib.adler32(part, adler)
        return f"{crc:08x}{adler:08x}"

    def _packed_spellings(self) -> tuple[Bytes, Bytes]:
        return compiled_file.pack_spellings(self.words())

    def is_common(self, number: int) -> bool:
        """In a list that has no levels, every word counts as common."""
        return self.levels[number] <= LEVELS["common"]

    def is_rare(self, number: int) -> bool:
        return _is_rare(self.levels[number])

    def rare(self, numbers: Sequence[int]) -> list[bool]:
        return [_is_rare(self.levels[number]) for number in numbers]

    def by_length(self, numbers: Sequence[int], value: Callable[[int], int]) -> list[int]:
        """Applies `value` to the length of each word's key."""
        return list(map(value, map(len, self.language.keys_of(self.spell(numbers)))))

    def subset(self, numbers: Sequence[int]) -> WordTable:
        """A table of only these words, numbered afresh."""
        levels = bytes(map(self.levels.__getitem__, numbers))
        return ListedWords(self.language, self.spell(numbers), levels, self.notes)

    def compiled(self, purpose: str) -> CompiledWords:
        extension.require(purpose)
        assert isinstance(self, CompiledWords)
        return self

    def key(self, number: int) -> str:
        return self.language.key(self.spell([number])[0])


class ListedWords(WordTable):
    """A plain list, which needs no extension."""

    def __init__(
        self, language: Language, words: list[str], levels: bytes, notes: tuple[str, ...]
    ) -> None:
        self.language, self.levels, self.notes, self._words = language, levels, notes, words
        self.alphabet = "".join(sorted(set("".join(language.keys_of(words)))))

    def spell(self, numbers: Iterable[int]) -> list[str]:
        return [self._words[number] for number in numbers]


def _packed(numbers: Iterable[int]) -> array[int]:
    return numbers if isinstance(numbers, array) else array("I", numbers)


class CompiledWords(WordTable):
    """The table that the extension searches. `name` names its file in messages."""

    def __init__(self, sections: Sections, name: str) -> None:
        extension.require(f"{name}, a compiled list,")
        self.sections, self.name, self.levels = sections, name, sections.levels
        try:
            self.native = native.Lexicon(
                sections.alphabet, sections.nodes, sections.node_words, sections.lengths
            )
            self.alphabet = bytes(sections.alphabet).decode("utf-32-le")
            self.notes = compiled_file.unpack_notes(sections.notes)
            code = bytes(sections.language).decode()
        except ValueError as error:
            raise compiled_file.damaged(name, error) from None
        try:
            self.language = language_for(code or None)
        except InputError:
            cause = f"{quoted(code)}, a language that needs a newer gridwords"
            raise InputError(f"{name} is compiled for {cause}") from None

    @functools.cached_property
    def lengths(self) -> Sequence[int]:
        """The length of each word's key, by number."""
        return memoryview(self.sections.lengths).cast("I")

    def _packed_spellings(self) -> tuple[Bytes, Bytes]:
        return self.sections.bounds, self.sections.spellings

    def number_of(self, key: str) -> int | None:
        return self.native.find(key)

    def rare(self, numbers: Sequence[int]) -> list[bool]:
        return native.look_up(_packed(numbers), self.levels, 1, _is_rare)

    def by_length(self, numbers: Sequence[int], value: Callable[[int], int]) -> list[int]:
        return native.look_up(_packed(numbers), self.sections.lengths, 4, value)

    def all_by_length(self, value: Callable[[int], int]) -> array[int]:
        """`by_length` for the whole list, without making a Python object for each word."""
        return array("I", native.look_up_all(self.sections.lengths, value))

    def spell(self, numbers: Iterable[int]) -> list[str]:
        try:
            return native.spell(_packed(numbers), self.sections.bounds, self.sections.spellings)
        except (ValueError, RuntimeError):
            raise compiled_file.damaged(self.name, "its spellings are not valid") from None
