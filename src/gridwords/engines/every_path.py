"""What takes every path of a word to know: its best path, the list of them, and their cells."""

from __future__ import annotations

import itertools
from collections import Counter
from typing import NamedTuple

from ..base import limits
from ..base.deadline import OutOfTime
from ..model.geometry import Cell, Path
from .protocol import Found, Grid, Tracer
from .scoring import Scoring


class Wanted(NamedTuple):
    best_paths: Scoring | None = None
    all_paths: bool = False
    uses: bool = False


def follow(found: Found, words: list[str], grid: Grid, paths_of: Tracer, wanted: Wanted) -> Found:
    """Adds what is wanted. A word that time does not reach keeps the one path that was found."""
    paths, scoring, scores = list(found.paths), wanted.best_paths, []
    if scoring:
        scores = [scoring.path_points(grid, *pair) or 0 for pair in zip(words, paths, strict=True)]
    listed: list[tuple[Path, ...]] = [()] * len(words)
    more = [False] * len(words)
    try:
        for index, word in enumerate(words):
            if scoring:
                scores[index], paths[index] = scoring.best_path(grid, word, paths_of(word))
            if wanted.all_paths or wanted.uses:
                some = list(itertools.islice(paths_of(word), limits.PATHS_A_WORD + 1))
                listed[index] = tuple(sorted(set(some[: limits.PATHS_A_WORD])))
                more[index] = len(some) > limits.PATHS_A_WORD
    except OutOfTime:
        found = found._replace(complete=False)
    found = found._replace(paths=paths, scores=scores if scoring else None)
    if wanted.all_paths:
        found = found._replace(all_paths=listed, more_paths=more)
    if wanted.uses:
        known = [own or (path,) for own, path in zip(listed, paths, strict=True)]
        starts = Counter(cell for own in known for cell in {path[0] for path in own})
        through = Counter(cell for own in known for cell in set[Cell]().union(*own))
        cells = list(grid.next_cells(()))
        found = found._replace(uses=([starts[c] for c in cells], [through[c] for c in cells]))
    return found
