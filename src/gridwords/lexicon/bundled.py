"""The word lists that ship with the package. scripts/make_languages.py builds all but English."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable, Sequence

from ..base import limits, resources
from ..base.files import read_bytes

ENGLISH = "english"
# The language of each list, by the list's name. The English one needs no rules for its spelling.
LANGUAGES = {
    ENGLISH: None,
    "french": "fr",
    "spanish": "es",
    "german": "de",
    "italian": "it",
    "dutch": "nl",
    "portuguese": "pt",
}
_LEAST_DICTIONARY = 5_000  # words
_LEVEL_OFFSET = 30  # It makes a level's character printable.


def name_for(code: str | None) -> str | None:
    return next((name for name, its in LANGUAGES.items() if its == code), None)


def is_bundled_name(source: str) -> bool:
    """A file that is called "french" is still that file."""
    return source == ENGLISH or (source in LANGUAGES and not os.path.isfile(source))


def file_of(name: str) -> str:
    file = "english.txt.gz" if name == ENGLISH else f"lists/{LANGUAGES[name]}.txt.gz"
    return os.path.join(resources.DATA, file)


def packed(entries: Iterable[tuple[str, int]]) -> bytes:
    """Words in order with their levels, in a third of the room.

    Each line has a character for the level, another for how many letters the word shares with the
    one above, and then the rest of the word.
    """
    lines, above = [], ""
    for word, level in entries:
        shared = next((at for at, c in enumerate(word) if above[at : at + 1] != c), len(word))
        lines.append(f"{chr(level + _LEVEL_OFFSET)}{chr(ord('0') + shared)}{word[shared:]}")
        above = word
    return "\n".join(lines).encode()


def read(name: str) -> tuple[list[str], bytes]:
    """A list's words, and their levels."""
    fields = read_bytes(file_of(name), limits.LIST_BYTES).decode().split()
    if name == ENGLISH:
        return fields[::2], bytes(map(int, fields[1::2]))
    word = ""
    words = [word := word[: ord(line[1]) - ord("0")] + line[2:] for line in fields]
    return words, bytes([ord(line[0]) - _LEVEL_OFFSET for line in fields])


def language_of(words: Sequence[str]) -> str | None:
    """The language that a dictionary plainly is: the only one whose commonest words it has."""
    if len(words) < _LEAST_DICTIONARY:
        return None
    wanted = set().union(*_telltales().values())
    has = wanted.intersection(map(str.lower, words))
    codes = [code for code, some in _telltales().items() if 2 * len(has & some) >= len(some)]
    return codes[0] if len(codes) == 1 else None


@functools.cache
def _telltales() -> dict[str, set[str]]:
    """For each language, common words that the others lack."""
    text = read_bytes(os.path.join(resources.DATA, "telltales.txt"), limits.LIST_BYTES).decode()
    return {code: set(words) for code, *words in map(str.split, text.splitlines())}
