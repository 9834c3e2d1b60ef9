"""A file of many boards, read in constant memory."""

from __future__ import annotations

import csv
import itertools
import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..base import limits
from ..base.errors import InputError, blaming
from ..base.files import FilePath, is_picture, opened
from ..base.text import Encodings, stream_text
from ..base.wording import TakesNotes, Term, quoted
from ..model.geometry import Size
from .board_lines import lines_of

_MOST_TITLES, _LINES_TO_JUDGE, _BATCH = 10, 100, 4_096


class Boards(NamedTuple):
    """The boards on some consecutive lines of a file."""

    boards: list[str]
    lines: Iterable[int]  # the number of the line on which each starts
    bytes_read: int  # 0 for a pipe


def _is_board(line: str) -> bool:
    return bool(line.strip(',;"')) and not line.startswith(("#", "```", "sep="))


def stream_boards(
    path: FilePath,
    how: Encodings,
    size: Size | None,
    note: TakesNotes,
    read_picture: Callable[[bytes], str],
) -> Iterator[Boards]:
    """Yields the boards in batches: one on each line, one in each block, or a table's column."""
    with opened(path) as file, blaming("file", file.name):
        if is_picture(file.content.peek(12)):
            yield Boards([read_picture(file.read(limits.BOARD_BYTES))], [1], file.size)
            return
        parts = _whole_lines(stream_text(file, how, note))
        head, start = next(parts, []), 1
        lines = itertools.chain(head, itertools.chain.from_iterable(parts))
        if found := _in_column(head, lines, note) or _in_blocks(head, lines, size):
            while batch := list(itertools.islice(found, _BATCH)):
                starts, texts = zip(*batch, strict=True)
                yield Boards(list(texts), starts, file.size and file.stored.tell())
            return
        for some in itertools.chain([head], parts):
            boards = some if all(map(str.isalpha, some)) else list(filter(_is_board, some))
            numbers = (n for n, line in enumerate(some, start) if _is_board(line))
            yield Boards(boards, numbers, file.size and file.stored.tell())
            start += len(some)


def _in_column(
    head: list[str], lines: Iterator[str], note: TakesNotes
) -> Iterator[tuple[int, str]] | None:
    """The cells under "board", if a line near the top is a header that has one."""
    for at, delimiter in itertools.product(range(min(len(head), _MOST_TITLES)), ",;\t"):
        names = [name.strip('" ').lower().removesuffix("s") for name in head[at].split(delimiter)]
        if "board" in names and (len(names) > 1 or not any(map(_is_board, head[:at]))):
            note([f"left out the header, {quoted(head[at])}"])
            body, column = itertools.islice(lines, at + 1, None), names.index("board")
            rows = csv.reader(body, delimiter=delimiter if len(names) > 1 else "\x1f")
            cells = (
                (rows.line_num + at + 1, "".join(row[column : column + 1]).strip()) for row in rows
            )
            return (cell for cell in cells if _is_board(cell[1]))
    return None


def _in_blocks(
    head: list[str], lines: Iterator[str], size: Size | None
) -> Iterator[tuple[int, str]] | None:
    """Each block of lines as one board, if the lines at the top are rows and not whole boards."""
    top = lines_of("\n".join(head[:_LINES_TO_JUDGE]))
    groups = itertools.groupby(top, lambda line: bool(line.pieces))
    blocks = [list(block) for is_filled, block in groups if is_filled]
    widths = {line.width for block in blocks[:2] for line in block}
    if len(widths) != 1 or len(blocks[0]) < 2 or any("/" in line.text for line in blocks[0]):
        return None
    width, height = widths.pop(), len(blocks[0])
    if size:
        are_rows = width == size[1]
    elif len(blocks) == 1 and width == height == 4:
        change = "Give ", Term("size", "2x2"), " or ", Term("size", "4x4")
        raise InputError("these lines may be four boards, or the rows of one. ", *change)
    else:
        is_repeated = len(blocks) > 1 and len(blocks[1]) == height and width < 16
        are_rows = is_repeated or (width == height and math.isqrt(width) ** 2 != width)
    numbered = itertools.groupby(enumerate(lines, 1), lambda pair: _is_board(pair[1]))
    grids = (list(rows) for is_grid, rows in numbered if is_grid)
    return ((rows[0][0], "/".join(row for _, row in rows)) for rows in grids) if are_rows else None


def _whole_lines(parts: Iterator[str]) -> Iterator[list[str]]:
    unfinished: list[str] = []  # the parts of a line whose end has not come yet
    for part in parts:
        *lines, rest = part.split("\n")
        if lines:
            lines[0], unfinished = "".join([*unfinished, lines[0]]), []
            has_tabs = "\t" in part  # A tab at a line's end marks an empty cell.
            yield [line.strip(" ") for line in lines] if has_tabs else list(map(str.strip, lines))
        unfinished.append(rest)
        if sum(map(len, unfinished)) > limits.CELLS:
            raise InputError(f"it has a line longer than the limit of {limits.CELLS:,} cells")
    if last := "".join(unfinished).strip():
        yield [last]
