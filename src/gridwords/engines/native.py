"""The C++ extension behind the Engine protocol."""

from __future__ import annotations

import functools
import math
from array import array
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from ..base import limits
from ..base.deadline import NO_LIMIT, Deadline
from ..base.errors import InputError
from ..base.extension import native, plan_for
from ..base.tuples import with_fields
from ..base.wording import Term
from ..model.geometry import Moves
from ..model.packed_paths import PackedLists, PackedPaths
from .grid import Grid, Meaning
from .protocol import Found, Wanted

_NATIVE_MOVES = {4: 4, 8: 8, "line": 0}
_WORDS_ALONE = Wanted()[2:]  # the fields that ask for more, when none does
# The first arguments of the extension's searches.
_Board: TypeAlias = "tuple[native.Lexicon, native.Tiles, str, tuple[int, int, int]]"


def native_shape(rows: int, columns: int, moves: Moves) -> tuple[int, int, int]:
    return rows, columns, _NATIVE_MOVES[moves]


# This is the list, the tiles, the cells, the shape, what is wanted, the plan and the seconds.
_Task = tuple[Any, Any, str, Any, Any, Any, float]


class NativeEngine:
    """`key_of` gives a word's letters from its number."""

    def __init__(self, lexicon: native.Lexicon, key_of: Callable[[int], str], threads: int) -> None:
        self.lexicon, self._key_of, self.plan = lexicon, key_of, plan_for(threads)
        self._last_tiles: tuple[Mapping[str, Meaning], native.Tiles] | None = None

    def search(self, grid: Grid, wanted: Wanted, deadline: Deadline) -> Found:
        meanings, columns = grid.meanings, grid.columns
        if (last := self._last_tiles) is None or last[0] is not meanings:
            last = self._last_tiles = meanings, native.Tiles(self.lexicon, meanings)
        board = self.lexicon, last[1], grid.cells, (grid.rows, columns, _NATIVE_MOVES[grid.moves])
        min_length, plan = wanted.min_length, self.plan
        seconds = math.inf if deadline is NO_LIMIT else deadline.left()
        if wanted[2:] == _WORDS_ALONE:
            numbers = native.word_numbers(*board, min_length, plan, seconds)
            if numbers is not None:
                paths = _PathsOnDemand((board, min_length, plan))
                return with_fields(
                    Found, (array("I", numbers), paths, True, None, None, None, None)
                )
        task = *board, (min_length, wanted.most_words, wanted.only), plan, seconds
        if wanted.every_path:
            return self._survey(task, grid, wanted)
        return _found(*native.search(*task), columns)

    def _survey(self, task: _Task, grid: Grid, wanted: Wanted) -> Found:
        details = wanted.best_paths, bool(wanted.all_paths), wanted.uses
        start, through = (c and c[0] * grid.columns + c[1] for c in (wanted.start, wanted.through))
        most_paths = limits.PATHS_A_WORD, limits.PATHS
        try:
            result = native.survey(*task, *details, start, through, most_paths)
        except ValueError:
            too_many = f" would list more than the limit of {limits.PATHS:,} paths"
            raise InputError(Term("all_paths", True), too_many, argument="all_paths") from None
        matches, cells, complete, scores, listed, ends, has_more, starts, passes = result
        found = _found(matches, cells, complete, grid.columns)
        if wanted.best_paths:
            points = array("q", scores).tolist()
            if -1 in points:  # The extension gives -1 for a score that is too large for it.
                for index in [index for index, score in enumerate(points) if score < 0]:
                    key = wanted.only or self._key_of(found.numbers[index])
                    points[index] = (
                        wanted.best_paths.path_points(grid, key, found.paths[index]) or 0
                    )
            found = found._replace(scores=points)
        if wanted.all_paths:
            lists = PackedLists(PackedPaths(array("I", listed), cells, grid.columns), ends)
            found = found._replace(all_paths=lists, more_paths=list(map(bool, has_more)))
        return found._replace(uses=(starts, passes)) if wanted.uses else found


class _PathsOnDemand(PackedPaths):
    """A small board's paths. Most callers never read one, so they are traced at the first use."""

    def __init__(self, task: tuple[_Board, int, native.Plan]) -> None:
        self._task = task

    @functools.cached_property
    def _packed(self) -> tuple[array[int], bytes, int]:  # type: ignore[override]
        board, min_length, plan = self._task
        matches, cells, _ = native.search(*board, (min_length, limits.WORDS, ""), plan, math.inf)
        return array("I", matches), cells, board[3][1]


def _found(packed: bytes, cells: bytes, complete: bool, columns: int) -> Found:
    matches = array("I", packed)
    paths = PackedPaths(matches, cells, columns)
    return with_fields(Found, (matches[::3], paths, complete, None, None, None, None))
