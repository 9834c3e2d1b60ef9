"""What an engine is asked for, and what it gives back."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ..base import limits
from ..base.deadline import Deadline
from ..model.geometry import Cell, Path
from .grid import Grid
from .scoring import Scoring


class Wanted(NamedTuple):
    min_length: int = 1
    most_words: int = limits.WORDS  # a search may stop, incomplete, once it has more

    # Each of these makes the search visit every path of a word, and not just the first.
    best_paths: Scoring | None = None
    all_paths: bool = False
    uses: bool = False  # count the words that start at each cell, and that pass through it
    start: Cell | None = None  # count only the paths that start on this cell
    through: Cell | None = None  # count only the paths that use this cell

    only: str = ""  # Look for just this word of the list, which then has the number 0.

    @property
    def every_path(self) -> bool:
        return bool(self.best_paths or self.all_paths or self.uses or self.start or self.through)


ONE_PATH = Wanted()


class Found(NamedTuple):
    """The words on a grid, as a list for each fact. The last four are there only if wanted."""

    numbers: Sequence[int]  # in the word list, ascending
    paths: Sequence[Path]
    complete: bool
    scores: Sequence[int] | None = None  # of `paths`, which are then the best ones
    all_paths: Sequence[tuple[Path, ...]] | None = None  # up to the limit, in order
    more_paths: Sequence[bool] | None = None  # whether a word has more than those
    uses: tuple[Sequence[int], Sequence[int]] | None = None  # by cell: see Wanted.uses


class Engine(Protocol):
    """An engine is made for one word list."""

    def search(self, grid: Grid, wanted: Wanted, deadline: Deadline) -> Found:
        """Every word on the grid, or as many as there was time for."""
