"""A limit on the time that a call may take."""

from __future__ import annotations

import math
import time

from .errors import InputError, SearchTimeout, WrongType
from .wording import Term, quoted


class OutOfTime(Exception):
    """Unwinds a search. Public calls turn it into SearchTimeout, with what they have so far."""


class Deadline:
    def __init__(self, seconds: float | None, name: str = "timeout") -> None:
        if seconds is not None and (not isinstance(seconds, int | float) or not seconds >= 0):
            wanted = f" must be a number of seconds, not {quoted(seconds)}"
            kind = InputError if isinstance(seconds, int | float) else WrongType
            raise kind(Term(name), wanted, argument=name)
        self.seconds = math.inf if seconds is None else min(seconds, 1e9)
        self._end = time.monotonic() + self.seconds

    def left(self) -> float:
        seconds = self._end - time.monotonic()
        return seconds if seconds > 0 else 0.0

    def check(self) -> None:
        if time.monotonic() >= self._end:
            raise OutOfTime

    def missed(self, partial: object, what: str = "the search did not finish") -> SearchTimeout:
        return SearchTimeout(f"{what} in {self.seconds:g} s", partial)


NO_LIMIT = Deadline(None)
