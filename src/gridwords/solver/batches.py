"""Scoring many boards: the plain ones all at once in the extension, and any others one by one."""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ..base.arguments import as_array, of_type
from ..base.deadline import Deadline, OutOfTime
from ..base.errors import InputError
from ..board import Board, statement_of
from ..lexicon import Lexicon, table_of
from ..model.geometry import Size
from ..model.layout import Layout
from ..problem import Statement
from ..problem.posing import Options, pose
from ..read.board_lines import is_one_tile
from ..solving.batch_scorer import Batch, BatchScorer, next_unscored, scored_part, unscored
from ..solving.searcher import Searcher
from .finding import findings_for

_COLUMN_NAMES = ("board", "boards")
_SLAB = 1 << 16  # boards that cross into the extension at once


class BadBoard(InputError):
    """One board of a batch cannot be read. `before` has the scores of those before it."""

    def __init__(self, cause: InputError, before: Batch) -> None:
        where = f"board {len(before) + 1:,} (boards[{len(before)}]): "
        super().__init__(where, cause, argument="boards", cell=cause.cell)
        self.cause, self.before = cause, before

    def __reduce__(self) -> tuple[Any, ...]:
        return BadBoard, (self.cause, self.before)


def score_many(
    options: Options,
    searcher: Searcher,
    scorer: BatchScorer | None,
    boards: Iterable[Any],
    size: Size | None,
    deadline: Deadline,
) -> Batch:
    if isinstance(boards, str | bytes | Board):
        raise InputError("score_many takes a list of boards. For one board, use solve")
    of_type("boards", boards, Iterable, "a list of boards")
    if len(columns := list(getattr(boards, "columns", ()))) == 1:  # It is a data frame.
        boards = as_array(boards)[:, 0]
    elif named := [at for at, name in enumerate(columns) if str(name).lower() in _COLUMN_NAMES]:
        boards = as_array(boards)[:, named[0]]
    boards = as_array(boards)
    done = unscored(0)
    is_array = hasattr(boards, "__array_interface__")
    for slab in _array_slabs(boards) if is_array else _slabs(boards):
        part = unscored(len(slab))
        board_at = functools.partial(_board_in_array, slab) if is_array else slab.__getitem__
        try:
            _score_slab(options, searcher, scorer, slab, board_at, size, part, deadline)
        except InputError as error:
            raise BadBoard(error, _extend(done, part)) from None
        except OutOfTime:
            count = len(_extend(done, part))
            raise deadline.missed(done, f"only {count:,} boards were scored") from None
        _extend(done, part)
    return done


def _extend(done: Batch, part: Batch) -> Batch:
    """Appends the part's boards, up to the first that is not scored."""
    part = scored_part(part)
    done.counts.extend(part.counts)
    done.scores.extend(part.scores)
    return done


def _score_slab(
    options: Options,
    searcher: Searcher,
    scorer: BatchScorer | None,
    slab: Any,
    board_at: Callable[[int], Any],
    size: Size | None,
    part: Batch,
    deadline: Deadline,
) -> None:
    def read(index: int) -> Statement:
        return statement_of(board_at(index), options.game, size=size)

    def plain_layout(board: Any) -> Layout | None:
        """The layout of a Board of the batch's size, if its tiles alone decide its score."""
        if not isinstance(board, Board):
            return None
        layout, game, own, word_list, _ = statement_of(board)
        if layout.size != shape or layout.bonus or layout.values or own.are_all or own.listed:
            return None
        is_our_list = isinstance(word_list, Lexicon) and table_of(word_list) is searcher.table
        has_our_words = options.has_list or word_list is None or is_our_list
        has_our_game = options.game or game is None or game is searcher.game
        return layout if has_our_words and has_our_game else None

    if scorer:
        shape = size or read(0).layout.size
        if not isinstance(slab, tuple) and (width := _plain_width(slab, shape)):
            data = slab.tobytes()
            has_blank = b"?" in data or b"*" in data
            tiles = scorer.typed_tiles_and_blanks if has_blank else scorer.typed_tiles
            scorer.packed(data, width, tiles, shape, part, deadline)
        elif isinstance(slab, tuple) or slab.dtype.kind in "OUT":
            boards = slab if isinstance(slab, tuple) else tuple(slab.tolist())
            if isinstance(boards[0], Board):
                _score_layouts(scorer, list(map(plain_layout, boards)), shape, part, deadline)
            else:
                _score_objects(scorer, boards, shape, size is not None, part, deadline)

    index = next_unscored(part, 0)
    while index < len(part):
        deadline.check()
        findings = findings_for(pose(read(index), options), deadline)
        if not findings.found.complete:
            raise OutOfTime
        part.counts[index], part.scores[index] = len(findings.found.numbers), findings.score
        index = next_unscored(part, index + 1)


def _score_layouts(
    scorer: BatchScorer, layouts: list[Layout | None], shape: Size, part: Batch, deadline: Deadline
) -> None:
    scorer.strings(tuple(one and one.cells for one in layouts), shape, part, deadline)
    special = tuple(one.written(str) if one and one.specials else None for one in layouts)
    scorer.nested(special, shape, part, deadline)


def _score_objects(
    scorer: BatchScorer,
    boards: tuple[Any, ...],
    shape: Size,
    shape_was_given: bool,
    part: Batch,
    deadline: Deadline,
) -> None:
    """Scores the boards that have the same form as the first, and leaves the others unscored."""
    first = boards[0]
    if isinstance(first, list | tuple) and first and not isinstance(first[0], str):
        scorer.nested(boards, shape, part, deadline)
    elif isinstance(first, list | tuple) and shape[1] > 2 and shape[0] > 1:
        scorer.strings(tuple(_joined(board, shape) for board in boards), shape, part, deadline)
    else:
        scorer.strings(_as_strings(boards, shape, shape_was_given), shape, part, deadline)


def _joined(board: Any, shape: Size) -> str | None:
    """A list of rows, each a string, as one string."""
    try:
        return "/".join(board) if type(board) in (list, tuple) and len(board) == shape[0] else None
    except TypeError:
        return None


def _as_strings(boards: tuple[Any, ...], shape: Size, shape_was_given: bool) -> tuple[Any, ...]:
    rows, columns = shape
    if rows == columns or (shape_was_given and columns > 1):
        return boards
    # The extension must not take what the reader would read otherwise: with no size given, one
    # unbroken string is a square, and "a b c" is three tiles and not three rows.
    return tuple(
        b if isinstance(b, str) and len(b) != rows * columns and columns > 2 else None
        for b in boards
    )


def _plain_width(boards: Any, shape: Size) -> int | None:
    """The bytes in each character, if the array's memory is just boards of this shape in a row."""
    width = {"U": 4, "S": 1, "u": 1}.get(boards.dtype.kind)
    if not width or not boards.dtype.isnative:
        return None
    rows, columns = shape
    sides = [side for side in (*boards.shape[1:], boards.itemsize // width) if side != 1]
    return width if sides in ([rows * columns], [rows, columns]) else None


def _slabs(boards: Iterable[Any]) -> Iterator[tuple[Any, ...]]:
    remaining = iter(boards)
    while slab := tuple(itertools.islice(remaining, _SLAB)):
        yield slab


def _array_slabs(boards: Any) -> Iterator[Any]:
    if not 1 <= boards.ndim <= 3 or (boards.dtype.kind not in "SUOT" and boards.dtype.str != "|u1"):
        raise InputError(
            f"an array of boards holds letters (dtype U, S, or uint8 character codes), a board "
            f"along its first axis; this one is {boards.dtype} with shape {boards.shape}"
        )
    return (boards[start : start + _SLAB] for start in range(0, len(boards), _SLAB))


def _board_in_array(boards: Any, index: int) -> Any:
    def as_text(item: Any) -> Any:
        if isinstance(item, list):
            return list(map(as_text, item))
        if isinstance(item, int):
            return chr(item)
        return item.decode("latin-1") if isinstance(item, bytes) else item

    board = as_text(boards[index : index + 1].tolist()[0])
    # A table that has a letter in each cell has a whole board in each row.
    is_flat = boards.ndim == 2 and all(isinstance(t, str) and is_one_tile(t) for t in board)
    return " ".join(board) if is_flat and math.isqrt(len(board)) ** 2 == len(board) else board
