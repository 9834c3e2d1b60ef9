"""The one way in for a list of words: from a file, from typed text, or as a list already."""

from __future__ import annotations

import itertools
import os
import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ..base import limits
from ..base.arguments import all_strings, as_words
from ..base.errors import InputError, blaming
from ..base.files import as_path, name_of, read_bytes
from ..base.text import ALL_CODE_PAGES, Encodings, Text, decode, unwrapped
from ..base.wording import Message, quoted
from ..model.language import Language
from .entries import is_figures
from .hunspell import Hunspell, affix_file
from .lists import Block, Use, blocks_in, lines_in
from .rows import SAMPLE, Table, table_in
from .tables import header_of, one_block_under

# Lines that have a word and a delimiter, a word and a count, or a word in capitals and then more.
_PLAIN_LINES = (
    r"(?m)^([^\W\d_]++)(?:[\t,;|]|: ).*\n?",
    r"(?m)^([^\W\d_]++) [0-9].*\n?",
    r"(?m)^([A-Z]++) [^A-Z\n].*\n?",
)
_OPEN_QUOTE = r'(?m)^[^"\n]*+(?:"[^"\n]*+"[^"\n]*+)*+"'  # Such a cell goes on in the next line.


class WordList(NamedTuple):
    words: list[str]
    clues: Mapping[str, str] = {}
    notes: tuple[str, ...] = ()


class Source(NamedTuple):
    """A list's text. `name` is its file's, for messages, and is empty for typed text."""

    text: Text
    name: str = ""

    def noting(self, notes: Iterable[str]) -> tuple[str, ...]:
        named = (Message(f"{self.name}: ", note) if self.name else note for note in notes)
        return *self.text.notes, *dict.fromkeys(named)


def in_file(path: str, how: Encodings, data: bytes | None = None) -> Source:
    data = read_bytes(path, limits.LIST_BYTES) if data is None else data
    return Source(decode(data, name_of(path), how), name_of(path))


def encodings_for(named: str | None, language: Language) -> Encodings:
    """Words tell one code page from another. A language that was given has only its own."""
    return Encodings(named, (language.code_page,) if language.name else ALL_CODE_PAGES)


def read_dictionary(
    data: bytes, path: str, how: Encodings, language: Language, use: Use
) -> WordList:
    """A file of words to search for or to leave out. With an .aff beside it, it is Hunspell's."""
    if affixes := affix_file(path):
        with blaming("words", path):
            return WordList(Hunspell(affixes, language.hunspell_prefixes).words(data))
    source = in_file(path, how, data)
    if re.match(r"\s*\d+\s*\n(?:.*\n){0,99}.*\w/\w", source.text.text[:9_999]):
        change = "Put its .aff file beside it, under the same name"
        raise InputError(f"{source.name} is a Hunspell dictionary. {change}")
    return read_list(source, use._replace(is_dictionary=True))


def source_of(name: str, given: Any) -> Source | None:
    """The text of the argument `name`, which may be typed or a Path. None if it is neither."""
    if isinstance(given, os.PathLike):
        with blaming(name):
            return in_file(os.path.abspath(as_path(name, given)), Encodings(None, ALL_CODE_PAGES))
    if isinstance(given, str) and re.fullmatch(r"(?i)[^,\n]*\.(csv|tsv|txt|xlsx?|ods)", given):
        cause = f"{quoted(given)} looks like a file's name. Give its text, or in Python its Path"
        raise InputError(cause, argument=name)
    return Source(Text({"": unwrapped(given)})) if isinstance(given, str) else None


def as_word_list(name: str, given: Any, use: Use) -> WordList:
    """The argument `name`: text, a Path, a list of entries, or a dict of them and their clues."""
    if isinstance(given, WordList):
        return given
    if source := source_of(name, given):
        with blaming(name):
            return read_list(source, use)
    all_strings(name, words := as_words(name, given))
    clues = given.items() if isinstance(given, Mapping) else ()
    return WordList(words, {word: clue for word, clue in clues if isinstance(clue, str) and clue})


def read_list(source: Source, use: Use) -> WordList:
    """Every entry on every sheet."""
    blocks, notes = list[Block](), list[str]()
    with blaming(None, source.name):
        for text in source.text.sheets.values():
            if max(text.count("\n"), text.count("\r")) > 2 * limits.WORDS:
                raise InputError(f"it has more lines than the limit of {limits.WORDS:,} words")
            text, plain = _apart_from_plain_lines(text, use)
            blocks += [*_blocks(text, use, notes), Block("", plain, {})]
    words = list(itertools.chain.from_iterable(block.words for block in blocks))
    clues = {word: clue for block in reversed(blocks) for word, clue in block.clues.items()}
    return WordList(words, clues, source.noting(notes))


def _blocks(text: str, use: Use, notes: list[str]) -> list[Block]:
    if header := header_of(table := table_in(text), use.has_clues):
        return [one_block_under(header, table, use, notes)]
    if use.is_dictionary and table.delimiter and (block := _first_fields(table, use)):
        notes.append("read the first word of each line, and not its count or definition")
        return [block]
    return blocks_in(lines_in(table, use, notes), table, use, notes)


def _apart_from_plain_lines(text: str, use: Use) -> tuple[str, list[str]]:
    """Sets aside the plain lines of a long dictionary, and returns the others and their words.

    This is only for speed. If the rules take just the first word from each line at the top, then
    that word is taken from all the like lines below, without the rules.
    """
    head = text[: 200 * SAMPLE].splitlines()[:SAMPLE]
    if not use.is_dictionary or len(head) < SAMPLE:
        return text, []
    if 2 * sum(map(str.isalpha, head)) > SAMPLE:
        lines = text.splitlines()[SAMPLE:]
        others = itertools.filterfalse(str.isalpha, lines)
        return "\n".join([*head, *others]), list(filter(str.isalpha, lines))
    if use.wants_definitions or ('"' in text and re.search(_OPEN_QUOTE, text)):
        return text, []
    top, rest = "\n".join(head), "\n".join(text.splitlines()[SAMPLE:])
    taken = [word for block in _blocks(top, use, []) for word in block.words]
    for line in _PLAIN_LINES:
        if len(taken) <= SAMPLE < 2 * len(set(taken).intersection(re.findall(line, top))):
            parts = re.split(
                line, rest
            )  # The words alternate with what stands between their lines.
            return f"{top}\n{''.join(parts[::2])}", parts[1::2]
    return text, []


def _first_fields(table: Table, use: Use) -> Block | None:
    """A dictionary's own rule: most lines have a count, or a word in capitals and a definition."""
    head = [line for row in table.rows[:SAMPLE] if (line := table.delimiter.join(row).strip())]
    pairs = [line.partition(" ")[::2] for line in head]
    defined = sum(word.isalpha() and word.isupper() and to != to.upper() for word, to in pairs)
    if 2 * defined > len(head):
        block = Block("", [], {})
        for row in table.rows:
            word, _, rest = (line := table.delimiter.join(row).strip()).partition(" ")
            block.add([word if word.isupper() else line], rest, use)
        return block
    fields = [re.split(r"[\s,;|:]+", line.replace('"', "")) for line in head]
    counted = sum(len(some) > 1 and any(map(is_figures, (some[:2] + some[-1:]))) for some in fields)
    has_prose = any(" " in row[-1].strip() for row in table.rows[:SAMPLE] if row[1:])
    if use.has_phrases or has_prose or 2 * counted <= len(head):
        return None
    words = [row[0] if row[0].isalpha() else _without_count(row) for row in table.rows if row]
    return Block("", list(filter(None, words)), {})


def _without_count(row: list[str]) -> str:
    cells = (
        " ".join(p for p in cell.strip('" ').split() if p.isalpha() or not is_figures(p))
        for cell in row
    )
    return next(filter(None, cells), "").rstrip(":")
