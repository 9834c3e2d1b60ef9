"""What the argument `themes` gives: a board for each word, or a table of titled puzzles.

The rules are those of any list, and those for titles. docs/word-searches.md has an example of each.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ..base import limits
from ..base.arguments import of_type
from ..base.errors import InputError, blaming
from ..base.wording import quoted
from ..read.columns import Kind, kind_of
from ..read.entries import entries_in, is_figures, split_clue, tidy
from ..read.lists import Block, Line, Use, blocks_in, lines_in, two_readings
from ..read.rows import Table, cell_at, filled, table_in
from ..read.tables import blocks_under, header_of, one_block_under, stands_over
from ..read.word_list import Source, as_word_list, source_of


class Themes(NamedTuple):
    """`faults` are those of the table itself, such as a word that belongs to no puzzle."""

    themes: list[Block]
    notes: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()

    @property
    def is_table(self) -> bool:
        """If it is not, each theme is one word, and has no title."""
        return bool(self.faults) or any(theme.title for theme in self.themes)


def as_themes(given: Any, use: Use) -> Themes:
    """The themes of Python's argument, or of a request's field."""
    if isinstance(given, Themes):
        return given
    if source := source_of("themes", given):
        return read_themes(source, use)
    if isinstance(given, Mapping) and any(isinstance(value, Iterable) for value in given.values()):
        for title in given:
            of_type("themes", title, str, "a dict whose keys are titles")
        lists = {title: as_word_list("themes", words, use) for title, words in given.items()}
        return Themes([Block(title, one.words, dict(one.clues)) for title, one in lists.items()])
    return Themes([Block("", [word], {}) for word in as_word_list("themes", given, use).words])


def read_themes(source: Source, use: Use) -> Themes:
    """In a word search's workbook, a sheet that is a plain list is one puzzle, under its name."""
    themes, notes, faults, sheets = list[Block](), list[str](), list[str](), source.text.sheets
    with blaming("themes", source.name):
        for name, text in sheets.items():
            blocks = _blocks(table_in(text), use, notes, faults)
            if len(blocks) == 1 and not blocks[0].title and len(sheets) > 1 and use.has_phrases:
                blocks = [blocks[0]._replace(title=name)]
            themes += blocks
        untitled = [theme for theme in themes if not theme.title]
        if 0 < len(untitled) < len(themes):
            first = quoted(untitled[0].words[0])
            raise InputError(f"the words from {first} on have no heading above them")
        if not (themes or faults):
            raise InputError("it has no puzzle and no word")
    if not any(one.title for one in themes):
        themes = [Block("", [word], one.clues) for one in themes for word in one.words]
    return Themes(themes, source.noting(notes), tuple(faults))


def _blocks(table: Table, use: Use, notes: list[str], faults: list[str]) -> list[Block]:
    """One sheet's puzzles, or else its plain list as one block with no title."""
    if header := header_of(table, use.has_clues):
        titles = header.columns(Kind.TITLE) or header.columns(Kind.GROUP) * use.has_phrases
        if len(titles) > 1:
            both = " and ".join(quoted(header.names[at]) for at in titles)
            raise InputError(f"the columns {both} could each name the puzzles. Rename one")
        if titles:
            return blocks_under(header, table, use, titles[0], faults)
        return [one_block_under(header, table, use, notes)]
    if columns := _columns(table, use):
        return columns
    if not use.has_phrases:  # In a list of daily words, "#" starts a comment.
        rows = [row for row in table.rows if not cell_at(row, 0).startswith("#")]
        table = table._replace(rows=rows)
    lines = _with_headings(lines_in(table, use._replace(has_titles=True), notes), use)
    # A first heading with no words under it is that of all the puzzles.
    blocks = blocks_in(lines, table, use, notes)
    blocks = list(itertools.dropwhile(lambda block: not block.words, blocks))
    return blocks if len(blocks) > 1 else [block._replace(title="") for block in blocks]


def _columns(table: Table, use: Use) -> list[Block]:
    """A puzzle in each column, if capitals or a colon set the first row apart as their titles."""
    rows = [row for row in table.rows if filled(row)]
    rows = rows[1:] if len(rows) > 2 and len(filled(rows[0])) == 1 < len(rows[0]) else rows
    if len(rows) < 2 or len(filled(rows[0])) < 2 or split_clue(rows[0][0])[1]:
        return []
    width = max(map(len, rows))
    if width > limits.THEME_COLUMNS or width * len(rows) > limits.SHEET_CELLS:
        raise InputError(f"it has {width:,} columns, and a table may have {limits.THEME_COLUMNS:,}")
    columns = [[cell_at(row, at) for row in rows] for at in range(width)]
    columns = [cells for cells in columns if not all(map(is_figures, filled(cells)))]
    worded = [cells for cells in columns if kind_of(cells[0]) is not Kind.CLUE]
    if len(worded) < 2 or worded[0][0].islower():
        return []
    titles = [title for title, *_ in worded]
    stand_out = any(stands_over(title, cells) for title, *cells in worded)
    are_sure = stand_out and not any(map(str.islower, titles)) and titles[0] not in worded[0][1:]
    for above, row in itertools.pairwise(table.rows):
        cell = "" if filled(above) else cell_at(row, 0)
        if cell not in ("", titles[0]) and stands_over(cell, worded[0][1:]):
            raise two_readings(cell, "a word", "another title", "Put every title in the first row")
    if not (all(titles) and (are_sure or titles[0].endswith(":"))):
        readings = "the titles of columns", "a title and its words"
        change = "Give each column a title and end the first with a colon, or add the header "
        raise two_readings(", ".join(filled(titles)), *readings, change, '"title,words"')

    blocks: list[Block] = []
    for (title, *cells), (beside, *clues) in itertools.pairwise([*columns, [""] * len(rows)]):
        if kind_of(title) is not Kind.CLUE:
            blocks.append(Block(" ".join(title.rstrip(":").split()), [], {}))
            for (word, own), clue in zip(map(split_clue, cells), clues, strict=True):
                blocks[-1].add(entries_in(word), clue if kind_of(beside) is Kind.CLUE else own, use)
    return blocks


def _with_headings(lines: list[Line], use: Use) -> list[Line]:
    """Marks the first line of each paragraph as its heading, if capitals set it apart."""
    groups = itertools.groupby(enumerate(lines), lambda pair: bool(pair[1].cells))
    paragraphs = [list(some) for is_filled, some in groups if is_filled]
    has_capitals = any(not some[0][1].cells[0].islower() for some in paragraphs)
    for (at, first), *others in paragraphs if len(paragraphs) > 1 else ():
        if first.is_heading or first.clue or not others or (at > 1 and lines[at - 2].is_heading):
            continue
        title = ",".join(first.cells).strip()
        if stands_over(title, [tidy(line.cells[0]) for _, line in others]):
            lines[at] = Line([title], is_heading=True)
        elif use.has_phrases and has_capitals:
            change = "End each heading with a colon, and remove any empty line among the words"
            raise two_readings(title, "a heading", "a word", change)
    return lines
