"""One call for one job, with no Solver to keep."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .base.arguments import of_type
from .base.deadline import Deadline
from .board import BoardLike
from .game import GameLike
from .lexicon import Lexicon, WordsLike, as_lexicon
from .model.geometry import Path, Size
from .solver import Solver, searcher_of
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
    return Solver(as_lexicon("words", words), game, engine).solve(board, timeout=timeout)


def score_many(
    boards: Iterable[Any],
    words: WordsLike = None,
    *,
    game: GameLike = "boggle",
    size: str | Size | None = None,
    timeout: float | None = None,
) -> Batch:
    """Each board's count of words and score."""
    return Solver(as_lexicon("words", words), game).score_many(boards, size, timeout=timeout)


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
    of_type("word", word, str, "text")
    deadline = Deadline(timeout)
    searcher = searcher_of(Solver(Lexicon([word], language=language), game, engine))
    _, layout = searcher.rules.read(board)
    match = searcher.trace(word.strip(), layout, deadline) if len(searcher.table) else None
    return match.path if match else None
