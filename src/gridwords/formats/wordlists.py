"""Reading a word list in any form that people save. docs/input.md lists the forms.

A file has one form, chosen by what most of its lines look like.
"""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from .. import limits
from ..errors import InputError, quoted
from ..tile import is_spellable
from .files import decode
from .lists import parse_json, parse_list

_SAMPLE = 2_000
_WORD_COLUMNS = {"word", "words", "term", "entry", "headword", "lemma", "spelling", "token"}
_PADDING = ' \t\xa0\u200b,;"“”'
_NUMBER = r"[-+]?[0-9][0-9.,]*(?:[eE][-+]?[0-9]+)?[%)]?"


def read_words(data: bytes, name: str, encoding: str | None = None) -> tuple[list[str], list[str]]:
    """The file's entries, and notes on what was left out."""
    text, _, notes = decode(data, name, encoding or _hunspell_encoding(name))
    reader = _Reader(name, notes)
    try:
        return reader.text(text), notes
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def affix_file(name: str) -> str | None:
    """The .aff beside a Hunspell .dic."""
    stem, extension = os.path.splitext(name.removesuffix(".gz"))
    return f"{stem}.aff" if extension == ".dic" and os.path.isfile(f"{stem}.aff") else None


def _hunspell_encoding(name: str) -> str | None:
    if not (path := affix_file(name)):
        return None
    try:
        with open(path, "rb") as file:
            match = re.search(
                rb"^(?:\xef\xbb\xbf)?SET\s+(?:microsoft-)?([!-~]+)",
                file.read(1 << 16),
                re.MULTILINE,
            )
    except OSError:
        return None
    return match[1].decode() if match else None


def _sample(lines: list[str]) -> list[str]:
    return lines[:: len(lines) // _SAMPLE + 1]


def _most(lines: list[Any], test: Callable[[Any], object]) -> bool:
    return 2 * sum(bool(test(line)) for line in lines) > len(lines)


def _is_number(field: str) -> bool:
    return re.fullmatch(_NUMBER, field) is not None


def _is_word(field: str) -> bool:
    return is_spellable(re.sub("['’-]", "", field)) and not _is_number(field)


def _delimiter(line: str) -> str:
    """What ends the line's first field: "" when it has only one."""
    line = re.sub(r'^"[^"]*"', "x", line.strip(" \t,;"))
    if "\t" in line:
        return "\t"
    match = re.match(r"[^\s,;|:]+\s*?([,;|:]|\s(?![\s,;|:]))", line)
    return "" if not match else " " if match[1].isspace() else match[1]


def _fields(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        fields = line.split()
    elif '"' in line:
        fields = re.findall(
            rf'\s*("[^"]*"|[^{delimiter}]*)[^{delimiter}]*{re.escape(delimiter)}?', line
        )
    else:
        fields = line.split(delimiter)
    fields = [field.strip(_PADDING) for field in fields]
    while fields and not fields[-1]:
        fields.pop()
    return fields


class _Reader:
    def __init__(self, name: str, notes: list[str]) -> None:
        self.name, self.notes = name, notes
        self.extension = os.path.splitext(name.lower().removesuffix(".gz"))[1]

    def note(self, what: str) -> None:
        self.notes.append(f"{self.name}: {what}")

    def text(self, text: str) -> list[str]:
        if re.match(r'\s*\{\s*["}]|\s*\[\s*[\[{\]]', text):
            return self.json(parse_json(text))
        if opening := re.match(r"""\s*(?:\w+\s*=\s*)?([\[({])\s*["'“‘]""", text):
            items, rest = parse_list(
                text.translate(str.maketrans("“”‘’", "\"\"''")), opening.start(1)
            )
            if rest.strip(" \t\r\n;"):
                raise InputError(f"there is more after the list: {quoted(rest.strip())}")
            return self.json(items)
        if max(text.count("\n"), text.count("\r")) > 2 * limits.WORDS:
            raise InputError(f"it has more lines than the limit of {limits.WORDS:,} words")

        lines = text.splitlines()
        if "#" in text:
            lines = [
                re.split(r"(?:^\"?|\s)#", line, maxsplit=1)[0] if "#" in line else line
                for line in lines
            ]
        filled = [line for line in lines if line.strip(_PADDING)]
        if filled and re.fullmatch('"?sep=.?"?', filled[0]):
            del filled[0]
        if not filled:
            return []
        if filled[0].strip().isdecimal() and len(filled) > 1 and not filled[1].strip().isdecimal():
            if self.extension == ".dic" or any("/" in line for line in _sample(filled)):
                return self.hunspell(filled[1:])
            self.note(f"left out the count, {quoted(filled.pop(0))}")
        set_apart = len(lines) > 2 and lines[0] == filled[0] and not lines[1].strip(_PADDING)
        return self.lines(filled, set_apart and bool(lines[2:4][-1].strip(_PADDING)))

    def json(self, value: Any) -> list[str]:
        if isinstance(value, dict):
            lists = [
                key
                for key in value
                if key.lower() in _WORD_COLUMNS and isinstance(value[key], list)
            ]
            if not lists or len(value) > 8:
                return list(value)
            value = value[lists[0]]
        words = []
        for item in value:
            word = item
            if isinstance(item, dict):
                word = next((item[key] for key in item if key.lower() in _WORD_COLUMNS), None)
            elif isinstance(item, list) and item:
                word = item[0]
            if not isinstance(word, str):
                raise InputError(f"item {len(words) + 1:,} is {quoted(item)}, which is not a word")
            words.append(word.strip())
        if any(not isinstance(item, str) for item in value):
            self.note("read the word of each item, and left out the rest")
        return words

    def hunspell(self, lines: list[str]) -> list[str]:
        self.note(
            "read the stems of a Hunspell dictionary, without their inflections. For those, "
            "run: unmunch FILE.dic FILE.aff > words.txt"
        )
        return [re.split(r"/|\t| [a-z]{2}:", line, maxsplit=1)[0].strip() for line in lines]

    def lines(self, lines: list[str], first_is_set_apart: bool) -> list[str]:
        # The first line has no say in the form when it may be a title.
        body = _sample(lines[1:]) or lines
        delimiters = Counter(map(_delimiter, body))
        if len(lines) == 2 and not _delimiter(lines[0]) and delimiters[" "]:
            delimiters[""] += 1  # one word, then a phrase
        if 2 * delimiters.pop("", 0) >= len(body) + (
            len(lines) > 2
            and bool(_delimiter(lines[0]))
            and not first_is_set_apart
            and len(body) < 3
        ):
            return self.single_words(lines)
        if not delimiters:
            return self.single_words(lines)
        delimiter = delimiters.most_common(1)[0][0]

        while len(lines) > 1 and _is_title(lines[0], lines[-1], delimiter, first_is_set_apart):
            self.note(f"left out the title, {quoted(lines[0].strip(_PADDING))}")
            lines, first_is_set_apart = lines[1:], False
        rows = [_fields(line, delimiter) for line in _sample(lines)]
        if _all_words(rows, lines, delimiter):
            return [word for line in lines for word in _fields(line, delimiter) if word]
        return self.column(lines, rows, delimiter)

    def single_words(self, lines: list[str]) -> list[str]:
        words = [line.strip(_PADDING) for line in lines]
        header = self.extension in (".csv", ".tsv") and words[0].lower() in ("word", "words")
        if len(words) > 1 and (header or not _is_word(words[0])):
            self.note(f"left out the first line, {quoted(words.pop(0))}")
        return words

    def column(self, lines: list[str], rows: list[list[str]], delimiter: str) -> list[str]:
        """The words of a table: the column so headed, or else the first that holds words."""
        header, body = [field.lower() for field in rows[0]], rows[1:] or rows
        numeric = [
            _most(
                body,
                lambda row, at=at: (
                    at < len(row) and not _is_word(row[at]) and not re.search(r"[^\W\d]", row[at])
                ),
            )  # type: ignore[misc]
            for at in range(min(len(header), 50))
        ]
        named = [at for at, field in enumerate(header) if field in _WORD_COLUMNS]
        over_numbers = any(
            is_numeric and _is_word(field)
            for field, is_numeric in zip(header, numeric, strict=False)
        )
        in_prose = delimiter == " " and len(header) > 3
        if len(lines) > 1 and (over_numbers or (named and not any(numeric) and not in_prose)):
            self.note(f"left out the header, {quoted(lines[0].strip(_PADDING))}")
            lines = lines[1:]
        else:
            named = []
        at = named[0] if named else numeric.index(False) if False in numeric else 0
        self.note(f"read the words in column {at + 1}, and left out the rest of each line")

        table = (_fields(line, delimiter) for line in lines)
        if delimiter == " " and numeric[at + 1 : at + 2] == [True]:
            # Before a number, "ice cream" is still one entry.
            return [
                " ".join(f for f in row[at:] if not _is_number(f))
                if len(row) > at + 1 and not _is_number(row[at + 1])
                else row[at]
                for row in table
                if len(row) > at
            ]
        return [row[at] for row in table if len(row) > at]


def _is_title(line: str, last_line: str, delimiter: str, set_apart: bool) -> bool:
    """Whether the first line of a table is a title. A header is not: it has the table's columns."""
    own = _delimiter(line)
    if delimiter != " ":
        return own != delimiter and (own != "" or set_apart)
    first, last = line.split()[0], last_line.split()[0]
    return own != "" and (set_apart or (first.istitle() and last.isupper() and len(first) > 1))


def _all_words(rows: list[list[str]], lines: list[str], delimiter: str) -> bool:
    """Whether every field is a word of the list, rather than a word followed by facts about it."""
    fields = [field for row in rows for field in row if field]
    if len(rows) == 1:
        described = len(fields) == 2 and _is_number(fields[1])
        return not described and not re.search(r"\[.*\]", lines[0])
    if not all(map(_is_word, fields)) or rows[0][0].lower() in _WORD_COLUMNS:
        return False
    if delimiter == " ":  # a sorted list, wrapped like a paragraph
        return len(fields) > 2 * len(rows) and fields == sorted(fields, key=str.lower)
    widths = set(map(len, rows))
    return delimiter == "," and (
        len(widths) > 1 or min(widths) > 3 or lines[0].rstrip().endswith(",")
    )
