"""Word Search II, and Boggle as the textbooks set it."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeGuard

from .base import limits
from .base.arguments import all_strings, allowed_cores, as_list, as_words
from .base.deadline import NO_LIMIT, Deadline
from .base.errors import InputError, blaming
from .base.extension import native, plan_for
from .base.wording import quoted
from .engines import engine_for, resolve_engine
from .engines.grid import Grid, Meaning, SharedMeanings
from .engines.native import NativeEngine
from .engines.protocol import ONE_PATH
from .model.geometry import Moves, check_cells
from .model.tile import BLANK, are_letters, distinct

# Board and Lexicon are slow to import, so a caller who passes plain lists never loads them.
if TYPE_CHECKING:
    from .board import Board
    from .lexicon import Lexicon
    from .lexicon.word_table import WordTable

_MOVES: tuple[Literal[4], Literal[8]] = 4, 8
_CELLS_FOR_ONE_THREAD = 1_000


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
    deadline = NO_LIMIT if timeout is None else Deadline(timeout)
    engine, moves = resolve_engine(engine), _MOVES[bool(diagonal)]
    if type(words) is not list and not _is_lexicon(words):
        words = as_words("words", words)
    if type(board) is not list and _is_board(board):
        found, complete = _on_grid(_board_grid(board, moves, words), words, engine, deadline)
    else:
        found, complete = _on_rows(_rows_of(board), moves, words, engine, deadline)
    if not complete:
        raise deadline.missed(found)
    return found


def _on_rows(
    rows: list[str], moves: Literal[4, 8], words: Iterable[str], engine: str, deadline: Deadline
) -> tuple[list[str], bool]:
    """The words on a board whose every character is a tile, and whether time sufficed."""
    if not (cells := "".join(rows)):
        return [], True
    height, width = len(rows), len(rows[0])
    if engine != "native":
        meanings = {character: Meaning((character,)) for character in distinct(cells)}
        return _on_grid(Grid(height, width, cells, meanings, moves), words, engine, deadline)
    plan = plan_for(allowed_cores() if len(cells) > _CELLS_FOR_ONE_THREAD else 1)
    complete = True
    if not isinstance(words, list):
        table, folded, searcher = _prepared(words, plan)
        if not (cells.isascii() or are_letters(cells)):  # Its tiles might fold unlike its words.
            words = table.words()
        else:
            grid = Grid(height, width, cells, folded.covering(cells), moves)
            numbers, _, complete, *_ = searcher.search(grid, ONE_PATH, deadline)
            words = table.spell(numbers)
            # That search ignored case and perhaps accents. If those matter here, look again.
            if table.language.fold(text := " ".join([cells, *words])) == text:
                return words, complete
    try:
        found, is_done = native.find_listed(
            cells, (height, width, moves), words, plan, deadline.left()
        )
    except TypeError:
        all_strings("words", words)
        raise
    return found, complete and is_done


def _prepared(words: Any, plan: native.Plan) -> tuple[WordTable, SharedMeanings, NativeEngine]:
    """A Lexicon's table, what a character means to it, and an engine for its ready trie."""
    lexicons = sys.modules["gridwords.lexicon"]
    kept = lexicons.kept_with(words)
    if (ready := kept.get(plan)) is None:
        table = lexicons.table_of(words).compiled("the native engine")
        folded = SharedMeanings(lambda character: Meaning((table.language.fold(character),)))
        engine = NativeEngine(table.native, table.key, 1)
        engine.plan = plan
        ready = kept[plan] = table, folded, engine
    return ready  # type: ignore[no-any-return]


def _on_grid(
    grid: Grid, words: Iterable[str], engine: str, deadline: Deadline
) -> tuple[list[str], bool]:
    all_strings("words", words := list(words))
    words = list(dict.fromkeys(words))
    found = engine_for(words, engine, allowed_cores()).search(grid, ONE_PATH, deadline)
    return [words[number] for number in found.numbers], found.complete


def _rows_of(board: object) -> list[str]:
    rows = as_list("board", board, "a list of rows")
    rows = [row if isinstance(row, str) else _joined(row, rows) for row in rows]
    for index, row in enumerate(rows):
        if len(row) != len(rows[0]):
            cause = f"{_row(index)} has {len(row)} cells, but the rows above have {len(rows[0])}"
            raise InputError(cause, argument="board")
    if rows and len(rows) * len(rows[0]) > limits.CELLS:
        with blaming("board"):
            check_cells(len(rows) * len(rows[0]))
    return rows


def _joined(row: object, rows: list[object]) -> str:
    """One of the rows, which is a list of characters, as a string."""
    cells = as_list("board", row, "a list of rows of letters")
    with contextlib.suppress(TypeError):
        if len(text := "".join(cells)) == len(cells) and "" not in cells:
            return text
    where = _row([other is row for other in rows].index(True))
    cause = f"{where} is {quoted(row)}, but each cell must be one character"
    raise InputError(cause, argument="board")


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
    module = sys.modules.get("gridwords.board")
    return module is not None and isinstance(board, module.Board)


def _is_lexicon(words: object) -> TypeGuard[Lexicon]:
    module = sys.modules.get("gridwords.lexicon")  # With no such module yet, there is no Lexicon.
    return module is not None and isinstance(words, module.Lexicon)
