"""An answer to a Strands board."""

from __future__ import annotations

from dataclasses import dataclass

from .geometry import Cell, Path


@dataclass(frozen=True, order=True)
class Strand:
    """A theme word or the spangram. `parts` is the words that are run together in it."""

    word: str
    path: Path
    parts: tuple[str, ...]


@dataclass(frozen=True)
class Answer:
    """`left` is the cells that no word of the list fits. The spangram may be among them."""

    spangram: Strand | None
    words: tuple[Strand, ...]
    left: tuple[Cell, ...]
