"""Reading a word list in any form that people save. docs/input.md lists the forms."""

from __future__ import annotations

import os
import re
from typing import Any

from ..base import limits
from ..base.errors import InputError, blaming
from ..base.files import affix_file, decode, is_separator_line
from ..base.wording import quoted
from .literals import parse_json, parse_list
from .word_columns import PADDING, WORD_COLUMNS, sample, words_in


def read_words(data: bytes, name: str, encoding: str | None = None) -> tuple[list[str], list[str]]:
    """The file's entries, and notes on what was left out."""
    text, _, notes = decode(data, name, encoding or _hunspell_encoding(name))
    reader = _Reader(name, notes)
    with blaming("words", name):
        return reader.text(text), notes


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


class _Reader:
    def __init__(self, name: str, notes: list[str]) -> None:
        self.name, self.notes = name, notes
        self.extension = os.path.splitext(name.lower().removesuffix(".gz"))[1]

    def note(self, what: str) -> None:
        self.notes.append(f"{self.name}: {what}")

    def text(self, text: str) -> list[str]:
        if comments := re.match(r"(?:\s*+(?:#|//)[^\r\n]*+)++", text):
            text = text[comments.end() :].lstrip()
        if re.match(r'\s*\{\s*["}]|\s*\[\s*[\[{\]]', text):
            return self.json(parse_json(text))
        if opening := re.match(
            r"""\s*+(?:[\w :\[\]]{1,80}= *|export default )?([\[({])\s*["'“‘]""", text
        ):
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
        filled = [line for line in lines if line.strip().strip(PADDING).strip()]
        if filled and is_separator_line(filled[0]):
            del filled[0]
        if not filled:
            return []
        if filled[0].strip().isdecimal() and len(filled) > 1 and not filled[1].strip().isdecimal():
            if self.extension == ".dic" or any("/" in line for line in sample(filled)):
                return self.hunspell(filled[1:])
            self.note(f"left out the count, {quoted(filled.pop(0))}")
        set_apart = len(filled) > 1 and lines[0] == filled[0] and lines[1] != filled[1]
        return words_in(filled, set_apart, self.extension in (".csv", ".tsv"), self.note)

    def json(self, value: Any) -> list[str]:
        if isinstance(value, dict):
            lists = {key: items for key, items in value.items() if isinstance(items, list)}
            named = [key for key in lists if key.lower() in WORD_COLUMNS and len(value) < 9]
            # {"data": [...]}, or lists by first letter or by length
            grouped = len(value) == 1 or all(len(key) == 1 or key.isdecimal() for key in value)
            if not named and not (grouped and lists):
                if lists:
                    self.note("read the object's keys, and left out the lists under them")
                return list(value)
            value = [item for key in named[:1] or lists for item in lists[key]]
        words: list[str] = []
        for item in value:
            word = item
            if isinstance(item, dict):
                word = next((item[key] for key in item if key.lower() in WORD_COLUMNS), None)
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
