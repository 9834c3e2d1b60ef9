"""Rows as CSV."""

from __future__ import annotations

import io
from collections.abc import Iterable

_STARTS_A_FORMULA = frozenset("=+-@\t\r")


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe."""
    import csv

    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def _inert(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value[:1] in _STARTS_A_FORMULA else value
