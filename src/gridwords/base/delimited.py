"""Text as records and fields: CSV as RFC 4180 has it, with any delimiter."""

from __future__ import annotations

import contextlib
import csv
import io
import re
from collections.abc import Iterable

_COMMAS = str.maketrans(";\t|", ",,,")
MOST_LINES = 200  # in one record


def unfenced(text: str) -> str:
    """Without the ``` lines that text has round it when it is copied from a chat or a README."""
    fenced = "```" in text[:80] and re.fullmatch(r"\s*```\w*[ \r]*\n(.*)```\s*", text, re.DOTALL)
    return fenced[1] if fenced else text


def records(text: str) -> list[str]:
    """The lines, with those joined that end inside a quoted field, and without Excel's "sep=;"."""
    lines = text.splitlines()
    if lines and re.fullmatch(r' *"?sep=.?"? *', lines[0]):
        del lines[0]
    if '"' not in text:
        return lines
    return [record for record, line in zip(joined(lines), lines, strict=True) if record or not line]


def joined(lines: list[str]) -> list[str]:
    """Each record on its first line, with its further lines left empty."""
    lines = lines.copy()
    for start, line in enumerate(lines):
        if is_open(line):
            some = (line.translate(_COMMAS) for line in lines[start : start + MOST_LINES])
            with contextlib.suppress(csv.Error):  # then the quote was a stray one
                reader = csv.reader(some, strict=True, skipinitialspace=True)
                if len(next(reader)) > 1:  # a lone cell of many lines is those lines
                    end = start + reader.line_num
                    lines[start:end] = [" ".join(lines[start:end]), *[""] * (end - start - 1)]
    return lines


def is_open(line: str) -> bool:
    """Whether it may end inside a quoted field. A list of tokens can have a lone quote as one."""
    return line.count('"') % 2 == 1 and not re.search(r'(?:^|[,;\t|]) *"(?:$|[,;\t ]\S*$)', line)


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
