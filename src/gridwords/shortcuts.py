"""One call for one job, with no Solver to keep."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .board import BoardLike
from .engines.protocol import Deadline
from .game import GameLike
from .lexicon import Lexicon, WordsLike
from .model.geometry import Path, Size
from .solver import Solver
from .solving.results import Batch, Solution


def solve(
    board: BoardLike,
    words: WordsLike = None,
    *,
    game: GameLike = "boggle",
    engine: str = "auto",
    timeout: float | None = None,
) -> Solution:
    """Every word on a board. For many boards, make one Solver and keep it."""
    return Solver(words, game, engine).solve(board, timeout=timeout)


def score_many(
    boards: Iterable[Any],
    words: WordsLike = None,
    *,
    game: GameLike = "boggle",
    size: str | Size | None = None,
    timeout: float | None = None,
) -> Batch:
    """Each board's count of words and score."""
    return Solver(words, game).score_many(boards, size, timeout=timeout)


def trace(
    board: BoardLike,
    word: str,
    *,
    game: GameLike = "boggle",
    language: str | None = None,
    engine: str = "auto",
    timeout: float | None = None,
) -> Path | None:
    """A path that spells the word, or None. It needs no word list, and has no minimum length."""
    solver = Solver(Lexicon([word], language=language), game, engine)
    board = solver._read(board)
    if not solver.lexicon:
        return None
    match = solver._trace(word.strip(), board, solver._rules.grid(board), False, Deadline(timeout))
    return match.path if match else None
