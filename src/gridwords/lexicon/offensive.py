"""The rated lists that keep words and boards clean. scripts/make_offensive.py builds them."""

from __future__ import annotations

import os

from ..base import limits, resources
from ..base.errors import InputError
from ..base.files import read_bytes
from ..base.wording import Term
from ..model.language import Language

OFFENSIVE = 2  # a word rated 1 is an ordinary one that can also be rude


def rated_words(code: str) -> dict[str, int]:
    """Each listed word with its rating. Empty for a language that has no list."""
    path = os.path.join(resources.DATA, "offensive", f"{code}.txt.gz")
    fields = read_bytes(path, limits.LIST_BYTES).decode().split() if os.path.exists(path) else []
    return dict(zip(fields[::2], map(int, fields[1::2]), strict=True))


def offensive_words(language: Language) -> list[str]:
    if not (rated := rated_words(language.code if language.name and language.code else "en")):
        advice = f" has no {language.name} list. Give your own with "
        raise InputError(Term("clean", True), advice, Term("exclude", "FILE"), argument="clean")
    return [word for word, rating in rated.items() if rating == OFFENSIVE]
