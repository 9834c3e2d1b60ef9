"""The scores of a table of players."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ..write.json_fields import Fields, as_plain
from .verdict import Verdict, brief_fields


@dataclass(frozen=True)
class Tally:
    """Each player's total, and a verdict on each of their words, by the player's name.

    Besides the reasons that `check` gives, a verdict's may be "repeat", for a word that the player
    gave before, or "shared", for one that is struck out because another player has it too.
    """

    scores: dict[str, int]
    verdicts: dict[str, tuple[Verdict, ...]] = field(repr=False)

    @property
    def winners(self) -> list[str]:
        """The players with the highest score. There are several in a tie."""
        best = max(self.scores.values(), default=0)
        return [name for name, score in self.scores.items() if score == best]

    def to_dict(self) -> dict[str, Any]:
        """`players`, each with its `name`, `count`, `score` and `played`; and `winners`."""
        players = [
            {"name": name, **totals_of(verdicts), "played": list(map(brief_fields, verdicts))}
            for name, verdicts in self.verdicts.items()
        ]
        return as_plain({"players": players, "winners": self.winners})


def totals_of(verdicts: Iterable[Verdict]) -> Fields:
    scores = [verdict.score for verdict in verdicts if verdict]
    return {"count": len(scores), "score": sum(scores)}
