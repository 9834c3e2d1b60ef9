"""CSV, as RFC 4180 has it, with any delimiter."""

from __future__ import annotations

import contextlib
import csv
import io
import re
from collections.abc import Iterable

_COMMAS = str.maketrans(";\t|", ",,,")
_MOST_LINES = 200  # in one record


def records(text: str) -> list[str]:
    """The lines, with those joined that end inside a quoted field, and without Excel's "sep=;"."""
    lines = text.splitlines()
    if lines and re.fullmatch(r' *"?sep=.?"? *', lines[0]):
        del lines[0]
    if '"' not in text:
        return lines
    joined, start = [], 0
    while start < len(lines):
        count = 1
        if lines[start].count('"') % 2:
            some = (line.translate(_COMMAS) for line in lines[start : start + _MOST_LINES])
            with contextlib.suppress(csv.Error):  # then the quote was a stray one
                next(reader := csv.reader(some, strict=True, skipinitialspace=True))
                count = reader.line_num
        joined.append(" ".join(lines[start : start + count]))
        start += count
    # One cell of many lines, as a spreadsheet copies it, is those lines.
    return joined if len(joined) > 1 else lines


def fields(record: str, delimiter: str = ",") -> list[str]:
    """A quote that RFC 4180 does not allow is taken as it stands."""
    try:
        return next(csv.reader([record], delimiter=delimiter, strict=True, skipinitialspace=True))
    except csv.Error:
        return record.split(delimiter)


def as_csv(rows: Iterable[Iterable[object]], inert: bool = True) -> str:
    """With `inert`, text that a spreadsheet would run as a formula gets an apostrophe."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        (map(_inert, row) for row in rows) if inert else rows
    )
    return text.getvalue()


def _inert(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@\t\r")) else value
