"""The words and phrases that an argument gives, as a list or as the text of one."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ..base import limits
from ..base.arguments import all_strings, as_words
from ..base.errors import InputError, blaming
from ..base.wording import Term, quoted
from ..model.language import LITERAL, Language

LONGEST = 200


def as_entries(
    name: str, entries: str | Iterable[str], clues: dict[str, str] | None = None
) -> list[str]:
    """The entries of the argument `name`. Text is read as a file with that text would be.

    Any clues in it are added to `clues`.
    """
    if not isinstance(entries, str):
        return as_words(name, entries)
    from .word_list import read_typed

    meanings = {} if clues is None else clues
    with blaming(name):
        words = read_typed(entries, meanings)[0]
    # No note can be given here, so words may be left out only where a sign sets them apart.
    if meanings and not re.search(r"[\t,;|:]| [-–—= ] ", entries):
        word, meaning = next(reversed(meanings.items()))
        raise InputError(
            f"{quoted(meaning)} may be more words, or the meaning of {quoted(word)}. "
            "Put commas between words, or a colon before a meaning",
            argument=name,
        )
    return words


def tidy_entries(name: str, entries: str | Iterable[str], language: Language) -> list[str]:
    """An argument's words and phrases as they were typed, without those that repeat a key."""
    given = as_entries(name, entries)
    all_strings(name, given)
    tidy: dict[str, str] = {}
    is_literal = language.code == LITERAL
    longest = limits.WORD_LENGTH if is_literal else LONGEST
    for entry in filter(None, given if is_literal else (" ".join(e.split()) for e in given)):
        key = language.key(entry)
        if not language.can_spell(key) or len(key) > longest:
            cause = f"{quoted(entry)} is not a word or phrase of up to {longest:,} letters"
            raise InputError(cause, argument=name)
        tidy.setdefault(key, entry)
    return list(tidy.values())


def words_to_find(given: str | Iterable[str], language: Language) -> list[str]:
    """The words and phrases of the argument `find`, which must have at least one."""
    if not (entries := tidy_entries("find", given, language)):
        raise InputError(Term("find"), " has no word in it", argument="find")
    return entries
