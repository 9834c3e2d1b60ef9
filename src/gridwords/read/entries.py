"""One cell of a list: its words and phrases, its clue, or the heading that it is."""

from __future__ import annotations

import re

PADDING = " \t\xa0\u200b\u200e\u200f"
_BULLET = r"^(?:(?:\(?[0-9]{1,4}[.)](?![0-9])|\(?[a-zA-Z]\)|[-–*] |[•·□☐◦▪]|\[[ xX]?\])\s*)+"
_BETWEEN = r"[\t\n，、،•]|\s(?=[0-9]{1,3}[.)]\s)"
_REMARK = r"\s*\([^()]*\)|\s# .*"  # otter (5), élève (m), cat # a pet
_CLUED = r"([^:=,;\t]*?[^\s:=,;])(?: ?:(?!//)| ?=| [-–—] )\s*(\S.*)"
_HEADING = r"#+\s*(.*?)[\s#]*|//.*|\[([^\]]{2,})\]|[-=]{2,}\s*(\w.*?)\s*[-=]{2,}|(.+?)\**:\**"


def has_bullet(cell: str) -> bool:
    return re.match(_BULLET, cell.strip(PADDING)) is not None


def tidy(cell: str) -> str:
    """A cell without its bullet, or the quotes and the emphasis round it."""
    cell = re.sub(_BULLET, "", cell.strip(PADDING)).strip(PADDING)
    return marked[2] if (marked := re.fullmatch(r"(\*\*?|[`'\"])(.+)\1", cell)) else cell


def entries_in(cell: str, delimiters: str = ",;|") -> list[str]:
    """The cell's entries. "heureux/heureuse" is two, and a ruled line is none."""
    if cell.isalnum():
        return [cell]
    pieces = re.split(rf"[{delimiters}/]|{_BETWEEN}", re.sub(_REMARK, "", tidy(cell)) or cell)
    entries = (tidy(piece.strip(f'{PADDING}"“”:')) for piece in pieces)
    return [entry for entry in entries if entry.strip("-–—=_*~+.… ─━")]


def split_clue(text: str) -> tuple[str, str]:
    """The word and the clue of "word: clue", or of the same with " - " or "=". Else no clue."""
    found = re.fullmatch(_CLUED, tidy(text), re.DOTALL) if len(text) < 5_000 else None
    return (found[1], found[2]) if found else (text, "")


def heading_in(cell: str) -> str | None:
    """The title in "Title:", "# Title" or "[Title]", or None if the cell is no heading."""
    cell = cell.strip(PADDING)
    found = re.fullmatch(_HEADING, cell) if len(cell) < 5_000 else None
    if not found or (found[4] and (split_clue(cell)[1] or has_bullet(cell))):
        return None
    return next(filter(None, found.groups()), "").strip("* ")


def is_figures(cell: str) -> bool:
    """Whether the cell is a count, a rank, a share or a date."""
    return re.fullmatch(r"\s*[-+#$]?\d[-\d\s.,:/]*+(?:[eE][-+]?\d+|%)?\s*", cell) is not None
