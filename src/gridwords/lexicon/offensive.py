"""The rated lists that keep words and boards clean. scripts/make_offensive.py builds them."""

from __future__ import annotations

import functools
import os
from collections.abc import Mapping

from ..base import limits, resources
from ..base.files import read_bytes
from ..model.language import Language, language_for

OFFENSIVE, DOUBTFUL = 2, 1  # A doubtful word is an ordinary one that can also be rude.
_OTHER_SCRIPTS = "ru", "el", "he"


def rated_words(code: str) -> dict[str, int]:
    """Each listed word, and each of its forms, with its rating."""
    path = os.path.join(resources.DATA, "offensive", f"{code}.txt.gz")
    fields = read_bytes(path, limits.LIST_BYTES).decode().split()
    return dict(zip(fields[::2], map(int, fields[1::2]), strict=True))


def offensive_words(language: Language) -> list[str]:
    rated = rated_words(language.code if language.name and language.code else "en")
    return [word for word, rating in rated.items() if rating == OFFENSIVE]


def by_key(rated: Mapping[str, int], language: Language) -> dict[str, int]:
    """The ratings by key. Where two words have the same letters, the worse rating holds."""
    pairs = zip(language.keys_of(list(rated)), rated.values(), strict=True)
    return dict(sorted(pairs, key=lambda pair: pair[1]))


@functools.cache
def ratings_in(language: Language) -> dict[str, int]:
    """By key. With no language, they are those of English and of the other alphabets."""
    codes = [language.code] if language.name and language.code else ["en", *_OTHER_SCRIPTS]
    rated = {word: rating for code in codes for word, rating in rated_words(code).items()}
    if not language.name:  # Accents then matter, but a rude word is rude without them too.
        rated |= by_key(rated, language_for("en"))
    return by_key(rated, language)
