"""Reading a word list in any form that people save. docs/input.md lists the forms."""

from __future__ import annotations

import itertools
import os
import re
from typing import Any, NamedTuple

from ..base import delimited, limits, spreadsheet
from ..base.errors import InputError, blaming
from ..base.files import name_of, read_bytes
from ..base.text import decode
from ..base.wording import quoted
from .hunspell import Affixes, affix_file
from .literals import parse_json, parse_list, straightened
from .phrase_lines import has_clue, phrases_in
from .word_columns import (
    PADDING,
    Meanings,
    find_header,
    is_figures,
    markdown_words,
    meaning_column,
    sample,
    word_column,
    words_in,
)

_SHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_HEADER = r'(?i)"?(?:words?"?(?:[,;\t]\S+)?|clues?"?[,;\t]\S+)'
# The start of a list of strings in source code, such as: WORDS = ["
_LIST_OPENING = r"""\s*+(?:[\w :\[\]]{1,80}= *|export default )?([\[({])\s*["'“‘]"""


def read_words(
    data: bytes,
    name: str,
    encoding: str | None = None,
    phrases: bool = False,
    meanings: dict[str, str] | None = None,
) -> tuple[list[str], list[str]]:
    """The file's entries, and notes on what was left out. Adds any definitions to `meanings`."""
    affixes = Affixes(affix_file(name))
    encoding = encoding or affixes.encoding
    text, _, notes = decode(data, name, encoding, obeyed=True)
    is_workbook = data.startswith(spreadsheet.MAGIC)
    reader = _Reader(name, notes, affixes, encoding or "latin-1", phrases, meanings, is_workbook)
    with blaming("words", name):
        return reader.text(text), notes


def read_typed(text: str, meanings: dict[str, str] | None = None) -> tuple[list[str], list[str]]:
    """The words and phrases in a list that was typed or pasted, and notes on what was left out."""
    reader = _Reader("", [], Affixes(None), "utf-8", phrases=True, meanings=meanings)
    return reader.text(delimited.unfenced(text.replace("\ufeff", ""))), reader.notes


def names_a_file(given: str) -> bool:
    """Whether an option's value is the name of a file, and not itself a list."""
    is_named = re.fullmatch(r"[^,\n]*\.[a-zA-Z]{2,4}|[^,\n]*[/\\][^,\n]*", given)
    return given == "-" or is_named is not None or os.path.isfile(given)


def is_sheet(name: str) -> bool:
    return _extension(name) in _SHEETS


def _extension(name: str) -> str:
    return os.path.splitext(name.lower().removesuffix(".gz"))[1]


def read_entries(
    given: str, encoding: str | None, meanings: Meanings = None
) -> tuple[list[str], list[str]]:
    """The words and phrases in a named file, or in `given` itself, and any notes on them."""
    if not names_a_file(given):
        return _with_letters(*read_typed(given, meanings))
    return entries_in_file(read_bytes(given, limits.LIST_BYTES), name_of(given), encoding, meanings)


def entries_in_file(
    data: bytes, name: str, encoding: str | None, meanings: Meanings = None
) -> tuple[list[str], list[str]]:
    entries, notes = _with_letters(*read_words(data, name, encoding, True, meanings))
    if not entries:
        raise InputError(f"{name} has no usable word. Put one word on each line")
    return entries, notes


def _with_letters(entries: list[str], notes: list[str]) -> tuple[list[str], list[str]]:
    if signs := [entry for entry in entries if entry and not _has_letters(entry)]:
        notes.append(f"left out {quoted(' '.join(signs))}, which has no letters")
    return list(filter(_has_letters, entries)), notes


def _has_letters(entry: str) -> bool:
    return any(map(str.isalnum, entry))


def _is_set_apart(lines: list[str]) -> bool:
    """Whether a wider gap follows the first line than the next ones, as it does a title."""
    places = itertools.islice((at for at, line in enumerate(lines) if _is_filled(line)), 6)
    gaps = [below - above for above, below in itertools.pairwise(places)]
    return bool(gaps) and gaps[0] > min(gaps[1:], default=1)


def _is_filled(line: str) -> bool:
    return bool(line.strip().strip(PADDING).strip()) and not line.startswith("+--")


def _are_cells(lines: list[str]) -> bool:
    """Whether a CSV file is one, and not plain text with rows of words or with definitions."""
    is_delimited = all(re.search("[,;\t]", line) for line in lines)
    spaces = sum(line.count(" ") for line in lines)
    return len(lines) > 1 and (is_delimited or spaces < 2 * len(lines))


class _Reader(NamedTuple):
    name: str  # empty for text that came in no file
    notes: list[str]
    affixes: Affixes
    flag_encoding: str  # turns Hunspell's flags back into bytes
    phrases: bool
    meanings: dict[str, str] | None = None
    is_workbook: bool = False

    def note(self, what: str) -> None:
        self.notes.append(f"{self.name}: {what}" if self.name else what)

    def text(self, text: str) -> list[str]:
        if comments := re.match(r"(?:\s*+(?:#(?![,;\t]\S)|//)[^\r\n]*+)++", text):
            text = text[comments.end() :].lstrip()
        if re.match(r'\s*\{\s*["}]|\s*\[\s*(?:[\[{]|\]\s*$)', text):
            return self.json(parse_json(text))
        if opening := re.match(_LIST_OPENING, text):
            items, end = parse_list(text := straightened(text), opening.start(1))
            if rest := text[end:].strip(" \t\r\n;"):
                raise InputError(f"there is more after the list: {quoted(rest)}")
            return self.json(items)
        if max(text.count("\n"), text.count("\r")) > 2 * limits.WORDS:
            raise InputError(f"it has more lines than the limit of {limits.WORDS:,} words")

        lines = delimited.records(text)
        if "#" in text:
            lines = self.without_comments(lines)
        filled = [line for line in lines if _is_filled(line)]
        extension, has_cells = _extension(self.name), self.is_workbook or is_sheet(self.name)
        if not filled or (has_cells and len(filled) == 1 and re.fullmatch(_HEADER, filled[0])):
            return []
        is_counted = re.match(r"\s*[0-9]+(?:\s|$)", filled[0]) is not None
        has_flags = filled[0].strip().isdecimal() and any("/" in line for line in sample(filled))
        if self.affixes.exists or has_flags or (is_counted and extension == ".dic"):
            return self.hunspell(filled[1:] if is_counted else filled)
        set_apart = _is_set_apart(lines)
        if len(filled) > 1 and is_figures(filled[0]) and not is_figures(filled[1]):
            self.note(f"left out the count, {quoted(filled.pop(0).strip(PADDING))}")
            set_apart = False
        if "|" in text and (words := markdown_words(filled, self.note, self.meanings)) is not None:
            return words
        are_cells = self.is_workbook or (has_cells and _are_cells(sample(filled)))
        how = filled, set_apart, are_cells, self.note, self.meanings
        entries = phrases_in(*how) if self.phrases else None
        return words_in(*how) if entries is None else entries

    def without_comments(self, lines: list[str]) -> list[str]:
        """A comment starts a line, or follows a space outside quotes. A clue may have a "#"."""
        whole_line = r'^()"?#(?![,;\t]\S).*'
        any_comment = r'^(?:"?#(?![,;\t]\S)|((?:"[^"]*+"|[^"])*?)\s#).*'
        header = find_header(lines)
        if header and meaning_column(delimited.fields(lines[header[0]], header[1])) == 0:
            return lines

        def cut(line: str) -> str:
            # In a table, a later comment is cut from the word's field: "item #1" may precede it.
            is_kept = header or (self.phrases and has_clue(line))
            return re.sub(whole_line if is_kept else any_comment, r"\1", line)

        return [cut(line) if "#" in line else line for line in lines]

    def json(self, value: Any) -> list[str]:
        if isinstance(value, dict):
            lists = {key: items for key, items in value.items() if isinstance(items, list)}
            # In a small object, a key such as "words" names the list. In a large one it is a word.
            at = word_column(lists) if len(value) < 9 else None
            named = [] if at is None else [list(lists)[at]]
            # {"data": [...]}, or lists by first letter or by length
            grouped = len(value) == 1 or all(len(key) == 1 or key.isdecimal() for key in value)
            if not named and not (grouped and lists):
                if lists:
                    self.note("read the object's keys, and left out the lists under them")
                for key, meaning in value.items():
                    self.define(key, meaning)
                return list(value)
            value = [item for key in named or lists for item in lists[key]]
        words: list[str] = []
        for item in value:
            word, meaning = item, None
            if isinstance(item, dict):
                at = word_column(item)
                word = None if at is None else list(item.values())[at]
                meaning = item
            elif isinstance(item, list) and item:
                word, meaning = item[0], item[1:]
            if not isinstance(word, str):
                raise InputError(f"item {len(words) + 1:,} is {quoted(item)}, which is not a word")
            words.append(word.strip())
            self.define(words[-1], meaning)
        if any(not isinstance(item, str) for item in value):
            self.note("read the word of each item, and left out the rest")
        return words

    def define(self, word: str, meaning: object) -> None:
        """Keeps a definition from JSON: a string, a list's first item, or an object's field."""
        if self.meanings is None:
            return
        if isinstance(meaning, dict) and (at := meaning_column(meaning)) is not None:
            meaning = list(meaning.values())[at]
        if isinstance(meaning, list) and meaning:
            meaning = meaning[0]
        if isinstance(meaning, str) and any(map(str.isalpha, meaning)):
            self.meanings.setdefault(word, meaning)

    def hunspell(self, lines: list[str]) -> list[str]:
        self.note(
            "read the stems of a Hunspell dictionary, without their inflections. For those, use "
            "a plain list that spells out every form"
        )
        return self.affixes.words(lines, self.flag_encoding)
