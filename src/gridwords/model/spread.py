"""A histogram, and what can be read from it."""

from __future__ import annotations

import bisect
import itertools
import math
from dataclasses import dataclass, field
from numbers import Real

from ..base.arguments import of_type
from ..base.errors import InputError


@dataclass(frozen=True)
class Spread:
    """How often each value came up."""

    histogram: dict[int, int] = field(repr=False)  # in ascending order

    @property
    def mean(self) -> float:
        return sum(value * times for value, times in self.histogram.items()) / self._total

    @property
    def deviation(self) -> float:
        mean = self.mean
        squares = sum((value - mean) ** 2 * times for value, times in self.histogram.items())
        return math.sqrt(squares / self._total)

    def percentile(self, percent: float) -> int:
        """The least value that this share of the boards do not exceed."""
        of_type("percent", percent, Real, "a number")
        if not 0 <= percent <= 100:
            raise InputError(f"a percentile is from 0 to 100, not {percent}", argument="percent")
        running = list(itertools.accumulate(self.histogram.values()))
        return list(self.histogram)[
            bisect.bisect_left(running, round(percent * self._total / 100, 6))
        ]

    def rank(self, value: int) -> float:
        """The percentage of the boards that came out below this value."""
        of_type("value", value, Real, "a number")
        return 100 * sum(n for other, n in self.histogram.items() if other < value) / self._total

    @property
    def _total(self) -> int:
        return sum(self.histogram.values())

    def __repr__(self) -> str:
        return f"<Spread: mean {self.mean:.1f}, median {self.percentile(50)}>"
