"""Rolling boards of one shape, and scoring them, without making a Board of each."""

from __future__ import annotations

import functools
from array import array
from collections.abc import Callable, Sequence
from random import Random

from ..base.deadline import Deadline, OutOfTime
from ..base.extension import native
from ..base.wording import counted
from ..game import Game
from ..model.geometry import Shape, parse_shape
from ..model.language import LITERAL
from ..model.layout import Layout, Marker
from ..model.tile import HOLE, parse_tile
from ..solver import Solver, scorer_of, searcher_of
from ..solving.batch_scorer import Batch, scored_part, unscored
from ..solving.searcher import Searcher, letter_counts

_FACES = 10_000  # on the one die that stands for how often the list has each letter
UTF32 = "utf-32-le"

AddBonus = Callable[[Layout], Layout]


def _why_not_the_dice(searcher: Searcher, shape: Shape) -> str | None:
    game, table, cells = searcher.game, searcher.table, len(shape.open_cells)
    if len(game.dice) != cells:
        return f"it has {len(game.dice):,}, and the board has {counted(cells, 'cell')}"
    if game.name in Game.names() and game.dice == Game.load(game.name).dice:
        if table.language.code not in (None, "en", LITERAL) or "e" not in table.alphabet:
            return "they are for English"
        if shape != parse_shape(game.shapes[0]):
            return f"they are for {game.shapes[0]} boards"
    return None


class Roller:
    """Rolls and scores boards. They are strings of marks, as in a Layout."""

    def __init__(self, solver: Solver, shape: Shape, more_letters: str = "") -> None:
        searcher = searcher_of(solver)
        self.shape, self._solver, self._more_letters = shape, solver, more_letters
        self.cells = shape.rows * shape.columns
        self.marker = Marker()
        self.dice: tuple[str, ...] = ()
        self.notes: tuple[str, ...] = ()
        if solver.game.dice and (why := _why_not_the_dice(searcher, shape)):
            self.notes = (
                f"the dice of {solver.game.name} are not used: {why}. Letters are drawn by how "
                "often the word list has them",
            )
        else:
            faces = map(searcher.table.language.lower, solver.game.dice)
            self.dice = tuple(map(self.marker.mark_joined, faces))
        self.letters = letter_counts(searcher)
        self.lone_q = self.marker.mark("[q]") if solver.game.qu else "q"
        rolled = map(self.marker.tile, {*"".join(self.dice)})
        self._searcher, self._is_usual = searcher, all(map(searcher.rules.points.is_usual, rolled))
        self._outline = "".join(HOLE if at in shape.holes else "\0" for at in range(self.cells))

    @functools.cached_property
    def letter_die(self) -> str:
        total = self.letters.total()
        return "".join(c * max(1, _FACES * n // total) for c, n in self.letters.items())

    @functools.cached_property
    def _tiles(self) -> native.Tiles:
        marks = {HOLE, *"".join(self.dice), *self._searcher.table.alphabet, *self._more_letters}
        plain = {mark: parse_tile(mark) for mark in marks if mark.isalnum() or mark in ".?"}
        return scorer_of(self._solver).tiles(plain | self.marker.specials)

    def roll(self, seed: int, first: int, count: int, real_dice: bool = True) -> bytes:
        """Boards `first` onward of the seed's series, end to end in UTF-32."""
        dice = self.dice if real_dice and self.dice else (self.letter_die,)
        return native.roll(dice, self._outline, seed, first, count)

    def pick(self, boards: bytes, index: int) -> str:
        return boards[4 * self.cells * index : 4 * self.cells * (index + 1)].decode(UTF32)

    def score(self, boards: bytes, deadline: Deadline, add_bonus: AddBonus | None = None) -> Batch:
        batch = self.score_some(boards, deadline, add_bonus=add_bonus)
        if 4 * self.cells * len(batch) < len(boards):
            raise OutOfTime
        return batch

    def values(self, boards: list[str], goal: str, deadline: Deadline) -> list[int]:
        """Each board's "score", or its count of "words"."""
        if not boards:
            return []
        batch = self.score("".join(boards).encode(UTF32), deadline)
        return (batch.scores if goal == "score" else batch.counts).tolist()

    def score_some(
        self,
        boards: bytes,
        deadline: Deadline,
        by_word: array[int] | None = None,
        add_bonus: AddBonus | None = None,
    ) -> Batch:
        """Scores as many boards as time allows. `by_word` counts the boards with each word."""
        batch = unscored(len(boards) // (4 * self.cells))
        if self._is_usual and not add_bonus:
            scorer = scorer_of(self._solver)
            scorer.packed(boards, 4, self._tiles, self.shape[:2], batch, deadline, by_word)
            return scored_part(batch)
        # With bonus cells or with some dice's faces, a word's score depends on its path.
        for index in range(len(batch)):
            layout = self.layout(self.pick(boards, index))
            findings = self._searcher.search(add_bonus(layout) if add_bonus else layout, deadline)
            if not (findings.found.complete and deadline.left()):
                break
            batch.counts[index], batch.scores[index] = len(findings.found.numbers), findings.score
            if by_word:
                for number in findings.found.numbers:
                    by_word[number] += 1
        return scored_part(batch)

    def layout(self, cells: str, notes: tuple[str, ...] = ()) -> Layout:
        return self.marker.layout(self.shape[:2], cells).noting(*notes)


def usual_bonuses(game: Game, shape: Shape) -> list[str]:
    """The kind of each bonus cell, for as many of them on this shape as on the game's usual one."""
    scale = len(shape.open_cells) / len(parse_shape(game.shapes[0]).open_cells)
    return [kind for kind, count in game.bonus_cells.items() for _ in range(round(count * scale))]


def with_bonuses(kinds: Sequence[str], seed: int | str, layout: Layout) -> Layout:
    """The board with bonus cells of these kinds, at random."""
    cells = [divmod(at, layout.columns) for at, mark in enumerate(layout.cells) if mark != HOLE]
    Random(seed).shuffle(cells)
    return layout._replace(bonus=dict(sorted(zip(cells, kinds, strict=False))))
