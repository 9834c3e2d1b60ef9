"""Rolling boards of one shape, and scoring them, without leaving the kernel's own form."""

from __future__ import annotations

from collections import Counter

from ..base import kernel
from ..base.errors import InputError
from ..base.kernel import native
from ..board import Board
from ..engines.protocol import Deadline, OutOfTime
from ..game import Game
from ..model.geometry import Shape, Size, parse_shape
from ..model.layout import Layout, Marker
from ..model.tile import HOLE, parse_tile
from ..solver import Solver
from ..solving.batches import KernelScorer, unscored
from ..solving.results import Batch

_FACES = 10_000  # of the one die that stands for a list's letter frequencies
_SAMPLE = 20_000
UTF32 = "utf-32-le"


def native_solver(solver: Solver | None) -> Solver:
    kernel.require("making boards")
    if solver is not None and not isinstance(solver, Solver):
        raise InputError(f"the first argument is a Solver, not {type(solver).__name__}")
    if solver is not None and solver.engine != "native":
        raise InputError(f"making boards needs the native engine, not {solver.engine}")
    return solver or Solver()


def shape_for(game: Game, size: str | Size | None, shape: str | None) -> Shape:
    outline = parse_shape(shape or size or game.shapes[0])
    if shape and size and parse_shape(size)[:2] != outline[:2]:
        raise InputError("the shape is not of the size given. Give one or the other")
    return outline


def letter_counts(solver: Solver) -> Counter[str]:
    """How often each letter comes in an even sample of the words, the commonest first."""
    lexicon = solver.lexicon
    sample = lexicon._sample(_SAMPLE)
    counts = Counter(lexicon._language.fold("".join(sample)))
    usable = str.isalnum if solver.game.digits else str.isalpha
    letters = Counter({letter: count for letter, count in counts.most_common() if usable(letter)})
    if not letters:
        raise InputError("the word list has no letters to make a board from")
    return letters


def _real_dice(solver: Solver, shape: Shape) -> list[str]:
    game = solver.game
    if len(game.dice) != len(shape.places):
        return []
    # The dice of the known games are for their own boards, and for English.
    english = solver.lexicon.language in (None, "en") and "e" in solver.lexicon._table.alphabet
    if game.name in Game.names() and not (english and shape == parse_shape(game.shapes[0])):
        return []
    return [solver.lexicon._language.lower(die) for die in game.dice]


class Roller:
    """Boards here are strings of marks, a character a cell, as in a Layout."""

    def __init__(self, solver: Solver, shape: Shape) -> None:
        assert solver._scorer
        self.solver, self.shape = solver, shape
        self.scorer: KernelScorer = solver._scorer
        self.cells = shape.rows * shape.columns
        self.marker = Marker()
        self.dice = tuple(map(self.marker.mark_run, _real_dice(solver, shape)))
        self.letters = letter_counts(solver)
        total = self.letters.total()
        self.letter_die = "".join(c * max(1, _FACES * n // total) for c, n in self.letters.items())

        self.lone_q = self.marker.mark("[q]") if solver.game.qu else "q"
        marks = {HOLE, *"".join(self.dice), *solver.lexicon._table.alphabet}
        plain = {mark: parse_tile(mark) for mark in marks if mark.isalnum() or mark in ".?"}
        self._tiles = self.scorer.tiles(plain | self.marker.specials)
        self._layout = "".join(
            HOLE if place in shape.holes else "\0" for place in range(self.cells)
        )

    def roll(self, seed: int, first: int, count: int, real_dice: bool = True) -> bytes:
        """Boards `first` onward of the seed's series, end to end in UTF-32."""
        dice = self.dice if real_dice and self.dice else (self.letter_die,)
        return native.roll(dice, self._layout, seed, first, count)

    def pick(self, boards: bytes, index: int) -> str:
        return boards[4 * self.cells * index : 4 * self.cells * (index + 1)].decode(UTF32)

    def score(self, boards: bytes, deadline: Deadline) -> Batch:
        batch = unscored(len(boards) // (4 * self.cells))
        if not self.scorer.packed(boards, 4, self._tiles, self.shape[:2], batch, deadline):
            raise OutOfTime
        return batch

    def board(self, cells: str) -> Board:
        specials = {mark: tile for mark, tile in self.marker.specials.items() if mark in cells}
        return Board._of(Layout(self.shape.rows, self.shape.columns, cells, specials))
