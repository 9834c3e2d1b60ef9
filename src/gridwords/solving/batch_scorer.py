"""Scoring many boards in one call of the extension, which passes over any that it cannot read."""

from __future__ import annotations

import functools
from array import array
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from unicodedata import normalize

from ..base.deadline import Deadline
from ..base.errors import InputError
from ..base.extension import native
from ..engines.native import NativeEngine, native_shape
from ..game import Game
from ..model.geometry import Size
from ..model.layout import Marker
from ..model.tile import BLANK, HOLE, Tile, parse_tile
from ..read.board_rows import tidy_text
from .searcher import Searcher

_UNSCORED = -1


@dataclass(frozen=True)
class Batch:
    """A count of words and a score for each board. NumPy wraps both arrays without a copy."""

    counts: array[int]
    scores: array[int]

    def __len__(self) -> int:
        return len(self.counts)


def unscored(count: int) -> Batch:
    return Batch(array("q", [_UNSCORED]) * count, array("q", [0]) * count)


def next_unscored(batch: Batch, start: int) -> int:
    """The index of the next board that has no score, or else the length of the batch."""
    # A quick test for the usual case. Only -1 has eight such bytes in a row, and searching bytes
    # is far faster than searching numbers.
    if start == 0 and b"\xff" * 8 not in batch.counts.tobytes():
        return len(batch)
    try:
        return batch.counts.index(_UNSCORED, start)
    except ValueError:
        return len(batch)


def scored_part(batch: Batch) -> Batch:
    """The boards up to the first that is not scored."""
    count = next_unscored(batch, 0)
    return batch if count == len(batch) else Batch(batch.counts[:count], batch.scores[:count])


class BatchScorer:
    """The extension's scorer for one searcher's words and game."""

    def __init__(self, searcher: Searcher) -> None:
        assert isinstance(searcher.engine, NativeEngine)
        self._engine, self._rules = searcher.engine, searcher.rules
        table, game = searcher.table.compiled("scoring in batches"), searcher.game
        try:
            points = self._rules.points.of_all_words(table)
            self._scorer = native.Scorer(table.native, points, game.min_length)
        except OverflowError:
            raise InputError("the game's scores are too large to add up in a batch") from None

    def usual_tiles(self, tiles: Mapping[str, Tile]) -> native.Tiles:
        """Only the tiles that score by their letters alone. A board with others stays unscored."""
        is_usual = self._rules.points.is_usual
        return self.tiles({mark: tile for mark, tile in tiles.items() if is_usual(tile)})

    def tiles(self, tiles: Mapping[str, Tile]) -> native.Tiles:
        meanings = {mark: self._rules.meaning(tile) for mark, tile in tiles.items()}
        return native.Tiles(self._engine.lexicon, meanings)

    @functools.cached_property
    def _typed(self) -> dict[str, Tile]:
        """The characters that are a tile just as they are typed, with no reader to tidy them."""
        european, alphabet = "".join(map(chr, range(0x460))), self._rules.alphabet
        letters = {
            c
            for c in european + alphabet + alphabet.upper()
            if (c.isalpha() or (c.isalnum() and self._rules.game.digits))
            and normalize("NFKC", c) == c
        }
        holes = HOLE if self._rules.game.literal else f"{HOLE}_"
        return {mark: parse_tile(mark) for mark in (*letters, *holes)}

    @functools.cached_property
    def typed_tiles(self) -> native.Tiles:
        return self.usual_tiles(self._typed)

    @functools.cached_property
    def typed_tiles_and_blanks(self) -> native.Tiles:
        """Blanks have a set of their own, since the kernel is slower wherever one may turn up."""
        blanks = BLANK if self._rules.game.literal else f"{BLANK}*"
        return self.usual_tiles(self._typed | dict.fromkeys(blanks, parse_tile(BLANK)))

    def strings(self, boards: tuple[Any, ...], size: Size, into: Batch, deadline: Deadline) -> None:
        """Scores the boards that are strings of one character a cell, and passes over others."""
        self._scorer.score_strings(
            boards, self.typed_tiles, *self._last_arguments(size, into, deadline)
        )
        if next_unscored(into, 0) < len(into):
            pairs = zip(boards, into.counts, strict=True)
            left = tuple([board if count == _UNSCORED else None for board, count in pairs])
            tiles = self.typed_tiles_and_blanks
            self._scorer.score_strings(left, tiles, *self._last_arguments(size, into, deadline))

    def nested(self, boards: tuple[Any, ...], size: Size, into: Batch, deadline: Deadline) -> None:
        """Scores the boards that are rows of tiles, and passes over the others."""
        marks = _Marks(self._rules.game)
        texts = native.mark_boards(boards, *size, marks)
        tiles = self.usual_tiles({mark: marks.marker.tile(mark) for mark in marks.values() if mark})
        self._scorer.score_strings(texts, tiles, *self._last_arguments(size, into, deadline))

    def packed(
        self,
        boards: bytes,
        width: int,
        tiles: native.Tiles,
        size: Size,
        into: Batch,
        deadline: Deadline,
        by_word: array[int] | None = None,
    ) -> bool:
        """Scores boards that lie end to end, at `width` bytes a character. False if out of time."""
        length = len(boards) // width // len(into)
        rest = self._last_arguments(size, into, deadline, by_word)
        return self._scorer.score_packed(boards, length, width, tiles, *rest)

    def _last_arguments(
        self, size: Size, into: Batch, deadline: Deadline, by_word: array[int] | None = None
    ) -> tuple[tuple[int, int, int], tuple[array[int], array[int], array[int]], native.Plan, float]:
        totals = into.counts, into.scores, by_word or array("I")
        shape = native_shape(*size, self._rules.game.moves)
        return shape, totals, self._engine.plan, deadline.left()


class _Marks(dict[str, str]):
    """The mark for each written tile, filled in as they turn up. Text that is no tile has none."""

    def __init__(self, game: Game) -> None:
        self.marker, self._tidy = (
            Marker(game.digits, game.literal),
            str if game.literal else lambda tile: tidy_text(tile).strip(),
        )

    def __missing__(self, written: str) -> str:
        try:
            self[written] = self.marker.mark(self._tidy(written))
        except InputError:
            self[written] = ""
        return self[written]
