"""Word Search II, and Boggle as the textbooks set it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from .base.errors import InputError, SearchTimeout, quoted
from .base.kernel import native
from .engines import engine_for, resolve_engine, resolve_threads
from .engines.protocol import Deadline, Grid, Meaning
from .model.geometry import check_cells
from .model.layout import distinct


def find_all_words_on_a_board(
    board: Iterable[Sequence[str]],
    words: Iterable[str],
    *,
    diagonal: bool = False,
    engine: str = "auto",
    timeout: float | None = None,
) -> list[str]:
    """The words that can be traced through neighbouring cells, with no cell used twice in a word.

    Each comes once, in the order of `words`. Every character is a literal tile, and case matters.
    A cell has four neighbours, or eight with `diagonal`.

    >>> find_all_words_on_a_board(["bys", "rte", "ain"], ["byte", "rat", "rain", "trait"])
    ['byte', 'rain']
    """
    deadline = Deadline(timeout)
    engine = resolve_engine(engine)
    if isinstance(board, str) or isinstance(words, str):
        raise InputError("the board is a list of rows and the words are a list, not one string")
    grid = _literal_grid(board, 8 if diagonal else 4)
    if not grid.cells:
        return []
    candidates = list(words)
    if engine == "native":
        candidates = native.sift(grid.cells, (grid.rows, grid.columns, int(grid.moves)), candidates)
    else:
        candidates = list(dict.fromkeys(candidates))
    found = engine_for(candidates, engine, resolve_threads(None)).search(grid, 1, deadline)
    result = [candidates[number] for number in found.numbers]
    if not found.complete:
        raise SearchTimeout(f"the search did not finish in {timeout:g} s", result)
    return result


def _literal_grid(board: Iterable[Sequence[str]], moves: int) -> Grid:
    rows: list[str] = []
    for number, row in enumerate(board, 1):
        place = f"row {number} (board[{number - 1}])"
        if not isinstance(row, str) and not all(isinstance(c, str) and len(c) == 1 for c in row):
            raise InputError(f"{place} is {quoted(row)}, but each cell must be one character")
        if rows and len(row) != len(rows[0]):
            raise InputError(
                f"{place} has {len(row)} cells, but the rows above have {len(rows[0])}"
            )
        check_cells(number * len(row))
        rows.append(row if isinstance(row, str) else "".join(row))
    cells = "".join(rows)
    meanings = {character: Meaning((character,)) for character in distinct(cells)}
    return Grid(len(rows), len(rows[0]) if rows else 0, cells, meanings, moves)
