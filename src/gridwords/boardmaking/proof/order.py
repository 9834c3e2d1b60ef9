"""The order in which a proof decides the cells of one class."""

from __future__ import annotations

import functools
import itertools
import math
from collections import Counter
from collections.abc import Mapping, Sequence

_WORDS_TO_SAMPLE = 20_000


def letter_pairs(words: Sequence[str]) -> Counter[tuple[str, str]]:
    """How often each two letters touch, either way round, in an even sample of the words."""
    sample = words[:: len(words) // _WORDS_TO_SAMPLE + 1]
    pairs = Counter(itertools.chain.from_iterable(map(itertools.pairwise, sample)))
    return pairs + Counter({(b, a): times for (a, b), times in pairs.items()})


class CellOrder:
    """Puts first the cells that the most words use, since deciding those lowers the bound most.

    Which cells those are depends on the class: a vowel among consonants is used far more than one
    among other vowels.
    """

    def __init__(self, neighbours: Mapping[int, Sequence[int]], words: Sequence[str]) -> None:
        pairs = letter_pairs(words)
        self._neighbours = neighbours
        self._touching = functools.cache(
            lambda some, others: sum(map(pairs.__getitem__, itertools.product(some, others)))
        )

    def for_class(self, sets: Mapping[int, str]) -> list[int]:
        def use_of(cell: int) -> float:
            if len(sets[cell]) == 1:
                return math.inf  # There is nothing to try, so deciding it is pure gain.
            around = self._neighbours[cell]
            touching = sum(self._touching(sets[cell], sets[other]) for other in around)
            return touching * math.sqrt(len(around))

        return sorted(sets, key=use_of, reverse=True)
