"""Word Search II, and Boggle as the textbooks set it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, TypeGuard

from .base.arguments import all_strings, as_list, as_words, resolve_threads
from .base.deadline import Deadline
from .base.errors import InputError, blaming
from .base.extension import native
from .base.wording import quoted
from .engines import engine_for, resolve_engine
from .engines.grid import Grid, Meaning
from .engines.native import NativeEngine, native_shape
from .engines.protocol import Wanted
from .model.geometry import Moves, check_cells
from .model.tile import BLANK, are_letters, distinct

# Board and Lexicon are slow to import, so a caller who passes plain lists never loads them.
if TYPE_CHECKING:
    from .board import Board
    from .lexicon import Lexicon


def find_all_words_on_a_board(
    board: Iterable[Sequence[str]] | Board,
    words: Iterable[str],
    *,
    diagonal: bool = False,
    engine: str = "auto",
    timeout: float | None = None,
) -> list[str]:
    """The words that can be traced through neighbouring cells, with no cell used twice in a word.

    Each comes once, in the order of `words`. Every character is a literal tile, and case matters.
    A cell has four neighbours, or eight with `diagonal`. For many boards, pass a Lexicon as
    `words`, or keep a Solver.

    >>> find_all_words_on_a_board(["bys", "rte", "ain"], ["byte", "rat", "rain", "trait"])
    ['byte', 'rain']
    """
    deadline, engine = Deadline(timeout), resolve_engine(engine)
    moves: Moves = 8 if diagonal else 4
    if not _is_lexicon(words):
        words = as_words("words", words)
    with blaming("board"):
        grid = _board_grid(board, moves, words) if _is_board(board) else _grid(board, moves)
    if not grid.cells:
        return []
    if _is_lexicon(words) and engine == "native" and _is_letters(grid):
        found, complete = _search_lexicon(grid, words, deadline)
    else:
        listed = words if isinstance(words, list) else list(words)
        found, complete = _search(grid, listed, engine, deadline, not _is_board(board))
    if not complete:
        raise deadline.missed(found)
    return found


def _search(
    grid: Grid, words: list[str], engine: str, deadline: Deadline, sift: bool
) -> tuple[list[str], bool]:
    """The words on the grid, and whether time sufficed.

    `sift` first drops the words that cannot fit, and works only if every tile is one character.
    """
    if engine == "native" and sift:
        shape = native_shape(grid.rows, grid.columns, grid.moves)
        try:
            words = native.sift(grid.cells, shape, words)
        except TypeError:
            all_strings("words", words)
    else:
        all_strings("words", words)
        words = list(dict.fromkeys(words))
    found = engine_for(words, engine, resolve_threads(None)).search(grid, Wanted(), deadline)
    return [words[number] for number in found.numbers], found.complete


def _search_lexicon(grid: Grid, lexicon: Lexicon, deadline: Deadline) -> tuple[list[str], bool]:
    """Searches a Lexicon's ready trie. That ignores case and perhaps accents, so where those
    could matter, what it finds is searched for again letter for letter."""
    from .lexicon import table_of

    table = table_of(lexicon).compiled("the native engine")
    folded = {
        mark: tile._replace(options=tuple(table.language.fold_all(tile.options)))
        for mark, tile in grid.meanings.items()
    }
    engine = NativeEngine(table.native, table.key, resolve_threads(None))
    found = engine.search(grid._replace(meanings=folded), Wanted(), deadline)
    words = table.spell(found.numbers)
    if folded == grid.meanings and table.language.fold_all(words) == words:
        return words, found.complete
    words, complete = _search(grid, words, "native", deadline, False)
    return words, complete and found.complete


def _is_letters(grid: Grid) -> bool:
    """Whether folding the tiles one by one is the same as folding the words that they spell."""
    options = [option for tile in grid.meanings.values() for option in tile.options]
    return all(option.isascii() or are_letters(option) for option in options)


def _grid(board: object, moves: Moves) -> Grid:
    rows: list[str] = []
    for index, row in enumerate(as_list("board", board, "a list of rows")):
        if not isinstance(row, str):
            cells = as_list("board", row, "a list of rows of letters")
            if not all(isinstance(cell, str) and len(cell) == 1 for cell in cells):
                raise InputError(
                    f"{_row(index)} is {quoted(row)}, but each cell must be one character"
                )
            row = "".join(cells)
        if rows and len(row) != len(rows[0]):
            raise InputError(
                f"{_row(index)} has {len(row)} cells, but the rows above have {len(rows[0])}"
            )
        check_cells((index + 1) * len(row))
        rows.append(row)
    text = "".join(rows)
    meanings = {character: Meaning((character,)) for character in distinct(text)}
    return Grid(len(rows), len(rows[0]) if rows else 0, text, meanings, moves)


def _row(index: int) -> str:
    return f"row {index + 1} (board[{index}])"


def _board_grid(board: Board, moves: Moves, words: Iterable[str]) -> Grid:
    """The grid of a Board, with its holes, blanks and special tiles."""
    from .board import statement_of

    layout = statement_of(board).layout
    meanings = {mark: Meaning(*tile[:3]) for mark, tile in layout.tiles().items()}
    if BLANK in meanings:
        all_strings("words", words := list(words))
        meanings[BLANK] = Meaning(tuple(filter(str.isalpha, sorted(distinct("".join(words))))))
    return Grid(layout.rows, layout.columns, layout.cells, meanings, moves)


def _is_board(board: object) -> TypeGuard[Board]:
    if type(board) in (list, tuple):
        return False
    from .board import Board

    return isinstance(board, Board)


def _is_lexicon(words: object) -> TypeGuard[Lexicon]:
    if type(words) in (list, tuple, set):
        return False
    from .lexicon import Lexicon

    return isinstance(words, Lexicon)
