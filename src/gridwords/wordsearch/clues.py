"""The clue for each of a puzzle's words. None is ever made up."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from ..base.errors import InputError
from ..base.wording import Term, quoted
from ..model.language import Language
from ..solving.findings import Findings
from .puzzle import Puzzle


def word_lengths(phrase: str, language: Language) -> list[int]:
    """How many cells each of a phrase's words takes."""
    return [len(tiles) for tiles in map(language.spelled, phrase.split()) if tiles]


def _letter_count(word: str, language: Language) -> str:
    """As a crossword gives it: "5" for otter, and "3, 4" for sea lion."""
    return ", ".join(map(str, word_lengths(word, language)))


def clued_entries(
    words: Sequence[str], clues: Mapping[str, str], language: Language, is_key: bool
) -> list[str]:
    """The numbered lines of a list of clues. A key has each word before its clue."""
    return [
        f"{number}. {word}: {clues[word]}"
        if is_key
        else f"{number}. {clues[word]} ({_letter_count(word, language)})"
        for number, word in enumerate(words, 1)
    ]


def clues_for(boards: Sequence[Puzzle | Findings]) -> tuple[list[dict[str, str]], list[str]]:
    """Each board's clues by word, and a fault for each title under which some are lacking."""
    all_clues = []
    lacking: dict[str, dict[str, None]] = {}  # for each title, its words in their order
    for board in boards:
        if not isinstance(board, Puzzle):
            cause = " needs words to hide, from "
            raise InputError(Term("clues"), cause, Term("include"), argument="clues")
        given = board.words.clues
        all_clues.append({word: given[word] for word in board.to_find if given.get(word)})
        if words := [word for word in board.to_find if not given.get(word)]:
            lacking.setdefault(board.words.title, {}).update(dict.fromkeys(words))
    return all_clues, [_fault(title, words) for title, words in lacking.items()]


def _fault(title: str, words: Iterable[str]) -> str:
    named = ", ".join(map(quoted, words))
    cause = f'there is no clue for {named}. Write one after each, as in "otter: a river hunter"'
    return f"{quoted(title)}: {cause}" if title else cause
