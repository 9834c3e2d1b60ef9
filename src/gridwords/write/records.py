"""A board's tiles as each kind of output writes them."""

from __future__ import annotations

from collections.abc import Callable

from ..board import Board
from ..game import Game
from ..model.language import Language
from ..solving.rules import played


def _rows(board: Board, game: Game, case: Callable[[str], str]) -> list[list[str]]:
    written = {}
    for mark, typed in board._tiles().items():
        tile = played(typed, game)
        written[mark] = str(tile._replace(options=tuple(map(case, tile.options))))
    return [[written[mark] for mark in row] for row in board._marked_rows()]


def shown(board: Board, game: Game, language: Language) -> list[list[str]]:
    """For people: "A", "Qu", "[A|B]"."""
    return _rows(board, game, language.capitalize)


def recorded(board: Board, game: Game, language: Language) -> list[list[str]]:
    """For programs: "a", "qu", "[a|b]"."""
    return _rows(board, game, language.lower)
