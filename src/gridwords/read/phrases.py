"""The words and phrases that an argument gives, checked against a language."""

from __future__ import annotations

from collections.abc import Iterable

from ..base import limits
from ..base.errors import InputError
from ..base.wording import quoted
from ..model.language import LITERAL, Language

LONGEST = 200


def tidy_entries(name: str, entries: Iterable[str], language: Language) -> list[str]:
    """The entries with single spaces, and without those that differ from another only in case."""
    is_literal = language.code == LITERAL
    longest, tidy = limits.WORD_LENGTH if is_literal else LONGEST, dict[str, str]()
    for entry in filter(None, entries if is_literal else (" ".join(e.split()) for e in entries)):
        key = language.key(entry)
        if not language.can_spell(key) or len(key) > longest:
            cause = f"{quoted(entry)} is not a word or phrase of up to {longest:,} letters"
            raise InputError(cause, argument=name)
        tidy.setdefault(language.lower(entry), entry)
    return list(tidy.values())
