"""The clue for each of a puzzle's words: the one that was given, or else its definition."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence

from ..base.errors import InputError
from ..base.wording import TakesNotes, Term, counted, quoted
from ..lexicon.glossary import Glossary
from ..model.language import Language
from ..model.tile import clusters
from ..solving.findings import Findings
from .puzzle import Puzzle

# Two words are taken for forms of one word if they start with the same stem. A stem is all of the
# shorter word but an ending.
_SHORTEST_STEM, _LONGEST_ENDING = 4, 3


def word_lengths(phrase: str, language: Language) -> list[int]:
    """How many cells each of a phrase's words takes."""
    return [len(clusters(key)) for key in map(language.key, phrase.split()) if key]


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


def gives_away(text: str, word: str, language: Language) -> bool:
    """Whether the text has the word, a form of it, or a part: "teaching" gives away teacher."""
    parts = {language.key(word), *map(language.key, re.split(r"[\s-]", word))}
    parts = {part for part in parts if len(part) > 3 or part == language.key(word)}
    for other in map(language.key, re.findall(r"\w+", text)):
        for part in parts:
            shorter, longer = sorted((other, part), key=len)
            stem = shorter[: max(_SHORTEST_STEM, len(shorter) - _LONGEST_ENDING)]
            is_form = len(stem) >= _SHORTEST_STEM and longer.startswith(stem)
            is_inside = shorter in longer and (len(shorter) >= _SHORTEST_STEM or shorter == part)
            if is_form or is_inside:
                return True
    return False


def _from_definition(word: str, glossary: Glossary, language: Language) -> str | None:
    """The first part of the word's definition, if that does not give it away."""
    # The definition of a form such as "otters" starts with its plain word and a colon.
    definition = re.sub(r"^\w+: ", "", glossary.define(word) or "")
    clue = definition.split("; ")[0]
    return clue[:1].upper() + clue[1:] if clue and not gives_away(clue, word, language) else None


def clues_for(
    boards: Sequence[Puzzle | Findings], note: TakesNotes
) -> tuple[list[dict[str, str]], list[str]]:
    """Each board's clues by word, and a fault for each title under which some are lacking."""
    all_clues, defined = [], set()
    lacking: dict[str, dict[str, None]] = {}  # for each title, its words in their order
    for board in boards:
        if not isinstance(board, Puzzle):
            cause = " needs words to hide, from "
            raise InputError(Term("clues"), cause, Term("include"), argument="clues")
        all_clues.append(clues := dict[str, str]())
        language, glossary = board.findings.rules.language, board.glossary
        for word in board.to_find:
            if clue := board.words.clues.get(word):
                clues[word] = clue
            elif clue := _from_definition(word, glossary, language):
                clues[word] = clue
                defined.add(word)
            else:
                lacking.setdefault(board.words.title, {})[word] = None
    if defined and not lacking:
        count = counted(len(defined), "word")
        note([f"the dictionary gave the clue for {count}. It may have another sense in mind"])
    return all_clues, [_fault(title, words) for title, words in lacking.items()]


def _fault(title: str, words: Iterable[str]) -> str:
    cause = (
        f"there is no clue for {', '.join(map(quoted, words))}. The dictionary has no definition, "
        'or one that gives it away. Write a clue, as in "otter: a river hunter"'
    )
    return f"{quoted(title)}: {cause}" if title else cause
