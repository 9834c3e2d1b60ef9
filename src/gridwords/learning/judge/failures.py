"""A case that a solution fails, and the smallest one that it fails in the same way."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ...base.deadline import Deadline
from ...base.errors import SearchTimeout
from .cases import Case
from .child import Child, Crash

SECONDS_FOR_A_PROBE = 0.3
_SECONDS_TO_SHRINK = 4


class Failure(NamedTuple):
    kind: Literal["wrong", "crash", "endless"]
    case: Case
    right: list[str]
    given: list[str]
    message: str = ""

    @property
    def missed(self) -> list[str]:
        return [word for word in self.right if word not in self.given]

    @property
    def extra(self) -> list[str]:
        return [word for word in dict.fromkeys(self.given) if word not in self.right]

    @property
    def repeated(self) -> list[str]:
        return [word for word, count in Counter(self.given).items() if count > 1]


def failure_of(
    child: Child, case: Case, seconds: float, right: list[str] | None = None
) -> Failure | None:
    """How the solution fails a case, if it does. `right` is its words, where they are known."""
    try:
        right = case.right_words(seconds) if right is None else right
    except SearchTimeout:
        return None
    answer = child.ask(case, seconds)
    if answer is None:
        return Failure("endless", case, right, [], f"it gave no answer in {seconds:g} s")
    if isinstance(answer, Crash):
        return Failure("crash", case, right, [], answer.message)
    if others := [item for item in answer if not isinstance(item, str)]:
        return Failure("crash", case, right, [], f"it gave {others[0]!r} in place of a word")
    return None if sorted(answer) == sorted(right) else Failure("wrong", case, right, answer)


def shrunk(child: Child, failure: Failure) -> Failure:
    """Takes away words, rows, columns and letters, for as long as the failure stays."""
    deadline = Deadline(_SECONDS_TO_SHRINK)
    while True:
        cases = (case for case in _smaller(failure.case) if deadline.left())
        failures = (failure_of(child, case, SECONDS_FOR_A_PROBE) for case in cases)
        same = next((one for one in failures if one and one.kind == failure.kind), None)
        if same is None:
            return failure
        failure = same


def _smaller(case: Case) -> Iterator[Case]:
    rows, words, _ = case
    size = len(words) // 2
    while size:
        for at in range(0, len(words), size):
            yield case._replace(words=words[:at] + words[at + size :])
        size //= 2
    if len(rows) > 1:
        for at in range(len(rows)):
            yield case._replace(rows=rows[:at] + rows[at + 1 :])
    if len(rows[0]) > 1:
        for at in range(len(rows[0])):
            yield case._replace(rows=tuple(row[:at] + row[at + 1 :] for row in rows))
    for at, word in enumerate(words):
        for shorter in (word[:cut] + word[cut + 1 :] for cut in range(len(word))):
            if shorter and shorter not in words:
                yield case._replace(words=(*words[:at], shorter, *words[at + 1 :]))
