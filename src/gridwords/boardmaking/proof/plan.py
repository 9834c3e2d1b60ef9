"""How a proof divides all the boards into classes, and the classes into tasks."""

from __future__ import annotations

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random

from ...model.geometry import Moves, Shape, next_cells
from ..pattern import Pattern
from .order import letter_pairs

_LAST_CELLS = 4  # The bound is tightened most by parting the letters of the cells decided last.
_TERMS_A_CLASS = 7_000_000  # on average, by an estimate that is on the high side
_MOST_SETS = 8  # for one cell
_WALKS, _WORDS_TO_SAMPLE = 300, 20_000

# Checkpoints count tasks, so these two are part of their format.
_CLASSES_A_TASK = 8
_GOLDEN_SECTION = 0.6180339887


def neighbours_of(shape: Shape, moves: Moves) -> dict[int, list[int]]:
    def around(cell: int) -> list[int]:
        onward = next_cells(shape.rows, shape.columns, moves, (divmod(cell, shape.columns),))
        return [row * shape.columns + column for row, column in onward]

    return {cell: [n for n in around(cell) if n not in shape.holes] for cell in shape.open_cells}


class Plan:
    """`cells` are in order from the middle out, and `sets` has each one's letter sets.

    A class takes one set for each cell.
    """

    def __init__(self, pattern: Pattern, cells: list[int], sets: list[list[str]]) -> None:
        self.cells, self.sets, self.classes = cells, sets, math.prod(map(len, sets))
        self.tasks = -(-self.classes // _CLASSES_A_TASK)
        self._turns = [[cells.index(order[c]) for c in cells] for order in pattern.symmetries]
        # Steps of this size visit every task once, and soon give a fair sample of them all.
        strides = itertools.count(int(self.tasks * _GOLDEN_SECTION))
        self._stride = next(stride for stride in strides if math.gcd(stride, self.tasks) == 1)

    def is_sound(self, pattern: Pattern, alphabet: str) -> bool:
        """Whether each board is in exactly one class, and a class's mirror image is a class."""
        choices = [sorted(pattern.choices[cell] or alphabet) for cell in self.cells]
        return (
            sorted(self.cells) == pattern.shape.open_cells
            and [sorted("".join(sets)) for sets in self.sets] == choices
            and all(map(all, self.sets))
            and all([self.sets[rank] for rank in turn] == self.sets for turn in self._turns)
        )

    def classes_of(self, task: int) -> Iterator[tuple[str, ...]]:
        """A task's classes. Of a class and its mirror images, only the first is in any task."""
        first = task * self._stride % self.tasks * _CLASSES_A_TASK
        for number in range(first, min(first + _CLASSES_A_TASK, self.classes)):
            chosen: list[int] = []
            for sets in reversed(self.sets):
                number, index = divmod(number, len(sets))
                chosen.insert(0, index)
            if all(chosen <= [chosen[rank] for rank in turn] for turn in self._turns):
                yield tuple(sets[index] for sets, index in zip(self.sets, chosen, strict=True))


def make_plan(pattern: Pattern, moves: Moves, alphabet: str, words: list[str]) -> Plan:
    """Orders the cells, fixed and middle ones first, and parts letters until classes are small.

    The cells get one more set in turn, from the middle out. Parting only the middle ones would list
    fewer terms, but leaves a looser bound, which costs more.
    """
    neighbours = neighbours_of(pattern.shape, moves)
    sample = words[:: len(words) // _WORDS_TO_SAMPLE + 1]
    reach = {cell: sum(len(neighbours[n]) for n in around) for cell, around in neighbours.items()}
    cells = sorted(neighbours, key=lambda cell: (cell in pattern.free, -reach[cell]))
    free = [cell for cell in cells if cell not in pattern.limited]
    twins = {cell: {order[cell] for order in pattern.symmetries} for cell in free}
    counts = dict.fromkeys(cells, 1)
    counts |= {twin: 2 for cell in free[-_LAST_CELLS:] for twin in twins[cell]}

    paths = _terms_by_cells(pattern, neighbours, words, Counter("".join(sample)))

    def terms_a_class(counts: dict[int, int]) -> float:
        return sum(
            terms / math.prod(map(counts.__getitem__, used)) for used, terms in paths.items()
        )

    while terms_a_class(counts) > _TERMS_A_CLASS:
        cell = min(free[:-_LAST_CELLS], key=counts.__getitem__, default=None)
        if cell is None or counts[cell] == _MOST_SETS:
            break
        counts |= dict.fromkeys(twins[cell], counts[cell] + 1)
    parted = {count: letter_sets(alphabet, sample, count) for count in set(counts.values())}
    sets = [parted[counts[c]] if c in free else [pattern.choices[c]] for c in cells]
    return Plan(pattern, cells, sets)


def _terms_by_cells(
    pattern: Pattern, neighbours: dict[int, list[int]], words: list[str], letters: Counter[str]
) -> dict[frozenset[int], float]:
    """About how many terms use each group of cells, from random walks that stand for all paths."""
    random, lengths, total = Random(0), Counter(map(len, words)), letters.total() or 1
    shares = {c: sum(map(letters.__getitem__, some)) / total for c, some in pattern.limited.items()}
    terms: defaultdict[frozenset[int], float] = defaultdict(float)
    for _ in range(_WALKS):
        path, onward, paths = list[int](), list(neighbours), 1 / _WALKS
        while onward:
            path.append(cell := random.choice(onward))
            paths *= len(onward) * shares.get(cell, 1)
            terms[frozenset(path)] += paths * lengths[len(path)]
            onward = [other for other in neighbours[cell] if other not in path]
    return terms


def letter_sets(alphabet: str, words: list[str], count: int) -> list[str]:
    """Parts the letters so that those of one set seldom follow each other in a word.

    Such letters tend to stand in for one another, which keeps the bound tight. Two sets come out as
    the vowels and the consonants.
    """
    touching: dict[str, Counter[str]] = {letter: Counter() for letter in alphabet}
    for (one, other), times in letter_pairs(words).items():
        if one != other and one in touching and other in touching:
            touching[one][other] += times
    letters = sorted(alphabet, key=lambda letter: -touching[letter].total())
    set_of: dict[str, int] = {}
    for letter in letters * 3:  # Later rounds let each letter move, now that the others are placed.
        clashes = [0] * count
        for other, times in touching[letter].items():
            if other in set_of:
                clashes[set_of[other]] += times
        set_of[letter] = clashes.index(min(clashes))
    sets = ("".join(c for c in letters if set_of[c] == index) for index in range(count))
    return list(filter(None, sets))
