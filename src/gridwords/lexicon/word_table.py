"""A lexicon's words, numbered in the order of their letters: as lists, or as a compiled image."""

from __future__ import annotations

import functools
import itertools
from array import array
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ..base import kernel, limits
from ..base.errors import InputError, quoted
from ..base.kernel import native
from ..model.language import Language, language_for
from ..model.tile import is_spellable
from . import compiled_file as compiled

Progress = Callable[[int, int], object]  # steps done, and steps in all
_STEP = 100_000


class Entries:
    """Words being gathered. A word's key is its letters, after the language has folded them."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.spellings: dict[str, str] = {}  # by key
        self.levels: dict[str, int] = {}  # by key; a word that has none is always in

    def add(
        self, words: Sequence[str], levels: bytes = b"", progress: Progress | None = None
    ) -> int:
        """Returns how many of the words tiles can spell."""
        if len(words) > limits.WORDS:
            raise InputError(
                f"the list has {len(words):,} words, and the limit is {limits.WORDS:,}"
            )
        usable = 0
        for start in range(0, len(words), _STEP):
            if progress:
                progress(start, len(words))
            some = words[start : start + _STEP]
            for word, key, level in zip(
                some,
                self.language.fold_all(some),
                levels[start : start + _STEP] or itertools.repeat(0),
                strict=False,
            ):
                if key.isalnum() or is_spellable(key):
                    usable += 1
                    self._add(word, word if key == word else key, level)
        if len(self.spellings) > limits.WORDS:
            raise InputError(f"the lists have more than the limit of {limits.WORDS:,} words")
        return usable

    def _add(self, word: str, key: str, level: int) -> None:
        shown = self.spellings.get(key)
        if shown is None:
            if len(key) > limits.WORD_LENGTH:
                raise InputError(
                    f"{quoted(word)} is longer than the limit of {limits.WORD_LENGTH:,} letters"
                )
            self.spellings[key] = word
            if level:
                self.levels[key] = level
            return
        if key in self.levels:
            self.levels[key] = min(self.levels[key], level)
        if self._change(word, key) < self._change(shown, key):
            self.spellings[key] = word

    def _change(self, word: str, key: str) -> int:
        """How far a spelling is from its letters: not at all, in case alone, or further."""
        return (word != key) + (self.language.lower(word).replace("ς", "σ") != key)

    def remove(self, words: Sequence[str]) -> None:
        for key in self.language.fold_all(words):
            self.spellings.pop(key, None)

    def table(self, notes: Iterable[str] = ()) -> Table:
        keys = sorted(self.spellings)
        spellings = [self.spellings[key] for key in keys]
        levels = bytes(map(self.levels.get, keys, itertools.repeat(0)))
        if not kernel.AVAILABLE:
            return Lists(self.language, spellings, levels, tuple(notes))
        sizes = (len(word) if word.isascii() else len(word.encode()) for word in spellings)
        image = compiled.Image(
            (self.language.code or "").encode(),
            *native.build(tuple(keys)),
            levels,
            array("I", itertools.accumulate(sizes, initial=0)).tobytes(),
            "".join(spellings).encode(),
            "\n".join(notes).encode(errors="replace"),
        )
        return Compiled(image, "the list")


class Lists:
    """The table where there is no kernel."""

    def __init__(
        self, language: Language, words: list[str], levels: bytes, notes: tuple[str, ...]
    ) -> None:
        self.language, self.levels, self.notes = language, levels, notes
        self._words = words

    def spell(self, numbers: Iterable[int]) -> list[str]:
        return [self._words[number] for number in numbers]

    @functools.cached_property
    def alphabet(self) -> str:
        return "".join(sorted(set(self.language.fold("\n".join(self._words))) - {"\n"}))


class Compiled:
    """The table that the kernel searches. Its image may lie in a mapped file."""

    def __init__(self, image: compiled.Image, name: str) -> None:
        self.image, self.name, self.levels = image, name, image.levels
        try:
            self.native = native.Lexicon(
                image.alphabet, image.nodes, image.node_words, image.lengths
            )
            self.alphabet = bytes(image.alphabet).decode("utf-32-le")
            self.notes = tuple(bytes(image.notes).decode().splitlines())
            code = bytes(image.language).decode()
        except ValueError as error:
            raise compiled.damaged(name, error) from None
        try:
            self.language = language_for(code or None)
        except InputError:
            raise InputError(
                f"{name} is compiled for {quoted(code)}, a language that needs a newer gridwords"
            ) from None

    def spell(self, numbers: Iterable[int]) -> list[str]:
        packed = numbers if isinstance(numbers, array) else array("I", numbers)
        try:
            return native.spell(packed, self.image.bounds, self.image.spellings)
        except (ValueError, RuntimeError):
            raise compiled.damaged(self.name, "its spellings are not valid") from None

    def __reduce__(self) -> tuple[Any, ...]:
        return Compiled, (compiled.Image(*map(bytes, self.image)), self.name)


Table = Lists | Compiled
