"""The C++ kernel. Arrays cross as bytes, and every long call releases the GIL."""

from array import array
from collections.abc import Mapping
from typing import Any

_Bytes = bytes | memoryview | array[int]
_Shape = tuple[int, int, int]  # rows, columns, and 4 or 8 neighbours or 0 for straight lines

def kernels() -> list[str]:
    """Those that this CPU can run, the fastest last."""

def build(words: tuple[str, ...], /) -> tuple[bytes, bytes, bytes, bytes]:
    """The four arrays of a Lexicon. Words are numbered by their place; of equals, the first."""

def sift(cells: str, shape: _Shape, words: list[str], /) -> list[str]:
    """The words, less many that cannot be on the board."""

def spell(numbers: _Bytes, bounds: _Bytes, spellings: _Bytes, /) -> list[str]: ...
def search(
    lexicon: Lexicon,
    tiles: Tiles,
    cells: str,
    shape: _Shape,
    min_length: int,
    plan: Plan,
    seconds: float,
    /,
) -> tuple[bytes, bytes, bool]:
    """The matches and cells of native/search.hpp's Found, and whether it is complete."""

def roll(dice: tuple[str, ...], layout: str, seed: int, first: int, count: int, /) -> bytes:
    """Boards in UTF-32. A NUL in the layout is a place for a die."""

class Lexicon:
    """Raises ValueError unless the arrays are safe to search."""

    def __init__(
        self, alphabet: _Bytes, nodes: _Bytes, node_words: _Bytes, lengths: _Bytes, /
    ) -> None: ...

class Tiles:
    def __init__(
        self, lexicon: Lexicon, meanings: Mapping[str, tuple[tuple[str, ...], bool, bool]], /
    ) -> None: ...

class Tuning:
    """Where one strategy hands over to the next: see native/search.hpp."""

    chunk_cells: int
    thread_chunks: int
    prune_work: int
    budget: int
    budget_per_node: int
    full_states: int
    batch_cells: int

class Plan:
    def __init__(self, kernel: str, threads: int, tuning: Tuning, /) -> None: ...

class Tracer:
    """Every path of one word after another. For one thread at a time."""

    def __init__(self, lexicon: Lexicon, tiles: Tiles, cells: str, shape: _Shape, /) -> None: ...
    def begin(self, word: str, /) -> None: ...
    def next(self, seconds: float, /) -> list[int] | None:
        """A path; an empty one when there are no more; None when out of time."""

class Scorer:
    """Writes a count and a score for each board that it can read, and says if time sufficed."""

    def __init__(self, lexicon: Lexicon, points: _Bytes, min_length: int, /) -> None: ...
    def score_strings(
        self,
        boards: tuple[Any, ...],
        tiles: Tiles,
        shape: _Shape,
        counts: _Bytes,
        scores: _Bytes,
        plan: Plan,
        seconds: float,
        /,
    ) -> bool: ...
    def score_packed(
        self,
        boards: bytes,
        length: int,
        width: int,
        tiles: Tiles,
        shape: _Shape,
        counts: _Bytes,
        scores: _Bytes,
        plan: Plan,
        seconds: float,
        /,
    ) -> bool: ...
