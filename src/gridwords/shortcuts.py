"""One call for one job, with no Solver to keep."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .base import extension, limits
from .base.arguments import as_words, of_type, resolve_threads
from .base.deadline import Deadline
from .board import BoardLike, statement_of
from .engines import EngineName, resolve_engine
from .game import BOGGLE, GameLike, as_game, is_word_search
from .lexicon import Lexicon, WordsLike, as_lexicon, sifted, table_of
from .model.geometry import Path, Size
from .model.language import LITERAL
from .model.own_words import NO_WORDS
from .problem import Problem, Statement
from .problem.posing import Options, pose
from .results.solution import Solution
from .solver import kept_solver
from .solver.finding import finished, solution_for
from .solving.batch_scorer import Batch
from .solving.searcher import Searcher

_LONG_LIST = 1_000  # words


def _options(game: GameLike | None, engine: str) -> Options:
    game = None if game is None else as_game(game)
    return Options(resolve_engine(engine), resolve_threads(None), game)


def solve(
    board: BoardLike,
    words: WordsLike = None,
    *,
    game: GameLike | None = None,
    engine: EngineName = "auto",
    timeout: float | None = None,
    find: str | Iterable[str] | None = None,
) -> Solution:
    """Every word on a board. For many boards, make one Solver and keep it.

    A board that has a game or words of its own, as a saved puzzle does, is played with those unless
    others are given. Any other is played as Boggle, with the bundled list.
    """
    if words is None or isinstance(words, Lexicon):
        solver = kept_solver(words, None if game is None else as_game(game), engine)
        return solver.solve(board, timeout=timeout, find=find)
    options = _options(game, engine)._replace(find=find)
    problem = _with_words(statement_of(board, options.game), options, words)
    deadline = Deadline(timeout)
    return finished(solution_for(problem, deadline), deadline)


def posed(
    board: BoardLike, words: WordsLike, game: GameLike | None, find: str | Iterable[str] | None
) -> Problem:
    """The problem that `solve` takes these arguments for."""
    options = _options(game, "auto")._replace(find=find)
    stated = statement_of(board, options.game)
    if words is None or isinstance(words, Lexicon):
        return pose(stated, options._replace(lexicon=words))
    return _with_words(stated, options, words)


def _with_words(stated: Statement, options: Options, words: Iterable[str]) -> Problem:
    game = options.game_for(stated)
    words = as_words("words", words, "a list of words, or Lexicon.load(file)")
    options = options._replace(is_bare_list=True, is_for_this_board=True)
    cells, has_own_words = stated.layout.cells, stated.own != NO_WORDS or options.find is not None
    is_plain = cells.isascii() and cells.isalpha() and not (game.literal or is_word_search(game))
    is_long = _LONG_LIST < len(words) <= limits.WORDS
    if has_own_words or not (is_plain and is_long and extension.AVAILABLE):
        return pose(stated, options._replace(lexicon=as_lexicon("words", words, game)))
    few, whole = sifted(words, stated.layout, game)
    with_few, _, searcher = pose(stated, options._replace(lexicon=few))
    return Problem(with_few._replace(word_list=whole), whole, searcher)


def score_many(
    boards: Iterable[Any],
    words: WordsLike = None,
    *,
    game: GameLike | None = None,
    size: str | Size | None = None,
    timeout: float | None = None,
) -> Batch:
    """Each board's count of words and score."""
    game = None if game is None else as_game(game)
    lexicon = None if words is None else as_lexicon("words", words, game or BOGGLE)
    return kept_solver(lexicon, game).score_many(boards, size, timeout=timeout)


def trace(
    board: BoardLike,
    word: str,
    *,
    game: GameLike | None = None,
    language: str | None = None,
    engine: EngineName = "auto",
    timeout: float | None = None,
) -> Path | None:
    """A path that spells the word, or None. It needs no word list, and has no minimum length."""
    of_type("word", word, str, "text")
    deadline, options = Deadline(timeout), _options(game, engine)
    stated = statement_of(board, options.game)
    game = options.game_for(stated)
    is_literal = game.literal and not stated.word_list
    language = language or (LITERAL if is_literal else stated.description.get("language"))
    table = table_of(Lexicon([word], language=language, phrases=is_word_search(game)))
    searcher = Searcher(table, game, options.engine, options.threads)
    found = searcher.trace(table.key(0), stated.layout, deadline) if len(table) else None
    return found.paths[0] if found else None
