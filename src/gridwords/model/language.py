"""How a spelling becomes the letters that tiles are matched against."""

from __future__ import annotations

import functools
import re
from collections.abc import Mapping, Sequence
from typing import Any
from unicodedata import bidirectional, normalize

from ..base import resources
from ..base.arguments import one_of
from .tile import JOINERS, clusters, is_spellable

LITERAL = "literal"  # the code of the rules under which no two spellings are the same
NO_LANGUAGE = "none"  # This asks that a list's letters stay as written, whatever language it is in.

# Greek and Hebrew write these letters differently at the end of a word.
FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))
_BETWEEN_LETTERS = r"(?:[^\S\n]|[-‐‑–—'’‘`.,!?&:·/()\"“”׳״־])+"


def squeezed(text: str) -> str:
    """A phrase as a word search hides it: without spaces, hyphens, apostrophes and stops."""
    return text if text.isalnum() else re.sub(_BETWEEN_LETTERS, "", text)


def plain_forms(text: str) -> str:
    """Replaces final forms and drops joiners, since both only affect how letters are drawn."""
    for character, plain in (FINAL_FORMS | dict.fromkeys(JOINERS, "")).items():
        text = text.replace(character, plain)
    return text


def without_tonos(capitals: str) -> str:
    """Greek that is all in capitals is printed without its accents."""
    return normalize("NFC", re.sub("(?<=[Α-Ω\u0308])\u0301", "", normalize("NFD", capitals)))


def is_right_to_left(text: str) -> bool:
    """Whether the text's first letter is of a script such as Hebrew or Arabic."""
    return next((bidirectional(c) in ("R", "AL") for c in text if c.isalpha()), False)


class Language:
    """The rules of one file in data/languages. With no code, only case is ignored."""

    def __init__(self, code: str | None = None) -> None:
        rules = resources.read_toml("languages", code) if code else {}
        self.code = code
        self.name: str = rules.get("name", "")
        self.own_name: str = rules.get("own_name", self.name)
        self.system_list: str | None = rules.get("system_list")
        self.package: str | None = rules.get("package")
        self.code_page: str = rules.get("code_page", "cp1252")
        self.hunspell_prefixes: bool = rules.get("hunspell_prefixes", True)
        self.capitalises_nouns: bool = rules.get("capitalises_nouns", False)
        self.has_qu_tile: bool = rules.get("has_qu_tile", not code)
        self.games: Mapping[str, Any] = rules.get("games", {})  # their rules in this language
        self._lower = str.maketrans(rules.get("lower_case", {}))
        self._upper = {ord(small): chr(capital) for capital, small in self._lower.items()}
        self._letters = _Letters(rules.get("own_letters", ""), rules.get("same", {}))

    def __reduce__(self) -> tuple[object, ...]:
        return language_for, (self.code,)

    def lower(self, text: str) -> str:
        return (text.translate(self._lower) if self._lower else text).lower()

    def upper(self, text: str) -> str:
        return "".join(map(self.capitalize, text))

    def capitalize(self, text: str) -> str:
        """Capitalises a tile, but leaves a letter such as ß, whose capital is not the same."""
        text = self.lower(text)
        capital = text[:1].translate(self._upper).upper()
        capital = without_tonos(capital) if self.code == "el" else capital
        is_same = text[:1] != "ß" and self.fold(capital) == self.fold(text[:1])
        return capital + text[1:] if is_same else text

    def fold(self, text: str) -> str:
        if text.isascii() and not self._lower:
            return text.lower()
        text = plain_forms(self.lower(normalize("NFKC", text)))
        return text.translate(self._letters) if self.code else text

    def key(self, word: str) -> str:
        return self.fold(squeezed(word))

    def spelled(self, word: str) -> list[str]:
        """The tiles of a word in a word search. They keep its accents, as a pupil should."""
        letters = squeezed(self.lower(normalize("NFKC", word)))
        return clusters("ς".join(map(plain_forms, letters.split("ς"))))

    def can_spell(self, key: str) -> bool:
        """Whether some tiles could spell this key."""
        return is_spellable(key)

    def fold_all(self, words: Sequence[str]) -> list[str]:
        """Folds all the words in one call, which is many times faster than folding each."""
        if (folded_text := self.fold(text := "\n".join(words))) == text:
            return list(words)
        folded = folded_text.split("\n")
        return folded if len(folded) == len(words) else list(map(self.fold, words))

    def keys_of(self, words: Sequence[str]) -> list[str]:
        return self.fold_all(words if "".join(words).isalnum() else list(map(squeezed, words)))


class _Literal(Language):
    """Word Search II's way: case matters, and any character that can be printed is a letter."""

    def __init__(self) -> None:
        super().__init__()
        self.code = LITERAL

    def fold(self, text: str) -> str:
        return text

    def keys_of(self, words: Sequence[str]) -> list[str]:
        return list(words)

    def spelled(self, word: str) -> list[str]:
        return list(word)

    def can_spell(self, key: str) -> bool:
        return bool(key) and key.isprintable()

    key = lower = capitalize = fold  # type: ignore[assignment]


class _Letters(dict[int, str]):
    """A table for str.translate that drops accents, filled as characters turn up."""

    def __init__(self, own_letters: str, same: dict[str, str]) -> None:
        super().__init__({ord(letter): letter for letter in own_letters})
        self.update({ord(letter): letters for letter, letters in same.items()})

    def __missing__(self, code: int) -> str:
        # Only these signs are accents. Those of other scripts are part of their letters.
        bare = normalize("NFC", re.sub("[\u0300-\u036f]", "", normalize("NFD", chr(code))))
        self[code] = bare if bare == chr(code) else bare.translate(self)
        return self[code]


@functools.cache
def _language(code: str | None) -> Language:
    return _Literal() if code == LITERAL else Language(code)


def language_for(code: str | None) -> Language:
    if code not in (None, LITERAL):
        one_of("language", code, [*resources.names("languages"), NO_LANGUAGE])
    return _language(None if code == NO_LANGUAGE else code)
