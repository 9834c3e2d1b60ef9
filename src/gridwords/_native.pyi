"""The C++ extension. Arrays cross as bytes, and every long call releases the GIL."""

from array import array
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

_Bytes = bytes | memoryview | array[int]
_Shape = tuple[int, int, int]  # rows, columns, and 4 or 8 neighbours or 0 for straight lines
_Wanted = tuple[int, int, str]  # the shortest word, the most words, and any one word to look for
_Totals = tuple[_Bytes, _Bytes, _Bytes]  # see native/batch.hpp
_T = TypeVar("_T")

def kernels() -> list[str]:
    """Those that this CPU can run, the fastest last."""

def build(words: tuple[str, ...], /) -> tuple[bytes, bytes, bytes, bytes]:
    """The four arrays of a Lexicon. Words are numbered by their order; of equals, the first."""

def sift(cells: str, shape: _Shape, words: list[str], are_typed: bool, /) -> tuple[str, ...]:
    """The words, less many that cannot be on the board. For `are_typed`, see native/sieve.hpp."""

def find_listed(
    cells: str, shape: _Shape, words: list[str], plan: Plan, seconds: float, /
) -> tuple[list[str], bool]:
    """The words that are on a board of literal tiles, and whether time sufficed."""

def word_numbers(
    lexicon: Lexicon,
    tiles: Tiles,
    cells: str,
    shape: _Shape,
    min_length: int,
    plan: Plan,
    seconds: float,
    /,
) -> bytes | None:
    """The numbers of a small board's words, or None if it takes `search` to find them."""

def spell(numbers: _Bytes, bounds: _Bytes, spellings: _Bytes, /) -> list[str]: ...
def search(
    lexicon: Lexicon,
    tiles: Tiles,
    cells: str,
    shape: _Shape,
    wanted: _Wanted,
    plan: Plan,
    seconds: float,
    /,
) -> tuple[bytes, bytes, bool]:
    """The matches and cells of native/search.hpp's Found, and whether it is complete."""

def survey(
    lexicon: Lexicon,
    tiles: Tiles,
    cells: str,
    shape: _Shape,
    wanted: _Wanted,
    plan: Plan,
    seconds: float,
    scoring: object,
    listing: bool,
    uses: bool,
    start: int | None,
    through: int | None,
    limits: tuple[int, int],
    /,
) -> tuple[bytes, bytes, bool, bytes, bytes, bytes, bytes, list[int], list[int]]:
    """What `search` gives, and then the rest of native/every_path.hpp's Survey.

    A score that is too large to be exact is -1. `limits` are the paths of a word, and in all.
    """

def look_up(numbers: _Bytes, table: _Bytes, width: int, value: Callable[[int], _T], /) -> list[_T]:
    """`value(table[number])` for each number. The table's entries are `width` bytes each."""

def look_up_all(table: _Bytes, value: Callable[[int], int], /) -> bytes:
    """`value(entry)` for every entry. The table and the result both hold 32-bit numbers."""

def paths_as_tuples(
    matches: _Bytes, cells: _Bytes, columns: int, /
) -> list[tuple[tuple[int, int], ...]]: ...
def paths_as_json(matches: _Bytes, cells: _Bytes, columns: int, /) -> list[str]: ...
def instances(kind: type[_T], columns: Mapping[str, object], /) -> list[_T]:
    """Instances of a class with slots, from a list of values for each slot."""

def mark_boards(
    boards: tuple[Any, ...], rows: int, columns: int, marks: dict[str, str], /
) -> tuple[str | None, ...]:
    """Each board that is rows of tiles, as a string of their marks. Any other is None."""

def add_counts(totals: _Bytes, more: _Bytes, /) -> None:
    """Adds 32-bit counts to 64-bit ones."""

def pack(
    words: tuple[str, ...],
    open: _Bytes,
    stride: int,
    steps: list[int],
    places: list[tuple[int, int]],
    first_movable: int,
    bans: list[tuple[int, tuple[int, int]]],
    turns: int,
    seed: int,
    seconds: float,
    /,
) -> tuple[list[tuple[int, int]], int]:
    """The places and the turns left, from the fields of native/packing.hpp's Packing."""

def roll(dice: tuple[str, ...], layout: str, seed: int, first: int, count: int, /) -> bytes:
    """Boards in UTF-32. A NUL in the layout is a cell for a die."""

class Lexicon:
    """Raises ValueError unless the arrays are safe to search."""

    def __init__(
        self, alphabet: _Bytes, nodes: _Bytes, node_words: _Bytes, lengths: _Bytes, /
    ) -> None: ...
    def find(self, key: str, /) -> int | None: ...
    def total_by_length(self, numbers: _Bytes, points: _Bytes, step: int, /) -> int:
        """The sum of the words' points, which are listed by length and then rise by `step`."""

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
    small_states: int

class Plan:
    def __init__(self, kernel: str, threads: int, tuning: Tuning, /) -> None: ...

class Prover:
    """See native/proof/prover.hpp. The words are in order, with a letter for each tile."""

    def __init__(
        self, words: tuple[str, ...], points: list[int], most_terms: int, merge_down_to: float, /
    ) -> None: ...
    def search(
        self,
        sets: tuple[str, ...],
        neighbours: list[int],
        take: Callable[[bytes], int],
        seconds: float,
        /,
    ) -> bool:
        """Hands `take` each board of the class that may reach the points that `take` last gave.

        The boards come end to end in UTF-32, and some may come twice. `take` is called often, even
        with none, and may raise. The result says whether time sufficed.
        """

class Scorer:
    """Writes a count and a score for each board that it can read, and says if time sufficed."""

    def __init__(self, lexicon: Lexicon, points: _Bytes, min_length: int, /) -> None: ...
    def score_strings(
        self,
        boards: tuple[Any, ...],
        tiles: Tiles,
        shape: _Shape,
        totals: _Totals,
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
        totals: _Totals,
        plan: Plan,
        seconds: float,
        /,
    ) -> bool: ...
