"""A table with a header, whose names say which columns hold the words, their clues and titles."""

from __future__ import annotations

import itertools
from typing import NamedTuple
from unicodedata import normalize

from ..base.errors import InputError
from ..base.wording import quoted
from .columns import Kind, kind_of
from .entries import entries_in, heading_in, is_figures, tidy
from .lists import Block, Use, two_readings
from .rows import SAMPLE, Table, cell_at, filled

_MOST_TITLES = 5  # lines of one cell above a header


class Header(NamedTuple):
    at: int  # the index of its row
    names: list[str]
    words: list[int]  # the indexes of the columns that hold the words

    def columns(self, kind: Kind) -> list[int]:
        return [
            at
            for at, name in enumerate(self.names)
            if kind_of(name) is kind and at not in self.words
        ]


def stands_over(title: str, cells: list[str]) -> bool:
    """Whether capitals set the title apart from most of these cells."""
    cased = [cell for cell in cells if cell]
    alike = sum((c.islower(), c.isupper()) == (title.islower(), title.isupper()) for c in cased)
    return not title.islower() and 2 * alike < len(cased)


def header_of(table: Table, has_clues: bool) -> Header | None:
    """A header has mostly known names, or stands over figures, or names the words in capitals."""
    places = [at for at, row in enumerate(table.rows[:SAMPLE]) if filled(row)]
    tops = (at for at in places[: _MOST_TITLES + 1] if len(filled(table.rows[at])) > 1)
    if (at := next(tops, places[0] if places and table.has_header else None)) is None:
        return None
    names = [tidy(cell).rstrip(":") for cell in table.rows[at]]
    while not names[-1]:
        names.pop()
    body = [table.rows[place] for place in places if place > at]
    columns = [filled([cell_at(row, n) for row in body]) for n in range(len(names))]
    figures = [n for n, cells in enumerate(columns) if cells and all(map(is_figures, cells))]
    kinds = {n: kind_of(name) for n, name in enumerate(names) if name and n not in figures}

    def named(*wanted: Kind | None) -> list[int]:
        return [n for n, kind in kinds.items() if kind in wanted]

    others = named(None, Kind.TITLE, Kind.GROUP)
    words = named(Kind.WORD) or named(Kind.OTHER_WORD)[:1] or others * (len(others) == 1)
    if not table.has_header:
        if figures and all(is_figures(names[n]) for n in figures) and len(kinds) < 2:
            return None
        is_over_figures = any(names[n] and not is_figures(names[n]) for n in figures)
        are_known = body and (
            not named(None) or (named(Kind.WORD) and 2 * len(named(None)) < len(kinds))
        )
        if words and not body and named(Kind.CLUE) and not named(None):
            change = "Add the table's rows, or put one entry on each line"
            raise two_readings(", ".join(names), "a header with no usable word", "entries", change)
        if not (words and (is_over_figures or are_known)):
            if not named(Kind.WORD) or sum(map(bool, columns)) < 2:
                return None
            is_set_apart = stands_over(names[words[0]], columns[words[0]])
            lacks_clues = has_clues and not named(Kind.CLUE)
            if not is_set_apart or lacks_clues or any(map(str.islower, names)):
                change = 'Call the other columns "clue" or "note", or put one entry on each line'
                raise two_readings(", ".join(names), "a header", "the first entries", change)
    if not words and (named(Kind.CLUE, Kind.TITLE) or not table.delimiter):
        raise InputError(f'no column of {quoted(", ".join(names))} is called "word". Rename one')
    return Header(at, names, words) if words else None


def blocks_under(
    header: Header, table: Table, use: Use, title_at: int | None, faults: list[str]
) -> list[Block]:
    """A block for each title, or one for all. A row with no title belongs to the one above."""
    blocks, block = dict[str, Block](), Block("", [], {})
    last, clues = len(header.names) - 1, header.columns(Kind.CLUE)[: len(header.words)]
    is_plural = title_at is not None and table.delimiter  # A puzzle's cell may list all its words.
    for number, row in enumerate(table.rows[header.at + 1 :], header.at + 2):
        if len(row) > last + 1 and (more := filled(row[last + 1 :])):
            if last not in header.words + clues:
                faults.append(f"row {number}, with {quoted(more[-1])}, is longer than the header")
            between = table.delimiter if last in clues else "\n"
            row = [*row[:last], between.join(filled(row[last:]))]
        if row == table.rows[header.at] if last else heading_in(cell_at(row, 0)) is not None:
            continue
        if title_at is not None and (title := " ".join(cell_at(row, title_at).split())):
            block = blocks.setdefault(
                normalize("NFKC", title).casefold().rstrip(".:"), Block(title, [], {})
            )
        for at, clue_at in itertools.zip_longest(header.words, clues):
            cell, clue = cell_at(row, at), "" if clue_at is None else cell_at(row, clue_at)
            words = entries_in(cell) if is_plural else table.words_in(cell)
            if title_at is not None and words and not block.title:
                faults.append(f"row {number}: {quoted(words[0])} has no theme beside or above it")
            elif clue and not words and not use.is_dictionary:
                where = f"{quoted(block.title)}: " if block.title else ""
                faults.append(f"{where}row {number} has a clue but no word")
            block.add(words, clue, use)
    return [block] if title_at is None else list(blocks.values())


def one_block_under(header: Header, table: Table, use: Use, notes: list[str]) -> Block:
    (block,) = blocks_under(header, table, use, None, faults := list[str]())
    if faults:
        raise InputError(faults[0])
    titles = (cells[0].strip() for cells in map(filled, table.rows[: header.at]) if cells)
    notes += (f"left out the title, {quoted(title)}" for title in titles)
    if table.delimiter:
        notes.append(f"read the words under {quoted(header.names[header.words[0]])}")
    return block
