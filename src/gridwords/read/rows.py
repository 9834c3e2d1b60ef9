"""The first step in reading any list: text, CSV, Markdown or JSON becomes rows of cells."""

from __future__ import annotations

import contextlib
import csv
import io
import re
from typing import Any, NamedTuple

from ..base.errors import InputError
from ..base.wording import quoted
from .board_lines import single_spaced
from .columns import Kind, kind_of
from .entries import PADDING, entries_in
from .literals import parse_json, parse_list, straightened

Row = list[str]

SAMPLE = 2_000  # So many lines at the top show the form of a long file.
_GAP = r"(?<=[\w)]) {2,}(?=\S)"
_RULE = r"(?m)^[ :]*+[|+][-=|+: ]*?-[-=|+: ]*+$|^ *-[-: ]*+\|[-|: ]*+$"  # a table's ruled line
_UNDERLINED = r"(?:\A\s*+|(?<=\n\n))(.+)\n *(?:={3,}|-{3,}) *(?=\n)"
_SOURCE_CODE = r"""\s*+(?:[\w :\[\]]{1,80}= *|export default )?([\[({])\s*["'“‘]"""
_CELL_ERROR = r"#(?:N/A|NAME\?|REF!|VALUE!|DIV/0!|NUM!|NULL!|SPILL!|CALC!)"


class Table(NamedTuple):
    """An empty line is an empty row. Rows from JSON have no `delimiter`, and each cell is exact."""

    rows: list[Row]
    delimiter: str = ""
    has_header: bool = False  # whether the form itself marks a header, as Markdown does

    def words_in(self, cell: str) -> list[str]:
        """A cell can hold the file's own delimiter only in quotes, so that one does not part it."""
        if not self.delimiter:
            return list(filter(None, map(str.strip, cell.split("\n"))))
        return entries_in(cell, ",;|".replace(self.delimiter, ""))


def filled(row: Row) -> Row:
    return [cell for cell in row if cell.strip(PADDING)]


def cell_at(row: Row, at: int) -> str:
    return row[at].strip(PADDING) if at < len(row) else ""


def table_in(text: str) -> Table:
    text = single_spaced(text)
    if error := "#" in text and re.search(_CELL_ERROR, text):
        raise InputError(f"a cell holds the error {error[0]}. Mend its formula, or empty it")
    code = re.sub(r"\A(?:\s*+(?://|# ).*)+", "", text)
    if re.match(r'\s*\{\s*["}]|\s*\[\s*(?:[\[{]|\]\s*$)', code):
        return table_of(parse_json(code))
    if opening := re.match(_SOURCE_CODE, code):
        items, end = parse_list(code := straightened(code), opening.start(1))
        if rest := code[end:].strip(" \t\n;"):
            raise InputError(f"there is more after the list: {quoted(rest)}")
        return table_of(items)

    if "===" in text or "---" in text:
        text = re.sub(_UNDERLINED, r"\1:", text)
    text, delimiter = _with_delimiter(text)
    is_ruled = delimiter == "|" and re.search(rf"\|.*\n(?:{_RULE[4:]})", text, re.MULTILINE)
    if delimiter == "|":
        text = re.sub(r"(?m)^ *\|", "", re.sub(_RULE, "", text))
    return Table(split_rows(text, delimiter), delimiter, bool(is_ruled))


def _with_delimiter(text: str) -> tuple[str, str]:
    """A file has one delimiter: Excel's `sep=`, or else the one that the most lines have."""
    if stated := re.match(r' *"?sep=(.)"?.?\n', text):
        return text[stated.end() :], stated[1]
    unquoted = re.sub(r'"[^"]*"', "x", text[: 100 * SAMPLE])
    lines = [line for line in map(str.strip, unquoted.split("\n")[:SAMPLE]) if line]
    counts = {delimiter: sum(delimiter in line for line in lines) for delimiter in "\t|;,"}
    if any(counts.values()):
        return text, max(counts, key=counts.__getitem__)
    has_gaps = 2 * sum(bool(re.search(_GAP, line)) for line in lines) >= len(lines)
    return (re.sub(_GAP, "\t", text), "\t") if has_gaps else (text, ",")


def split_rows(text: str, delimiter: str) -> list[Row]:
    """Reads CSV as RFC 4180 has it. Where its quotes do not pair up, they are plain characters."""
    edge = re.escape(delimiter)
    if '"' in text and not re.search(rf'(?m)^"{edge}[^"\n]*$|^"$', text):
        with contextlib.suppress(csv.Error):
            lines = io.StringIO(re.sub(rf'(?m)(^|{edge}) +(?=")', r"\1", text))
            return list(csv.reader(lines, delimiter=delimiter, strict=True))
    return [line.split(delimiter) for line in text.split("\n")]


def table_of(value: Any) -> Table:
    """The rows in a value from JSON, or in a list or a dict from Python."""
    if isinstance(value, dict):
        lists = {key: items for key, items in value.items() if isinstance(items, list)}
        # One list among a file's settings is the table, if it is named so or is all that there is.
        if len(lists) == 1 and len(value) < 20:
            ((key, items),) = lists.items()
            if len(value) == 1 or kind_of(key) is Kind.WORD or not _are_strings(items):
                return table_of(items)
        if lists.keys() == value.keys() and all(len(key) < 2 or not key.islower() for key in lists):
            rows = [row for key in lists for row in ([f"{key}:", ""], *table_of(lists[key]).rows)]
            return Table(rows)
        return Table([["word", "clue"], *([key, _clue(value[key])] for key in value)], "", True)
    if value and all(isinstance(item, dict) for item in value):
        names = list({name: None for item in value for name in item})
        return Table(
            [names, *([_cell(item.get(name)) for name in names] for item in value)], "", True
        )
    return Table([list(map(_cell, item if isinstance(item, list) else [item])) for item in value])


def _are_strings(items: list[Any]) -> bool:
    return all(isinstance(item, str) for item in items)


def _cell(value: Any) -> str:
    """A list in a cell has a line for each of its items."""
    if isinstance(value, list) and _are_strings(value):
        return "\n".join(value)
    if isinstance(value, list | dict):
        raise InputError(f"{quoted(value)} is nested too deeply to be words")
    return "" if value is None else str(value)


def _clue(value: Any) -> str:
    """What an object has under a word: a text, the first of several, or one in a named field."""
    if isinstance(value, dict):
        value = [text for name, text in value.items() if kind_of(name) is Kind.CLUE]
    value = value[0] if isinstance(value, list) and value else value
    return value if isinstance(value, str) else ""
