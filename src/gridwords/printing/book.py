"""A book: a title page, a page for each puzzle, and the keys at the back."""

from __future__ import annotations

import functools
from collections.abc import Sequence

from ..base.wording import TakesNotes, counted
from .flow import Flow
from .layout import add_tail, enlarged, letter_size, set_sheets, tail_height
from .pages import LEADING, Item, Page, Rule, Text, moved
from .paper import INCH, PageSize, Paper
from .sheets import Sheet
from .style import Style
from .typeface import Typeface

# Amazon KDP's least inner margin, in inches, for a paperback of up to so many pages.
_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
_FEWEST_PAGES = 24  # KDP prints no thinner book.
_EASE = 0.25  # inches that are added to that margin, to keep a pencil out of the fold
_OUTER, _TOP, _BOTTOM = 0.5 * INCH, 0.55 * INCH, 0.95 * INCH
_NUMBER_ABOVE_EDGE = 0.4 * INCH
_KEY_GAP = 14
# Keys go six to a page if their letters then have the first size, and four if they have the second.
_LETTERS_FOR_SIX, _LETTERS_FOR_FOUR = 7, 4
_LETTERS_BESIDE_CLUES = 6  # A key leaves out its clues rather than have smaller letters than this.
_CLUE_SIZE = 7

Items = list[Item]


def _paper(gutter: float, size: PageSize) -> Paper:
    return Paper(*size, (gutter + _EASE) * INCH, _OUTER, _TOP, _BOTTOM)


def book_pages(
    sheets: Sequence[Sheet],
    title: str,
    size: PageSize,
    style: Style,
    typeface: Typeface,
    note: TakesNotes,
) -> list[Page]:
    puzzles = [sheet for sheet in sheets if not sheet.is_key]
    keys = [sheet for sheet in sheets if sheet.is_key]
    # The margin depends on the number of pages, and that number on the margin.
    fewest = 1 + len(puzzles) + len(keys) // 6
    for most_pages, gutter in _GUTTERS.items():
        if fewest > most_pages and most_pages < max(_GUTTERS):
            continue
        paper, of_size = _paper(gutter, size), functools.partial(_paper, gutter)
        areas = [_title_page(title, puzzles, paper, style, typeface)]
        areas += (items for items, _ in set_sheets(puzzles, paper, of_size, style, typeface))
        more_pages = len(areas) - 1 - len(puzzles)
        areas += _Keys(keys, paper, style, typeface).pages()
        if len(areas) <= most_pages:
            break
    if more_pages:
        note([f"long lists run on to {counted(more_pages, 'more page')}. A larger page would help"])
    if not _FEWEST_PAGES <= len(areas) <= max(_GUTTERS):
        limits = f"from {_FEWEST_PAGES} to {max(_GUTTERS)}"
        note([f"the book has {counted(len(areas), 'page')}, and Amazon KDP prints {limits}"])
    pages = []
    for number, area in enumerate(areas, 1):
        items = moved(area, paper.left(number), paper.top)
        if number > 1:
            items.append(_page_number(number, paper, 16 if style.large_print else 10))
        pages.append(Page(*size, items, sheets[0].language.code))
    return pages


def _page_number(number: int, paper: Paper, size: float) -> Text:
    place = paper.left(number), paper.height - _NUMBER_ABOVE_EDGE - LEADING * size, paper.room[0]
    return Text(*place, [str(number)], size, "right" if number % 2 else "left", "sentence", False)


def _title_page(
    title: str, puzzles: list[Sheet], paper: Paper, style: Style, typeface: Typeface
) -> Items:
    flow, first = Flow(*paper.room, typeface), puzzles[0]
    flow.y, size = 0.28 * flow.height, flow.width / 9
    flow.heading(
        title or first.caption("word_search" if first.is_word_search else "word_grids"),
        size,
        10,
        most_lines=3,
    )
    flow.pages[-1].append(Rule(0.35 * flow.width, flow.y + size / 2, 0.3 * flow.width))
    flow.y += size
    flow.sentence(first.caption("contents", count=len(puzzles)), max(16, size / 3))
    if style.large_print:
        flow.sentence(first.caption("large_print"), max(16, size / 3))
    return flow.pages[0]


class _Keys:
    """Sets the pages at the back. Each has the heading Answers."""

    def __init__(self, keys: list[Sheet], paper: Paper, style: Style, typeface: Typeface) -> None:
        self._keys, self._typeface, self._is_large = keys, typeface, style.large_print
        head = Flow(*paper.room, typeface)
        head.heading(keys[0].caption("answers"), 20 if self._is_large else 16, 10)
        head.y += _KEY_GAP / 2
        self._head, self._width, self._height = head, head.width, head.room

    def pages(self) -> list[Items]:
        areas = self._grids() if all(key.is_word_search for key in self._keys) else self._lists()
        return [self._head.pages[0] + moved(area, 0, self._head.y) for area in areas]

    def _lists(self) -> list[Items]:
        """Each board's words under its heading, running on from page to page."""
        flow, size = Flow(self._width, self._height, self._typeface), 16 if self._is_large else 9
        for key in self._keys:
            grid_scale = self._width / 3 / key.grid.width if key.is_word_search else 0
            flow.running_heading = None
            flow.need(8 * size + grid_scale * key.grid.height)
            flow.heading(key.heading, 1.3 * size, size)
            flow.running_heading = key.heading, 1.3 * size
            if grid_scale:
                flow.figure(key.grid, grid_scale)
            for sentence in key.sentences[:1]:
                flow.sentence(sentence, size)
            add_tail(flow, key._replace(sentences=key.sentences[1:]), size)
            flow.y += 2 * size
        return flow.pages

    def _grids(self) -> list[Items]:
        """Six keys to a page if they can be read so, or else four, or else one."""
        is_wide = self._width > self._height
        six = [] if self._is_large else [((3, 2) if is_wide else (2, 3), _LETTERS_FOR_SIX)]
        plans = [*six, ((2, 2), _LETTERS_FOR_FOUR)]
        for boxes, least in plans if any(key.answers for key in self._keys) else []:
            if pages := self._in_boxes(self._keys, *boxes, max(least, _LETTERS_BESIDE_CLUES)):
                return pages
        # A puzzle's own page has its list. So its key keeps only the answers to any clues.
        brief = [key._replace(entries=list(key.answers), answers=()) for key in self._keys]
        for boxes, least in plans:
            if pages := self._in_boxes(brief, *boxes, least):
                return pages
        return [page for key in brief for page in self._key(key, self._width, self._height)[0]]

    def _in_boxes(self, keys: list[Sheet], across: int, down: int, least: float) -> list[Items]:
        """Pages with so many keys across and down, or none if their letters would be too small."""
        steps = (self._width + _KEY_GAP) / across, (self._height + _KEY_GAP) / down
        pages: list[Items] = []
        for index, key in enumerate(keys):
            areas, letters = self._key(key, steps[0] - _KEY_GAP, steps[1] - _KEY_GAP)
            if len(areas) > 1 or letters < least:
                return []
            row, column = divmod(index % (across * down), across)
            if not (row or column):
                pages.append([])
            pages[-1] += moved(areas[0], column * steps[0], row * steps[1])
        return pages

    def _key(self, key: Sheet, width: float, height: float) -> tuple[list[Items], float]:
        """A key in an area of this size, and the size of its letters."""
        flow, grid = Flow(width, height, self._typeface), key.grid
        size = min(16, width / 15) if self._is_large else max(7, min(9, width / 28))
        flow.heading(key.heading, size if self._is_large else 1.35 * size, max(7, 0.8 * size))
        flow.y += 3
        size = _CLUE_SIZE * (1.5 if self._is_large else 1) if key.answers else size
        room = flow.room - 0.02 - tail_height(key, size, width, self._typeface)
        scale = min(width / grid.width, max(room, height / 3) / grid.height, 1)
        flow.figure(grid := enlarged(grid, scale, 20), scale)
        add_tail(flow, key, size)
        return flow.pages, letter_size(grid) * scale
