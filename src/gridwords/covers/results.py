"""What `strands` returns."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from ..board import Board
from ..model.geometry import Cell
from ..model.strands import Answer
from ..write.records import BoardRecord, StrandsRecord
from ..write.strands import write_strands


@dataclass(frozen=True)
class Strands:
    """The answers to a Strands board, the likeliest first."""

    board: Board = field(repr=False)
    answers: tuple[Answer, ...]
    hint: tuple[Cell, ...] | None = field(repr=False)  # one word's cells, in reading order
    complete: bool
    notes: tuple[str, ...] = field(repr=False)
    _played: BoardRecord = field(repr=False, compare=False)

    def format(self, format: str = "table", *, hint: bool = False) -> str:
        """As the command prints it: "table", "words", "json" or "svg". `hint` hides all else."""
        return write_strands(strands_record(self), format, hint)

    def to_dict(self) -> dict[str, Any]:
        """The object that `format("json")` writes."""
        import json

        return dict(json.loads(self.format("json")))

    def _repr_svg_(self) -> str:
        return self.format("svg")


def strands_record(s: Strands) -> StrandsRecord:
    return StrandsRecord(s._played, s.complete, s.answers, s.hint)
